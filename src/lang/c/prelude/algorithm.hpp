
// <algorithm>, <numeric> and <iterator>. `sort` and the heaps take the steps that g++'s take, so
// that equal elements come out in the same order.

template <class T, long N> T *begin(T (&all)[N]) { return all; }
template <class T, long N> T *end(T (&all)[N]) { return all + N; }
template <class T, long N> size_t size(T (&all)[N]) { return N; }
template <class All> auto begin(All &all) { return all.begin(); }
template <class All> auto end(All &all) { return all.end(); }
template <class All> size_t size(All &all) { return all.size(); }
template <class All> bool empty(All &all) { return all.empty(); }
template <class All> auto rbegin(All &all) { return all.rbegin(); }
template <class All> auto rend(All &all) { return all.rend(); }

template <class T> long distance(T *first, T *last) { return last - first; }
template <__iterator It> long distance(It first, It last) {
    long steps = 0;
    for (; first != last; ++first) steps++;
    return steps;
}
template <class T> T *next(T *at, long steps = 1) { return at + steps; }
template <__iterator It> It next(It at, long steps = 1) {
    for (; steps > 0; steps--) ++at;
    for (; steps < 0; steps++) --at;
    return at;
}
template <__iterator It> It prev(It at, long steps = 1) { return next(at, -steps); }
template <__iterator It> void advance(It &at, long steps) { at = next(at, steps); }
template <__iterator A, __iterator B> void iter_swap(A a, B b) { swap(*a, *b); }

// Looking

template <__iterator It, class T> It find(It first, It last, const T &wanted) {
    while (first != last && !(*first == wanted)) ++first;
    return first;
}
template <__iterator It, class Test> It find_if(It first, It last, Test holds) {
    while (first != last && !holds(*first)) ++first;
    return first;
}
template <__iterator It, class T> long count(It first, It last, const T &wanted) {
    long found = 0;
    for (; first != last; ++first) found += *first == wanted;
    return found;
}
template <__iterator It, class Test> long count_if(It first, It last, Test holds) {
    long found = 0;
    for (; first != last; ++first) if (holds(*first)) found++;
    return found;
}
template <__iterator It, class Test> bool any_of(It first, It last, Test holds) { return find_if(first, last, holds) != last; }
template <__iterator It, class Test> bool none_of(It first, It last, Test holds) { return !any_of(first, last, holds); }
template <__iterator It, class Test> bool all_of(It first, It last, Test holds) {
    while (first != last && holds(*first)) ++first;
    return first == last;
}
template <__iterator It, class Visit> Visit for_each(It first, It last, Visit visit) {
    for (; first != last; ++first) visit(*first);
    return visit;
}
template <__iterator A, __iterator B> bool equal(A first, A last, B other) {
    for (; first != last; ++first, ++other) if (!(*first == *other)) return false;
    return true;
}
template <__iterator A, __iterator B> bool lexicographical_compare(A a, A a_end, B b, B b_end) {
    for (; a != a_end && b != b_end; ++a, ++b) {
        if (*a < *b) return true;
        if (*b < *a) return false;
    }
    return b != b_end;
}

// The last parameter of each of these is the order, which is `<` unless it is given.
#define __BY class Less = less<>
#define __LESS Less is_less = Less()

template <__iterator It, __BY> It min_element(It first, It last, __LESS) {
    It least = first;
    if (first != last) while (++first != last) if (is_less(*first, *least)) least = first;
    return least;
}
template <__iterator It, __BY> It max_element(It first, It last, __LESS) {
    It most = first;
    if (first != last) while (++first != last) if (is_less(*most, *first)) most = first;
    return most;
}
// `min` and `max` of two numbers need no call; see `typing/builtins.rs`.
template <class T, __BY> T __min(const T &a, const T &b, __LESS) { return is_less(b, a) ? b : a; }
template <class T, __BY> T __max(const T &a, const T &b, __LESS) { return is_less(a, b) ? b : a; }
template <class T> T __min(initializer_list<T> all) { return *min_element(all.begin(), all.end()); }
template <class T> T __max(initializer_list<T> all) { return *max_element(all.begin(), all.end()); }

