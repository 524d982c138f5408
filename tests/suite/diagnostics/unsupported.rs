//! What is outside the language gets one error, however often it is used.

use super::main_with;

fn cpp(code: &str) -> String {
    format!("#include <bits/stdc++.h>\nusing namespace std;\n{code}")
}

cases! {
    unsupported_java: "class Hanoi {\n    static void hanoi(int n, String a) {\n        if (n == 1) System.out.println(a);\n    }\n}",
    unsupported_python: "# 汉诺塔\ndef hanoi(n, a, b, c):  # 递归，三根柱子\n    if n == 1:\n        print(a, '-->', c)",
    unsupported_class: cpp("class Tower {\npublic:\n    int n;\n};\nint main() { Tower t; }"),
    unsupported_constructor: cpp("struct Node {\n    int value;\n    Node(int v) : value(v) {}\n};"),
    unsupported_template: cpp("template <typename T>\nT twice(T x) { return x + x; }"),
    unsupported_stack: cpp(&main_with("stack<int> a, b;\na.push(1);\nstack<char> c;")),
    unsupported_queue: cpp(&main_with("std::queue<int> q;\nq.push(1);")),
    unsupported_string: cpp("void hanoi(int n, string from, string to) {}"),
    unsupported_container: cpp("void print(const vector<int> &v) {}"),
    unsupported_algorithm: cpp(&main_with("int a[] = {3, 1, 2};\nsort(a, a + 3);\nreverse(a, a + 3);")),
    unsupported_union: "typedef struct {\n    int tag;\n    union { int atom; char *name; };\n} Node;",
    unsupported_function_pointer: "void traverse(int n, int (*visit)(int)) { visit(n); }",
    unsupported_qsort: main_with("int a[] = {3, 1, 2};\nqsort(a, 3, sizeof(int), compare);"),
    unsupported_file: main_with("FILE *in = fopen(\"data.txt\", \"r\");\nfclose(in);"),
    unsupported_bit_field: "struct Flags { unsigned seen : 1; };",
    unsupported_variadic: "int sum(int count, ...) { return count; }",
    unsupported_default_argument: cpp("void hanoi(int n, char from = 'A') {}"),
    unsupported_range_for: cpp(&main_with("int a[] = {1, 2};\nfor (int x : a) cout << x;")),
    unsupported_exception: cpp(&main_with("try {\n    throw 1;\n} catch (int e) {}")),
    unsupported_namespace: cpp("namespace game { int moves; }"),
    unsupported_auto: cpp(&main_with("auto n = 3;")),
    unsupported_returned_reference: cpp("int a[3];\nint &at(int i) { return a[i]; }"),
}
