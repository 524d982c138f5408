//! What is outside the language gets one error, however often it is used.

use super::{cpp, main_with};

cases! {
    unsupported_java: "class Hanoi {\n    static void hanoi(int n, String a) {\n        if (n == 1) System.out.println(a);\n    }\n}",
    unsupported_python: "# 汉诺塔\ndef hanoi(n, a, b, c):  # 递归，三根柱子\n    if n == 1:\n        print(a, '-->', c)",
    unsupported_inheritance: cpp("class Shape {};\nclass Circle : public Shape {};"),
    unsupported_lambda: cpp(&main_with("int a[] = {3, 1, 2};\nsort(a, a + 3, [](int x, int y) { return x > y; });")),
    unsupported_specialization: cpp("template <class T> T half(T x) { return x / 2; }\ntemplate <> char half(char x) { return x; }"),
    unsupported_variadic_template: cpp("template <class... All> void print(All... all) {}"),
    unsupported_library: cpp(&main_with("optional<int> cell;\nshared_ptr<int> seen;")),
    unsupported_library_function: cpp(&main_with("int a[] = {3, 1, 2};\nis_heap(a, a + 3);")),
    unsupported_member_pointer: cpp("struct Node { int key; };\nint Node::*which;"),
    unsupported_allocator: cpp("struct Node {\n    void *operator new(size_t size);\n};"),
    unsupported_auto_parameter: cpp("int twice(auto n) { return 2 * n; }\nint main() { return twice(0); }"),
    unsupported_alike_overloads: cpp("enum Peg { A, B };\nvoid show(int n) {}\nvoid show(Peg peg) {}\nint main() {}"),
    unsupported_string_stream: cpp("void show(ostream &out) { out << 1; }\nint main() { stringstream text; show(text); }"),
    unsupported_rare_form: cpp("int half(int n) try { return n / 2; } catch (...) { return 0; }"),
    unsupported_file: main_with("FILE *in = fopen(\"data.txt\", \"r\");\nfclose(in);"),
    unsupported_bit_field: "struct Flags { unsigned seen : 1; };",
    unsupported_variadic: "int sum(int count, ...) { return count; }",
    unsupported_namespace: cpp("namespace game { int moves; }"),
}
