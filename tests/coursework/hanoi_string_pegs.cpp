#include <iostream>
using namespace std;

void towers(int, const char *, const char *, const char *, int &);

int main()
{
    int disks, total = 0;
    cout << "How many disks? ";
    cin >> disks;
    towers(disks, "left", "right", "middle", total);
    cout << "Done in " << total << (total == 1 ? " move" : " moves") << '.' << endl;
}

void towers(int n, const char *src, const char *dst, const char *tmp, int &total)
{
    if (n > 0) {
        towers(n - 1, src, tmp, dst, total);
        cout << ++total << ") disk " << n << ": " << src << " -> " << dst << "\n";
        towers(n - 1, tmp, dst, src, total);
    }
}
