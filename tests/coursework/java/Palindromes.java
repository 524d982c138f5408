import java.util.Scanner;

public class Palindromes {
    static boolean isPalindrome(String s, int low, int high) {
        if (low >= high) return true;
        if (!Character.isLetterOrDigit(s.charAt(low))) return isPalindrome(s, low + 1, high);
        if (!Character.isLetterOrDigit(s.charAt(high))) return isPalindrome(s, low, high - 1);
        return Character.toLowerCase(s.charAt(low)) == Character.toLowerCase(s.charAt(high)) && isPalindrome(s, low + 1, high - 1);
    }

    public static void main(String[] args) {
        try (Scanner in = new Scanner(System.in)) {
            while (in.hasNextLine()) {
                String line = in.nextLine();
                if (line.equalsIgnoreCase("quit")) break;
                System.out.println("\"" + line + "\"\t" + isPalindrome(line, 0, line.length() - 1) + "\t" + new StringBuilder(line).reverse());
            }
        }
    }
}
