import java.util.InputMismatchException;
import java.util.Scanner;

public class Menu {
    private static final Scanner INPUT = new Scanner(System.in);

    static int ask(String question) {
        System.out.print(question + "? ");
        try {
            return INPUT.nextInt();
        } catch (InputMismatchException e) {
            System.out.println(INPUT.next() + " is no number");
            return ask(question);
        }
    }

    static int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }

    static int ackermann(int m, int n) { return m == 0 ? n + 1 : ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1)); }

    public static void main(String[] args) {
        while (true) {
            switch (INPUT.next().toLowerCase()) {
                case "gcd":
                    System.out.println(gcd(ask("a"), ask("b")));
                    break;
                case "ack":
                    System.out.println(ackermann(ask("m"), ask("n")));
                case "help":
                    System.out.println("gcd, ack or quit");
                    continue;
                default:
                    System.exit(0);
            }
        }
    }
}
