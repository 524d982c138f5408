
// <unordered_set> and <unordered_map>. Keys are hashed and linked as g++ does it, so that a program
// which goes through one prints the same.

size_t __hash(long number) { return number; }
size_t __hash(void *address) { return (size_t)address; }
size_t __mixed(size_t word) { return word ^ word >> 47; }
// MurmurHash64A.
size_t __hash(const string &text) {
    const size_t factor = 0xc6a4a7935bd1e995UL;
    size_t sum = 0xc70f6907UL ^ text._count * factor;
    for (long at = 0; at < text._count; at += 8) {
        size_t word = 0, length = min(8UL, text._count - at);
        memmove(&word, text._data + at, length);
        sum = (sum ^ (length < 8 ? word : __mixed(word * factor) * factor)) * factor;
    }
    return __mixed(__mixed(sum) * factor);
}
template <class T> struct hash { size_t operator()(const T &key) { return __hash(key); } };

size_t __more_buckets(size_t count) {
    size_t primes[] = {13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697};
    for (size_t prime : primes) if (prime > count) return prime;
    return 2 * count + 1;
}

// The links of one bucket are neighbours in the chain, and each has its bucket's number as its `rank`.
template <class Key, class T, class KeyOf, class Hash, class Same> struct __table {
    typedef __link<T> Link;
    __chain<T> items;
    // The first link of each.
    vector<Link *> buckets;
    Hash hash_of;
    Same is_same;

    __table() {}
    __table(const __table &other) : items(other.items), buckets(other.buckets._count) {
        for (Link *link = items.last; link; link = link->previous) buckets[link->rank = bucket(KeyOf::of(link->value))] = link;
    }
    __table(__table &&other) { __swap(this, &other, sizeof(__table)); }
    __table &operator=(__table other) { __swap(this, &other, sizeof(__table)); return *this; }

    size_t bucket(const Key &key) { return (size_t)hash_of(key) % buckets._count; }
    Link *next_in_bucket(Link *link) { return link->next && link->next->rank == link->rank ? link->next : 0; }
    // The first link with this key, and the one after the last.
    Link *lower(const Key &key) {
        Link *at = items.count == 0 ? 0 : buckets[bucket(key)];
        while (at && !has(at, key)) at = next_in_bucket(at);
        return at;
    }
    Link *upper(const Key &key) {
        Link *at = lower(key);
        while (has(at, key)) at = at->next;
        return at;
    }
    bool has(Link *link, const Key &key) { return link && is_same(key, KeyOf::of(link->value)); }

    // A link goes before its equal, or else first in its bucket. A bucket that was empty goes first of all.
    void place(Link *link, Link *equal) {
        Link *&head = buckets[link->rank = bucket(KeyOf::of(link->value))];
        items.add(link, equal ? equal : head ? head : items.first);
        if (!equal || equal == head) head = link;
    }
    void grow() {
        __chain<T> old(move(items));
        buckets.assign(__more_buckets(buckets._count), (Link *)0);
        while (Link *link = old.first) old.take_out(link), place(link, 0);
    }
    Link *add(Link *link, Link *equal) {
        if (items.count == buckets._count) {
            grow();
            if (equal) equal = lower(KeyOf::of(link->value));
        }
        place(link, equal);
        return link;
    }
    Link *remove(Link *link) {
        if (!link) __fail_at_end();
        if (buckets[link->rank] == link) buckets[link->rank] = next_in_bucket(link);
        return items.remove(link);
    }
    void clear() { while (items.first) remove(items.first); }
};

template <class All, class Key, class T> long __copies(const All &all, const Key &key, const T &element) {
    auto range = all.equal_range(key);
    return count(range.first, range.second, element);
}

#define __HASHED(Self, Element, KeyOf) \
    typedef Element _element; \
    __table<Key, _element, KeyOf, Hash, Same> _store; \
    __ITERABLE(_element, __position<_element>) \
    __SWAPPABLE(Self) \
    __ASSOCIATIVE(Self, KeyOf) \
    explicit Self(size_t buckets) {} \
    bool operator==(const Self &other) { \
        for (_element &each : *this) if (__copies(*this, KeyOf::of(each), each) != __copies(other, KeyOf::of(each), each)) return false; \
        return size() == other.size(); \
    } \
    bool operator!=(const Self &other) { return !(*this == other); } \
    void reserve(size_t) {} \
    size_t bucket_count() { return max(_store.buckets._count, 1UL); } \
    size_t bucket(const Key &key) { return _store.buckets.empty() ? 0 : _store.bucket(key); } \
    float load_factor() { return (float)size() / bucket_count(); }
#define __BY_HASH class Hash = hash<Key>, class Same = equal_to<Key>

template <class Key, __BY_HASH> struct unordered_set { __HASHED(unordered_set, Key, __itself) __UNIQUE(__itself) };
template <class Key, __BY_HASH> struct unordered_multiset { __HASHED(unordered_multiset, Key, __itself) __REPEATED(__itself, lower) };
template <class Key, class Value, __BY_HASH> struct unordered_map {
    __HASHED(unordered_map, __ENTRY, __first) __UNIQUE(__first) __MAPPING
};
template <class Key, class Value, __BY_HASH> struct unordered_multimap {
    __HASHED(unordered_multimap, __ENTRY, __first) __REPEATED(__first, lower)
};
