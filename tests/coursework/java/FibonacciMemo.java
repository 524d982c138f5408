import java.util.HashMap;
import java.util.Map;

public class FibonacciMemo {
    private static Map<Integer, Long> known = new HashMap<>();

    static long fib(int n) {
        if (n < 2) return n;
        if (!known.containsKey(n)) known.put(n, fib(n - 1) + fib(n - 2));
        return known.get(n);
    }

    public static void main(String[] args) {
        System.out.println(fib(8) + " " + known);
        System.out.println(fib(90) + " " + (double) fib(90) / fib(89));
    }
}
