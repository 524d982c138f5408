//! What can be wrong with a program that parses. The words are in `view/wording`.

use serde::Serialize;
use strum::VariantNames;

use crate::lang::c::syntax::Construct;

#[derive(Debug, Clone, PartialEq, Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TypeError {
    UnknownName { name: String, similar: Option<String> },
    UnknownFunction { name: String, similar: Option<String> },
    UnknownType { name: String, similar: Option<String> },
    UnknownField { name: String, owner: String, similar: Option<String> },
    UnknownLabel { name: String, similar: Option<String> },
    NeverDefined { name: String },
    Redefined { name: String },
    PrototypeMismatch { name: String },
    NoMain { function: String, parameters: String, count: usize, call: String },
    NoFunction,
    Fragment { name: String, others: Option<String> },
    MainParameters,
    CallExpected,
    NotAFunction { name: String },
    NotAValue { name: String },
    FunctionAsValue { name: String },
    MethodCall { name: String },
    ArgumentCount { name: String, expected: usize, found: usize },
    MoveArguments,
    StreamDirection { name: String, needed: &'static str },
    MisplacedStream { name: String },
    NeedsAddress,
    Mismatch { expected: String, found: String },
    StringForCharacter { text: String },
    CharacterForString,
    Reinterpretation { from: String, to: String },
    BadOperands { operator: String, left: String, right: String },
    BadOperand { operator: String, found: String },
    VoidValue,
    NotAssignable,
    ArrayAssignment,
    ConstAssignment { name: String },
    NeedsVariable { expected: String },
    NotAStruct { found: String },
    WrongMemberOperator { used: &'static str, needed: &'static str },
    UnknownSize { ty: String },
    NotConstant,
    BadLength { length: i64 },
    TooManyInitializers { ty: String },
    MisplacedBraces,
    MisplacedBrackets,
    MisplacedNull,
    UnlinkedNode,
    TooManyNodes { limit: usize },
    MisplacedJump { keyword: &'static str },
    MisplacedCase,
    DuplicateCase,
    TypeTooDeep,
    Unsupported { construct: Construct, name: String },
}
