//! What can be wrong with a program's text. The words are in `view/wording`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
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
    /// Not left out, but a sign that what was taken for C has to be read again.
    Cpp,
    Inheritance,
    Lambda,
    Specialization,
    VariadicTemplate,
    Library,
    File,
    BitField,
    Variadic,
    Namespace,
    MemberPointer,
    Allocator,
    AutoParameter,
    AlikeOverloads,
    StringStream,
    /// Its name is a sample of it.
    RareForm,
}

impl Construct {
    pub fn named(self, name: &str) -> SyntaxError {
        SyntaxError::Unsupported { construct: self, name: name.to_owned() }
    }

    /// The construct that a name of C's or C++'s library belongs to, if it is left out.
    pub fn of_name(name: &str) -> Option<Self> {
        const FILES: &str =
            "FILE fopen fopen_s freopen fclose fread fwrite ifstream ofstream fstream";
        const LIBRARY: &str = "function bind ref unique_ptr shared_ptr weak_ptr make_unique make_shared \
            optional variant any string_view span forward_list valarray complex tuple_cat chrono \
            high_resolution_clock steady_clock system_clock duration_cast thread mutex regex mt19937 \
            mt19937_64 random_device default_random_engine shuffle uniform_int_distribution \
            uniform_real_distribution typeid wchar_t wstring wcout __int128 nullptr_t istream_iterator \
            front_inserter make_move_iterator enable_if is_same forward allocator \
            find_end find_first_of search_n mismatch is_permutation is_heap is_partitioned stable_partition \
            partition_point remove_copy remove_copy_if replace_copy unique_copy rotate_copy move_backward \
            set_symmetric_difference adjacent_difference reduce ranges format";
        // Every name of a program and of its prelude is looked up here.
        static KNOWN: LazyLock<FxHashMap<&str, Construct>> = LazyLock::new(|| {
            let all = |names: &'static str, construct| {
                names.split_whitespace().map(move |it| (it, construct))
            };
            all(FILES, Construct::File).chain(all(LIBRARY, Construct::Library)).collect()
        });
        match name {
            "va_list" => Some(Self::Variadic),
            "dynamic_cast" => Some(Self::Inheritance),
            _ => KNOWN.get(name).copied(),
        }
    }
}
