#include <iostream>
using namespace std;

struct Cell {
    static int made;
    int id;
    Cell() : id(++made) { cout << "c" << id << ' '; }
    Cell(const Cell &o) : id(o.id * 10) { cout << "k" << id << ' '; }
    ~Cell() { cout << "d" << id << ' '; }
};
int Cell::made = 0;

struct Row {
    Cell cells[2];
    Row();
};
Row::Row() = default;

Cell global;

int main() {
    Row row;
    Cell *heap = new Cell[2];
    for (int i = 0; i < 3; i++) {
        Row copy = row;
        if (i == 0) continue;
        Cell extra;
        break;
    }
    delete[] heap;
    cout << "end ";
}
