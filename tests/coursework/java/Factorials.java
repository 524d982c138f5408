import java.util.Scanner;

public class Factorials {
    public static long factorial(int n) {
        return n <= 1 ? 1 : n * factorial(n - 1);
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Enter a number: ");
        int n = keyboard.nextInt();
        for (int i = 0; i <= n; i += 5)
            System.out.printf("%2d! = %,d%n", i, factorial(i));
        keyboard.close();
    }
}
