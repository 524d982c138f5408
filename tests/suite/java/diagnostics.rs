//! Every message that is Java's own, as a student sees it. A case is named for its key.

use super::{java, main_with};
use crate::support::read;

/// Statements of `main`.
const STATEMENTS: &[(&str, &str)] = &[
    ("stray-character", "int a = 1 # 2;"),
    ("bad-number", "long big = 3000000000;"),
    ("bad-character-literal", "String peg = 'left';"),
    ("bad-escape", r#"String path = "c:\disks";"#),
    ("not-a-statement", "int n = 1; n == 2;"),
    ("lambda", "List<Integer> all = new ArrayList<>(); all.forEach(n -> print(n));"),
    ("stream", "int[] a = {1}; int sum = Arrays.stream(a).sum();"),
    ("thread", "Thread.sleep(100);"),
    ("window", r#"JOptionPane.showInputDialog("Disks?");"#),
    ("local-class", "class Pair { int a, b; }"),
    ("yield", "int n = switch (1) { default: yield 2; };"),
    ("library", "BigDecimal price = null;"),
    ("unknown-function", "mian(args);"),
    ("unknown-type", "TreeNode root = null;"),
    ("unknown-library-member", r#""abc".intern();"#),
    ("redefined", "int n = 1; int n = 2;"),
    ("template-arguments", "Map<String> counts;"),
    ("primitive-argument", "List<int> all;"),
    ("not-a-range", r#"for (char c : "abc") {}"#),
    ("const-assignment", "final int n = 1; n++;"),
    ("misplaced-braces", "int n = {1, 2};"),
    ("out-of-memory", "long[] all = new long[200000000];"),
    ("negative-size", "int n = -1; int[] all = new int[n];"),
    ("division-by-zero", "int n = 0; n = 7 / n;"),
    ("null-pointer", "String name = null; name.length();"),
    ("outside-array", "int[] a = {4, 5}; a[a.length] = 6;"),
    ("bad-format", r#"System.out.printf("%ld", 1L);"#),
    ("missing-argument", r#"System.out.printf("%d %d", 1);"#),
    ("format-mismatch", r#"System.out.printf("%d", 1.5);"#),
    ("uncaught", "new Stack<Integer>().pop();"),
    ("uncaught", r#"new Scanner("three").nextInt();"#),
    ("wrapped", "int n = 479001600; n *= 13;"),
    ("identity-of-text", r#"String s = "a"; if (s == "a") s = null;"#),
];

const PROGRAMS: &[(&str, &str)] = &[
    ("inheritance", "class Shape {}\nclass Circle extends Shape {}"),
    ("interface", "interface Shape { double area(); }"),
    ("file", "void save() { new FileWriter(null); }\nvoid main() { new Scanner(new File(null)); }"),
    ("record", "record Point(int x, int y) {}"),
    ("enum-body", "enum Sign { PLUS { int of(int n) { return n; } } }"),
    (
        "unfit-for-library",
        "class P { boolean compareTo(P p) { return true; } }\nvoid main() { Arrays.sort(new P[2]); }",
    ),
    ("no-function", "class Empty {}"),
    (
        "needs-object",
        "class Main {\n  int f() { return 1; }\n  public static void main(String[] a) { f(); }\n}",
    ),
    (
        "too-many-instances",
        "class P<A, B, C, D, E, F, G, H> {\n  P<B, C, D, E, F, G, H, A> x;\n  P<B, A, C, D, E, F, G, H> y;\n}\nvoid main() { P<String, Integer, Long, Short, Byte, Float, Double, Boolean> p; }",
    ),
    (
        "stack-overflow",
        "int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }\nvoid main() { sum(1000); }",
    ),
    ("runaway", "int f(int n) { return n == 0 ? 0 : f(n - 2); }\nvoid main() { f(3); }"),
];

#[test]
fn each_case_gets_one_message_in_each_language() {
    let statements = STATEMENTS.iter().map(|&(key, code)| (key, main_with(code)));
    let mut shown = String::new();
    for (key, text) in statements.chain(PROGRAMS.iter().map(|&(key, text)| (key, text.into()))) {
        let [english, chinese] = ["en", "zh"].map(|language| {
            java(&text, "run", &format!("--max-depth 200 --lang {language}")).stderr
        });
        let count = |text: &str, words: [&str; 2]| words.map(|it| text.matches(it).count());
        let counts = count(&english, ["error: ", "warning: "]);
        assert_eq!(counts.iter().sum::<usize>(), 1, "{key}: {english}");
        assert_eq!(count(&chinese, ["错误：", "警告："]), counts, "{key}: {chinese}");
        shown.extend(["----- ", key, "\n", &english]);
    }
    insta::assert_snapshot!(shown);
}

#[test]
fn every_message_has_a_case() {
    let catalogue = read("src/view/wording/en/java.ftl");
    let keys = catalogue.lines().filter(|line| !line.starts_with(' '));
    let keys = keys.filter_map(|line| Some(line.split_once(" = ")?.0.trim_start_matches("java-")));
    let constructs = catalogue.lines().skip_while(|line| !line.starts_with("java-unsupported"));
    let constructs =
        constructs.skip(1).map_while(|it| Some(it.split_once('[')?.1.split_once(']')?.0));
    let has_case = |key: &&str| STATEMENTS.iter().chain(PROGRAMS).any(|case| case.0 == *key);
    let missing: Vec<_> = keys.chain(constructs).filter(|key| !has_case(key)).collect();
    assert_eq!(missing, ["unsupported"]);
}
