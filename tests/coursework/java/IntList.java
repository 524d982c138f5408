public class IntList {
    private class Node {
        int data;
        Node next;

        Node(int data, Node next) {
            this.data = data;
            this.next = next;
        }
    }

    private Node head;

    public void add(int data) { head = add(head, data); }

    private Node add(Node node, int data) {
        if (node == null) return new Node(data, null);
        node.next = add(node.next, data);
        return node;
    }

    private Node reverse(Node node) {
        if (node == null || node.next == null) return node;
        Node first = reverse(node.next);
        node.next.next = node;
        node.next = null;
        return first;
    }

    private String text(Node node) { return node == null ? "null" : node.data + " -> " + text(node.next); }

    @Override
    public String toString() { return text(head); }

    public static void main(String[] args) {
        IntList list = new IntList();
        for (int i = 1; i <= 4; i++) list.add(i * i);
        System.out.println(list);
        list.head = list.reverse(list.head);
        System.out.println("reversed: " + list);
    }
}
