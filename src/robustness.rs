//! Whatever the text, the answer is a run or a report: never a panic, and never a hang.
//!
//! `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer or another campaign.

use std::fs;
use std::path::Path;
use std::rc::Rc;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::export::text::report;
use crate::session::{Error, compile};
use crate::source::Source;
use crate::trace::{Failure, TraceError};
use crate::view::{Diagnostic, Language, Words};
use crate::vm::{Limits, Machine};

/// Each sample program as its tokens, every one with the space before it.
static PROGRAMS: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
    let token =
        regex_lite::Regex::new(r#"\s*(\w+|"(\\.|[^"\n])*"|'(\\.|[^'\n])*'|[-+<>=!&|]+|\S)"#)
            .unwrap();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = ["programs", "tests/coursework", "tests/coursework/java"]
        .map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let mut paths: Vec<_> =
        entries.into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it != "in" && it != "out" && it != "h"));
    paths.sort();
    let tokens = |text: String| token.find_iter(&text).map(|it| it.as_str().to_owned()).collect();
    paths.iter().map(|path| tokens(fs::read_to_string(path).unwrap())).collect()
});

const PIECES: &str = r#"int char void long unsigned double struct enum typedef const static extern
    if else for while do switch case default break continue goto return sizeof new delete using
    main n a p cin cout endl swap max move printf scanf malloc free NULL std:: #define #if #endif
    ( ) { } [ ] [] {} () ; , . -> * & ** - ! ~ ++ = += == < << >> ? : ## # ... \ /* " ' (1)
    0 1 -1 2147483647 9223372036854775807 1e308 0.5 'a' "" "%s%n" "%*d" 汉 ； “ (char*) (void) (int)
    class template <T> typename operator this friend auto try catch throw :: && public: string vector<int>
    String Object null final boolean instanceof finally var super extends .length List<Integer> >>> @"#;

fn piece() -> impl Strategy<Value = &'static str> {
    select(PIECES.split_whitespace().chain(["\n"]).collect::<Vec<_>>())
}

