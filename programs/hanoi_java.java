// Tower of Hanoi in Java: each move is a string that is joined and printed.
import java.util.Scanner;

class Hanoi {
    static void hanoi(int n, char from, char via, char to) {
        if (n == 0)
            return;
        hanoi(n - 1, from, to, via);
        String move = n + ": " + from + "-->" + to;
        System.out.println(move);
        hanoi(n - 1, via, from, to);
    }

    public static void main(String[] args) {
        int disks = new Scanner(System.in).nextInt();
        hanoi(disks, 'A', 'B', 'C');
    }
}
