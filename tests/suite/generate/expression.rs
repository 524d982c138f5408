//! Expressions. Each is parenthesised, and defined for operands of any integer type and value.
//!
//! Narrowing a value and shifting a negative one right are left to the implementation by C, and
//! are used here as gcc defines them.

use super::function::Body;
use super::{Access, Effect, Extra, Function, INTEGERS, Variable, pick};

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];

/// Constants at the edges of the types, and in each notation.
const EDGES: [&str; 12] = [
    "127",
    "255",
    "32767",
    "65536",
    "2147483647",
    "(-2147483647 - 1)",
    "4294967295u",
    "0x80000000",
    "0777",
    "'A'",
    "9223372036854775807LL",
    "0xfedcba9876543210ULL",
];

impl<'a> Body<'a> {
    /// An expression that may print or change state, in an order that C fixes.
    pub fn effectful(&mut self, depth: u32) -> String {
        if depth > 0 && self.rng.u32(..3) == 0 {
            let (left, right) = (self.effectful(depth - 1), self.effectful(depth - 1));
            return match self.rng.u32(..4) {
                0 => format!("({left} && {right})"),
                1 => format!("({left} || {right})"),
                2 => format!("({left}, {right})"),
                _ => format!("({} ? {left} : {right})", self.condition()),
            };
        }
        let Some(callee) = self.callee(|function| function.returns.is_some()) else {
            return self.plain(2);
        };
        let inner = (depth > 0 && !callee.scalars.is_empty() && self.rng.u32(..4) == 0)
            .then(|| self.effectful(0));
        let call = self.call(callee, inner);
        let other = self.private_operand();
        match self.rng.u32(..3) {
            0 => call,
            1 => self.binary(&call, &other),
            _ => self.binary(&other, &call),
        }
    }

    /// An expression that changes nothing and prints nothing.
    pub fn plain(&mut self, depth: u32) -> String {
        if depth == 0 {
            return self.operand();
        }
        if self.rng.u32(..5) == 0
            && let Some(callee) = self.callee(|function| function.effect == Effect::Silent)
        {
            return self.call(callee, None);
        }
        let left = self.plain(depth - 1);
        match self.rng.u32(..12) {
            0 => left,
            1 => format!("({}{left})", pick(&mut self.rng, &["~", "!"])),
            2 => format!("(-{})", self.small(&left)),
            3 => format!("(({}){left})", pick(&mut self.rng, &INTEGERS).name),
            4 => format!("({} ? {left} : {})", self.condition(), self.operand()),
            5 => format!("((int){})", self.real()),
            _ => {
                let right = self.plain(depth - 1);
                self.binary(&left, &right)
            }
        }
    }

    /// A plain expression that is fairly often true and fairly often false.
    pub fn condition(&mut self) -> String {
        let left = self.operand();
        let comparison = pick(&mut self.rng, &COMPARISONS);
        match self.rng.u32(..6) {
            0 => format!("({left} & 1)"),
            1 => format!("({left} % 3 == 0)"),
            2 => {
                let operator = pick(&mut self.rng, &["&&", "||"]);
                format!("({} {operator} {})", self.condition(), self.condition())
            }
            3 if self.has_real => format!("(real {comparison} {left})"),
            _ => format!("({left} {comparison} {})", self.operand()),
        }
    }

    fn binary(&mut self, left: &str, right: &str) -> String {
        let arithmetic = pick(&mut self.rng, &["+", "+", "-", "*"]);
        let division = pick(&mut self.rng, &["/", "%"]);
        let bitwise = pick(&mut self.rng, &["&", "|", "^", "^"]);
        match self.rng.u32(..13) {
            0 => format!("((unsigned){left} {arithmetic} (unsigned){right})"),
            1 => format!("((unsigned long long){left} {arithmetic} {right})"),
            2 => format!("((long long)(int){left} {arithmetic} (int){right})"),
            3 => format!("({left} {division} (({right} & 15) + 1))"),
            4 => format!("({left} {division} (-2 - (int)({right} & 7)))"),
            5 => format!("({left} >> ({right} & 7))"),
            6 => format!("((unsigned){left} << ({right} & 31))"),
            7 => format!("({left} {} {right})", pick(&mut self.rng, &COMPARISONS)),
            8 | 9 => format!("({left} {bitwise} {right})"),
            _ => format!("({} {arithmetic} {})", self.small(left), self.small(right)),
        }
    }

