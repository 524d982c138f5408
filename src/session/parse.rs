//! The options that have a syntax of their own, from text as a user types it.

use std::ops::RangeInclusive;

use strum::VariantNames;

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

pub fn rows(text: &str) -> Result<RangeInclusive<u128>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, default| {
        if text.is_empty() { Some(default) } else { text.trim().parse().ok() }
    };
    match end(first, 1).zip(end(last, u128::MAX)) {
        Some((0, _)) => Err("rows are numbered from 1"),
        Some((first, last)) if first > last => Err("the first row comes after the last"),
        Some((first, last)) => Ok(first..=last),
        None => Err("write a range such as 5..9, 5.., ..9 or 5"),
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
