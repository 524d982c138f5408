// The boxes. Java keeps one box of each value for which `isShared` holds, so that `==` finds them equal.

native double parseReal(String text);

/** The digits of a number without a sign. */
String digitsOf(long number, int radix) {
    String digits = "";
    do {
        long rest = (number >>> 1) / radix << 1;
        if (number - rest * radix >= radix) rest++;
        digits = Character.forDigit((int) (number - rest * radix), radix) + digits;
        number = rest;
    } while (number != 0);
    return digits;
}

/** Whether it spells a number from `least` up to `-least - 1`. That is left in `result`. */
boolean spellsWhole(String text, int radix, long least, long[] result) {
    boolean isNegative = text.startsWith("-");
    int start = isNegative || text.startsWith("+") ? 1 : 0;
    long negated = 0, limit = isNegative ? least : least + 1;
    for (int i = start; i < text.length(); i++) {
        int digit = Character.digit(text.charAt(i), radix);
        if (digit < 0 || negated < limit / radix || negated * radix < limit + digit) return false;
        negated = negated * radix - digit;
    }
    result[0] = isNegative ? negated : -negated;
    return start < text.length();
}

long parseWhole(String text, int radix, long least) {
    long[] result = {0};
    if (text == null) throw new NumberFormatException("Cannot parse null string");
    if (!spellsWhole(text, radix, least, result)) failNumber(text);
    return result[0];
}

void failNumber(String text) { throw new NumberFormatException("For input string: \"" + text + "\""); }

class Integer {
    int value;

    Integer(int value) { this.value = value; }
    static Integer valueOf(int value) { return value; }
    static String toString(int value) { return "" + value; }
    static int compare(int a, int b) { return a < b ? -1 : a > b ? 1 : 0; }

    static final int MIN_VALUE = -2147483648, MAX_VALUE = 2147483647;
    static Integer valueOf(String text) { return parseInt(text, 10); }
    static int parseInt(String text) { return parseInt(text, 10); }
    static int parseInt(String text, int radix) { return (int) parseWhole(text, radix, MIN_VALUE); }
    static int max(int a, int b) { return Math.max(a, b); }
    static int min(int a, int b) { return Math.min(a, b); }
    static int sum(int a, int b) { return a + b; }
    static int signum(int value) { return orderOf(value, 0); }
    static int bitCount(int value) { return toBinaryString(value).replace("0", "").length(); }
    static String toString(int value, int radix) { return (value < 0 ? "-" : "") + digitsOf(Math.abs((long) value), radix); }
    static String toBinaryString(int value) { return digitsOf(value & 0xFFFFFFFFL, 2); }
    static String toOctalString(int value) { return digitsOf(value & 0xFFFFFFFFL, 8); }
    static String toHexString(int value) { return digitsOf(value & 0xFFFFFFFFL, 16); }

    int intValue() { return value; }
    long longValue() { return value; }
    double doubleValue() { return value; }
    boolean isShared() { return value >= -128 && value <= 127; }
    boolean equals(Object other) { return other instanceof Integer box && compareTo(box) == 0; }
    int compareTo(Integer other) { return compare(value, other.value); }
    int hashCode() { return hashOf(value); }
    String toString() { return "" + value; }
}

class Long {
    long value;

    Long(long value) { this.value = value; }
    static Long valueOf(long value) { return value; }
    static String toString(long value) { return "" + value; }
    static int compare(long a, long b) { return orderOf(a, b); }

    static final long MIN_VALUE = -9223372036854775808L, MAX_VALUE = 9223372036854775807L;
    static Long valueOf(String text) { return parseLong(text, 10); }
    static long parseLong(String text) { return parseLong(text, 10); }
    static long parseLong(String text, int radix) { return parseWhole(text, radix, MIN_VALUE); }
    static long max(long a, long b) { return Math.max(a, b); }
    static long min(long a, long b) { return Math.min(a, b); }
    static long sum(long a, long b) { return a + b; }
    static int signum(long value) { return orderOf(value, 0); }
    static int bitCount(long value) { return toBinaryString(value).replace("0", "").length(); }
    static String toString(long value, int radix) { return (value < 0 ? "-" : "") + digitsOf(Math.abs((long) value), radix); }
    static String toBinaryString(long value) { return digitsOf(value, 2); }
    static String toOctalString(long value) { return digitsOf(value, 8); }
    static String toHexString(long value) { return digitsOf(value, 16); }

    int intValue() { return (int) value; }
    long longValue() { return value; }
    double doubleValue() { return value; }
    boolean isShared() { return value >= -128 && value <= 127; }
    boolean equals(Object other) { return other instanceof Long box && compareTo(box) == 0; }
    int compareTo(Long other) { return compare(value, other.value); }
    int hashCode() { return hashOf(value); }
    String toString() { return "" + value; }
}

class Short {
    short value;

    Short(short value) { this.value = value; }
    static Short valueOf(short value) { return value; }
    static String toString(short value) { return "" + value; }
    static int compare(short a, short b) { return a - b; }

    static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
    static Short valueOf(String text) { return parseShort(text, 10); }
    static short parseShort(String text) { return parseShort(text, 10); }
    static short parseShort(String text, int radix) { return (short) parseWhole(text, radix, MIN_VALUE); }

    boolean isShared() { return value >= -128 && value <= 127; }
    boolean equals(Object other) { return other instanceof Short box && compareTo(box) == 0; }
    int compareTo(Short other) { return compare(value, other.value); }
    int hashCode() { return hashOf(value); }
    String toString() { return "" + value; }
}

