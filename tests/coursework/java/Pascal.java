public class Pascal {
    static long[][] known = new long[8][];

    static long choose(int n, int k) {
        if (k == 0 || k == n) return 1;
        if (known[n] == null) known[n] = new long[n];
        if (known[n][k] == 0) known[n][k] = choose(n - 1, k - 1) + choose(n - 1, k);
        return known[n][k];
    }

    public static void main(String[] args) {
        int n = 0;
        do {
            System.out.format("%" + (2 * (known.length - n)) + "s", "");
            for (int k = 0; k <= n; k++) System.out.format("%4d", choose(n, k));
            System.out.println();
        } while (++n < known.length);
    }
}
