use std::fmt::Write;
use std::pin::pin;

use super::Direction::{Backwards, Forwards};
use super::{Stride, Timeline, TravelError, Trip};
use crate::hanoi::GameOptions;
use crate::session::compiled;
use crate::trace::{
    Ending, Every, Frame, Game, Goal, Host, Interest, Plan, Row, Tape, Tracer, Variable,
};

const HANOI: &str = include_str!("../../../programs/hanoi.mc");
const MISTAKE: &str = include_str!("../../../programs/mistake_missing_step.mc");
const MERGE_SORT: &str = include_str!("../../../programs/merge_sort.mc");

/// Input, the heap, a global, `rand`, calls that can be skipped, and an error at the end.
const EVERYTHING: &str = r#"
struct node { int value; struct node *next; };
int calls;
int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
int helper(int n) { printf("<%d>", n); return fib(n) + fib(1); }
struct node *build(void) {
    int a, b;
    calls++;
    if (scanf("%d %d", &a, &b) != 2)
        return NULL;
    struct node *node = malloc(sizeof(struct node));
    node->value = helper(a) + rand() % b;
    node->next = build();
    return node;
}
int main() {
    struct node *list = build();
    free(list->next);
    return list->next->value;
}"#;

/// Calls that could be skipped, were it not for their warnings, with unset arguments and results.
const WARNED: &str = r#"
int f(int n, int spare) {
    if (n == 0)
        return spare;
    spare = f(n - 1, spare);
    f(n - 1, 0);
    if (n == 2)
        printf("%!");
    if (n == 3)
        n = n++;
    return spare;
}
int main() { int x; f(1, x); f(4, 0); f(4, x); }"#;

/// Loops in calls that can be skipped. `helper` leaves memory behind, or prints, or does neither.
const LOOPS: &str = r"
int sum(int n) {
    int total = 0;
    while (n > 0)
        total += n--;
    return total;
}
void helper(int kind) {
    for (int i = 0; i < 4; i++)
        if (kind == 1) *(int *)malloc(sizeof(int)) = i;
        else if (kind == 2) putchar('.');
}
int main() {
    for (int i = 0; i < 6; i++) {
        helper(i % 3);
        sum(3 + i % 2);
    }
}";

/// Strings that are copied, referred to, aliased, global, changed, and changed back.
const STRINGS: &str = r#"
#include <iostream>
using namespace std;
string shared = "g";
void copied(int n, string a, string b) { if (n > 0) { copied(n - 1, b, a); cout << a; copied(n - 1, b, a); } }
void tell(const string &a, const string &b) { cout << a << (&a == &b) << (&a == &shared) << b << a << b << endl; }
void grow(string &text) { if (text.size() < 3) text += 'x'; }
void by_name(string &text) { for (int i = 0; i < 3; i++) shared[0]++; }
int undone(string &text) { text.push_back('!'); int size = text.size(); text.pop_back(); return size; }
void outer(const string &text) { cout << text[0]; tell(text, text); }
int main() {
    copied(2, "l", "r");
    string one = "g", other = "g", pair[2] = {"g", "h"};
    for (int round = 0; round < 3; round++) {
        tell(one, other), tell(one, one), tell(shared, other), tell(pair[0], pair[1]);
        by_name(other), by_name(shared), outer(one);
        if (round > 0) grow(one), pair[1][0]++;
        cout << undone(other);
    }
}"#;

/// Blocks that are freed again, and blocks that are not.
const SCRATCH: &str = r"
int borrow(int n) {
    int *cell = malloc(sizeof(int));
    *cell = n > 0 ? borrow(n - 1) + borrow(n - 1) : 1;
    n = *cell;
    free(cell);
    return n;
}
void leak(void) { for (int i = 0; i < 3; i++) malloc(8); }
void drop(int *cell) { for (int i = 0; i < 5; i++) ; free(cell); }
int main() {
    for (int i = 0; i < 3; i++) {
        int *kept = malloc(borrow(2));
        leak();
        drop(kept);
    }
}";

