//! Before a program is called wrong, looks for a reason to think that it was misread.

use super::{Group, Printed, Rules, Sample, Spelling, Wording};
use crate::hanoi::text::{Form, Grammar, Roles, tokens};
use crate::hanoi::{Doubt, Puzzle, Question};

/// Only the commonest forms are tried in other readings.
const MOST_FORMS: usize = 6;

/// What to say instead of a verdict against the program, if anything.
pub fn doubt(
    rules: &Rules,
    sample: &Sample,
    wording: &Wording,
    printed: &[Printed],
) -> Option<Doubt> {
    if sample.is_right_by(rules) {
        return None;
    }
    let is_learnt = matches!(rules.grammar, Grammar::Learnt(_));
    is_learnt
        .then(|| other_reading(rules, sample, wording))
        .flatten()
        .or_else(|| other_puzzle(rules, sample, wording))
        .or_else(|| is_learnt.then(|| unreadable(rules, sample, wording, printed)).flatten())
}

/// Another reading of the same text, by which the program is right.
fn other_reading(rules: &Rules, sample: &Sample, wording: &Wording) -> Option<Doubt> {
    let learnt = wording.forms();
    let sources = if rules.spelling == Spelling::OwnWords { usize::MAX } else { 1 };
    let forms = other_forms(wording).into_iter().find(|forms| {
        let rules = Rules { grammar: Grammar::Learnt(forms.clone()), ..rules.clone() };
        with_each_source(&rules)
            .take(sources)
            .any(|pegs| sample.is_right_by(&rules.with_pegs(pegs)))
    })?;
    let changed = forms.iter().zip(&learnt).position(|(other, form)| other != form)?;
    Some(Doubt {
        question: Question::OtherReading { formats: wording.patterns(&forms) },
        quote: Some(wording.groups[changed].quote()),
    })
}

/// The forms with every move backwards; with other slots in one form; and with only one or two as moves.
fn other_forms(wording: &Wording) -> Vec<Vec<Form>> {
    let changed = |change: &dyn Fn(usize, Option<Roles>) -> Option<Roles>| {
        let mut forms = wording.forms();
        forms.iter_mut().enumerate().for_each(|(at, form)| form.roles = change(at, form.roles));
        forms
    };
    let mut others = vec![changed(&|_, roles| roles.map(Roles::reversed))];
    for (one, group) in wording.groups.iter().enumerate().take(MOST_FORMS) {
        // Between the same pegs, the same number is the disk: to overlook it is no other reading.
        let is_same = |it: &Roles, other: Roles| (it.from, it.to) == (other.from, other.to);
        let as_learnt = |other| group.form.roles.filter(|it| is_same(it, other)).unwrap_or(other);
        let readings = group.form.readings(&group.examples()).into_iter().map(as_learnt);
        for other in readings.flat_map(|it| [Some(it), Some(it.reversed())]).chain([None]) {
            others.push(changed(&|at, roles| if at == one { other } else { roles }));
            others.push(changed(&|at, _| other.filter(|_| at == one)));
        }
        for another in 0..one {
            others.push(changed(&|at, roles| roles.filter(|_| at == one || at == another)));
        }
    }
    others
}

/// Another puzzle that the program solves, where nothing has said for sure which it is.
fn other_puzzle(rules: &Rules, sample: &Sample, wording: &Wording) -> Option<Doubt> {
    let is_right_with = |pegs: &Vec<String>| sample.is_right_by(&rules.with_pegs(pegs.clone()));
    let question = if let Some(pegs) = other_pegs(rules, sample).into_iter().find(is_right_with) {
        Question::OtherPegs { pegs }
    } else {
        let is_right_with = |&disks: &u32| sample.is_right_by(&rules.with_disks(disks));
        Question::OtherDisks { disks: other_sizes(rules, sample).into_iter().find(is_right_with)? }
    };
    Some(Doubt { question, quote: wording.moves().next().map(Group::quote) })
}

/// The pegs with another source and, if no call names them, with one more that a move names.
fn other_pegs(rules: &Rules, sample: &Sample) -> Vec<Vec<String>> {
    if rules.options.pegs.is_some() {
        return Vec::new();
    }
    let mut with_more = rules.puzzle.pegs.clone();
    if rules.spelling != Spelling::AsCalled
        && let Some(illegal) = sample.replay(rules).illegal_move()
    {
        let named = [illegal.from.clone(), illegal.to.clone()].into_iter();
        with_more.extend(named.filter(|name| rules.puzzle.peg(name).is_none()));
    }
    with_each_source(rules).chain([with_more]).filter(|pegs| Puzzle::can_have(pegs)).collect()
}

fn with_each_source(rules: &Rules) -> impl Iterator<Item = Vec<String>> {
    (0..rules.puzzle.pegs.len()).map(|source| {
        let mut pegs = rules.puzzle.pegs.clone();
        pegs[..=source].rotate_right(1);
        pegs
    })
}

/// If no number was read: the call's other numbers, and one more, as `main` may move the largest disk.
fn other_sizes(rules: &Rules, sample: &Sample) -> Vec<u32> {
    let is_asked = sample.request(sample.events.len()).last().is_some();
    let Some(setup) = rules.setup.as_ref().filter(|_| !is_asked && rules.options.disks.is_none())
    else {
        return Vec::new();
    };
    let call = sample.calls().find(|(_, call)| setup.is_called_by(call) && !setup.has_pegs());
    let numbers = call.into_iter().flat_map(|(_, call)| call.integers()).map(|(_, number)| number);
    numbers
        .chain([i64::from(rules.puzzle.disks) + 1])
        .filter_map(super::playable)
        .filter(|&it| it > 0)
        .collect()
}

/// Text that may hold moves which were not found, or that was taken for moves on weak grounds.
fn unreadable(
    rules: &Rules,
    sample: &Sample,
    wording: &Wording,
    printed: &[Printed],
) -> Option<Doubt> {
    let is_weak = |group: &&Group| {
        let examples = group.examples();
        let is_guessed =
            group.form.roles.is_some() && !rules.is_evident && rules.options.is_empty();
        is_guessed
            || group.form.is_ambiguous(examples[0])
            || group.form.has_several_moves(&examples)
    };
    let quote = if wording.groups.is_empty() {
        let slots = |line: &Printed| {
            tokens(&line.text, &wording.pegs).iter().filter(|it| it.is_slot()).take(2).count()
        };
        // What comes before the solver is called is a prompt or a banner.
        let start = sample.calls().next().filter(|_| rules.setup.is_some()).map_or(0, |it| it.0);
        let is_candidate = |line: &&Printed| line.at >= start && !line.text.trim().is_empty();
        let line =
            printed.iter().filter(is_candidate).rev().max_by_key(|it| (it.voice, slots(it)))?;
        line.line.quote(&line.text, 0)
    } else {
        wording.groups.iter().find(is_weak)?.quote()
    };
    Some(Doubt { question: Question::Unreadable, quote: Some(quote) })
}
