//! What each key asks for, and how the keys are listed on the screen.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::session::{Direction, Stride};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Go(Stride, Direction),
    AskForRow,
    /// Up the stack, or down it.
    ChooseFrame(isize),
    /// Down the listing, or up it.
    MoveCursor(isize),
    ToggleBreakpoint,
    TogglePlay,
    ChangeSpeed(isize),
    ToggleBytecode,
    Help,
    Quit,
}

/// The keys at the foot of the screen, the most needed first, each with the name of its wording.
pub const HINTS: [(&str, &str); 11] = [
    ("?", "help"),
    ("q", "quit"),
    ("←→", "row"),
    ("s", "line"),
    ("n", "over"),
    ("o", "out"),
    ("Space", "play"),
    ("g", "go-to"),
    ("↑↓", "frame"),
    ("d", "bytecode"),
    ("b", "breakpoint"),
];

/// The help page: a key, the one that does the opposite, and the name of their wording.
pub const HELP: [(&str, &str, &str); 16] = [
    ("→", "←", "row"),
    ("s", "S", "line"),
    ("i", "I", "instruction"),
    ("n", "N", "over"),
    ("o", "O", "out"),
    ("c", "C", "continue"),
    ("End", "Home", "ends"),
    ("g", "", "go-to"),
    ("Space", "", "play"),
    ("+", "-", "speed"),
    ("↑", "↓", "frame"),
    ("j", "k", "cursor"),
    ("b", "", "breakpoint"),
    ("d", "", "bytecode"),
    ("Esc", "", "stop"),
    ("q", "", "quit"),
];

pub fn action(key: KeyEvent) -> Option<Action> {
    use Direction::{Backwards, Forwards};
    Some(match key.code {
        KeyCode::Right | KeyCode::PageDown => Action::Go(Stride::Row, Forwards),
        KeyCode::Left | KeyCode::PageUp => Action::Go(Stride::Row, Backwards),
        KeyCode::End => Action::Go(Stride::WholeRun, Forwards),
        KeyCode::Home => Action::Go(Stride::WholeRun, Backwards),
        KeyCode::Up => Action::ChooseFrame(1),
        KeyCode::Down => Action::ChooseFrame(-1),
        _ => match character(key)? {
            '>' => Action::Go(Stride::WholeRun, Forwards),
            '<' => Action::Go(Stride::WholeRun, Backwards),
            'g' => Action::AskForRow,
            'j' => Action::MoveCursor(1),
            'k' => Action::MoveCursor(-1),
            'b' => Action::ToggleBreakpoint,
            ' ' => Action::TogglePlay,
            '+' | '=' => Action::ChangeSpeed(1),
            '-' => Action::ChangeSpeed(-1),
            'd' => Action::ToggleBytecode,
            '?' | '？' => Action::Help,
            'q' => Action::Quit,
            letter => {
                let direction = if letter.is_uppercase() { Backwards } else { Forwards };
                Action::Go(stride(letter.to_ascii_lowercase())?, direction)
            }
        },
    })
}

fn stride(letter: char) -> Option<Stride> {
    Some(match letter {
        's' => Stride::Line,
        'i' => Stride::Instruction,
        'n' => Stride::Over,
        'o' => Stride::Out,
        'c' => Stride::Breakpoint,
        _ => return None,
    })
}

/// The character that a key types.
pub fn character(key: KeyEvent) -> Option<char> {
    key.code.as_char().filter(|_| !has_control(key))
}

pub fn is_control(key: KeyEvent, letter: char) -> bool {
    has_control(key) && key.code == KeyCode::Char(letter)
}

/// Whether a key stops long work.
pub fn is_interruption(key: KeyEvent) -> bool {
    key.code == KeyCode::Esc || is_control(key, 'c') || character(key) == Some('q')
}

/// Windows reports the key that types `@` or `{` on many keyboards as Control with Alt.
fn has_control(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT)
}
