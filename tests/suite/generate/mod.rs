//! Makes random C programs that are well defined, terminate soon, and print the same whatever
//! the order in which operands are evaluated.
//!
//! Three rules make that so:
//!
//! - Every function has a parameter `n` that it never assigns. It calls nothing when `n <= 0`,
//!   and otherwise makes a bounded number of calls, each with a smaller `n`.
//! - Every operator gets operands that it is defined for, whatever their types and values.
//! - A call that prints or shares state has only constants and private locals beside it.
//!
//! Each public module is a separate generator, for a part of C, C++ or Java that this one leaves out.

pub mod containers;
mod expression;
mod function;
pub mod java;
pub mod numbers;
pub mod objects;
mod statement;
pub mod streams;

use fastrand::Rng;

use function::Body;

use crate::support::Folder;

/// A program and what it reads.
pub struct Generated {
    pub source: String,
    /// Its standard input.
    pub input: String,
}

impl Generated {
    /// With the source as `program.c`.
    pub fn into_folder(self) -> Folder {
        Folder::new().file("program.c", self.source).stdin(self.input)
    }
}

/// Makes the program that belongs to `seed`, with as many numbers as it can ask for.
pub fn program(seed: u64) -> Generated {
    let mut rng = Rng::with_seed(seed);
    let plan = Plan::new(&mut rng);

    let mut lines = vec![PRELUDE.to_owned()];
    for global in &plan.globals {
        let value = rng.i32(-50..100);
        lines.push(format!("{} {} = {value};", global.ty.name, global.name));
    }
    lines.push(String::new());
    for function in &plan.functions {
        lines.push(format!("{};", function.signature()));
    }
    for function in &plan.functions {
        lines.extend(Body::function(rng.fork(), &plan, function));
    }
    lines.extend(Body::main(rng.fork(), &plan));
    let source = lines.join("\n") + "\n";

    // A call reads at most one number itself.
    let mut input = String::new();
    if source.contains("scanf") {
        for _ in 0..=plan.most_calls() {
            input += &rng.i32(-20..100).to_string();
            input.push('\n');
        }
    }
    Generated { source, input }
}

/// What every program starts with. All arrays have four elements.
const PRELUDE: &str = "\
#include <stdio.h>
#include <stdlib.h>

struct Pair {
    int first;
    short second;
};

struct Node {
    int value;
    struct Node *next;
};

struct Node *list;
int table[4] = {3, 1, 4};";

/// How many calls `main` may make itself.
const MAIN_CALLS: u32 = 15;

/// What is settled before any body is written, so that any function can call any other.
struct Plan {
    functions: Vec<Function>,
    globals: Vec<Variable>,
    /// How many calls one call may make itself.
    fan_out: u32,
    /// The largest `n` that `main` passes.
    depth: u32,
}

impl Plan {
    fn new(rng: &mut Rng) -> Self {
        let (fan_out, depth) = pick(rng, &[(1, 16), (2, 5), (2, 6), (3, 4), (4, 3)]);
        let functions = (0..rng.usize(3..=6)).map(|index| Function::new(rng, index)).collect();
        let globals = (0..rng.usize(1..=3))
            .map(|index| Variable::new(format!("g{index}"), pick(rng, &INTEGERS), Access::Shared))
            .collect();
        Self { functions, globals, fan_out, depth }
    }

    /// An upper bound on the calls of a whole run.
    fn most_calls(&self) -> u32 {
        let per_call: u32 = (0..=self.depth).map(|level| self.fan_out.pow(level)).sum();
        MAIN_CALLS * per_call
    }
}

/// What a call may do besides giving a value. A function calls none with a greater effect.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    /// It touches only its parameters and locals.
    Silent,
    /// It also prints.
    Prints,
    /// It may also use globals, static locals, pointers, the heap and input.
    Impure,
}

/// A function's signature. Its parameters are `n`, then `scalars`, then `extra`.
struct Function {
    name: String,
    effect: Effect,
    returns: Option<Integer>,
    scalars: Vec<Variable>,
    extra: Option<Extra>,
}

/// A last parameter that is not an integer.
#[derive(Clone, Copy)]
enum Extra {
    Real,
    Pair,
    Pointer,
    Array,
}

impl Function {
    fn new(rng: &mut Rng, index: usize) -> Self {
        let effect = match index {
            0 => Effect::Prints,
            1 => Effect::Impure,
            _ => pick(rng, &[Effect::Silent, Effect::Prints, Effect::Impure]),
        };
        let (prefix, extras): (_, &[Extra]) = match effect {
            Effect::Silent => ("compute", &[Extra::Real, Extra::Pair]),
            Effect::Prints => ("show", &[Extra::Real, Extra::Pair]),
            Effect::Impure => ("update", &[Extra::Pointer, Extra::Array]),
        };
        let has_value = effect == Effect::Silent || rng.u32(..3) > 0;
        let has_extra = rng.u32(..3) < if effect == Effect::Impure { 2 } else { 1 };
        Self {
            name: format!("{prefix}{index}"),
            effect,
            returns: has_value.then(|| pick(rng, &INTEGERS)),
            scalars: ["a", "b"][..rng.usize(..=2)]
                .iter()
                .map(|&name| Variable::new(name, pick(rng, &INTEGERS), Access::Private))
                .collect(),
            extra: has_extra.then(|| pick(rng, extras)),
        }
    }

    fn signature(&self) -> String {
        let mut parameters = vec!["int n".to_owned()];
        for scalar in &self.scalars {
            parameters.push(format!("{} {}", scalar.ty.name, scalar.name));
        }
        parameters.extend(self.extra.map(|extra| {
            String::from(match extra {
                Extra::Real => "double real",
                Extra::Pair => "struct Pair pair",
                Extra::Pointer => "int *out",
                Extra::Array => "int items[]",
            })
        }));
        let returns = self.returns.map_or("void", |ty| ty.name);
        format!("{returns} {}({})", self.name, parameters.join(", "))
    }
}

/// An integer that has a name, or a path such as `pair.first`.
#[derive(Clone)]
struct Variable {
    name: String,
    ty: Integer,
    access: Access,
}

impl Variable {
    fn new(name: impl Into<String>, ty: Integer, access: Access) -> Self {
        let name = name.into();
        Self { name, ty, access }
    }
}

/// Who may change a variable.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    /// No random statement: termination depends on it.
    ReadOnly,
    /// Only the call that owns it.
    Private,
    /// Other calls too.
    Shared,
}

/// One of C's integer types.
#[derive(Clone, Copy)]
struct Integer {
    name: &'static str,
    format: &'static str,
    /// Whether `++` and `+=` are defined at the ends of its range.
    wraps: bool,
}

const fn integer(name: &'static str, format: &'static str, wraps: bool) -> Integer {
    Integer { name, format, wraps }
}

const INT: Integer = integer("int", "%d", false);
const SHORT: Integer = integer("short", "%hd", true);

/// The types to choose from, with `int` the likeliest.
const INTEGERS: [Integer; 13] = [
    INT,
    INT,
    INT,
    INT,
    SHORT,
    integer("char", "%d", true),
    integer("unsigned char", "%d", true),
    integer("unsigned short", "%hu", true),
    integer("unsigned", "%u", true),
    integer("long", "%ld", false),
    integer("unsigned long", "%lx", true),
    integer("long long", "%lld", false),
    integer("unsigned long long", "%llu", true),
];

pub fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}
