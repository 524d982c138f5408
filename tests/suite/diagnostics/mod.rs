//! Every kind of error, as a student sees it. A case is named for its key in `view/wording`.

use crate::support::{read, with_program};

/// Makes a test of each `name: source`, or `name ("more arguments"): source`, and lists the names.
macro_rules! cases {
    ($($name:ident $(($arguments:literal))?: $source:expr,)*) => {
        pub const NAMES: &[&str] = &[$(stringify!($name)),*];
        $(
            #[test]
            fn $name() {
                super::snapshot(stringify!($name), &$source, concat!($($arguments)?));
            }
        )*
    };
}

mod classes;
mod objects;
mod run_time;
mod syntax;
mod typing;
mod unsupported;
mod warnings;

fn snapshot(name: &str, source: &str, arguments: &str) {
    let status = i32::from(!warnings::NAMES.contains(&name));
    let [english, chinese] = ["en", "zh"].map(|language| {
        with_program(source, &format!("run program.c {arguments} --lang {language}")).fails(status)
    });
    assert_eq!(
        chinese.matches("警告：").count(),
        english.matches("warning: ").count(),
        "{chinese}"
    );
    let errors = english.matches("error: ").count();
    assert_eq!(chinese.matches("错误：").count(), errors, "{chinese}");
    if name.starts_with("unsupported") {
        assert_eq!(errors, 1, "{english}");
    }
    let shown = if source.len() < 600 { source } else { "(a long program)" };
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, format!("{shown}\n\n----- run program.c {arguments}\n{english}"));
    });
}

fn cpp(code: &str) -> String {
    format!("#include <bits/stdc++.h>\nusing namespace std;\n{code}")
}

/// A program that is only this `main`.
fn main_with(statements: &str) -> String {
    let lines: Vec<_> = statements.lines().map(|line| format!("    {line}")).collect();
    format!("int main(void) {{\n{}\n}}", lines.join("\n"))
}

#[test]
fn every_message_has_a_case() {
    let names = [
        syntax::NAMES,
        classes::NAMES,
        typing::NAMES,
        run_time::NAMES,
        objects::NAMES,
        unsupported::NAMES,
        warnings::NAMES,
    ]
    .concat();
    let catalogue = |topic| read(&format!("src/view/wording/en/{topic}-errors.ftl"));
    let (source, run) = (catalogue("source"), catalogue("run"));
    let warnings = read("src/view/wording/en/warnings.ftl");
    // The last topic is the game's, and `run` neither plays it nor counts rows.
    let (run, _) = run.split_once("## The game").unwrap();
    let tested_elsewhere = ["unsupported", "count-too-large", "too-many-nodes"];
    let keys = source.lines().chain(run.lines()).chain(warnings.lines()).filter_map(|line| {
        let (key, _) = line.split_once(" = ")?;
        (!key.starts_with(' ') && !tested_elsewhere.contains(&key)).then(|| key.to_owned())
    });
    let constructs = source.lines().skip_while(|line| !line.starts_with("unsupported"));
    let constructs = constructs.skip(1).map_while(|line| {
        Some(format!("unsupported-{}", line.split_once('[')?.1.split_once(']')?.0))
    });
    let missing: Vec<_> =
        keys.chain(constructs).filter(|key| !names.contains(&&*key.replace('-', "_"))).collect();
    assert_eq!(missing, [""; 0]);
}
