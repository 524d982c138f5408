
// The parts of <algorithm> and <iterator> that few programs use.

template <class It> struct iterator_traits {
    typedef decltype(**(It *)0) value_type;
    typedef long difference_type;
};

#define __OUTPUT(Self) \
    Self &operator*() { return *this; } \
    Self &operator++() { return *this; } \
    Self &operator++(int) { return *this; }
template <class All> struct __appender {
    All *_all;
    explicit __appender(All *all) : _all(all) {}
    void operator=(const typename All::value_type &one) { _all->push_back(one); }
    __OUTPUT(__appender)
};
template <class All> struct __inserter {
    All *_all;
    typename All::iterator _before;
    __inserter(All *all, typename All::iterator before) : _all(all), _before(before) {}
    void operator=(const typename All::value_type &one) { _before = next(_all->insert(_before, one)); }
    __OUTPUT(__inserter)
};
template <class T> struct ostream_iterator {
    ostream &_out;
    const char *_after;
    ostream_iterator(ostream &out, const char *after = "") : _out(out), _after(after) {}
    void operator=(const T &one) { _out << one << _after; }
    __OUTPUT(ostream_iterator)
};
template <class All> auto back_inserter(All &all) { return __appender<All>(&all); }
template <class All, class It> auto inserter(All &all, It before) { return __inserter<All>(&all, before); }

template <__iterator From, __iterator To, class Test> To copy_if(From first, From last, To to, Test holds) {
    for (; first != last; ++first) if (holds(*first)) *to = *first, ++to;
    return to;
}
template <__iterator From, __iterator To> To copy_n(From first, long count, To to) { return copy(first, next(first, count), to); }
template <__iterator From, __iterator To> To copy_backward(From first, From last, To end) {
    while (first != last) *--end = *--last;
    return end;
}
template <__iterator From, __iterator To> To reverse_copy(From first, From last, To to) {
    for (; first != last; ++to) *to = *--last;
    return to;
}
template <__iterator It, class Make> void generate(It first, It last, Make make) {
    for (; first != last; ++first) *first = make();
}
template <__iterator It, class Make> It generate_n(It first, long count, Make make) {
    for (; count > 0; count--, ++first) *first = make();
    return first;
}
template <__iterator A, __iterator B> B swap_ranges(A first, A last, B other) {
    for (; first != last; ++first, ++other) swap(*first, *other);
    return other;
}
template <__iterator It> void random_shuffle(It first, It last) {
    for (long i = 1; i < last - first; i++) iter_swap(first + i, first + rand() % (i + 1));
}
template <__iterator It, class Test> It find_if_not(It first, It last, Test holds) {
    while (first != last && holds(*first)) ++first;
    return first;
}
template <__iterator A, __iterator B> A search(A first, A last, B wanted, B wanted_end) {
    for (long spare = distance(first, last) - distance(wanted, wanted_end); spare >= 0; spare--, ++first)
        if (equal(wanted, wanted_end, first)) return first;
    return last;
}
template <__iterator It, __BY> void inplace_merge(It first, It middle, It last, __LESS) {
    vector<decltype(*first)> left(first, middle);
    merge(left.begin(), left.end(), middle, last, first, is_less);
}
template <class T> pair<T, T> minmax(const T &a, const T &b) { return b < a ? make_pair(b, a) : make_pair(a, b); }
template <__iterator It, class Test, class T> void replace_if(It first, It last, Test holds, const T &fresh) {
    for (; first != last; ++first) if (holds(*first)) *first = fresh;
}
template <__iterator It> It adjacent_find(It first, It last) {
    while (first != last && (next(first) == last || !(*first == *next(first)))) ++first;
    return first;
}
template <__iterator A, __iterator B, class T> T inner_product(A first, A last, B other, T total) {
    for (; first != last; ++first, ++other) total = total + *first * *other;
    return total;
}
template <class T> T clamp(const T &value, const T &low, const T &high) { return value < low ? low : high < value ? high : value; }
template <__iterator It, __BY> pair<It, It> minmax_element(It first, It last, __LESS) {
    It most = first;
    for (It at = first; at != last; ++at) if (!is_less(*at, *most)) most = at;
    return make_pair(min_element(first, last, is_less), most);
}
template <__iterator It, class T, __BY> pair<It, It> equal_range(It first, It last, const T &value, __LESS) {
    return make_pair(lower_bound(first, last, value, is_less), upper_bound(first, last, value, is_less));
}
template <__iterator It, class Test> It partition(It first, It last, Test holds) {
    for (;; ++first) {
        while (first != last && holds(*first)) ++first;
        if (first == last) return first;
        do if (--last == first) return first; while (!holds(*last));
        swap(*first, *last);
    }
}
// To sort it all keeps the promises of both.
template <__iterator It, __BY> void nth_element(It first, It, It last, __LESS) { sort(first, last, is_less); }
template <__iterator It, __BY> void partial_sort(It first, It, It last, __LESS) { sort(first, last, is_less); }

template <__iterator A, __iterator B, __BY> bool includes(A a, A a_end, B b, B b_end, __LESS) {
    for (; a != a_end && b != b_end && !is_less(*b, *a); ++a) if (!is_less(*a, *b)) ++b;
    return b == b_end;
}
// Each says which elements it keeps: those only in the first range, only in the second, or in both.
#define __SET_OPERATION(name, keeps_first, keeps_second, keeps_both) \
    template <__iterator A, __iterator B, __iterator To, __BY> To name(A a, A a_end, B b, B b_end, To to, __LESS) { \
        while (a != a_end || b != b_end) \
            if (b == b_end || (a != a_end && is_less(*a, *b))) { if (keeps_first) *to = *a, ++to; ++a; } \
            else if (a == a_end || is_less(*b, *a)) { if (keeps_second) *to = *b, ++to; ++b; } \
            else { if (keeps_both) *to = *a, ++to; ++a, ++b; } \
        return to; \
    }
__SET_OPERATION(set_union, true, true, true)
__SET_OPERATION(set_intersection, false, false, true)
__SET_OPERATION(set_difference, true, false, false)
