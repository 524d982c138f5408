//! Learns how a program words its moves: how it spells the pegs, and the forms of its lines.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::{GameOptions, Printed, Sample, Voice};
use crate::hanoi::text::{Form, Grammar, Quote, Reader, Reading, Token, scan, tokens};

/// In tokens.
const LONGEST_FORM: usize = 48;
/// More than this many different lists of pegs in calls are not tried.
const MOST_SPELLINGS: usize = 4;

/// The sample as it reads with one spelling of the pegs.
pub struct Wording<'a> {
    /// The source first, unless a call says otherwise.
    pub pegs: Vec<String>,
    /// Whether they were found in the text alone.
    pub has_own_words: bool,
    /// The commonest first.
    pub groups: Vec<Group<'a>>,
}

/// All the text of one form.
pub struct Group<'a> {
    pub form: Form,
    examples: Vec<Vec<Token<'a>>>,
    pub first: &'a Printed<'a>,
}

impl<'a> Wording<'a> {
    /// With the spelling in which the most moves are found.
    pub fn learn(printed: &'a [Printed], sample: &Sample, options: &GameOptions) -> Self {
        let spelt = |pegs| Self::with_pegs(pegs, printed, sample);
        if let Some(stated) = &options.pegs {
            return spelt(stated.clone());
        }
        let mut wordings = spellings(sample).into_iter().map(spelt).peekable();
        if let Some(first) = wordings.next_if(|it| options.is_empty() && it.reads_all(printed)) {
            return first;
        }
        let in_own_words =
            changing_words(printed).map(|pegs| spelt(pegs).with_source_first(printed, options));
        let wordings = wordings.chain(in_own_words);
        let best = wordings.min_by_key(|wording| Reverse(wording.merit(printed, options)));
        best.expect("there is always a spelling to try")
    }

    /// Whether each line of the recursion is plainly a move between named pegs, so that no other
    /// spelling need be tried.
    fn reads_all(&self, printed: &[Printed]) -> bool {
        let lines = printed.iter().filter(|line| line.voice == Voice::Recursion).count();
        let moves = self.moves().filter(|group| group.is_plain()).map(Group::fitting);
        lines > 0 && moves.sum::<usize>() == lines && !are_numbers(&self.pegs)
    }

    /// Words such as `left` have no order, so the first move has to tell where the disks start.
    fn with_source_first(mut self, printed: &'a [Printed], options: &GameOptions) -> Self {
        let source = self.first_move(printed, options).map(|(_, source)| source);
        self.pegs.sort_by_key(|peg| (Some(&**peg) != source, peg.clone()));
        self.has_own_words = true;
        self
    }

    /// Its line, and the peg that it takes a disk from.
    pub fn first_move(
        &self,
        printed: &'a [Printed],
        options: &GameOptions,
    ) -> Option<(&'a Printed<'a>, &'a str)> {
        if !options.move_formats.is_empty() {
            return self.stated_moves(printed, options).next();
        }
        let group = self.moves().min_by_key(|group| group.first.at)?;
        Some((group.first, group.examples[0][group.form.roles?.from].text))
    }

    /// Forms are learnt from the likeliest voice that has any move.
    fn with_pegs(pegs: Vec<String>, printed: &'a [Printed], sample: &Sample) -> Self {
        let of_voice = |voice| {
            let mut groups = groups(printed.iter().filter(|it| it.voice >= voice), &pegs);
            // Outside a recursion, what is said only once is a banner, if anything could say more.
            let moves = groups.iter().filter(|it| it.is_move()).map(|it| it.examples.len());
            let could_say_more = moves.sum::<usize>() > 1
                || (voice == Voice::Outside && sample.calls().any(|(_, it)| it.names().is_some()));
            if voice < Voice::Recursion && could_say_more {
                groups.retain(|group| group.examples.len() > 1);
            }
            groups
        };
        let mut tiers = [Voice::Recursion, Voice::Solver, Voice::Outside].into_iter().map(of_voice);
        let groups = tiers.find(|groups| groups.iter().any(Group::is_move)).unwrap_or_default();
        Self { pegs, has_own_words: false, groups }
    }

    /// What speaks for this spelling, the weightiest first.
    fn merit(&self, printed: &[Printed], options: &GameOptions) -> impl Ord + use<> {
        let count = |is_wanted: fn(&Group<'a>) -> bool| -> usize {
            self.moves().filter(|group| is_wanted(group)).map(Group::fitting).sum()
        };
        let stated = self.stated_moves(printed, options).count();
        let is_in_words = !are_numbers(&self.pegs);
        let voice = self.moves().map(|group| group.first.voice).max();
        (stated, voice, count(Group::is_plain), is_in_words, count(|_| true))
    }

