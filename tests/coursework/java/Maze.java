public class Maze {
    static char[][] maze = {"..#..".toCharArray(), "#.#.#".toCharArray(), "....#".toCharArray(), ".##..".toCharArray()};

    static boolean walk(int row, int col) {
        if (row < 0 || col < 0 || row >= maze.length || col >= maze[row].length || maze[row][col] != '.')
            return false;
        maze[row][col] = '*';
        if (row == maze.length - 1 && col == maze[0].length - 1) return true;
        if (walk(row, col + 1) || walk(row + 1, col) || walk(row, col - 1) || walk(row - 1, col)) return true;
        maze[row][col] = 'x';
        return false;
    }

    public static void main(String[] args) {
        System.out.println(walk(0, 0) ? "found" : "no way");
        for (char[] row : maze) System.out.println(row);
    }
}
