// Sets and maps. Their elements are kept by `Iterable`, in `Collection.java`.

class Set<E> extends Collection<E> {
    Set() { this(16); }
    Set(int capacity) { this(HASHED, capacity); }

    Set(int kind, int capacity) {
        this.kind = kind;
        if (kind >= HASHED) index = new __Index(capacity);
    }

    Set(Collection<E> others) {
        this(Math.max(others.count * 4 / 3 + 1, 16));
        addAll(others);
    }

    static <T> Set<T> of(T... values) { return new LinkedHashSet<>(Arrays.asList(values)); }

    boolean equals(Object other) { return other instanceof Set<E> set && set.count == count && containsAll(set); }

    int hashCode() {
        int sum = 0;
        for (E item : this) sum += hashOf(item);
        return sum;
    }
}

class HashSet<E> extends Set<E> {}

class LinkedHashSet<E> extends HashSet<E> {
    LinkedHashSet() { super(HASHED_IN_ORDER, 16); }

    LinkedHashSet(Collection<E> others) {
        this();
        addAll(others);
    }
}

class SortedSet<E> extends Set<E> {
    SortedSet() { super(SORTED, 0); }

    SortedSet(Comparator<E> order) {
        this();
        isReversed = order != null && order.isReversed;
    }

    SortedSet(Collection<E> others) {
        this();
        addAll(others);
    }

    E first() { return end(0); }
    E last() { return end(count - 1); }
    E pollFirst() { return count == 0 ? null : leave(0); }
    E pollLast() { return count == 0 ? null : leave(count - 1); }
    E floor(E item) { return near(item, 0, -1); }
    E lower(E item) { return near(item, -1, -1); }
    E ceiling(E item) { return near(item, 0, 0); }
    E higher(E item) { return near(item, 1, 0); }

    E end(int place) {
        if (count == 0) throw new NoSuchElementException().because("the set is empty");
        return items[place];
    }

    /** The element that is so far from the item, or else from where it would go. */
    E near(E item, int fromItem, int fromGap) {
        int found = find(item), place = found >= 0 ? found + fromItem : -found - 1 + fromGap;
        return place >= 0 && place < count ? items[place] : null;
    }
}

class TreeSet<E> extends SortedSet<E> {}

class Entry<K, V> {
    K key;
    V value;

    Entry(K key, V value) {
        this.key = key;
        this.value = value;
    }

    K getKey() { return key; }
    V getValue() { return value; }
    String toString() { return key + "=" + value; }
    int hashCode() { return hashOf(key) ^ hashOf(value); }
    boolean equals(Object other) { return other instanceof Entry<K, V> it && areEqual(key, it.key) && areEqual(value, it.value); }

    V setValue(V fresh) {
        V old = value;
        value = fresh;
        return old;
    }
}

/** Its entries lie as its keys do, and the set of those does the finding. */
class Map<K, V> {
    Entry<K, V>[] entries;
    int count;
    SortedSet<K> keys;

    Map() { this(HASHED, 16); }
    Map(int capacity) { this(HASHED, capacity); }

    Map(int kind, int capacity) {
        keys = new SortedSet<>();
        keys.kind = kind;
        keys.isFixed = true;
        keys.owner = this;
        if (kind >= HASHED) keys.index = new __Index(capacity);
        entries = new Entry<K, V>[4];
    }

    Map(Map<K, V> others) {
        this(HASHED, others.count == 0 ? 16 : others.count * 4 / 3 + 1);
        putAll(others);
    }

    static <K, V> Entry<K, V> entry(K key, V value) { return new Entry<>(key, value); }

    int size() { return count; }
    boolean isEmpty() { return count == 0; }
    boolean containsKey(K key) { return keys.find(key) >= 0; }
    boolean containsValue(V value) { return values().contains(value); }
    V get(K key) { return getOrDefault(key, null); }
    V putIfAbsent(K key, V value) { return get(key) == null ? put(key, value) : get(key); }
    V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }
    Set<K> keySet() { return keys; }
    int hashCode() { return entrySet().hashCode(); }

    V getOrDefault(K key, V otherwise) {
        int place = keys.find(key);
        return place >= 0 ? entries[place].value : otherwise;
    }

    V put(K key, V value) {
        int place = keys.find(key);
        if (place >= 0) return entries[place].setValue(value);
        place = -place - 1;
        keys.enter(place, key);
        if (count == entries.length) entries = Arrays.copyOf(entries, 2 * count);
        if (place < count) copyElements(entries, place, entries, place + 1, count - place);
        entries[place] = new Entry<>(key, value);
        count++;
        return null;
    }

    V remove(K key) {
        int place = keys.find(key);
        if (place < 0) return null;
        V value = entries[place].value;
        keys.leave(place);
        return value;
    }

    void dropEntry(int place) {
        count--;
        if (keys.kind == HASHED) entries[place] = entries[count];
        else copyElements(entries, place + 1, entries, place, count - place);
        entries[count] = null;
    }

    void putAll(Map<K, V> others) {
        for (Entry<K, V> entry : others.entrySet()) put(entry.key, entry.value);
    }

    void clear() {
        keys.reset();
        entries = new Entry<K, V>[4];
        count = 0;
    }

    Set<Entry<K, V>> entrySet() {
        Set<Entry<K, V>> all = new Set<>(LIST, 0);
        all.items = keys.inOrder(entries);
        all.count = count;
        all.isFixed = true;
        return all;
    }

    Collection<V> values() {
        List<V> all = new ArrayList<>();
        for (Entry<K, V> entry : entrySet()) all.add(entry.value);
        all.isFixed = true;
        return all;
    }

    boolean equals(Object other) {
        if (!(other instanceof Map<K, V> map) || map.count != count) return false;
        for (Entry<K, V> entry : entrySet())
            if (!map.containsKey(entry.key) || !areEqual(entry.value, map.get(entry.key))) return false;
        return true;
    }

    String toString() {
        String list = entrySet().toString();
        return "{" + list.substring(1, list.length() - 1) + "}";
    }
}

class HashMap<K, V> extends Map<K, V> {}

class LinkedHashMap<K, V> extends HashMap<K, V> {
    LinkedHashMap() { super(HASHED_IN_ORDER, 16); }

    LinkedHashMap(Map<K, V> others) {
        this();
        putAll(others);
    }
}

class SortedMap<K, V> extends Map<K, V> {
    SortedMap() { super(SORTED, 0); }

    SortedMap(Comparator<K> order) {
        this();
        keys.isReversed = order != null && order.isReversed;
    }

    SortedMap(Map<K, V> others) {
        this();
        putAll(others);
    }

    K firstKey() { return keys.first(); }
    K lastKey() { return keys.last(); }
    K floorKey(K key) { return keys.floor(key); }
    K lowerKey(K key) { return keys.lower(key); }
    K ceilingKey(K key) { return keys.ceiling(key); }
    K higherKey(K key) { return keys.higher(key); }
    Entry<K, V> firstEntry() { return count == 0 ? null : entries[0]; }
    Entry<K, V> lastEntry() { return count == 0 ? null : entries[count - 1]; }
}

class TreeMap<K, V> extends SortedMap<K, V> {}
