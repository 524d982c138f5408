//! What names mean, block by block.

use std::collections::HashMap;
use std::rc::Rc;

use super::call::Signature;
use super::{Checked, Checker, Reported, TypeError, builtins};
use crate::ir::tree::{Expr, FunctionId};
use crate::ir::{Routine, Type, Word};
use crate::lang::c::syntax::ast;
use crate::source::{Span, most_similar};

#[derive(Clone)]
pub enum Symbol {
    /// `value` is known for a `const` with a constant initialiser, which may then size an array.
    Variable {
        place: Expr,
        is_const: bool,
        value: Option<Word>,
        is_local: bool,
    },
    Constant(Word),
    Type(Type),
    Function(FunctionId),
    Library(Routine, Rc<Signature>),
    /// A name whose declaration was wrong. Its uses add no further errors.
    Broken,
}

#[derive(Default)]
pub struct Scope {
    pub names: HashMap<Rc<str>, Symbol>,
    pub tags: HashMap<Rc<str>, Type>,
}

/// The library's scope, the file's, and then one for each open block.
#[derive(Default)]
pub struct Scopes(Vec<Scope>);

impl Scopes {
    const FILE: usize = 1;

    pub fn open(&mut self) {
        self.0.push(Scope::default());
    }

    pub fn close(&mut self) {
        self.0.pop();
    }

    pub fn is_in_prelude(&self) -> bool {
        self.0.len() <= Self::FILE
    }

    pub fn is_in_block(&self) -> bool {
        self.0.len() > Self::FILE + 1
    }

    pub fn innermost(&mut self) -> &mut Scope {
        self.0.last_mut().expect("the library's scope is never closed")
    }

    /// `::name` looks past the blocks.
    pub fn find(&self, name: &str) -> Option<&Symbol> {
        let (name, scopes) =
            name.strip_prefix("::").map_or((name, usize::MAX), |name| (name, Self::FILE + 1));
        self.0.iter().take(scopes).rev().find_map(|scope| scope.names.get(name))
    }

    /// The nearest `typedef` or, as in C++, tag of this name.
    pub fn find_type(&self, name: &str) -> Option<&Type> {
        self.0.iter().rev().find_map(|scope| match scope.names.get(name) {
            Some(Symbol::Type(ty)) => Some(ty),
            _ => scope.tags.get(name),
        })
    }

    pub fn find_tag(&self, name: &str) -> Option<&Type> {
        self.0.iter().rev().find_map(|scope| scope.tags.get(name))
    }

    /// The scope that a struct mentioned before its definition belongs to.
    pub fn file(&mut self) -> &mut Scope {
        let index = Self::FILE.min(self.0.len() - 1);
        &mut self.0[index]
    }
}

impl Checker<'_> {
    pub(super) fn define(&mut self, name: &ast::Name, symbol: Symbol) -> Checked<()> {
        match self.scopes.innermost().names.insert(name.text.clone(), symbol) {
            None | Some(Symbol::Broken) => Ok(()),
            Some(_) => self.fail(name.span, TypeError::Redefined { name: name.text.to_string() }),
        }
    }

    pub(super) fn mark_broken(&mut self, name: &Rc<str>) {
        self.scopes.innermost().names.entry(name.clone()).or_insert(Symbol::Broken);
    }

    /// Reports a name that means nothing, once, with the likeliest name for which `fits` holds.
    pub(super) fn unknown<T>(
        &mut self,
        name: &Rc<str>,
        span: Span,
        fits: fn(&Symbol) -> bool,
        error: fn(String, Option<String>) -> TypeError,
    ) -> Checked<T> {
        if self.has_enough_errors() {
            return Err(Reported);
        }
        let declared = self.scopes.0.iter().flat_map(|scope| {
            let tags = scope.tags.iter().filter(|(_, ty)| fits(&Symbol::Type((*ty).clone())));
            let names = scope.names.iter().filter(|(_, symbol)| fits(symbol));
            names.map(|(name, _)| &**name).chain(tags.map(|(name, _)| &**name))
        });
        let keywords = ["int", "char", "void", "long", "float", "double", "return", "while"];
        let similar = most_similar(name, declared.chain(keywords).chain(builtins::NAMES));
        self.scopes.file().names.entry(name.clone()).or_insert(Symbol::Broken);
        self.fail(span, error(name.to_string(), similar))
    }
}
