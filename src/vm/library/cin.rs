//! `cin`, as the C++ standard has it: a read that fails sets a bit, and until that is cleared
//! every read fails.

use super::Call;
use super::ctype::is_space;
use super::input::EOF;
use super::numeral::{Field, Numeral};
use crate::ir::arithmetic::from_float;
use crate::ir::iostream::{Channel, Flag, StateBit};
use crate::ir::routine::Cin;
use crate::ir::{Primitive, Type, Word};
use crate::vm::{Checked, Fault};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct CinState {
    /// What `rdstate` gives.
    bits: Word,
    /// What `gcount` gives: the bytes that the last `get` or its like took.
    count: usize,
    /// What `unget` puts back.
    last: Option<u8>,
}

impl Call<'_> {
    /// A routine that in C++ gives the stream gives whether it has not failed.
    pub(super) fn cin(&mut self, routine: Cin) -> Checked<Word> {
        let input = &mut self.shared().input;
        let (start, had_met_end) =
            (input.position(), std::mem::take(&mut input.cursor.has_met_end));
        let value = self.use_cin(routine)?;
        let input = &mut self.state.input;
        let (last, taken) = (input.since(start).last().copied(), input.since(start).len());
        let cursor = &mut input.cursor;
        cursor.cin.last = last.or(cursor.cin.last);
        if cursor.has_met_end {
            cursor.cin.bits |= StateBit::Eofbit as Word;
        }
        cursor.has_met_end |= had_met_end;
        if routine.is_counted() {
            cursor.cin.count = taken;
        }
        Ok(value.unwrap_or((cursor.cin.bits & StateBit::FAILED == 0).into()))
    }

    fn use_cin(&mut self, routine: Cin) -> Checked<Option<Word>> {
        let first = self.arguments.first().copied();
        let skips_space = self.state.format[Channel::Cin].has(Flag::Skipws);
        match routine {
            Cin::Rdstate => return Ok(Some(self.cin_state().bits)),
            Cin::Gcount => return Ok(Some(self.cin_state().count as Word)),
            Cin::Clear => self.cin_state().bits = first.unwrap_or(0),
            Cin::Setstate => self.cin_state().bits |= self.arguments[0],
            Cin::Extract => self.extract(skips_space)?,
            Cin::ExtractWord => self.extract_word(skips_space)?,
            Cin::ExtractText => self.extract_text(skips_space)?,
            Cin::GetText => self.get_text(self.arguments.get(1).map_or(b'\n', |&end| end as u8))?,
            Cin::Get => return Ok(Some(self.get().map_or(EOF, Word::from))),
            Cin::GetInto => match self.get() {
                Some(byte) => self.store_read(Primitive::UChar, byte.into())?,
                None => self.find_nothing()?,
            },
            Cin::GetUntil => self.get_line(false)?,
            Cin::Getline => self.get_line(true)?,
            Cin::Peek => {
                let next = if self.sentry(false) { self.state.input.peek() } else { None };
                return Ok(Some(next.map_or(EOF, Word::from)));
            }
            Cin::Ignore => self.ignore(first.unwrap_or(1).max(0) as usize),
            Cin::Ws => _ = self.sentry(false).then(|| self.state.input.skip_space()),
            Cin::Putback | Cin::Unget => self.put_back(first.map(|byte| byte as u8)),
        }
        Ok(None)
    }

    fn cin_state(&mut self) -> &mut CinState {
        &mut self.state.input.cursor.cin
    }

    fn fail(&mut self) {
        self.cin_state().bits |= StateBit::Failbit as Word;
    }

    /// What every read starts with. Gives whether it may go ahead.
    fn sentry(&mut self, skips_space: bool) -> bool {
        let is_good = self.cin_state().bits == 0;
        if is_good && skips_space {
            self.state.input.skip_space();
        }
        let is_ready = is_good && !self.state.input.cursor.has_met_end;
        if !is_ready {
            self.fail();
        }
        is_ready
    }

    fn has_ended(&self) -> bool {
        let cursor = self.state.input.cursor;
        cursor.has_met_end || cursor.cin.bits & StateBit::Eofbit as Word != 0
    }

    /// Fails a read that could not even begin, and that leaves its variable as it was.
    fn find_nothing(&mut self) -> Checked<()> {
        self.fail();
        if self.has_ended() {
            self.fall_short(self.state.input.ended())
        } else if self.memory.read(self.pointer(0), Primitive::Char).is_none() {
            self.fall_short(Fault::StreamFailed)
        } else {
            Ok(())
        }
    }

    fn store_read(&mut self, ty: Primitive, word: Word) -> Checked<()> {
        if self.state.input.is_starved {
            return Ok(());
        }
        self.memory.write(self.pointer(0), ty, word)
    }

    /// `cin >> variable`. Text that is no number gives 0, and too large a number the largest.
    fn extract(&mut self, skips_space: bool) -> Checked<()> {
        let ty = self.site.arguments[0].0.pointee().and_then(Type::primitive);
        let ty = ty.expect("typing lets only numbers and characters be read");
        if !self.sentry(skips_space) {
            return self.find_nothing();
        }
        if matches!(ty, Primitive::Char | Primitive::UChar) {
            let Some(byte) = self.take_or_fail() else { return self.find_nothing() };
            return self.store_read(ty, byte.into());
        }
        let start = self.state.input.position();
        let (word, fault) = match self.number_for(ty) {
            Some((word, true)) => {
                self.state.input.integers.extend((!ty.is_float()).then_some(word));
                return self.store_read(ty, word);
            }
            Some((nearest, false)) if ty.is_float() || ty == Primitive::Bool => {
                self.fail();
                return self.store_read(ty, nearest);
            }
            Some((nearest, false)) => {
                let value = self.state.input.word_at(start);
                (nearest, Fault::NumberTooLarge { value, ty: ty.to_string() })
            }
            None => (0, Fault::NotANumber { found: self.state.input.word_at(start) }),
        };
        self.fail();
        self.fall_short(fault)?;
        self.store_read(ty, word)
    }

    /// The value of type `ty` that is nearest to the next number, and whether that number fits.
    fn number_for(&mut self, ty: Primitive) -> Option<(Word, bool)> {
        let (format, input) = (self.state.format[Channel::Cin], &mut self.state.input);
        if ty == Primitive::Bool && format.has(Flag::Boolalpha) {
            let truth = input.peek() == Some(b't');
            let is_spelt = truth.to_string().bytes().all(|letter| input.eat(letter));
            return is_spelt.then_some((truth.into(), true));
        }
        let field = Field::new(input, None);
        if ty.is_float() {
            let Numeral { value, excess: 0 } = field.decimal(ty)? else { return None };
            let most = if ty == Primitive::Float { f32::MAX.into() } else { f64::MAX };
            return Some((from_float(value.clamp(-most, most)), value.is_finite()));
        }
        let Numeral { value, excess: 0 } = field.integer(format.base())? else { return None };
        let (word, bits) = (ty.wrap(value as Word), 8 * ty.size());
        Some(match ty {
            Primitive::Bool => ((value != 0).into(), matches!(value, 0 | 1)),
            // An unsigned type takes a negative number and wraps it.
            _ if ty.is_unsigned() && value.abs() >> bits == 0 => (word, true),
            _ if ty.is_unsigned() => (ty.wrap(-1), false),
            _ => {
                let nearest = value.clamp(-1 << (bits - 1), (1 << (bits - 1)) - 1);
                (nearest as Word, nearest == value)
            }
        })
    }

    /// `cin >> buffer`, where a width is the size of the buffer.
    fn extract_word(&mut self, skips_space: bool) -> Checked<()> {
        if !self.sentry(skips_space) {
            return self.find_nothing();
        }
        let (format, input) = (&mut self.state.format[Channel::Cin], &mut self.state.input);
        let most = format.width().checked_sub(1).unwrap_or(usize::MAX);
        let word = input.take_while(most, |byte| !is_space(byte)).to_vec();
        if !input.is_starved {
            format.use_width();
        }
        self.conclude_text(word.is_empty())?;
        self.memory.write_string(self.pointer(0), &word)
    }

    /// `cin.getline(buffer, size, end)`, or `cin.get` with the same, which leaves the end unread.
    fn get_line(&mut self, takes_end: bool) -> Checked<()> {
        let (size, end) = (self.arguments[1], self.arguments.get(2).map_or(b'\n', |&it| it as u8));
        let (mut line, mut has_failed) = (Vec::new(), true);
        if self.sentry(false) {
            let input = &mut self.state.input;
            line = input.take_while((size - 1).max(0) as usize, |byte| byte != end).to_vec();
            let is_whole = input.peek().is_none() || !takes_end;
            has_failed = if is_whole { line.is_empty() } else { !input.eat(end) };
            input.note_line(&line);
        }
        self.conclude_text(has_failed)?;
        if size > 0 { self.memory.write_string(self.pointer(0), &line) } else { Ok(()) }
    }

    /// `cin >> text`
    fn extract_text(&mut self, skips_space: bool) -> Checked<()> {
        if !self.sentry(skips_space) {
            return self.conclude_text(true);
        }
        let (format, input) = (&mut self.state.format[Channel::Cin], &mut self.state.input);
        let most = Some(format.width()).filter(|&width| width > 0).unwrap_or(usize::MAX);
        let word = input.take_while(most, |byte| !is_space(byte)).to_vec();
        if !input.is_starved {
            format.use_width();
        }
        self.store_text(&word, word.is_empty())
    }

    /// `getline(cin, text, end)`
    fn get_text(&mut self, end: u8) -> Checked<()> {
        if !self.sentry(false) {
            return self.conclude_text(true);
        }
        let input = &mut self.state.input;
        let line = input.take_while(usize::MAX, |byte| byte != end).to_vec();
        let has_failed = !input.eat(end) && line.is_empty();
        input.note_line(&line);
        self.store_text(&line, has_failed)
    }

    fn store_text(&mut self, text: &[u8], has_failed: bool) -> Checked<()> {
        self.conclude_text(has_failed)?;
        if self.state.input.is_starved { Ok(()) } else { self.replace_text(text) }
    }

    fn conclude_text(&mut self, has_failed: bool) -> Checked<()> {
        if has_failed {
            self.fail();
        }
        if has_failed && self.has_ended() {
            self.fall_short(self.state.input.ended())
        } else {
            Ok(())
        }
    }

    fn get(&mut self) -> Option<u8> {
        if self.sentry(false) { self.take_or_fail() } else { None }
    }

    fn take_or_fail(&mut self) -> Option<u8> {
        let byte = self.state.input.take();
        if byte.is_none() {
            self.cin_state().last = None;
            self.fail();
        }
        byte
    }

    fn ignore(&mut self, most: usize) {
        let end = self.arguments.get(1).copied();
        if self.sentry(false) {
            let input = &mut self.state.input;
            if input.take_while(most, |byte| end != Some(byte.into())).len() < most {
                input.take();
            }
        }
    }

    /// Puts back a byte or, without one, the last that was taken.
    fn put_back(&mut self, byte: Option<u8>) {
        self.cin_state().bits &= !(StateBit::Eofbit as Word);
        if self.sentry(false) {
            match byte.or(self.cin_state().last.take()) {
                Some(byte) => self.state.input.put_back(byte),
                None => self.cin_state().bits |= StateBit::Badbit as Word,
            }
        }
    }
}
