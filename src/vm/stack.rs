//! The words of all frames, on one stack: each frame's parameters, its locals, and its operands.
//!
//! A caller's last operands become the callee's parameters where they lie, so a call copies nothing.

use std::cell::Cell;

use super::unset::Lineage;
use crate::ir::Word;

#[derive(Debug, Clone, Default)]
pub struct WordStack {
    /// What lies at `height` and above means nothing.
    room: Vec<Word>,
    /// Whether each word has a value. One that has none holds its [`Lineage`].
    is_set: Vec<bool>,
    pub height: usize,
    /// Whether a copy of something unset has ever been pushed.
    pub has_held_unset_copy: bool,
}

impl WordStack {
    #[inline(always)]
    pub fn push(&mut self, word: Word) {
        self.make_room(self.height + 1);
        self.set(self.height, Some(word));
        self.height += 1;
    }

    #[inline(always)]
    pub fn push_unset_up_to(&mut self, height: usize) {
        self.make_room(height);
        while self.height < height {
            self.set(self.height, None);
            self.height += 1;
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Word {
        self.height -= 1;
        self.room[self.height]
    }

    /// Pops `count` words, and pushes the result if there is one.
    #[inline(always)]
    pub fn replace(&mut self, count: usize, result: Option<Word>) {
        self.height -= count;
        if let Some(result) = result {
            self.push(result);
        }
    }

    pub fn replace_by_unset(&mut self, count: usize, lineage: Lineage) {
        self.replace(count, Some(lineage.0.into()));
        self.is_set[self.height - 1] = false;
        self.has_held_unset_copy = true;
    }

    pub fn duplicate(&mut self) {
        self.push(0);
        self.copy(self.height - 2, self.height - 1);
    }

    /// Copies a word, set or not.
    pub fn copy(&mut self, from: usize, to: usize) {
        (self.room[to], self.is_set[to]) = (self.room[from], self.is_set[from]);
    }

    /// The word that has `depth` others above it.
    #[inline(always)]
    pub fn peek(&self, depth: usize) -> Word {
        self.room[self.height - 1 - depth]
    }

    #[inline(always)]
    pub fn last(&self, count: usize) -> &[Word] {
        &self.room[self.height - count..self.height]
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<Word> {
        self.is_set[index].then(|| self.room[index])
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, value: Option<Word>) {
        (self.room[index], self.is_set[index]) = (value.unwrap_or(0), value.is_some());
    }

    pub fn lineage(&self, index: usize) -> Lineage {
        Lineage(self.room[index] as u8)
    }

    #[inline(always)]
    pub fn make_room(&mut self, words: usize) {
        if words > self.room.len() {
            std::hint::cold_path();
            self.room.resize(words.next_power_of_two(), 0);
            self.is_set.resize(self.room.len(), false);
        }
    }

    /// No more than `most` words of its room, and whether each is set.
    #[inline(always)]
    pub fn cells(&mut self, most: usize) -> (&[Cell<Word>], &[Cell<bool>]) {
        let length = self.room.len().min(most);
        (
            Cell::from_mut(&mut self.room[..length]).as_slice_of_cells(),
            Cell::from_mut(&mut self.is_set[..length]).as_slice_of_cells(),
        )
    }
}
