//! The options that have a syntax of their own, from text as a user types it.

use strum::VariantNames;

use super::Sizes;
use crate::hanoi::{MAX_PEGS, MoveFormat, Puzzle};
use crate::trace::data::{Shape, Show};

pub fn size(text: &str) -> Result<u64, &'static str> {
    let (digits, unit) =
        text.split_at(text.find(|digit: char| !digit.is_ascii_digit()).unwrap_or(text.len()));
    let power = ["", "K", "M", "G"]
        .iter()
        .position(|name| *name == unit.trim().to_uppercase().trim_end_matches(['I', 'B']));
    let bytes = || digits.parse::<u64>().ok()?.checked_mul(1 << (10 * power?));
    bytes().ok_or("write a size such as 4096, 64K, 512M or 1G")
}

pub fn sizes(text: &str) -> Result<Sizes, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match first.trim().parse().ok().zip(last.trim().parse().ok()) {
        Some((first, last)) if first > last => Err("the first integer is greater than the last"),
        Some((first, last)) => Ok(first..=last),
        None => Err("write a range with both ends, such as 1..10, or one integer"),
    }
}

pub fn show(text: &str) -> Result<Show, String> {
    let (name, shape) =
        text.split_once([':', '：']).map_or((text, None), |(name, shape)| (name, Some(shape)));
    let shape = shape.map(|shape| shape.trim().parse()).transpose();
    let shape = shape.map_err(|_| format!("the shapes are {}", Shape::VARIANTS.join(", ")))?;
    Ok(Show { name: name.trim().to_owned(), shape })
}

pub fn pegs(text: &str) -> Result<Vec<String>, String> {
    let names: Vec<_> = text.split([',', '，']).map(|name| name.trim().to_owned()).collect();
    Puzzle::can_have(&names)
        .then_some(names)
        .ok_or(format!("name from 3 to {MAX_PEGS} different pegs, as in A,B,C"))
}

pub fn move_format(pattern: &str) -> Result<MoveFormat, &'static str> {
    MoveFormat::new(pattern)
        .ok_or("it needs {from} and {to} once each, and may have {disk} and {any}")
}

/// The other way round: how a message names an option.
pub fn flag(option: &str) -> String {
    if option == "input" { "INPUT".to_owned() } else { format!("--{option}") }
}
