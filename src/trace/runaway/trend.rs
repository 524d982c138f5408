//! How the values in a base case's test move from one open call to the next.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::Range;

use super::paths::Paths;
use super::repeat::postfix_argument;
use super::rerun::Call;
use super::test::{Form, Operand, OperandKind, Test};
use super::{Finding, Mistake};
use crate::bytecode::Address;
use crate::ir::arithmetic::float;
use crate::ir::{Comparison, Primitive, Type, Word};
use crate::trace::Value;
use crate::vm::{Machine, Pointer};

/// What has held for fewer calls than this may be chance.
pub const FEWEST_CALLS: usize = 40;
/// How many values in a row show a trend.
const VALUES_SHOWN: usize = 3;

/// A base case that is never met.
#[derive(Debug, Clone, PartialEq)]
pub struct Miss {
    pub trend: Trend,
    /// The condition on which the recursion would stop.
    pub base_case: String,
    /// Each side of it that is not a constant.
    pub courses: Vec<Course>,
    /// For a step over `==`, the condition that would have caught it.
    pub wider: Option<String>,
    /// An argument such as `n--`, which passes the old value.
    pub postfix: Option<String>,
}

/// In the order of how much they tell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trend {
    NeverChanges,
    /// It changes at first.
    Stalls,
    /// It keeps coming back to the same value.
    Circles,
    MovesAway,
    /// An unsigned number goes below zero.
    WrapsAround,
    StepsOver,
}

/// The values of some code in successive calls, or its one value. A pointer that stays has none.
#[derive(Debug, Clone, PartialEq)]
pub struct Course {
    pub code: String,
    pub values: Vec<String>,
}

enum Reading {
    /// With the tests in the series that show it.
    Missed(Trend, Range<usize>),
    Approaches,
    Unclear,
}

/// One test of the source, as the open calls have made it since its outcome last changed.
struct Series<'a> {
    /// Each with the position of its call, bottom first.
    tests: Vec<(usize, Test)>,
    form: Form,
    operands: Vec<Operand<'a>>,
    is_base_case: bool,
}

/// Blames a base case only if every one of them is hopeless, and nothing else is on its way to a
/// change. Otherwise the recursion may only be deep.
pub fn before_overflow(open: &[Call], machine: &Machine) -> Option<Finding> {
    let mut misses = Vec::new();
    for series in Series::all(open, machine) {
        match (series.read(), series.is_base_case) {
            (Reading::Missed(trend, shown), true)
                if series.tests.len() - shown.start >= FEWEST_CALLS.max(shown.start / 8) =>
            {
                misses.push((trend, shown, series));
            }
            (Reading::Approaches, _) | (_, true) => return None,
            (Reading::Unclear, false) if series.may_yet_turn() => return None,
            (_, false) => {}
        }
    }
    let (trend, shown, series) = misses.into_iter().rev().max_by_key(|(trend, ..)| *trend)?;
    series.finding(trend, shown, open, machine)
}

/// A fault comes early, so only values that have moved are evidence.
pub fn before_fault(open: &[Call], machine: &Machine) -> Option<Finding> {
    let paths = Paths::new(machine.program(), open);
    let top = open.iter().rfind(|call| paths.is_recursing(call.function))?;
    if top.tests.iter().any(|test| paths.has_met_base_case(test)) {
        return None;
    }
    let (mut misses, mut is_unclear) = (Vec::new(), false);
    for series in Series::all(open, machine).filter(|series| series.is_base_case) {
        match series.read() {
            Reading::Missed(trend, shown) if trend >= Trend::MovesAway => {
                misses.push((trend, shown, series));
            }
            Reading::Approaches => return None,
            Reading::Missed(..) | Reading::Unclear => is_unclear = true,
        }
    }
    let (trend, shown, series) = misses.into_iter().rev().max_by_key(|(trend, ..)| *trend)?;
    // A check that an index is not negative is left behind on purpose.
    if trend == Trend::MovesAway && is_unclear {
        return None;
    }
    series.finding(trend, shown, open, machine)
}

