//! A user of all that the library of release 0.1.0 made public. It must compile and pass as it is.

use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

use framestep::{Error, Frame, Observer, Program};

const SUM: &str = r#"int sum(int n, char tag) {
    return n == 0 ? 0 : n + sum(n - 1, tag);
}
void show(int total) { printf("%d\n", total); }
int main(void) {
    int n;
    scanf("%d", &n);
    show(sum(n, 'A'));
    return 7;
}"#;

/// Compiles only while every method of the trait has a default.
struct Indifferent;

impl Observer for Indifferent {}

#[derive(Default)]
struct Witness {
    lines: Vec<u32>,
    pushed: Vec<Frame>,
    popped: Vec<(String, Option<String>)>,
    printed: Vec<u8>,
}

impl Observer for Witness {
    fn line(&mut self, line: u32) {
        self.lines.push(line);
    }

    fn push(&mut self, frame: &Frame) {
        self.pushed.push(frame.clone());
    }

    fn pop(&mut self, frame: &Frame, value: Option<&str>) {
        self.popped.push((frame.to_string(), value.map(str::to_owned)));
    }

    fn output(&mut self, bytes: &[u8]) {
        self.printed.extend(bytes);
    }
}

fn witness_sum() -> Witness {
    let compiled: Result<Program, Error> = Program::compile("sum.c", SUM);
    let mut witness = Witness::default();
    let status: Result<i32, Error> = compiled.unwrap().run(b"1".as_slice(), &mut witness);
    assert_eq!(status.unwrap(), 7);
    witness
}

#[test]
fn an_observer_sees_lines_frames_values_and_output() {
    let Witness { lines, popped, printed, .. } = witness_sum();
    assert_eq!(lines, [5, 7, 8, 1, 2, 1, 2, 2, 8, 4, 4, 4, 9]);
    assert_eq!(
        popped.iter().map(|(call, value)| (call.as_str(), value.as_deref())).collect::<Vec<_>>(),
        [("sum(0, A)", Some("0")), ("sum(1, A)", Some("1")), ("show(1)", None)]
    );
    assert_eq!(printed, b"1\n");
}

#[test]
fn a_frame_outlives_its_run() {
    let frames = witness_sum().pushed;
    let places: Vec<(&str, &str)> =
        frames.iter().map(|frame| (frame.function(), frame.return_address())).collect();
    assert_eq!(places, [("sum", "8"), ("sum", "2"), ("show", "9")]);
    let parameters: Vec<(&str, String)> = frames[0].parameters().collect();
    assert_eq!(parameters, [("n", "1".to_owned()), ("tag", "A".to_owned())]);
}

#[test]
fn a_program_runs_again_and_its_clone_has_its_own_limit() {
    let program = Program::compile("sum.c", SUM).unwrap();
    let limited: Program = program.clone().with_max_steps(1000_u64);
    assert_eq!(limited.run(b"1", &mut Indifferent).unwrap(), 7);
    assert!(limited.run(b"5000", &mut Indifferent).is_err());
    assert_eq!(program.run(b"5000", &mut Indifferent).unwrap(), 7);
}

#[test]
fn an_error_names_its_file_and_line() {
    let refused = Program::compile("mine.c", "int main(void) {\nreturn missing;\n}").unwrap_err();
    let dividing = Program::compile("mine.c", "int main(void) {\nint n = 0;\nreturn 1 / n;\n}");
    let stopped = dividing.unwrap().run(b"", &mut Indifferent).unwrap_err();
    for (error, line) in [(refused, 2_u32), (stopped, 3)] {
        assert_eq!(error.clone().line(), Some(line));
        let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
        let report = boxed.to_string();
        assert!(report.contains("mine.c") && !report.contains('\x1B'), "{report}");
    }
    assert_eq!(Program::compile("empty.c", "").unwrap_err().line(), None);
}

// The compiler checks these. The automatic traits are the ones that a new private field can lose.
const _: fn(&mut Witness) -> &mut dyn Observer = |witness| witness;
const _: () = {
    const fn is_plain<T: Debug + Clone + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    const fn displays<T: Display>() {}
    const fn crosses_threads<T: std::error::Error + Send + Sync>() {}
    is_plain::<Program>();
    is_plain::<Frame>();
    is_plain::<Error>();
    displays::<Frame>();
    crosses_threads::<Error>();
};
