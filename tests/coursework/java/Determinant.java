public class Determinant {
    static double of(double[][] m) {
        final int n = m.length;
        if (n == 1) return m[0][0];
        double sum = 0;
        for (int skipped = 0, sign = 1; skipped < n; skipped++, sign = -sign) {
            var minor = new double[n - 1][n - 1];
            for (int r = 1; r < n; r++)
                for (int c = 0, k = 0; c < n; c++)
                    if (c != skipped) minor[r - 1][k++] = m[r][c];
            sum += sign * m[0][skipped] * of(minor);
        }
        return sum;
    }

    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int n = in.nextInt();
        double[][] m = new double[n][n];
        for (int i = 0; i < n * n; i++) m[i / n][i % n] = in.nextDouble();
        System.out.println("det = " + of(m));
    }
}
