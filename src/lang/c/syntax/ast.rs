//! The tree of a program as it was written: no name resolved, no type worked out.

use std::rc::Rc;

use strum::{Display, EnumString};

use crate::ir::{Comparison, Logic, Operator, Primitive, StructKind};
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
    pub seen: Seen,
}

/// What matters everywhere, wherever in the file it stands.
#[derive(Debug, Default, Clone, Copy)]
pub struct Seen {
    pub has_try: bool,
    pub has_using_namespace: bool,
}

#[derive(Debug)]
pub enum Item {
    Declaration(Declaration),
    Function(Rc<Function>),
    Template(Rc<Template>),
}

#[derive(Debug)]
pub struct Function {
    pub specifiers: Specifiers,
    /// The class of a method that is defined outside it.
    pub owner: Option<Path>,
    pub name: Name,
    pub kind: FunctionKind,
    /// What turns the specifiers into the type of the result.
    pub result: Vec<Derivation>,
    pub parameters: Vec<Typed>,
    pub is_const: bool,
    /// A constructor's values for its members.
    pub initializers: Vec<(Name, Expr)>,
    pub body: FunctionBody,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FunctionKind {
    Plain,
    Constructor,
    Destructor,
    /// `operator bool()`
    Conversion,
}

#[derive(Debug)]
pub enum FunctionBody {
    Block(Block),
    /// A method that is only declared in its class.
    Elsewhere,
    Default,
    Deleted,
}

#[derive(Debug)]
pub struct Template {
    pub parameters: Vec<TemplateParameter>,
    pub item: Item,
}

#[derive(Debug)]
pub struct TemplateParameter {
    pub name: Name,
    /// Only the library can say so. It tells `vector(first, last)` from `vector(count, value)`.
    pub is_iterator: bool,
    pub default: Option<TemplateArgument>,
}

#[derive(Debug, Clone)]
pub enum TemplateArgument {
    Type(Typed),
    Number(Expr),
}

/// `Node`, `vector<int>::iterator` or `Counter::count`. It is never empty.
pub type Path = Vec<Segment>;

#[derive(Debug, Clone)]
pub struct Segment {
    pub name: Name,
    pub arguments: Option<Vec<TemplateArgument>>,
}

/// A struct, a class or a union.
#[derive(Debug)]
pub struct Class {
    pub members: Vec<Member>,
    pub has_friends: bool,
}

#[derive(Debug)]
pub struct Member {
    pub item: Item,
    pub is_private: bool,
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
    pub is_explicit: bool,
    pub span: Span,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Storage {
    Automatic,
    Static,
    Extern,
    Typedef,
    Friend,
    /// For a pointer in the library that owns its block.
    Owner,
}

#[derive(Debug, Clone)]
pub enum BaseType {
    Void,
    Primitive(Primitive),
    Named(Path),
    Auto,
    /// `decltype(expression)`
    TypeOf(Box<Expr>),
    Struct {
        kind: StructKind,
        tag: Option<Name>,
        class: Option<Rc<Class>>,
    },
    Enum {
        tag: Option<Name>,
        is_scoped: bool,
        constants: Option<Rc<[Enumerator]>>,
    },
}

#[derive(Debug)]
pub struct Enumerator {
    pub name: Name,
    pub value: Option<Expr>,
}

/// One name of a declaration: `*p[3] = {0}`.
#[derive(Debug, Clone)]
pub struct Declarator {
    /// The class of a static member that is defined outside it.
    pub owner: Option<Path>,
    pub name: Name,
    /// The names in `auto [a, b]`, which then has none of its own.
    pub bindings: Vec<Name>,
    /// Applied to the base type in order: for `*p[3]`, pointer and then array.
    pub derivations: Vec<Derivation>,
    pub initializer: Option<Expr>,
}

#[derive(Debug, Clone)]
pub enum Derivation {
    Pointer,
    Reference,
    /// `&&`
    RvalueReference,
    Array(Option<Expr>),
    Function {
        parameters: Vec<Typed>,
        is_variadic: bool,
    },
}

/// A type with perhaps a name: a parameter, or the type in a cast.
#[derive(Debug, Clone)]
pub struct Typed {
    pub specifiers: Specifiers,
    pub derivations: Vec<Derivation>,
    pub name: Option<Name>,
    /// That of a parameter.
    pub default: Option<Rc<Expr>>,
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
        /// The declaration that the condition tests, as in `while (Node *p = next())`.
        tested: Option<Box<Statement>>,
        condition: Option<Expr>,
        step: Option<Expr>,
        body: Box<Statement>,
    },
    /// `for (element : range)`
    RangeFor {
        element: Declaration,
        range: Expr,
        body: Box<Statement>,
    },
    /// An `if` or a `switch`, after the declaration in its parentheses.
    Declaring(Box<Statement>, Box<Statement>),
    Try {
        body: Block,
        handlers: Vec<Handler>,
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
pub struct Handler {
    pub keyword: Span,
    /// `None` for `...`.
    pub caught: Option<Typed>,
    pub body: Block,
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
    /// A name with a class before it, or template arguments after it.
    Path(Path),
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
    /// `(1, 2)` after a type or a variable's name.
    Arguments(Vec<Expr>),
    /// `[1, 2, null]`, which only the call that starts the run may have.
    Brackets(Vec<Expr>),
    New {
        ty: Box<Typed>,
        /// Only the library says where an object goes.
        address: Option<Box<Expr>>,
        count: Option<Box<Expr>>,
        initializer: Option<Box<Expr>>,
    },
    Delete(Box<Expr>),
    Throw(Option<Box<Expr>>),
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

impl Name {
    /// For a variable that the compiler adds. No program can write it, and no frame shows it.
    pub fn hidden(text: &str, span: Span) -> Self {
        Self { text: format!("({text})").into(), span }
    }

    pub fn is_hidden(&self) -> bool {
        self.text.starts_with('(')
    }

    pub fn as_expr(&self) -> Expr {
        Expr { kind: ExprKind::Name(self.text.clone()), span: self.span }
    }
}

impl Specifiers {
    pub fn of(base: BaseType, span: Span) -> Self {
        Self { base, storage: Storage::Automatic, is_const: false, is_explicit: false, span }
    }
}

impl Declarator {
    pub fn new(name: Name, derivations: Vec<Derivation>, initializer: Option<Expr>) -> Self {
        Self { owner: None, name, bindings: Vec::new(), derivations, initializer }
    }
}

impl Typed {
    pub fn nameless(specifiers: Specifiers, derivations: Vec<Derivation>) -> Self {
        Self { specifiers, derivations, name: None, default: None }
    }
}

impl Derivation {
    pub fn is_reference(&self) -> bool {
        matches!(self, Self::Reference | Self::RvalueReference)
    }
}

impl Function {
    pub fn block(&self) -> Option<&Block> {
        if let FunctionBody::Block(block) = &self.body { Some(block) } else { None }
    }
}

impl StatementKind {
    /// The statements directly inside this one.
    pub fn inner(&self) -> Vec<&Statement> {
        match self {
            Self::Block(block) => block.statements.iter().collect(),
            Self::If { then, otherwise, .. } => {
                [&**then].into_iter().chain(otherwise.as_ref().map(|it| &*it.1)).collect()
            }
            Self::For { start, tested, body, .. } => {
                start.iter().chain(tested).chain([body]).map(|it| &**it).collect()
            }
            Self::RangeFor { body, .. }
            | Self::DoWhile { body, .. }
            | Self::Switch { body, .. } => vec![body],
            Self::Declaring(declaration, statement) => vec![declaration, statement],
            Self::Try { body, handlers } => handlers
                .iter()
                .map(|it| &it.body)
                .chain([body])
                .flat_map(|it| &it.statements)
                .collect(),
            Self::Labelled { statement, .. } => statement.as_deref().into_iter().collect(),
            Self::Empty
            | Self::Expression(_)
            | Self::Declaration(_)
            | Self::Goto(_)
            | Self::Break
            | Self::Continue
            | Self::Return(_) => Vec::new(),
        }
    }
}
