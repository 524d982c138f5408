
// <set> and <map>: a chain in the order of the keys, whose links are also a treap.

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
    void clear() { items.clear(); root = 0; }
};

// What a container has once it has a `_store`, which is a `__tree` or a `__table`.
#define __ASSOCIATIVE(Self, KeyOf) \
    typedef Key key_type; \
    Self() {} \
    Self(initializer_list<_element> all) { insert(all.begin(), all.end()); } \
    template <__iterator It> Self(It first, It last) { insert(first, last); } \
    iterator _at(__link<_element> *link) { return iterator(link, &_store.items); } \
    size_t size() { return _store.items.count; } \
    iterator begin() { return _at(_store.items.first); } \
    iterator end() { return _at(0); } \
    pair<iterator, iterator> equal_range(const Key &key) { return make_pair(_at(_store.lower(key)), _at(_store.upper(key))); } \
    iterator find(const Key &key) { auto link = _store.lower(key); return _at(_store.has(link, key) ? link : 0); } \
    bool contains(const Key &key) { return _store.has(_store.lower(key), key); } \
    size_t count(const Key &key) { \
        size_t found = 0; \
        for (auto link = _store.lower(key); _store.has(link, key); link = link->next) found++; \
        return found; \
    } \
    __ADDING(insert, _element, _store.items.room(), _add) \
    __EMPLACING(emplace, _element, _store.items.room(), _add) \
    template <__iterator It> void insert(It first, It last) { for (; first != last; ++first) insert(*first); } \
    void insert(initializer_list<_element> all) { insert(all.begin(), all.end()); } \
    iterator insert(iterator, const _element &one) { insert(one); return find(KeyOf::of(one)); } \
    iterator erase(iterator one) { return _at(_store.remove(one._link)); } \
    iterator erase(iterator first, iterator last) { while (first != last) first = erase(first); return last; } \
    size_t erase(const Key &key) { size_t before = size(); erase(_at(_store.lower(key)), _at(_store.upper(key))); return before - size(); } \
    void clear() { _store.clear(); }

#define __UNIQUE(KeyOf) \
    pair<iterator, bool> _add(_element *made) { \
        auto link = _store.items.link_of(made), lowest = _store.lower(KeyOf::of(*made)); \
        if (!_store.has(lowest, KeyOf::of(*made))) return make_pair(_at(_store.add(link, lowest)), true); \
        __destroy(made); \
        __disown(link); \
        return make_pair(_at(lowest), false); \
    }
#define __REPEATED(KeyOf, place) \
    iterator _add(_element *made) { return _at(_store.add(_store.items.link_of(made), _store.place(KeyOf::of(*made)))); }

#define __MAPPING \
    typedef Value mapped_type; \
    Value &operator[](const Key &key) { \
        auto link = _store.lower(key); \
        if (!_store.has(link, key)) link = _store.add(_store.items.link_of(new (_store.items.room()) _element(__key_only(), key, __key_only())), link); \
        return link->value.second; \
    } \
    void insert_or_assign(const Key &key, const Value &value) { if (!emplace(key, value).second) find(key)->second = value; } \
    auto try_emplace(const Key &key, const Value &value = Value()) { return emplace(key, value); } \
    Value &at(const Key &key) { if (!contains(key)) throw out_of_range("map::at"); return (*this)[key]; }

#define __SORTED(Self, Element, KeyOf) \
    typedef Element _element; \
    __tree<Key, _element, KeyOf, Less> _store; \
    __CONTAINER(Self, _element, __position<_element>) \
    __ASSOCIATIVE(Self, KeyOf) \
    explicit Self(const Less &is_less) { _store.is_less = is_less; } \
    iterator lower_bound(const Key &key) { return _at(_store.lower(key)); } \
    iterator upper_bound(const Key &key) { return _at(_store.upper(key)); }
#define __ENTRY pair<Key, Value>

template <class Key, class Less = less<Key>> struct set { __SORTED(set, Key, __itself) __UNIQUE(__itself) };
template <class Key, class Less = less<Key>> struct multiset { __SORTED(multiset, Key, __itself) __REPEATED(__itself, upper) };
template <class Key, class Value, class Less = less<Key>> struct map { __SORTED(map, __ENTRY, __first) __UNIQUE(__first) __MAPPING };
template <class Key, class Value, class Less = less<Key>> struct multimap { __SORTED(multimap, __ENTRY, __first) __REPEATED(__first, upper) };