impl<'a> Series<'a> {
    /// Those that the upper half of the recursion has made.
    fn all(open: &[Call], machine: &'a Machine) -> impl Iterator<Item = Self> {
        let program = machine.program();
        let paths = Paths::new(program, open);
        let mut by_address: BTreeMap<Address, Vec<(usize, Test)>> = BTreeMap::new();
        for (position, call) in open.iter().enumerate() {
            for &test in call.tests.iter().filter(|_| paths.is_recursing(call.function)) {
                let tests = by_address.entry(test.address).or_default();
                if tests.last().is_some_and(|(_, last)| last.holds != test.holds) {
                    tests.clear();
                }
                tests.push((position, test));
            }
        }
        by_address.into_iter().filter_map(move |(address, tests)| {
            let &(position, last) = tests.last().filter(|(at, _)| *at >= open.len() / 2)?;
            let function = &program.functions[open[position].function];
            Some(Self {
                tests,
                form: Form::at(address, program)?,
                operands: Operand::all(address, function, program),
                is_base_case: paths.is_base_case(&last),
            })
        })
    }

    fn last(&self) -> Test {
        self.tests[self.tests.len() - 1].1
    }

    /// Whether its values have long been changing, while its outcome has not.
    fn may_yet_turn(&self) -> bool {
        self.tests.len() >= FEWEST_CALLS && self.tests.iter().any(|(_, test)| *test != self.last())
    }

    fn ty(&self) -> Primitive {
        let declared = || self.operands.first()?.ty?.primitive();
        self.form.ty.or_else(declared).unwrap_or(Primitive::Long)
    }

    /// The comparison that would have given the other outcome.
    fn stops_on(&self) -> Comparison {
        let written = self.form.comparison;
        if self.last().holds { written.negated() } else { written }
    }

    fn read(&self) -> Reading {
        match self.cycle().filter(|_| self.is_on_parameters()) {
            Some((0, 1)) => Reading::Missed(Trend::NeverChanges, 0..VALUES_SHOWN),
            // A test on `p == NULL` tells nothing of how far the list goes on.
            Some((_, 1)) | None if self.has_unrelated_pointers() => Reading::Unclear,
            Some((start, 1)) => Reading::Missed(Trend::Stalls, start.saturating_sub(2)..start + 2),
            Some((start, period)) => Reading::Missed(Trend::Circles, start..start + period + 1),
            None => self.read_movement(),
        }
    }

    /// Where the values begin to go round, and after how many calls they come back.
    fn cycle(&self) -> Option<(usize, usize)> {
        let tests = || self.tests.iter().rev().map(|(_, test)| test);
        let period = 1 + tests().skip(1).position(|test| *test == self.last())?;
        let repeats = tests().zip(tests().skip(period)).take_while(|(a, b)| a == b).count();
        (repeats >= FEWEST_CALLS.max(period)).then(|| (self.tests.len() - repeats - period, period))
    }

    fn read_movement(&self) -> Reading {
        let (gaps, has_wrapped) = self.gaps();
        let (first, last) = (gaps[0], gaps[gaps.len() - 1]);
        let direction = last.partial_cmp(&first).unwrap_or(Ordering::Equal);
        let turns = |pair: &[f64]| {
            pair[1].partial_cmp(&pair[0]).is_none_or(|step| step == direction.reverse())
        };
        if direction == Ordering::Equal || gaps.windows(2).any(turns) {
            return Reading::Unclear;
        }
        let can_cross = self.stops_on() == Comparison::Equal || has_wrapped;
        match gaps.iter().position(|gap| gap.partial_cmp(&0.0) == Some(direction)) {
            None => Reading::Approaches,
            Some(past) if past > 0 && can_cross => {
                let trend = if has_wrapped { Trend::WrapsAround } else { Trend::StepsOver };
                Reading::Missed(trend, (past + 1).saturating_sub(VALUES_SHOWN)..past + 1)
            }
            Some(_) if gaps.len() < VALUES_SHOWN => Reading::Unclear,
            Some(_) => Reading::Missed(Trend::MovesAway, 0..VALUES_SHOWN),
        }
    }

    /// Left minus right in each test. An unsigned left side is followed below zero, if it goes there.
    fn gaps(&self) -> (Vec<f64>, bool) {
        let (ty, values) = (self.ty(), self.tests.iter().map(|(_, test)| test.values));
        if ty.is_float() {
            return (values.map(|[left, right]| float(left) - float(right)).collect(), false);
        }
        let range = 1_i128 << (8 * ty.size());
        let (mut previous, mut wrapped) = (ty.integer(self.tests[0].1.values[0]), 0);
        let gap = |[left, right]: [Word; 2]| {
            let left = ty.integer(left);
            if ty.is_unsigned() && left - previous > range / 2 {
                wrapped += range;
            }
            previous = left;
            (left - wrapped - ty.integer(right)) as f64
        };
        (values.map(gap).collect(), wrapped > 0)
    }

