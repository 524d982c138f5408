//! Work that can be given any size.

use std::fs;
use std::path::Path;

pub struct Work {
    pub name: &'static str,
    pub size: usize,
    /// With `{path}` and `{size}` to be filled in.
    pub arguments: &'static str,
    /// Makes what is at that path.
    pub write: fn(&Path, usize),
}

pub const ALL: [Work; 10] = [
    Work { name: "C functions", size: 700, arguments: "run {path}", write: functions },
    Work { name: "Java methods", size: 700, arguments: "run {path}", write: methods },
    Work { name: "template instances", size: 20, arguments: "run {path}", write: instances },
    Work { name: "links of a << chain", size: 400, arguments: "run {path}", write: chain },
    Work { name: "failing reads", size: 1000, arguments: "run {path}", write: reads },
    Work {
        name: "frames in stats",
        size: 100_000,
        arguments: "stats {path} {size} --max-depth 2000000",
        write: sum,
    },
    Work { name: "small mallocs", size: 400_000, arguments: "run {path} {size}", write: mallocs },
    Work {
        name: "rows with a tree",
        size: 400,
        arguments: "trace {path} 1000 --rows ..{size}",
        write: tree,
    },
    Work { name: "Java strings", size: 400_000, arguments: "run {path} {size}", write: strings },
    Work { name: "submissions", size: 200, arguments: "grade {path} --each 1..6", write: class },
];

const CPP: &str = "#include <iostream>\n#include <vector>\nusing namespace std;\n";

fn save(path: &Path, text: &str) {
    fs::write(path, text).expect("a temporary file");
}

fn each(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..count).map(line).collect()
}

fn calling(count: usize, array: &str) -> String {
    let function = |n| {
        format!(
            "int f{n}(int n) {{\n  int sum = 0; {array};\n  for (int i = 0; i < n; i++) sum += f{}(i) * a[i % 4];\n  return sum;\n}}\n",
            n - 1
        )
    };
    format!("int f0(int n) {{ return n; }}\n{}", each(count, function))
}

fn functions(path: &Path, count: usize) {
    save(path, &(calling(count, "int a[4] = {1}") + "int main(void) { return f1(0); }"));
}

fn methods(path: &Path, count: usize) {
    save(path, &(calling(count, "int[] a = new int[4]") + "public void main() { f1(0); }"));
}

fn instances(path: &Path, count: usize) {
    let function = |n| {
        format!(
            "struct S{n} {{ int k; }};\nvoid f{n}() {{ vector<S{n}> v(2); v.push_back(v[0]); }}\n"
        )
    };
    save(path, &format!("{CPP}{}int main() {{}}", each(count, function)));
}

fn chain(path: &Path, count: usize) {
    save(path, &format!("{CPP}int main() {{ cout{}; }}", each(count, |n| format!(" << {n}"))));
}

fn reads(path: &Path, count: usize) {
    save(
        path,
        &format!(
            "{CPP}int main() {{ int n; {} return cin ? 1 : 0; }}",
            "cin >> n;\n".repeat(count)
        ),
    );
}

fn sum(path: &Path, _: usize) {
    save(
        path,
        r#"long sum(int n) { return n ? n + sum(n - 1) : 0; }
        int main() { int n; scanf("%d", &n); sum(n); }"#,
    );
}

fn mallocs(path: &Path, _: usize) {
    save(path, r#"int main() { int n; for (scanf("%d", &n); n--;) malloc(16); }"#);
}

fn tree(path: &Path, _: usize) {
    save(
        path,
        r#"struct Node { int key; struct Node *left, *right; };
        struct Node *add(struct Node *t, int key) {
            if (!t) (t = calloc(1, sizeof *t))->key = key;
            else if (key < t->key) t->left = add(t->left, key);
            else t->right = add(t->right, key);
            return t;
        }
        int main() { int n; struct Node *t = NULL; for (scanf("%d", &n); n--;) t = add(t, rand() % 9999); }"#,
    );
}

fn strings(path: &Path, _: usize) {
    save(
        path,
        r#"public void main() {
        for (int n = new Scanner(System.in).nextInt(); n > 0; n--) { String line = "line " + n; }
    }"#,
    );
}

fn class(path: &Path, count: usize) {
    fs::create_dir(path).expect("a temporary folder");
    let hanoi =
        [include_str!("../../programs/hanoi.mc"), include_str!("../../programs/hanoi_inline.mc")];
    for (number, text) in hanoi.iter().cycle().take(count).enumerate() {
        save(&path.join(format!("{number}.c")), text);
    }
}
