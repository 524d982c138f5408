//! C++ programs whose objects print when they are made, copied and ended, with every way out of a scope.
//!
//! A function calls only those before it, and no expression makes two objects in an open order.

use fastrand::Rng;

use super::{Generated, pick};

const START: &str = r#"#include <cstdio>
#include <utility>
#include <vector>
int ticks;
bool sometimes() { return ++ticks * 7 % 11 < 3; }
struct Loud {
    int id;
    Loud(int id = 0) : id(id) { printf("make %d\n", id); }
    Loud(const Loud &other) : id(other.id + 1000) { printf("copy %d\n", other.id); }
#ifdef MOVES
    Loud(Loud &&other) noexcept : id(other.id) { printf("move %d\n", id); other.id = -id; }
#endif
    Loud &operator=(const Loud &other) { printf("assign %d to %d\n", other.id, id); id = other.id; return *this; }
    ~Loud() { printf("end %d\n", id); }
    Loud plus(int n) const { return Loud(id + n); }
};
struct Both {
    Loud first, second;
    Both(const Loud &given, bool fails) : first(given), second(given.id + 1) { if (fails) throw given.id; }
};
Loud global(1);
"#;

/// In a form, `$` is an object in scope, `@` a new name, `#` a number and `!` a function.
const DECLARATIONS: &[&str] = &[
    "Loud @(#);",
    "Loud @ = $;",
    "Loud @ = Loud(#);",
    "Loud @ = $.plus(#).plus(#);",
    "Loud @ = !($);",
    "Loud @ = std::move($);",
    "Loud @ = sometimes() ? Loud(#) : $.plus(#);",
    "Loud &&@ = !(#);",
];
const STATEMENTS: &[&str] = &[
    "$ = $;",
    "$ = Loud(#);",
    "!($);",
    "!(!(#));",
    "printf(\"%d\\n\", !($).id);",
    "if (sometimes() && Loud(#).id) puts(\"yes\");",
    "Loud @[3] = {#, $};",
    "delete new Loud($);",
    "delete[] new Loud[2];",
    "Both @($, false), @_copy = @;",
    "Both @(#, sometimes());",
    "std::vector<Loud> @; @.push_back($); @.emplace_back(#); @.push_back(Loud(#)); @.pop_back();",
    "if (sometimes()) return $;",
    "if (sometimes()) return !(#);",
    "if (sometimes()) throw #;",
    "if (sometimes()) throw Loud(#);",
];

struct Writer {
    rng: Rng,
    function: u32,
    names: u32,
    in_scope: Vec<String>,
}

pub fn program(seed: u64) -> Generated {
    const FUNCTIONS: u32 = 4;
    let mut writer =
        Writer { rng: Rng::with_seed(seed), function: 0, names: 0, in_scope: Vec::new() };
    let mut lines = vec![
        if seed.is_multiple_of(2) { "#define MOVES" } else { "" }.to_owned(),
        START.to_owned(),
        "Loud f0(Loud given) { Loud result(given.id + 1); return result; }".to_owned(),
    ];
    for function in 1..=FUNCTIONS {
        (writer.function, writer.in_scope) = (function, vec!["given".to_owned()]);
        lines.push(format!("Loud f{function}(Loud given) {{\n{}return 2;\n}}", writer.block(2)));
    }
    lines.push(format!(
        "int main() {{
            for (int round = 0; round < 3; round++)
                try {{ f{FUNCTIONS}(global); }} catch (int) {{ puts(\"int\"); }} catch (Loud &) {{ puts(\"Loud\"); }}
        }}"
    ));
    Generated { source: lines.join("\n"), input: String::new() }
}

impl Writer {
    fn block(&mut self, depth: u32) -> String {
        let outer = self.in_scope.len();
        let block = (0..self.rng.u8(2..6)).map(|_| self.statement(depth) + "\n").collect();
        self.in_scope.truncate(outer);
        block
    }

    fn statement(&mut self, depth: u32) -> String {
        let kind = self.rng.u8(if depth == 0 { 0..7 } else { 0..10 });
        if kind < 7 {
            return self.simple(kind < 3);
        }
        let (first, second) = (self.block(depth - 1), self.block(depth - 1));
        match kind {
            7 => format!("if (sometimes()) {{\n{first}}} else {{\n{second}}}"),
            8 => {
                let jump = pick(&mut self.rng, &["break", "continue"]);
                format!(
                    "for (int i = 0; i < 2; i++) {{\n{first}if (sometimes()) {jump};\n{second}}}"
                )
            }
            _ => {
                let caught = pick(&mut self.rng, &["int", "Loud &caught", "Loud caught"]);
                format!(
                    "try {{\n{first}}} catch ({caught}) {{\n{second}if (sometimes()) throw;\n}}"
                )
            }
        }
    }

    fn simple(&mut self, declares: bool) -> String {
        self.names += 1;
        let (name, rng) = (format!("x{}", self.names), &mut self.rng);
        let form = pick(rng, if declares { DECLARATIONS } else { STATEMENTS });
        let fill = |letter| match letter {
            '$' => pick(rng, &self.in_scope),
            '@' => name.clone(),
            '#' => rng.u32(2..900).to_string(),
            '!' => format!("f{}", rng.u32(..self.function)),
            other => other.to_string(),
        };
        let statement = form.chars().map(fill).collect();
        self.in_scope.extend(declares.then_some(name));
        statement
    }
}
