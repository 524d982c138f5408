//! What names mean, block by block.

use std::collections::HashMap;
use std::rc::Rc;

use super::call::Signature;
use super::{Checked, Checker, Reported, TypeError};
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

/// What a name is used as.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Value,
    Function,
    Type,
}

impl Scope {
    fn names_for(&self, role: Role) -> impl Iterator<Item = &str> {
        let fits = move |symbol: &Symbol| match symbol {
            Symbol::Variable { .. } | Symbol::Constant(_) => role == Role::Value,
            Symbol::Function(_) | Symbol::Library(..) => role == Role::Function,
            Symbol::Type(_) => role == Role::Type,
            Symbol::Broken => false,
        };
        let names = self.names.iter().filter(move |(_, symbol)| fits(symbol)).map(|(name, _)| name);
        names.chain(self.tags.keys().filter(move |_| role == Role::Type)).map(|name| &**name)
    }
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

    /// Reports a name that means nothing, once, with the likeliest name that could stand there.
    pub(super) fn unknown<T>(&mut self, name: &Rc<str>, span: Span, role: Role) -> Checked<T> {
        if self.has_enough_errors() {
            return Err(Reported);
        }
        let (library, own) = self.scopes.0.split_at(Scopes::FILE);
        let given = library.iter().flat_map(|scope| scope.names_for(role));
        let given = given.chain(self.words_for(role)).filter(|word| !is_other_word(name, word));
        let similar =
            most_similar(name, own.iter().flat_map(|scope| scope.names_for(role)).chain(given));
        self.scopes.file().names.entry(name.clone()).or_insert(Symbol::Broken);
        let name = name.to_string();
        self.fail(
            span,
            match role {
                Role::Value => TypeError::UnknownName { name, similar },
                Role::Function => TypeError::UnknownFunction { name, similar },
                Role::Type => TypeError::UnknownType { name, similar },
            },
        )
    }

    /// The keywords and built-in names that, misspelt, would be read in this role.
    fn words_for(&self, role: Role) -> Vec<&'static str> {
        let words = match role {
            Role::Value => "true false NULL nullptr cout cin endl return break continue",
            Role::Function => "swap move sizeof return while",
            // `retrun n;` looks like a declaration.
            Role::Type if self.scopes.is_in_block() => "int char void long float double return",
            Role::Type => "int char void long float double",
        };
        words.split(' ').collect()
    }
}

/// Whether `name` is a short word that has a letter in place of one of `word`'s. That is chance
/// more often than a slip: `tree` is not meant for `true`, nor `pop` for `pow`.
fn is_other_word(name: &str, word: &str) -> bool {
    let pairs = name.bytes().zip(word.bytes());
    name.len() <= 4
        && name.len() == word.len()
        && name.bytes().all(|letter| letter.is_ascii_alphabetic())
        && pairs.filter(|(typed, meant)| !typed.eq_ignore_ascii_case(meant)).count() == 1
}
