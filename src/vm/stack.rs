//! The words of all frames, on one stack: each frame's parameters, its locals, and its operands.
//!
//! A caller's last operands become the callee's parameters where they lie, so a call copies nothing.
#![allow(clippy::inline_always, reason = "one real call would move the cursor out of registers")]

use std::ops::Range;

use crate::typing::Word;

#[derive(Debug, Clone, Default)]
pub struct Stack {
    /// What lies at `height` and above means nothing.
    words: Vec<Word>,
    /// True only for a local that has no value yet.
    is_unset: Vec<bool>,
    pub height: usize,
}

impl Stack {
    pub fn make_room(&mut self, words: usize) {
        if words > self.words.len() {
            self.words.resize(words.next_power_of_two(), 0);
            self.is_unset.resize(self.words.len(), false);
        }
    }

    pub fn words(&self) -> &[Word] {
        &self.words[..self.height]
    }

    pub fn get(&self, index: usize) -> Option<Word> {
        (!self.is_unset[index]).then(|| self.words[index])
    }

    #[inline(always)]
    pub fn cursor(&mut self) -> Cursor<'_> {
        let is_unset = &mut self.is_unset[..self.words.len()];
        Cursor { words: &mut self.words, is_unset, height: self.height }
    }
}

/// The stack while the machine runs. It cannot grow, so it fits in the processor's registers.
pub struct Cursor<'a> {
    words: &'a mut [Word],
    is_unset: &'a mut [bool],
    pub height: usize,
}

impl Cursor<'_> {
    #[inline(always)]
    pub fn room(&self) -> usize {
        self.words.len()
    }

    #[inline(always)]
    pub fn push(&mut self, word: Word) {
        self.words[self.height] = word;
        self.height += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Word {
        self.height -= 1;
        self.words[self.height]
    }

    #[inline(always)]
    pub fn top(&mut self) -> &mut Word {
        &mut self.words[self.height - 1]
    }

    #[inline(always)]
    pub fn last(&self, count: usize) -> &[Word] {
        &self.words[self.height - count..self.height]
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<Word> {
        (!self.is_unset[index]).then(|| self.words[index])
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, value: Option<Word>) {
        (self.words[index], self.is_unset[index]) = (value.unwrap_or(0), value.is_none());
    }

    #[inline(always)]
    pub fn mark_unset(&mut self, range: Range<usize>, is_unset: bool) {
        if !range.is_empty() {
            self.is_unset[range].fill(is_unset);
        }
    }
}
