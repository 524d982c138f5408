// Counts the ways across a grid of n rows and n + 1 columns that visit no cell twice: arrays of arrays.
import java.util.Scanner;

class Paths {
    static int walk(boolean[][] seen, int row, int column) {
        if (row < 0 || column < 0 || row >= seen.length || column >= seen[row].length || seen[row][column])
            return 0;
        if (row == seen.length - 1 && column == seen[row].length - 1)
            return 1;
        seen[row][column] = true;
        int ways = walk(seen, row + 1, column) + walk(seen, row - 1, column)
                 + walk(seen, row, column + 1) + walk(seen, row, column - 1);
        seen[row][column] = false;
        return ways;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(walk(new boolean[n][n + 1], 0, 0));
    }
}
