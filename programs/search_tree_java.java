// A binary search tree in Java: keys are inserted, and then listed in order.
// Inserts the first n of eight keys.
import java.util.*;

class SearchTree {
    static class Node {
        int key;
        Node left, right;

        Node(int key) {
            this.key = key;
        }
    }

    static Node insert(Node tree, int key) {
        if (tree == null)
            return new Node(key);
        if (key < tree.key)
            tree.left = insert(tree.left, key);
        else
            tree.right = insert(tree.right, key);
        return tree;
    }

    static void list(Node tree, List<Integer> sorted) {
        if (tree == null)
            return;
        list(tree.left, sorted);
        sorted.add(tree.key);
        list(tree.right, sorted);
    }

    public static void main(String[] args) {
        int[] keys = {5, 2, 7, 4, 1, 8, 3, 6};
        int n = new Scanner(System.in).nextInt();
        Node root = null;
        for (int i = 0; i < n && i < keys.length; i++)
            root = insert(root, keys[i]);
        List<Integer> sorted = new ArrayList<>();
        list(root, sorted);
        System.out.println(sorted);
    }
}
