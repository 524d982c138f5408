//! What can go wrong with containers and objects while a program runs.

use super::{cpp, main_with};

cases! {
    outside_container: cpp("int sum(vector<int> &v, int i) { return v[i] + sum(v, i + 1); }\nint main() {\n    vector<int> v = {4, 5};\n    return sum(v, 0);\n}"),
    outside_empty_container: cpp(&main_with("vector<int> v;\nv[0] = 1;")),
    outside_string: cpp(&main_with("string s = \"abc\";\nint i = -1;\ncout << s[i];")),
    empty_container: cpp("int take(stack<int> &s) { return s.top(); }\nint main() {\n    stack<int> s;\n    return take(s);\n}"),
    empty_popped: cpp(&main_with("vector<int> path = {1};\npath.pop_back();\npath.pop_back();")),
    empty_queue: cpp(&main_with("queue<string> q;\ncout << q.front();")),
    iterator_at_end: cpp(&main_with("map<string, int> age = {{\"Li\", 20}};\ncout << age.find(\"Wu\")->second;")),
    stale: cpp(&main_with("vector<int> v = {1};\nint &first = v[0];\nv.push_back(2);\ncout << first;")),
    stale_iterator: cpp(&main_with("set<int> s = {1, 2};\nfor (auto it = s.begin(); it != s.end(); ++it)\n    s.erase(it);")),
    stale_in_range: cpp(&main_with("vector<int> v = {1, 2};\nfor (int x : v)\n    v.push_back(x);")),
    stale_top: cpp(&main_with("stack<int> s;\ns.push(7);\nint &top = s.top();\ns.pop();\ncout << top;")),
    stale_after_return: cpp("int &first() {\n    vector<int> v = {1};\n    return v[0];\n}\nint main() { return first(); }"),
    shallow_copy_passed: cpp("struct Box {\n    int *item = new int(7);\n    ~Box() { delete item; }\n};\nvoid look(Box box) {}\nint main() {\n    Box mine;\n    look(mine);\n    return *mine.item;\n}"),
    freed_by_destructor: cpp("struct Stack {\n    int *items;\n    Stack() { items = new int[2]{1, 2}; }\n    ~Stack() { delete[] items; }\n};\nint main() {\n    Stack a;\n    Stack b = a;\n}"),
    unconstructed: cpp("struct Node { string name; };\nint main() {\n    Node *node = (Node *)malloc(sizeof(Node));\n    cout << node->name;\n}"),
    no_function_pointed_to: main_with("int (*visit)(int) = NULL;\nreturn visit(1);"),
    uncaught: cpp("int get(vector<int> &v, int i) { return v.at(i); }\nint main() {\n    vector<int> v(2);\n    return get(v, 2);\n}"),
}
