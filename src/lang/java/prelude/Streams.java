// A stream is only its number, so whatever wraps one is that same stream, and nothing is buffered.

native String nextWord(boolean takes);
native String __nextLine(boolean takes);
native int nextUnit();

class System {
    static final native PrintStream out = 1, err = 2;
    static final native InputStream in = 3;

    static native void exit(int status);
    static long currentTimeMillis() { return 1_000_000_000_000L; }
    static long nanoTime() { return 0; }
    static String lineSeparator() { return "\n"; }
    static int identityHashCode(Object object) { return identity(object); }

    static <Any> void arraycopy(Any[] from, int start, Any[] to, int place, int count) {
        if (start < 0 || place < 0 || count < 0 || count > from.length - start || count > to.length - place)
            throw new ArrayIndexOutOfBoundsException("arraycopy: " + count + " from " + start + " of " + from.length + " to " + place + " of " + to.length);
        copyElements(from, start, to, place, count);
    }
}

class PrintStream {
    static PrintStream __new(PrintStream inner) { return inner; }
    static PrintStream __new(PrintStream inner, boolean flushes) { return inner; }

    native void print(char[] units);
    native void print(__Part value);
    native void println();
    native void println(char[] units);
    native void println(__Part value);
    native PrintStream printf(String format, __Part... parts);
    native PrintStream format(String format, __Part... parts);
    void write(String text) { print(text); }
    void write(int unit) { print((char) unit); }
    void newLine() { println(); }
    void flush() {}
    void close() {}

    <Any> PrintStream append(Any value) {
        print(value);
        return this;
    }
}

class OutputStream extends PrintStream {}
class BufferedOutputStream extends OutputStream {}
class OutputStreamWriter extends PrintStream {}
class BufferedWriter extends PrintStream {}
class PrintWriter extends PrintStream {}

class InputStream {
    static InputStream __new(InputStream inner) { return inner; }

    int read() { return nextUnit(); }
    String readLine() { return __nextLine(true); }
    boolean ready() { return __nextLine(false) != null; }
    void close() {}
}

class BufferedInputStream extends InputStream {}
class DataInputStream extends InputStream {}
class InputStreamReader extends InputStream {}
class BufferedReader extends InputStream {}

class Scanner {
    /** What is left of a string that it reads, if it does not read the input. */
    String text;

    Scanner(InputStream in) {}
    Scanner(String text) { this.text = text; }
    void close() {}

    String word(boolean takes) {
        if (text == null) return nextWord(takes);
        StringTokenizer words = new StringTokenizer(text);
        String word = words.hasMoreTokens() ? words.nextToken() : null;
        if (takes) text = text.substring(words.place);
        return word;
    }

    String line(boolean takes) {
        if (text == null) return __nextLine(takes);
        int end = (text + "\n").indexOf('\n');
        String line = text.isEmpty() ? null : text.substring(0, end);
        if (takes) text = text.substring(Math.min(end + 1, text.length()));
        return line;
    }

    boolean hasNext() { return word(false) != null; }
    boolean hasNextLine() { return line(false) != null; }
    boolean hasNextInt() { return hasWhole(Integer.MIN_VALUE); }
    boolean hasNextLong() { return hasWhole(Long.MIN_VALUE); }
    boolean hasNextDouble() { return hasNext() && !Double.isNaN(parseReal(word(false))); }
    boolean hasNextBoolean() { return hasNext() && word(false).toLowerCase().matches("true|false"); }

    boolean hasWhole(long least) {
        String word = word(false);
        return word != null && spellsWhole(word, 10, least, new long[1]);
    }

    String nextIf(boolean fits) {
        if (!fits && !hasNext()) throw new NoSuchElementException();
        if (!fits) throw new InputMismatchException().because(word(false));
        return word(true);
    }

    String next() { return nextIf(hasNext()); }
    int nextInt() { return Integer.parseInt(nextIf(hasNextInt())); }
    long nextLong() { return Long.parseLong(nextIf(hasNextLong())); }
    short nextShort() { return Short.parseShort(nextIf(hasWhole(Short.MIN_VALUE))); }
    byte nextByte() { return Byte.parseByte(nextIf(hasWhole(Byte.MIN_VALUE))); }
    double nextDouble() { return parseReal(nextIf(hasNextDouble())); }
    float nextFloat() { return (float) nextDouble(); }
    boolean nextBoolean() { return Boolean.parseBoolean(nextIf(hasNextBoolean())); }

    String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        return line(true);
    }
}
