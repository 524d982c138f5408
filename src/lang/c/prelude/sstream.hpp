
// <sstream>, for turning numbers into text and text into words. It is no `ostream`.

struct stringstream {
    string _text;
    size_t _read = 0, _written = 0;
    bool _has_failed = false, _has_ended = false;
    long _width = 0;
    int _precision = 6, _base = 10;
    char _fill = ' ';
    bool _is_fixed = false, _is_left = false;

    stringstream() {}
    explicit stringstream(const string &text) : _text(text) {}
    string str() { return _text; }
    void str(const string &text) { _text = text; _read = _written = 0; }
    void clear() { _has_failed = _has_ended = false; }
    bool fail() { return _has_failed; }
    bool eof() { return _has_ended; }
    bool good() { return !_has_failed && !_has_ended; }
    operator bool() { return !_has_failed; }

    // The manipulators; see `typing/string_stream.rs`.
    stringstream &setw(long width) { _width = width; return *this; }
    stringstream &setfill(char fill) { _fill = fill; return *this; }
    stringstream &setprecision(int precision) { _precision = min(precision, 60); return *this; }
    stringstream &fixed() { _is_fixed = true; return *this; }
    stringstream &left() { _is_left = true; return *this; }
    stringstream &right() { _is_left = false; return *this; }
    stringstream &hex() { _base = 16; return *this; }
    stringstream &dec() { _base = 10; return *this; }
    stringstream &endl() { return _write("\n"); }
    stringstream &ws() { while (good() && isspace(peek())) _read++; return *this; }

    // As in C++, writing starts at the front, over whatever text was given.
    stringstream &_write(const string &text) {
        if (good()) _text.replace(_written, text.size(), text), _written += text.size();
        else _has_failed = true;
        return *this;
    }
    stringstream &operator<<(const string &text) {
        string gap(max(_width - (long)text.size(), 0L), _fill);
        _width = 0;
        return _write(_is_left ? text + gap : gap + text);
    }
    stringstream &operator<<(const char *text) { return *this << string(text); }
    stringstream &operator<<(char one) { return *this << string(1, one); }
#define __WRITING(Number, in_hex) \
    stringstream &operator<<(Number number) { return *this << (_base == 16 ? __formatted(in_hex, number) : to_string(number)); }
    __WRITING(int, "%x") __WRITING(unsigned, "%x")
    __WRITING(long, "%lx") __WRITING(long long, "%llx") __WRITING(unsigned long, "%lx")
    stringstream &operator<<(double number) {
        char text[400];
        sprintf(text, _is_fixed ? "%.*f" : "%.*g", _precision, number);
        return *this << text;
    }

    int peek() {
        if (!good()) return _has_failed = true, EOF;
        return _read < _text.size() ? (unsigned char)_text[_read] : (_has_ended = true, EOF);
    }
    int get() { int next = peek(); next == EOF ? _has_failed = true : _read++; return next; }
    stringstream &get(char &one) { int next = get(); if (next != EOF) one = next; return *this; }
    stringstream &ignore(long most = 1, int last = EOF) {
        while (most-- > 0 && peek() != EOF && get() != last) {}
        return *this;
    }
    stringstream &unget() {
        _has_ended = false;
        if (_has_failed || _read == 0) _has_failed = true; else _read--;
        return *this;
    }
    stringstream &putback(char one) { if (unget()) _text[_read] = one; return *this; }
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
    __READING(short, strtol(&_text[_read], &end, _base))
    __READING(int, strtol(&_text[_read], &end, _base))
    __READING(unsigned, strtoul(&_text[_read], &end, _base))
    __READING(long, strtol(&_text[_read], &end, _base))
    __READING(long long, strtol(&_text[_read], &end, _base))
    __READING(unsigned long, strtoul(&_text[_read], &end, _base))
    __READING(float, strtof(&_text[_read], &end))
    __READING(double, strtod(&_text[_read], &end))
};
typedef stringstream istringstream, ostringstream;

// That of `cin` is in `typing/stream_object.rs`.
stringstream &getline(stringstream &from, string &line, char end = '\n') {
    if (from.good()) line.clear();
    if (from.peek() == EOF) from._has_failed = true;
    else while (from.peek() != EOF && from.get() != (unsigned char)end) line += from._text[from._read - 1];
    return from;
}
