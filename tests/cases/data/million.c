int even[1000000];

int find(int low, int high, int key) {
    if (low > high)
        return -1;
    int mid = (low + high) / 2;
    if (even[mid] == key)
        return mid;
    return key < even[mid] ? find(low, mid - 1, key) : find(mid + 1, high, key);
}

int main(void) {
    for (int i = 0; i < 1000000; i++)
        even[i] = 2 * i;
    return find(0, 999999, 777778) < 0;
}
