//! The top level: every name first, then the static fields and the first call, then the queue of bodies.

use rustc_hash::FxHashSet;

use super::function::{Body, Instance, Method, Node};
use super::{Checked, Checker, redefined};
use crate::ir::Type;
use crate::ir::routine::{Intrinsic, Stdlib};
use crate::ir::tree::{Expr, ExprKind, Function, Statement, Static};
use crate::lang::java::syntax::ast::{DeclarationId, Name};
use crate::source::Span;

impl Checker<'_> {
    /// Incomplete if there are errors.
    pub(super) fn program(&mut self) -> Vec<Function> {
        self.index_members();
        // This gives them the numbers of `Ty::OBJECT` and `Ty::STRING`.
        self.library_class("Object");
        self.library_class("String");
        let own = self.unit.program..self.unit.classes.len();
        for declaration in own.clone() {
            let queued = self.queue_methods(declaration);
            self.reported(queued);
        }
        if !self.errors.is_empty() {
            return Vec::new();
        }
        let mut initializers = Vec::new();
        for declaration in own {
            self.body.node = Node::Class(declaration);
            let class = self.plain(declaration);
            let checked = self.in_class(class, |checker| checker.initializers(class, true));
            initializers.push(self.reported(checked).unwrap_or_default());
        }
        self.body.node = Node::Class(self.unit.library);
        let first_call = self.first_call();
        let first_call = self.reported(first_call);
        let blank = Body::new(self.body.node, Span::STARTUP);
        let start = std::mem::replace(&mut self.body, blank);
        let mut functions = self.check_queue();
        self.body = start;
        functions
            .extend(first_call.map(|(class, call)| self.start_function(initializers, class, call)));
        functions
    }

    fn index_members(&mut self) {
        let mut twice: Vec<&Name> = Vec::new();
        for (id, class) in self.unit.classes.iter().enumerate() {
            if let Some(outer) = class.outer {
                let known =
                    self.members.entry((outer, &class.name.text)).or_default().class.replace(id);
                twice.extend(known.map(|_| &class.name));
            }
            for (position, field) in class.fields.iter().enumerate() {
                let name = &field.variable.name;
                twice.extend(
                    self.members
                        .entry((id, &name.text))
                        .or_default()
                        .field
                        .replace(position)
                        .map(|_| name),
                );
            }
            for (position, method) in class.methods.iter().enumerate() {
                let name = if method.is_constructor() { "new" } else { &method.name.text };
                self.members.entry((id, name)).or_default().methods.push(position);
            }
        }
        for name in twice {
            self.reported::<()>(Err(redefined(name)));
        }
    }

    /// All but those that wait for their type arguments.
    fn queue_methods(&mut self, declaration: DeclarationId) -> Checked<()> {
        let class = self.plain(declaration);
        self.layout(class)?;
        let around = self.in_class(class, |checker| checker.enclosing());
        let is_generic = around.iter().any(|&it| !self.classes[it].arguments.is_empty());
        let mut seen = FxHashSet::default();
        for (position, syntax) in self.syntax(class).methods.iter().enumerate() {
            if syntax.variables.is_empty() && (syntax.modifiers.is_static || !is_generic) {
                let (method, name) =
                    (Method { class, position, arguments: Vec::new() }, &syntax.name);
                if !seen.insert((&name.text, syntax.is_constructor(), self.parameters_of(&method)?))
                {
                    return Err(redefined(name));
                }
                self.function_id(Instance::Method(method), name.span)?;
            }
        }
        Ok(())
    }

    /// Each body may add functions and classes. What looks at an object's class has to know them
    /// all, and so is checked again until nothing is added.
    fn check_queue(&mut self) -> Vec<Function> {
        let (mut functions, mut laid_out) = (Vec::new(), 0);
        loop {
            while functions.len() < self.instances.len() && self.errors.len() < super::MAX_ERRORS {
                let checked = self.function(functions.len());
                functions.push(self.reported(checked));
            }
            let made = |checker: &Self| checker.classes.iter().filter(|it| it.is_made).count();
            let before = (functions.len(), made(self));
            for (id, function) in functions.iter_mut().enumerate() {
                if matches!(self.instances[id].0, Instance::Dynamic(_)) {
                    let checked = self.function(id);
                    *function = self.reported(checked);
                }
            }
            // The views look inside whatever a variable is declared as.
            while laid_out < self.classes.len() && self.errors.is_empty() {
                let layout = self.layout(laid_out);
                self.reported(layout);
                laid_out += 1;
            }
            if before == (self.instances.len(), made(self)) || !self.errors.is_empty() {
                return functions.into_iter().flatten().collect();
            }
        }
    }

    fn start_function(
        &mut self,
        mut initializers: Vec<Vec<Statement>>,
        first: DeclarationId,
        call: Vec<Statement>,
    ) -> Function {
        let (mut statements, span) = (Vec::new(), Span::STARTUP);
        let evaluate = |routine, arguments| {
            Statement::Evaluate(ExprKind::Library(routine, arguments).typed(Type::Void, span))
        };
        for (id, each) in self.statics.iter().enumerate() {
            if let Static::Variable { ty, .. } = each {
                let size = Expr::constant(
                    self.structs.size_of(ty).unwrap_or_default() as i64,
                    Type::SIZE,
                    span,
                );
                statements.push(evaluate(
                    Intrinsic::Define.into(),
                    vec![ExprKind::Static(id).typed(ty.pointer(), span), size],
                ));
            }
        }
        let (mut seen, mut order) = (FxHashSet::default(), Vec::new());
        for class in std::iter::once(first).chain(self.unit.program..self.unit.classes.len()) {
            self.order_classes(Node::Class(class), &mut seen, &mut order);
        }
        for class in order.into_iter().filter_map(|it| it.checked_sub(self.unit.program)) {
            statements.append(&mut initializers[class]);
        }
        statements.extend(call);
        statements.push(evaluate(Stdlib::Exit.into(), vec![super::int(0, span)]));
        self.finished("(start)", false, 0, statements, span)
    }

    /// Java sets a class's static fields at its first use. Here all are set at the start, each class
    /// after those whose fields it may read.
    fn order_classes(
        &self,
        node: Node,
        seen: &mut FxHashSet<Node>,
        order: &mut Vec<DeclarationId>,
    ) {
        if seen.insert(node) {
            for &used in self.uses.get(&node).into_iter().flatten() {
                self.order_classes(used, seen, order);
            }
            if let Node::Class(class) = node {
                order.push(class);
            }
        }
    }
}
