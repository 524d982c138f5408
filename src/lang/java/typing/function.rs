//! Methods and constructors as functions. Each waits in a queue from its first use.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::class::ClassId;
use super::dynamic::Dynamic;
use super::jump::Jumps;
use super::types::{Context, Ty};
use super::{Checked, Checker, JavaError, Value, int, redefined};
use crate::ir::tree::{
    Catches, Expr, ExprKind, Function, FunctionId, LabelId, Local, LocalId, Statement,
};
use crate::lang::java::syntax::ast::{self, DeclarationId, Name};
use crate::source::Span;

const MAX_FUNCTIONS: usize = 50_000;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Instance {
    Method(Method),
    /// The constructor of a class that declares none, but gives its fields values.
    Initializer(ClassId),
    Dynamic(Dynamic),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Method {
    pub class: ClassId,
    pub position: usize,
    /// Its own type arguments.
    pub arguments: Vec<Ty>,
}

/// What can use a function or a static field: a function, or the code that sets a class's static fields.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Node {
    Function(FunctionId),
    Class(DeclarationId),
}

pub struct Variable {
    pub value: Value,
    /// Whether it is `final` and has its value.
    pub is_frozen: bool,
}

/// The function that is being checked.
pub struct Body {
    pub node: Node,
    /// Where an error in the library is reported.
    pub blame: Span,
    pub this: Option<Value>,
    pub result: Ty,
    pub is_constructor: bool,
    pub variables: FxHashMap<Rc<str>, Variable>,
    /// The names of those, in the order of their declarations.
    pub declared: Vec<Rc<str>>,
    pub jumps: Jumps,
    locals: Vec<Local>,
    labels: usize,
}

impl Body {
    pub fn new(node: Node, blame: Span) -> Self {
        Self {
            node,
            blame,
            this: None,
            result: Ty::Void,
            is_constructor: false,
            variables: FxHashMap::default(),
            declared: Vec::new(),
            jumps: Jumps::default(),
            locals: Vec::new(),
            labels: 0,
        }
    }

    pub fn label(&mut self) -> LabelId {
        self.labels += 1;
        self.labels - 1
    }
}

