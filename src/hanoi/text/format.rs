//! A move's form as the user states it.

use regex_lite::{Captures, Regex, escape};

use super::{Statement, resembles};

/// A pattern such as `{disk}: {from}-->{to}`.
#[derive(Debug, Clone)]
pub struct MoveFormat(String);

/// Some formats, made ready for a set of pegs.
#[derive(Debug, Clone)]
pub struct Patterns {
    exact: Vec<Regex>,
    /// With any word in place of a peg.
    loose: Vec<Regex>,
}

impl MoveFormat {
    /// `None` unless it has `{from}` and `{to}` once each, and `{disk}` at most once.
    pub fn new(pattern: &str) -> Option<Self> {
        let counts = ["{from}", "{to}", "{disk}"].map(|name| pattern.matches(name).count());
        let plain = anstream::adapter::strip_str(pattern.trim_end_matches("\\n")).to_string();
        matches!(counts, [1, 1, 0 | 1]).then_some(Self(plain))
    }

    /// Any run of spaces in the pattern matches any other, as `%2d` pads with them.
    fn regex(&self, peg: &str) -> Option<Regex> {
        let mut pattern = self.0.split_whitespace().map(escape).collect::<Vec<_>>().join(r"\s*");
        for (placeholder, group) in [
            ("{from}", &*format!("(?<from>{peg})")),
            ("{to}", &format!("(?<to>{peg})")),
            ("{disk}", r"\s*(?<disk>\d+)"),
            ("{any}", r"\s*(?:\w+|\S)"),
        ] {
            pattern = pattern.replace(&escape(placeholder), group);
        }
        Regex::new(&pattern).ok()
    }
}

impl Patterns {
    pub fn new(formats: &[MoveFormat], pegs: &[String]) -> Self {
        let mut names: Vec<_> = pegs.iter().map(|name| escape(name)).collect();
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        let for_peg = |peg: &str| formats.iter().filter_map(|it| it.regex(peg)).collect();
        Self { exact: for_peg(&names.join("|")), loose: for_peg(r"\w+") }
    }

    /// The moves in a line, in order. Beside those between two pegs, there are those between a peg
    /// and something like one.
    pub fn moves<'a>(&self, line: &'a str, pegs: &[String]) -> Vec<Statement<'a>> {
        let all = |regexes: &[Regex]| -> Vec<_> {
            let matches = regexes.iter().flat_map(|regex| regex.captures_iter(line));
            matches.filter_map(|captures| statement(&captures)).collect()
        };
        let is_astray = |word: &str, peg: &str| {
            let is_peg = |name| pegs.iter().any(|peg| peg == name);
            is_peg(peg) && !is_peg(word) && resembles(word, peg)
        };
        let (mut moves, mut strays) = (all(&self.exact), all(&self.loose));
        moves.sort_by_key(|it| it.range.start);
        moves.dedup_by(|later, earlier| later.range.start < earlier.range.end);
        strays.retain(|it| {
            let next = moves.get(moves.partition_point(|each| each.range.end <= it.range.start));
            (is_astray(it.from, it.to) || is_astray(it.to, it.from))
                && next.is_none_or(|next| it.range.end <= next.range.start)
        });
        moves.extend(strays);
        moves.sort_by_key(|it| it.range.start);
        moves
    }
}

fn statement<'a>(captures: &Captures<'a>) -> Option<Statement<'a>> {
    let to = captures.name("to")?;
    Some(Statement {
        from: captures.name("from")?.as_str(),
        to: to.as_str(),
        disk: captures.name("disk").map(|disk| disk.as_str().parse().unwrap_or(u32::MAX)),
        range: captures.get(0)?.range(),
        to_offset: to.start(),
    })
}
