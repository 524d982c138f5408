package course.recursion;

public class Bases {
    private static final String DIGITS = "0123456789ABCDEF";

    static String inBase(long n, int base) {
        return (n >= base ? inBase(n / base, base) : "") + DIGITS.charAt((int) (n % base));
    }

    static int ones(int n) { return n == 0 ? 0 : (n & 1) + ones(n >>> 1); }

    public static void main(String[] args) {
        System.out.println(inBase(0xCAFEBABEL, 16) + " " + inBase(0b1011, 2) + " " + inBase(017, 8) + " " + ones(-8));
        System.out.println(Integer.toBinaryString(-8) + " " + Integer.toString(255, 7) + " " + Integer.parseInt("-ff", 16));
        byte b = (byte) 200;
        short s = 1;
        s <<= 15;
        b >>>= 1;
        System.out.println(b + " " + s + " " + (1 << 33) + " " + (1L << 33) + " " + (int) 1e20 + " " + (char) 20013 + (int) '文');
    }
}
