//! Statements, each on a line of its own.

use super::function::Body;
use super::{Access, Effect, INT, INTEGERS, Variable, pick};

impl Body<'_> {
    /// Writes one or two statements, nested at most `depth` deep.
    pub fn statements(&mut self, depth: u32) {
        for _ in 0..self.rng.u32(1..=2) {
            self.statement(depth);
        }
    }

    fn statement(&mut self, depth: u32) {
        let impure = self.effect() == Effect::Impure;
        match self.rng.u32(..22) {
            0..=2 if depth > 0 => self.branch(depth - 1),
            3..=5 if depth > 0 => self.repeat(depth - 1),
            6 if depth > 0 => self.switch(depth - 1),
            7 | 8 => self.jump(),
            9..=12 => self.call_statement(),
            13 | 14 if self.effect() >= Effect::Prints => self.print(),
            15 | 16 if self.may_read && self.loops.is_empty() => self.read(),
            17 if self.has_globals => self.use_list(),
            18 if impure && depth == 2 => self.use_block(),
            _ => self.assign(),
        }
    }

    fn branch(&mut self, depth: u32) {
        let condition = if self.rng.u32(..3) == 0 {
            format!("({} & 1)", self.effectful(1))
        } else {
            self.condition()
        };
        if self.rng.u32(..4) == 0 {
            self.open(format!("if {condition}"));
            self.call_statement();
            self.outdent();
            self.open("else");
            self.call_statement();
            self.outdent();
            return;
        }
        self.open(format!("if {condition} {{"));
        self.statements(depth);
        if self.rng.u32(..4) == 0 {
            let condition = self.condition();
            self.outdent();
            self.open(format!("}} else if {condition} {{"));
            self.statement(depth);
        }
        if self.rng.bool() {
            self.outdent();
            self.open("} else {");
            self.statements(depth);
        }
        self.close("}");
    }

    /// Writes a loop. Its counter advances before any `continue` can skip that.
    fn repeat(&mut self, depth: u32) {
        let counter = ["i", "j"][self.loops.len()];
        let rounds = self.rng.u32(2..=3);
        self.loops.push(rounds);
        let mut condition = format!("{counter} < {rounds}");
        if self.rng.u32(..4) == 0 {
            condition = format!("{condition} && {} != 1", self.effectful(0));
        }
        let mut end = "}".to_owned();
        if self.rng.bool() {
            self.open(format!("for ({counter} = 0; {condition}; {counter}++) {{"));
        } else {
            self.line(format!("{counter} = 0;"));
            if self.rng.bool() {
                self.open(format!("while ({condition}) {{"));
            } else {
                self.open("do {");
                end = format!("}} while ({condition});");
            }
            self.line(format!("{counter}++;"));
        }
        self.variables.push(Variable::new(counter, INT, Access::ReadOnly));
        if self.rng.u32(..3) == 0 {
            self.jump();
        }
        self.statements(depth);
        self.variables.pop();
        self.loops.pop();
        self.close(end);
    }

    fn switch(&mut self, depth: u32) {
        let value = self.effectful(0);
        self.open(format!("switch ({value} & 3) {{"));
        let mut labels = ["case 0:", "case 1:", "case 3:", "default:"];
        self.rng.shuffle(&mut labels);
        for label in &labels[..self.rng.usize(2..=4)] {
            self.outdent();
            self.open(label);
            self.statement(depth);
            if self.rng.u32(..3) > 0 {
                self.line("break;");
            }
        }
        self.close("}");
    }

    /// Writes a `break`, `continue` or early `return`, under a condition.
    fn jump(&mut self) {
        if self.loops.is_empty() && self.function.is_none() {
            return self.assign();
        }
        let condition = self.condition();
        self.open(format!("if {condition}"));
        if self.loops.is_empty() || (self.function.is_some() && self.rng.u32(..4) == 0) {
            self.leave();
        } else {
            let jump = pick(&mut self.rng, &["break;", "continue;"]);
            self.line(jump);
        }
        self.outdent();
    }

    /// Writes a `return`.
    pub fn leave(&mut self) {
        if self.function.is_some_and(|own| own.returns.is_some()) {
            let value = self.effectful(1);
            self.line(format!("return {value};"));
        } else {
            self.line("return;");
        }
    }

    /// Writes one line that makes a call, if the allowance has one left.
    pub fn call_statement(&mut self) {
        if self.rng.bool()
            && let Some(callee) = self.callee(|function| function.effect > Effect::Silent)
        {
            let call = self.call(callee, None);
            return self.line(format!("{call};"));
        }
        let target = self.target(|access| access == Access::Private).name;
        let operator = pick(&mut self.rng, &["=", "^="]);
        let value = self.effectful(1);
        self.line(format!("{target} {operator} {value};"));
    }

    fn assign(&mut self) {
        if self.has_real && self.rng.u32(..4) == 0 {
            let value = self.real();
            return self.line(format!("real = {value};"));
        }
        let target = if !self.arrays.is_empty() && self.rng.u32(..4) == 0 {
            Variable::new(self.element(), INT, Access::Shared)
        } else {
            self.target(|access| access != Access::ReadOnly)
        };
        let name = target.name;
        let assignment = match self.rng.u32(..6) {
            0 if target.ty.wraps => format!("{name}{}", pick(&mut self.rng, &["++", "--"])),
            1 | 2 if target.ty.wraps => {
                let operator = pick(&mut self.rng, &["+=", "-=", "*="]);
                let value = self.plain(1);
                format!("{name} {operator} {}", self.small(&value))
            }
            3 => {
                let operator = pick(&mut self.rng, &["/=", "%=", ">>="]);
                format!("{name} {operator} {}", self.rng.u32(2..8))
            }
            _ => {
                let operator = pick(&mut self.rng, &["=", "=", "=", "^=", "|=", "&="]);
                format!("{name} {operator} {}", self.plain(2))
            }
        };
        self.line(assignment + ";");
    }

    fn target(&mut self, wanted: impl Fn(Access) -> bool) -> Variable {
        self.variable(|variable| wanted(variable.access))
            .expect("every function has a private local")
    }

    pub fn print(&mut self) {
        let label = self.function.map_or("main", |function| &function.name);
        let end = pick(&mut self.rng, &["\\n", "\\n", "\\n", "; "]);
        let (format, values) = match self.rng.u32(..4) {
            0 if self.has_real => ("%.3f".to_owned(), "real".to_owned()),
            1 => {
                let ty = pick(&mut self.rng, &INTEGERS);
                let value = format!("({}){}", ty.name, self.effectful(1));
                (ty.format.to_owned(), value)
            }
            _ => {
                let (first, second) = (self.target(|_| true), self.target(|_| true));
                (
                    format!("{} {}", first.ty.format, second.ty.format),
                    format!("{}, {}", first.name, second.name),
                )
            }
        };
        self.line(format!("printf(\"{label} {format}{end}\", {values});"));
    }

    /// Reads a number. A body does so at most once, which bounds the input that a run needs.
    fn read(&mut self) {
        self.may_read = false;
        self.line("scanf(\"%d\", &box);");
        self.line("x ^= box;");
    }

    /// Pushes on the global list, or pops from it.
    fn use_list(&mut self) {
        if self.rng.u32(..3) == 0 {
            self.open("if (list != NULL) {");
            let target = self.target(|access| access != Access::ReadOnly);
            self.pop_node(&target.name);
        } else {
            let (condition, value) = (self.condition(), self.plain(1));
            self.open(format!("if {condition} {{"));
            self.line("struct Node *node = malloc(sizeof(struct Node));");
            self.line(format!("node->value = {value};"));
            self.line("node->next = list;");
            self.line("list = node;");
        }
        self.close("}");
    }

    pub fn pop_node(&mut self, target: &str) {
        self.line("struct Node *node = list;");
        self.line(format!("{target} = node->value;"));
        self.line("list = node->next;");
        self.line("free(node);");
    }

    /// Allocates an array, lends it to some statements that cannot jump away, and frees it.
    fn use_block(&mut self) {
        self.open("{");
        self.line("int *block = calloc(4, sizeof(int));");
        let outer = std::mem::replace(&mut self.arrays, vec!["block"]);
        let (element, value) = (self.element(), self.plain(1));
        self.line(format!("{element} = {value};"));
        self.call_statement();
        self.line("x ^= block[0] ^ block[1] ^ block[2] ^ block[3];");
        self.arrays = outer;
        self.line("free(block);");
        self.close("}");
    }
}
