//! The routines of `math.h`.

use super::Call;
use crate::ir::arithmetic::{float, from_float};
use crate::ir::routine::Math;
use crate::ir::{Primitive, Word};
use crate::vm::Checked;

impl Call<'_> {
    pub(super) fn math(&mut self, routine: Math) -> Checked<Word> {
        let (x, y) = (float(self.arguments[0]), float(self.arguments[self.arguments.len() - 1]));
        let real = match routine {
            Math::Sqrt => x.sqrt(),
            Math::Cbrt => x.cbrt(),
            Math::Fabs => x.abs(),
            Math::Floor => x.floor(),
            Math::Ceil => x.ceil(),
            Math::Round => x.round(),
            Math::Rint => x.round_ties_even(),
            Math::Trunc => x.trunc(),
            Math::Exp => x.exp(),
            Math::Exp2 => x.exp2(),
            Math::Log => x.ln(),
            Math::Log2 => x.log2(),
            Math::Log10 => x.log10(),
            Math::Sin => x.sin(),
            Math::Cos => x.cos(),
            Math::Tan => x.tan(),
            Math::Asin => x.asin(),
            Math::Acos => x.acos(),
            Math::Atan => x.atan(),
            Math::Sinh => x.sinh(),
            Math::Cosh => x.cosh(),
            Math::Tanh => x.tanh(),
            Math::Pow => x.powf(y),
            Math::Fmod => x % y,
            Math::Atan2 => x.atan2(y),
            Math::Hypot => x.hypot(y),
            Math::Fmin => x.min(y),
            Math::Fmax => x.max(y),
            Math::Modf => {
                self.memory.write(self.pointer(1), Primitive::Double, from_float(x.trunc()))?;
                if x.is_infinite() { 0.0 } else { x.fract() }.copysign(x)
            }
            Math::Isnan => x.is_nan().into(),
            Math::Isinf => {
                if x.is_infinite() {
                    x.signum()
                } else {
                    0.0
                }
            }
            Math::Isfinite => x.is_finite().into(),
        };
        // One routine serves `round`, `roundf` and `lround`.
        Ok(match self.site.result.primitive() {
            Some(Primitive::Float) => from_float((real as f32).into()),
            Some(ty) if ty.is_float() => from_float(real),
            _ => real as Word,
        })
    }
}
