//! Reads a line by the forms that were learnt or stated.

use std::cell::RefCell;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::format::Patterns;
use super::{Form, Line, MoveFormat, Statement, Token, tokens};

/// Enough for 128 disks and the six ways between three pegs.
const MOST_REMEMBERED: usize = 1024;
const LONGEST_REMEMBERED: usize = 256;

/// How a program words its moves.
#[derive(Debug, Clone)]
pub enum Grammar {
    Learnt(Vec<Form>),
    Stated(Vec<MoveFormat>),
}

/// A grammar, made ready for a set of pegs.
#[derive(Debug, Clone)]
pub struct Reader {
    pegs: Vec<String>,
    forms: Vec<Form>,
    patterns: Option<Patterns>,
    /// Lines that are just one move. Most solutions print the same few over and over.
    remembered: RefCell<FxHashMap<String, Places>>,
}

/// A statement, with where its pegs are named in place of their names.
#[derive(Debug, Clone)]
struct Places {
    from: Range<usize>,
    to: Range<usize>,
    disk: Option<u32>,
    range: Range<usize>,
}

impl Places {
    fn of(statement: &Statement, text: &str) -> Option<Self> {
        let (from, to) = (text.find(statement.from)?, statement.to_offset);
        Some(Self {
            from: from..from + statement.from.len(),
            to: to..to + statement.to.len(),
            disk: statement.disk,
            range: statement.range.clone(),
        })
    }

    fn statement<'a>(&self, text: &'a str) -> Statement<'a> {
        let Self { from, to, disk, range } = self.clone();
        Statement { from: &text[from], to_offset: to.start, to: &text[to], disk, range }
    }
}

/// What a line says.
#[derive(Debug)]
pub enum Reading<'a> {
    /// These moves, if any, and nothing else.
    Sure(Vec<Statement<'a>>),
    /// Several moves of a known form, with other words around them.
    AmongWords(Vec<Statement<'a>>),
    /// One, printed by itself but among other words, as a move or a piece of a banner may be.
    Suspect(Statement<'a>),
    /// Two pegs, in a form that was never learnt: a banner, or a move in other words.
    Unfamiliar(Statement<'a>),
}

impl Reader {
    pub fn new(grammar: &Grammar, pegs: &[String]) -> Self {
        let (mut forms, patterns) = match grammar {
            Grammar::Learnt(forms) => (forms.clone(), None),
            Grammar::Stated(formats) => (Vec::new(), Some(Patterns::new(formats, pegs))),
        };
        forms.sort_by_key(|form| std::cmp::Reverse(form.len()));
        Self { pegs: pegs.to_vec(), forms, patterns, remembered: RefCell::default() }
    }

    /// `text` is that of the line.
    pub fn read<'a>(&self, text: &'a str, line: &Line) -> Reading<'a> {
        let mut remembered = self.remembered.borrow_mut();
        if let Some(places) = remembered.get(text) {
            return Reading::Sure(vec![places.statement(text)]);
        }
        let reading = self.read_afresh(text, line);
        if let Reading::Sure(moves) = &reading
            && let [only] = &moves[..]
            && remembered.len() < MOST_REMEMBERED
            && text.len() <= LONGEST_REMEMBERED
        {
            remembered.extend(Places::of(only, text).map(|places| (text.to_owned(), places)));
        }
        reading
    }

    fn read_afresh<'a>(&self, text: &'a str, line: &Line) -> Reading<'a> {
        if let Some(patterns) = &self.patterns {
            return Reading::Sure(patterns.moves(text, &self.pegs));
        }
        let tokens = tokens(text, &self.pegs);
        let (moves, has_other_words) = scan(&self.forms, &tokens);
        match &moves[..] {
            _ if !has_other_words => Reading::Sure(moves),
            [_, _, ..] => Reading::AmongWords(moves),
            // `from A to C` inside a banner is a part of the banner's own form.
            [only] if line.starts_print(only.range.start) => Reading::Suspect(only.clone()),
            _ => self.guess(&tokens).map_or(Reading::Sure(Vec::new()), Reading::Unfamiliar),
        }
    }

    fn guess<'a>(&self, line: &[Token<'a>]) -> Option<Statement<'a>> {
        line.iter().filter(|token| token.is_peg).nth(1)?;
        if self.forms.iter().any(|form| form.is_form_of(line)) {
            return None;
        }
        let form = Form::learn(&[line]);
        let roles = form.roles.filter(|it| !line[it.from].is_number() || form.is_plainly_a_move());
        Some(roles?.statement(line))
    }
}

/// The moves that have one of these forms, and whether there are words besides.
pub fn scan<'a>(forms: &[Form], mut rest: &[Token<'a>]) -> (Vec<Statement<'a>>, bool) {
    let (mut moves, mut has_other_words) = (Vec::new(), false);
    while let Some(next) = rest.first() {
        let mut known = forms.iter().filter_map(|form| Some((form, form.roles?)));
        if let Some((form, roles)) = known.find(|(form, _)| form.starts(rest)) {
            moves.push(roles.statement(&rest[..form.len()]));
            rest = &rest[form.len()..];
        } else {
            has_other_words |= !next.is_mark();
            rest = &rest[1..];
        }
    }
    (moves, has_other_words)
}
