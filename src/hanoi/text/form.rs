//! The form of a line, such as `Move disk _ from _ to _`, and which of its slots are the pegs.

use std::cmp::Reverse;

use super::{Statement, Token, cues, resembles};

/// A line with more pegs and numbers than this is no move.
const MOST_SLOTS: usize = 12;

#[derive(Debug, Clone, PartialEq)]
pub struct Form {
    /// One for each token: its text, or `None` for a slot, which holds a peg or a number.
    parts: Vec<Option<String>>,
    /// `None` for a line that is no move, such as one that shows the pegs' contents.
    pub roles: Option<Roles>,
}

/// The places of a move's slots among the parts of its form.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Roles {
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
}

/// Lines of one form. There is at least one.
pub type Examples<'a> = [&'a [Token<'a>]];

impl Form {
    /// The form that a line has, as yet with no meaning.
    pub fn of(line: &[Token]) -> Self {
        let part = |token: &Token| (!token.is_slot()).then(|| token.text.to_owned());
        Self { parts: line.iter().map(part).collect(), roles: None }
    }

    /// The form of these lines, as a move if one pair of its slots is plainly the likeliest.
    pub fn learn(examples: &Examples) -> Self {
        let form = Self::of(examples[0]);
        let mut readings = form.readings(examples);
        readings.retain(|&roles| {
            let is_spare = |at| cues::marks_spare(&form.before(at));
            let is_disk = |at| form.names_disk(at, examples[0]) && !form.is_linked(roles);
            ![roles.from, roles.to].into_iter().any(|at| is_spare(at) || is_disk(at))
        });
        readings.sort_by_cached_key(|roles| Reverse(form.likelihood(*roles, examples)));
        let roles = readings.first().copied().filter(|&best| {
            let is_rival = |other: &Roles| {
                let differs = |line: &&[Token]| best.pegs_in(line) != other.pegs_in(line);
                form.likelihood(*other, examples) == form.likelihood(best, examples)
                    && examples.iter().any(differs)
            };
            !readings.iter().any(is_rival) && !form.has_several_moves(examples)
        });
        Self { roles, ..form }
    }

    /// Each pair of slots that holds two pegs in at least half of the lines, in the order printed.
    pub fn readings(&self, examples: &Examples) -> Vec<Roles> {
        let slots: Vec<_> = (0..self.len()).filter(|&at| self.parts[at].is_none()).collect();
        if slots.len() > MOST_SLOTS {
            return Vec::new();
        }
        let pairs = slots.iter().flat_map(|&from| slots.iter().map(move |&to| (from, to)));
        let holds_pegs = |&(from, to): &(usize, usize)| {
            let lines = examples.iter().filter(|line| line[from].is_peg && line[to].is_peg);
            from < to && 2 * lines.count() >= examples.len()
        };
        let with_disk = |(from, to)| {
            let mut others = slots.iter().copied().filter(|&at| at != from && at != to);
            let disk = others.find(|&at| self.names_disk(at, examples[0]));
            Roles { from, to, disk }
        };
        pairs.filter(holds_pegs).map(with_disk).collect()
    }

    /// What speaks for a reading, the weightiest first.
    fn likelihood(&self, roles: Roles, examples: &Examples) -> impl Ord + use<> {
        let Roles { from, to, .. } = roles;
        let varies = |at: usize| examples.iter().any(|line| line[at].text != examples[0][at].text);
        (
            self.is_linked(roles),
            !self.names_disk(from, examples[0]),
            examples.iter().filter(|line| roles.fits(line)).count(),
            varies(from) && varies(to),
        )
    }

    /// Whether an arrow, or a word such as `to`, leads from the one peg straight to the other.
    pub fn is_linked(&self, Roles { from, to, .. }: Roles) -> bool {
        from < to && !self.parts[from + 1..to].contains(&None) && cues::leads_to(&self.after(from))
    }

    /// As `A -> B, then B to C` has. In `step 1 -> 1 to 3`, the two links are one move.
    pub fn has_several_moves(&self, examples: &Examples) -> bool {
        let mut links = self.readings(examples);
        links.retain(|&roles| self.is_linked(roles));
        links
            .windows(2)
            .any(|pair| pair[0].to < pair[1].from || !examples[0][pair[0].to].is_number())
            || links.len() > 2
    }

    /// Whether a number that is read as a peg is also called a disk, as in `move disk 1 to 3`.
    pub fn is_ambiguous(&self, line: &[Token]) -> bool {
        self.roles.is_some_and(|Roles { from, disk, .. }| {
            disk.is_none() && self.names_disk(from, line) && !cues::has_arrow(&self.after(from))
        })
    }

    /// Whether its words, and not just its two pegs, make it a move.
    pub fn is_plainly_a_move(&self) -> bool {
        self.roles.is_some_and(|roles| self.is_linked(roles) || self.mentions_disk())
    }

    pub fn mentions_disk(&self) -> bool {
        cues::mentions_disk(&Self::words(&self.parts))
    }

    /// In tokens.
    pub fn len(&self) -> usize {
        self.parts.len()
    }

    /// Whether the tokens start with this form. One peg of a move may be one that does not exist.
    pub fn starts(&self, tokens: &[Token]) -> bool {
        let other_peg = |at| match self.roles {
            Some(Roles { from, to, .. }) if at == from => Some(tokens[to]),
            Some(Roles { from, to, .. }) if at == to => Some(tokens[from]),
            _ => None,
        };
        let matches = |(at, (part, token)): (usize, (&Option<String>, &Token))| match part {
            Some(text) => text == token.text,
            None => other_peg(at).map_or(token.is_slot(), |other| {
                token.is_peg || (other.is_peg && resembles(token.text, other.text))
            }),
        };
        tokens.len() >= self.len() && self.parts.iter().zip(tokens).enumerate().all(matches)
    }

    pub fn is_form_of(&self, line: &[Token]) -> bool {
        line.len() == self.len() && self.starts(line)
    }

    /// This form as a pattern for `--move-format`, with the spaces that it has in an example.
    pub fn pattern(&self, example: &[Token]) -> String {
        let mut pattern = String::new();
        for (at, token) in example.iter().enumerate() {
            if at > 0 && example[at - 1].end() < token.start {
                pattern.push(' ');
            }
            pattern += match (self.roles, &self.parts[at]) {
                (_, Some(text)) => text,
                (Some(roles), _) if at == roles.from => "{from}",
                (Some(roles), _) if at == roles.to => "{to}",
                _ => "{any}",
            };
        }
        pattern
    }

    fn names_disk(&self, slot: usize, line: &[Token]) -> bool {
        line[slot].is_number() && cues::names_disk(&self.before(slot), &self.after(slot))
    }

    /// The words between a slot and the one before it.
    fn before(&self, slot: usize) -> String {
        Self::words(self.parts[..slot].rsplit(Option::is_none).next().unwrap_or_default())
    }

    fn after(&self, slot: usize) -> String {
        Self::words(self.parts[slot + 1..].split(Option::is_none).next().unwrap_or_default())
    }

    fn words(parts: &[Option<String>]) -> String {
        parts.iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" ").to_lowercase()
    }
}

impl Roles {
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// Whether a line has two different pegs in these places.
    pub fn fits(self, line: &[Token]) -> bool {
        let (from, to) = (line[self.from], line[self.to]);
        from.is_peg && to.is_peg && from.text != to.text
    }

    /// The move that a line of the form states.
    pub fn statement<'a>(self, line: &[Token<'a>]) -> Statement<'a> {
        let (from, to) = self.pegs_in(line);
        Statement {
            from,
            to,
            disk: self.disk.map(|at| line[at].text.parse().unwrap_or(u32::MAX)),
            range: line[0].start..line[line.len() - 1].end(),
            to_offset: line[self.to].start,
        }
    }

    fn pegs_in<'a>(self, line: &[Token<'a>]) -> (&'a str, &'a str) {
        (line[self.from].text, line[self.to].text)
    }
}
