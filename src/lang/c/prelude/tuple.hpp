
// <tuple>. There are no templates with `...`, so each length from two to five is written out.

template <long N> struct __place {};
template <long N, class Tuple> auto &get(Tuple &all) { return all._get(__place<N>()); }
template <class A, class B> A &__member(pair<A, B> &both, __place<0>) { return both.first; }
template <class A, class B> B &__member(pair<A, B> &both, __place<1>) { return both.second; }
template <long N, class A, class B> auto &get(pair<A, B> &both) { return __member(both, __place<N>()); }

// Each applies `F` to a type, a name and a number for every member, with `between` between them.
#define __COMMA() ,
#define __NOTHING()
#define __EACH_2(F, between) F(A, a, 0) between() F(B, b, 1)
#define __EACH_3(F, between) __EACH_2(F, between) between() F(C, c, 2)
#define __EACH_4(F, between) __EACH_3(F, between) between() F(D, d, 3)
#define __EACH_5(F, between) __EACH_4(F, between) between() F(E, e, 4)

#define __CLASS(T, name, n) class T
#define __TYPE(T, name, n) T
#define __NAME(T, name, n) name
#define __COPIED(T, name, n) const T &name
#define __SHARED(T, name, n) T &name
#define __ZEROED(T, name, n) name()
#define __GIVEN(T, name, n) name(name)
#define __HELD(T, name, n) T name; T &_get(__place<n>) { return name; }
#define __TIED(T, name, n) T &name;
#define __TAKEN(T, name, n) name = get<n>(all);
#define __SAME(T, name, n) && name == other.name
#define __DECIDES(T, name, n) if (name < other.name) return true; if (other.name < name) return false;
#define __COMPARED(Self, EACH) \
    bool operator==(const Self &other) { return true EACH(__SAME, __NOTHING); } \
    bool operator<(const Self &other) { EACH(__DECIDES, __NOTHING) return false; } \
    __ORDERED(Self)

#define __TUPLE(EACH) \
    template <EACH(__CLASS, __COMMA)> struct tuple { \
        EACH(__HELD, __NOTHING) \
        tuple() : EACH(__ZEROED, __COMMA) {} \
        tuple(EACH(__COPIED, __COMMA)) : EACH(__GIVEN, __COMMA) {} \
        template <EACH(__OTHER_CLASS, __COMMA)> tuple(const tuple<EACH(__OTHER_TYPE, __COMMA)> &all) : EACH(__CONVERTED, __COMMA) {} \
        __COMPARED(tuple, EACH) \
    };
#define __OTHER_CLASS(T, name, n) class Other##T
#define __OTHER_TYPE(T, name, n) Other##T
#define __CONVERTED(T, name, n) name(all.name)
__TUPLE(__EACH_2) __TUPLE(__EACH_3) __TUPLE(__EACH_4) __TUPLE(__EACH_5)

#define __MAKING(Tied, EACH) \
    template <EACH(__CLASS, __COMMA)> struct Tied { \
        EACH(__TIED, __NOTHING) \
        Tied(EACH(__SHARED, __COMMA)) : EACH(__GIVEN, __COMMA) {} \
        template <class Tuple> void operator=(const Tuple &all) { EACH(__TAKEN, __NOTHING) } \
        __COMPARED(Tied, EACH) \
    }; \
    template <EACH(__CLASS, __COMMA)> auto tie(EACH(__SHARED, __COMMA)) { return Tied<EACH(__TYPE, __COMMA)>(EACH(__NAME, __COMMA)); } \
    template <EACH(__CLASS, __COMMA)> auto make_tuple(EACH(__COPIED, __COMMA)) { return tuple<EACH(__TYPE, __COMMA)>(EACH(__NAME, __COMMA)); }
__MAKING(__tied_2, __EACH_2) __MAKING(__tied_3, __EACH_3) __MAKING(__tied_4, __EACH_4) __MAKING(__tied_5, __EACH_5)