    fn pointee(&self) -> Option<&Type> {
        self.operands.iter().find_map(|operand| operand.ty?.pointee())
    }

    /// Pointers have a distance only within one array. One that is read from memory has no known
    /// type here, and is told by its size.
    fn has_unrelated_pointers(&self) -> bool {
        let is_long = self.ty() == Primitive::Long;
        let may_be_pointer = |operand: &Operand| {
            operand.kind != OperandKind::Constant
                && operand.ty.is_none_or(|ty| ty.pointee().is_some())
        };
        let is_apart = |(_, Test { values: [left, right], .. }): &(usize, Test)| {
            let [left, right] = [Pointer(*left), Pointer(*right)];
            let is_address = |pointer: Pointer| pointer.0 > 0 && !pointer.is_null();
            (is_address(left) || is_address(right)) && left.start() != right.start()
        };
        is_long && self.operands.iter().any(may_be_pointer) && self.tests.iter().any(is_apart)
    }

    /// Anything else may hide a change, as `a[i]` or `is_done(n)` does.
    fn is_on_parameters(&self) -> bool {
        let has = |kind| self.operands.iter().any(|operand| operand.kind == kind);
        has(OperandKind::Parameter) && !has(OperandKind::Other)
    }

    fn finding(
        &self,
        trend: Trend,
        shown: Range<usize>,
        open: &[Call],
        machine: &Machine,
    ) -> Option<Finding> {
        let (program, tests) = (machine.program(), &self.tests[shown]);
        let (position, last) = *tests.last()?;
        let span = program.span_at(last.address);
        let code = |side: usize| match self.operands.get(side) {
            Some(operand) if side == 0 || operand.span != span => {
                program.source.slice(operand.span).to_owned()
            }
            _ => self.show(last.values[side], machine),
        };
        let course = |side: usize| {
            let words = || tests.iter().map(|(_, test)| test.values[side]);
            let mut values: Vec<_> = words().map(|word| self.show(word, machine)).collect();
            if words().all(|word| word == last.values[side]) {
                values.truncate(self.pointee().is_none().into());
            }
            Course { code: code(side), values }
        };
        let sides = 0..self.operands.len();
        let sides = sides.filter(|&side| self.operands[side].kind != OperandKind::Constant);
        let mut courses: Vec<_> = sides.map(course).collect();
        courses.sort_by_key(|course| course.values.len() <= 1);

        let condition = |comparison| format!("{} {comparison} {}", code(0), code(1));
        // The source has the better names for its constants, if it says the same.
        let is_as_written = !last.holds && self.operands.first()?.span != span;
        let is_below = self.ty().compare(Comparison::Less, last.values[0], last.values[1]);
        let wider = if is_below { Comparison::LessOrEqual } else { Comparison::GreaterOrEqual };
        let miss = Miss {
            trend,
            base_case: if is_as_written {
                program.source.slice(span).to_owned()
            } else {
                condition(self.stops_on())
            },
            wider: (trend == Trend::StepsOver).then(|| condition(wider)),
            postfix: postfix_argument(open[position].site, program),
            courses,
        };
        (!miss.courses.is_empty()).then_some(Finding {
            mistake: Mistake::Miss(miss),
            span,
            position,
        })
    }

    /// A pointer is shown by its place in its array.
    fn show(&self, word: Word, machine: &Machine) -> String {
        let Some(element) = self.pointee() else { return self.ty().show(word) };
        let (program, memory, pointer) = (machine.program(), machine.memory(), Pointer(word));
        if pointer.is_null() {
            return Value::Null(program.spelling.null()).to_string();
        }
        let index = pointer.offset() / program.structs.size_of(element).unwrap_or(1).max(1) as i64;
        match memory
            .block(pointer)
            .and_then(|block| Some((memory.name(block)?, memory.type_of(block))))
        {
            Some((name, Type::Array(..))) => format!("&{name}[{index}]"),
            Some((name, _)) => format!("&{name}"),
            None => format!("→[{index}]"),
        }
    }
}
