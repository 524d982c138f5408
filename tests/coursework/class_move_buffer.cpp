#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

class Buffer {
    int *data = nullptr;
    int size = 0;

public:
    explicit Buffer(int n) : data(new int[n]()), size(n) {}
    Buffer(const Buffer &o) : Buffer(o.size) { copy(o.data, o.data + size, data); puts("copy"); }
    Buffer(Buffer &&o) noexcept : data(o.data), size(o.size) { o.data = nullptr; o.size = 0; puts("move"); }
    Buffer &operator=(Buffer &&o) noexcept { swap(data, o.data); swap(size, o.size); puts("take"); return *this; }
    ~Buffer() { printf("end %d\n", size); delete[] data; }
    int length() const noexcept { return size; }
};

Buffer doubled(int n) { return n == 0 ? Buffer(1) : Buffer(2 * doubled(n - 1).length()); }

int main() {
    Buffer a = doubled(3), b = std::move(a);
    a = Buffer(5);
    vector<Buffer> all;
    all.push_back(a);
    all.emplace_back(7);
}
