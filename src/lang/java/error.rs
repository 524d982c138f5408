//! What can be wrong with a Java program. The words are in `view/wording`, where a key that
//! starts with `java-` takes the place of the plain one.

use serde::Serialize;
use strum::VariantNames;

use crate::source::{Located, Span};

pub type Checked<T> = Result<T, Located<JavaError>>;

#[derive(Debug, Clone, PartialEq, Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum JavaError {
    SourceTooLarge,
    StrayCharacter,
    FullWidth { character: char, ascii: char },
    UnclosedComment,
    UnclosedQuote { quote: char },
    BadNumber,
    BadCharacterLiteral,
    BadEscape,
    TooDeep,
    ChainTooLong { limit: usize },
    Expected { token: &'static str },
    ExpectedExpression { found: String },
    ExpectedName { found: String },
    UnexpectedEnd,
    UnclosedBrace,
    ElseWithoutIf,
    NotAStatement,
    Unsupported { construct: Construct, name: String },

    UnknownName { name: String, similar: Option<String> },
    UnknownFunction { name: String, similar: Option<String> },
    UnknownType { name: String, similar: Option<String> },
    UnknownField { name: String, owner: String, similar: Option<String> },
    UnknownLibraryMember { name: String, owner: String },
    Redefined { name: String },
    NoMain { function: String, parameters: String, count: usize, call: String },
    NoFunction,
    CallExpected,
    NeedsObject,
    NotAValue { name: String },
    ArgumentCount { name: String, expected: usize, found: usize },
    NoOverload { name: String, found: String },
    TemplateArguments { name: String },
    PrimitiveArgument { name: String, boxed: &'static str },
    TooManyInstances { limit: usize },
    UnfitForLibrary,
    NotARange { found: String },
    Mismatch { expected: String, found: String },
    BadOperands { operator: String, left: String, right: String },
    BadOperand { operator: String, found: String },
    VoidValue,
    NotAssignable,
    ConstAssignment { name: String },
    MisplacedBraces,
    MisplacedJump { keyword: &'static str },
    TooManyNodes { limit: usize },
    UnlinkedNode,
    TypeTooDeep,
}

/// What Java has and framestep has not.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Construct {
    Inheritance,
    Interface,
    Lambda,
    Stream,
    Thread,
    File,
    Window,
    Library,
    Record,
    LocalClass,
    EnumBody,
    Yield,
}

impl JavaError {
    pub fn at(self, span: Span) -> Located<Self> {
        span.with(self)
    }

    pub fn construct(&self) -> Option<Construct> {
        if let Self::Unsupported { construct, .. } = self { Some(*construct) } else { None }
    }
}

impl Construct {
    pub fn at(self, name: &str, span: Span) -> Located<JavaError> {
        JavaError::Unsupported { construct: self, name: name.to_owned() }.at(span)
    }

    /// For a class or a method that the prelude lacks, but that is known to be Java's.
    pub fn of_name(name: &str) -> Option<Self> {
        Some(match name {
            "stream" | "parallelStream" | "chars" | "Stream" | "IntStream" | "LongStream"
            | "Collectors" => Self::Stream,
            "Thread" | "Runnable" | "ExecutorService" | "Executors" | "TimeUnit" => Self::Thread,
            "File" | "Files" | "Path" | "Paths" | "FileReader" | "FileWriter"
            | "FileInputStream" | "FileOutputStream" | "RandomAccessFile" => Self::File,
            "JFrame" | "JPanel" | "JOptionPane" | "Graphics" | "Color" | "Applet" => Self::Window,
            "Function" | "BiFunction" | "Predicate" | "Supplier" | "Consumer" => Self::Lambda,
            "BigDecimal" | "Optional" | "Pattern" | "Matcher" | "Date" | "Calendar"
            | "LocalDate" | "BitSet" | "NumberFormat" | "Locale" | "ListIterator" | "Instant"
            | "Duration" | "Class" | "Number" => Self::Library,
            _ => return None,
        })
    }
}
