//! `[1,2,3]` in the call that starts a run. As on exercise sites, the parameter's type says whether
//! it is an array, a linked list, or a tree in level order.

use super::node::{library, sequence};
use super::{Checked, Checker, TypeError};
use crate::ir::routine::Stdlib;
use crate::ir::tree::Expr;
use crate::ir::{Length, Primitive, Type};
use crate::lang::c::syntax::ast::{self, ExprKind as Written};
use crate::source::Span;

/// A list is built by an expression that is as deep as the list is long.
const MAX_NODES: usize = 1000;
/// Only its name tells the `prev` of a doubly linked list from the `left` of a tree.
const BACK_LINKS: [&str; 6] = ["prev", "previous", "pre", "prior", "parent", "father"];

/// A struct that points to its own kind, with the offsets of its members.
struct Node {
    ty: Type,
    /// The first member that is no link.
    value: Option<(u64, Type)>,
    /// One for a list, and two for a tree.
    links: Vec<u64>,
    back_link: Option<u64>,
}

/// For each item, those that its links lead to.
type Children = Vec<Vec<(u64, usize)>>;

impl Checker<'_> {
    /// The value of type `ty` that the items of `written` stand for.
    pub(super) fn bracketed(
        &mut self,
        written: &ast::Expr,
        items: &[ast::Expr],
        ty: &Type,
    ) -> Checked<Expr> {
        let span = written.span;
        let Type::Pointer(element) = ty else {
            if ty.scalar().is_some() {
                return self.fail(span, TypeError::MisplacedBrackets);
            }
            return self.value_as(&self.in_braces_for(written, ty), ty);
        };
        if let Some(node) = self.node(element) {
            return self.linked(&node, items, span);
        }
        let is_nested = items.iter().any(|item| matches!(item.kind, Written::Brackets(_)));
        if !is_nested && element.pointee().is_some_and(|inner| self.node(inner).is_some()) {
            return self.holder_of(written, items, element);
        }
        let array = Type::Array(element.clone(), Length::Fixed(items.len().max(1) as u64));
        if element.scalar().is_none() {
            let array = self.compound(array, &in_braces(written))?;
            return Ok(self.decayed(array));
        }
        let stride = self.structs.size_of(element).unwrap_or_default();
        let part = |(index, item)| Ok((index * stride, self.item(item, element)?));
        let parts = (0..).zip(items).map(part).collect::<Checked<_>>()?;
        // A string ends in a zero, which an exercise's array of characters leaves unsaid.
        let length = (items.len() + usize::from(element.is_character())).max(1);
        let array = Type::Array(element.clone(), Length::Fixed(length as u64));
        let address = self.temporary(&array, span)?;
        let array = self.filled(address, &array, parts)?.dereferenced(array, span);
        Ok(self.decayed(array))
    }

    /// The address of a variable with that value, for `Node **head` or `List &list`.
    pub(super) fn holder_of(
        &mut self,
        written: &ast::Expr,
        items: &[ast::Expr],
        ty: &Type,
    ) -> Checked<Expr> {
        let value = self.bracketed(written, items, ty)?;
        let address = self.temporary(ty, written.span)?;
        self.filled(address, ty, vec![(0, value)])
    }

    /// The same as C++ writes a container, whose characters exercise sites write as strings.
    pub(super) fn in_braces_for(&self, written: &ast::Expr, ty: &Type) -> ast::Expr {
        let kind = match (&written.kind, self.element_of_container(ty)) {
            (Written::String(bytes), _) if ty.is_character() && bytes.len() == 1 => {
                Written::Integer(bytes[0].into(), Primitive::Char)
            }
            (Written::Brackets(items), Some(inner)) => {
                let element = |item| ast::Element {
                    designators: Vec::new(),
                    value: self.in_braces_for(item, inner),
                };
                Written::Braces(items.iter().map(element).collect())
            }
            _ => return in_braces(written),
        };
        ast::Expr { kind, span: written.span }
    }

    pub(super) fn element_of_container(&self, ty: &Type) -> Option<&Type> {
        self.structs.container(ty).and(self.class_of(ty)?.instance.as_ref()?.arguments[0].as_type())
    }

    fn item(&mut self, item: &ast::Expr, ty: &Type) -> Checked<Expr> {
        match &item.kind {
            // Exercise sites write a character as a string.
            Written::String(bytes) if ty.is_character() && bytes.len() == 1 => {
                Ok(Expr::constant(bytes[0].into(), ty.clone(), item.span))
            }
            _ if self.is_null(item) && ty.pointee().is_none() => {
                self.fail(item.span, TypeError::MisplacedNull)
            }
            _ if self.is_null(item) => Ok(Expr::constant(0, ty.clone(), item.span)),
            _ => self.passed(item, ty),
        }
    }

    /// By its text, since `NULL` is a macro.
    fn is_null(&self, item: &ast::Expr) -> bool {
        matches!(self.source.slice(item.span), "null" | "NULL" | "nullptr" | "None")
    }

    fn node(&self, ty: &Type) -> Option<Node> {
        let Type::Struct(id) = *ty else { return None };
        let link = ty.pointer();
        let stride = self.structs.size_of(&link)?;
        let (mut value, mut links, mut back_links) = (None, Vec::new(), Vec::new());
        for field in self.structs.fields(id) {
            let name = field.name.to_lowercase();
            if *field.ty.innermost() != link {
                value = value.or(Some((field.offset, field.ty.clone())));
            } else if BACK_LINKS.contains(&&*name) {
                back_links.push(field.offset);
            } else {
                let count = (self.structs.size_of(&field.ty)? / stride).min(2);
                let is_right = matches!(&*name, "right" | "rchild" | "rlink" | "rc" | "r");
                links.extend((0..count).map(|index| (is_right, field.offset + index * stride)));
            }
        }
        links.truncate(2);
        links.sort_unstable();
        let mut links: Vec<_> = links.into_iter().map(|(_, offset)| offset).collect();
        if links.is_empty() {
            links.push(back_links.pop()?);
        }
        Some(Node { ty: ty.clone(), value, links, back_link: back_links.first().copied() })
    }

    /// The first node, or the root. The nodes are on the heap, so the program may free them.
    fn linked(&mut self, node: &Node, items: &[ast::Expr], span: Span) -> Checked<Expr> {
        if items.len() > MAX_NODES {
            return self.fail(span, TypeError::TooManyNodes { limit: MAX_NODES });
        }
        let mut children: Children = vec![Vec::new(); items.len()];
        let is_null: Vec<_> = items.iter().map(|item| self.is_null(item)).collect();
        let parents = (0..items.len()).filter(|&index| !is_null[index]);
        let mut places = parents.flat_map(|parent| node.links.iter().map(move |&it| (parent, it)));
        for (index, item) in items.iter().enumerate().skip(1) {
            match places.next().filter(|&(parent, _)| parent < index) {
                _ if is_null[index] => {}
                Some((parent, link)) => children[parent].push((link, index)),
                None => return self.fail(item.span, TypeError::UnlinkedNode),
            }
        }
        if items.first().is_none_or(|root| self.is_null(root)) {
            return Ok(Expr::constant(0, node.ty.pointer(), span));
        }
        let root = self.subtree(node, items, &children, 0, None)?;
        Ok(Expr { span, ..root })
    }

    fn subtree(
        &mut self,
        node: &Node,
        items: &[ast::Expr],
        children: &Children,
        index: usize,
        parent: Option<&Expr>,
    ) -> Checked<Expr> {
        let (item, mut steps) = (&items[index], Vec::new());
        let Some((offset, ty)) = &node.value else {
            return self.too_many_initializers(&node.ty, item.span);
        };
        let size = self.size(&node.ty, item.span)?;
        let mut address = library(Stdlib::Malloc, vec![size], node.ty.pointer(), item.span);
        let mut parts = if ty.scalar().is_some() {
            vec![(*offset, self.item(item, ty)?)]
        } else {
            let (_, parts) = self.parts(ty.clone(), &in_braces(item))?;
            parts.into_iter().map(|(within, part)| (offset + within, part)).collect()
        };
        if let Some(back_link) = node.back_link {
            address = self.kept(address, &mut steps);
            parts.extend(parent.map(|parent| (back_link, parent.clone())));
        }
        for &(link, child) in &children[index] {
            parts.push((link, self.subtree(node, items, children, child, Some(&address))?));
        }
        let filled = self.filled(address, &node.ty, parts)?;
        Ok(sequence(steps, filled, item.span))
    }
}

/// The same as C writes an array or a struct.
fn in_braces(written: &ast::Expr) -> ast::Expr {
    let Written::Brackets(items) = &written.kind else { return written.clone() };
    let element = |item| ast::Element { designators: Vec::new(), value: in_braces(item) };
    ast::Expr { kind: Written::Braces(items.iter().map(element).collect()), span: written.span }
}
