//! A program as it is written. Nothing here has a type yet.

use std::collections::HashSet;
use std::rc::Rc;

use crate::ir::{Comparison, Logic, Operator, Primitive, Word};
use crate::source::Span;

/// A class's position in [`Unit::classes`].
pub type DeclarationId = usize;

#[derive(Default)]
pub struct Unit {
    /// The prelude's and then the program's. Each file is itself a class, with all else static in it.
    pub classes: Vec<Class>,
    pub library: DeclarationId,
    pub program: DeclarationId,
    /// The words of each `import static`.
    pub static_imports: Vec<Rc<str>>,
    /// Whether the program has a `catch`. If not, no exception ever pops a frame.
    pub has_catch: bool,
    pub call: Option<Expr>,
    pub tokens: Vec<Span>,
}

#[derive(Debug, Clone)]
pub struct Name {
    pub text: Rc<str>,
    pub span: Span,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Modifiers {
    pub is_static: bool,
    pub is_final: bool,
    pub is_native: bool,
}

pub struct Class {
    pub name: Name,
    pub modifiers: Modifiers,
    pub is_library: bool,
    pub outer: Option<DeclarationId>,
    /// Its type parameters.
    pub variables: Vec<Rc<str>>,
    pub parents: Vec<TypeName>,
    pub fields: Vec<Field>,
    pub methods: Vec<Method>,
    /// The initialiser blocks.
    pub blocks: Vec<(Modifiers, Block)>,
    /// For an `enum`, the names of its constants, which are among the fields.
    pub constants: Option<Vec<Name>>,
    /// The words in its body that follow no `.`, and `this` wherever it is not followed by one.
    pub words: HashSet<Rc<str>>,
}

pub struct Field {
    pub modifiers: Modifiers,
    pub variable: Variable,
}

pub struct Method {
    pub modifiers: Modifiers,
    pub variables: Vec<Rc<str>>,
    /// A constructor has none.
    pub result: Option<TypeName>,
    pub name: Name,
    pub parameters: Vec<Variable>,
    /// Whether the last parameter, an array, is written with `...`.
    pub is_variadic: bool,
    pub body: Option<Block>,
}

pub struct Variable {
    pub ty: TypeName,
    pub name: Name,
    pub is_final: bool,
    pub value: Option<Expr>,
}

#[derive(Debug, Clone)]
pub struct TypeName {
    /// The last word of a name such as `java.util.List`, and the one before it.
    pub name: Name,
    pub qualifier: Option<Rc<str>>,
    /// Empty for `<>`, and for a raw type.
    pub arguments: Vec<TypeName>,
    pub dimensions: usize,
}

pub struct Block {
    pub open: Span,
    pub statements: Vec<Statement>,
    pub close: Span,
}

pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

pub enum StatementKind {
    Empty,
    Expression(Expr),
    Declaration(Vec<Variable>),
    Block(Block),
    If {
        condition: Expr,
        then: Box<Statement>,
        otherwise: Option<(Span, Box<Statement>)>,
    },
    /// `while` too.
    For {
        start: Vec<Statement>,
        condition: Option<Expr>,
        steps: Vec<Expr>,
        body: Box<Statement>,
    },
    ForEach {
        element: Box<Variable>,
        range: Expr,
        body: Box<Statement>,
    },
    DoWhile {
        body: Box<Statement>,
        condition: Expr,
    },
    Switch {
        subject: Expr,
        cases: Vec<Case<Vec<Statement>>>,
        close: Span,
    },
    Labelled(Name, Box<Statement>),
    Break(Option<Name>),
    Continue(Option<Name>),
    Return(Option<Expr>),
    Try {
        body: Block,
        handlers: Vec<Handler>,
        finally: Option<Block>,
    },
}

pub struct Case<Body> {
    /// Empty for `default`.
    pub labels: Vec<Expr>,
    pub span: Span,
    pub falls_through: bool,
    pub body: Body,
}

pub struct Handler {
    pub types: Vec<TypeName>,
    pub name: Name,
    pub body: Block,
}

pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

pub enum ExprKind {
    Literal(Word, Primitive),
    Text(Vec<u16>),
    Null,
    This,
    Name(Name),
    Field(Box<Expr>, Name),
    Index(Box<Expr>, Box<Expr>),
    /// `this(…)` and `super(…)` are calls of those names.
    Call {
        receiver: Option<Box<Expr>>,
        name: Name,
        arguments: Vec<Expr>,
    },
    New {
        outer: Option<Box<Expr>>,
        class: TypeName,
        arguments: Vec<Expr>,
    },
    /// The type is that of the whole array. It has either lengths or braces.
    NewArray {
        ty: TypeName,
        lengths: Vec<Expr>,
        items: Option<Box<Expr>>,
    },
    /// In the call that starts a run, square brackets too.
    Braces(Vec<Expr>),
    Unary(Unary, Box<Expr>),
    Step {
        place: Box<Expr>,
        operator: Operator,
        gives_old: bool,
    },
    Binary(Binary, Box<Expr>, Box<Expr>),
    Assign(Option<Binary>, Box<Expr>, Box<Expr>),
    Conditional(Box<Expr>, Box<Expr>, Box<Expr>),
    Cast(TypeName, Box<Expr>),
    InstanceOf(Box<Expr>, TypeName, Option<Name>),
    Switch(Box<Expr>, Vec<Case<Expr>>),
    Throw(Box<Expr>),
}

#[derive(Debug, Clone, Copy, PartialEq, strum::Display, strum::EnumString)]
pub enum Unary {
    #[strum(to_string = "+")]
    Plus,
    #[strum(to_string = "-")]
    Minus,
    #[strum(to_string = "!")]
    Not,
    #[strum(to_string = "~")]
    Complement,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Binary {
    Arithmetic(Operator),
    /// `>>>`
    UnsignedShift,
    Compare(Comparison),
    Logic(Logic),
}

impl Binary {
    pub fn parse(text: &str) -> Option<Self> {
        match text {
            ">>>" => Some(Self::UnsignedShift),
            "&&" => Some(Self::Logic(Logic::And)),
            "||" => Some(Self::Logic(Logic::Or)),
            _ => text.parse().map(Self::Arithmetic).or(text.parse().map(Self::Compare)).ok(),
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::Arithmetic(operator) => operator.to_string(),
            Self::UnsignedShift => ">>>".to_owned(),
            Self::Compare(comparison) => comparison.to_string(),
            Self::Logic(Logic::And) => "&&".to_owned(),
            Self::Logic(Logic::Or) => "||".to_owned(),
        }
    }
}

impl TypeName {
    pub fn plain(text: &str, span: Span) -> Self {
        let name = Name { text: text.into(), span };
        Self { name, qualifier: None, arguments: Vec::new(), dimensions: 0 }
    }
}

impl Method {
    pub fn is_constructor(&self) -> bool {
        self.result.is_none()
    }
}