/// Clears enough memory in each call for a run to span many checkpoints in few steps.
const HEAVY: &str = r"
char block[200000];
int count;
void work(int n) {
    memset(block, ++count, sizeof block);
    if (n > 0) {
        work(n - 1);
        work(n - 1);
    }
}
int main() { work(4); }";

const STRIDES: [Stride; 7] = [
    Stride::Instruction,
    Stride::Line,
    Stride::Row,
    Stride::Over,
    Stride::Out,
    Stride::Breakpoint,
    Stride::WholeRun,
];

fn plan(text: &str, input: &str) -> (Plan, Host) {
    let program = compiled(text);
    let (plan, host) = (Plan::new(program), Host::new(Tape::complete(input)));
    let game = host
        .finish(Game::find(&plan, &GameOptions::default(), Interest::IfEvident, &host))
        .unwrap();
    (Plan { game, stops_at_illegal_move: true, shows_pending: true, ..plan }, host)
}

/// All that can be seen of a moment.
fn state(tracer: &Tracer) -> String {
    let machine = tracer.machine();
    let mut state = format!(
        "step {} row {} pc {} {:?} {:?} {:?} {:?} {:?} {:?} {:?}",
        tracer.step(),
        tracer.row_number(),
        machine.pc(),
        tracer.clone().row().lines,
        tracer.clone().row().warnings,
        machine.warnings(),
        tracer.ending(),
        tracer.output_tail(),
        tracer.game().referee().map(|referee| (&referee.pegs, referee.moves)),
        Variable::statics(machine).collect::<Vec<_>>(),
    );
    let Row { main, waiting, filled, end, .. } = tracer.clone().row().clone();
    write!(state, "\n{main:?} {waiting:?} {filled:?} {end:?}").unwrap();
    write!(state, " {:?} {}", machine.memory().heap_count(), machine.memory().in_use()).unwrap();
    for index in machine.own_frames() {
        write!(state, "\n{:?}", Frame::of(machine, index, tracer.addresses(), true)).unwrap();
    }
    state
}

/// A moment of a run that was made one instruction at a time, and so skipped nothing.
struct Moment {
    state: String,
    level: usize,
    row: u128,
    is_row_end: bool,
    is_line: bool,
    is_breakpoint: bool,
}

fn straight_run(mut timeline: Timeline, host: &Host) -> Vec<Moment> {
    let mut moments = Vec::new();
    loop {
        host.finish(timeline.present.advance(Goal::Step(moments.len() as u128), host));
        let present = timeline.present();
        moments.push(Moment {
            state: state(present),
            level: present.level(),
            row: present.row_number(),
            is_row_end: present.is_at_row_end(),
            is_line: timeline.is_at(super::Mark::Line),
            is_breakpoint: timeline.is_at(super::Mark::Breakpoint),
        });
        if present.ending().is_some() {
            return moments;
        }
    }
}

/// Where a trip should end, found by looking through every moment.
fn expected(moments: &[Moment], now: usize, trip: Trip) -> usize {
    let (here, last) = (&moments[now], moments.len() - 1);
    let stops = |&index: &usize| {
        let it = &moments[index];
        match trip {
            Trip::By(Stride::Instruction, _) => true,
            Trip::By(Stride::Line, _) => it.is_line,
            Trip::By(Stride::Row, _) => it.is_row_end,
            Trip::By(Stride::Over, _) => it.is_row_end && it.level <= here.level,
            Trip::By(Stride::Out, _) => it.is_row_end && it.level < here.level,
            Trip::By(Stride::Breakpoint, _) => it.is_breakpoint,
            Trip::ToRow(row) => it.is_row_end && it.row == row,
            Trip::BackToStep(step) => index as u128 == step,
            Trip::By(Stride::WholeRun, _) | Trip::Resume => false,
        }
    };
    match trip {
        Trip::By(_, Backwards) => (0..now).rfind(stops).unwrap_or(0),
        Trip::By(_, Forwards) => (now + 1..last).find(stops).unwrap_or(last),
        _ => (0..last).find(stops).unwrap_or(last),
    }
}

