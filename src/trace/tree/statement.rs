//! One statement as it is written, with some runs of its tokens replaced.
//!
//! The code that a macro makes has the span of the macro's use. So nothing is replaced unless the
//! tokens there really are the name, the call or the `?:` that the code is for.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use crate::source::Span;
use crate::trace::Value;

/// A longer statement, such as a table's initialiser, is cut.
const MOST_TOKENS: usize = 120;
const MOST_CHARACTERS: usize = 240;

/// Positions in the tokens of the whole program.
type Run = Range<usize>;

pub struct Token {
    pub text: Box<str>,
    pub span: Span,
}

impl Token {
    fn is(&self, text: &str) -> bool {
        &*self.text == text
    }
}

pub struct Statement {
    run: Run,
    /// By start and end, so that a run comes before those inside it. `None` keeps the tokens.
    replacements: BTreeMap<(usize, Reverse<usize>), Option<String>>,
    /// Where the calls that it has made start.
    calls: Vec<usize>,
}

impl Statement {
    pub fn new(span: Span, tokens: &[Token]) -> Self {
        let mut run = covered(span, tokens);
        // One that starts in a macro's argument is shown from the macro's name.
        let earliest = run.start.saturating_sub(MOST_TOKENS);
        let mut depth: i32 = tokens[run.clone()].iter().take(MOST_TOKENS).map(nesting).sum();
        while depth < 0 && run.start > earliest {
            run.start -= 1;
            depth += nesting(&tokens[run.start]);
            run.start = run.start.saturating_sub(usize::from(depth == 0));
        }
        Self { run, replacements: BTreeMap::new(), calls: Vec::new() }
    }

    /// The `if (…)` around a condition, unless a loop or a macro tests it.
    pub fn of_if(condition: Span, tokens: &[Token]) -> Option<Self> {
        let first = covered(condition, tokens).start;
        let start = tokens[..first].iter().rposition(|token| !token.is("("))?;
        let mut after = outermost(start..tokens.len(), tokens).skip(2);
        let run = start..tokens[start].is("if").then(|| after.next())??;
        Some(Self { run, replacements: BTreeMap::new(), calls: Vec::new() })
    }

    /// Grows to cover the other statement, if they share any tokens.
    pub fn absorb(&mut self, other: &Self) -> bool {
        let overlaps = self.run.start < other.run.end && other.run.start < self.run.end;
        if overlaps {
            self.run = self.run.start.min(other.run.start)..self.run.end.max(other.run.end);
        }
        overlaps
    }

    /// Puts a value in place of a variable. If a macro reads it again and finds another, it stays.
    pub fn read(&mut self, span: Span, name: &str, value: &Value, tokens: &[Token]) {
        let Some(run) = self.find(span, tokens) else { return };
        if run.len() != 1 || !tokens[run.start].is(name) {
            return;
        }
        let mut text = value.to_string();
        let before = &*tokens[run.start.saturating_sub(1)].text;
        if text.starts_with('-')
            && !(before.ends_with(['(', '[', '{', ',', '=']) || before == "return")
        {
            text = format!("({text})");
        }
        let known = self.replacements.entry(key(&run)).or_insert_with(|| Some(text.clone()));
        known.take_if(|earlier| *earlier != text);
    }

    /// Puts values in place of a call's arguments, except those that hold a call themselves.
    pub fn call(&mut self, span: Span, name: &str, values: &[Option<&Value>], tokens: &[Token]) {
        let Some(run) = self.find(span, tokens) else { return };
        if matches!(&tokens[run.clone()], [callee, open, .., _] if callee.is(name) && open.is("("))
        {
            let inside = run.start + 2..run.end - 1;
            let commas = outermost(inside.clone(), tokens).filter(|&at| tokens[at].is(","));
            let ends: Vec<_> = commas.chain([inside.end]).collect();
            let mut start = inside.start;
            for (&end, value) in ends.iter().zip(values).filter(|_| ends.len() == values.len()) {
                if let Some(value) = value.filter(|_| !self.has_call_in(start..end)) {
                    self.replace(start..end, &value.to_string());
                }
                start = end + 1;
            }
        }
        self.calls.push(run.start);
    }

