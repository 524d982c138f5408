//! Which place an expression names, where that can be told without running anything.

use crate::ir::check::{Access, Location, Root};
use crate::ir::tree::{Expr, ExprKind, Local, LocalId};

/// An access to `place`, if that holds a number or a pointer.
pub fn access(place: &Expr, locals: &[Local]) -> Option<Access> {
    place.ty.scalar()?;
    let location = match &place.kind {
        ExprKind::Local(id) if !is_nameless(place, locals) => start_of(Root::Local(*id)),
        ExprKind::Dereference(pointer) => pointee(pointer, locals)?,
        _ => return None,
    };
    Some(Access { location, ty: place.ty.clone(), span: place.span })
}

/// Where a pointer points.
pub fn pointee(pointer: &Expr, locals: &[Local]) -> Option<Location> {
    let moved = |from: &Expr, index: &Expr, stride: i64| {
        let mut location = pointee(from, locals)?;
        match index.as_constant() {
            Some(index) => {
                location.offset = location.offset.checked_add(index.checked_mul(stride)?)?;
            }
            None => location.indexes.push((slot(index, locals)?, stride)),
        }
        Some(location)
    };
    match &pointer.kind {
        ExprKind::Static(id) => Some(start_of(Root::Static(*id))),
        ExprKind::AddressOf(id) => Some(start_of(Root::Local(*id))),
        ExprKind::Local(_) => Some(start_of(Root::Pointee(slot(pointer, locals)?))),
        ExprKind::Convert(inner) => pointee(inner, locals),
        ExprKind::Offset(from, index, stride) => moved(from, index, *stride),
        ExprKind::Element(from, index, extent) => moved(from, index, extent.stride.into()),
        _ => None,
    }
}

pub fn is_nameless(place: &Expr, locals: &[Local]) -> bool {
    matches!(place.kind, ExprKind::Local(id) if locals[id].name.is_none())
}

/// The local that this is, if no call can change it.
fn slot(expr: &Expr, locals: &[Local]) -> Option<LocalId> {
    match expr.kind {
        ExprKind::Local(id) if !locals[id].is_in_memory && locals[id].name.is_some() => Some(id),
        _ => None,
    }
}

fn start_of(root: Root) -> Location {
    Location { root, offset: 0, indexes: Vec::new() }
}
