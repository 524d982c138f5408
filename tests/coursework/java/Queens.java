public class Queens {
    private static final int N = 6;
    private final int[] column = new int[N];
    private int solutions;

    private boolean isSafe(int row) {
        for (int other = 0; other < row; other++)
            if (column[other] == column[row] || Math.abs(column[other] - column[row]) == row - other)
                return false;
        return true;
    }

    private void place(int row) {
        if (row == N) {
            if (solutions++ == 0)
                for (int c : column) System.out.println(". ".repeat(c) + "Q" + " .".repeat(N - 1 - c));
            return;
        }
        for (column[row] = 0; column[row] < N; column[row]++)
            if (isSafe(row)) place(row + 1);
    }

    public static void main(String[] args) {
        Queens queens = new Queens();
        queens.place(0);
        System.out.println(queens.solutions + " solutions");
    }
}
