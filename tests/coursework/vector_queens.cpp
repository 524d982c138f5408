#include <iostream>
#include <string>
#include <vector>
using namespace std;

bool safe(const vector<string> &board, int row, int col) {
    for (int up = 1; up <= row; up++)
        for (int c : {col - up, col, col + up})
            if (c >= 0 && c < (int)board.size() && board[row - up][c] == 'Q') return false;
    return true;
}

void place(vector<string> &board, int row, vector<vector<string>> &found) {
    if (row == board.size()) { found.push_back(board); return; }
    for (int col = 0; col < board.size(); col++) {
        if (!safe(board, row, col)) continue;
        board[row][col] = 'Q';
        place(board, row + 1, found);
        board[row][col] = '.';
    }
}

int main() {
    vector<string> board(5, string(5, '.'));
    vector<vector<string>> found;
    place(board, 0, found);
    cout << found.size() << endl;
    for (auto row : found.back()) cout << row << endl;
}
