
// <string> and <stdexcept>. The machine reads and prints a string by its first three members.

struct string {
    __owner char *_data;
    size_t _count, _room;
    static const size_t npos = -1;
    __ITERABLE(char, char *)

    string() { _start("", 0); }
    string(const char *text) { _start(text, strlen(text)); }
    string(const char *text, size_t count) { _start(text, count); }
    string(const string &other) { _start(other._data, other._count); }
    string(const string &other, size_t at, size_t most = npos) { _start(other._data + at, other._span(at, most)); }
    string(size_t count, char each) { _start("", 0); append(count, each); }
    string(initializer_list<char> all) { _start(all._data, all._count); }
    template <__iterator It> string(It first, It last) { _start("", 0); append(first, last); }

    void _start(const char *text, size_t count) {
        _count = count;
        _room = count < 15 ? 15 : count;
        _data = (char *)__own(_room + 1);
        if (count > 0) memmove(_data, text, count);
        _data[count] = 0;
    }
    // How many characters there are from `at` on, up to `most`.
    size_t _span(size_t at, size_t most) {
        if (at > _count) __throw_out_of_range("basic_string::substr: __pos (which is %lu) > this->size() (which is %lu)", at, _count);
        return min(most, _count - at);
    }
    // Puts a gap of `added` characters in the place of `removed` ones.
    char *_open(size_t at, size_t removed, size_t added) {
        removed = _span(at, removed);
        if (_count - removed + added > _room) reserve(_count - removed + added);
        memmove(_data + at + added, _data + at + removed, _count - at - removed + 1);
        _count += added - removed;
        return _data + at;
    }
    void reserve(size_t room) {
        if (room <= _room) return;
        char *old = _data;
        _room = max(room, 2 * _room);
        _data = (char *)__own(_room + 1);
        memmove(_data, old, _count + 1);
        __disown(old);
    }

    size_t size() { return _count; }
    size_t length() { return _count; }
    size_t capacity() { return _room; }
    size_t max_size() { return LONG_MAX / 2; }
    char *begin() { return _data; }
    char *end() { return _data + _count; }
    char *c_str() { return _data; }
    char *data() { return _data; }
    char &front() { if (_count == 0) __fail_empty(); return _data[0]; }
    char &back() { if (_count == 0) __fail_empty(); return _data[_count - 1]; }
    char &at(size_t index) {
        if (index >= _count) __throw_out_of_range("basic_string::at: __n (which is %lu) >= this->size() (which is %lu)", index, _count);
        return _data[index];
    }
    string substr(size_t at = 0, size_t most = npos) { return string(*this, at, most); }
    size_t copy(char *to, size_t most, size_t at = 0) {
        memmove(to, _data + at, most = _span(at, most));
        return most;
    }

