#include <iostream>
using namespace std;

template <int N> struct Matrix {
    long long cell[N][N]{};
    long long &operator()(int r, int c) { return cell[r][c]; }
    Matrix operator*(const Matrix &o) const {
        Matrix m;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                for (int k = 0; k < N; k++) (m(i, j) += cell[i][k] * o.cell[k][j]) %= 1'000'000'007;
        return m;
    }
};

template <typename T> T power(const T &base, unsigned n) {
    if (n == 1) return base;
    T half = power(base, n / 2);
    return n & 1 ? half * half * base : half * half;
}

int main() {
    Matrix<2> m;
    m(0, 0) = m(0, 1) = m(1, 0) = 1;
    cout << power(m, 1000)(0, 1) << ' ' << power(1.5, 5) << ' ' << power<long>(3, 30) << endl;
}
