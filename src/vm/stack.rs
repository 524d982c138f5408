//! The words of all frames, on one stack: each frame's parameters, its locals, and its operands.
//!
//! A caller's last operands become the callee's parameters where they lie, so a call copies nothing.

use super::Memory;
use super::shortcut::View;
use super::unset::Lineage;
use crate::ir::Word;

#[derive(Debug, Clone, Default)]
pub struct WordStack {
    /// What lies at `height` and above means nothing.
    room: Vec<Word>,
    /// Whether each word has a value. One that has none holds its [`Lineage`].
    is_set: Vec<bool>,
    pub height: usize,
}

impl WordStack {
    pub fn make_room(&mut self, words: usize) {
        if words > self.room.len() {
            self.room.resize(words.next_power_of_two(), 0);
            self.is_set.resize(self.room.len(), false);
        }
    }

    pub fn last(&self, count: usize) -> &[Word] {
        &self.room[self.height - count..self.height]
    }

    pub fn get(&self, index: usize) -> Option<Word> {
        self.is_set[index].then(|| self.room[index])
    }

    pub fn lineage(&self, index: usize) -> Lineage {
        Lineage(self.room[index] as u8)
    }

    pub fn replace_by_unset(&mut self, count: usize, lineage: Lineage) {
        self.replace(count, Some(lineage.0.into()));
        self.is_set[self.height - 1] = false;
    }

    /// Pops `count` words, and pushes the result if there is one.
    pub fn replace(&mut self, count: usize, result: Option<Word>) {
        self.height -= count;
        if let Some(result) = result {
            (self.room[self.height], self.is_set[self.height]) = (result, true);
            self.height += 1;
        }
    }

    #[inline]
    pub fn cursor(&mut self) -> Cursor<'_> {
        let is_set = &mut self.is_set[..self.room.len()];
        Cursor { words: &mut self.room, is_set, height: self.height }
    }
}

/// The stack inside the dispatch loop. It cannot grow, so it fits in the processor's registers.
pub struct Cursor<'a> {
    words: &'a mut [Word],
    is_set: &'a mut [bool],
    pub height: usize,
}

impl Cursor<'_> {
    #[inline(always)]
    pub fn room(&self) -> usize {
        self.words.len()
    }

    #[inline(always)]
    pub fn push(&mut self, word: Word) {
        self.set(self.height, Some(word));
        self.height += 1;
    }

    #[inline(always)]
    pub fn push_unset_up_to(&mut self, height: usize) {
        while self.height < height {
            std::hint::cold_path();
            self.set(self.height, None);
            self.height += 1;
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Word {
        self.height -= 1;
        self.words[self.height]
    }

    /// The word that has `depth` others above it.
    #[inline(always)]
    pub fn peek(&self, depth: usize) -> Word {
        self.words[self.height - 1 - depth]
    }

    /// The frame that starts at `base`, as a formula sees it.
    #[inline(always)]
    pub fn view<'a>(&'a self, base: usize, memory: &'a Memory) -> View<'a> {
        View { slots: &self.words[base..], is_set: &self.is_set[base..], memory }
    }

    /// Copies a word, set or not.
    #[inline(always)]
    pub fn copy(&mut self, from: usize, to: usize) {
        (self.words[to], self.is_set[to]) = (self.words[from], self.is_set[from]);
    }

    /// Puts a result in the place of the top `count` operands.
    #[inline(always)]
    pub fn replace(&mut self, count: usize, result: Word) {
        self.words[self.height - count] = result;
        self.height -= count - 1;
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<Word> {
        self.is_set[index].then(|| self.words[index])
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, value: Option<Word>) {
        (self.words[index], self.is_set[index]) = (value.unwrap_or(0), value.is_some());
    }
}
