
// <bitset>, with a byte for each bit.

template <long N> struct bitset {
    bool _bits[N] = {};
    bitset() {}
    bitset(unsigned long value) { for (long i = 0; i < N && value != 0; i++, value /= 2) _bits[i] = value % 2; }
    explicit bitset(const string &digits) {
        long count = min((long)digits.size(), N);
        for (long i = 0; i < count; i++) _bits[i] = digits[count - 1 - i] == '1';
    }
    size_t size() { return N; }
    bool &operator[](long index) { if (index < 0 || index >= N) __fail_outside(index, N); return _bits[index]; }
    bool test(long index) { return (*this)[index]; }
    size_t count() { size_t ones = 0; for (bool bit : _bits) ones += bit; return ones; }
    bool any() { return count() > 0; }
    bool none() { return count() == 0; }
    bool all() { return count() == N; }
    bitset &set() { memset(_bits, 1, N); return *this; }
    bitset &set(long index, bool bit = true) { (*this)[index] = bit; return *this; }
    bitset &reset() { memset(_bits, 0, N); return *this; }
    bitset &reset(long index) { return set(index, false); }
    bitset &flip() { for (bool &bit : _bits) bit = !bit; return *this; }
    bitset &flip(long index) { return set(index, !test(index)); }
    string to_string() { string digits; for (long i = N; i-- > 0;) digits += (char)('0' + _bits[i]); return digits; }
    unsigned long to_ulong() { unsigned long value = 0; for (long i = N; i-- > 0;) value = 2 * value + _bits[i]; return value; }
    unsigned long to_ullong() { return to_ulong(); }
    bool operator==(const bitset &other) { return memcmp(_bits, other._bits, N) == 0; }
    bool operator!=(const bitset &other) { return !(*this == other); }
    bitset operator~() { bitset copy = *this; return copy.flip(); }
#define __BITWISE(sign, Right, loop, bit) \
    bitset &operator sign##=(Right right) { for (loop) _bits[i] = bit; return *this; } \
    bitset operator sign(Right right) { bitset copy = *this; return copy sign##= right; }
    __BITWISE(&, const bitset &, long i = 0; i < N; i++, _bits[i] & right._bits[i])
    __BITWISE(|, const bitset &, long i = 0; i < N; i++, _bits[i] | right._bits[i])
    __BITWISE(^, const bitset &, long i = 0; i < N; i++, _bits[i] ^ right._bits[i])
    __BITWISE(<<, long, long i = N - 1; i >= 0; i--, i >= right && _bits[i - right])
    __BITWISE(>>, long, long i = 0; i < N; i++, i + right < N && _bits[i + right])
};
template <long N> ostream &operator<<(ostream &out, const bitset<N> &bits) { return out << bits.to_string(); }
