
// <set> and <map>: a chain in the order of the keys, whose links are also a treap. The unordered
// forms are the same, and so are in that order too.

struct __itself { template <class T> static T &of(T &element) { return element; } };
struct __first { template <class T> static auto &of(T &element) { return element.first; } };

template <class Key, class T, class KeyOf, class Less> struct __tree {
    typedef __link<T> Link;
    __chain<T> items;
    Link *root = 0;
    // The ranks have to look random, and be the same in every run.
    unsigned seed = 0;
    Less is_less;

    __tree() {}
    __tree(const __tree &other) : is_less(other.is_less) {
        for (Link *link = other.items.first; link; link = link->next) add(items.link_of(new (items.room()) T(link->value)), 0);
    }
    __tree(__tree &&other) : is_less(other.is_less) { __swap(this, &other, sizeof(__tree)); }
    __tree &operator=(__tree other) { __swap(this, &other, sizeof(__tree)); return *this; }

    // The first link whose key is not less than `key`, or is greater.
    Link *lower(const Key &key) {
        Link *found = 0;
        for (Link *at = root; at;) if (is_less(KeyOf::of(at->value), key)) at = at->right; else found = at, at = at->left;
        return found;
    }
    Link *upper(const Key &key) {
        Link *found = 0;
        for (Link *at = root; at;) if (is_less(key, KeyOf::of(at->value))) found = at, at = at->left; else at = at->right;
        return found;
    }
    bool has(Link *lowest, const Key &key) { return lowest && !is_less(key, KeyOf::of(lowest->value)); }

    Link *&way_to(Link *link) { return !link->parent ? root : link->parent->left == link ? link->parent->left : link->parent->right; }
    // Turns the tree so that a link takes the place of its parent.
    void raise(Link *link) {
        Link *parent = link->parent;
        Link *&inner = parent->left == link ? link->right : link->left;
        if ((way_to(link) = inner)) inner->parent = parent;
        way_to(parent) = link;
        link->parent = parent->parent;
        (inner = parent)->parent = link;
    }
    // Of two neighbours in the chain, one has room for a child on the side of the other.
    Link *add(Link *link, Link *before) {
        items.add(link, before);
        link->left = link->right = 0;
        link->rank = seed = seed * 1664525 + 1013904223;
        if (before && !before->left) (link->parent = before)->left = link;
        else if ((link->parent = link->previous)) link->parent->right = link;
        else root = link;
        while (link->parent && link->parent->rank < link->rank) raise(link);
        return link;
    }
    Link *remove(Link *link) {
        if (!link) __fail_at_end();
        while (link->left || link->right) raise(!link->right || (link->left && link->left->rank > link->right->rank) ? link->left : link->right);
        way_to(link) = 0;
        return items.remove(link);
    }
};

#define __ASSOCIATIVE(Self, Element, KeyOf, Order) \
    typedef Element _element; \
    typedef Key key_type; \
    __tree<Key, _element, KeyOf, Order> _tree; \
    __CONTAINER(Self, _element, __position<_element>) \
    Self() {} \
    explicit Self(const Order &is_less) { _tree.is_less = is_less; } \
    explicit Self(size_t buckets) {} \
    Self(initializer_list<_element> all) { insert(all.begin(), all.end()); } \
    template <__iterator It> Self(It first, It last) { insert(first, last); } \
    iterator _at(__link<_element> *link) { return iterator(link, &_tree.items); } \
    size_t size() { return _tree.items.count; } \
    iterator begin() { return _at(_tree.items.first); } \
    iterator end() { return _at(0); } \
    iterator lower_bound(const Key &key) { return _at(_tree.lower(key)); } \
    iterator upper_bound(const Key &key) { return _at(_tree.upper(key)); } \
    pair<iterator, iterator> equal_range(const Key &key) { return make_pair(lower_bound(key), upper_bound(key)); } \
    iterator find(const Key &key) { auto link = _tree.lower(key); return _at(_tree.has(link, key) ? link : 0); } \
    bool contains(const Key &key) { return _tree.has(_tree.lower(key), key); } \
    size_t count(const Key &key) { \
        size_t found = 0; \
        for (auto link = _tree.lower(key); _tree.has(link, key); link = link->next) found++; \
        return found; \
    } \
    __ADDING(insert, _element, _tree.items.room(), _add) \
    __EMPLACING(emplace, _element, _tree.items.room(), _add) \
    template <__iterator It> void insert(It first, It last) { for (; first != last; ++first) insert(*first); } \
    void insert(initializer_list<_element> all) { insert(all.begin(), all.end()); } \
    iterator insert(iterator, const _element &one) { insert(one); return find(KeyOf::of(one)); } \
    iterator erase(iterator one) { return _at(_tree.remove(one._link)); } \
    iterator erase(iterator first, iterator last) { while (first != last) first = erase(first); return last; } \
    size_t erase(const Key &key) { size_t before = size(); erase(lower_bound(key), upper_bound(key)); return before - size(); } \
    void clear() { _tree.items.clear(); _tree.root = 0; } \
    void reserve(size_t) {}

