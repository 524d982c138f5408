// `Arrays` and `Collections`, with the sorting and searching that they share.

<Any> void exchange(Any[] array, int i, int j) {
    Any kept = array[i];
    array[i] = array[j];
    array[j] = kept;
}

<Any> void reverseRange(Any[] array, int count) {
    for (int i = 0, j = count - 1; i < j; i++, j--) exchange(array, i, j);
}

/** Merges ever longer runs, so that equal elements keep their order. */
<Any> void sortRange(Any[] array, int first, int end, boolean isReversed) {
    Any[] left = new Any[end - first];
    for (int run = 1; run < end - first; run *= 2) {
        for (int start = first; start + run < end; start += 2 * run) {
            copyElements(array, start, left, 0, run);
            int stop = Math.min(start + 2 * run, end), right = start + run;
            for (int i = 0, place = start; i < run; place++) {
                boolean takesRight = right < stop && (isReversed ? orderOf(array[right], left[i]) : orderOf(left[i], array[right])) > 0;
                array[place] = takesRight ? array[right++] : left[i++];
            }
        }
    }
}

/** Where it is or, as `-place - 1`, where it would go. */
<Any> int placeAmong(Any[] array, int first, int end, Any wanted, boolean isReversed) {
    for (int last = end - 1; first <= last;) {
        int middle = first + last >>> 1;
        int order = isReversed ? orderOf(wanted, array[middle]) : orderOf(array[middle], wanted);
        if (order == 0) return middle;
        if (order < 0) first = middle + 1;
        else last = middle - 1;
    }
    return -first - 1;
}

<Any> String deepText(Any[] array) { return Arrays.deepToString(array); }
<Any> String deepText(Any value) { return "" + value; }

class Arrays {
    static <Any> void sort(Any[] array) { sortRange(array, 0, array.length, false); }
    static <T> void sort(T[] array, Comparator<T> order) { sortRange(array, 0, array.length, order.isReversed); }
    static <Any> void sort(Any[] array, int first, int end) { sortRange(array, first, end, false); }
    static <Any> int binarySearch(Any[] array, Any wanted) { return placeAmong(array, 0, array.length, wanted, false); }
    static <Any> int binarySearch(Any[] array, int first, int end, Any wanted) { return placeAmong(array, first, end, wanted, false); }
    static <Any> void fill(Any[] array, Any value) { fill(array, 0, array.length, value); }
    static <Any> Any[] copyOf(Any[] array, int length) { return copyOfRange(array, 0, length); }

    static <Any> void fill(Any[] array, int first, int end, Any value) {
        for (int i = first; i < end; i++) array[i] = value;
    }

    static <Any> Any[] copyOfRange(Any[] array, int first, int end) {
        if (first > end) throw new IllegalArgumentException(first + " > " + end);
        Any[] copy = new Any[end - first];
        System.arraycopy(array, first, copy, 0, Math.min(end, array.length) - first);
        return copy;
    }

    /** It shares its elements with the array. */
    static <T> List<T> asList(T... values) {
        List<T> list = new ArrayList<>();
        list.items = values;
        list.count = values.length;
        list.isFixed = true;
        return list;
    }

    static <Any> boolean equals(Any[] a, Any[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++)
            if (!areEqual(a[i], b[i])) return false;
        return true;
    }

    static <Any> boolean deepEquals(Any[][] a, Any[][] b) {
        for (int i = 0; i < a.length && i < b.length; i++)
            if (!equals(a[i], b[i])) return false;
        return a.length == b.length;
    }

    static <Any> int hashCode(Any[] array) {
        long hash = 1;
        for (Any value : array) hash = (int) (31 * hash + hashOf(value));
        return (int) hash;
    }

    static <Any> String toString(Any[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append((i == 0 ? "" : ", ") + array[i]);
        return text.append(']').toString();
    }

    static <Any> String deepToString(Any[] array) {
        if (array == null) return "null";
        String[] parts = new String[array.length];
        for (int i = 0; i < parts.length; i++) parts[i] = deepText(array[i]);
        return toString(parts);
    }
}

class Collections {
    static <T> void sort(List<T> list) { list.sort(null); }
    static <T> void sort(List<T> list, Comparator<T> order) { list.sort(order); }
    static <T> Comparator<T> reverseOrder() { return new Comparator<>(true); }
    static <T> void reverse(List<T> list) { reverseRange(list.items, list.count); }
    static <T> void swap(List<T> list, int i, int j) { exchange(list.items, list.checked(i), list.checked(j)); }
    static <T> void fill(List<T> list, T value) { Arrays.fill(list.items, 0, list.count, value); }
    static <T> int binarySearch(List<T> list, T wanted) { return placeAmong(list.items, 0, list.count, wanted, false); }
    static <T> boolean addAll(Collection<T> all, T... values) { return all.addAll(Arrays.asList(values)); }
    static <T> List<T> emptyList() { return Arrays.asList(new T[0]); }
    static <T> List<T> singletonList(T value) { return Arrays.asList(new T[] {value}); }
    static <T> List<T> unmodifiableList(List<T> list) { return list; }
    static <T> T max(Collection<T> all) { return extreme(all, 1); }
    static <T> T min(Collection<T> all) { return extreme(all, -1); }
    static <T> void shuffle(List<T> list) { shuffle(list, new Random()); }

    static <T> void shuffle(List<T> list, Random random) {
        for (int count = list.count; count > 1; count--) swap(list, count - 1, random.nextInt(count));
    }

    static <T> List<T> nCopies(int count, T value) {
        T[] values = new T[count];
        Arrays.fill(values, value);
        return Arrays.asList(values);
    }

    static <T> int frequency(Collection<T> all, T wanted) {
        int count = 0;
        for (T item : all)
            if (areEqual(wanted, item)) count++;
        return count;
    }

    static <T> T extreme(Collection<T> all, int sign) {
        T best = all.iterator().next();
        for (T item : all)
            if (Integer.signum(orderOf(item, best)) == sign) best = item;
        return best;
    }
}
