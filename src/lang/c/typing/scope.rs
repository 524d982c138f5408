//! What names mean, block by block.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};
use std::rc::Rc;

use super::function::{Overload, Signature};
use super::template::ClassTemplateId;
use super::{Checked, Checker, Reported, TypeError};
use crate::ir::tree::Expr;
use crate::ir::{Routine, Type, Word};
use crate::lang::c::syntax::{Construct, ast};
use crate::source::{Span, most_similar};

#[derive(Clone)]
pub enum Symbol {
    /// `value` is known for a `const` with a constant initialiser, which may then size an array.
    Variable {
        place: Expr,
        is_const: bool,
        value: Option<Word>,
        /// For a local, the number of the body that it is in.
        body: Option<usize>,
    },
    Constant(Word),
    Type(Type),
    Functions(Vec<Overload>),
    /// One of the struct with this number, in its methods.
    Field(usize),
    ClassTemplate(ClassTemplateId),
    Library(Routine, Rc<Signature>),
    /// A name whose declaration was wrong. Its uses add no further errors.
    Broken,
}

pub type ScopeId = usize;

pub struct Scope {
    pub names: HashMap<Rc<str>, Symbol>,
    pub tags: HashMap<Rc<str>, Type>,
    /// Those of the constants of each `enum`.
    pub enums: HashMap<Rc<str>, ScopeId>,
    pub kind: ScopeKind,
    parent: Option<ScopeId>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ScopeKind {
    Library,
    File,
    /// The members of the struct with this number.
    Class(usize),
    /// What a template's parameters stand for.
    Arguments,
    Block,
}

/// What a name is used as.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Value,
    Function,
    Type,
}

impl Scope {
    pub fn type_named(&self, name: &str) -> Option<&Type> {
        match self.names.get(name) {
            Some(Symbol::Type(ty)) => Some(ty),
            _ => self.tags.get(name),
        }
    }

    /// Empty unless the name is that of functions here.
    pub fn overloads(&self, name: &str) -> &[Overload] {
        match self.names.get(name) {
            Some(Symbol::Functions(all)) => all,
            _ => &[],
        }
    }

    fn names_for(&self, role: Role) -> impl Iterator<Item = &str> {
        let fits = move |symbol: &Symbol| match symbol {
            Symbol::Variable { .. } | Symbol::Constant(_) | Symbol::Field(_) => role == Role::Value,
            Symbol::Functions(_) | Symbol::Library(..) => role == Role::Function,
            Symbol::Type(_) | Symbol::ClassTemplate(_) => role == Role::Type,
            Symbol::Broken => false,
        };
        let names = self.names.iter().filter(move |(_, symbol)| fits(symbol)).map(|(name, _)| name);
        let names = names.chain(self.tags.keys().filter(move |_| role == Role::Type));
        names
            .map(|name| &**name)
            .filter(|name| !name.starts_with(['(', '_']) || self.kind != ScopeKind::Library)
    }
}

/// A tree, with the library's scope at its root. None is ever dropped, since a method or a
/// template is checked long after the scope that it was written in.
pub struct Scopes {
    all: Vec<Scope>,
    pub current: ScopeId,
}

impl Scopes {
    pub const LIBRARY: ScopeId = 0;
    /// Has what the program's classes declare inside them, as C would, for where nothing else has the name.
    pub const NESTED: ScopeId = 1;
    pub const FILE: ScopeId = 2;

    pub fn new() -> Self {
        let mut scopes = Self { all: Vec::new(), current: Self::LIBRARY };
        scopes.add(ScopeKind::Library, None);
        scopes.add(ScopeKind::File, Some(Self::LIBRARY));
        scopes.add(ScopeKind::File, Some(Self::NESTED));
        scopes
    }

    pub fn add(&mut self, kind: ScopeKind, parent: Option<ScopeId>) -> ScopeId {
        let (names, tags, enums) = Default::default();
        self.all.push(Scope { names, tags, enums, kind, parent });
        self.all.len() - 1
    }

    pub fn open(&mut self) {
        self.current = self.add(ScopeKind::Block, Some(self.current));
    }

