import java.util.*;

public class Islands {
    static final class Cell {
        final int row, col;

        Cell(int row, int col) {
            this.row = row;
            this.col = col;
        }

        @Override public boolean equals(Object o) {
            if (this == o) return true;
            if (!(o instanceof Cell)) return false;
            Cell other = (Cell) o;
            return row == other.row && col == other.col;
        }

        @Override public int hashCode() { return Objects.hash(row, col); }
        @Override public String toString() { return "(" + row + "," + col + ")"; }
    }

    static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    static int sink(Cell cell, Set<Cell> land) {
        if (!land.remove(cell)) return 0;
        int size = 1;
        for (int[] step : STEPS) size += sink(new Cell(cell.row + step[0], cell.col + step[1]), land);
        return size;
    }

    public static void main(String[] args) {
        String[] map = {"11001", "01000", "00110"};
        Set<Cell> land = new HashSet<>();
        for (int r = 0; r < 3; r++)
            for (int c = 0; c < 5; c++)
                if (map[r].charAt(c) == '1') land.add(new Cell(r, c));
        System.out.println(land);
        while (!land.isEmpty()) System.out.println(sink(land.iterator().next(), land));
    }
}
