//! The mistakes that do not stop a run. The words are in `view/wording`.

use serde::Serialize;
use strum::VariantNames;

/// No more places than this are warned of, whether they are found before the run or during it.
pub const MAX_WARNINGS: usize = 50;

#[derive(Debug, Clone, PartialEq, Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Warning {
    ReadAndChanged {
        name: String,
    },
    ChangedTwice {
        name: String,
    },
    /// `before` and `after` are `?` for no value, and are left out for a pointer.
    ChangedByCall {
        name: String,
        call: String,
        before: Option<String>,
        after: Option<String>,
    },
    SignBit {
        text: String,
        ty: String,
        result: String,
    },
    Wrapped {
        left: String,
        operator: String,
        right: String,
        ty: String,
        result: String,
    },
    IdentityOfText,
    PointerMismatch {
        text: String,
        expected: String,
        found: String,
        /// Whether the address of the value would be right.
        lacks_address: bool,
    },
    OutsideRow {
        name: String,
        index: i64,
        last: i64,
    },
    TextPastRow {
        name: String,
        needed: u64,
        room: i64,
    },
    EmptyArray {
        name: String,
    },
    ConstChanged {
        name: String,
    },
    Overlap {
        function: String,
        target: String,
        source: String,
    },
    LonePercent,
    InactiveMember {
        read: String,
        written: String,
    },
    AssignedInTest {
        name: String,
        value: String,
    },
    EmptyIf,
    PointerAsCharacter {
        text: String,
    },
    LostFraction {
        divisor: String,
    },
}
