public class Fractions {
    static class Fraction {
        private final long top, bottom;

        Fraction(long whole) { this(whole, 1); }

        Fraction(long top, long bottom) {
            long divisor = gcd(top, bottom);
            this.top = top / divisor;
            this.bottom = bottom / divisor;
        }

        private static long gcd(long a, long b) { return b == 0 ? a : gcd(b, a % b); }
        Fraction plus(Fraction o) { return new Fraction(top * o.bottom + o.top * bottom, bottom * o.bottom); }
        Fraction inverse() { return new Fraction(bottom, top); }
        public String toString() { return top + "/" + bottom + " = " + (float) top / bottom; }
    }

    static Fraction continued(int at, int... terms) {
        Fraction whole = new Fraction(terms[at]);
        return at == terms.length - 1 ? whole : whole.plus(continued(at + 1, terms).inverse());
    }

    public static void main(String[] args) {
        System.out.println(continued(0, 3, 7, 15, 1));
        System.out.println(continued(0, 1));
    }
}
