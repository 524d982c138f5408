//! What a student who is practising can be asked about the end of a row, with the answers.

use serde::Serialize;

use crate::session::{End, Frame, Row, Value};
use crate::view::text::visible;

#[derive(Default, Serialize)]
pub struct Questions {
    /// The frame that is about to be pushed.
    frame: Option<FrameQuestion>,
    /// The value that is about to be returned.
    value: Option<Blank>,
}

#[derive(Serialize)]
struct FrameQuestion {
    function: String,
    parameters: Vec<Blank>,
    returns_to: String,
}

#[derive(Serialize)]
struct Blank {
    name: String,
    answer: String,
    /// Whether it is filled in already, as nobody could know how it is written.
    is_given: bool,
}

impl Questions {
    pub fn about(row: &Row) -> Self {
        match (&row.end, row.top()) {
            (End::Call(frame), _) => Self { frame: Some(FrameQuestion::new(frame)), value: None },
            (End::Return(Some(value)), Some(frame)) => {
                let blank = Blank::new(&frame.heading(), value);
                Self { frame: None, value: Some(blank).filter(|blank| !blank.is_given) }
            }
            _ => Self::default(),
        }
    }
}

impl FrameQuestion {
    fn new(frame: &Frame) -> Self {
        Self {
            function: frame.function.to_string(),
            parameters: frame.parameters.iter().map(|it| Blank::new(&it.name, &it.value)).collect(),
            returns_to: frame.return_label().to_owned(),
        }
    }
}

impl Blank {
    fn new(name: &str, value: &Value) -> Self {
        let can_be_typed = match value {
            Value::String(_) | Value::Null(_) => true,
            Value::Node(key) => key.is_number(),
            other => other.is_number(),
        };
        Self { name: visible(name), answer: visible(&value.to_string()), is_given: !can_be_typed }
    }
}
