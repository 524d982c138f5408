import java.util.*;

public class Huffman {
    static class Node implements Comparable<Node> {
        char letter;
        int weight;
        Node left, right;

        Node(char letter, int weight) { this(letter, weight, null, null); }

        Node(char letter, int weight, Node left, Node right) {
            this.letter = letter;
            this.weight = weight;
            this.left = left;
            this.right = right;
        }

        public int compareTo(Node other) { return Integer.compare(weight, other.weight); }

        void codes(String code, Map<Character, String> table) {
            if (left == null) {
                table.put(letter, code);
                return;
            }
            left.codes(code + 0, table);
            right.codes(code + 1, table);
        }
    }

    public static void main(String[] args) {
        int[] counts = new int[128];
        for (char c : "abracadabra_alakazam".toCharArray()) counts[c]++;
        PriorityQueue<Node> forest = new PriorityQueue<>();
        for (char c = 0; c < counts.length; c++)
            if (counts[c] > 0) forest.add(new Node(c, counts[c]));
        while (forest.size() > 1) {
            Node a = forest.remove(), b = forest.remove();
            forest.add(new Node('\0', a.weight + b.weight, a, b));
        }
        Map<Character, String> table = new TreeMap<>();
        forest.peek().codes("", table);
        System.out.println(table);
    }
}
