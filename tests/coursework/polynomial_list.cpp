#include <iostream>
#include <stdlib.h>
using namespace std;
struct Term;
typedef Term *Poly;
struct Term { float coef; int expn; Poly next; };

Poly cons(float c, int e, Poly rest) { Poly p = new Term; *p = Term{c, e, rest}; return p; }
Poly add(Poly a, Poly b)
{
	if (!a || !b) return a ? a : b;
	if (a->expn > b->expn) return cons(a->coef, a->expn, add(a->next, b));
	if (a->expn < b->expn) return add(b, a);
	float sum = a->coef + b->coef;
	return sum != 0 ? cons(sum, a->expn, add(a->next, b->next)) : add(a->next, b->next);
}
Poly input() { float c; int e; cin >> c >> e; return e < 0 ? NULL : cons(c, e, input()); }
int main(void)
{
	Poly a = input(), b = input();
	for (Poly s = add(a, b), p = s; p != NULL; p = p->next)
	{
		if (p != s && p->coef > 0) cout << "+";
		cout << p->coef;
		if (p->expn) cout << "x^" << p->expn;
	}
	cout << endl;
	system("pause");
	return 0;
}
