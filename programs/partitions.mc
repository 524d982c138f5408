// Partitions in C++: push a part on a vector, go on, and pop it.
// Prints each way to write n as a sum, largest part first.
#include <iostream>
#include <vector>
using namespace std;

void split(int rest, int most, vector<int> &parts) {
    if (rest == 0) {
        for (int part : parts)
            cout << part << " ";
        cout << endl;
        return;
    }
    for (int part = min(rest, most); part > 0; part--) {
        parts.push_back(part);
        split(rest - part, part, parts);
        parts.pop_back();
    }
}

int main() {
    int n;
    cin >> n;
    vector<int> parts;
    split(n, n, parts);
    return 0;
}
