use std::rc::Rc;

use super::{
    Content, Error, Export, Options, Progress, ReportFormat, Session, SlidesFormat, TraceFormat,
    TreeFormat, Wait, Work,
};
use crate::source::Source;
use crate::view::deck::Layout;
use crate::view::{Language, Words};

/// It uses a global, so no call is skipped, and it takes many slices of work.
const SLOW: &str = r#"int total;
void f(int n) { for (int i = 0; i < 30000; i++) total += n; if (n > 0) f(n - 1); }
int main() { int n; printf("n? "); scanf("%d", &n); f(n); }"#;

/// With a front end that spells options in brackets.
fn open(text: &str, options: Options) -> Result<Session, Error> {
    let words = Words::new(Language::English, |name| format!("[{name}]"));
    Session::open(Source::new("program.c", text, None), options, Rc::new(words))
}

/// The bytes, and how often the budget ran out on the way.
fn finished(session: &Session, mut work: Work<Export>, budget: u64) -> (Vec<u8>, usize) {
    let mut turns = 0;
    let export = loop {
        match work.poll(budget) {
            Ok(export) => break export.unwrap(),
            Err(Wait::Turn(_)) => turns += 1,
            Err(Wait::Input { printed, .. }) => {
                assert_eq!(printed, b"n? ");
                session.give_input(b"5\n");
            }
        }
    };
    match export.content {
        Content::Bytes(bytes) => (bytes, turns),
        Content::Styled(text) => (text.into(), turns),
        Content::Pictures(pictures) => (pictures.concat().into(), turns),
    }
}

#[test]
fn an_export_is_the_same_whatever_the_budget() {
    let exports: [fn(&Session) -> Work<Export>; 5] = [
        |session| session.trace(TraceFormat::Text),
        |session| session.trace(TraceFormat::Csv),
        |session| session.slides(SlidesFormat::Svg, Layout::Steps),
        |session| session.tree(TreeFormat::Dot, false),
        |session| session.stats(ReportFormat::Json),
    ];
    for start in exports {
        let [(at_once, none), (in_turns, turns)] = [u64::MAX, 1].map(|budget| {
            let session = open(SLOW, Options::default()).unwrap();
            finished(&session, start(&session), budget)
        });
        assert_eq!((at_once, none), (in_turns, 0));
        assert!(turns > 5, "{turns}");
    }
}

#[test]
fn endless_work_reports_progress_and_leaves_the_session_usable_once_cancelled() {
    let session = open("void f() {} int main() { for (;;) f(); }", Options::default()).unwrap();
    let rows_reached = || {
        let mut work = session.stats(ReportFormat::Text);
        [1, 2].map(|_| match work.poll(1) {
            Err(Wait::Turn(Progress::Row(row))) => row,
            _ => panic!("the run has no end"),
        })
    };
    let [first, second] = rows_reached();
    assert!(1 < first && first < second);
    assert_eq!(rows_reached(), [first, second]);
}

#[test]
fn a_diagnostic_is_data_and_its_hint_has_the_front_ends_spelling() {
    let options = Options { max_depth: Some(3), ..Options::default() };
    let session =
        open("void f(int n) {\n if (n < 9) f(n + 1);\n}\nint main() { f(1); }", options).unwrap();
    let Ok(Err(Error::Failed(diagnostics))) = session.stats(ReportFormat::Text).poll(u64::MAX)
    else {
        panic!("the recursion has no end")
    };
    let (diagnostic, place) = (&diagnostics[0], diagnostics[0].place.as_ref().unwrap());
    assert_eq!((&*diagnostic.code, place.line), ("stack-overflow", 2));
    assert_eq!(&place.file_text[place.span.range()], "f(n + 1)");
    assert_eq!(diagnostic.frames.frames.last().unwrap().to_string(), "f(3)");
    assert!(diagnostic.hint.as_ref().unwrap().ends_with("raise [max-depth]."));
}

#[test]
fn a_wait_says_whether_it_is_only_a_closing_pause() {
    for (ending, is_pause) in [
        ("getchar();", true),
        ("getchar(); getchar(); system(\"pause\"); return 0;", true),
        ("char key = getchar();", true),
        ("char key; scanf(\"%c\", &key);", true),
        ("cin >> n;", true),
        ("cin.ignore(); cin.get();", true),
        ("pause();", true),
        ("getchar(); exit(0);", true),
        ("getchar(); f(n);", false),
        ("putchar(getchar());", false),
        ("cin >> n; return n;", false),
        ("while (scanf(\"%d\", &n) == 1) f(n);", false),
        ("cin >> n; if (cin) f(n);", false),
        ("key();", false),
    ] {
        let text = format!(
            "void f(int n) {{ puts(\"f\"); }} void pause() {{ getchar(); }}
            int key() {{ return getchar(); }} int main() {{ int n = 1; f(n); {ending} }}"
        );
        let session = open(&text, Options::default()).unwrap();
        let wait = session.stats(ReportFormat::Json).poll(u64::MAX).err();
        let Some(Wait::Input { is_closing_pause, .. }) = wait else { panic!("{ending}") };
        assert_eq!(is_closing_pause, is_pause, "{ending}");
    }
}

#[test]
fn advice_on_the_input_names_options_as_the_front_end_spells_them() {
    let options = Options { input: vec!["7".to_owned()], ..Options::default() };
    let session = open("void f(int n) {} int main() { f(1); }", options).unwrap();
    let [warning] = &session.take_diagnostics()[..] else { panic!("one warning") };
    assert_eq!(warning.code, "input-unread");
    assert!(warning.hint.as_ref().unwrap().ends_with("[call] \"f(7)\""), "{warning:?}");
    assert_eq!(session.take_diagnostics(), []);
}
