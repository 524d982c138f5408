public class AvlTree {
    static class Node {
        int key, height = 1;
        Node left, right;

        Node(int key) { this.key = key; }
    }

    static int height(Node n) { return n == null ? 0 : n.height; }

    static Node measured(Node n) {
        n.height = 1 + Math.max(height(n.left), height(n.right));
        return n;
    }

    static Node rotate(Node n, boolean toLeft) {
        Node up = toLeft ? n.right : n.left;
        if (toLeft) { n.right = up.left; up.left = measured(n); }
        else { n.left = up.right; up.right = measured(n); }
        return measured(up);
    }

    static Node insert(Node n, int key) {
        if (n == null) return new Node(key);
        if (key < n.key) n.left = insert(n.left, key); else n.right = insert(n.right, key);
        switch (height(n.left) - height(n.right)) {
            case 2:
                if (key > n.left.key) n.left = rotate(n.left, true);
                return rotate(n, false);
            case -2:
                if (key < n.right.key) n.right = rotate(n.right, false);
                return rotate(n, true);
            default:
                return measured(n);
        }
    }

    static String text(Node n) { return n == null ? "." : String.format("(%s %d %s)", text(n.left), n.key, text(n.right)); }

    public static void main(String[] args) {
        Node root = null;
        for (int key : new int[] {10, 20, 30, 40, 50, 25, 5, 7}) root = insert(root, key);
        System.out.println(text(root));
    }
}
