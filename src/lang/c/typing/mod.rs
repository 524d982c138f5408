//! The tree as written to a typed tree: names resolved, conversions explicit, C++ lowered to C.

mod bounds;
mod brackets;
mod builtins;
mod call;
mod conversion;
mod declaration;
mod error;
mod expression;
mod fragment;
mod initializer;
mod mixup;
mod operator;
mod order;
mod place;
mod program;
mod scope;
mod slips;
mod statement;
mod stream;
mod type_name;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

pub use error::TypeError;

use super::spelling::CSpelling;
use crate::ir::{MAX_WARNINGS, Spelling, Structs, Type, Warning, tree};
use crate::lang::c::syntax::{MAX_ERRORS, ast};
use crate::source::{Located, Problem, Source, Span};

/// Checks a program and gives its typed tree.
pub fn check(unit: &ast::Unit, source: &Source) -> Result<tree::Program, Vec<Located<TypeError>>> {
    let mut checker = Checker {
        source,
        is_cpp: unit.is_cpp,
        scopes: scope::Scopes::default(),
        structs: Structs::default(),
        statics: Vec::new(),
        texts: HashMap::new(),
        signatures: Vec::new(),
        prototypes: Vec::new(),
        unsized_globals: Vec::new(),
        body: statement::Body::default(),
        start: statement::Body::default(),
        initializers: Vec::new(),
        broken_structs: HashSet::new(),
        doubtful: Vec::new(),
        constants: Vec::new(),
        errors: Vec::new(),
        warnings: Vec::new(),
    };
    match checker.program(unit) {
        Ok(mut functions) if checker.errors.is_empty() => Ok(tree::Program {
            warnings: checker.review(&mut functions),
            source: source.clone(),
            tokens: unit.tokens.clone(),
            spelling: &CSpelling,
            functions,
            statics: checker.statics,
            structs: checker.structs,
        }),
        _ => {
            let mut errors = checker.errors;
            errors.sort_by_key(|error| error.span);
            // As in parsing, what is outside the language makes the other errors beside the point.
            let cause = errors.iter().find(|it| matches!(it.kind, TypeError::Unsupported { .. }));
            let cause = cause.cloned().or_else(|| fragment::missing_definitions(unit, &errors));
            Err(cause.map_or(errors, |cause| vec![cause]))
        }
    }
}

struct Checker<'a> {
    source: &'a Source,
    is_cpp: bool,
    scopes: scope::Scopes,
    structs: Structs,
    statics: Vec<tree::Static>,
    /// Equal string literals share their bytes.
    texts: HashMap<Vec<u8>, tree::StaticId>,
    /// Those of the program's own functions, by id.
    signatures: Vec<Rc<call::Signature>>,
    prototypes: Vec<(ast::Name, call::Signature)>,
    /// Arrays such as `int a[];`, which another declaration has to give a length.
    unsized_globals: Vec<(ast::Name, Type)>,
    /// The function being checked.
    body: statement::Body,
    /// The function that sets the globals and calls `main`, while another is being checked.
    start: statement::Body,
    initializers: Vec<tree::Expr>,
    /// Those with a wrong member. Their uses add no further errors.
    broken_structs: HashSet<usize>,
    /// The types that a pointer to something else has been allowed to point to.
    doubtful: Vec<Type>,
    /// The addresses of the `const` globals.
    constants: Vec<tree::Expr>,
    errors: Vec<Located<TypeError>>,
    warnings: Vec<Located<Warning>>,
}

/// Proof that an error has been recorded, so that what depends on it can fail in silence.
#[derive(Debug, Clone, Copy)]
struct Reported;

type Checked<T> = Result<T, Reported>;

impl Checker<'_> {
    fn fail<T>(&mut self, span: Span, error: TypeError) -> Checked<T> {
        if !self.has_enough_errors() {
            self.errors.push(span.with(error));
        }
        Err(Reported)
    }

    fn warn(&mut self, span: Span, warning: Warning) {
        self.warnings.push(span.with(warning));
    }

    /// Makes the checks that need the whole program, and gives the warnings, one for each place.
    fn review(&mut self, functions: &mut [tree::Function]) -> Vec<Problem> {
        let mut warnings = std::mem::take(&mut self.warnings);
        warnings.extend(order::check(functions, self.source, self.is_cpp));
        self.check_doubtful_pointers(functions);
        warnings.sort_by_key(|warning| warning.span);
        // `i++ + i++ + i++` is one mistake.
        warnings.dedup_by(|later, first| {
            later.span == first.span
                || (later.kind == first.kind && later.span.start < first.span.end)
        });
        let written = warnings.into_iter().filter(|warning| warning.span.is_written());
        written.take(MAX_WARNINGS).map(Problem::from).collect()
    }

    /// Past this point nothing is reported, so nothing slow need be done to explain an error.
    fn has_enough_errors(&self) -> bool {
        self.errors.len() >= MAX_ERRORS
    }

    fn describe(&self, ty: &Type) -> String {
        CSpelling.type_name(ty, &self.structs)
    }
}
