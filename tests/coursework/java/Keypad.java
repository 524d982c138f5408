import java.io.*;

public class Keypad {
    static PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));

    static String letters(char digit) {
        return switch (digit) {
            case '2' -> "abc";
            case '3' -> "def";
            case '0', '1' -> " ";
            default -> throw new IllegalArgumentException("no key " + digit);
        };
    }

    static void spell(String digits, char[] word, int i) {
        if (i == word.length) {
            out.print(String.valueOf(word) + ",");
            return;
        }
        for (char letter : letters(digits.charAt(i)).toCharArray()) {
            word[i] = letter;
            spell(digits, word, i + 1);
        }
    }

    public static void main(String[] args) throws Exception {
        spell("213", new char[3], 0);
        out.println();
        out.flush();
    }
}
