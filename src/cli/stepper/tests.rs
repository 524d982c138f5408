use std::rc::Rc;

use insta::assert_snapshot;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Mode, Stepper, screen};
use crate::session::parse::flag;
use crate::session::{Debugger, Every, Example, Options, Session};
use crate::source::Source;
use crate::view::text::width;
use crate::view::{Language, Words};

const CRASH: &str = "\
int calls;
int sum(int *numbers, int count) {
    calls++;
    if (count < 0)
        return 0;
    return sum(numbers + 1, count - 1) + *numbers;
}
int main() {
    int numbers[3] = {4, 5, 6};
    return sum(numbers, 3);
}";

/// A bundled program by its name, or else a program's text. Empty input is still to be typed.
fn open<'a>(program: &str, input: &str, words: &'a Rc<Words>) -> Stepper<'a> {
    let (name, text) =
        Example::named(program).map_or(("program.c", program), |it| (it.name, it.text));
    let options =
        Options { input: input.lines().map(String::from).collect(), ..Options::default() };
    let session = Session::open(Source::new(name, text, None), options, words.clone()).unwrap();
    Stepper::new(Debugger::new(session).unwrap(), words).unwrap()
}

fn press(stepper: &mut Stepper, keys: &str) {
    for key in keys.chars() {
        let key = match key {
            '→' => KeyCode::Right.into(),
            '←' => KeyCode::Left.into(),
            '↑' => KeyCode::Up.into(),
            '↓' => KeyCode::Down.into(),
            '\n' => KeyCode::Enter.into(),
            '⌫' => KeyCode::Backspace.into(),
            '⎋' => KeyCode::Esc.into(),
            '␄' => KeyEvent::new(KeyCode::Char('d'), KeyModifiers::CONTROL),
            other => KeyCode::Char(other).into(),
        };
        stepper.press(key, &mut |_| true).unwrap();
    }
}

fn shown(stepper: &Stepper, columns: u16, lines: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(columns, lines)).unwrap();
    let drawn = terminal.draw(|frame| screen::draw(stepper, frame)).unwrap();
    let line = |y| {
        let mut line = String::new();
        // A wide character covers the cell after its own.
        while let Some(cell) = drawn.buffer.cell((width(&line) as u16, y)) {
            line += cell.symbol();
        }
        line.trim_end().to_owned() + "\n"
    };
    (0..lines).map(line).collect()
}

/// The screen at 80 by 24 after some keys.
fn after(program: &str, input: &str, keys: &str) -> String {
    let words = Rc::new(Words::new(Language::English, flag));
    let mut stepper = open(program, input, &words);
    press(&mut stepper, keys);
    shown(&stepper, 80, 24)
}

#[test]
fn screens() {
    assert_snapshot!("start", after("hanoi", "3", ""));
    assert_snapshot!("third_row", after("hanoi", "3", "→→→"));
    assert_snapshot!("bytecode", after("hanoi", "3", "→→→siii"));
    assert_snapshot!("end", after("hanoi", "3", ">"));
    assert_snapshot!("help", after("hanoi", "3", "?"));
    assert_snapshot!("legend", after("hanoi", "64", "g10,000,000,000,000,000,000\n"));
    assert_snapshot!("chosen_frame", after("merge_sort", "8", "g8\n↓↓"));
    assert_snapshot!("error", after(CRASH, "", ">"));
    assert_snapshot!("illegal_move", after("mistake_missing_step", "3", ">"));
    assert_snapshot!("wants_input", after("hanoi", "", "→12"));
}

#[test]
fn frames_say_what_they_still_have_to_do() {
    assert_snapshot!("way_back", after("factorial", "4", "g6\n"));
    assert!(after("factorial", "4", "g4\n").contains("3 * ▯"));
    assert_eq!(after("factorial", "4", ">←←"), after("factorial", "4", "g6\n"));
}

#[test]
fn a_row_may_be_a_round_of_a_loop() {
    let words = Rc::new(Words::new(Language::English, flag));
    let source =
        Source::new("program.c", include_str!("../../../tests/cases/tail_and_loop.c"), None);
    let options = Options { every: Some(Every::Loop), ..Options::default() };
    let session = Session::open(source, options, words.clone()).unwrap();
    let mut stepper = Stepper::new(Debugger::new(session).unwrap(), &words).unwrap();
    press(&mut stepper, ">←←");
    assert_snapshot!("round", shown(&stepper, 80, 24));
}

#[test]
fn a_wide_screen_in_chinese() {
    let words = Rc::new(Words::new(Language::Chinese, flag));
    let mut stepper = open("hanoi", "5", &words);
    press(&mut stepper, "g21\ndb");
    assert_snapshot!("chinese", shown(&stepper, 120, 30));
}

#[test]
fn typed_input_gives_the_same_screen_as_given_input_pegs_too() {
    assert_eq!(after("hanoi", "", "→4⌫3\n→→"), after("hanoi", "3", "→→→"));
    assert_eq!(after("hanoi", "", ">⎋<>3\n<>"), after("hanoi", "3", ">"));
}

