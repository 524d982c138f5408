public class Sudoku {
    static boolean solve(int[][] grid) {
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++) {
                if (grid[r][c] != 0) continue;
                digits:
                for (int d = 1; d <= 4; d++) {
                    for (int k = 0; k < 4; k++)
                        if (grid[r][k] == d || grid[k][c] == d || grid[r / 2 * 2 + k / 2][c / 2 * 2 + k % 2] == d)
                            continue digits;
                    grid[r][c] = d;
                    if (solve(grid)) return true;
                }
                grid[r][c] = 0;
                return false;
            }
        return true;
    }

    public static void main(String[] args) {
        int grid[][] = {{0, 0, 3, 0}, {0, 4, 0, 0}, {0, 0, 1, 0}, {0, 3, 0, 0}};
        System.out.println(solve(grid) + " " + java.util.Arrays.deepToString(grid));
    }
}
