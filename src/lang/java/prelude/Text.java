// `String`, `StringBuilder` and `StringTokenizer`.

native String excerpt(String text, int start, int count);
native String excerpt(char[] units, int start, int count);
native int difference(String a, String b);
native int[] __matches(String text, String pattern);

void checkRange(int start, int end, int length) {
    if (start < 0 || start > end || end > length)
        throw new StringIndexOutOfBoundsException("begin " + start + ", end " + end + ", length " + length);
}

/** The start and the end of each match. */
int[] matchesOf(String pattern, String text) {
    int[] bounds = __matches(text, pattern);
    if (bounds == null) throw new PatternSyntaxException(pattern);
    return bounds;
}

class String {
    static String __new() { return excerpt("", 0, 0); }
    static String __new(String other) { return excerpt(other, 0, other.length()); }
    static String __new(StringBuilder other) { return other.toString(); }
    static String __new(char[] units) { return excerpt(units, 0, units.length); }

    static String __new(char[] units, int start, int count) {
        checkRange(start, start + count, units.length);
        return excerpt(units, start, count);
    }

    static native String format(String format, __Part... parts);
    static String valueOf(char[] units) { return new String(units); }
    static String valueOf(char[] units, int start, int count) { return new String(units, start, count); }
    static <Any> String valueOf(Any value) { return "" + value; }
    static String copyValueOf(char[] units) { return new String(units); }
    static String join(String between, String... parts) { return join(between, Arrays.asList(parts)); }

    static String join(String between, Collection<String> parts) {
        StringBuilder text = new StringBuilder();
        int count = 0;
        for (String part : parts) text.append(count++ == 0 ? "" : between).append(part);
        return text.toString();
    }

    native int length();
    native char charAt(int index);
    int codePointAt(int index) { return charAt(index); }
    boolean isEmpty() { return length() == 0; }
    boolean isBlank() { return strip().isEmpty(); }
    String toString() { return this; }
    String concat(String other) { return this + other.toString(); }
    String substring(int start) { return substring(start, length()); }

    String substring(int start, int end) {
        checkRange(start, end, length());
        return end - start == length() ? this : start == end ? "" : excerpt(this, start, end - start);
    }

    boolean equals(String other) { return length() >= 0 && other != null && difference(this, other) == 0; }
    boolean equals(Object other) { return length() >= 0 && other instanceof String text && equals(text); }
    <T> boolean contentEquals(T other) { return equals(other.toString()); }
    boolean equalsIgnoreCase(String other) { return other != null && compareToIgnoreCase(other) == 0; }
    int compareTo(String other) { return difference(this, other); }
    int compareToIgnoreCase(String other) { return difference(toLowerCase(), other.toLowerCase()); }

    int hashCode() {
        long hash = 0;
        for (int i = 0, length = length(); i < length; i++) hash = (int) (31 * hash + charAt(i));
        return (int) hash;
    }

    boolean startsWith(String part) { return startsWith(part, 0); }
    boolean endsWith(String part) { return startsWith(part, length() - part.length()); }

    boolean startsWith(String part, int start) {
        int count = part.length();
        if (start < 0 || start > length() - count) return false;
        for (int i = 0; i < count; i++)
            if (charAt(start + i) != part.charAt(i)) return false;
        return true;
    }

    boolean contains(String part) { return indexOf(part, 0) >= 0; }
    int indexOf(int unit) { return indexOf(unit, 0); }
    int indexOf(String part) { return indexOf(part, 0); }
    int lastIndexOf(int unit) { return lastIndexOf("" + (char) unit, length()); }
    int lastIndexOf(int unit, int start) { return lastIndexOf("" + (char) unit, start); }
    int lastIndexOf(String part) { return lastIndexOf(part, length()); }

    int indexOf(int unit, int start) {
        for (int i = Math.max(start, 0), length = length(); i < length; i++)
            if (charAt(i) == unit) return i;
        return -1;
    }

    int indexOf(String part, int start) {
        for (int i = Math.max(Math.min(start, length()), 0), length = length(); i <= length; i++)
            if (startsWith(part, i)) return i;
        return -1;
    }

    int lastIndexOf(String part, int start) {
        for (int i = Math.min(start, length()); i >= 0; i--)
            if (startsWith(part, i)) return i;
        return -1;
    }

    char[] toCharArray() {
        char[] units = new char[length()];
        copyElements(this, 0, units, 0, units.length);
        return units;
    }

    String toUpperCase() { return inCase(true); }
    String toLowerCase() { return inCase(false); }

    String inCase(boolean isUpper) {
        char[] units = toCharArray();
        for (int i = 0; i < units.length; i++)
            units[i] = isUpper ? Character.toUpperCase(units[i]) : Character.toLowerCase(units[i]);
        String changed = new String(units);
        return equals(changed) ? this : changed;
    }

    String strip() { return trim(); }

    String trim() {
        int start = 0, end = length();
        while (start < end && charAt(start) <= ' ') start++;
        while (start < end && charAt(end - 1) <= ' ') end--;
        return substring(start, end);
    }

