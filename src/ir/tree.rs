//! The typed tree: few kinds of node, each of which is a few instructions.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::check::{Bound, Check, Watch};
use super::{
    Comparison, Length, Logic, Operator, Overflow, Routine, Spelling, Structs, Type, Word,
};
use crate::source::{File, Problem, Source, Span};

pub type FunctionId = usize;
pub type StaticId = usize;
/// A local's number in its function, which is also its slot in the frame. Arguments come first.
pub type LocalId = usize;
pub type LabelId = usize;

#[derive(Debug)]
pub struct Program {
    pub source: Source,
    /// Each token as it is written, in order: no line labels, and no macro expanded.
    pub tokens: Vec<Span>,
    pub spelling: &'static dyn Spelling,
    pub overflow: Overflow,
    /// The last is not the program's own: it sets the globals, makes the first call, and exits.
    pub functions: Vec<Function>,
    pub statics: Vec<Static>,
    pub structs: Structs,
    /// Those that can be found without running it, in the order of the source.
    pub warnings: Vec<Problem>,
}

/// What has one address for the whole run.
#[derive(Debug, Clone)]
pub enum Static {
    /// A string literal, with its closing zero.
    Text(Vec<u8>),
    /// One in UTF-16, which ends where its block does.
    WideText(Vec<u16>),
    Variable {
        name: Rc<str>,
        ty: Type,
        span: Span,
        /// The function that declares it `static`. A global has none.
        owner: Option<Rc<str>>,
    },
}

impl Static {
    /// `None` unless it is a variable that the program itself declares.
    pub fn own(&self) -> Option<&Self> {
        matches!(self, Self::Variable { span, .. } if span.file != File::Prelude).then_some(self)
    }

    pub fn name(&self) -> Option<&Rc<str>> {
        match self {
            Self::Text(_) | Self::WideText(_) => None,
            Self::Variable { name, .. } => Some(name),
        }
    }
}

#[derive(Debug)]
pub struct Function {
    pub name: Rc<str>,
    /// Whether it is the language's and not the program's. Then it has no lines, and no frame is shown for it.
    pub is_library: bool,
    pub result: Type,
    /// Whether the result is the pointer that carries a reference.
    pub gives_reference: bool,
    /// How many locals the caller passes. For a struct result, the last is where to put it.
    pub arguments: usize,
    pub locals: Vec<Local>,
    pub labels: usize,
    /// Whether a `goto` or a `switch` may jump over a declaration.
    pub has_jumps: bool,
    pub body: Statement,
    /// What is returned at the closing brace: 0 for `main`, otherwise nothing.
    pub last_value: Option<Expr>,
    pub close: Span,
}

#[derive(Debug, Clone)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Local {
    /// `None` for a temporary.
    pub name: Option<Rc<str>>,
    pub ty: Type,
    /// Whether it needs an address. Any other local is just a slot.
    pub is_in_memory: bool,
    /// A C++ reference is a pointer that is followed at every use.
    pub is_reference: bool,
    /// Whether it is an object that is passed by value, as a reference to a copy that the caller makes.
    pub is_copy: bool,
    pub is_const: bool,
    pub span: Span,
}

impl Local {
    pub fn nameless(ty: Type, span: Span) -> Self {
        let is_in_memory = ty.scalar().is_none();
        Self {
            name: None,
            ty,
            is_in_memory,
            is_reference: false,
            is_copy: false,
            is_const: false,
            span,
        }
    }
}

#[derive(Debug)]
pub enum Statement {
    /// A place that control can reach but that does nothing: a brace, `else`, a lone `;`.
    Pass(Span),
    /// A round of a loop starts with the next place that control reaches, which is here.
    Round(Span),
    /// A statement that holds no other: an expression, a `return`, or an initialised declaration.
    Simple(Span, Vec<Statement>),
    Evaluate(Expr),
    /// Brings a local to life, with its size in bytes.
    Declare(LocalId, Expr),
    /// A `const` local has got its value.
    Freeze(LocalId),
    Return(Option<Expr>, Span),
    Sequence(Vec<Statement>),
    /// A sequence whose locals end with it.
    Scope(Vec<Statement>),
    Label(LabelId),
    Goto(LabelId, Span),
    /// Goes to the label unless the condition holds.
    Unless(Expr, LabelId),
    /// If a call in it is unwound, control goes to the label, where these types may be caught.
    Guarded(Vec<Statement>, LabelId, Catches),
    /// Pops the frame, and has the caller go to the label that guards its call.
    Unwind(Span),
}

/// The numbers that a language gives to the types that it throws.
#[derive(Debug, Clone, Default)]
pub struct Catches {
    pub types: Vec<Word>,
    pub takes_any: bool,
}

