#include <iostream>
using namespace std;
void twice(int &n) { n *= 2; }
int main() { int n; cin >> n; twice(n); cerr << "aside\n"; cout << n; }
