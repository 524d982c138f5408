//! JSON: the trace as one object for each row, and the counts and the verdict as one each.

mod data;
mod formatter;
pub mod runs;
pub mod verdict;

use std::io::{self, Write};
use std::rc::Rc;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::hanoi::{IllegalMove, Pegs};
use crate::source::Problem;
use crate::trace::{End, Frame, Output, Plan, Row, Value, Variable};
use crate::view::{Diagnostic, Words};

pub struct RowWriter<'a> {
    plan: &'a Plan,
    words: &'a Words,
    line: Vec<u8>,
}

impl<'a> RowWriter<'a> {
    pub fn new(plan: &'a Plan, words: &'a Words) -> Self {
        Self { plan, words, line: Vec::new() }
    }

    /// Writes the line in one piece, so that output that is cut off still ends with a whole row.
    pub fn write_row(&mut self, row: &Row, out: &mut impl Write) -> io::Result<()> {
        self.line.clear();
        write_row(row, self.plan, self.words, &mut self.line)?;
        out.write_all(&self.line)
    }
}

fn write_row(row: &Row, plan: &Plan, words: &Words, out: &mut Vec<u8>) -> io::Result<()> {
    let mut serializer = formatter::serializer(out);
    let mut map = serializer.serialize_map(None)?;
    let source = &plan.program.source;
    let lines: Vec<_> =
        row.lines.passed.iter().filter_map(|&line| source.shown_number(line)).collect();
    map.serialize_entry("row", &row.number)?;
    map.serialize_entry("level", &row.level())?;
    map.serialize_entry("lines", &lines)?;
    if row.lines.omitted > 0 {
        map.serialize_entry("lines_omitted", &row.lines.omitted)?;
    }
    map.serialize_entry("stack", &row.frames().map(|frame| Json(&**frame)).collect::<Vec<_>>())?;
    if !row.before.bytes.is_empty() {
        write_output(&mut map, "before", &row.before)?;
    }
    write_output(&mut map, "output", &row.output)?;
    if plan.data.is_some() {
        map.serialize_entry("data", &row.data.iter().map(Json).collect::<Vec<_>>())?;
    }
    if let Some(pegs) = &row.pegs {
        map.serialize_entry("pegs", &Json(pegs))?;
    }
    if let Some(illegal) = &row.illegal_move {
        map.serialize_entry("illegal_move", &Json(illegal))?;
    }
    if !row.warnings.is_empty() {
        let describe = |warning: &Rc<Problem>| JsonWarning {
            code: warning.code.clone(),
            line: warning.span.and_then(|span| source.shown_number(source.line_of(span))),
            message: Diagnostic::error(warning, words).message,
        };
        map.serialize_entry("warnings", &row.warnings.iter().map(describe).collect::<Vec<_>>())?;
    }
    if row.is_folded {
        map.serialize_entry("folded", &true)?;
    }
    map.serialize_entry("ends", row.end.keyword())?;
    if let End::Return(Some(value)) = &row.end {
        map.serialize_entry("value", &Json(value))?;
    }
    SerializeMap::end(map)?;
    formatter::finish(out);
    Ok(())
}

pub fn line(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    value.serialize(&mut formatter::serializer(&mut bytes)).expect("every key is a string");
    formatter::finish(&mut bytes);
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

fn write_output<M: SerializeMap>(map: &mut M, key: &str, output: &Output) -> Result<(), M::Error> {
    map.serialize_entry(key, &output.text())?;
    output
        .omitted_lines()
        .map_or(Ok(()), |count| map.serialize_entry(&format!("{key}_lines_omitted"), &count))
}

#[derive(serde::Serialize)]
struct JsonWarning {
    code: String,
    line: Option<u32>,
    message: String,
}

/// Gives the trace's types their JSON form, which is a contract and so is kept in one place.
struct Json<'a, T: ?Sized>(&'a T);

impl Serialize for Json<'_, Frame> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("function", &self.0.function)?;
        map.serialize_entry("params", &Json(&self.0.parameters[..]))?;
        if !self.0.locals.is_empty() {
            map.serialize_entry("locals", &Json(&self.0.locals[..]))?;
        }
        map.serialize_entry("return", self.0.return_label())?;
        map.end()
    }
}

impl Serialize for Json<'_, [Variable]> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (index, Variable { name, value, .. }) in self.0.iter().enumerate() {
            // A name means the innermost variable. Those that it hides are `i#1`, `i#2` and so on.
            let namesakes =
                |others: &[Variable]| others.iter().filter(|it| it.name == *name).count();
            if namesakes(&self.0[index + 1..]) == 0 {
                map.serialize_entry(name, &Json(value))?;
            } else {
                let key = format!("{name}#{}", namesakes(&self.0[..=index]));
                map.serialize_entry(&key, &Json(value))?;
            }
        }
        map.end()
    }
}

impl Serialize for Json<'_, Value> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Integer(integer) => integer.serialize(serializer),
            Value::Unsigned(integer) => integer.serialize(serializer),
            Value::Bool(truth) => truth.serialize(serializer),
            Value::Character(byte) if byte.is_ascii() => char::from(*byte).serialize(serializer),
            // It is a number, or a part of some character.
            Value::Character(byte) => serializer.collect_str(&byte.escape_ascii()),
            Value::Float(number) if number.is_finite() => number.serialize(serializer),
            Value::Double(number) if number.is_finite() => number.serialize(serializer),
            Value::Null(_) => serializer.serialize_none(),
            Value::String(text) => text.serialize(serializer),
            Value::Array(values) | Value::List(values) => {
                serializer.collect_seq(values.iter().map(Json))
            }
            Value::Struct(fields) => {
                serializer.collect_map(fields.iter().map(|(name, value)| (name, Json(value))))
            }
            Value::Map(entries) => serializer.collect_map(keyed(entries)),
            Value::Pointer(target) => Json(&**target).serialize(serializer),
            symbol => serializer.collect_str(symbol),
        }
    }
}

/// A key that comes again, as in a multimap, is `a#2`, `a#3` and so on.
fn keyed(entries: &[(Value, Value)]) -> impl Iterator<Item = (String, Json<'_, Value>)> {
    entries.iter().enumerate().map(|(index, (key, value))| {
        let text = match key {
            Value::String(text) => text.clone(),
            Value::Character(byte) if byte.is_ascii() => char::from(*byte).into(),
            other => other.to_string(),
        };
        match entries[..index].iter().filter(|(earlier, _)| earlier == key).count() {
            0 => (text, Json(value)),
            earlier => (format!("{text}#{}", earlier + 1), Json(value)),
        }
    })
}

impl Serialize for Json<'_, Pegs> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter())
    }
}

impl Serialize for Json<'_, IllegalMove> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let IllegalMove { number, from, to, breach, .. } = self.0;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("number", number)?;
        map.serialize_entry("from", from)?;
        map.serialize_entry("to", to)?;
        map.serialize_entry("reason", breach.code())?;
        map.end()
    }
}