/// Takes random trips, with the input typed a byte at a time, and only when it is asked for.
fn walk(plan: &Plan, input: &str, breakpoint: u32) {
    let start = || Timeline { breakpoints: [breakpoint].into(), ..Timeline::new(plan.clone()) };
    let moments = straight_run(start(), &Host::new(Tape::complete(input)));
    let rows = moments[moments.len() - 1].row;
    for seed in 0..6 {
        let (mut random, mut timeline) = (fastrand::Rng::with_seed(seed), start());
        let (host, mut untyped, mut now) = (Host::default(), input.bytes(), 0);
        for _ in 0..80 {
            let trip = match STRIDES.get(random.usize(..=STRIDES.len())) {
                Some(&stride) => Trip::By(stride, if random.bool() { Forwards } else { Backwards }),
                None if random.u8(..4) == 0 => Trip::BackToStep(random.u128(..=now as u128)),
                None => Trip::ToRow(random.u128(1..=rows + 1)),
            };
            let mut outcome = host.finish(timeline.travel(trip, &host));
            while outcome == Err(TravelError::NeedsInput) {
                let waiting = timeline.present();
                assert_eq!(state(waiting), moments[waiting.step() as usize].state);
                match untyped.next() {
                    Some(byte) => host.tape_mut().append(&[byte]),
                    None => host.tape_mut().close(),
                }
                outcome = host.finish(timeline.travel(Trip::Resume, &host));
            }
            let next = expected(&moments, now, trip);
            let context = format!("seed {seed}: {trip:?} from step {now}");
            assert_eq!(outcome, Ok(()), "{context}");
            assert_eq!(state(timeline.present()), moments[next].state, "{context}");
            now = next;
        }
    }
}

#[test]
fn any_walk_reaches_the_same_state_as_going_straight_there() {
    for (text, input, breakpoint) in [
        (HANOI, "4\n", 15),
        (MISTAKE, "3\n", 10),
        (MERGE_SORT, "5\n", 15),
        (EVERYTHING, "5 7\n4\n19 5 3\n", 12),
        (HEAVY, "", 8),
        (WARNED, "", 8),
        (SCRATCH, "", 6),
        (STRINGS, "", 7),
    ] {
        walk(&plan(text, input).0, input, breakpoint);
    }
}

#[test]
fn so_does_a_walk_among_hidden_and_folded_calls() {
    let input = "4 7 4 9 4 3\n";
    let (mut hiding, _) = plan(EVERYTHING, input);
    hiding.is_traced[hiding.program.function_named("helper").unwrap()] = false;
    walk(&hiding, input, 12);
    let (hanoi, _) = plan(HANOI, "4\n");
    walk(&Plan { depth: Some(2), ..hanoi }, "4\n", 15);
}

#[test]
fn so_does_one_whose_rows_are_cut() {
    for every in [Every::Loop, Every::Change, Every::Line] {
        for (text, input, breakpoint) in [(LOOPS, "", 4), (EVERYTHING, "4 7 4 9 4 3\n", 12)] {
            let (mut plan, _) = plan(text, input);
            plan.is_traced[plan.program.function_named("helper").unwrap()] = false;
            walk(&Plan { every, shows_locals: true, ..plan }, input, breakpoint);
        }
    }
}