    String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        StringBuilder text = new StringBuilder();
        while (count-- > 0) text.append(this);
        return text.toString();
    }

    String replace(char old, char fresh) { return replace("" + old, "" + fresh); }

    String replace(String old, String fresh) {
        StringBuilder text = new StringBuilder();
        for (int i = 0, length = length(); i <= length; i++) {
            boolean isThere = startsWith(old, i);
            if (isThere) text.append(fresh);
            if (isThere && !old.isEmpty()) i += old.length() - 1;
            else if (i < length) text.append(charAt(i));
        }
        return text.toString();
    }

    boolean matches(String pattern) { return matchesOf("^(?:" + pattern + ")$", this).length > 0; }
    String replaceAll(String pattern, String fresh) { return replaced(pattern, fresh, Integer.MAX_VALUE); }
    String replaceFirst(String pattern, String fresh) { return replaced(pattern, fresh, 2); }

    String replaced(String pattern, String fresh, int mostBounds) {
        if (fresh.contains("$") || fresh.contains("\\")) throw new UnsupportedOperationException(fresh);
        int[] bounds = matchesOf(pattern, this);
        StringBuilder text = new StringBuilder();
        int start = 0;
        for (int i = 0; i < bounds.length && i < mostBounds; i += 2) {
            text.append(substring(start, bounds[i])).append(fresh);
            start = bounds[i + 1];
        }
        return text.append(substring(start)).toString();
    }

    String[] split(String pattern) { return split(pattern, 0); }

    String[] split(String pattern, int most) {
        int[] bounds = matchesOf(pattern, this);
        String[] parts = new String[bounds.length / 2 + 1];
        int count = 0, start = 0;
        for (int i = 0; i < bounds.length && count + 1 != most; i += 2) {
            if (bounds[i + 1] > 0) parts[count++] = substring(start, bounds[i]);
            start = bounds[i + 1];
        }
        parts[count++] = substring(start);
        while (most == 0 && start > 0 && count > 0 && parts[count - 1].isEmpty()) count--;
        return Arrays.copyOf(parts, count);
    }
}

class StringBuilder {
    char[] units;
    int count;

    StringBuilder() { units = new char[16]; }
    StringBuilder(int capacity) { this(); }
    StringBuilder(StringBuilder other) { this(other.toString()); }

    StringBuilder(String text) {
        units = text.toCharArray();
        count = units.length;
    }

    int length() { return count; }
    boolean isEmpty() { return count == 0; }
    String toString() { return excerpt(units, 0, count); }
    int compareTo(StringBuilder other) { return difference(toString(), other.toString()); }
    int indexOf(String part) { return toString().indexOf(part); }
    int indexOf(String part, int start) { return toString().indexOf(part, start); }
    int lastIndexOf(String part) { return toString().lastIndexOf(part); }
    String substring(int start) { return substring(start, count); }
    char charAt(int index) { return units[checked(index)]; }
    void setCharAt(int index, char unit) { units[checked(index)] = unit; }

    int checked(int index) {
        if (index < 0 || index >= count) throw new StringIndexOutOfBoundsException("index " + index + ",length " + count);
        return index;
    }

    String substring(int start, int end) {
        checkRange(start, end, count);
        return excerpt(units, start, end - start);
    }

    StringBuilder append(char unit) {
        if (count == units.length) units = Arrays.copyOf(units, 2 * count + 2);
        units[count++] = unit;
        return this;
    }

    StringBuilder append(char[] text) { return append(new String(text)); }
    <Any> StringBuilder append(Any value) { return replace(count, count, "" + value); }
    StringBuilder insert(int place, char[] text) { return insert(place, new String(text)); }
    <Any> StringBuilder insert(int place, Any value) { return replace(place, place, "" + value); }
    StringBuilder delete(int start, int end) { return replace(start, end, ""); }
    StringBuilder deleteCharAt(int index) { return replace(checked(index), index + 1, ""); }

    StringBuilder replace(int start, int end, String text) {
        end = Math.min(end, count);
        checkRange(start, end, count);
        int added = text.length(), total = count + added - (end - start);
        if (total > units.length) units = Arrays.copyOf(units, 2 * total);
        if (end < count) copyElements(units, end, units, start + added, count - end);
        copyElements(text, 0, units, start, added);
        count = total;
        return this;
    }

    void setLength(int length) {
        checkRange(0, length, length);
        while (count < length) append('\0');
        count = length;
    }

    StringBuilder reverse() {
        reverseRange(units, count);
        return this;
    }
}

class StringBuffer extends StringBuilder {}

class StringTokenizer {
    String text, gaps;
    int place;

    StringTokenizer(String text) { this(text, " \t\n\r\f"); }

    StringTokenizer(String text, String gaps) {
        this.text = text.toString();
        this.gaps = gaps;
    }

    void pass(boolean isGap) {
        while (place < text.length() && gaps.indexOf(text.charAt(place)) >= 0 == isGap) place++;
    }

    boolean hasMoreElements() { return hasMoreTokens(); }

    boolean hasMoreTokens() {
        pass(true);
        return place < text.length();
    }

    String nextToken() {
        if (!hasMoreTokens()) throw new NoSuchElementException();
        int start = place;
        pass(false);
        return text.substring(start, place);
    }

    int countTokens() {
        int start = place, count = 0;
        for (; hasMoreTokens(); count++) pass(false);
        place = start;
        return count;
    }
}
