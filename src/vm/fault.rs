//! What can go wrong while a program runs. The words are in `view/wording`.

use serde::Serialize;
use strum::VariantNames;

#[derive(Debug, Clone, PartialEq, Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    StackOverflow {
        function: String,
        limit: usize,
    },
    /// The frames of a recursion have used up the memory before they reached the limit on depth.
    StackMemory {
        function: String,
        limit: u64,
    },
    OutOfMemory {
        limit: u64,
    },
    NegativeSize,

    Overflow {
        left: String,
        operator: String,
        right: String,
        ty: String,
    },
    RemainderOverflow {
        left: String,
        ty: String,
    },
    NumberTooLarge {
        value: String,
        ty: String,
    },
    DivisionByZero {
        left: String,
        operator: String,
    },
    BadShift {
        amount: i64,
        ty: String,
        most: usize,
    },

    UnsetVariable {
        name: String,
    },
    UnsetMemory {
        place: Option<String>,
    },
    /// `origin` is what was first copied, on `line`, or the function that `ended` there without a value.
    UnsetCopy {
        name: String,
        origin: String,
        line: u32,
        ended: bool,
    },
    UnsetResult {
        function: String,
        origin: Option<String>,
        line: u32,
        ended: bool,
    },
    MissingReturn {
        function: String,
        caller_line: u32,
    },

    NullPointer,
    /// `index`, `first` and `last` are written as subscripts, such as `[2][0]`.
    OutOfBounds {
        name: Option<String>,
        index: String,
        first: String,
        last: String,
    },
    /// The same for an array or a string that knows its length.
    OutsideArray {
        index: i64,
        length: i64,
        is_text: bool,
    },
    TooSmall {
        name: Option<String>,
        needed: u64,
        room: i64,
    },
    FarOutside {
        index: i64,
    },
    Unterminated {
        name: Option<String>,
    },
    ReadOnly,
    UseAfterFree {
        line: u32,
    },
    DeadFrame {
        name: Option<String>,
        function: String,
    },
    OutOfScope {
        name: Option<String>,
    },
    Dangling,
    DoubleFree {
        line: u32,
    },
    BadFree,
    UnrelatedPointers,
    WrongPointee {
        expected: String,
        found: String,
        name: Option<String>,
    },

    OutsideContainer {
        index: i64,
        count: i64,
    },
    EmptyContainer,
    IteratorAtEnd,
    /// `change` is the call that moved or removed the element, unless its whole container has ended.
    Stale {
        change: Option<String>,
        line: u32,
    },
    /// Used or freed again, most likely through a copy of the object.
    FreedByDestructor {
        class: String,
        line: u32,
    },
    Unconstructed,
    NoFunctionPointedTo,
    Uncaught {
        ty: String,
        reason: Option<String>,
    },

    BadFormat {
        conversion: String,
    },
    MissingArgument {
        conversion: String,
    },
    FormatMismatch {
        conversion: String,
        argument: String,
        found: String,
        fitting: Option<&'static str>,
    },
    InputEnded,
    /// There was some. `%c` may have taken the gaps between its words for characters.
    InputUsedUp {
        took_gaps: bool,
    },
    StreamFailed,
    InputMismatch {
        expected: String,
        found: String,
    },
    NotANumber {
        found: String,
    },
    AssertionFailed,
}

impl Fault {
    /// Whether the likely cause is a recursion that never ends.
    pub fn is_runaway(&self) -> bool {
        matches!(self, Self::StackOverflow { .. } | Self::StackMemory { .. })
    }
}