#[test]
fn the_run_with_64_disks_can_be_walked() {
    let (plan, host) = plan(HANOI, "64\n");
    let mut timeline = Timeline::new(plan);
    let mut row_after = |trip| {
        host.finish(timeline.travel(trip, &host)).unwrap();
        timeline.present().row_number()
    };
    assert_eq!(row_after(Trip::By(Stride::Row, Forwards)), 1);
    assert_eq!(row_after(Trip::By(Stride::Over, Forwards)), (1 << 64) - 1);
    assert_eq!(row_after(Trip::By(Stride::WholeRun, Forwards)), (1 << 65) - 2);
    assert_eq!(row_after(Trip::By(Stride::Line, Backwards)), (1 << 65) - 2);
    assert_eq!(row_after(Trip::By(Stride::Row, Backwards)), (1 << 65) - 3);
    assert_eq!(row_after(Trip::By(Stride::Over, Backwards)), (1 << 64) - 1);
    assert_eq!(row_after(Trip::ToRow(10_u128.pow(18))), 10_u128.pow(18));
}

#[test]
fn where_steps_cannot_be_counted_rows_still_can() {
    let (plan, host) = plan(HANOI, "127\n");
    let mut timeline = Timeline::new(plan);
    host.finish(timeline.travel(Trip::ToRow(1), &host)).unwrap();
    host.finish(timeline.travel(Trip::By(Stride::Over, Forwards), &host)).unwrap();
    let middle = state(timeline.present());
    for stride in [Stride::Instruction, Stride::Line] {
        let outcome = host.finish(timeline.travel(Trip::By(stride, Backwards), &host));
        assert_eq!(outcome, Err(TravelError::Uncountable));
    }
    host.finish(timeline.travel(Trip::By(Stride::Over, Forwards), &host)).unwrap();
    assert_eq!(timeline.present().row_number(), u128::MAX - 2);
    host.finish(timeline.travel(Trip::By(Stride::Over, Backwards), &host)).unwrap();
    assert_eq!(state(timeline.present()), middle);
}

/// Takes a trip with the least budget, and counts how often it comes back unfinished.
fn slices_of(trip: Trip, timeline: &mut Timeline) -> usize {
    let host = Host::default();
    let mut work = pin!(timeline.travel(trip, &host));
    std::iter::repeat_with(|| host.poll(work.as_mut(), 1)).take_while(Result::is_err).count()
}

#[test]
fn going_back_replays_only_from_the_last_checkpoint() {
    let mut timeline = Timeline::new(plan(&HEAVY.replace("work(4)", "work(7)"), "").0);
    assert!(slices_of(Trip::By(Stride::WholeRun, Forwards), &mut timeline) > 20);
    assert!(slices_of(Trip::By(Stride::Row, Backwards), &mut timeline) <= 1);
    assert_eq!(timeline.present().row_number(), 509);
}

#[test]
fn a_cancelled_trip_backwards_is_undone() {
    let (plan, host) = plan(HEAVY, "");
    let mut timeline = Timeline::new(plan);
    host.finish(timeline.travel(Trip::By(Stride::WholeRun, Forwards), &host)).unwrap();
    timeline.breakpoints.insert(1);
    let mut work = Box::pin(timeline.travel(Trip::By(Stride::Breakpoint, Backwards), &host));
    assert!(host.poll(work.as_mut(), 1).is_err());
    drop(work);
    assert_eq!(timeline.present().ending(), Some(&Ending::Exited(0)));
}

#[test]
fn the_limit_on_steps_pauses_a_trip_and_does_not_end_the_run() {
    let (plan, host) = plan(HEAVY, "");
    let mut straight = Tracer::new(plan.clone());
    host.finish(straight.advance(Goal::End, &host));
    let mut timeline = Timeline::new(Plan { max_steps: 1000, ..plan });
    let mut pauses = 0;
    while let Err(error) = host.finish(timeline.travel(Trip::By(Stride::WholeRun, Forwards), &host))
    {
        assert_eq!(error, TravelError::TooLong { limit: 1000 });
        pauses += 1;
    }
    assert!(pauses > 1);
    assert_eq!(state(timeline.present()), state(&straight));
}
