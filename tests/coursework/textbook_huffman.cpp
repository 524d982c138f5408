#include <iostream>
#include <cstring>
#include <climits>
using namespace std;
typedef struct { unsigned int weight, parent, lchild, rchild; } HTNode, *HuffmanTree;
typedef char **HuffmanCode;

void Select(HuffmanTree HT, int n, int &s) {
    unsigned least = UINT_MAX;
    for (int i = 1; i <= n; ++i)
        if (HT[i].parent == 0 && HT[i].weight < least) least = HT[s = i].weight;
    HT[s].parent = n + 1;
}
void HuffmanCoding(HuffmanTree &HT, HuffmanCode &HC, int *w, int n) {
    int m = 2 * n - 1, i, s1, s2;
    HT = new HTNode[m + 1];              // 0号单元未用
    for (i = 1; i <= m; ++i) HT[i] = {i <= n ? (unsigned)*w++ : 0u, 0, 0, 0};
    for (i = n + 1; i <= m; ++i) {
        Select(HT, i - 1, s1); Select(HT, i - 1, s2);
        HT[i].lchild = s1; HT[i].rchild = s2;
        HT[i].weight = HT[s1].weight + HT[s2].weight;
    }
    HC = new char *[n + 1];
    char *cd = new char[n];
    cd[n - 1] = '\0';
    for (i = 1; i <= n; ++i) {
        int start = n - 1;
        for (int c = i, f = HT[i].parent; f != 0; c = f, f = HT[f].parent)
            cd[--start] = HT[f].lchild == c ? '0' : '1';
        HC[i] = new char[n - start];
        strcpy(HC[i], &cd[start]);
    }
    delete[] cd;
}
int main() {
    int w[] = {5, 29, 7, 8, 14, 23, 3, 11};
    HuffmanTree HT; HuffmanCode HC;
    HuffmanCoding(HT, HC, w, 8);
    for (int i = 1; i <= 8; i++) cout << HT[i].weight << '\t' << HC[i] << endl;
    return 0;
}
