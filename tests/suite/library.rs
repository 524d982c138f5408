//! The public API.

use framestep::{Frame, Observer, Program};

#[derive(Default)]
struct Log(Vec<String>);

impl Observer for Log {
    fn line(&mut self, line: u32) {
        self.0.push(line.to_string());
    }

    fn push(&mut self, frame: &Frame) {
        self.0.push(format!("push {frame} >{}", frame.return_address()));
    }

    fn pop(&mut self, frame: &Frame, value: Option<&str>) {
        self.0.push(format!(
            "pop {} {:?} {value:?}",
            frame.function(),
            frame.parameters().collect::<Vec<_>>()
        ));
    }

    fn output(&mut self, bytes: &[u8]) {
        self.0.push(format!("print {}", String::from_utf8_lossy(bytes)));
    }
}

#[test]
fn an_observer_is_told_of_everything_in_order() {
    let text =
        "int next(int n) {\nreturn ++n;\n}\nint main() {\nputchar(next(getchar()));\nreturn 3;\n}";
    let mut log = Log::default();
    assert_eq!(Program::compile("a.c", text).unwrap().run(b"A", &mut log).unwrap(), 3);
    let events = [
        "4",
        "5",
        "push next(65) >5",
        "1",
        "2",
        r#"pop next [("n", "66")] Some("66")"#,
        "5",
        "print B",
        "6",
    ];
    assert_eq!(log.0, events);
}

#[test]
fn errors_have_a_line_and_a_plain_report() {
    let refused = Program::compile("a.c", "int main() {\nreturn x;\n}").unwrap_err();
    assert_eq!(refused.line(), Some(2));
    assert!(refused.to_string().starts_with("error: `x` is not declared"));

    let endless =
        Program::compile("a.c", "int main() {\n\nfor (;;);\n}").unwrap().with_max_steps(100);
    assert_eq!(endless.run(b"", &mut Log::default()).unwrap_err().line(), Some(3));
}
