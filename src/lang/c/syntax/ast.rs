//! The tree of a program as it was written: no name resolved, no type worked out.

use std::rc::Rc;

use strum::{Display, EnumString};

use crate::ir::{Comparison, Logic, Operator, Primitive};
use crate::source::Span;

#[derive(Debug)]
pub struct Unit {
    /// The declarations of the built-in library, which the program's own may shadow.
    pub prelude: Vec<Item>,
    pub items: Vec<Item>,
    /// The call that starts the run in place of `main`.
    pub call: Option<Expr>,
    /// Those of the file, as they are written.
    pub tokens: Vec<Span>,
    pub is_cpp: bool,
}

#[derive(Debug)]
pub enum Item {
    Declaration(Declaration),
    Function(Function),
}

#[derive(Debug)]
pub struct Function {
    pub specifiers: Specifiers,
    pub name: Name,
    /// What turns the specifiers into the type of the result.
    pub result: Vec<Derivation>,
    pub parameters: Vec<Typed>,
    pub body: Block,
}

#[derive(Debug, Clone)]
pub struct Name {
    pub text: Rc<str>,
    pub span: Span,
}

#[derive(Debug, Clone)]
pub struct Declaration {
    pub specifiers: Specifiers,
    pub declarators: Vec<Declarator>,
}

/// The part of a declaration that all its names share: `static const int`.
#[derive(Debug, Clone)]
pub struct Specifiers {
    pub base: BaseType,
    pub storage: Storage,
    pub is_const: bool,
    pub span: Span,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Storage {
    Automatic,
    Static,
    Extern,
    Typedef,
}

#[derive(Debug, Clone)]
pub enum BaseType {
    Void,
    Primitive(Primitive),
    Named(Name),
    Struct { tag: Option<Name>, fields: Option<Rc<[Declaration]>> },
    Enum { tag: Option<Name>, constants: Option<Rc<[Enumerator]>> },
}

#[derive(Debug)]
pub struct Enumerator {
    pub name: Name,
    pub value: Option<Expr>,
}

/// One name of a declaration: `*p[3] = {0}`.
#[derive(Debug, Clone)]
pub struct Declarator {
    pub name: Name,
    /// Applied to the base type in order: for `*p[3]`, pointer and then array.
    pub derivations: Vec<Derivation>,
    pub initializer: Option<Expr>,
}

#[derive(Debug, Clone)]
pub enum Derivation {
    Pointer,
    Reference,
    Array(Option<Expr>),
    Function { parameters: Vec<Typed>, is_variadic: bool },
}

/// A type with perhaps a name: a parameter, or the type in a cast.
#[derive(Debug, Clone)]
pub struct Typed {
    pub specifiers: Specifiers,
    pub derivations: Vec<Derivation>,
    pub name: Option<Name>,
}

#[derive(Debug)]
pub struct Block {
    pub open: Span,
    pub statements: Vec<Statement>,
    pub close: Span,
}

#[derive(Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum StatementKind {
    Empty,
    Expression(Expr),
    Declaration(Declaration),
    Block(Block),
    /// The span is that of the word `else`.
    If {
        condition: Expr,
        then: Box<Statement>,
        otherwise: Option<(Span, Box<Statement>)>,
    },
    /// `for`, and `while` as a `for` with only a condition.
    For {
        start: Option<Box<Statement>>,
        condition: Option<Expr>,
        step: Option<Expr>,
        body: Box<Statement>,
    },
    DoWhile {
        body: Box<Statement>,
        condition: Expr,
    },
    Switch {
        subject: Expr,
        body: Box<Statement>,
    },
    Labelled {
        labels: Vec<(Label, Span)>,
        statement: Option<Box<Statement>>,
    },
    Goto(Name),
    Break,
    Continue,
    Return(Option<Expr>),
}

#[derive(Debug)]
pub enum Label {
    Case(Expr),
    Default,
    Named(Name),
}

#[derive(Debug, Clone)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Debug, Clone)]
pub enum ExprKind {
    Integer(i64, Primitive),
    Float(f64, Primitive),
    String(Vec<u8>),
    Name(Rc<str>),
    Unary(Unary, Box<Expr>),
    /// `++` and `--`.
    Step {
        operator: Operator,
        is_postfix: bool,
        target: Box<Expr>,
    },
    Binary(Operator, Box<Expr>, Box<Expr>),
    Compare(Comparison, Box<Expr>, Box<Expr>),
    Logic(Logic, Box<Expr>, Box<Expr>),
    /// `=`, or with an operator `+=` and its kin.
    Assign(Option<Operator>, Box<Expr>, Box<Expr>),
    Conditional(Box<Expr>, Box<Expr>, Box<Expr>),
    Comma(Box<Expr>, Box<Expr>),
    Call(Box<Expr>, Vec<Expr>),
    Index(Box<Expr>, Box<Expr>),
    Member {
        base: Box<Expr>,
        field: Name,
        is_arrow: bool,
    },
    Cast(Box<Typed>, Box<Expr>),
    SizeOfType(Box<Typed>),
    SizeOf(Box<Expr>),
    /// `{1, 2, .x = 3}`, which takes its type from where it stands.
    Braces(Vec<Element>),
    /// `[1, 2, null]`, which only the call that starts the run may have.
    Brackets(Vec<Expr>),
    New {
        ty: Box<Typed>,
        count: Option<Box<Expr>>,
        initializer: Option<Box<Expr>>,
    },
    Delete(Box<Expr>),
}

#[derive(Debug, Clone)]
pub struct Element {
    pub designators: Vec<Designator>,
    pub value: Expr,
}

#[derive(Debug, Clone)]
pub enum Designator {
    Field(Name),
    Index(Expr),
}

#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
pub enum Unary {
    #[strum(to_string = "+")]
    Plus,
    #[strum(to_string = "-")]
    Minus,
    #[strum(to_string = "!")]
    Not,
    #[strum(to_string = "~")]
    Complement,
    #[strum(to_string = "*")]
    Dereference,
    #[strum(to_string = "&")]
    AddressOf,
}