    /// Leaves only one branch of a `?:`. A condition that made a call stays, to show that call.
    pub fn choose(&mut self, span: Span, is_first: bool, keeps_test: bool, tokens: &[Token]) {
        let Some(run) = self.find(span, tokens) else { return };
        let mut marks = outermost(run.clone(), tokens).skip_while(|&at| !tokens[at].is("?"));
        let (Some(question), mut open) = (marks.next(), 1) else { return };
        let colon = marks.find(|&at| {
            open += i32::from(tokens[at].is("?")) - i32::from(tokens[at].is(":"));
            open == 0
        });
        let Some(colon) = colon else { return };
        match (keeps_test || self.has_call_in(run.start..question), is_first) {
            (true, true) => self.replace(colon + 1..run.end, "…"),
            (true, false) => self.replace(question + 1..colon, "…"),
            (false, true) => {
                self.replace(run.start..question + 1, "");
                self.replace(colon..run.end, "");
            }
            (false, false) => self.replace(run.start..colon + 1, ""),
        }
    }

    /// On one line, without comments, and spaced as written except that lists are closed up.
    pub fn text(&self, tokens: &[Token]) -> String {
        let (mut text, mut at, mut depth) = (String::new(), self.run.start, 0);
        // What follows a dropped condition takes the condition's spacing.
        let mut inherited_gap = None;
        while at < self.run.end {
            let mut starting_here =
                self.replacements.range((at, Reverse(usize::MAX))..(at, Reverse(at)));
            let (piece, end) = starting_here
                .find_map(|((_, end), text)| Some((text.as_deref()?, end.0)))
                .unwrap_or((&tokens[at].text, at + 1));
            let has_gap = inherited_gap.take().unwrap_or_else(|| {
                at > self.run.start
                    && !(depth > 0 && matches!(&*tokens[at - 1].text, "," | "("))
                    && tokens[at - 1].span.end < tokens[at].span.start
            });
            if piece.is_empty() {
                inherited_gap = (!tokens[at].is(":")).then_some(has_gap);
            } else {
                text.extend(has_gap.then_some(' '));
                text.extend(piece.chars().take(MOST_CHARACTERS + 1));
            }
            if let Some((cut, _)) = text.char_indices().nth(MOST_CHARACTERS) {
                return format!("{}…;", &text[..cut]);
            }
            depth += tokens[at..end].iter().map(nesting).sum::<i32>();
            at = end;
        }
        if text.ends_with(';') { text } else { text + ";" }
    }

    fn replace(&mut self, run: Run, text: &str) {
        self.replacements.insert(key(&run), Some(text.to_owned()));
    }

    fn has_call_in(&self, run: Run) -> bool {
        self.calls.iter().any(|start| run.contains(start))
    }

    /// The tokens of an expression in this statement, without any brackets round it.
    fn find(&self, span: Span, tokens: &[Token]) -> Option<Run> {
        let mut run = covered(span, tokens);
        if run.is_empty() || run.len() > MOST_TOKENS || !self.run.contains(&run.start) {
            return None;
        }
        while run.len() > 2
            && tokens[run.start].is("(")
            && outermost(run.clone(), tokens).count() == 1
        {
            run = run.start + 1..run.end - 1;
        }
        Some(run)
    }
}

fn key(run: &Run) -> (usize, Reverse<usize>) {
    (run.start, Reverse(run.end))
}

fn covered(span: Span, tokens: &[Token]) -> Run {
    let first_from = |offset| {
        tokens.partition_point(|token| (token.span.file, token.span.start) < (span.file, offset))
    };
    first_from(span.start)..first_from(span.end)
}

fn nesting(token: &Token) -> i32 {
    match &*token.text {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

/// The tokens of a run that no bracket in it encloses. A bracketed group counts as its opening.
fn outermost(run: Run, tokens: &[Token]) -> impl Iterator<Item = usize> {
    let mut depth = 0;
    run.filter(move |&at| {
        let is_outside = depth == 0;
        depth += nesting(&tokens[at]);
        is_outside
    })
}
