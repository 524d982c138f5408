//! Arrays inside larger objects. A pointer knows only its block, so their bounds come from the types.

use super::Checker;
use crate::ir::check::{Bound, BoundKind, Check};
use crate::ir::routine::Bytes;
use crate::ir::tree::{Expr, ExprKind, Extent};
use crate::ir::{Length, Routine, Type};

impl Checker<'_> {
    /// `array + index`, which is about to be followed, held to the array if that is a member or a row.
    pub(super) fn bounded(&self, mut element: Expr, may_be_row: bool) -> Expr {
        let ExprKind::Offset(array, index, stride @ 1..) = &element.kind else { return element };
        let (Some((bound, length)), Ok(stride)) = (self.inner_array(array), (*stride).try_into())
        else {
            return element;
        };
        let is_safe = match (length, index.as_constant()) {
            (Length::Fixed(length), Some(index)) => (index as u64) < length,
            _ => false,
        };
        // With elements of variable size, the index has already been multiplied.
        let is_plain = element.ty.pointee().and_then(|ty| self.structs.size_of(ty)).is_some();
        if is_plain
            && !is_safe
            && (may_be_row || bound.kind != BoundKind::Row)
            && let ExprKind::Offset(array, index, _) = element.kind
        {
            element.kind = ExprKind::Element(array, index, Extent { stride, length, bound }.into());
        }
        element
    }

    /// Holds the count that `memset` or `memcpy` is given to each member array that it is given.
    pub(super) fn bound_bytes(&self, routine: Routine, arguments: &mut [Expr]) {
        use Bytes::{Memcpy, Memmove, Memset};
        let (Routine::Bytes(Memset | Memcpy | Memmove), [arrays @ .., size]) = (routine, arguments)
        else {
            return;
        };
        for (array, depth) in arrays.iter().zip([2, 1]) {
            if let ExprKind::Convert(array) = &array.kind
                && let Some((bound, Length::Fixed(length))) = self.inner_array(array)
                && let Some(stride) = array.ty.pointee().and_then(|ty| self.structs.size_of(ty))
                && bound.kind != BoundKind::Row
            {
                let check = Check::Fits { bound, length, stride, depth };
                size.wrap(|size| ExprKind::Checked(size, check.into()));
            }
        }
    }

    /// The member or row that has decayed to this pointer.
    fn inner_array(&self, pointer: &Expr) -> Option<(Bound, Length)> {
        let ExprKind::Convert(address) = &pointer.kind else { return None };
        let Type::Array(element, length) = address.ty.pointee()? else { return None };
        // `data[]` and `data[0]` stand for whatever room follows.
        if pointer.ty.pointee() != Some(element)
            || matches!(length, Length::Unknown | Length::Fixed(0))
        {
            return None;
        }
        let kind = match &address.kind {
            ExprKind::Offset(owner, offset, _)
                if let Some(&Type::Struct(id)) = owner.ty.pointee() =>
            {
                BoundKind::of_member(&self.structs, id, offset.as_constant()? as u64)
            }
            _ => BoundKind::Row,
        };
        Some((Bound { kind, span: pointer.span }, *length))
    }
}

/// An address that is only taken, as in `end = &s.data[N]`, may be outside its array.
pub fn unbound(address: &mut Expr) {
    if let ExprKind::Element(array, index, extent) = &address.kind {
        address.kind = ExprKind::Offset(array.clone(), index.clone(), extent.stride.into());
    }
    if let ExprKind::Offset(inner, ..) | ExprKind::Convert(inner) = &mut address.kind {
        unbound(inner);
    }
}
