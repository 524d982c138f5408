// What stands outside any class is for the library and the checker, and a program cannot name it.
// A native method is one of the machine's routines. `Any` may stand for a primitive type too.

native <Any> void copyElements(Any[] from, int start, Any[] to, int place, int count);
native void copyElements(String from, int start, char[] to, int place, int count);
native <T> T[] rest(T[] array, int start);
native int identity(Object object);
native String typeName(Object object);
native long bits(double number);

/** As a parameter, it takes whatever can be printed. */
class __Part {}

class Object {
    boolean equals(Object other) { return this == other; }
    int hashCode() { return identity(this) * 0x2F4B9A67 >>> 1; }
    String toString() { return typeName(this) + "@" + Integer.toHexString(hashCode()); }
    int compareTo(Object other) { failCast(this, "Comparable"); }
}

class Enum {
    String __name;
    int __number;

    String name() { return __name; }
    int ordinal() { return __number; }
    String toString() { return __name; }
    int compareTo(Enum other) { return __number - other.__number; }
}

<T> T constantNamed(T[] constants, String name) {
    for (T constant : constants)
        if (constant.name().equals(name)) return constant;
    throw new IllegalArgumentException("No enum constant " + name);
}

<T> String textOf(T value) { return value == null ? "null" : value.toString(); }

boolean isSameText(String subject, String label) { return difference(subject, label) == 0; }

<T> boolean isSameBox(T a, T b) { return (Object) a == b || a != null && a.isShared() && a.equals(b); }

boolean areEqual(long a, long b) { return a == b; }
boolean areEqual(double a, double b) { return Double.compare(a, b) == 0; }
boolean areEqual(boolean a, boolean b) { return a == b; }
boolean areEqual(Integer a, Integer b) { return a == null || b == null ? (Object) a == b : a.value == b.value; }
boolean areEqual(String a, String b) { return a == null ? b == null : a.equals(b); }
<T> boolean areEqual(T a, T b) { return (Object) a == b || a != null && a.equals((Object) b); }

int hashOf(int value) { return value; }
int hashOf(long value) { return (int) (value ^ value >>> 32); }
int hashOf(double value) { return hashOf(bits(value)); }
int hashOf(boolean value) { return value ? 1231 : 1237; }
<T> int hashOf(T value) { return value == null ? 0 : value.hashCode(); }

int orderOf(long a, long b) { return a < b ? -1 : a > b ? 1 : 0; }
int orderOf(double a, double b) { return Double.compare(a, b); }
<T> int orderOf(T a, T b) { return a.compareTo(b); }

<Any> Any[] cloneOf(Any[] array) { return Arrays.copyOf(array, array.length); }

/** `new int[m][n]` makes its first row, and the others are made like it. */
<T> T[] withRows(T[] array, T first) {
    for (int i = 0; i < array.length; i++) array[i] = i == 0 ? first : blankLike(first);
    return array;
}

<Any> Any[][] blankLike(Any[][] rows) {
    Any[][] blank = new Any[rows.length][];
    return rows.length == 0 || rows[0] == null ? blank : withRows(blank, blankLike(rows[0]));
}

<Any> Any[] blankLike(Any[] row) { return new Any[row.length]; }

class Objects {
    static <T> boolean equals(T a, T b) { return areEqual(a, b); }
    static <T> int hashCode(T value) { return hashOf(value); }
    static int hash(Object... values) { return Arrays.hashCode(values); }
    static <T> String toString(T value) { return textOf(value); }
    static boolean isNull(Object value) { return value == null; }
    static boolean nonNull(Object value) { return value != null; }
    static <T> T requireNonNull(T value) { return requireNonNull(value, null); }

    static <T> T requireNonNull(T value, String message) {
        if (value == null) throw new NullPointerException(message);
        return value;
    }
}