impl<'a> Checker<'a> {
    pub(super) fn method_syntax(&self, method: &Method) -> &'a ast::Method {
        &self.syntax(method.class).methods[method.position]
    }

    pub(super) fn in_method<T>(&mut self, method: &Method, work: impl FnOnce(&mut Self) -> T) -> T {
        let names = self.method_syntax(method).variables.iter().cloned();
        let variables = names.zip(method.arguments.iter().cloned()).collect();
        self.within(Context { class: method.class, variables }, work)
    }

    /// A constructor gives its object.
    pub(super) fn result_of(&mut self, method: &Method) -> Checked<Ty> {
        match &self.method_syntax(method).result {
            Some(result) => self.in_method(method, |checker| checker.resolve(result)),
            None => Ok(Ty::Class(method.class)),
        }
    }

    pub(super) fn takes_object(&mut self, method: &Method) -> Checked<bool> {
        let syntax = self.method_syntax(method);
        Ok(!syntax.modifiers.is_static
            && (syntax.is_constructor() || self.layout(method.class)?.passes_object))
    }

    /// The number of a function, which is now sure to be checked.
    pub(super) fn function_id(&mut self, instance: Instance, span: Span) -> Checked<FunctionId> {
        let id = *self.function_ids.entry(instance.clone()).or_insert(self.instances.len());
        if id == MAX_FUNCTIONS {
            self.function_ids.remove(&instance);
            return Err(JavaError::TooManyInstances { limit: MAX_FUNCTIONS }.at(span));
        }
        if id == self.instances.len() {
            self.instances.push((instance, if span.is_written() { span } else { self.body.blame }));
        }
        self.note_use(Node::Function(id));
        Ok(id)
    }

    pub(super) fn note_use(&mut self, used: Node) {
        self.uses.entry(self.body.node).or_default().push(used);
    }

    pub(super) fn function(&mut self, id: FunctionId) -> Checked<Function> {
        let (instance, blame) = self.instances[id].clone();
        self.body = Body::new(Node::Function(id), blame);
        match instance {
            Instance::Method(method) => self.in_method(&method, |checker| checker.method(&method)),
            Instance::Initializer(class) => self.in_class(class, |checker| {
                let span = checker.syntax(class).name.span;
                checker.declare_this(class, true, span);
                (checker.body.result, checker.body.is_constructor) = (Ty::Class(class), true);
                let statements = checker.initialization(None, span)?;
                Ok(checker.finished("(fields)", true, 1, statements, span))
            }),
            Instance::Dynamic(dynamic) => self.dynamic_function(&dynamic),
        }
    }

    fn method(&mut self, method: &Method) -> Checked<Function> {
        let syntax = self.method_syntax(method);
        let block = syntax.body.as_ref().expect("a native method is no function");
        if !syntax.modifiers.is_static {
            let is_passed = self.takes_object(method)?;
            self.declare_this(method.class, is_passed, syntax.name.span);
        }
        (self.body.result, self.body.is_constructor) =
            (self.result_of(method)?, syntax.is_constructor());
        for parameter in &syntax.parameters {
            let ty = self.value_type(&parameter.ty)?;
            self.declare(&parameter.name, ty, parameter.is_final)?;
        }
        let arguments = self.body.locals.len();
        let (mut statements, mut rest) = (vec![Statement::Pass(block.open)], &block.statements[..]);
        if syntax.is_constructor() {
            let first = rest.first().and_then(constructor_call);
            rest = &rest[usize::from(first.is_some())..];
            statements.extend(self.initialization(first, block.open)?);
        }
        statements.extend(self.statements(rest)?);
        statements.push(Statement::Pass(block.close));
        let is_library = self.syntax(method.class).is_library;
        Ok(self.finished(&syntax.name.text, is_library, arguments, statements, block.close))
    }

    fn declare_this(&mut self, class: ClassId, is_passed: bool, span: Span) {
        let ty = Ty::Class(class);
        self.body.this = Some(if is_passed {
            let (id, this) = self.local(Some("this".into()), ty, span);
            self.body.locals[id].is_reference = true;
            this
        } else {
            Value::constant(0, ty, span)
        });
    }

    /// What a constructor does before its own statements: `this(…)`, or else `super(…)` and the fields.
    fn initialization(
        &mut self,
        first: Option<ConstructorCall<'a>>,
        span: Span,
    ) -> Checked<Vec<Statement>> {
        let (class, this) = (self.context.class, self.this(span)?);
        let is_own = first.is_some_and(|it| it.is_own);
        let target =
            if is_own { Some(class) } else { self.layout(class)?.ancestors.get(1).copied() };
        let mut statements = Vec::new();
        if let Some(target) = target {
            let arguments = self.arguments(first.map_or(&[], |it| it.arguments))?;
            let at = first.map_or(span, |it| it.span);
            let call = self.construct(target, this.clone(), arguments, at)?;
            let steps = vec![Statement::Evaluate(call.expr)];
            statements.push(if first.is_some() {
                Statement::Simple(at, steps)
            } else {
                Statement::Sequence(steps)
            });
        }
        if !is_own {
            // The constructor's parameters hide no field here.
            let parameters = std::mem::take(&mut self.body.variables);
            statements.extend(self.initializers(class, false)?);
            self.body.variables = parameters;
        }
        Ok(statements)
    }

    /// A class's initialised fields and its blocks, the static ones or the others, in the order of the source.
    pub(super) fn initializers(
        &mut self,
        class: ClassId,
        are_static: bool,
    ) -> Checked<Vec<Statement>> {
        let (syntax, mut steps) = (self.syntax(class), Vec::new());
        for ast::Field { variable, .. } in
            syntax.fields.iter().filter(|it| it.modifiers.is_static == are_static)
        {
            let Some(value) = &variable.value else { continue };
            let place = self.variable(&variable.name)?;
            if place.expr.is_place() {
                let value = self.initial(value, &place.ty)?;
                let span = variable.name.span.to(value.expr.span);
                steps.push((span, Statement::Evaluate(place.expr.assigned(value.expr, span))));
            }
        }
        for (_, block) in syntax.blocks.iter().filter(|it| it.0.is_static == are_static) {
            steps.push((block.open, self.block(block)?));
        }
        steps.sort_by_key(|step| step.0);
        Ok(steps.into_iter().map(|step| step.1).collect())
    }

    pub(super) fn local(&mut self, name: Option<Rc<str>>, ty: Ty, span: Span) -> (LocalId, Value) {
        let id = self.body.locals.len();
        self.body.locals.push(Local { name, ..Local::nameless(ty.lowered(), span) });
        (id, Value::new(ExprKind::Local(id), ty, span))
    }

    /// Puts a value in a nameless local, by one more of these `steps`, and gives that local.
    pub(super) fn kept(&mut self, value: Value, steps: &mut Vec<Expr>) -> Value {
        let span = value.expr.span;
        let (_, local) = self.local(None, value.ty, span);
        steps.push(local.expr.clone().assigned(value.expr, span));
        local
    }

    /// Gives the variable, and the statement that brings it to life.
    pub(super) fn declare(
        &mut self,
        name: &Name,
        ty: Ty,
        is_frozen: bool,
    ) -> Checked<(Value, Statement)> {
        let (id, value) = self.local(Some(name.text.clone()), ty, name.span);
        if self
            .body
            .variables
            .insert(name.text.clone(), Variable { value: value.clone(), is_frozen })
            .is_some()
        {
            return Err(redefined(name));
        }
        self.body.declared.push(name.text.clone());
        Ok((value, Statement::Declare(id, int(0, name.span))))
    }

    pub(super) fn finished(
        &mut self,
        name: &str,
        is_library: bool,
        arguments: usize,
        mut statements: Vec<Statement>,
        close: Span,
    ) -> Function {
        if self.unit.has_catch && matches!(self.body.node, Node::Function(_)) {
            let (landing, end) = (self.body.label(), self.body.label());
            statements = vec![
                Statement::Guarded(statements, landing, Catches::default()),
                Statement::Goto(end, close),
                Statement::Label(landing),
                Statement::Unwind(close),
                Statement::Label(end),
            ];
        }
        Function {
            name: name.into(),
            is_library,
            result: self.body.result.lowered(),
            gives_reference: false,
            arguments,
            locals: std::mem::take(&mut self.body.locals),
            labels: self.body.labels,
            has_jumps: false,
            body: Statement::Sequence(statements),
            last_value: self
                .this(close)
                .ok()
                .filter(|_| self.body.is_constructor)
                .map(|it| it.expr),
            close,
        }
    }
}

#[derive(Clone, Copy)]
struct ConstructorCall<'a> {
    /// As against `super(…)`.
    is_own: bool,
    arguments: &'a [ast::Expr],
    span: Span,
}

fn constructor_call(statement: &ast::Statement) -> Option<ConstructorCall<'_>> {
    let ast::StatementKind::Expression(expr) = &statement.kind else { return None };
    let ast::ExprKind::Call { receiver: None, name, arguments } = &expr.kind else { return None };
    let is_own = &*name.text == "this";
    (is_own || &*name.text == "super").then_some(ConstructorCall {
        is_own,
        arguments,
        span: expr.span,
    })
}
