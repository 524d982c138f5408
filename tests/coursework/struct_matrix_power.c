#include <stdio.h>
#define MOD 1000000007
typedef long long ll;
struct Mat { ll a[2][2]; };
struct Mat mul(struct Mat x, struct Mat y){
	struct Mat r={0};
	int i,j,k;
	for(i=0;i<2;i++)for(j=0;j<2;j++)for(k=0;k<2;k++)
		r.a[i][j]=(r.a[i][j]+x.a[i][k]*y.a[k][j])%MOD;
	return r;
}
struct Mat qpow(struct Mat m,ll e){   // 快速幂
	if(e==1)return m;
	struct Mat h=qpow(mul(m,m),e>>1);
	return e&1?mul(h,m):h;
}
int main(){
	const struct Mat base={{{1,1},{1,0}}};
	ll n;
	while(scanf("%lld",&n)!=EOF)printf("F(%lld)=%lld\n",n,qpow(base,n).a[0][1]);
	return 0;
}
