//! The routines of `stdlib.h`.

use super::Call;
use super::numeral::{Field, Numeral};
use super::random::Random;
use crate::ir::arithmetic::from_float;
use crate::ir::routine::Stdlib;
use crate::ir::{Operator, Primitive, Word};
use crate::vm::block::Origin;
use crate::vm::{Checked, Fault, Input, Pointer, diagnose};

impl Call<'_> {
    pub(super) fn stdlib(&mut self, routine: Stdlib) -> Checked<Word> {
        match routine {
            Stdlib::Malloc => self.allocate(self.arguments[0]).map(|block| block.0),
            Stdlib::Calloc => {
                let block = self.allocate(self.arguments[0].saturating_mul(self.arguments[1]))?;
                self.memory.accept_zeroes(block);
                Ok(block.0)
            }
            Stdlib::Realloc => self.reallocate(),
            Stdlib::Free => self.memory.free(self.pointer(0)).map(|()| 0),
            Stdlib::Abs => self.abs(),
            Stdlib::Rand => Ok(self.shared().random.next()),
            Stdlib::Srand => {
                self.shared().random = Random::seeded(self.arguments[0] as u32);
                Ok(0)
            }
            Stdlib::Atoi | Stdlib::Strtol => {
                self.parse_integer(|it| it.clamp(Word::MIN.into(), Word::MAX.into()) as Word)
            }
            Stdlib::Strtoul => {
                self.parse_integer(|it| if it.abs() >> 64 == 0 { it as Word } else { -1 })
            }
            Stdlib::Strtod => self.parse_real(),
            Stdlib::Itoa => self.spell_number(),
            Stdlib::Assert if self.arguments[0] == 0 => Err(Fault::AssertionFailed.into()),
            Stdlib::Assert | Stdlib::Exit => Ok(0),
        }
    }

    pub(super) fn allocate(&mut self, size: Word) -> Checked<Pointer> {
        self.memory.allocate(size, Origin::Heap(self.id))
    }

    /// Always moves the block, so that a program that keeps the old pointer is found out.
    fn reallocate(&mut self) -> Checked<Word> {
        let (old, size) = (self.pointer(0), self.arguments[1]);
        if old == Pointer::NULL {
            return Ok(self.allocate(size)?.0);
        }
        let kept = self.memory.cut(old, self.memory.heap_size(old)?.min(self.size(1)))?;
        self.memory.free(old)?;
        if size == 0 {
            return Ok(Pointer::NULL.0);
        }
        let new = self.allocate(size)?;
        self.memory.paste(new, &kept)?;
        Ok(new.0)
    }

    fn abs(&self) -> Checked<Word> {
        let (ty, number) =
            (self.site.result.primitive().unwrap_or(Primitive::Long), self.arguments[0]);
        if number >= 0 {
            return Ok(number);
        }
        let negated = ty.apply(Operator::Subtract, 0, number);
        negated.map_err(|why| diagnose::arithmetic(why, Operator::Subtract, ty, 0, number).into())
    }

    fn parse_integer(&mut self, fit: fn(i128) -> Word) -> Checked<Word> {
        let base @ (0 | 2..=36) = self.arguments.get(2).map_or(10, |&base| base as u32) else {
            return Ok(0);
        };
        self.parse(|input| Field::new(input, None).integer(base)).map(|it| it.map_or(0, fit))
    }

    fn parse_real(&mut self) -> Checked<Word> {
        let ty = self.site.result.primitive().unwrap_or(Primitive::Double);
        let real = self.parse(|input| {
            let numeral = Field::new(input, None).real(ty)?;
            let start = input.position();
            if !(numeral.value.is_nan() && input.eat(b'(')) {
                return Some(numeral);
            }
            // A remark may follow, as in `nan(1)`.
            input.take_while(usize::MAX, |byte| byte.is_ascii_alphanumeric() || byte == b'_');
            let excess = if input.eat(b')') { 0 } else { input.position() - start };
            Some(Numeral { excess, ..numeral })
        })?;
        Ok(from_float(real.unwrap_or(0.0)))
    }

    /// Reads a number from a string, and tells where it ends if there is a pointer to tell.
    fn parse<T>(
        &mut self,
        read: impl FnOnce(&mut Input) -> Option<Numeral<T>>,
    ) -> Checked<Option<T>> {
        let mut input = Input::of(self.string(0)?);
        input.skip_space();
        let numeral = read(&mut input);
        if self.arguments.len() > 1 && !self.pointer(1).is_null() {
            let length = numeral.as_ref().map_or(0, |numeral| input.position() - numeral.excess);
            self.memory.write(self.pointer(1), Primitive::Long, self.pointer(0).plus(length).0)?;
        }
        Ok(numeral.map(|numeral| numeral.value))
    }

    /// `itoa`, which as on Windows gives a sign only in base 10.
    fn spell_number(&mut self) -> Checked<Word> {
        let (number, base) = (self.arguments[0] as i32, self.arguments[2].clamp(2, 36) as u32);
        let text = if base == 10 {
            number.to_string()
        } else {
            let rests = std::iter::successors(Some(number as u32), |rest| {
                Some(rest / base).filter(|rest| *rest > 0)
            });
            let digits: Vec<_> =
                rests.filter_map(|rest| char::from_digit(rest % base, base)).collect();
            digits.iter().rev().collect()
        };
        self.memory.write_string(self.pointer(1), text.as_bytes())?;
        Ok(self.arguments[1])
    }
}
