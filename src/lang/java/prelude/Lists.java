// Lists, stacks and queues. Their elements are kept by `Iterable`, in `Collection.java`.

class List<E> extends Collection<E> {
    List() {}
    List(int capacity) {}

    List(Collection<E> others) {
        items = room = others.toArray();
        count = others.count;
    }

    static <T> List<T> of(T... values) { return Arrays.asList(values.clone()); }
    static <T> List<T> copyOf(Collection<T> others) { return Arrays.asList(others.toArray()); }

    int checked(int place) {
        if (place < 0 || place >= count) throw new IndexOutOfBoundsException(outOfBounds(place, count));
        return place;
    }

    E get(int place) { return items[place >= 0 && place < count ? place : checked(place)]; }
    int indexOf(E item) { return Math.max(find(item), -1); }
    List<E> clone() { return new ArrayList<>(this); }
    void sort(Comparator<E> order) { sortRange(items, 0, count, order != null && order.isReversed); }
    void ensureCapacity(int capacity) {}
    int hashCode() { return Arrays.hashCode(toArray()); }
    boolean equals(Object other) { return other instanceof List<E> list && Arrays.equals(toArray(), list.toArray()); }

    E set(int place, E item) {
        E old = get(place);
        items[place] = item;
        return old;
    }

    boolean add(E item) {
        checkOpen();
        insertAt(count, item);
        return true;
    }

    void add(int place, E item) {
        checkGap(place);
        insertAt(place, item);
    }

    void checkGap(int place) {
        checkOpen();
        if (place < 0 || place > count) throw new IndexOutOfBoundsException("Index: " + place + ", Size: " + count);
    }

    boolean addAll(int place, Collection<E> others) {
        checkGap(place);
        for (E item : others.toArray()) add(place++, item);
        return !others.isEmpty();
    }

    E remove(int place) {
        checkOpen();
        return removeAt(checked(place));
    }

    int lastIndexOf(E item) {
        int place = count - 1;
        while (place >= 0 && !areEqual(item, items[place])) place--;
        return place;
    }

    /** It shares its elements with this list, but cannot grow or shrink. */
    List<E> subList(int first, int end) {
        if (first < 0 || first > end || end > count)
            throw new IndexOutOfBoundsException("fromIndex: " + first + ", toIndex: " + end + ", length " + count);
        List<E> part = new ArrayList<>();
        if (first < end) part.items = rest(items, first);
        part.count = end - first;
        part.isFixed = true;
        return part;
    }
}

class ArrayList<E> extends List<E> {}

class Vector<E> extends List<E> {
    void addElement(E item) { add(item); }
    void removeElementAt(int place) { remove(place); }
    E elementAt(int place) { return get(place); }
    E firstElement() { return get(0); }
    E lastElement() { return get(count - 1); }
}

class Stack<E> extends Vector<E> {
    boolean empty() { return count == 0; }
    int search(E item) { return contains(item) ? count - lastIndexOf(item) : -1; }

    E push(E item) {
        insertAt(count, item);
        return item;
    }

    E peek() {
        if (count == 0) throw new EmptyStackException();
        return items[count - 1];
    }

    E pop() {
        peek();
        return removeAt(count - 1);
    }
}

class Queue<E> extends Collection<E> {
    boolean offer(E item) { return add(item); }
    E peek() { return count == 0 ? null : items[0]; }
    E poll() { return count == 0 ? null : leave(0); }
    E element() { return items[filled(0)]; }
    E remove() { return leave(filled(0)); }

    int filled(int place) {
        if (count == 0) throw new NoSuchElementException().because("the queue is empty");
        return place;
    }
}

class Deque<E> extends Queue<E> {
    void addFirst(E item) { insertAt(0, item); }
    void addLast(E item) { insertAt(count, item); }
    void push(E item) { insertAt(0, item); }
    boolean offerLast(E item) { return add(item); }
    E getFirst() { return element(); }
    E getLast() { return items[filled(count - 1)]; }
    E peekFirst() { return peek(); }
    E peekLast() { return count == 0 ? null : getLast(); }
    E pop() { return remove(); }
    E removeFirst() { return remove(); }
    E removeLast() { return removeAt(filled(count - 1)); }
    E pollFirst() { return poll(); }
    E pollLast() { return count == 0 ? null : removeLast(); }

    boolean offerFirst(E item) {
        insertAt(0, item);
        return true;
    }
}

class ArrayDeque<E> extends Deque<E> {
    ArrayDeque() {}
    ArrayDeque(int capacity) {}
    ArrayDeque(Collection<E> others) { addAll(others); }
}

class LinkedList<E> extends List<E>, Deque<E> {}

class PriorityQueue<E> extends Queue<E> {
    PriorityQueue() { kind = HEAP; }
    PriorityQueue(int capacity) { this(); }
    PriorityQueue(int capacity, Comparator<E> order) { this(order); }

    PriorityQueue(Comparator<E> order) {
        this();
        isReversed = order.isReversed;
    }

    PriorityQueue(Collection<E> others) {
        addAll(others);
        kind = HEAP;
        isReversed = others.isReversed;
        for (int place = count / 2 - 1; place >= 0; place--) siftDown(place);
    }
}