#define __UNIQUE(KeyOf) \
    pair<iterator, bool> _add(_element *made) { \
        auto link = _tree.items.link_of(made), lowest = _tree.lower(KeyOf::of(*made)); \
        if (!_tree.has(lowest, KeyOf::of(*made))) return make_pair(_at(_tree.add(link, lowest)), true); \
        __destroy(made); \
        __disown(link); \
        return make_pair(_at(lowest), false); \
    }
#define __REPEATED(KeyOf) \
    iterator _add(_element *made) { return _at(_tree.add(_tree.items.link_of(made), _tree.upper(KeyOf::of(*made)))); }

#define __MAPPING \
    typedef Value mapped_type; \
    Value &operator[](const Key &key) { \
        auto link = _tree.lower(key); \
        if (!_tree.has(link, key)) link = _tree.add(_tree.items.link_of(new (_tree.items.room()) _element(__key_only(), key, __key_only())), link); \
        return link->value.second; \
    } \
    void insert_or_assign(const Key &key, const Value &value) { if (!emplace(key, value).second) find(key)->second = value; } \
    auto try_emplace(const Key &key, const Value &value = Value()) { return emplace(key, value); } \
    Value &at(const Key &key) { if (!contains(key)) throw out_of_range("map::at"); return (*this)[key]; }

template <class Key, class Less = less<Key>> struct set { __ASSOCIATIVE(set, Key, __itself, Less) __UNIQUE(__itself) };
template <class Key, class Less = less<Key>> struct multiset { __ASSOCIATIVE(multiset, Key, __itself, Less) __REPEATED(__itself) };
template <class Key, class Hash = void, class Same = void> struct unordered_set {
    __ASSOCIATIVE(unordered_set, Key, __itself, less<Key>) __UNIQUE(__itself)
};
template <class Key, class Hash = void, class Same = void> struct unordered_multiset {
    __ASSOCIATIVE(unordered_multiset, Key, __itself, less<Key>) __REPEATED(__itself)
};
template <class Key, class Value, class Less = less<Key>> struct map {
    typedef pair<Key, Value> _entry;
    __ASSOCIATIVE(map, _entry, __first, Less) __UNIQUE(__first) __MAPPING
};
template <class Key, class Value, class Less = less<Key>> struct multimap {
    typedef pair<Key, Value> _entry;
    __ASSOCIATIVE(multimap, _entry, __first, Less) __REPEATED(__first)
};
template <class Key, class Value, class Hash = void, class Same = void> struct unordered_map {
    typedef pair<Key, Value> _entry;
    __ASSOCIATIVE(unordered_map, _entry, __first, less<Key>) __UNIQUE(__first) __MAPPING
};
template <class Key, class Value, class Hash = void, class Same = void> struct unordered_multimap {
    typedef pair<Key, Value> _entry;
    __ASSOCIATIVE(unordered_multimap, _entry, __first, less<Key>) __REPEATED(__first)
};
