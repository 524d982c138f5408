//! Arguments. In the call that starts a run they may be written as exercise sites write them:
//! `[1,2,3]` for an array, a list or a tree, and a bare letter for a peg.

use super::class::ClassId;
use super::types::Ty;
use super::{Checked, Checker, JavaError, Value};
use crate::lang::java::syntax::ast;
use crate::source::{File, Span};

const MAX_NODES: usize = 1000;

pub enum Argument<'e> {
    Value(Value),
    /// What these two are depends on the parameter.
    Items(&'e [ast::Expr], Span),
    Letter(u16, Span),
}

impl Argument<'_> {
    pub fn ty(&self) -> Ty {
        match self {
            Self::Value(value) => value.ty.clone(),
            Self::Items(..) => Ty::Null,
            Self::Letter(..) => Ty::CHAR,
        }
    }

    pub fn span(&self) -> Span {
        match self {
            Self::Value(value) => value.expr.span,
            Self::Items(_, span) | Self::Letter(_, span) => *span,
        }
    }
}

impl Checker<'_> {
    pub(super) fn arguments<'e>(&mut self, written: &'e [ast::Expr]) -> Checked<Vec<Argument<'e>>> {
        written.iter().map(|it| self.argument(it)).collect()
    }

    fn argument<'e>(&mut self, expr: &'e ast::Expr) -> Checked<Argument<'e>> {
        match &expr.kind {
            _ if expr.span.file != File::Call => self.value(expr).map(Argument::Value),
            ast::ExprKind::Braces(items) => Ok(Argument::Items(items, expr.span)),
            ast::ExprKind::Name(name) if let &[letter] = name.text.as_bytes() => Ok(self
                .value(expr)
                .map_or(Argument::Letter(letter.into(), expr.span), Argument::Value)),
            _ => self.value(expr).map(Argument::Value),
        }
    }

    pub(super) fn takes(&mut self, parameter: &Ty, argument: &Argument, may_box: bool) -> bool {
        matches!(argument, Argument::Letter(..)) && *parameter == Ty::STRING
            || self.fits(&argument.ty(), parameter, may_box)
    }

    pub(super) fn passed(&mut self, argument: Argument, ty: &Ty) -> Checked<Value> {
        let value = match argument {
            Argument::Value(value) => value,
            Argument::Items(items, span) => self.braces(items, ty, span)?,
            Argument::Letter(letter, span) if *ty == Ty::STRING => self.literal(vec![letter], span),
            Argument::Letter(letter, span) => Value::constant(letter.into(), Ty::CHAR, span),
        };
        self.assigned(value, ty)
    }

    pub(super) fn braces(&mut self, items: &[ast::Expr], ty: &Ty, span: Span) -> Checked<Value> {
        match ty {
            Ty::Array(element) => {
                let items =
                    items.iter().map(|it| self.item(it, element)).collect::<Checked<_>>()?;
                Ok(self.filled_array(element, items, span))
            }
            &Ty::Class(class) if span.file == File::Call && !self.syntax(class).is_library => {
                self.nodes(items, class, span)
            }
            &Ty::Class(class)
                if span.file == File::Call
                    && let [element] = &self.classes[class].arguments[..] =>
            {
                let (element, mut steps) = (element.clone(), Vec::new());
                let collection = self.new_object(class, None, Vec::new(), span)?;
                let collection = self.kept(collection, &mut steps);
                for item in items {
                    let item = self.item(item, &element)?;
                    steps.push(self.call_method(collection.clone(), "add", vec![item], span)?.expr);
                }
                Ok(collection.after(steps))
            }
            _ => Err(JavaError::MisplacedBraces.at(span)),
        }
    }

    fn item(&mut self, expr: &ast::Expr, ty: &Ty) -> Checked<Value> {
        match &expr.kind {
            // The sites write a character as a string.
            ast::ExprKind::Text(units)
                if expr.span.file == File::Call && *ty == Ty::CHAR && units.len() == 1 =>
            {
                Ok(Value::constant(units[0].into(), Ty::CHAR, expr.span))
            }
            _ if expr.span.file == File::Call => {
                self.argument(expr).and_then(|it| self.passed(it, ty))
            }
            _ => self.initial(expr, ty),
        }
    }

    /// A list or a tree, level by level. No constructor runs, as it would be traced.
    fn nodes(&mut self, items: &[ast::Expr], class: ClassId, span: Span) -> Checked<Value> {
        if items.len() > MAX_NODES {
            return Err(JavaError::TooManyNodes { limit: MAX_NODES }.at(span));
        }
        let (ty, layout) = (Ty::Class(class), self.layout(class)?);
        let fields =
            self.structs.fields(class).iter().map(|it| it.name.clone()).zip(&layout.fields);
        let (links, keys): (Vec<_>, Vec<_>) = fields.partition(|it| *it.1 == ty);
        let Some((key, key_type)) = keys.first().filter(|_| !links.is_empty()) else {
            return Err(JavaError::MisplacedBraces.at(span));
        };
        let (mut steps, root) = (Vec::new(), Value::constant(0, ty.clone(), span));
        let root = self.kept(root, &mut steps);
        let mut places = std::collections::VecDeque::from([root.clone()]);
        for item in items {
            let place = places.pop_front();
            if matches!(item.kind, ast::ExprKind::Null) {
                continue;
            }
            let place = place.ok_or_else(|| JavaError::UnlinkedNode.at(item.span))?;
            let node = self.allocation(class, Vec::new(), span)?;
            let (node, value) = (self.kept(node, &mut steps), self.item(item, key_type)?);
            steps.push(place.expr.assigned(node.expr.clone(), span));
            steps.extend(
                self.member(node.clone(), key, span)?
                    .ok()
                    .map(|it| it.expr.assigned(value.expr, span)),
            );
            for (link, _) in links.iter().take(2) {
                places.extend(self.member(node.clone(), link, span)?.ok());
            }
        }
        Ok(root.after(steps))
    }
}