template <__iterator It, __BY> bool is_sorted(It first, It last, __LESS) {
    if (first != last) for (It before = first; ++first != last; before = first) if (is_less(*first, *before)) return false;
    return true;
}
template <__iterator It, class T, __BY> It lower_bound(It first, It last, const T &value, __LESS) {
    for (long left = distance(first, last); left > 0;) {
        It middle = next(first, left / 2);
        if (is_less(*middle, value)) first = ++middle, left -= left / 2 + 1;
        else left /= 2;
    }
    return first;
}
template <__iterator It, class T, __BY> It upper_bound(It first, It last, const T &value, __LESS) {
    for (long left = distance(first, last); left > 0;) {
        It middle = next(first, left / 2);
        if (is_less(value, *middle)) left /= 2;
        else first = ++middle, left -= left / 2 + 1;
    }
    return first;
}
template <__iterator It, class T, __BY> bool binary_search(It first, It last, const T &value, __LESS) {
    first = lower_bound(first, last, value, is_less);
    return first != last && !is_less(value, *first);
}

// Changing

template <__iterator It, class T> void fill(It first, It last, const T &value) {
    for (; first != last; ++first) *first = value;
}
template <__iterator It, class T> It fill_n(It first, long length, const T &value) {
    for (; length > 0; length--, ++first) *first = value;
    return first;
}
template <__iterator It, class T> void iota(It first, It last, T value) {
    for (; first != last; ++first, ++value) *first = value;
}
template <__iterator From, __iterator To> To copy(From first, From last, To to) {
    for (; first != last; ++first, ++to) *to = *first;
    return to;
}
template <__iterator From, __iterator To, class Change> To transform(From first, From last, To to, Change change) {
    for (; first != last; ++first, ++to) *to = change(*first);
    return to;
}
template <__iterator A, __iterator B, __iterator To, class Join> To transform(A first, A last, B other, To to, Join join) {
    for (; first != last; ++first, ++other, ++to) *to = join(*first, *other);
    return to;
}
template <__iterator It, class T> void replace(It first, It last, const T &old, const T &fresh) {
    for (; first != last; ++first) if (*first == old) *first = fresh;
}
template <__iterator It, class T> It remove(It first, It last, const T &unwanted) {
    It kept = first = find(first, last, unwanted);
    for (; first != last; ++first) if (!(*first == unwanted)) *kept++ = move(*first);
    return kept;
}
template <__iterator It, class Test> It remove_if(It first, It last, Test is_unwanted) {
    It kept = first = find_if(first, last, is_unwanted);
    if (first != last) while (++first != last) if (!is_unwanted(*first)) *kept++ = move(*first);
    return kept;
}
template <__iterator It, class Same = equal_to<>> It unique(It first, It last, Same is_same = Same()) {
    if (first == last) return last;
    It kept = first;
    while (++first != last) if (!is_same(*kept, *first) && ++kept != first) *kept = move(*first);
    return ++kept;
}
template <__iterator It> void reverse(It first, It last) {
    for (; first != last && first != --last; ++first) swap(*first, *last);
}
template <__iterator It> It rotate(It first, It middle, It last) {
    reverse(first, middle);
    reverse(middle, last);
    reverse(first, last);
    return next(first, distance(middle, last));
}
template <__iterator It, __BY> bool next_permutation(It first, It last, __LESS) {
    It tail = last;
    if (first != last) for (--tail; tail != first; --tail) {
        It pivot = prev(tail);
        if (!is_less(*pivot, *tail)) continue;
        It larger = last;
        do --larger; while (!is_less(*pivot, *larger));
        swap(*pivot, *larger);
        reverse(tail, last);
        return true;
    }
    reverse(first, last);
    return false;
}
template <__iterator It> bool prev_permutation(It first, It last) { return next_permutation(first, last, greater<>()); }

// Heaps

template <class It, class T, class Less> void __sift_up(It heap, long hole, long top, T &value, Less &is_less) {
    for (; hole > top && is_less(heap[(hole - 1) / 2], value); hole = (hole - 1) / 2) heap[hole] = move(heap[(hole - 1) / 2]);
    heap[hole] = move(value);
}
// The hole goes all the way down, and the value then up from there.
template <class It, class T, class Less> void __sift_down(It heap, long hole, long length, T &value, Less &is_less) {
    long top = hole;
    for (long child; (child = 2 * hole + 1) < length; hole = child) {
        if (child + 1 < length && !is_less(heap[child + 1], heap[child])) child++;
        heap[hole] = move(heap[child]);
    }
    __sift_up(heap, hole, top, value, is_less);
}
template <__iterator It, __BY> void push_heap(It first, It last, __LESS) {
    auto value = move(*(last - 1));
    __sift_up(first, last - first - 1, 0, value, is_less);
}
template <__iterator It, __BY> void pop_heap(It first, It last, __LESS) {
    if (last - first < 2) return;
    auto value = move(*--last);
    *last = move(*first);
    __sift_down(first, 0, last - first, value, is_less);
}
template <__iterator It, __BY> void make_heap(It first, It last, __LESS) {
    for (long parent = (last - first) / 2 - 1; parent >= 0; parent--) {
        auto value = move(first[parent]);
        __sift_down(first, parent, last - first, value, is_less);
    }
}
template <__iterator It, __BY> void sort_heap(It first, It last, __LESS) {
    for (; last - first > 1; --last) pop_heap(first, last, is_less);
}