class Byte {
    byte value;

    Byte(byte value) { this.value = value; }
    static Byte valueOf(byte value) { return value; }
    static String toString(byte value) { return "" + value; }
    static int compare(byte a, byte b) { return a - b; }

    static final byte MIN_VALUE = -128, MAX_VALUE = 127;
    static Byte valueOf(String text) { return parseByte(text, 10); }
    static byte parseByte(String text) { return parseByte(text, 10); }
    static byte parseByte(String text, int radix) { return (byte) parseWhole(text, radix, MIN_VALUE); }

    boolean isShared() { return true; }
    boolean equals(Object other) { return other instanceof Byte box && compareTo(box) == 0; }
    int compareTo(Byte other) { return compare(value, other.value); }
    int hashCode() { return hashOf(value); }
    String toString() { return "" + value; }
}

class Double {
    double value;

    Double(double value) { this.value = value; }
    static Double valueOf(double value) { return value; }
    static String toString(double value) { return "" + value; }
    static int compare(double a, double b) { return a < b ? -1 : a > b ? 1 : orderOf(isNaN(a) ? Long.MAX_VALUE : bits(a), isNaN(b) ? Long.MAX_VALUE : bits(b)); }

    static final double MIN_VALUE = 4.9e-324, MAX_VALUE = 1.7976931348623157e308;
    static final double POSITIVE_INFINITY = 1 / 0.0, NEGATIVE_INFINITY = -1 / 0.0, NaN = 0 / 0.0;
    static Double valueOf(String text) { return parseDouble(text); }
    static boolean isNaN(double value) { return value != value; }
    static boolean isInfinite(double value) { return Math.abs(value) == POSITIVE_INFINITY; }
    static double max(double a, double b) { return Math.max(a, b); }
    static double min(double a, double b) { return Math.min(a, b); }

    static double parseDouble(String text) {
        double value = parseReal(text);
        if (isNaN(value) && !text.trim().equals("NaN")) failNumber(text);
        return value;
    }

    int intValue() { return (int) value; }
    long longValue() { return (long) value; }
    double doubleValue() { return value; }
    boolean isShared() { return false; }
    boolean equals(Object other) { return other instanceof Double box && compareTo(box) == 0; }
    int compareTo(Double other) { return compare(value, other.value); }
    int hashCode() { return hashOf(value); }
    String toString() { return "" + value; }
}

class Float {
    float value;

    Float(float value) { this.value = value; }
    static Float valueOf(float value) { return value; }
    static String toString(float value) { return "" + value; }
    static int compare(float a, float b) { return Double.compare(a, b); }

    static final float MIN_VALUE = 1.4e-45f, MAX_VALUE = 3.4028235e38f;
    static float parseFloat(String text) { return (float) Double.parseDouble(text); }

    float floatValue() { return value; }
    boolean isShared() { return false; }
    boolean equals(Object other) { return other instanceof Float box && compareTo(box) == 0; }
    int compareTo(Float other) { return compare(value, other.value); }
    int hashCode() { return hashOf(value); }
    String toString() { return "" + value; }
}

class Boolean {
    boolean value;

    Boolean(boolean value) { this.value = value; }
    static Boolean valueOf(boolean value) { return value; }
    static String toString(boolean value) { return "" + value; }
    static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }

    static final boolean TRUE = true, FALSE = false;
    static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }

    boolean booleanValue() { return value; }
    boolean isShared() { return true; }
    boolean equals(Object other) { return other instanceof Boolean box && compareTo(box) == 0; }
    int compareTo(Boolean other) { return compare(value, other.value); }
    int hashCode() { return hashOf(value); }
    String toString() { return "" + value; }
}

class Character {
    char value;

    Character(char value) { this.value = value; }
    static Character valueOf(char value) { return value; }
    static String toString(char value) { return "" + value; }
    static int compare(char a, char b) { return a - b; }

    static final char MIN_VALUE = 0, MAX_VALUE = 0xFFFF;
    static native boolean isLetter(int unit);
    static native boolean isUpperCase(int unit);
    static native boolean isLowerCase(int unit);
    static native boolean isWhitespace(int unit);
    static native char toUpperCase(char unit);
    static native char toLowerCase(char unit);
    static boolean isAlphabetic(int unit) { return isLetter(unit); }
    static boolean isSpaceChar(int unit) { return unit >= ' ' && isWhitespace(unit); }
    static boolean isDigit(int unit) { return unit >= '0' && unit <= '9'; }
    static boolean isLetterOrDigit(int unit) { return isDigit(unit) || isLetter(unit); }
    static int getNumericValue(int unit) { return digit(unit, 36); }
    static char forDigit(int digit, int radix) { return (char) (digit < 0 || digit >= radix ? 0 : digit < 10 ? '0' + digit : 'a' + digit - 10); }

    static int digit(int unit, int radix) {
        int lower = unit | 32, digit = isDigit(unit) ? unit - '0' : lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : -1;
        return digit < radix ? digit : -1;
    }

    char charValue() { return value; }
    boolean isShared() { return value <= 127; }
    boolean equals(Object other) { return other instanceof Character box && compareTo(box) == 0; }
    int compareTo(Character other) { return compare(value, other.value); }
    int hashCode() { return hashOf(value); }
    String toString() { return "" + value; }
}
