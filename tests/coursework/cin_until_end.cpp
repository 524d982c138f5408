#include <iostream>
using std::cin;
using std::cout;
using std::endl;
long long digits(long long n) { return n < 10 ? n : n % 10 + digits(n / 10); }
int main()
{
    char name[20], op;
    double a, b;
    int t;
    cin >> name >> t;
    cout << "Hello, " << name << "!" << endl;
    while (t-- && cin >> a >> op >> b)
        cout << a << op << b << " = " << (op == '+' ? a + b : op == '*' ? a * b : a / b) << endl;
    long long n;
    while (cin >> n, n != 0) cout << digits(n) << ' ';
    unsigned short count = 0;
    while (cin >> n) count++;
    if (!(cin >> n)) cout << "\n" << count << " left over" << endl;
    return 0;
}
