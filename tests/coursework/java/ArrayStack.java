import java.util.*;

public class ArrayStack<T> {
    private T[] items;
    private int top = -1;

    @SuppressWarnings("unchecked")
    public ArrayStack() { items = (T[]) new Object[2]; }

    public boolean isEmpty() { return top < 0; }

    public void push(T item) {
        if (top + 1 == items.length) items = Arrays.copyOf(items, 2 * items.length);
        items[++top] = item;
    }

    public T pop() {
        if (isEmpty()) throw new IllegalStateException("stack underflow");
        return items[top--];
    }

    static <T> void sink(ArrayStack<T> stack, T item) {
        if (stack.isEmpty()) {
            stack.push(item);
        } else {
            T above = stack.pop();
            sink(stack, item);
            stack.push(above);
        }
    }

    public static void main(String[] args) {
        ArrayStack<Character> stack = new ArrayStack<Character>();
        for (char c : "stack".toCharArray()) sink(stack, c);
        try {
            while (true) System.out.print(stack.pop());
        } catch (RuntimeException e) {
            System.out.println("\n" + e);
        }
    }
}