    pub fn close(&mut self) {
        self.current = self.all[self.current].parent.unwrap_or(Self::LIBRARY);
    }

    /// From the current one outwards.
    pub fn chain(&self) -> impl Iterator<Item = &Scope> {
        std::iter::successors(Some(&self.all[self.current]), |scope| Some(&self.all[scope.parent?]))
    }

    pub fn is_in_prelude(&self) -> bool {
        self.chain().all(|scope| scope.kind != ScopeKind::File)
    }

    pub fn is_in_block(&self) -> bool {
        self.all[self.current].kind == ScopeKind::Block
    }

    pub fn innermost(&mut self) -> &mut Scope {
        &mut self.all[self.current]
    }

    /// The first that `look` finds. `::name` looks past blocks and classes, and `std::name` in the library.
    pub fn search<'a, T>(
        &'a self,
        name: &str,
        look: impl Fn(&'a Scope, &str) -> Option<T>,
    ) -> Option<T> {
        if let Some(name) = name.strip_prefix("std::") {
            return look(&self.all[Self::LIBRARY], name);
        }
        let is_outer = |scope: &&Scope| matches!(scope.kind, ScopeKind::Library | ScopeKind::File);
        match name.strip_prefix("::") {
            Some(name) => self.chain().filter(is_outer).find_map(|scope| look(scope, name)),
            None => self.chain().find_map(|scope| look(scope, name)),
        }
    }

    pub fn find(&self, name: &str) -> Option<&Symbol> {
        self.search(name, |scope, name| scope.names.get(name))
    }

    /// The nearest `typedef` or, as in C++, tag of this name.
    pub fn find_type(&self, name: &str) -> Option<&Type> {
        self.search(name, Scope::type_named)
    }

    pub fn find_tag(&self, name: &str) -> Option<&Type> {
        // `struct string` is the program's own, though it is not yet defined.
        let is_in_prelude = self.is_in_prelude();
        self.search(name, |scope, name| {
            scope.tags.get(name).filter(|_| is_in_prelude || scope.kind != ScopeKind::Library)
        })
    }

    /// The top level of the file being checked. A struct mentioned before its definition belongs to it.
    pub fn file_id(&self) -> ScopeId {
        if self.is_in_prelude() { Self::LIBRARY } else { Self::FILE }
    }

    pub fn file(&mut self) -> &mut Scope {
        let id = self.file_id();
        &mut self.all[id]
    }
}

impl Index<ScopeId> for Scopes {
    type Output = Scope;

    fn index(&self, id: ScopeId) -> &Scope {
        &self.all[id]
    }
}

impl IndexMut<ScopeId> for Scopes {
    fn index_mut(&mut self, id: ScopeId) -> &mut Scope {
        &mut self.all[id]
    }
}

impl Checker<'_> {
    pub(super) fn in_scope<T>(&mut self, scope: ScopeId, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.scopes.current, scope);
        let checked = check(self);
        self.scopes.current = outer;
        checked
    }

    pub(super) fn define(&mut self, name: &ast::Name, symbol: Symbol) -> Checked<()> {
        match self.scopes.innermost().names.insert(name.text.clone(), symbol) {
            None | Some(Symbol::Broken) => Ok(()),
            Some(_) => self.redefined(name.span, &name.text),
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
        let left_out =
            Construct::of_name(name).filter(|&it| self.is_cpp || it != Construct::Library);
        let left_out = match role {
            Role::Value => (self.is_cpp && &**name == "ignore").then_some(Construct::Library),
            Role::Function | Role::Type => left_out,
        };
        if let Some(construct) = left_out {
            return self.unsupported(span, construct, name);
        }
        let own = self.scopes.chain().filter(|scope| scope.kind != ScopeKind::Library);
        let given = self.scopes[Scopes::LIBRARY].names_for(role);
        let given = given.chain(self.words_for(role)).filter(|word| !is_other_word(name, word));
        let similar = most_similar(name, own.flat_map(|scope| scope.names_for(role)).chain(given));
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
        // The part of the library that has these may not have been read.
        let classes =
            if self.is_cpp && role == Role::Type { "string vector stack queue" } else { "" };
        words.split(' ').chain(classes.split_whitespace()).collect()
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