/// The machine's own faults that can be caught, by a language that lists their numbers as types.
#[derive(Debug, Clone, Copy)]
pub enum Catchable {
    NullPointer = -1,
    /// For these two, what is thrown is the index, in the high half of a word, and the length.
    OutsideArray = -2,
    OutsideText = -3,
    DivisionByZero = -4,
}

#[derive(Debug, Clone)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Type,
    pub span: Span,
}

/// The value of an array or a struct is its address.
#[derive(Debug, Clone)]
pub enum ExprKind {
    Constant(Word),
    /// A local variable. This and `Dereference` are the places that can be assigned to.
    Local(LocalId),
    Dereference(Box<Expr>),
    /// The address of a local.
    AddressOf(LocalId),
    /// The address of a global or a string literal.
    Static(StaticId),
    /// The address of a nameless local, made afresh with this many bytes.
    Temporary(LocalId, u64),
    /// A pointer moved by an index times a number of bytes.
    Offset(Box<Expr>, Box<Expr>, i64),
    /// The same in a row or a member, where the index has to be within the length.
    Element(Box<Expr>, Box<Expr>, Box<Extent>),
    Convert(Box<Expr>),
    Arithmetic(Operator, Box<Expr>, Box<Expr>),
    Compare(Comparison, Box<Expr>, Box<Expr>),
    Logic(Logic, Box<Expr>, Box<Expr>),
    Conditional(Box<Expr>, Box<Expr>, Box<Expr>),
    /// Evaluates each in turn, and has the value of the last.
    Sequence(Vec<Expr>),
    /// Has the value of the first. The second tidies up after it.
    Then(Box<Expr>, Box<Expr>),
    Assign(Box<Expr>, Box<Expr>),
    /// `+=`, `++` and their kin. The leftmost operand in `value` is `Current`.
    Update {
        place: Box<Expr>,
        value: Box<Expr>,
        gives_old: bool,
    },
    /// The value that the place of an `Update` holds.
    Current,
    /// Stores each part at its offset from a pointer, and has the value of the pointer.
    Fill(Box<Expr>, Vec<(u64, Expr)>),
    Call(FunctionId, Vec<Expr>),
    Library(Routine, Vec<Expr>),
    /// A value, and then a check of it.
    Checked(Box<Expr>, Box<Check>),
    /// An operand that makes a call, with what it must not change.
    Watched(Box<Expr>, Vec<Watch>),
}

#[derive(Debug, Clone, Copy)]
pub struct Extent {
    pub stride: u32,
    pub length: Length,
    pub bound: Bound,
}

impl Statement {
    /// Adds the locals that it assigns to by name.
    pub fn find_assigned(&self, found: &mut BTreeSet<LocalId>) {
        match self {
            Self::Simple(_, inner)
            | Self::Sequence(inner)
            | Self::Scope(inner)
            | Self::Guarded(inner, ..) => {
                for statement in inner {
                    statement.find_assigned(found);
                }
            }
            Self::Evaluate(expr)
            | Self::Declare(_, expr)
            | Self::Unless(expr, _)
            | Self::Return(Some(expr), _) => expr.find_assigned(found),
            Self::Return(None, _)
            | Self::Pass(_)
            | Self::Round(_)
            | Self::Freeze(_)
            | Self::Unwind(_)
            | Self::Label(_)
            | Self::Goto(..) => {}
        }
    }

    /// Gives `visit` each whole expression in turn, and says whether it is returned.
    pub fn visit(&mut self, visit: &mut impl FnMut(&mut Expr, bool)) {
        match self {
            Self::Simple(_, inner)
            | Self::Sequence(inner)
            | Self::Scope(inner)
            | Self::Guarded(inner, ..) => {
                for statement in inner {
                    statement.visit(visit);
                }
            }
            Self::Evaluate(expr) | Self::Declare(_, expr) | Self::Unless(expr, _) => {
                visit(expr, false);
            }
            Self::Return(Some(expr), _) => visit(expr, true),
            Self::Return(None, _)
            | Self::Pass(_)
            | Self::Round(_)
            | Self::Freeze(_)
            | Self::Unwind(_)
            | Self::Label(_)
            | Self::Goto(..) => {}
        }
    }
}

impl ExprKind {
    pub fn typed(self, ty: Type, span: Span) -> Expr {
        Expr { kind: self, ty, span }
    }
}

impl Expr {
    pub fn constant(word: Word, ty: Type, span: Span) -> Self {
        ExprKind::Constant(word).typed(ty, span)
    }

    pub fn as_constant(&self) -> Option<Word> {
        match self.kind {
            ExprKind::Constant(word) => Some(word),
            _ => None,
        }
    }

