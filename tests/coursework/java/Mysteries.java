public class Mysteries {
    public static int first(int n) {
        if (n < 10) return n;
        return first(n / 10) + n % 10;
    }

    public static String second(String s) {
        if (s.length() < 2) return s;
        return s.substring(s.length() - 1) + second(s.substring(1, s.length() - 1)) + s.charAt(0);
    }

    public static void third(int x) {
        if (x > 0) {
            third(x - 2);
            System.out.print(x + " ");
            third(x / 2);
        }
    }

    public static void main(String args[]) {
        System.out.println(first(90817) + " " + second("recursion"));
        third(7);
        System.out.println();
        System.out.println(1 + 2 + "3" + 4 + 5 + 'a' + (char) ('a' + 1) + ('a' + 1));
    }
}
