
// <stack>, <queue>, <list> and <deque>. Each element has a block of its own, so a reference to it
// holds until it is removed, and is known to be stale from then on.

template <class T> struct __link {
    T value;
    __owner __link *next;
    __link *previous;
    // Only for the tree of a set or a map.
    __link *left, *right, *parent;
    unsigned rank;
};

template <class T> struct __chain {
    typedef __link<T> Link;
    __owner Link *first = 0;
    size_t count = 0;
    Link *last = 0;

    __chain() {}
    __chain(const __chain &other) {
        for (Link *link = other.first; link; link = link->next) add_back(new (room()) T(link->value));
    }
    __chain(__chain &&other) { __swap(this, &other, sizeof(__chain)); }
    ~__chain() { clear(); }
    __chain &operator=(__chain other) { __swap(this, &other, sizeof(__chain)); return *this; }

    T *room() { return &((Link *)__own(sizeof(Link)))->value; }
    static Link *link_of(T *made) { return (Link *)(void *)made; }
    void add(Link *link, Link *before) {
        link->next = before;
        link->previous = before ? before->previous : last;
        (link->previous ? link->previous->next : first) = link;
        (before ? before->previous : last) = link;
        count++;
    }
    void add_back(T *made) { add(link_of(made), 0); }
    void add_front(T *made) { add(link_of(made), first); }
    // Both give the link after it.
    Link *take_out(Link *link) {
        if (!link) count == 0 ? __fail_empty() : __fail_at_end();
        Link *after = link->next;
        (link->previous ? link->previous->next : first) = after;
        (after ? after->previous : last) = link->previous;
        count--;
        link->next = 0;
        return after;
    }
    Link *remove(Link *link) {
        Link *after = take_out(link);
        __destroy(&link->value);
        __disown(link);
        return after;
    }
    void clear() { while (first) remove(first); }
    T &front() { if (!first) __fail_empty(); return first->value; }
    T &back() { if (!last) __fail_empty(); return last->value; }
};

template <class T> struct __position {
    // Null at the end.
    __link<T> *_link;
    __chain<T> *_chain;
    __position() {}
    __position(__link<T> *link, __chain<T> *chain) : _link(link), _chain(chain) {}
    T &operator*() { if (!_link) __fail_at_end(); return _link->value; }
    T *operator->() { return &**this; }
    __position &operator++() { if (!_link) __fail_at_end(); _link = _link->next; return *this; }
    __position &operator--() { if (!(_link = _link ? _link->previous : _chain->last)) __fail_at_end(); return *this; }
    __position operator++(int) { __position old = *this; ++*this; return old; }
    __position operator--(int) { __position old = *this; --*this; return old; }
    bool operator==(const __position &other) { return _link == other._link; }
    bool operator!=(const __position &other) { return _link != other._link; }
};

#define __ADAPTER(Self) \
    __chain<T> _items; \
    typedef T value_type; \
    typedef size_t size_type; \
    Self() {} \
    explicit Self(initializer_list<T> all) { for (const T &each : all) push(each); } \
    template <class All> explicit Self(const All &all) { for (const T &each : all) push(each); } \
    __position<T> _at(__link<T> *link) { return __position<T>(link, &_items); } \
    bool operator==(const Self &other) { \
        return size() == other.size() && equal(_at(_items.first), _at(0), _at(other._items.first)); \
    } \
    bool operator!=(const Self &other) { return !(*this == other); } \
    size_t size() { return _items.count; } \
    bool empty() { return _items.count == 0; } \
    __SWAPPABLE(Self) \
    __ADDING(push, T, _items.room(), _items.add_back) \
    __EMPLACING(emplace, T, _items.room(), _items.add_back)

template <class T, class Unused = void> struct stack {
    __ADAPTER(stack)
    T &top() { return _items.back(); }
    void pop() { _items.remove(_items.last); }
};

template <class T, class Unused = void> struct queue {
    __ADAPTER(queue)
    T &front() { return _items.front(); }
    T &back() { return _items.back(); }
    void pop() { _items.remove(_items.first); }
};

// What a list and a deque have in common, given `_add_back`, `_add_front` and `erase`.
#define __DOUBLE_ENDED(Self) \
    Self() {} \
    explicit Self(size_t count) { resize(count); } \
    Self(size_t count, const T &each) { resize(count, each); } \
    Self(initializer_list<T> all) { assign(all.begin(), all.end()); } \
    template <__iterator It> Self(It first, It last) { assign(first, last); } \
    size_t size() { return _items.count; } \
    T &front() { return _items.front(); } \
    T &back() { return _items.back(); } \
    __ADDING(push_back, T, _items.room(), _add_back) \
    __ADDING(push_front, T, _items.room(), _add_front) \
    __EMPLACING(emplace_back, T, _items.room(), _add_back) \
    __EMPLACING(emplace_front, T, _items.room(), _add_front) \
    void clear() { while (!empty()) pop_front(); } \
    void resize(size_t count) { while (size() != count) size() < count ? emplace_back() : pop_back(); } \
    void resize(size_t count, const T &each) { while (size() != count) size() < count ? push_back(each) : pop_back(); } \
    void assign(size_t count, const T &each) { *this = Self(count, each); } \
    void assign(initializer_list<T> all) { assign(all.begin(), all.end()); } \
    template <__iterator It> void assign(It first, It last) { for (clear(); first != last; ++first) push_back(*first); } \
    template <__iterator It> iterator insert(iterator before, It first, It last) { \
        long added = 0; \
        for (; first != last; ++first, added++) before = next(insert(before, *first)); \
        return prev(before, added); \
    } \
    iterator insert(iterator before, initializer_list<T> all) { return insert(before, all.begin(), all.end()); } \
    iterator insert(iterator before, size_t count, const T &each) { Self all(count, each); return insert(before, all.begin(), all.end()); } \
    template <class A> iterator emplace(iterator before, const A &a) { return insert(before, T(a)); } \
    template <class A, class B> iterator emplace(iterator before, const A &a, const B &b) { return insert(before, T(a, b)); } \
    iterator erase(iterator first, iterator last) { \
        for (long count = distance(first, last); count > 0; count--) first = erase(first); \
        return first; \
    }

