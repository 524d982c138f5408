#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

typedef vector<vector<int>> Grid;
const pair<int, int> steps[] = {{1, 0}, {0, -1}, {0, 1}, {-1, 0}};

void walk(const Grid &maze, vector<vector<bool>> &seen, int r, int c, string path) {
    int n = maze.size();
    if (min(r, c) < 0 or max(r, c) >= n or not maze[r][c] or seen[r][c]) return;
    if (r == n - 1 and c == n - 1) cout << path << endl;
    seen[r][c] = true;
    for (int d = 0; d < 4; d++) walk(maze, seen, r + steps[d].first, c + steps[d].second, path + "DLRU"[d]);
    seen[r][c] = false;
}

int main() {
    Grid maze = {{1, 0, 0, 0}, {1, 1, 0, 1}, {1, 1, 1, 1}, {0, 1, 1, 1}};
    vector<vector<bool>> seen(4, vector<bool>(4));
    walk(maze, seen, 0, 0, "");
}
