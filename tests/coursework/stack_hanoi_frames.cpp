#include <iostream>
#include <stack>
using namespace std;

enum class Stage { Enter, Between };
struct Frame {
    int n;
    char from, via, to;
    Stage stage = Stage::Enter;
};

int main() {
    stack<Frame> frames;
    frames.push({3, 'A', 'B', 'C'});
    while (frames.size()) {
        Frame &top = frames.top();
        if (top.n == 0) { frames.pop(); continue; }
        switch (top.stage) {
        case Stage::Enter:
            top.stage = Stage::Between;
            frames.push(Frame{top.n - 1, top.from, top.to, top.via});
            break;
        case Stage::Between:
            cout << "Move disk " << top.n << " from " << top.from << " to " << top.to << endl;
            top = {top.n - 1, top.via, top.from, top.to};
        }
    }
}