// Sorting

template <class It, class Less> void __insertion_sort(It first, It last, Less &is_less) {
    for (It at = first; at != last; ++at) {
        if (at == first || !is_less(*at, *(at - 1))) continue;
        auto value = move(*at);
        It hole = at;
        do *hole = move(*(hole - 1)); while (--hole != first && is_less(value, *(hole - 1)));
        *hole = move(value);
    }
}
template <class It, class Less> It __median(It a, It b, It c, Less &is_less) {
    if (is_less(*a, *b)) return is_less(*b, *c) ? b : is_less(*a, *c) ? c : a;
    return is_less(*a, *c) ? a : is_less(*b, *c) ? c : b;
}
// It leaves short runs unsorted, and gives a heap those that partition badly.
template <class It, class Less> void __quicksort(It first, It last, int rounds, Less &is_less) {
    while (last - first > 16) {
        if (rounds-- == 0) return make_heap(first, last, is_less), sort_heap(first, last, is_less);
        swap(*first, *__median(first + 1, first + (last - first) / 2, last - 1, is_less));
        It left = first + 1, right = last;
        for (;; ++left) {
            while (is_less(*left, *first)) ++left;
            do --right; while (is_less(*first, *right));
            if (!(left < right)) break;
            swap(*left, *right);
        }
        __quicksort(left, last, rounds, is_less);
        last = left;
    }
}
template <__iterator It, __BY> void sort(It first, It last, __LESS) {
    int rounds = 0;
    for (long length = last - first; length > 1; length /= 2) rounds += 2;
    __quicksort(first, last, rounds, is_less);
    __insertion_sort(first, last, is_less);
}
template <__iterator A, __iterator B, __iterator To, __BY> To merge(A a, A a_end, B b, B b_end, To to, __LESS) {
    for (; a != a_end && b != b_end; ++to) *to = is_less(*b, *a) ? *b++ : *a++;
    return copy(b, b_end, copy(a, a_end, to));
}
template <class T> struct vector;
template <__iterator It, __BY> void stable_sort(It first, It last, __LESS) {
    if (last - first <= 16) return __insertion_sort(first, last, is_less);
    It middle = first + (last - first) / 2;
    stable_sort(first, middle, is_less);
    stable_sort(middle, last, is_less);
    vector<decltype(*first)> left(first, middle);
    merge(left.begin(), left.end(), middle, last, first, is_less);
}

// Numbers

template <__iterator It, class T, class Add = plus<>> T accumulate(It first, It last, T total, Add add = Add()) {
    for (; first != last; ++first) total = add(total, *first);
    return total;
}
template <__iterator From, __iterator To> To partial_sum(From first, From last, To to) {
    if (first == last) return to;
    auto total = *first;
    for (*to = total; ++first != last;) *++to = total += *first;
    return ++to;
}
template <class T> T __gcd(T a, T b) {
    for (; b != 0; swap(a, b)) a %= b;
    return a;
}
template <class A, class B> auto gcd(A a, B b) { return __gcd<decltype(a + b)>(a < 0 ? -a : a, b < 0 ? -b : b); }
template <class A, class B> auto lcm(A a, B b) { return a == 0 || b == 0 ? 0 : abs(a / gcd(a, b) * b); }
int __builtin_popcountll(unsigned long bits) {
    int ones = 0;
    for (; bits != 0; bits &= bits - 1) ones++;
    return ones;
}
int __builtin_popcount(unsigned bits) { return __builtin_popcountll(bits); }
int __lg(unsigned long bits) { return bits > 1 ? 1 + __lg(bits / 2) : 0; }
int __builtin_clzll(unsigned long bits) { return 63 - __lg(bits); }
int __builtin_clz(unsigned bits) { return 31 - __lg(bits); }
int __builtin_ctzll(unsigned long bits) { return __lg(bits & -bits); }
int __builtin_ctz(unsigned bits) { return __builtin_ctzll(bits); }
