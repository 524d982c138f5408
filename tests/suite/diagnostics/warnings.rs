//! Mistakes that do not stop the run.

use super::main_with;

cases! {
    inactive_member: main_with("union { int whole; float real; } n;\nn.real = 1;\nreturn n.whole == 0;"),
    read_and_changed: "int tri(int k) {\n    if (k == 0) return 0;\n    return k + tri(--k);\n}\nint main(void) { printf(\"%d\\n\", tri(4)); }",
    changed_twice: main_with("int i = 1;\ni = i++;"),
    changed_by_call: "int calls;\nint fib(int n) {\n    calls++;\n    return n < 2 ? n : fib(n - 1) + fib(n - 2);\n}\nint main(void) { printf(\"%d %d\\n\", fib(5), calls); }",
    sign_bit: main_with("int most = (1 << 31) - 1;"),
    pointer_mismatch: "typedef struct { int value; struct node *next; } Node;\n".to_owned() + &main_with("Node last, first;\nfirst.next = &last;"),
    pointer_without_address: "void clear(int **list) {}\nint main(void) { int *list = NULL; clear(list); }",
    const_changed: main_with("const int k = 1;\nint *p = (int *)&k;\n*p = 2;"),
    outside_row: main_with("int a[2][3] = {{1, 2, 3}, {4, 5, 6}}, j = 3;\nprintf(\"%d\\n\", a[0][j]);"),
    text_past_row: main_with("char maze[2][3];\nstrcpy(maze[0], \"#.#\");"),
    empty_array: main_with("int n = 0;\nint a[n];"),
    overlap: main_with("char b[20] = \"hi\";\nsprintf(b, \"x%s\", b);"),
    lone_percent: main_with("printf(\"100%\\n\");"),
    assigned_in_test: main_with("int n = 3;\nif (n = 0) return 1;"),
    empty_if: main_with("int n = 0;\nif (n > 1);\n    puts(\"large\");"),
    pointer_as_character: main_with("char *s = \"\";\nif (s == '\\0') puts(\"empty\");"),
    lost_fraction: main_with("int n = 2;\ndouble half = 1 / n;"),
}