// Inside a list, its own methods hide these.
template <class It, class Same> It __unique(It first, It last, Same is_same) { return unique(first, last, is_same); }
template <class It> void __reverse(It first, It last) { reverse(first, last); }

template <class T> struct list {
    __chain<T> _items;
    __CONTAINER(list, T, __position<T>)
    __DOUBLE_ENDED(list)
    iterator begin() { return iterator(_items.first, &_items); }
    iterator end() { return iterator(0, &_items); }
    void _add_back(T *made) { _items.add_back(made); }
    void _add_front(T *made) { _items.add_front(made); }
    void pop_back() { _items.remove(_items.last); }
    void pop_front() { _items.remove(_items.first); }
    iterator insert(iterator before, const T &one) {
        _items.add(_items.link_of(new (_items.room()) T(one)), before._link);
        return --before;
    }
    iterator erase(iterator one) { return iterator(_items.remove(one._link), &_items); }
    void remove(T unwanted) { for (iterator at = begin(); at != end();) *at == unwanted ? at = erase(at) : ++at; }
    template <class Test> void remove_if(Test is_unwanted) { for (iterator at = begin(); at != end();) is_unwanted(*at) ? at = erase(at) : ++at; }
    void splice(iterator before, list &from, iterator one) {
        if (one._link && one == before) return;
        from._items.take_out(one._link);
        _items.add(one._link, before._link);
    }
    void splice(iterator before, list &from, iterator first, iterator last) { while (first != last) splice(before, from, first++); }
    void splice(iterator before, list &from) { splice(before, from, from.begin(), from.end()); }
    template <__BY> void merge(list &from, __LESS) {
        for (iterator at = begin(); &from != this && !from.empty();)
            if (at == end() || is_less(from.front(), *at)) splice(at, from, from.begin()); else ++at;
    }
    template <class Same = equal_to<>> void unique(Same is_same = Same()) { erase(__unique(begin(), end(), is_same), end()); }
    void reverse() { __reverse(begin(), end()); }
    template <__BY> void sort(__LESS) {
        vector<T> all(begin(), end());
        stable_sort(all.begin(), all.end(), is_less);
        copy(all.begin(), all.end(), begin());
    }
};

template <class All, class T> struct __offset {
    All *_all;
    long _at;
    __offset() {}
    __offset(All *all, long at) : _all(all), _at(at) {}
    T &operator*() { return (*_all)[_at]; }
    T *operator->() { return &**this; }
    T &operator[](long steps) { return (*_all)[_at + steps]; }
    __offset &operator+=(long steps) { _at += steps; return *this; }
    __offset &operator-=(long steps) { _at -= steps; return *this; }
    __offset &operator++() { return *this += 1; }
    __offset &operator--() { return *this -= 1; }
    __offset operator++(int) { return __offset(_all, _at++); }
    __offset operator--(int) { return __offset(_all, _at--); }
    __offset operator+(long steps) { return __offset(_all, _at + steps); }
    __offset operator-(long steps) { return __offset(_all, _at - steps); }
    long operator-(const __offset &other) { return _at - other._at; }
    bool operator==(const __offset &other) { return _at == other._at; }
    bool operator<(const __offset &other) { return _at < other._at; }
    __ORDERED(__offset)
};

template <class T> struct deque {
    __chain<T> _items;
    // The links in order, from `_head` on, round a ring. It is made again when it is full.
    vector<__link<T> *> _ring;
    size_t _head = 0;
    typedef __offset<deque, T> _iterator;
    __CONTAINER(deque, T, _iterator)
    __DOUBLE_ENDED(deque)
    deque(const deque &other) : _items(other._items) { _index(); }
    deque &operator=(deque other) { swap(other); return *this; }

    void _index() {
        _ring.clear();
        for (__link<T> *link = _items.first; link; link = link->next) _ring.push_back(link);
        _ring.resize(2 * size() + 1);
        _head = 0;
    }
    __link<T> *&_slot(size_t index) { return _ring[(_head + index) % _ring._count]; }
    void _add_back(T *made) {
        _items.add_back(made);
        if (size() > _ring._count) _index(); else _slot(size() - 1) = _items.last;
    }
    void _add_front(T *made) {
        _items.add_front(made);
        if (size() > _ring._count) _index(); else _head = (_head + _ring._count - 1) % _ring._count, _slot(0) = _items.first;
    }
    void shrink_to_fit() {}
    iterator begin() { return iterator(this, 0); }
    iterator end() { return iterator(this, size()); }
    T &operator[](long index) { if (index >= size()) __fail_outside(index, size()); return _slot(index)->value; }
    T &at(size_t index) {
        if (index >= size()) __throw_out_of_range("deque::_M_range_check: __n (which is %lu)>= this->size() (which is %lu)", index, size());
        return (*this)[index];
    }
    void pop_back() { _items.remove(_items.last); }
    void pop_front() { _items.remove(_items.first); _head = (_head + 1) % _ring._count; }
    iterator insert(iterator before, const T &one) {
        __link<T> *after = before == end() ? 0 : _items.link_of(&*before);
        _items.add(_items.link_of(new (_items.room()) T(one)), after);
        _index();
        return before;
    }
    iterator erase(iterator one) {
        _items.remove(_items.link_of(&*one));
        _index();
        return one;
    }
};
