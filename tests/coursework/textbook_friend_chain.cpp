#include <iostream>
using namespace std;

class Polynomial;
class Term {
    friend class Polynomial;
    float coef;
    int exp;
    Term *link;
    Term(float c, int e, Term *next = 0) : coef(c), exp(e), link(next) {}
};

class Polynomial {
public:
    Polynomial() : first(0) {}
    Polynomial &Add(float c, int e) { Add(first, c, e); return *this; }
    Polynomial operator*(const Polynomial &b) const;
    void operator=(const Polynomial &b) { first = b.first; }
    void Print() const { for (Term *p = first; p; p = p->link) cout << showpos << p->coef << noshowpos << "x^" << p->exp; }

private:
    Term *first;
    static void Add(Term *&p, float c, int e);
};

void Polynomial::Add(Term *&p, float c, int e) {
    if (p == 0 || p->exp < e) p = new Term(c, e, p);
    else if (p->exp > e) Polynomial::Add(p->link, c, e);
    else if ((p->coef += c) == 0) p = p->link;
}

inline Polynomial Polynomial::operator*(const Polynomial &b) const {
    Polynomial product;
    for (Term *p = first; p; p = p->link)
        for (Term *q = b.first; q; q = q->link) product.Add(p->coef * q->coef, p->exp + q->exp);
    return product;
}

int main() {
    Polynomial a, b;
    a = a.Add(1, 1).Add(1.5, 0) * b.Add(1, 1).Add(-1.5, 0);
    (a * a).Print();
}
