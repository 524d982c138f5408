//! Reads an expression as a name, a position, or an element of an array.

use crate::bytecode::facts::{Name, Term};
use crate::ir::routine::Object;
use crate::ir::tree::{Expr, ExprKind, FunctionId};
use crate::ir::{Operator, Routine, Type};

/// Terms are shallow, so nothing deeper than this is looked at, and a long chain is read in linear time.
const DEEPEST: usize = 6;

#[derive(Clone, Copy)]
pub struct Reader {
    function: FunctionId,
    /// The place of the `+=` that is being read.
    current: Option<Name>,
    depth: usize,
}

/// Without the conversions and checks around it.
pub fn bare(expr: &Expr) -> &Expr {
    match &expr.kind {
        ExprKind::Convert(inner) | ExprKind::Checked(inner, _) | ExprKind::Watched(inner, _) => {
            bare(inner)
        }
        _ => expr,
    }
}

/// If `address` is that of a member: the address of its struct, and the member.
pub fn member(address: &Expr) -> Option<(&Expr, Name)> {
    let ExprKind::Offset(owner, offset, 1) = &bare(address).kind else { return None };
    let Some(&Type::Struct(id)) = owner.ty.pointee() else { return None };
    let is_member = address.ty.pointee() != owner.ty.pointee();
    Some((&**owner, Name::Member(id, offset.as_constant()? as u64))).filter(|_| is_member)
}

/// If `address` is that of an element: the address of the array, and the index.
pub fn element(address: &Expr) -> Option<(&Expr, &Expr)> {
    if let ExprKind::Library(Routine::Object(Object::At), arguments) = &bare(address).kind {
        return Some((&arguments[0], &arguments[1]));
    }
    let (ExprKind::Offset(array, index, _) | ExprKind::Element(array, index, _)) =
        &bare(address).kind
    else {
        return None;
    };
    // The index of a row whose length is not constant has been multiplied by that length.
    let is_scaled = matches!(bare(address).kind, ExprKind::Offset(_, _, 1))
        && matches!(array.ty.pointee(), Some(Type::Array(..)));
    let index = match &bare(index).kind {
        ExprKind::Arithmetic(Operator::Multiply, index, _) if is_scaled => index,
        _ => index,
    };
    member(address).is_none().then_some((array, index))
}

impl Reader {
    pub fn new(function: FunctionId) -> Self {
        Self { function, current: None, depth: 0 }
    }

    pub fn updating(self, place: &Expr) -> Self {
        Self { current: self.name(place), ..self }
    }

    fn deeper(self) -> Option<Self> {
        (self.depth < DEEPEST).then_some(Self { depth: self.depth + 1, ..self })
    }

    /// Of a place, or of what an address is the address of.
    pub fn name(self, expr: &Expr) -> Option<Name> {
        match &bare(expr).kind {
            ExprKind::Local(id) | ExprKind::AddressOf(id) => Some(Name::Local(self.function, *id)),
            ExprKind::Static(id) => Some(Name::Static(*id)),
            ExprKind::Current => self.current,
            ExprKind::Dereference(address) => self.deeper()?.name(address),
            _ => member(expr).map(|(_, name)| name),
        }
    }

    /// The array that `address` is an element of, and in which of its dimensions.
    pub fn array(self, address: &Expr) -> Option<(Name, usize)> {
        let (mut array, _) = element(address)?;
        if let Some(name) = self.name(array) {
            return Some((name, 0));
        }
        // A row is either part of the outer array, or pointed to by it.
        if let ExprKind::Dereference(pointer) = &bare(array).kind {
            array = pointer;
        }
        self.deeper()?.array(array).map(|(name, dimension)| (name, dimension + 1))
    }

    pub fn term(self, expr: &Expr) -> Term {
        let Some(inner) = self.deeper() else { return Term::Other };
        if let Some(name) = self.name(expr) {
            return Term::Near(name, 0);
        }
        match &bare(expr).kind {
            ExprKind::Constant(word) => Term::Constant(*word),
            ExprKind::Update { place, gives_old: true, .. } | ExprKind::Assign(place, _) => {
                inner.term(place)
            }
            ExprKind::Update { place, value, .. } => inner.updating(place).term(value),
            ExprKind::Offset(pointer, index, stride) => match inner.term(index) {
                Term::Constant(count) => {
                    inner.term(pointer).plus(count.saturating_mul(stride.signum()))
                }
                _ => moved(inner.term(pointer)),
            },
            ExprKind::Dereference(address) => {
                inner.array(address).map_or(Term::Other, |(name, _)| Term::Element(name))
            }
            ExprKind::Arithmetic(operator, left, right) => inner.arithmetic(*operator, left, right),
            _ => Term::Other,
        }
    }

    fn arithmetic(self, operator: Operator, left: &Expr, right: &Expr) -> Term {
        use Operator::{Add, Divide, Multiply, Or, Remainder, ShiftLeft, ShiftRight, Subtract};
        use Term::{Child, Constant, Middle, Near};
        let (first, second) = (self.term(left), self.term(right));
        match (operator, first, second) {
            (Add, term, Constant(by))
            | (Add, Constant(by), term)
            | (Or, term @ Child(..), Constant(by)) => term.plus(by),
            (Subtract, term, Constant(by)) => term.plus(by.saturating_neg()),
            (Multiply, Near(name, by), Constant(2))
            | (Multiply, Constant(2), Near(name, by))
            | (ShiftLeft, Near(name, by), Constant(1)) => Child(name, by.saturating_mul(2)),
            (Divide, _, Constant(2)) | (ShiftRight, _, Constant(1)) => {
                match self.summed(left)[..] {
                    [low, high] => Middle(low, high),
                    _ => moved(first),
                }
            }
            // `low + (high - low) / 2`
            (Add, Near(..), Middle(..)) => second,
            (Remainder, ..) => first,
            (Add | Subtract, Near(..), Term::Element(_)) => moved(first),
            _ => Term::Other,
        }
    }

    /// The variables that an expression adds and subtracts.
    fn summed(self, expr: &Expr) -> Vec<Name> {
        self.addends(expr).into_iter().filter_map(|addend| self.name(addend)).collect()
    }

    /// What an expression adds and subtracts, looking through a call such as `abs`.
    pub fn addends(self, expr: &Expr) -> Vec<&Expr> {
        match (&bare(expr).kind, self.deeper()) {
            (
                ExprKind::Arithmetic(Operator::Add | Operator::Subtract, left, right),
                Some(inner),
            ) => [inner.addends(left), inner.addends(right)].concat(),
            (ExprKind::Library(_, arguments) | ExprKind::Call(_, arguments), Some(inner))
                if arguments.len() == 1 =>
            {
                inner.addends(&arguments[0])
            }
            _ => vec![bare(expr)],
        }
    }
}

fn moved(term: Term) -> Term {
    if let Term::Near(name, _) = term { Term::Moved(name) } else { Term::Other }
}
