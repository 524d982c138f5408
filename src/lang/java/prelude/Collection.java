// No call is bound at run time, so every collection is laid out alike: its elements lie side by side,
// and its `kind` says how they are kept. The classes that derive from it only add methods.

final int LIST = 0, HEAP = 1, SORTED = 2, HASHED = 3, HASHED_IN_ORDER = 4;

class Iterable<E> {
    /** The part of `room` that is in use, which starts at `start`. */
    E[] items;
    int count;
    E[] room;
    int start, kind, changes;
    boolean isReversed, isFixed;
    __Index index;
    /** The map whose keys these are. */
    Map<E, Object> owner;

    Iterator<E> iterator() { return new Iterator<>(this); }

    /** Makes sure of room at the front, or else at the back. */
    void reserve(boolean atFront) {
        if (room != null && (atFront ? start > 0 : start + count < room.length)) return;
        room = new E[2 * count + 4];
        start = atFront ? count / 2 + 2 : 0;
        if (count > 0) copyElements(items, 0, room, start, count);
        items = rest(room, start);
    }

    void insertAt(int place, E item) {
        boolean atFront = place == 0 && count > 0;
        reserve(atFront);
        if (atFront) items = rest(room, --start);
        else if (place < count) copyElements(items, place, items, place + 1, count - place);
        items[place] = item;
        count++;
        changes++;
    }

    E removeAt(int place) {
        E item = items[place];
        count--;
        changes++;
        if (place == 0 && count > 0) {
            items[0] = null;
            items = rest(room, ++start);
        } else {
            if (place < count) copyElements(items, place + 1, items, place, count - place);
            items[count] = null;
        }
        return item;
    }

    /** The last element takes its place. */
    void replaceByLast(int place) {
        items[place] = items[count - 1];
        removeAt(count - 1);
    }

    int order(E a, E b) { return isReversed ? orderOf(b, a) : orderOf(a, b); }

    /** Where it is or, as `-place - 1`, where it would go. */
    int find(E item) {
        if (kind >= HASHED) {
            int hash = hashOf(item);
            for (int i = index.first(hash); i >= 0; i = index.next[i] - 1)
                if (index.hashes[i] == hash && areEqual(item, items[i])) return i;
        } else if (kind == SORTED) {
            return placeAmong(items, 0, count, item, isReversed);
        } else {
            for (int i = 0; i < count; i++)
                if (areEqual(item, items[i])) return i;
        }
        return -count - 1;
    }

    /** At the place that `find` has given. */
    void enter(int place, E item) {
        if (kind >= HASHED) index.add(hashOf(item), count);
        insertAt(place, item);
    }

    E leave(int place) {
        E item = items[place];
        changes++;
        if (owner != null) owner.dropEntry(place);
        if (kind >= HASHED) index.remove(place, count, kind == HASHED);
        if (kind == HASHED || kind == HEAP) replaceByLast(place);
        else removeAt(place);
        if (kind == HEAP && place < count) siftUp(siftDown(place));
        return item;
    }

    void siftUp(int place) {
        for (; place > 0 && order(items[place], items[(place - 1) / 2]) < 0; place = (place - 1) / 2)
            exchange(items, place, (place - 1) / 2);
    }

    int siftDown(int place) {
        for (int child; (child = 2 * place + 1) < count; place = child) {
            if (child + 1 < count && order(items[child], items[child + 1]) > 0) child++;
            if (order(items[place], items[child]) <= 0) break;
            exchange(items, place, child);
        }
        return place;
    }

    /** Of `values`, which lie as its elements do, a copy in the order of iteration. */
    <T> T[] inOrder(T[] values) {
        T[] copy = new T[count];
        if (kind == HASHED) {
            int filled = 0;
            for (int place : index.places(count)) copy[filled++] = values[place];
        } else if (count > 0) {
            copyElements(values, 0, copy, 0, count);
        }
        return copy;
    }

    void checkOpen() {
        if (isFixed) throw new UnsupportedOperationException();
    }
}

class Collection<E> extends Iterable<E> {
    int size() { return count; }
    boolean isEmpty() { return count == 0; }
    boolean contains(E item) { return find(item) >= 0; }
    E[] toArray() { return inOrder(items); }
    String toString() { return Arrays.toString(toArray()); }

    E[] toArray(E[] array) {
        if (array.length < count) return toArray();
        copyElements(toArray(), 0, array, 0, count);
        return array;
    }

    boolean add(E item) {
        checkOpen();
        int place = kind >= SORTED ? find(item) : -count - 1;
        if (place < 0) enter(-place - 1, item);
        if (kind == HEAP) siftUp(count - 1);
        return place < 0;
    }

