//! What can be wrong with a program's text. The words are in `view/wording`.

use serde::Serialize;
use strum::VariantNames;

#[derive(Debug, Clone, PartialEq, Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SyntaxError {
    SourceTooLarge,
    StrayCharacter { character: String, code_point: String },
    StrayText,
    FullWidth { character: char, ascii: char },
    UnclosedComment,
    UnclosedQuote { quote: char },
    BadNumber { text: String },
    BadCharacterLiteral { text: String },
    DuplicateLabel { label: u32, first: u32 },
    NumberedLines,
    LostLineBreaks,
    BadDirective { name: String },
    UnmatchedConditional,
    ErrorDirective { text: String },
    MacroArguments { name: String, expected: usize, found: usize },
    MacroSemicolon,
    MacroTooLarge,
    TooDeep,
    ChainTooLong { limit: usize },
    Expected { token: &'static str },
    ExpectedExpression { found: String },
    ExpectedName { found: String },
    ExpectedDeclaration { found: String },
    ExpectedParameter { found: String },
    UnexpectedEnd,
    UnclosedBrace,
    ElseWithoutIf,
    BadTypeWords { words: String },
    NestedFunction { name: String },
    Unsupported { construct: Construct, name: String },
}

/// A part of C or C++, or another language, that framestep leaves out.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Construct {
    Java,
    Python,
    Class,
    Template,
    Stack,
    Queue,
    String,
    Container,
    Algorithm,
    Union,
    FunctionPointer,
    File,
    BitField,
    Variadic,
    DefaultArgument,
    RangeFor,
    Exception,
    Namespace,
    Auto,
    ReturnedReference,
}

impl Construct {
    pub fn named(self, name: &str) -> SyntaxError {
        SyntaxError::Unsupported { construct: self, name: name.to_owned() }
    }

    /// The construct that a function of C's or C++'s library belongs to, if it is left out.
    pub fn of_function(name: &str) -> Option<Self> {
        Some(match name {
            "qsort" | "bsearch" => Self::FunctionPointer,
            "fopen" | "fopen_s" | "freopen" | "fclose" | "fread" | "fwrite" => Self::File,
            "sort" | "stable_sort" | "reverse" | "fill" | "next_permutation" | "max_element"
            | "min_element" | "lower_bound" | "upper_bound" | "accumulate" => Self::Algorithm,
            _ => return None,
        })
    }
}
