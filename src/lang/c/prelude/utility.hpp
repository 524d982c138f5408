
// What C++ adds, and what its containers are built from.
//
// A pointer that is an `__owner` frees its block when it ends, so no class here frees anything in
// its destructor. That only runs the elements' own, and is not called where they have none.
// `__destroy(p)` runs those of `*p`. `__is_plain(p)` says that its bytes are a copy of it,
// `__moves_unseen(p)` that no code of the program's would notice it being moved, and
// `__moves_by_copy(p)` that it has no constructor that moves.

#undef __STDC_VERSION__
#define __cplusplus 201703L
#define and &&
#define or ||
#define not !
#define not_eq !=
#define xor ^
#define const_cast static_cast
#define reinterpret_cast static_cast
#define static_assert(...)
#define compl ~
#define bitand &
#define bitor |

void __drop(...), __vacate(...), __fail_outside(long, long), __fail_empty(void), __fail_at_end(void);
size_t __block_size(void *);
typedef unsigned uint;

// A stream is its number.
struct ostream { char _number; };
struct istream { char _number; };

// What typing calls for arrays of objects.
template <class T> void __construct_each(T *all, long count) {
    for (long i = 0; i < count; i++) new (all + i) T;
}
template <class T> void __copy_each(T *to, T *from, long count) {
    if (__is_plain(to) && count > 0) memmove(to, from, count * sizeof(T));
    else for (long i = 0; i < count; i++) new (to + i) T(from[i]);
}
template <class T> void __assign_each(T *to, T *from, long count) {
    for (long i = 0; i < count; i++) to[i] = from[i];
}
template <class T> void __destroy_each(T *all, long count) {
    while (count > 0) __destroy(all + --count);
}
template <class T> void __delete(T *all) {
    if (all) __destroy_each(all, __block_size(all) / sizeof(T));
    free(all);
}
template <class T> void __exchange(T &a, T &b) {
    T kept(move(a));
    a = move(b);
    b = move(kept);
}

template <class T> struct initializer_list {
    T *_data;
    size_t _count;
    initializer_list() : _data(0), _count(0) {}
    initializer_list(T *data, size_t count) : _data(data), _count(count) {}
    T *begin() { return _data; }
    T *end() { return _data + _count; }
    size_t size() { return _count; }
};

#define __FUNCTION_OBJECT(name, Result, sign) \
    template <class T = void> struct name { \
        template <class A, class B> Result operator()(const A &a, const B &b) { return a sign b; } \
    };
__FUNCTION_OBJECT(less, bool, <)
__FUNCTION_OBJECT(greater, bool, >)
__FUNCTION_OBJECT(less_equal, bool, <=)
__FUNCTION_OBJECT(greater_equal, bool, >=)
__FUNCTION_OBJECT(equal_to, bool, ==)
__FUNCTION_OBJECT(plus, auto, +)
__FUNCTION_OBJECT(minus, auto, -)
__FUNCTION_OBJECT(multiplies, auto, *)

// The other four comparisons, from `==` and `<`.
#define __ORDERED(Type) \
    bool operator!=(const Type &other) { return !(*this == other); } \
    bool operator>(const Type &other) { return other < *this; } \
    bool operator<=(const Type &other) { return !(other < *this); } \
    bool operator>=(const Type &other) { return !(*this < other); }

struct __key_only {};

template <class A, class B> struct pair {
    A first;
    B second;
    pair() : first(), second() {}
    pair(const A &a, const B &b) : first(a), second(b) {}
    explicit pair(__key_only, const A &a, __key_only) : first(a), second() {}
    template <class C, class D> pair(const pair<C, D> &other) : first(other.first), second(other.second) {}
    bool operator==(const pair &other) { return first == other.first && second == other.second; }
    bool operator<(const pair &other) {
        return first < other.first || (!(other.first < first) && second < other.second);
    }
    __ORDERED(pair)
    void swap(pair &other) { __exchange(*this, other); }
};
template <class A, class B> pair<A, B> make_pair(const A &a, const B &b) { return pair<A, B>(a, b); }

template <class It> struct __reversed {
    It _after;
    __reversed() {}
    explicit __reversed(It after) : _after(after) {}
    It base() { return _after; }
    auto &operator*() { It at = _after; return *--at; }
    auto operator->() { return &**this; }
    auto &operator[](long steps) { return *(*this + steps); }
    __reversed &operator++() { --_after; return *this; }
    __reversed &operator--() { ++_after; return *this; }
    __reversed operator++(int) { return __reversed(_after--); }
    __reversed operator--(int) { return __reversed(_after++); }
    __reversed &operator+=(long steps) { _after -= steps; return *this; }
    __reversed &operator-=(long steps) { _after += steps; return *this; }
    __reversed operator+(long steps) { return __reversed(_after - steps); }
    __reversed operator-(long steps) { return __reversed(_after + steps); }
    long operator-(const __reversed &other) { return other._after - _after; }
    bool operator==(const __reversed &other) { return _after == other._after; }
    bool operator<(const __reversed &other) { return other._after < _after; }
    __ORDERED(__reversed)
};

// What a container has once it has `begin`, `end` and `size`.
#define __ITERABLE(Element, Iterator) \
    typedef Element value_type; \
    typedef size_t size_type; \
    typedef long difference_type; \
    typedef Iterator iterator, const_iterator; \
    typedef __reversed<Iterator> reverse_iterator, const_reverse_iterator; \
    iterator cbegin() { return begin(); } \
    iterator cend() { return end(); } \
    reverse_iterator rbegin() { return reverse_iterator(end()); } \
    reverse_iterator rend() { return reverse_iterator(begin()); } \
    reverse_iterator crbegin() { return rbegin(); } \
    reverse_iterator crend() { return rend(); } \
    bool empty() { return size() == 0; }

#define __SWAPPABLE(Self) void swap(Self &other) { __swap(this, &other, sizeof(Self)); }
#define __CONTAINER(Self, Element, Iterator) \
    __ITERABLE(Element, Iterator) \
    __SWAPPABLE(Self) \
    bool operator==(const Self &other) { return size() == other.size() && equal(begin(), end(), other.begin()); } \
    bool operator<(const Self &other) { return lexicographical_compare(begin(), end(), other.begin(), other.end()); } \
    __ORDERED(Self)
void __swap(void *, void *, size_t);

// `name(a, b)` makes an element from its arguments at `room`, and gives its address to `add`.
#define __EMPLACING(name, Element, room, add) \
    auto name() { return add(new (room) Element()); } \
    template <class A> auto name(const A &a) { return add(new (room) Element(a)); } \
    template <class A, class B> auto name(const A &a, const B &b) { return add(new (room) Element(a, b)); } \
    template <class A, class B, class C> auto name(const A &a, const B &b, const C &c) { \
        return add(new (room) Element(a, b, c)); \
    } \
    template <class A, class B, class C, class D> auto name(const A &a, const B &b, const C &c, const D &d) { \
        return add(new (room) Element(a, b, c, d)); \
    }

// `name(element)` copies or moves an element in the same way.
#define __ADDING(name, Element, room, add) \
    auto name(const Element &element) { return add(new (room) Element(element)); } \
    auto name(Element &&element) { return add(new (room) Element(move(element))); }