    boolean remove(E item) {
        if (owner == null) checkOpen();
        int place = find(item);
        if (place >= 0) leave(place);
        return place >= 0;
    }

    void clear() {
        checkOpen();
        reset();
    }

    void reset() {
        items = room = null;
        count = start = 0;
        changes++;
        if (kind >= HASHED) index = new __Index(index.buckets.length);
    }

    boolean addAll(Collection<E> others) {
        int before = count;
        for (E item : others.toArray()) add(item);
        return count != before;
    }

    boolean containsAll(Collection<E> others) {
        for (E item : others)
            if (!contains(item)) return false;
        return true;
    }

    boolean removeAll(Collection<E> others) { return keepIf(others, false); }
    boolean retainAll(Collection<E> others) { return keepIf(others, true); }

    boolean keepIf(Collection<E> others, boolean isAmongThem) {
        int before = count;
        for (E item : toArray())
            if (others.contains(item) != isAmongThem) remove(item);
        return count != before;
    }
}

/** Says which elements have which hash. Its buckets are Java's, so that the order of iteration is too. */
class __Index {
    /** These two hold a place plus one, and 0 for none. */
    int[] buckets, next;
    int[] hashes;

    __Index(int capacity) {
        int size = 1;
        while (size < capacity && size < 1 << 20) size *= 2;
        buckets = new int[size];
        next = new int[4];
        hashes = new int[4];
    }

    int bucket(int hash) { return (hash ^ hash >>> 16) & buckets.length - 1; }
    int first(int hash) { return buckets[bucket(hash)] - 1; }

    /** In the chain of this hash, whatever led to one place now leads to another. -1 is the end. */
    void redirect(int hash, int from, int to) {
        int place = first(hash);
        if (place == from) {
            buckets[bucket(hash)] = to + 1;
            return;
        }
        while (next[place] - 1 != from) place = next[place] - 1;
        next[place] = to + 1;
    }

    void link(int place) {
        next[place] = 0;
        redirect(hashes[place], -1, place);
    }

    void add(int hash, int count) {
        if (count == next.length) {
            next = Arrays.copyOf(next, 2 * count);
            hashes = Arrays.copyOf(hashes, 2 * count);
        }
        hashes[count] = hash;
        link(count++);
        if (count > buckets.length * 3 / 4) {
            int[] places = places(count);
            buckets = new int[2 * buckets.length];
            for (int place : places) link(place);
        }
    }

    /** Either the last element takes its place, or all the later ones move down. */
    void remove(int place, int count, boolean movesLast) {
        int last = count - 1;
        redirect(hashes[place], place, next[place] - 1);
        if (place < last && movesLast) {
            redirect(hashes[last], last, place);
            next[place] = next[last];
            hashes[place] = hashes[last];
        } else if (place < last) {
            copyElements(hashes, place + 1, hashes, place, last - place);
            buckets = new int[buckets.length];
            for (int i = 0; i < last; i++) link(i);
        }
    }

    int[] places(int count) {
        int[] places = new int[count];
        int filled = 0;
        for (int link : buckets)
            for (; link != 0; link = next[link - 1]) places[filled++] = link - 1;
        return places;
    }
}

class Iterator<E> {
    Iterable<E> source;
    /** Only for a hash table, whose elements lie in another order. */
    E[] copy;
    int place, changes;
    boolean mayRemove;

    Iterator(Iterable<E> source) {
        this.source = source;
        changes = source.changes;
        if (source.kind == HASHED) copy = source.inOrder(source.items);
    }

    boolean hasNext() { return place != (copy == null ? source.count : copy.length); }

    E next() {
        if (changes != source.changes) throw new ConcurrentModificationException();
        if (!hasNext()) throw new NoSuchElementException();
        mayRemove = true;
        return copy == null ? source.items[place++] : copy[place++];
    }

    void remove() {
        if (!mayRemove) throw new IllegalStateException();
        if (source.owner == null) source.checkOpen();
        source.leave(copy == null ? --place : source.find(copy[place - 1]));
        changes = source.changes;
        mayRemove = false;
    }
}

/** The only ones that there are: the natural order, and its reverse. */
class Comparator<T> {
    boolean isReversed;

    Comparator(boolean isReversed) { this.isReversed = isReversed; }
    static <T> Comparator<T> naturalOrder() { return new Comparator<>(false); }
    static <T> Comparator<T> reverseOrder() { return new Comparator<>(true); }
}
