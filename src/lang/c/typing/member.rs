//! `a.b`, `p->b`, `Class::b` and `this`.

use super::node::{part, sequence};
use super::overload::Operand;
use super::scope::{Role, ScopeId, ScopeKind, Symbol};
use super::{Checked, Checker, Reported, TypeError};
use crate::ir::check::{Check, MemberUse};
use crate::ir::tree::{Expr, ExprKind};
use crate::ir::{Field, StructKind, Type};
use crate::lang::c::syntax::{Construct, MAX_NESTING, ast};
use crate::source::{File, Span, most_similar};

/// Says of the members of unions on the way to a place that they are not simply read.
pub fn mark_use(place: &mut Expr, new: MemberUse) {
    if let ExprKind::Dereference(address) = &mut place.kind {
        mark_address(address, new);
    }
}

fn mark_address(address: &mut Expr, new: MemberUse) {
    match &mut address.kind {
        ExprKind::Checked(inner, check) => {
            if let Check::Member { usage, .. } = &mut **check {
                *usage = new;
            }
            mark_address(inner, new);
        }
        ExprKind::Offset(inner, ..) | ExprKind::Element(inner, ..) | ExprKind::Convert(inner) => {
            mark_address(inner, new);
        }
        _ => {}
    }
}

impl Checker<'_> {
    pub(super) fn this(&mut self, span: Span) -> Checked<Expr> {
        match self.body.this.clone() {
            Some(this) => Ok(used_at(this, span)),
            None => self.fail(span, TypeError::NeedsObject),
        }
    }

    /// `this`, for a member of this class that is named without it.
    pub(super) fn this_of(&mut self, class: usize, span: Span) -> Checked<Expr> {
        let this = self.this(span)?;
        if this.ty == Type::Struct(class).pointer() {
            Ok(this)
        } else {
            self.fail(span, TypeError::NeedsObject)
        }
    }

    /// The address of the struct before a `.` or a `->`, and its number.
    pub(super) fn object_before(
        &mut self,
        mut base: Expr,
        is_arrow: bool,
        span: Span,
    ) -> Checked<(Expr, usize)> {
        for _ in (0..MAX_NESTING).take_while(|_| is_arrow) {
            match base.ty.struct_id().filter(|&id| !self.methods(id, "operator->").is_empty()) {
                Some(_) => base = self.call_method(base, "operator->", Vec::new(), span)?,
                None => break,
            }
        }
        let (address, owner) = match (base.ty.clone(), is_arrow) {
            (Type::Pointer(owner), true) => (base, (*owner).clone()),
            (owner @ Type::Struct(_), false) => (self.address(base), owner),
            (Type::Struct(_), true) => {
                return self.fail(span, TypeError::WrongMemberOperator { used: "->", needed: "." });
            }
            (Type::Pointer(owner), false) if matches!(*owner, Type::Struct(_)) => {
                return self.fail(span, TypeError::WrongMemberOperator { used: ".", needed: "->" });
            }
            (other, _) => {
                return self
                    .fail(base.span, TypeError::NotAStruct { found: self.describe(&other) });
            }
        };
        let Some(id) = owner.struct_id() else {
            return self.fail(address.span, TypeError::NotAStruct { found: self.describe(&owner) });
        };
        Ok((address, id))
    }

    pub(super) fn member(
        &mut self,
        address: Expr,
        class: usize,
        name: &ast::Name,
        span: Span,
    ) -> Checked<Expr> {
        match self.member_named(class, name)? {
            Symbol::Field(_) => Ok(self.field(address, class, &name.text, span)),
            symbol => {
                let member = self.symbol_value(&name.text, symbol, &[], span)?;
                Ok(self.after(address, member, span))
            }
        }
    }

    /// A static member, after the object that it was asked of.
    pub(super) fn after(&mut self, object: Expr, member: Expr, span: Span) -> Expr {
        if !object.may_write() {
            return member;
        }
        if !member.is_place() {
            return sequence(vec![object], member, span);
        }
        let (ty, address) = (member.ty.clone(), self.address(member));
        sequence(vec![object], address, span).dereferenced(ty, span)
    }

    /// One that the class is known to have, perhaps inside a member without a name.
    pub(super) fn field(&self, mut address: Expr, class: usize, name: &str, span: Span) -> Expr {
        let holds_it =
            |inner: usize| self.scopes[self.classes[inner].scope].names.contains_key(name);
        let is_nameless_holder =
            |it: &Field| it.name.is_empty() && it.ty.struct_id().is_some_and(holds_it);
        let position = self
            .structs
            .position(class, name)
            .or_else(|| self.structs.fields(class).iter().position(is_nameless_holder));
        let position = position.expect("its scope has the name");
        if self.structs.kind(class) == StructKind::Union {
            let check = Check::Member { union: class, member: position, usage: MemberUse::Read };
            address.wrap(|address| ExprKind::Checked(address, check.into()));
            address.span = span;
        }
        let field = &self.structs.fields(class)[position];
        let address = part(address, field.offset, &field.ty, span);
        match (&field.ty, field.ty.pointee()) {
            (&Type::Struct(inner), _) if field.name.is_empty() => {
                self.field(address, inner, name, span)
            }
            (_, Some(referent)) if self.classes[class].details[position].is_reference => {
                address.dereferenced(field.ty.clone(), span).dereferenced(referent.clone(), span)
            }
            _ => address.dereferenced(field.ty.clone(), span),
        }
    }

    pub(super) fn member_named(&mut self, class: usize, name: &ast::Name) -> Checked<Symbol> {
        self.size(&Type::Struct(class), name.span)?;
        match self.scopes[self.classes[class].scope].names.get(&name.text).cloned() {
            Some(symbol) => self.check_access(class, name).map(|()| symbol),
            None => self.unknown_member(class, name),
        }
    }

    pub(super) fn field_position(&mut self, owner: &Type, name: &ast::Name) -> Checked<usize> {
        let Type::Struct(id) = *owner else {
            return self.fail(name.span, TypeError::NotAStruct { found: self.describe(owner) });
        };
        self.size(owner, name.span)?;
        self.structs.position(id, &name.text).map_or_else(|| self.unknown_member(id, name), Ok)
    }

    pub(super) fn unknown_member<T>(&mut self, class: usize, name: &ast::Name) -> Checked<T> {
        let (known, owner) = (&self.classes[class], self.describe(&Type::Struct(class)));
        let names = self.scopes[known.scope].names.keys().map(|it| &**it);
        let similar =
            most_similar(&name.text, names.filter(|it| !(known.is_library && it.starts_with('_'))));
        let (span, name) = (name.span, name.text.to_string());
        self.fail(
            span,
            match similar {
                None if known.is_library && span.is_written() => {
                    TypeError::UnknownLibraryMember { name, owner }
                }
                similar => TypeError::UnknownField { name, owner, similar },
            },
        )
    }

    /// A class that has friends lets everyone in, which spares telling who they are.
    fn check_access(&mut self, id: usize, name: &ast::Name) -> Checked<()> {
        let class = &self.classes[id];
        let template = |id: usize| self.classes[id].instance.as_ref().map(|it| it.template);
        let is_kin =
            |other: usize| other == id || template(id).is_some() && template(other) == template(id);
        let is_inside = || {
            self.scopes
                .chain()
                .any(|it| matches!(it.kind, ScopeKind::Class(other) if is_kin(other)))
        };
        // The call that starts the run may be of a private helper.
        if !class.private.contains(&name.text)
            || class.has_friends
            || name.span.file == File::Call
            || is_inside()
        {
            return Ok(());
        }
        let owner = self.describe(&Type::Struct(id));
        self.fail(name.span, TypeError::PrivateMember { name: name.text.to_string(), owner })
    }

    pub(super) fn call_method(
        &mut self,
        object: Expr,
        name: &str,
        operands: Vec<Operand>,
        span: Span,
    ) -> Checked<Expr> {
        let (address, class) = self.object_before(object, false, span)?;
        self.call_member(address, class, &ast::Name { text: name.into(), span }, operands, span)
    }

    /// The scope of the class or the `enum` that a path names.
    pub(super) fn scope_named(&mut self, path: &[ast::Segment]) -> Checked<ScopeId> {
        let (last, before) = path.split_last().ok_or(Reported)?;
        let constants = match before {
            [] => self.scopes.search(&last.name.text, |scope, name| scope.enums.get(name).copied()),
            _ => self
                .scope_named(before)
                .map(|outer| self.scopes[outer].enums.get(&last.name.text).copied())?,
        };
        if let Some(scope) = constants {
            return Ok(scope);
        }
        if before.is_empty()
            && self.scopes.find(&last.name.text).is_none()
            && self.scopes.find_type(&last.name.text).is_none()
        {
            return self.unknown(&last.name.text, last.name.span, Role::Type);
        }
        let ty = self.named_type(path)?;
        self.complete(&ty)?;
        match ty.struct_id() {
            Some(id) if self.classes[id].is_broken => Err(Reported),
            Some(id) => Ok(self.classes[id].scope),
            None => self.fail(last.name.span, TypeError::NotAStruct { found: self.describe(&ty) }),
        }
    }

    /// What the last name of a path means, if anything.
    pub(super) fn symbol_named(&mut self, path: &[ast::Segment]) -> Checked<Option<Symbol>> {
        let (ast::Segment { name, .. }, before) = path.split_last().ok_or(Reported)?;
        if before.is_empty() {
            return Ok(self.scopes.find(&name.text).cloned());
        }
        let scope = self.scope_named(before)?;
        match (self.scopes[scope].names.get(&name.text).cloned(), self.scopes[scope].kind) {
            (Some(Symbol::Field(_)), _) if self.body.this.is_none() => {
                self.unsupported(name.span, Construct::MemberPointer, &name.text)
            }
            (Some(symbol), ScopeKind::Class(class)) => {
                self.check_access(class, name).map(|()| Some(symbol))
            }
            (None, ScopeKind::Class(class)) => self.unknown_member(class, name),
            (None, _) => {
                self.in_scope(scope, |checker| checker.unknown(&name.text, name.span, Role::Value))
            }
            (symbol, _) => Ok(symbol),
        }
    }
}

/// A variable's place, with the span of one use of it.
pub fn used_at(place: Expr, span: Span) -> Expr {
    match place.kind {
        ExprKind::Dereference(address) => used_at(*address, span).dereferenced(place.ty, span),
        ExprKind::Convert(inner) => {
            ExprKind::Convert(used_at(*inner, span).into()).typed(place.ty, span)
        }
        _ => Expr { span, ..place },
    }
}
