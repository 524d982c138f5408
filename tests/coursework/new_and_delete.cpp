#include <iostream>
using namespace std;
struct Cell { int value; Cell *next; };
int paths(int **grid, int r, int c)
{
    if (r == 0 || c == 0) return 1;
    int &known = grid[r][c];
    if (!known) known = paths(grid, r - 1, c) + paths(grid, r, c - 1);
    return known;
}
int main()
{
    int rows, cols;
    cin >> rows >> cols;
    int **grid = new int*[rows];
    for (int i = 0; i < rows; i++) grid[i] = new int[cols]();
    cout << paths(grid, rows - 1, cols - 1) << endl;
    for (int i = 0; i < rows; i++) delete [] grid[i];
    delete [] grid;

    int *one = new int(7), *some = new int[4]{1, 2};
    double *unset = new double;
    Cell *zero = new Cell(), *cell = new Cell{*one, zero}, *none = nullptr;
    *unset = 0.5;
    cout << cell->value << cell->next->value << (zero->next == nullptr) << some[1] << some[3] << ' ' << *unset << endl;
    delete one; delete[] some; delete unset; delete zero; delete cell; delete none;
    return 0;
}
