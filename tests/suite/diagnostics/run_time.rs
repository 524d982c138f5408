//! Undefined behaviour and limits, each stopped with a lesson.

use super::main_with;

const SUM: &str =
    "int sum(int n) {\n    return n + sum(n - 1);\n}\nint main(void) { return sum(3); }";

cases! {
    stack_overflow: SUM,
    stack_memory ("--max-memory 1M"): "void f(int n) {\n    int copy[1000];\n    f(n + 1);\n}\nint main(void) { f(0); }",
    out_of_memory: main_with("int *a = malloc(1000000000);"),
    negative_size: main_with("int n = -1;\nint a[n];"),
    too_many_steps ("--max-steps 1000"): main_with("int n = 1;\nwhile (n > 0) {}"),
    overflow: "int power(int n) {\n    return n == 0 ? 1000 : 1000 * power(n - 1);\n}\nint main(void) { return power(4); }",
    overflow_of_long_long: main_with("long long n = LLONG_MAX;\nn++;"),
    number_too_large: main_with("int moves = pow(2, 64) - 1;"),
    division_by_zero: "int gcd(int a, int b) {\n    return gcd(b, a % b);\n}\nint main(void) { return gcd(12, 8); }",
    bad_shift: main_with("int n = 40;\nreturn 1 << n;"),
    unset_variable: main_with("int sum;\nfor (int i = 1; i <= 3; i++) sum += i;"),
    unset_memory: main_with("int seen[2][3];\nreturn seen[1][2];"),
    unset_member: "struct Node { int value; struct Node *next; };\nint length(struct Node *p) { return p ? 1 + length(p->next) : 0; }\nint main(void) { return length(malloc(sizeof(struct Node))); }",
    missing_return: "int gcd(int a, int b) {\n    if (b == 0) return a;\n    gcd(b, a % b);\n}\nint main(void) { printf(\"%d\", gcd(4, 2)); }",
    null_pointer: "struct Node { int value; struct Node *next; } last = {7, NULL};\nint sum(struct Node *p) { return p->value + sum(p->next); }\nint main(void) { return sum(&last); }",
    out_of_bounds: "int sum(int a[], int n) {\n    return n < 0 ? 0 : a[n] + sum(a, n - 1);\n}\nint main(void) { int data[] = {1, 2, 3}; return sum(data, 3); }",
    out_of_a_heap_block: main_with("int *a = calloc(3, sizeof(int));\nreturn a[-1];"),
    too_small: main_with("char word[5];\nstrcpy(word, \"hello\");"),
    far_outside: main_with("int a[3];\nreturn a[2000000000];"),
    unterminated: main_with("char word[2] = {'h', 'i'};\nputs(word);"),
    read_only: main_with("char *word = \"hello\";\nword[0] = 'H';"),
    use_after_free: main_with("int *p = calloc(1, sizeof(int));\nfree(p);\nreturn *p;"),
    dead_frame: "int *make(void) {\n    int n = 1;\n    return &n;\n}\nint main(void) { return *make(); }",
    out_of_scope: main_with("int *p;\n{\n    int n = 1;\n    p = &n;\n}\nreturn *p;"),
    dangling: main_with("int *p = malloc(4);\nfree(p);\nfor (int i = 0; i < 5000; i++) free(malloc(4));\nreturn *p;"),
    double_free: main_with("int *p = malloc(4);\nfree(p);\nfree(p);"),
    bad_free: main_with("int a[3];\nfree(a);"),
    unrelated_pointers: main_with("int a[3], b[3];\nreturn a - b;"),
    bad_format: main_with("printf(\"100%\\n\");"),
    missing_argument: main_with("printf(\"%c-->%c\\n\", 'A');"),
    format_mismatch: main_with("long long moves = 1LL << 40;\nprintf(\"%d\\n\", moves);"),
    format_given_an_address: main_with("int n = 3;\nprintf(\"%d\\n\", &n);"),
    scan_format_mismatch ("1.5"): main_with("double x;\nscanf(\"%f\", &x);"),
    input_ended: main_with("int n;\nscanf(\"%d\", &n);"),
    input_mismatch ("3 4"): main_with("int a, b;\nscanf(\"%d,%d\", &a, &b);"),
    stream_failed ("toolong 3"): main_with("int n;\nchar s[4];\ncin.getline(s, 4);\ncin >> n;"),
    not_a_number ("three"): main_with("int n;\ncin >> n;"),
    assertion_failed: main_with("int n = 0;\nassert(n > 0);"),
}
