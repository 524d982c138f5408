//! The outline of a function: its locals, its base case and its last lines.

use fastrand::Rng;

use super::{
    Access, Effect, Extra, Function, INT, INTEGERS, MAIN_CALLS, Plan, SHORT, Variable, pick,
};

/// A function that is being written, and what is in scope at its end.
pub(super) struct Body<'a> {
    pub rng: Rng,
    pub plan: &'a Plan,
    /// `None` in `main`.
    pub function: Option<&'a Function>,
    pub variables: Vec<Variable>,
    /// The names of `int` arrays.
    pub arrays: Vec<&'static str>,
    pub has_real: bool,
    pub has_globals: bool,
    pub may_read: bool,
    /// How many more calls one run of this body may make.
    pub calls_left: u32,
    /// The number of rounds of each enclosing loop.
    pub loops: Vec<u32>,
    indent: usize,
    lines: Vec<String>,
}

impl<'a> Body<'a> {
    /// Writes the definition of `function`.
    pub fn function(rng: Rng, plan: &'a Plan, function: &'a Function) -> Vec<String> {
        let mut body = Self::new(rng, plan, Some(function));
        body.open(format!("{} {{", function.signature()));
        body.parameters(function);
        body.locals();

        body.open("if (n <= 0) {");
        if function.effect >= Effect::Prints && body.rng.bool() {
            body.print();
        }
        body.leave();
        body.close("}");

        body.calls_left = plan.fan_out;
        body.statements(2);
        // Whatever else was drawn, a function that can still recurse does.
        if body.calls_left > 0 {
            body.call_statement();
        }
        body.statements(2);
        if function.effect >= Effect::Prints {
            body.print();
        }
        if function.returns.is_some() {
            body.leave();
        }
        body.close("}");
        body.lines
    }

    /// Writes `main`, which calls every function, and most of them twice in the same way.
    pub fn main(rng: Rng, plan: &'a Plan) -> Vec<String> {
        let mut body = Self::new(rng, plan, None);
        body.open("int main(void) {");
        body.locals();

        let mut calls = Vec::new();
        for function in &plan.functions {
            let call = body.call(function, None);
            let statement = match function.returns {
                Some(ty) => format!("printf(\"{} = {}\\n\", {call});", function.name, ty.format),
                None => format!("{call};"),
            };
            if body.rng.u32(..4) > 0 {
                calls.push(statement.clone());
            }
            calls.push(statement);
        }
        body.rng.shuffle(&mut calls);
        body.calls_left = MAIN_CALLS - u32::try_from(calls.len()).expect("the calls are few");
        for call in calls {
            body.line(call);
            if body.rng.u32(..3) == 0 {
                body.statements(2);
            }
        }

        for Variable { name, ty, .. } in body.variables.clone() {
            body.line(format!("printf(\"{name} = {}\\n\", {name});", ty.format));
        }
        body.open("for (i = 0; i < 4; i++) {");
        body.line("printf(\"%d %d\\n\", table[i], local[i]);");
        body.close("}");
        body.open("while (list != NULL) {");
        body.pop_node("x");
        body.line("printf(\"list %d\\n\", (int)x);");
        body.close("}");
        body.line("return 0;");
        body.close("}");
        body.lines
    }

    fn new(mut rng: Rng, plan: &'a Plan, function: Option<&'a Function>) -> Self {
        // Some impure functions are impure in just one way, which is the hardest to notice.
        let impure = function.is_none_or(|function| function.effect == Effect::Impure);
        Self {
            has_globals: function.is_none() || (impure && rng.u32(..3) > 0),
            may_read: impure && rng.bool(),
            rng,
            plan,
            function,
            variables: Vec::new(),
            arrays: Vec::new(),
            has_real: false,
            calls_left: 0,
            loops: Vec::new(),
            indent: 0,
            lines: vec![String::new()],
        }
    }

    pub fn effect(&self) -> Effect {
        self.function.map_or(Effect::Impure, |function| function.effect)
    }

    fn parameters(&mut self, function: &Function) {
        self.variables.push(Variable::new("n", INT, Access::ReadOnly));
        self.variables.extend_from_slice(&function.scalars);
        match function.extra {
            Some(Extra::Real) => self.has_real = true,
            Some(Extra::Pair) => self.add_pair(),
            Some(Extra::Pointer) => self.share("*out"),
            Some(Extra::Array) => self.arrays.push("items"),
            None => {}
        }
    }

    fn locals(&mut self) {
        let impure = self.effect() == Effect::Impure;
        self.line("int i, j;");
        for name in &["x", "y"][..self.rng.usize(1..=2)] {
            let ty = pick(&mut self.rng, &INTEGERS);
            let value = self.plain(1);
            self.line(format!("{} {name} = {value};", ty.name));
            self.variables.push(Variable::new(*name, ty, Access::Private));
        }
        if !self.has_real && self.rng.u32(..4) == 0 {
            let value = self.real();
            self.line(format!("double real = {value};"));
            self.has_real = true;
        }
        // Any callee may want a pair, so every function has one to pass.
        let wants_pair = |function: &Function| matches!(function.extra, Some(Extra::Pair));
        let has_pair = self.function.is_some_and(wants_pair);
        if !has_pair && (self.plan.functions.iter().any(wants_pair) || self.rng.u32(..5) == 0) {
            let (first, second) = (self.operand(), self.constant());
            self.line(format!("struct Pair pair = {{{first}, {second}}};"));
            self.add_pair();
        }
        if impure || self.rng.u32(..4) == 0 {
            let (first, second) = (self.operand(), self.constant());
            self.line(format!("int local[4] = {{{first}, {second}}};"));
            self.arrays.push("local");
        }
        if impure {
            let value = self.constant();
            self.line(format!("int box = {value};"));
            self.share("box");
        }
        if impure && self.rng.u32(..3) == 0 {
            self.line("static int visits = 1;");
            self.line("visits = visits % 1000 + 1;");
            self.share("visits");
        }
        if self.has_globals {
            self.variables.extend_from_slice(&self.plan.globals);
            self.arrays.push("table");
        }
    }

    fn add_pair(&mut self) {
        self.variables.extend([
            Variable::new("pair.first", INT, Access::Private),
            Variable::new("pair.second", SHORT, Access::Private),
        ]);
    }

    fn share(&mut self, name: &str) {
        self.variables.push(Variable::new(name, INT, Access::Shared));
    }

    pub fn line(&mut self, text: impl AsRef<str>) {
        self.lines.push("    ".repeat(self.indent) + text.as_ref());
    }

    /// Writes a line, and indents those after it.
    pub fn open(&mut self, text: impl AsRef<str>) {
        self.line(text);
        self.indent += 1;
    }

    /// Ends the indentation that `open` began.
    pub fn outdent(&mut self) {
        self.indent -= 1;
    }

    pub fn close(&mut self, text: impl AsRef<str>) {
        self.outdent();
        self.line(text);
    }
}
