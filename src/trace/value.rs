//! A variable's value as a student would want to see it: contents, never a raw address.

use std::fmt::{self, Display, Formatter};
use std::rc::Rc;

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Unset,
    Integer(i64),
    Unsigned(u64),
    Bool(bool),
    Character(u8),
    /// Single precision is kept apart, so that `0.1f` shows as `0.1`.
    Float(f32),
    Double(f64),
    /// With its name in the program's language.
    Null(&'static str),
    /// A pointer to memory that is dead, or past the end of its block.
    Nowhere,
    /// Stands for what was cut to keep a value short.
    More,
    String(String),
    Array(Vec<Value>),
    Struct(Vec<(Rc<str>, Value)>),
    /// Keys and their values. Where it was cut, both are `More`.
    Map(Vec<(Value, Value)>),
    /// A pointer to one object. A pointer into an array is the rest of that array.
    Pointer(Box<Value>),
    /// The data in the nodes of a linked list, and then how it ends.
    List(Vec<Value>),
    /// What a picture calls the thing that a pointer points to: `a`, `&a[2]`.
    Name(Rc<str>),
    /// A pointer to a node in a picture, with the key of that node.
    Node(Box<Value>),
}

impl Value {
    /// As `write!` would, but several times as fast for what most frames hold.
    #[inline(always)]
    pub fn append_to(&self, text: &mut String) {
        match self {
            Self::Integer(integer) => append_integer(*integer, text),
            Self::Character(letter) if letter.is_ascii_alphabetic() => {
                text.push(char::from(*letter));
            }
            other => *text += &other.to_string(),
        }
    }

    /// Whether this is all there is to it: no pointer is involved, and nothing was cut.
    pub fn is_number(&self) -> bool {
        matches!(
            self,
            Self::Integer(_)
                | Self::Unsigned(_)
                | Self::Bool(_)
                | Self::Character(_)
                | Self::Float(_)
                | Self::Double(_)
        )
    }
}

/// A streamed trace is mostly small numbers, and copying a short string costs more than a push.
#[inline(always)]
pub fn append_integer(integer: i64, text: &mut String) {
    match integer {
        0..10 => text.push(char::from(b'0' + integer as u8)),
        10..100 => {
            text.extend([integer / 10, integer % 10].map(|digit| char::from(b'0' + digit as u8)));
        }
        _ => *text += itoa::Buffer::new().format(integer),
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unset => f.write_str("?"),
            Self::Integer(integer) => write!(f, "{integer}"),
            Self::Unsigned(integer) => write!(f, "{integer}"),
            Self::Bool(truth) => write!(f, "{truth}"),
            // Textbooks write pegs bare. Other characters are quoted, or `?` would read as unset.
            Self::Character(letter) if letter.is_ascii_alphabetic() => {
                write!(f, "{}", char::from(*letter))
            }
            Self::Character(0) => f.write_str("'\\0'"),
            Self::Character(other) => write!(f, "'{}'", other.escape_ascii()),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Double(number) => write!(f, "{number:?}"),
            Self::Null(name) => f.write_str(name),
            Self::Nowhere => f.write_str("→×"),
            Self::More => f.write_str("…"),
            Self::String(text) => write_string(f, text),
            Self::Array(elements) => write_braced(f, elements.iter()),
            Self::Struct(fields) => write_braced(f, fields.iter().map(|(_, value)| value)),
            Self::Map(entries) => write_braced(
                f,
                entries.iter().map(|entry| match entry {
                    (Self::More, _) => Self::More.to_string(),
                    (key, value) => format!("{key}: {value}"),
                }),
            ),
            Self::Name(name) => f.write_str(name),
            Self::Node(key) => key.fmt(f),
            Self::Pointer(target) => write!(f, "→{target}"),
            Self::List(nodes) => nodes.iter().try_for_each(|node| match node {
                Self::Nowhere => node.fmt(f),
                _ => write!(f, "→{node}"),
            }),
        }
    }
}

fn write_braced(f: &mut Formatter, values: impl Iterator<Item = impl Display>) -> fmt::Result {
    f.write_str("{")?;
    for (index, value) in values.enumerate() {
        write!(f, "{}{value}", if index == 0 { "" } else { ", " })?;
    }
    f.write_str("}")
}

/// Only what cannot be seen is escaped, so that the text reads as it prints.
fn write_string(f: &mut Formatter, text: &str) -> fmt::Result {
    f.write_str("\"")?;
    for character in text.chars() {
        if character.is_control() {
            write!(f, "{}", character.escape_debug())?;
        } else {
            write!(f, "{character}")?;
        }
    }
    f.write_str("\"")
}