#[derive(Debug, Clone)]
enum Edit {
    Delete,
    Insert(&'static str),
    Replace(&'static str),
    /// Puts in another token of the program that is of the same sort, so that it may still compile.
    Confuse(Index),
}

/// Of those that have one of the `words`, or of all if there are none.
fn mangled_program(words: &[&str]) -> impl Strategy<Value = String> + use<> {
    let fits = |tokens: &&Vec<String>| {
        words.is_empty() || tokens.iter().any(|token| words.contains(&token.trim()))
    };
    let programs: Vec<_> = PROGRAMS.iter().filter(fits).collect();
    let edit = prop_oneof![
        1 => Just(Edit::Delete),
        1 => piece().prop_map(Edit::Insert),
        1 => piece().prop_map(Edit::Replace),
        4 => any::<Index>().prop_map(Edit::Confuse),
    ];
    let edits = prop::collection::vec((any::<Index>(), edit), 1..4);
    (any::<Index>(), edits).prop_map(move |(program, edits)| {
        let mut tokens = (*program.get(&programs)).clone();
        for (place, edit) in edits {
            let at = place.index(tokens.len());
            match edit {
                Edit::Delete => _ = tokens.remove(at),
                Edit::Insert(piece) => tokens.insert(at, format!(" {piece} ")),
                Edit::Replace(piece) => tokens[at] = format!(" {piece} "),
                Edit::Confuse(other) => {
                    let alike: Vec<_> =
                        tokens.iter().filter(|it| sort(it) == sort(&tokens[at])).collect();
                    tokens[at] = format!(" {}", other.get(&alike));
                }
            }
        }
        tokens.concat()
    })
}

fn sort(token: &str) -> Option<char> {
    token.trim().chars().next().map(|first| match first {
        '0'..='9' => '0',
        'A'..='Z' | 'a'..='z' => 'a',
        '+' | '-' | '*' | '/' | '%' | '<' | '>' | '=' | '!' | '&' | '|' => '+',
        other => other,
    })
}

/// Something of every kind of type, for `OPERANDS` to name.
const DECLARATIONS: &str = r#"
    #include <iostream>
    struct S { int n; char t[4]; S *next; double d; } g = {1, "ab", &g}, *q = &g;
    int k = 2, *p = &k, b[2][2], &r = k;
    void v() {}
    int f(int n) { return n; }
    S h(S s) { return s; }
    int w(const int &n, int *&p) { if (n) return n; }
    int main() {
        int n = 3, u, a[3] = {1}, m[n][n];
        char c = 'a', t[8] = "%d"; long double d = 0.5; unsigned long z = -1; void *o = t; S s = g;
"#;
const OPERANDS: &str = r#"g q k p b r n u a m c t d z o s v() 0 1 -1 99 1e99 "%s%f" NULL cin
    INT_MIN LLONG_MIN {} {1,2} S() s.t q->next m[1] &n"#;
/// Each `$` is an operand.
const FORMS: &str = "$+$ $-$ $*$ $/$ $%$ $<<$ $<$ $==$ $&&$ $||$ $,$ $=$ $+=$ $-=$ $>>=$ $?$:$ $[$]
    *$ &$ -$ !$ ~$ ++$ $-- $.n $->t sizeof$ (int)$ (bool)$ (float)$ (void)$ (char*)$ (S*)$ (S)$
    (int(*)[$])$ (S){$,$} (int[]){$} (int[$]){$} new\tint[$]{$} new\tS{$} delete$ f($) h($) w($,$)
    cout<<$ cout<<setw($)<<$ cin>>$ cin.get($) cin.getline($,$) cin.ignore($,$) swap($,$) max($,$)
    abs($) move($,$) assert($) printf($,$) scanf($,$) sscanf($,$,$) snprintf($,$,$,$) malloc($)
    calloc($,$) realloc($,$) free($) memset($,$,$) memcpy($,$,$) strcat($,$) strncpy($,$,$)
    strtok($,$) strtol($,$,$) fgets($,$,$) ungetc($,$) itoa($,$,$) toupper($) modf($,$) strrev($)";
const STATEMENTS: &[&str] = &[
    "$;",
    "$; $;",
    "if ($) $;",
    "switch ($) { int x[n]; case 1: x[0] = $; }",
    "return $;",
    "int x = $;",
    "static int x = $;",
    "static S x = {$};",
    "int x[$]; $;",
    "const int &x = $;",
    "S x[] = {$, $};",
    "int y(int x[][$]);",
    "struct T { int x[$]; } x; $;",
    "enum { X = $ };",
    "} int y(int n, int x[][$]) { x[1][1] = $;",
    "goto end; int x[n]; end: $; x[0] = 1;",
    "} int x = $; int y() {",
];

/// Programs that parse, to reach the corners of typing, the compiler and the library.
fn odd_program() -> impl Strategy<Value = String> {
    let words = |text: &'static str| {
        select(text.split([' ', '\n']).filter(|it| !it.is_empty()).collect::<Vec<_>>())
    };
    let filled = |(form, operands): (&str, [String; 4])| {
        let parts = form.split('$').zip(std::iter::once(String::new()).chain(operands));
        parts.flat_map(|(part, operand)| [operand, part.to_owned()]).collect::<String>()
    };
    let expression =
        words(OPERANDS).prop_map(str::to_owned).prop_recursive(2, 16, 2, move |inner| {
            let wrapped =
                inner.prop_map(|it| if it.starts_with('{') { it } else { format!("({it})") });
            (words(FORMS), prop::array::uniform4(wrapped)).prop_map(filled)
        });
    let statement = (select(STATEMENTS), prop::array::uniform4(expression)).prop_map(filled);
    statement.prop_map(|statement| format!("{DECLARATIONS}{statement} }}"))
}

fn run_or_report(text: &str) {
    thread_local! {
        static WORDS: [Words; 2] = [Language::English, Language::Chinese].map(|language| Words::new(language, str::to_owned));
    }
    WORDS.with(|languages| {
        let words = &languages[text.len() % 2];
        let report = match compile(Source::new("program", text, None), words) {
            Err(Error::Failed(diagnostics)) => report::draw_all(&diagnostics, words),
            Err(other) => panic!("{other:?}"),
            Ok(program) => {
                let mut machine =
                    Machine::new(Rc::new(program), Limits { depth: 200, memory: 1 << 22 });
                machine.input_mut().feed(b"3 2 1 4 abc 5\n");
                machine.input_mut().close();
                let Err(fault) = machine.run(&mut (), 50_000) else { return };
                let failure = Failure::new(TraceError::Fault(*fault), &machine);
                report::draw(
                    &Diagnostic::of_failure(&failure, &machine.program().source, words),
                    words,
                )
            }
        };
        assert!(report.contains(&words.get("error")), "{report}");
    });
}

fn seeded() -> ProptestConfig {
    let config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    match config.rng_seed {
        RngSeed::Random => ProptestConfig { rng_seed: RngSeed::Fixed(1), ..config },
        RngSeed::Fixed(_) => config,
    }
}

#[test]
fn the_odd_programs_start_from_a_correct_one() {
    crate::session::compiled(&format!("{DECLARATIONS} }}"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text(text in any::<String>()) {
        run_or_report(&text);
    }

    #[test]
    fn any_tokens(pieces in prop::collection::vec(piece(), 0..12), is_in_main: bool) {
        let text = pieces.join(" ");
        run_or_report(&if is_in_main { format!("main() {{ int n, a[2], *p; {text}; }}") } else { text });
    }

    #[test]
    fn odd_programs(text in odd_program()) {
        run_or_report(&text);
    }

    #[test]
    fn mangled_programs(text in mangled_program(&[])) {
        run_or_report(&text);
    }

    #[test]
    fn mangled_java(text in mangled_program(&["System"])) {
        run_or_report(&text);
    }

    #[test]
    fn mangled_classes_and_templates(text in mangled_program(&["class", "template", "operator", "try"])) {
        run_or_report(&text);
    }
}
