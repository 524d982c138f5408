import java.util.LinkedList;

public class Josephus {
    static int survivor(int n, int k) { return n == 1 ? 0 : (survivor(n - 1, k) + k) % n; }

    static void play(LinkedList<String> ring, int k) {
        if (ring.size() == 1) return;
        for (int i = 1; i < k; i++) ring.addLast(ring.removeFirst());
        System.out.println(ring.pollFirst() + " leaves " + ring);
        play(ring, k);
    }

    public static void main(String[] args) {
        LinkedList<String> ring = new LinkedList<>();
        for (char c = 'A'; c < 'H'; c++) ring.add(Character.toString(c));
        play(ring, 3);
        System.out.println(ring.getFirst() + " " + survivor(7, 3));
    }
}
