#include <iostream>
using namespace std;
double power(double x, int n) {
    if (n == 0) return 1;
    if (n % 2 == 0) return power(power(x, n / 2), 2);
    return x * power(x, n - 1);
}
int main() {
    cout << power(3, 5) << endl;
}
