public class GenericTree {
    public static void main(String[] args) {
        Tree<String> tree = new Tree<>();
        for (String word : new String[] {"pear", "fig", "plum", "apple", "kiwi", "quince"}) tree.insert(word);
        tree.remove("pear");
        tree.print(tree.root, "");
        System.out.println(tree.height(tree.root));
    }
}

class Node<E> {
    E element;
    Node<E> left, right;

    Node(E element) { this.element = element; }
}

class Tree<E extends Comparable<? super E>> {
    Node<E> root;

    void insert(E e) { root = insert(root, e); }
    void remove(E e) { root = remove(root, e); }
    int height(Node<E> t) { return t == null ? -1 : 1 + Math.max(height(t.left), height(t.right)); }

    private Node<E> insert(Node<E> t, E e) {
        if (t == null) return new Node<>(e);
        if (e.compareTo(t.element) < 0) t.left = insert(t.left, e);
        else t.right = insert(t.right, e);
        return t;
    }

    private Node<E> remove(Node<E> t, E e) {
        int order = e.compareTo(t.element);
        if (order < 0) t.left = remove(t.left, e);
        else if (order > 0) t.right = remove(t.right, e);
        else if (t.left == null || t.right == null) return t.left != null ? t.left : t.right;
        else {
            Node<E> least = t.right;
            while (least.left != null) least = least.left;
            t.right = remove(t.right, t.element = least.element);
        }
        return t;
    }

    void print(Node<E> t, String indent) {
        if (t == null) return;
        print(t.right, indent + "  ");
        System.out.println(indent + t.element);
        print(t.left, indent + "  ");
    }
}
