public class Powers {
    static double power(double x, int n) {
        if (n < 0) return 1 / power(x, -n);
        if (n == 0) return 1;
        double half = power(x, n >> 1);
        return (n & 1) == 0 ? half * half : half * half * x;
    }

    static long power(long base, long n, long modulus) {
        return n == 0 ? 1 : power(base * base % modulus, n / 2, modulus) * (n % 2 == 1 ? base : 1) % modulus;
    }

    static float harmonic(int n) { return n == 0 ? 0f : 1f / n + harmonic(n - 1); }

    static double root(double x, double guess) {
        return Math.abs(guess * guess - x) < 1e-12 ? guess : root(x, (guess + x / guess) / 2);
    }

    public static void main(String[] args) {
        for (int n : new int[] {0, 7, 23, 24, -9, -10, 2000, -2000}) System.out.println(power(2, n));
        System.out.println(power(3L, 1_000_000L, 1_000_000_007) + " " + harmonic(10) + " " + root(2, 1));
        System.out.printf("%.3f|%10.2f|%-8.1f|%e|%05d|%x|%b%n", root(10, 1), 2.675, 0.25, 12345.678, -42, 255, true);
        System.out.println(Math.round(-2.5) + " " + (int) -2.7 + " " + 7 % -3 + " " + 5.5 % 2 + " " + 0.0 / 0 + " " + (0.1 + 0.2));
    }
}
