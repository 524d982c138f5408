#include <iostream>
#include <string>
using namespace std;

template <class T, int Size = 3> class Stack {
    T items[Size];
    int top;

public:
    Stack();
    void Push(const T &item);
    T Pop();
    bool Empty() const { return top == -1; }
};

template <class T, int Size> Stack<T, Size>::Stack() { top = -1; }

template <class T, int Size> void Stack<T, Size>::Push(const T &item) {
    if (top == Size - 1) throw "上溢";
    items[++top] = item;
}

template <class T, int Size> T Stack<T, Size>::Pop() {
    if (Empty()) throw "下溢";
    return items[top--];
}

int main() {
    Stack<string> words;
    try {
        for (string word = "a";; word += "b") words.Push(word);
    } catch (const char *why) {
        cout << why << endl;
    }
    while (!words.Empty()) cout << words.Pop() << endl;
    try { Stack<double, 1>().Pop(); } catch (const char *why) { cout << why << endl; }
}
