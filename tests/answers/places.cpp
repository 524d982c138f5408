#include <cmath>
#include <iomanip>
#include <iostream>
using namespace std;

struct Box { int v; };
int i;

void bump(int &r) { r++; }
int next_index() { return ++i; }

int main() {
    int x = 1, y = 5;
    bump(x += 2);
    bump(x = x * 2);
    bump((y++, x));
    ++++x;
    cout << x << " " << y << endl;
    (x = y)++;
    (x < y ? x : y) = 0;
    swap(++x, y);
    int &r = --y, *p = &++x;
    r = 9;
    cout << *p << " " << y << endl;

    Box a = {1}, b = {2}, boxes[3] = {{3}, {4}, {5}};
    (x ? a : b) = b;
    (x ? b : a).v = 7;
    boxes[i++] = boxes[i + 2];
    cout << a.v << " " << b.v << " " << boxes[0].v << endl;

    int cells[8] = {};
    cells[i] = next_index() + 10;
    cells[i] = next_index();
    cells[i++] = i;
    cells[i] += ++i;
    for (int k = 0; k < 8; k++) cout << cells[k] << " ";

    float f = 2;
    cout << endl << setprecision(10) << pow(f, 0.5f) << " " << pow(f / 3, 2) << " " << exp(f) << " "
         << sizeof(abs(f)) << " " << boolalpha << isnan(f) << endl;
}