#[test]
fn input_can_be_ended() {
    let program =
        r#"int main() { int n, sum = 0; while (scanf("%d", &n) == 1) sum += n; return sum; }"#;
    assert!(after(program, "", ">1 2\n4␄").contains("ended with status 7"));
}

#[test]
fn one_can_step_back_from_an_error_and_from_an_illegal_move() {
    // The pane of data keeps the height that the error's picture needed.
    assert_eq!(after(CRASH, "", ">←"), after(CRASH, "", ">g1\ng5\n"));
    assert!(after(CRASH, "", ">←").starts_with("row 5 "));
    assert_eq!(
        after("mistake_missing_step", "3", ">←"),
        after("mistake_missing_step", "3", "g6\n")
    );
}

#[test]
fn a_breakpoint_stops_the_run_in_both_directions_and_pauses_play() {
    let words = Rc::new(Words::new(Language::English, flag));
    let mut stepper = open("hanoi", "3", &words);
    press(&mut stepper, "→jb");
    let mut row_after = |keys| {
        press(&mut stepper, keys);
        while stepper.mode == Mode::Playing {
            stepper.play_on(&mut |_| true).unwrap();
        }
        stepper.row.number
    };
    assert_eq!(["c", "c", "c", "C", "→ ", "<→jb "].map(&mut row_after), [4, 7, 10, 7, 10, 14]);
}

#[test]
fn the_running_line_is_shown_whole() {
    let program = "int find(int low, int high, int key) {
    if (low == high) return low;
    return key > (low + high) / 2 ? find((low + high) / 2, high, key) : find(low, high - 777, key);
}
int main() { find(0, 9, 2); }";
    let words = Rc::new(Words::new(Language::English, flag));
    let mut stepper = open(program, "", &words);
    press(&mut stepper, "→");
    for (columns, lines) in [(50, 14), (80, 24), (120, 30)] {
        let screen = shown(&stepper, columns, lines);
        assert!(screen.contains("777,") && screen.contains("key);"), "{screen}");
    }
}

#[test]
fn a_static_is_shown_with_its_function() {
    let program = "int total = 2;\nint f() { static int calls = 1; return total + calls; }\nint main() { f(); }";
    let screen = after(program, "", "→");
    assert!(screen.contains("global: total = 2\n"), "{screen}");
    assert!(screen.contains("static in f: calls = 1\n"), "{screen}");
}

#[test]
fn a_global_or_a_static_that_changes_is_shown_once() {
    let program =
        "int total;\nvoid f() { static int calls; total += ++calls; }\nint main() { f(); }";
    let screen = after(program, "", "→");
    for shown in ["total = 1", "calls = 1"] {
        assert_eq!(screen.matches(shown).count(), 1, "{screen}");
    }
}

#[test]
fn a_run_to_the_end_of_a_runaway_stops_at_its_mistake() {
    let program = "int f(int n) { return n == 0 ? 0 : f(n - 2); }\nint main() { f(5); }";
    let screen = after(program, "", ">");
    assert!(screen.starts_with("row 4 ") && screen.contains("goes 3, 1, -1"), "{screen}");
    assert_eq!(after(program, "", ">←"), after(program, "", "→→→"));
    assert!(after(program, "", ">→").starts_with("row 5 "));
}

#[test]
fn a_row_that_is_not_there_is_explained() {
    assert!(after("hanoi", "3", "g15\n").contains("The run ends at row 14."));
    assert!(after("hanoi", "3", "g-1\n").contains("A row is a whole number"));
    assert!(after("hanoi", "127", ">S").contains("too many to count"));
}

#[test]
fn a_programs_text_cannot_act_on_the_terminal() {
    let program =
        "void f(char *s) { puts(s); } /* \u{1b}[2J */\nint main() { f(\"\\033[2J\\a\\377\"); }";
    let screen = after(program, "", "→d");
    assert!(screen.contains("\\u{1b}[2J\\u{7}\u{FFFD}"), "{screen}");
    assert!(!screen.contains(|character: char| character.is_control() && character != '\n'));
}

#[test]
fn any_keys_work_on_a_screen_of_any_size() {
    let keys: Vec<_> = "→→→←↑↓sSiInNoOcC<>jkbd?g1\n⎋+-".chars().collect();
    let programs = [
        ("hanoi", "0"),
        ("hanoi", "9"),
        ("hanoi_four_pegs", "4"),
        ("list_reversal", "3"),
        (CRASH, ""),
    ];
    let mut random = fastrand::Rng::with_seed(6);
    for language in [Language::English, Language::Chinese] {
        let words = Rc::new(Words::new(language, flag));
        for (program, input) in programs {
            let mut stepper = open(program, input, &words);
            for _ in 0..25 {
                press(&mut stepper, &random.choice(&keys).unwrap().to_string());
                let (columns, lines) = (random.u16(30..130), random.u16(8..36));
                let is_too_small = shown(&stepper, columns, lines).contains(" 50 ");
                assert!(is_too_small || (columns >= 50 && lines >= 14));
            }
        }
    }
}

#[test]
fn the_manual_shows_a_real_screen() {
    assert!(include_str!("../../../docs/stepper.md").contains(&after("hanoi", "3", "→→→")));
}