    // All other changes come down to these two.
    string &replace(size_t at, size_t removed, const string &text) {
        if (&text == this) return replace(at, removed, string(text));
        memmove(_open(at, removed, text._count), text._data, text._count);
        return *this;
    }
    string &replace(size_t at, size_t removed, size_t count, char each) {
        memset(_open(at, removed, count), each, count);
        return *this;
    }
    string &replace(size_t at, size_t removed, const char *text, size_t count) { return replace(at, removed, string(text, count)); }
    string &replace(size_t at, size_t removed, const string &text, size_t from, size_t most) { return replace(at, removed, text.substr(from, most)); }
    string &replace(char *first, char *last, size_t count, char each) { return replace(first - _data, last - first, count, each); }
    string &replace(char *first, char *last, const string &text) { return replace(first - _data, last - first, text); }
    void push_back(char last) {
        size_t count = _count;
        if (count == _room) reserve(count + 1);
        char *end = _data + count;
        end[0] = last;
        end[1] = 0;
        _count = count + 1;
    }
    void pop_back() { if (_count == 0) __fail_empty(); _data[--_count] = 0; }
    void clear() { _data[_count = 0] = 0; }
    void resize(size_t count, char each = 0) { count > _count ? append(count - _count, each) : erase(count); }
    void swap(string &other) { __swap(this, &other, sizeof(string)); }
    void shrink_to_fit() {}
    string &operator=(const string &text) { return replace(0, npos, text); }
    string &operator=(char only) { return assign(1, only); }
    string &operator+=(const string &text) { return replace(_count, 0, text); }
    string &operator+=(char last) { push_back(last); return *this; }
    string &assign(const string &text, size_t at = 0, size_t most = npos) { return *this = text.substr(at, most); }
    string &assign(const char *text, size_t count) { return *this = string(text, count); }
    string &assign(size_t count, char each) { return replace(0, npos, count, each); }
    template <__iterator It> string &assign(It first, It last) { return *this = string(first, last); }
    string &append(const string &text, size_t at = 0, size_t most = npos) { return *this += text.substr(at, most); }
    string &append(const char *text, size_t count) { return *this += string(text, count); }
    string &append(size_t count, char each) { return replace(_count, 0, count, each); }
    template <__iterator It> string &append(It first, It last) {
        string text;
        for (; first != last; ++first) text.push_back(*first);
        return *this += text;
    }
    string &insert(size_t at, const string &text, size_t from = 0, size_t most = npos) { return replace(at, 0, text.substr(from, most)); }
    string &insert(size_t at, const char *text, size_t count) { return replace(at, 0, string(text, count)); }
    string &insert(size_t at, size_t count, char each) { return replace(at, 0, count, each); }
    char *insert(char *before, char one) { return insert(before, 1, one); }
    char *insert(char *before, size_t count, char each) { size_t at = before - _data; return &insert(at, count, each)[at]; }
    template <__iterator It> char *insert(char *before, It first, It last) {
        size_t at = before - _data;
        return &insert(at, string(first, last))[at];
    }
    string &erase(size_t at = 0, size_t most = npos) { _open(at, most, 0); return *this; }
    char *erase(char *first, char *last) { return _open(first - _data, last - first, 0); }
    char *erase(char *one) { if (one == end()) __fail_at_end(); return erase(one, one + 1); }

    int compare(const string &other) {
        int order = memcmp(_data, other._data, min(_count, other._count));
        return order != 0 ? order : (int)(_count - other._count);
    }
    int compare(size_t at, size_t most, const string &other, size_t from = 0, size_t count = npos) {
        return substr(at, most).compare(other.substr(from, count));
    }
    bool _has_at(size_t at, const string &text) { return memcmp(_data + at, text._data, text._count) == 0; }
    size_t find(const string &text, size_t at = 0) {
        for (; at <= _count && text._count <= _count - at; at++) if (_has_at(at, text)) return at;
        return npos;
    }
    size_t rfind(const string &text, size_t at = npos) {
        if (text._count > _count) return npos;
        for (at = min(at, _count - text._count); at != npos && !_has_at(at, text);) at--;
        return at;
    }
    // From `at`, in either direction, to the first character that is among `set`, or is not.
    size_t _seek(const string &set, bool is_among, size_t at, long step) {
        if (step < 0 && at >= _count) at = _count - 1;
        for (; at < _count; at += step) if ((memchr(set._data, _data[at], set._count) != NULL) == is_among) return at;
        return npos;
    }
    size_t find(const char *text, size_t at, size_t count) { return find(string(text, count), at); }
    size_t find(char wanted, size_t at = 0) { return find_first_of(wanted, at); }
    size_t rfind(char wanted, size_t at = npos) { return find_last_of(wanted, at); }
#define __SEEKING(name, is_among, start, step) \
    size_t name(const string &set, size_t at = start) { return _seek(set, is_among, at, step); } \
    size_t name(const char *set, size_t at, size_t count) { return _seek(string(set, count), is_among, at, step); } \
    size_t name(char only, size_t at = start) { return _seek(string(1, only), is_among, at, step); }
    __SEEKING(find_first_of, true, 0, 1)
    __SEEKING(find_first_not_of, false, 0, 1)
    __SEEKING(find_last_of, true, npos, -1)
    __SEEKING(find_last_not_of, false, npos, -1)
};

