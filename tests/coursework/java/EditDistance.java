import static java.lang.Math.min;

public class EditDistance {
    static Integer[][] known;

    static int distance(String a, String b, int i, int j) {
        if (i == 0 || j == 0) return i + j;
        if (known[i][j] != null) return known[i][j];
        int change = distance(a, b, i - 1, j - 1) + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        return known[i][j] = min(change, 1 + min(distance(a, b, i - 1, j), distance(a, b, i, j - 1)));
    }

    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        for (int cases = in.nextInt(); cases-- > 0;) {
            String a = in.next(), b = in.next();
            known = new Integer[a.length() + 1][b.length() + 1];
            System.out.println(distance(a, b, a.length(), b.length()));
        }
    }
}