    /// Each line in which a stated format finds a move between two pegs, with that move's source.
    fn stated_moves<'b>(
        &self,
        printed: &'b [Printed],
        options: &GameOptions,
    ) -> impl Iterator<Item = (&'b Printed<'b>, &'b str)> {
        let reader = Reader::new(&Grammar::Stated(options.move_formats.clone()), &self.pegs);
        let is_peg = |name| self.pegs.iter().any(|peg| peg == name);
        printed.iter().filter_map(move |line| {
            let Reading::Sure(moves) = reader.read(&line.text, line.line) else { return None };
            Some((line, moves.iter().find(|it| is_peg(it.from) && is_peg(it.to))?.from))
        })
    }

    /// The library's `move` prints `2: A-->C`, where the number is a disk though no word says so.
    pub fn read_disk_of_library_move(&mut self) {
        for Group { form, examples, .. } in &mut self.groups {
            if form.pattern(&examples[0]) == "{any}: {from}-->{to}" {
                form.roles.iter_mut().for_each(|roles| roles.disk = Some(0));
            }
        }
    }

    pub fn moves(&self) -> impl Iterator<Item = &Group<'a>> {
        self.groups.iter().filter(|group| group.is_move())
    }

    pub fn forms(&self) -> Vec<Form> {
        self.groups.iter().map(|group| group.form.clone()).collect()
    }

    /// These forms, one for each group, as patterns for `--move-format`.
    pub fn patterns(&self, forms: &[Form]) -> Vec<String> {
        let moves = forms.iter().zip(&self.groups).filter(|(form, _)| form.roles.is_some());
        moves.map(|(form, group)| form.pattern(&group.examples[0])).collect()
    }
}

impl<'a> Group<'a> {
    pub fn examples(&self) -> Vec<&[Token<'a>]> {
        self.examples.iter().map(Vec::as_slice).collect()
    }

    fn is_move(&self) -> bool {
        self.form.roles.is_some()
    }

    fn is_plain(&self) -> bool {
        self.form.is_plainly_a_move()
    }

    pub fn is_linked(&self) -> bool {
        self.form.roles.is_some_and(|roles| self.form.is_linked(roles))
    }

    /// How many of its examples go from one peg to another.
    pub fn fitting(&self) -> usize {
        self.examples
            .iter()
            .filter(|it| self.form.roles.is_some_and(|roles| roles.fits(it)))
            .count()
    }

    pub fn quote(&self) -> Quote {
        let example = &self.examples[0];
        let (start, last_word_end) = (example[0].start, example[example.len() - 1].end());
        let rest = self.first.text[last_word_end..].trim_start_matches([')', ']', '）', '\'', '"']);
        let end = self.first.text.len() - rest.len();
        self.first.line.quote(&self.first.text[start..end], last_word_end - 1)
    }
}

/// The text that has two pegs, by its form.
fn groups<'a>(printed: impl Iterator<Item = &'a Printed<'a>>, pegs: &[String]) -> Vec<Group<'a>> {
    let mut groups: Vec<Group> = Vec::new();
    for first in printed {
        for clause in clauses(&tokens(&first.text, pegs)) {
            match groups.iter_mut().find(|group| group.form.is_form_of(clause)) {
                Some(group) => group.examples.push(clause.to_vec()),
                None => groups.push(Group {
                    form: Form::of(clause),
                    examples: vec![clause.to_vec()],
                    first,
                }),
            }
        }
    }
    groups.retain(|group| group.examples.iter().any(|it| pegs_in(it) >= 2));
    // Shorter forms come first, since a line that is made of them has no form of its own.
    groups.sort_by_key(|group| group.form.len());
    let mut known = Vec::new();
    groups.retain_mut(|group| {
        let (_, has_other_words) = scan(&known, &group.examples[0]);
        if has_other_words {
            group.form = Form::learn(&group.examples());
            known.insert(0, group.form.clone());
        }
        has_other_words
    });
    // Any two small numbers look like pegs, so beside a plain move they are taken for something else.
    if are_numbers(pegs) && groups.iter().any(Group::is_plain) {
        groups.iter_mut().filter(|group| !group.is_plain()).for_each(|it| it.form.roles = None);
    }
    groups.sort_by_key(|group| (Reverse(group.examples.len()), group.first.at));
    groups
}