string operator+(const string &left, const string &right) { string both = left; both += right; return both; }
string operator+(const string &left, char right) { string both = left; both += right; return both; }
string operator+(char left, const string &right) { return string(1, left) + right; }
#define __TEXT_COMPARISON(sign) bool operator sign(const string &a, const string &b) { return a.compare(b) sign 0; }
__TEXT_COMPARISON(==) __TEXT_COMPARISON(!=) __TEXT_COMPARISON(<)
__TEXT_COMPARISON(<=) __TEXT_COMPARISON(>) __TEXT_COMPARISON(>=)

// There is no inheritance, so each is a class of its own. `catch` follows `__base`.
struct exception {
    string _reason = "std::exception";
    const char *what() { return _reason.c_str(); }
};
#define __EXCEPTION(name, base) \
    struct name { \
        typedef base __base; \
        string _reason; \
        explicit name(const string &reason = "std::" #name) : _reason(reason) {} \
        const char *what() { return _reason.c_str(); } \
    };
__EXCEPTION(bad_alloc, exception)
__EXCEPTION(logic_error, exception)
__EXCEPTION(invalid_argument, logic_error)
__EXCEPTION(domain_error, logic_error)
__EXCEPTION(length_error, logic_error)
__EXCEPTION(out_of_range, logic_error)
__EXCEPTION(runtime_error, exception)
__EXCEPTION(range_error, runtime_error)
__EXCEPTION(overflow_error, runtime_error)
__EXCEPTION(underflow_error, runtime_error)

template <class T> string __formatted(const char *format, T number) {
    char text[400];
    sprintf(text, format, number);
    return text;
}
string to_string(int number) { return __formatted("%d", number); }
string to_string(unsigned number) { return __formatted("%u", number); }
string to_string(long number) { return __formatted("%ld", number); }
string to_string(long long number) { return __formatted("%lld", number); }
string to_string(unsigned long number) { return __formatted("%lu", number); }
string to_string(double number) { return __formatted("%f", number); }

void __throw_out_of_range(const char *format, size_t a, size_t b) {
    char reason[120];
    sprintf(reason, format, a, b);
    throw out_of_range(reason);
}

// `read` is from `strtol` or its like, which has set `end`.
#define __NUMBER_FROM(Number, name, parameters, read, fits) \
    Number name parameters { \
        char *end; \
        auto number = read; \
        if (end == text._data) throw invalid_argument(#name); \
        if (!(fits)) throw out_of_range(#name); \
        if (used) *used = end - text._data; \
        return number; \
    }
#define __INTEGER_FROM(Number, name, read, fits) \
    __NUMBER_FROM(Number, name, (const string &text, size_t *used = 0, int base = 10), read(text._data, &end, base), fits)
#define __REAL_FROM(Number, name, read) \
    __NUMBER_FROM(Number, name, (const string &text, size_t *used = 0), read(text._data, &end), true)
// `strtol` gives the nearest number that fits, so only the text tells whether that is the one written.
bool __fits_long(long number, const string &text, int base) {
    return (number != LONG_MAX && number != LONG_MIN) || base != 10 || text.find(to_string(number)) != string::npos && fabs(atof(text._data)) < 1e19;
}
__INTEGER_FROM(int, stoi, strtol, number == (int)number)
__INTEGER_FROM(long, stol, strtol, __fits_long(number, text, base))
__INTEGER_FROM(long long, stoll, strtol, __fits_long(number, text, base))
__INTEGER_FROM(unsigned long, stoul, strtoul, true)
__INTEGER_FROM(unsigned long, stoull, strtoul, true)
__REAL_FROM(float, stof, strtof)
__REAL_FROM(double, stod, strtod)
__REAL_FROM(long double, stold, strtold)
