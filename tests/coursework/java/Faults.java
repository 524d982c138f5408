import java.util.*;

public class Faults {
    static int sum(int[] a, int i) {
        try {
            return a[i] + sum(a, i + 1);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getMessage());
            return 0;
        }
    }

    static void fail(int kind, int depth) {
        try {
            if (depth > 0) fail(kind, depth - 1);
            switch (kind) {
                case 0 -> "abc".substring(2, 1);
                case 1 -> "abc".charAt(3);
                case 2 -> Integer.parseInt("12x");
                case 3 -> new ArrayList<String>().get(0);
                case 4 -> new Stack<Integer>().pop();
                case 5 -> List.of(1).add(2);
                default -> {
                    List<Integer> list = new ArrayList<>(Arrays.asList(1, 2, 3));
                    for (Integer each : list) list.remove(each);
                }
            }
        } finally {
            System.out.print(depth + " ");
        }
    }

    public static void main(String[] args) {
        System.out.println(sum(new int[] {1, 2, 3}, 0));
        for (int kind = 0; kind < 7; kind++) {
            try {
                fail(kind, 2);
            } catch (IndexOutOfBoundsException | NumberFormatException e) {
                System.out.println("range: " + e);
            } catch (Exception e) {
                System.out.println(e);
            }
        }
        try {
            sum(null, 0);
        } catch (NullPointerException e) {
            System.out.println("null");
        }
    }
}
