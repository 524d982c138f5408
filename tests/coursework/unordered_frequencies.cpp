#include <iostream>
#include <string>
#include <unordered_map>
#include <unordered_set>
using namespace std;

struct Cell {
    int row, column;
    bool operator==(const Cell &o) const { return row == o.row && column == o.column; }
};

struct CellHash {
    size_t operator()(const Cell &c) const { return hash<int>()(c.row) * 31 + hash<int>{}(c.column); }
};

void flood(Cell at, unordered_set<Cell, CellHash> &seen) {
    if (at.row * at.row + at.column * at.column > 9 || !seen.insert(at).second) return;
    for (int step : {-1, 1}) flood({at.row + step, at.column}, seen), flood({at.row, at.column + step}, seen);
}

int main() {
    unordered_map<string, int> words;
    unordered_map<char, int> letters;
    for (string word; cin >> word; words[word]++)
        for (char c : word) letters[c]++;
    for (auto &p : words) cout << p.first << ':' << p.second << ' ';
    for (auto &p : letters) cout << p.first << p.second;
    unordered_set<Cell, CellHash> seen;
    flood({0, 0}, seen);
    for (Cell c : seen) cout << ' ' << c.row << ',' << c.column;
    unordered_set<long> many;
    for (long i = 0; i < 1200; i++) many.insert(i * i);
    cout << endl << many.bucket_count() << ' ' << *many.begin() << endl;
}
