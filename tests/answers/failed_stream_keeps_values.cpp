#include <iostream>
using namespace std;

int main() {
    char first[4], second[4];
    int n = 7;
    cin.getline(first, 4);
    cin.getline(second, 4);
    cin >> n;
    cout << first << "|" << second << "|" << n << endl;
}