    /// Whether it can be assigned to.
    pub fn is_place(&self) -> bool {
        matches!(self.kind, ExprKind::Local(_) | ExprKind::Dereference(_))
    }

    /// Whether evaluating this could change a variable.
    pub fn may_write(&self) -> bool {
        use ExprKind::{Arithmetic, Compare, Element, Logic, Offset};
        match &self.kind {
            ExprKind::Constant(_)
            | ExprKind::Local(_)
            | ExprKind::AddressOf(_)
            | ExprKind::Static(_) => false,
            ExprKind::Dereference(inner) | ExprKind::Convert(inner) => inner.may_write(),
            Offset(left, right, _)
            | Element(left, right, _)
            | Arithmetic(_, left, right)
            | Compare(_, left, right)
            | Logic(_, left, right) => left.may_write() || right.may_write(),
            _ => true,
        }
    }

    /// Adds the locals that it assigns to by name.
    pub fn find_assigned(&self, found: &mut BTreeSet<LocalId>) {
        if let ExprKind::Assign(place, _) | ExprKind::Update { place, .. } = &self.kind
            && let ExprKind::Local(id) = place.kind
        {
            found.insert(id);
        }
        self.each_operand(|operand| operand.find_assigned(found));
    }

    /// Gives `visit` the expressions directly inside this one, in the order of the source.
    pub fn each_operand<'a>(&'a self, mut visit: impl FnMut(&'a Self)) {
        use ExprKind as Kind;
        match &self.kind {
            Kind::Constant(_)
            | Kind::Local(_)
            | Kind::AddressOf(_)
            | Kind::Static(_)
            | Kind::Temporary(..)
            | Kind::Current => {}
            Kind::Dereference(only)
            | Kind::Convert(only)
            | Kind::Checked(only, _)
            | Kind::Watched(only, _) => visit(only),
            Kind::Offset(left, right, _)
            | Kind::Element(left, right, _)
            | Kind::Arithmetic(_, left, right)
            | Kind::Compare(_, left, right)
            | Kind::Logic(_, left, right)
            | Kind::Then(left, right)
            | Kind::Assign(left, right)
            | Kind::Update { place: left, value: right, .. } => {
                [&**left, right].into_iter().for_each(visit);
            }
            Kind::Conditional(condition, then, otherwise) => {
                [&**condition, then, otherwise].into_iter().for_each(visit);
            }
            Kind::Sequence(all) | Kind::Call(_, all) | Kind::Library(_, all) => {
                all.iter().for_each(visit);
            }
            Kind::Fill(address, parts) => {
                visit(address);
                parts.iter().map(|(_, part)| part).for_each(visit);
            }
        }
    }

    /// The same expressions, to be changed.
    pub fn operands_mut(&mut self) -> Vec<&mut Self> {
        use ExprKind as Kind;
        match &mut self.kind {
            Kind::Constant(_)
            | Kind::Local(_)
            | Kind::AddressOf(_)
            | Kind::Static(_)
            | Kind::Temporary(..)
            | Kind::Current => Vec::new(),
            Kind::Dereference(only)
            | Kind::Convert(only)
            | Kind::Checked(only, _)
            | Kind::Watched(only, _) => vec![only],
            Kind::Offset(left, right, _)
            | Kind::Element(left, right, _)
            | Kind::Arithmetic(_, left, right)
            | Kind::Compare(_, left, right)
            | Kind::Logic(_, left, right)
            | Kind::Then(left, right)
            | Kind::Assign(left, right)
            | Kind::Update { place: left, value: right, .. } => vec![left, right],
            Kind::Conditional(condition, then, otherwise) => vec![condition, then, otherwise],
            Kind::Sequence(all) | Kind::Call(_, all) | Kind::Library(_, all) => {
                all.iter_mut().collect()
            }
            Kind::Fill(address, parts) => std::iter::once(&mut **address)
                .chain(parts.iter_mut().map(|(_, part)| part))
                .collect(),
        }
    }

    /// Puts this expression inside another of the same type and place.
    pub fn wrap(&mut self, outer: impl FnOnce(Box<Self>) -> ExprKind) {
        let inner = std::mem::replace(&mut self.kind, ExprKind::Current);
        self.kind = outer(inner.typed(self.ty.clone(), self.span).into());
    }

    /// The object of type `ty` that this pointer points to.
    pub fn dereferenced(self, ty: Type, span: Span) -> Self {
        ExprKind::Dereference(self.into()).typed(ty, span)
    }

    pub fn assigned(self, value: Self, span: Span) -> Self {
        let ty = self.ty.clone();
        ExprKind::Assign(self.into(), value.into()).typed(ty, span)
    }
}
