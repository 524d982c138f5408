// `Math`, `Random` and `BigInteger`.

native double fabs(double x);
native int rand();

class Math {
    static final double PI = 3.141592653589793, E = 2.718281828459045;

    static native double sqrt(double x);
    static native double cbrt(double x);
    static native double pow(double x, double y);
    static native double exp(double x);
    static native double log(double x);
    static native double log10(double x);
    static native double floor(double x);
    static native double ceil(double x);
    static native double rint(double x);
    static native double sin(double x);
    static native double cos(double x);
    static native double tan(double x);
    static native double asin(double x);
    static native double acos(double x);
    static native double atan(double x);
    static native double atan2(double y, double x);
    static native double hypot(double x, double y);

    static int abs(int x) { return x < 0 ? -x : x; }
    static long abs(long x) { return x < 0 ? -x : x; }
    static float abs(float x) { return (float) fabs(x); }
    static double abs(double x) { return fabs(x); }
    static int max(int a, int b) { return a > b ? a : b; }
    static long max(long a, long b) { return a > b ? a : b; }
    // Of two zeros, the negative one is the smaller.
    static float max(float a, float b) { return a > b || a != a || a == b && 1 / b < 0 ? a : b; }
    static double max(double a, double b) { return a > b || a != a || a == b && 1 / b < 0 ? a : b; }
    static int min(int a, int b) { return a < b ? a : b; }
    static long min(long a, long b) { return a < b ? a : b; }
    static float min(float a, float b) { return a < b || a != a || a == b && 1 / b > 0 ? a : b; }
    static double min(double a, double b) { return a < b || a != a || a == b && 1 / b > 0 ? a : b; }

    static int round(float x) { return (int) floor(x + 0.5); }
    static long round(double x) { return (long) (x - floor(x) < 0.5 ? floor(x) : ceil(x)); }
    static double signum(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }
    static double toRadians(double degrees) { return degrees * 0.017453292519943295; }
    static double toDegrees(double radians) { return radians * 57.29577951308232; }
    static double random() { return rand() / 2147483648.0; }

    static int floorDiv(int a, int b) { return (int) floorDiv((long) a, b); }
    static long floorDiv(long a, long b) { return a / b - (a % b != 0 && a < 0 != b < 0 ? 1 : 0); }
    static int floorMod(int a, int b) { return (int) floorMod((long) a, b); }
    static long floorMod(long a, long b) { return a - floorDiv(a, b) * b; }
    static int addExact(int a, int b) { return toIntExact((long) a + b); }
    static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }

    static long addExact(long a, long b) {
        if (a < 0 == b < 0 && a + b < 0 != a < 0) throw new ArithmeticException("long overflow");
        return a + b;
    }

    static long multiplyExact(long a, long b) {
        if (a != 0 && a * b / a != b || a == -1 && b == Long.MIN_VALUE) throw new ArithmeticException("long overflow");
        return a * b;
    }

    static int toIntExact(long x) {
        if ((int) x != x) throw new ArithmeticException("integer overflow");
        return (int) x;
    }
}

/** The generator that Java specifies, so a seed gives the same numbers. */
class Random {
    long state;

    Random() { this(rand()); }
    Random(long seed) { setSeed(seed); }
    void setSeed(long seed) { state = seed ^ 0x5DEECE66DL; }

    int nextBits(int count) {
        state = state * 0x5DEECE66DL + 11 & (1L << 48) - 1;
        return (int) (state >> 48 - count);
    }

    int nextInt() { return nextBits(32); }
    long nextLong() { return ((long) nextBits(32) << 32) + nextBits(32); }
    boolean nextBoolean() { return nextBits(1) != 0; }
    float nextFloat() { return nextBits(24) / 16777216f; }
    double nextDouble() { return (((long) nextBits(26) << 27) + nextBits(27)) / 9007199254740992.0; }
    int nextInt(int first, int end) { return first + nextInt(end - first); }

    int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if ((bound & -bound) == bound) return (int) ((long) bound * nextBits(31) >> 31);
        while (true) {
            int drawn = nextBits(31);
            if (drawn - drawn % bound + (bound - 1) >= 0) return drawn % bound;
        }
    }
}

native String calculate(String a, char operator, String b);

/** It is kept as its digits, which is also how a frame shows it. */
class BigInteger {
    String value;

    static final int MOST_DIGITS = 20_000;
    static final BigInteger ZERO = of("0"), ONE = of("1"), TWO = of("2"), TEN = of("10");

    BigInteger() {}
    static BigInteger valueOf(long number) { return of("" + number); }

    BigInteger(String digits) {
        if (!digits.matches("[-+]?[0-9]+")) failNumber(digits);
        value = of(digits).with('+', ZERO).value;
    }

    static BigInteger of(String digits) {
        if (digits.length() > MOST_DIGITS) throw new ArithmeticException("more than " + MOST_DIGITS + " digits");
        BigInteger number = new BigInteger();
        number.value = digits;
        return number;
    }

    BigInteger with(char operator, BigInteger other) {
        if ((operator == '/' || operator == '%') && other.signum() == 0) throw new ArithmeticException("BigInteger divide by zero");
        return of(calculate(value, operator, other.value));
    }

    BigInteger add(BigInteger other) { return with('+', other); }
    BigInteger subtract(BigInteger other) { return with('-', other); }
    BigInteger multiply(BigInteger other) { return with('*', other); }
    BigInteger divide(BigInteger other) { return with('/', other); }
    BigInteger remainder(BigInteger other) { return with('%', other); }
    BigInteger mod(BigInteger other) { return remainder(other).add(other).remainder(other); }
    BigInteger negate() { return ZERO.subtract(this); }
    BigInteger abs() { return signum() < 0 ? negate() : this; }
    BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }
    BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
    BigInteger gcd(BigInteger other) { return other.signum() == 0 ? abs() : other.gcd(remainder(other)); }
    BigInteger shiftLeft(int bits) { return multiply(TWO.pow(bits)); }

    BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        if (exponent <= 1) return exponent == 0 ? ONE : this;
        return multiply(this).pow(exponent / 2).multiply(pow(exponent % 2));
    }

    boolean isShared() { return value.length() == 1 || value.equals("10"); }
    int signum() { return value.charAt(0) == '-' ? -1 : value.charAt(0) == '0' ? 0 : 1; }
    int compareTo(BigInteger other) { return subtract(other).signum(); }
    boolean equals(Object other) { return other instanceof BigInteger number && value.equals(number.value); }
    int hashCode() { return intValue(); }
    int intValue() { return (int) longValue(); }
    double doubleValue() { return parseReal(value); }
    String toString() { return value; }

    long longValue() {
        long low = 0;
        for (int i = signum() < 0 ? 1 : 0; i < value.length(); i++) low = 10 * low + value.charAt(i) - '0';
        return signum() < 0 ? -low : low;
    }
}
