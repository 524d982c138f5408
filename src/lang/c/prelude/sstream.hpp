
// <sstream>, for turning numbers into text and text into words. It has no settings, and is no `ostream`.

struct stringstream {
    string _text;
    size_t _read = 0, _written = 0;
    bool _has_failed = false, _has_ended = false;

    stringstream() {}
    explicit stringstream(const string &text) : _text(text) {}
    string str() { return _text; }
    void str(const string &text) { _text = text; _read = _written = 0; }
    void clear() { _has_failed = _has_ended = false; }
    bool fail() { return _has_failed; }
    bool eof() { return _has_ended; }
    bool good() { return !_has_failed && !_has_ended; }
    operator bool() { return !_has_failed; }

    // As in C++, writing starts at the front, over whatever text was given.
    stringstream &operator<<(const string &text) {
        if (good()) _text.replace(_written, text.size(), text), _written += text.size();
        else _has_failed = true;
        return *this;
    }
    stringstream &operator<<(const char *text) { return *this << string(text); }
    stringstream &operator<<(char one) { return *this << string(1, one); }
    stringstream &operator<<(int number) { return *this << to_string(number); }
    stringstream &operator<<(unsigned number) { return *this << to_string(number); }
    stringstream &operator<<(long number) { return *this << to_string(number); }
    stringstream &operator<<(long long number) { return *this << to_string(number); }
    stringstream &operator<<(unsigned long number) { return *this << to_string(number); }
    stringstream &operator<<(double number) { return *this << __formatted("%g", number); }

    int peek() {
        if (!good()) return _has_failed = true, EOF;
        return _read < _text.size() ? (unsigned char)_text[_read] : (_has_ended = true, EOF);
    }
    int get() { int next = peek(); next == EOF ? _has_failed = true : _read++; return next; }
    void ignore() { if (peek() != EOF) _read++; }
    // Skips spaces, and says whether there is something after them.
    bool _begin() {
        while (isspace(peek())) _read++;
        return !(_has_failed = !good());
    }
    stringstream &operator>>(char &one) { if (_begin()) one = get(); return *this; }
    stringstream &operator>>(string &word) {
        if (_begin()) for (word.clear(); peek() != EOF && !isspace(peek());) word += get();
        return *this;
    }
    stringstream &_skip_to(char *end) {
        _has_failed = end == &_text[_read];
        _read = end - _text.c_str();
        _has_ended = _read == _text.size();
        return *this;
    }
#define __READING(Number, read) \
    stringstream &operator>>(Number &number) { char *end; return _begin() ? (number = read, _skip_to(end)) : *this; }
    __READING(int, strtol(&_text[_read], &end, 10))
    __READING(unsigned, strtoul(&_text[_read], &end, 10))
    __READING(long, strtol(&_text[_read], &end, 10))
    __READING(long long, strtol(&_text[_read], &end, 10))
    __READING(unsigned long, strtoul(&_text[_read], &end, 10))
    __READING(float, strtof(&_text[_read], &end))
    __READING(double, strtod(&_text[_read], &end))
};
typedef stringstream istringstream, ostringstream;

// That of `cin` is in `typing/stream.rs`.
stringstream &getline(stringstream &from, string &line, char end = '\n') {
    if (from.good()) line.clear();
    if (from.peek() == EOF) from._has_failed = true;
    else while (from.peek() != EOF && from.get() != (unsigned char)end) line += from._text[from._read - 1];
    return from;
}