    /// Brings a value within the range of `short`, so that a product of two fits an `int`.
    pub fn small(&mut self, value: &str) -> String {
        match self.rng.u32(..5) {
            0 => format!("((short){value})"),
            1 => format!("({value} & 255)"),
            _ => format!("({value} % 1000)"),
        }
    }

    /// A `double` that fits an `int`: the old value is only ever halved, so it stays bounded.
    pub fn real(&mut self) -> String {
        let operand = self.operand();
        let scale = pick(&mut self.rng, &["* 1.5", "/ 8.0", "* 0.1", "/ 3.0f"]);
        let rest = if self.has_real { "real / 2" } else { "0.25" };
        format!("({} {scale} - {rest})", self.small(&operand))
    }

    pub fn operand(&mut self) -> String {
        match self.rng.u32(..8) {
            0 => self.constant(),
            1 if !self.arrays.is_empty() => self.element(),
            _ => self.variable_or_constant(|_| true),
        }
    }

    /// An operand that no call can change.
    fn private_operand(&mut self) -> String {
        self.variable_or_constant(|variable| variable.access != Access::Shared)
    }

    fn variable_or_constant(&mut self, wanted: impl Fn(&Variable) -> bool) -> String {
        match self.variable(wanted) {
            Some(variable) if variable.name.starts_with('*') => format!("({})", variable.name),
            Some(variable) => variable.name,
            None => self.constant(),
        }
    }

    pub fn variable(&mut self, wanted: impl Fn(&Variable) -> bool) -> Option<Variable> {
        let choices: Vec<_> = self.variables.iter().filter(|v| wanted(v)).collect();
        (!choices.is_empty()).then(|| pick(&mut self.rng, &choices).clone())
    }

    pub fn element(&mut self) -> String {
        let array = pick(&mut self.rng, &self.arrays);
        let index = self.private_operand();
        if self.rng.u32(..4) == 0 {
            format!("(*({array} + ({index} & 3)))")
        } else {
            format!("{array}[{index} & 3]")
        }
    }

    pub fn constant(&mut self) -> String {
        match self.rng.u32(..8) {
            0 => pick(&mut self.rng, &EDGES).to_owned(),
            1 => format!("(-{})", self.rng.u32(1..100)),
            _ => self.rng.u32(..20).to_string(),
        }
    }

    /// Chooses a function that may be called here, and takes the call out of the allowance.
    pub fn callee(&mut self, wanted: impl Fn(&Function) -> bool) -> Option<&'a Function> {
        let rounds = self.loops.iter().product();
        let choices: Vec<_> = (self.plan.functions.iter())
            .filter(|function| function.effect <= self.effect() && wanted(function))
            .collect();
        if choices.is_empty() || self.calls_left < rounds {
            return None;
        }
        self.calls_left -= rounds;
        Some(pick(&mut self.rng, &choices))
    }

    /// A call of `callee`. Its first scalar is `inner`, if given, which may have effects.
    pub fn call(&mut self, callee: &Function, mut inner: Option<String>) -> String {
        let alone = inner.is_none();
        let mut arguments = vec![match self.function {
            Some(_) => pick(&mut self.rng, &["n - 1", "n - 1", "n - 1", "n - 2"]).to_owned(),
            None => (self.plan.depth - self.rng.u32(..2)).to_string(),
        }];
        for _ in &callee.scalars {
            // Arguments take few values, so that the same call comes up again and again.
            arguments.push(inner.take().unwrap_or_else(|| match self.rng.u32(..4) {
                0 => self.private_operand(),
                1 if alone => format!("{} & 3", self.operand()),
                _ => self.constant(),
            }));
        }
        arguments.extend(callee.extra.map(|extra| match extra {
            Extra::Real if alone && self.rng.bool() => self.real(),
            Extra::Real => "2.5".to_owned(),
            Extra::Pair => "pair".to_owned(),
            Extra::Pointer => self.pointer(),
            Extra::Array => pick(&mut self.rng, &self.arrays).to_owned(),
        }));
        format!("{}({})", callee.name, arguments.join(", "))
    }

    /// The address of an `int` that is not private.
    fn pointer(&mut self) -> String {
        let shared = self.variable(|v| v.access == Access::Shared && v.ty.name == "int");
        match shared {
            Some(variable) if self.rng.u32(..4) > 0 => match variable.name.strip_prefix('*') {
                Some(pointer) => pointer.to_owned(),
                None => format!("&{}", variable.name),
            },
            _ => format!("&{}", self.element()),
        }
    }
}
