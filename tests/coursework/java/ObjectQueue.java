public class ObjectQueue {
    private Object[] items = new Object[4];
    private int front, count;

    void add(Object item) { items[(front + count++) % items.length] = item; }

    Object take() {
        Object item = items[front];
        front = (front + 1) % items.length;
        count--;
        return item;
    }

    static double total(ObjectQueue queue) {
        if (queue.count == 0) return 0;
        Object item = queue.take();
        System.out.println(item + " " + item.equals("four"));
        if (item instanceof Integer) return (int) item + total(queue);
        if (item instanceof String s) return s.length() + total(queue);
        return (item instanceof ObjectQueue ? total((ObjectQueue) item) : (Double) item) + total(queue);
    }

    public String toString() { return count + " items"; }

    public static void main(String[] args) {
        ObjectQueue outer = new ObjectQueue(), inner = new ObjectQueue();
        inner.add(2.5);
        inner.add("four");
        outer.add(1);
        outer.add(inner);
        System.out.println(total(outer));
    }
}