/// The line itself, or each move of one such as `Moves: A->C, A->B, C->B`.
fn clauses<'a, 'b>(line: &'b [Token<'a>]) -> Vec<&'b [Token<'a>]> {
    let Some(unit) = repeated_unit(line) else {
        return if (2..=LONGEST_FORM).contains(&line.len()) { vec![line] } else { Vec::new() };
    };
    let is_word = |token: &Token| !token.is_mark();
    let trimmed = |chunk: &'b [Token<'a>]| {
        chunk.get(chunk.iter().position(is_word)?..=chunk.iter().rposition(is_word)?)
    };
    let chunks: Vec<_> = line[unit.start..].chunks(unit.len()).filter_map(trimmed).collect();
    let form = Form::of(chunks[0]);
    chunks.into_iter().filter(|chunk| form.is_form_of(chunk)).collect()
}

/// The first tokens with two pegs that are at once repeated, with other pegs and numbers.
fn repeated_unit(line: &[Token]) -> Option<Range<usize>> {
    let first = line.iter().position(|token| token.is_peg)?;
    let repeats = |at: usize, period: usize| {
        line.get(at + period).is_some_and(|later| {
            if line[at].is_slot() {
                later.is_slot() || line[at].is_peg && !later.is_mark()
            } else {
                line[at].text == later.text
            }
        })
    };
    let unit = |period: usize| {
        let start =
            first - (0..first).rev().take_while(|&at| repeats(at, period)).count().min(period - 1);
        let last = start + line.get(start..start + period)?.iter().rposition(|it| !it.is_mark())?;
        let has_peg_again = (start..=last)
            .any(|at| line[at].is_peg && line.get(at + period).is_some_and(|it| it.is_peg));
        ((start..=last).all(|at| repeats(at, period)) && has_peg_again)
            .then_some(start..start + period)
    };
    // `A:3 B:0 C:0 D:0` repeats too, but with one peg at a time.
    let is_list = |unit: &Range<usize>| {
        let (one, other) = line[unit.clone()].split_at(unit.len() / 2);
        Form::of(one) == Form::of(other)
    };
    (2..=LONGEST_FORM)
        .filter_map(unit)
        .find(|it| pegs_in(&line[it.clone()]) >= 2)
        .filter(|it| !is_list(it))
}

fn are_numbers(pegs: &[String]) -> bool {
    pegs[0].parse::<u32>().is_ok()
}

fn pegs_in(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_peg).count()
}

/// The pegs as the calls name them, and as they are usually named.
fn spellings(sample: &Sample) -> Vec<Vec<String>> {
    let mut spellings: Vec<Vec<String>> = Vec::new();
    for names in sample.calls().filter_map(|(_, call)| call.names()) {
        let is_new = !spellings.iter().any(|known| names.iter().all(|name| known.contains(name)));
        if is_new && spellings.len() < MOST_SPELLINGS {
            spellings.push(names);
        }
    }
    let usual = [["A", "B", "C"], ["a", "b", "c"], ["1", "2", "3"], ["0", "1", "2"]];
    spellings.extend(usual.map(|names| names.map(String::from).into()));
    spellings
}

/// The three words that most often take each other's place, in lines that are otherwise alike.
fn changing_words(printed: &[Printed]) -> Option<Vec<String>> {
    /// How far apart two moves may be.
    const REACH: usize = 12;
    let lines: Vec<_> = printed.iter().map(|it| tokens(&it.text, &[])).collect();
    let mut places = BTreeMap::<&str, Vec<usize>>::new();
    for (index, line) in lines.iter().enumerate() {
        for later in lines[index + 1..].iter().take(REACH).filter(|it| it.len() == line.len()) {
            let mut changes: Vec<_> =
                line.iter().zip(later).map(<[_; 2]>::from).enumerate().collect();
            changes.retain(|(_, [one, other])| {
                one.text != other.text && !(one.is_number() && other.is_number())
            });
            let are_words =
                changes.iter().flat_map(|it| it.1).all(|it| !it.is_number() && !it.is_mark());
            // The source and the destination change, and perhaps the spare.
            if are_words && (2..=3).contains(&changes.len()) {
                for (at, pair) in changes {
                    for word in pair {
                        places.entry(word.text).or_default().push(at);
                    }
                }
            }
        }
    }
    let mut words: Vec<_> = places.into_iter().collect();
    words.sort_by_key(|(_, places)| Reverse(places.len()));
    let words = words.get(..3)?;
    // Some peg is now the source and now the destination, whereas `take` and `put` keep their place.
    let changes_place = words.iter().any(|(_, places)| places.iter().any(|&at| at != places[0]));
    changes_place.then(|| words.iter().map(|&(word, _)| word.to_owned()).collect())
}
