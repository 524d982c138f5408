#include <iostream>
#include <list>
#include <string>
#include <unordered_map>
using namespace std;

class Cache {
    using Entry = pair<int, string>;
    list<Entry> order;
    unordered_map<int, list<Entry>::iterator> where;
    const size_t room;

public:
    explicit Cache(size_t room) : room{room} {}
    const string &get(int key) {
        auto found = where.find(key);
        if (found != where.end()) {
            order.splice(order.begin(), order, found->second);
        } else {
            if (order.size() == room) where.erase(order.back().first), order.pop_back();
            order.emplace_front(key, "");
            where[key] = order.begin();
        }
        return order.front().second += '*';
    }
};

int main() {
    Cache cache(2);
    for (int key : {1, 2, 1, 3, 1, 2}) cout << key << cache.get(key) << ' ';
}
