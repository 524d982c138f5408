//! A tree as a worksheet. All blanks of a kind are alike, so none hints at its answer.

use strum::{EnumString, VariantNames};

use super::{Card, Kind};
use crate::view::Words;
use crate::view::text::width;

/// In characters.
const LEAST_ROOM: usize = 4;
const MOST_ROOM: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum TreeBlank {
    Arguments,
    Result,
    Return,
    Output,
}

#[derive(Debug, Clone, Default)]
pub struct Worksheet {
    pub blank: Vec<TreeBlank>,
    /// How many calls at the start are filled in, as an example.
    pub given: usize,
}

impl Worksheet {
    /// The calls that `main` makes keep their arguments, which are the question.
    pub fn apply(&self, cards: &mut [Card], words: &Words) {
        let room = |text: &dyn Fn(&Card) -> Option<String>| {
            let widest = cards.iter().filter_map(text).map(|it| width(&it)).max().unwrap_or(0);
            "_".repeat(widest.clamp(LEAST_ROOM, MOST_ROOM))
        };
        let arguments = room(&|card| Some(card.call()?.1));
        let result = room(&|card| card.result.clone());
        let output = room(&|card| (card.kind == Kind::Output).then(|| card.pieces.concat()));
        let is_call: Vec<_> = cards.iter().map(|card| card.number.is_some()).collect();
        let (mut calls, has) = (0, |blank| self.blank.contains(&blank));
        for card in cards {
            card.is_written_on = !self.blank.is_empty();
            calls += usize::from(card.number.is_some());
            if calls <= self.given && self.given > 0 {
                continue;
            }
            if card.kind == Kind::Output && has(TreeBlank::Output) {
                card.pieces = vec![output.clone()];
            }
            let Some((function, _)) = card.call() else { continue };
            if has(TreeBlank::Arguments) && card.parent.is_some_and(|parent| is_call[parent]) {
                card.pieces = vec![format!("{function}({arguments})")];
            }
            if has(TreeBlank::Result) && card.result.is_some() {
                card.result = Some(format!("= {result}"));
            }
            if has(TreeBlank::Return)
                && let Some(back_to) = &mut card.back_to
            {
                card.asks_for_remark = true;
                *back_to = words.say("tree-back-to", &[("line", &"_".repeat(LEAST_ROOM))]);
            }
            // The call that it repeats would tell its arguments and its result.
            if card.kind == Kind::Repeat && (has(TreeBlank::Arguments) || has(TreeBlank::Result)) {
                card.kind = Kind::Call;
                card.other_remarks.remove(0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Card, TreeBlank, Worksheet};
    use crate::view::{Language, Words};

    #[test]
    fn a_call_that_an_exception_popped_is_not_asked_where_it_returns() {
        let call =
            Card { number: Some("#1".into()), pieces: vec!["f(1)".into()], ..Card::default() };
        let mut cards = [
            Card { back_to: Some("back to 4".into()), ..call.clone() },
            Card { other_remarks: vec!["popped by an exception".into()], ..call },
        ];
        let worksheet = Worksheet { blank: vec![TreeBlank::Return], given: 0 };
        worksheet.apply(&mut cards, &Words::new(Language::English, str::to_owned));
        assert_eq!(cards[0].remarks(), ["back to ____"]);
        assert_eq!(cards[1].remarks(), ["popped by an exception"]);
    }
}
