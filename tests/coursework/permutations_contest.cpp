#include <bits/stdc++.h>
using namespace std;
typedef long long LL;
const int maxn = 1e3 + 5;
int n, a[maxn]; LL cnt;
inline void perm(int k){
    if(k==n){ cnt++; for(int i=0;i<n;i++) cout<<a[i]<<" \n"[i==n-1]; return; }
    for(int i=k;i<n;i++){
        bool dup=false;
        for(int j=k;j<i;j++) dup|=a[j]==a[i];
        if(dup) continue;
        swap(a[k],a[i]); perm(k+1); swap(a[k],a[i]);
    }
}
int main(){
    ios::sync_with_stdio(false);
    cin.tie(0);
    cin>>n;
    for(int i=0;i<n;++i) cin>>a[i];
    perm(0);
    cout<<"total "<<cnt<<endl;
    return 0;
}
