#include <iostream>
#include <cstdio>
enum Suit { CLUBS, HEARTS = 5 };
int main()
{
    char c = 'a', text[] = "text";
    unsigned char u = 66;
    short s = -3;
    bool yes = 7;
    std::cout << c << ' ' << c + 1 << ' ' << char(c + 1) << ' ' << (int)c << ' ' << u << ' ' << +u << std::endl;
    std::cout << s << ' ' << yes << ' ' << !yes << ' ' << (3 < 2) << ' ' << HEARTS << ' ' << 4000000000u << ' ' << (1LL << 62) << '\n';
    std::cout << text << ' ' << text + 2 << ' ' << *text << ' ' << (yes ? 'y' : 'n') << ' ' << (yes ? c : 0) << '\n';
    printf("%d %d %d ", (int)sizeof('a'), (int)sizeof(1 < 2), (int)sizeof(bool));
    std::cout << 7 / 2 << ' ' << double(7) / 2 << ' ' << static_cast<double>(1) / 3 << ' ' << static_cast<int>(9.9) << ' ' << 1e6 << ' ' << 1e5 << std::endl;
    std::cout << std::max('a', 'b') << std::min(2.5, 1.25) << std::endl;
    return 0;
}
