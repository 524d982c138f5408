
// <vector>, <array> and `priority_queue`. A vector grows just when g++'s does, so a reference into
// it goes stale at the same moment. Its `[]` is no method; see `typing/class_operator.rs`.

template <class T> struct vector {
    __owner T *_data = 0;
    size_t _count = 0, _room = 0;
    __CONTAINER(vector, T, T *)

    vector() {}
    explicit vector(size_t count) { resize(count); }
    vector(size_t count, const T &each) { resize(count, each); }
    vector(initializer_list<T> all) { _copy(all._data, all._count); }
    vector(const vector &other) { _copy(other._data, other._count); }
    vector(vector &&other) { swap(other); }
    template <__iterator It> vector(It first, It last) {
        reserve(distance(first, last));
        for (; first != last; ++first) push_back(*first);
    }
    ~vector() { clear(); }
    vector &operator=(const vector &other) {
        if (&other != this) clear(), _copy(other._data, other._count);
        return *this;
    }
    vector &operator=(vector &&other) {
        vector taken(move(other));
        swap(taken);
        return *this;
    }

    void _copy(T *from, size_t count) {
        reserve(count);
        __copy_each(_data, from, count);
        _count = count;
    }
    void _move_to(T *data, size_t room) {
        if (__moves_unseen(data)) _shift(_data, data, _count);
        else if (__moves_by_copy(data)) __copy_each(data, _data, _count), _end(_data, _count);
        else for (size_t i = 0; i < _count; i++) new (data + i) T(move(_data[i])), _end(_data + i, 1);
        __disown(_data);
        _data = data;
        _room = room;
    }
    // What is left behind no longer owns anything.
    void _shift(T *from, T *to, size_t count) {
        if (count > 0) memmove(to, from, count * sizeof(T)), __vacate(from, count * sizeof(T));
    }
    void _end(T *first, size_t count) {
        if (!__moves_unseen(first)) for (size_t i = 0; i < count; i++) __destroy(first + i);
        __drop(first, count * sizeof(T));
    }
    size_t _grown(size_t added) { return _count + max(_count, added); }
    // A new element is made before the old ones move, as it may be a copy of one.
    T *_next() { return (_count < _room ? _data : (T *)__own(_grown(1) * sizeof(T))) + _count; }
    void _add(T *made) {
        if (_count == _room) _move_to(made - _count, _grown(1));
        _count++;
    }
    size_t _index(T *at) {
        if (at - _data < 0 || at > end()) __fail_at_end();
        return at - _data;
    }

    size_t size() { return _count; }
    size_t capacity() { return _room; }
    size_t max_size() { return LONG_MAX / sizeof(T); }
    T *begin() { return _data; }
    T *end() { return _data + _count; }
    T *data() { return _data; }
    T &front() { if (_count == 0) __fail_empty(); return _data[0]; }
    T &back() { if (_count == 0) __fail_empty(); return _data[_count - 1]; }
    T &at(size_t index) {
        if (index >= _count) __throw_out_of_range("vector::_M_range_check: __n (which is %lu) >= this->size() (which is %lu)", index, _count);
        return _data[index];
    }

    __ADDING(push_back, T, _next(), _add)
    __EMPLACING(emplace_back, T, _next(), _add)
    void pop_back() { _end(&back(), 1); _count--; }
    void clear() { _end(_data, _count); _count = 0; }
    void reserve(size_t room) { if (room > _room) _move_to((T *)__own(room * sizeof(T)), room); }
    void shrink_to_fit() { if (_room > _count) _move_to((T *)__own(_count * sizeof(T)), _count); }
    // Leaves room for so many, and no more than that many elements.
    void _prepare(size_t count) {
        if (count > _room) reserve(_grown(count - _count));
        if (count < _count) _end(_data + count, _count - count), _count = count;
    }
    void resize(size_t count) {
        for (_prepare(count); _count < count; _count++) new (_data + _count) T();
    }
    void resize(size_t count, const T &each) {
        if (count > _room && _count > 0) { vector more(count - _count, each); insert(end(), more.begin(), more.end()); }
        for (_prepare(count); _count < count; _count++) new (_data + _count) T(each);
    }
    void assign(size_t count, const T &each) { *this = vector(count, each); }
    void assign(initializer_list<T> all) { *this = vector(all); }
    template <__iterator It> void assign(It first, It last) { *this = vector(first, last); }

    // Takes the elements of `added`, which are moved as bytes, as are those after them.
    T *_insert(size_t at, vector &&added) {
        if (added._count == 0) return _data + at;
        _prepare(_count + added._count);
        if (at < _count) memmove(_data + at + added._count, _data + at, (_count - at) * sizeof(T));
        _shift(added._data, _data + at, added._count);
        _count += added._count;
        added._count = 0;
        return _data + at;
    }
    T *insert(T *before, const T &one) { return insert(before, 1, one); }
    T *insert(T *before, size_t count, const T &each) { return _insert(_index(before), vector(count, each)); }
    T *insert(T *before, initializer_list<T> all) { return _insert(_index(before), vector(all)); }
    template <__iterator It> T *insert(T *before, It first, It last) { return _insert(_index(before), vector(first, last)); }
    template <class A> T *emplace(T *before, const A &a) { return insert(before, T(a)); }
    template <class A, class B> T *emplace(T *before, const A &a, const B &b) { return insert(before, T(a, b)); }
    T *erase(T *one) { return erase(one, one + 1); }
    T *erase(T *first, T *last) {
        size_t count = _index(last) - _index(first);
        _end(first, count);
        if (last < end()) memmove(first, last, (end() - last) * sizeof(T));
        _count -= count;
        __vacate(end(), count * sizeof(T));
        return first;
    }
};

template <class T, long N> struct array {
    T _data[N];
    __CONTAINER(array, T, T *)
    size_t size() { return N; }
    T *begin() { return _data; }
    T *end() { return _data + N; }
    T *data() { return _data; }
    T &front() { return _data[0]; }
    T &back() { return _data[N - 1]; }
    T &operator[](long index) { if (index < 0 || index >= N) __fail_outside(index, N); return _data[index]; }
    T &at(size_t index) {
        if (index >= N) __throw_out_of_range("array::at: __n (which is %lu) >= _Nm (which is %lu)", index, N);
        return _data[index];
    }
    void fill(const T &each) { for (long i = 0; i < N; i++) _data[i] = each; }
};

template <class T, class Unused = void, class Less = less<T>> struct priority_queue {
    vector<T> _heap;
    Less _is_less;
    typedef T value_type;
    priority_queue() {}
    explicit priority_queue(const Less &is_less) : _is_less(is_less) {}
    template <__iterator It> priority_queue(It first, It last) : _heap(first, last) { make_heap(_heap.begin(), _heap.end(), _is_less); }
    priority_queue(const Less &is_less, const vector<T> &all) : _heap(all), _is_less(is_less) { make_heap(_heap.begin(), _heap.end(), _is_less); }
    size_t size() { return _heap._count; }
    bool empty() { return _heap._count == 0; }
    T &top() { return _heap.front(); }
    void _add(T *made) { _heap._add(made); push_heap(_heap.begin(), _heap.end(), _is_less); }
    __ADDING(push, T, _heap._next(), _add)
    __EMPLACING(emplace, T, _heap._next(), _add)
    void pop() { pop_heap(_heap.begin(), _heap.end(), _is_less); _heap.pop_back(); }
    void swap(priority_queue &other) { __swap(this, &other, sizeof(priority_queue)); }
};
