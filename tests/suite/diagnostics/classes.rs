//! What can be wrong with classes, overloads and templates.

use super::{cpp, main_with};

cases! {
    method_as_value: cpp("class Solution {\n    bool less(int a, int b) { return a < b; }\n    void solve(vector<int> &v) { sort(v.begin(), v.end(), less); }\n};\nint main() {}"),
    unknown_library_member: cpp(&main_with("list<int> a;\na.get_allocator();")),
    misspelt_library_member: cpp(&main_with("vector<int> v;\nv.pushback(1);")),
    misspelt_template: cpp(&main_with("vecter<int> v;\nv.push_back(1);")),
    undeclared_method: cpp("struct Tree { int height(); };\nint Tree::height(int level) { return level; }\nint main() {}"),
    undefined_method: cpp("struct Tree { int height(); };\nint main() { return Tree().height(); }"),
    private_member: cpp("class Tower {\n    int disks;\n};\nint main() { Tower t; return t.disks; }"),
    needs_object: cpp("struct Tree {\n    int key;\n    static int first() { return key; }\n};\nint main() {}"),
    no_overload: cpp("void show(int n) {}\nvoid show(int *all, int n) {}\nvoid show(double x) {}\nint main() { show(\"text\"); }"),
    no_operator: cpp(&main_with("string s = \"a\";\ncout << s + 1.5 - s;")),
    method_of_a_class_with_an_error: cpp("struct Graph {\n    int n;\n    int size() { return n; }\n    vector<> all;\n};\nint main() {}"),
    template_arguments: cpp(&main_with("map<int> counts;")),
    too_many_instances: cpp("template <class T> struct Box { Box<Box<T>> *inner; };\nBox<int> box;\nint main() {}"),
    endless_instances: cpp("template <class T> struct Box { Box<Box<T>> inner; };\nBox<int> box;\nint main() {}"),
    endless_function_instances: cpp("template <class T> void wrap(T x) { wrap(&x); }\nint main() { wrap(1); }"),
    unfit_for_library: cpp("struct Edge { int cost; };\nint main() {\n    vector<Edge> all(2);\n    sort(all.begin(), all.end());\n}"),
    no_default_constructor: cpp("struct Node { int key; Node(int key) : key(key) {} };\nint main() { vector<Node> all(2); }"),
    not_a_range: cpp("void print(int a[]) {\n    for (int x : a) cout << x;\n}\nint main() {}"),
    nothing_to_throw: cpp(&main_with("throw;")),
}
