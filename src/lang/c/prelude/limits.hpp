
// <limits>. The argument only chooses the type.

#define __LIMITS(T, least, most) T __least(T) { return least; } T __most(T) { return most; }
__LIMITS(bool, false, true) __LIMITS(char, CHAR_MIN, CHAR_MAX) __LIMITS(unsigned char, 0, UCHAR_MAX)
__LIMITS(short, SHRT_MIN, SHRT_MAX) __LIMITS(unsigned short, 0, USHRT_MAX)
__LIMITS(int, INT_MIN, INT_MAX) __LIMITS(unsigned, 0, UINT_MAX)
__LIMITS(long, LONG_MIN, LONG_MAX) __LIMITS(long long, LONG_MIN, LONG_MAX) __LIMITS(unsigned long, 0, ULONG_MAX)
__LIMITS(float, FLT_MIN, FLT_MAX) __LIMITS(double, DBL_MIN, DBL_MAX) __LIMITS(long double, DBL_MIN, DBL_MAX)

template <class T> struct numeric_limits {
    static bool _is_real() { return min() > 0; }
    static T min() { return __least(T()); }
    static T max() { return __most(T()); }
    static T lowest() { return _is_real() ? -max() : min(); }
    static T epsilon() { return !_is_real() ? 0 : sizeof(T) == sizeof(float) ? FLT_EPSILON : DBL_EPSILON; }
    static T infinity() { return _is_real() ? HUGE_VAL : 0; }
};
