use std::fmt::Write;

use super::Direction::{Backwards, Forwards};
use super::{Obstacle, Stride, Timeline, Trip};
use crate::session::compiled;
use crate::trace::{
    Ending, Feed, Frame, Game, GameOptions, Goal, Halt, Host, Plan, Tape, Tracer, Variable,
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

fn plan(text: &str, input: &str) -> (Plan, Tape) {
    let program = compiled(text);
    let (plan, mut tape) = (Plan::new(program), Tape::complete(input));
    let game = Game::find(&plan, &GameOptions::default(), &mut tape).unwrap().unwrap();
    (Plan { game, stops_at_illegal_move: true, ..plan }, tape)
}

/// All that can be seen of a moment.
fn state(tracer: &Tracer) -> String {
    let machine = tracer.machine();
    let mut state = format!(
        "step {} row {} pc {} {:?} {:?} {:?} {:?} {:?}",
        tracer.step(),
        tracer.row_number(),
        machine.pc(),
        tracer.clone().row().lines,
        tracer.ending(),
        tracer.output_tail(),
        tracer.referee().map(|referee| (&referee.pegs, referee.moves)),
        Variable::globals(machine).collect::<Vec<_>>(),
    );
    for index in 0..machine.frames().len() {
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

fn straight_run(mut timeline: Timeline, tape: &mut Tape) -> Vec<Moment> {
    let mut moments = Vec::new();
    loop {
        timeline.present.advance(Goal::Step(moments.len() as u128), tape);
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
fn walk(plan: &Plan, input: &Tape, breakpoint: u32) {
    let start = || Timeline { breakpoints: [breakpoint].into(), ..Timeline::new(plan.clone()) };
    let moments = straight_run(start(), &mut input.clone());
    let rows = moments[moments.len() - 1].row;
    for seed in 0..6 {
        let (mut random, mut timeline) = (fastrand::Rng::with_seed(seed), start());
        let (mut typed, mut now) = (Tape::default(), 0);
        for _ in 0..80 {
            let trip = match STRIDES.get(random.usize(..=STRIDES.len())) {
                Some(&stride) => Trip::By(stride, if random.bool() { Forwards } else { Backwards }),
                None => Trip::ToRow(random.u128(1..=rows + 1)),
            };
            let mut outcome = timeline.travel(trip, &mut typed);
            while outcome == Err(Obstacle::NeedsInput) {
                let waiting = timeline.present();
                assert_eq!(state(waiting), moments[waiting.step() as usize].state);
                typed.is_complete = typed.bytes.len() == input.bytes.len();
                typed.bytes.extend(input.bytes.get(typed.bytes.len()));
                outcome = timeline.travel(Trip::Resume, &mut typed);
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
    ] {
        let (plan, input) = plan(text, input);
        walk(&plan, &input, breakpoint);
    }
}

#[test]
fn so_does_a_walk_among_hidden_and_folded_calls() {
    let (mut hiding, input) = plan(EVERYTHING, "4 7 4 9 4 3\n");
    hiding.is_traced[hiding.program.function_named("helper").unwrap()] = false;
    walk(&hiding, &input, 12);
    let (hanoi, input) = plan(HANOI, "4\n");
    walk(&Plan { depth: Some(2), ..hanoi }, &input, 15);
}

#[test]
fn the_run_with_64_disks_can_be_walked() {
    let (plan, mut tape) = plan(HANOI, "64\n");
    let mut timeline = Timeline::new(plan);
    let mut row_after = |trip| {
        timeline.travel(trip, &mut tape).unwrap();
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
    let (plan, mut tape) = plan(HANOI, "127\n");
    let mut timeline = Timeline::new(plan);
    timeline.travel(Trip::ToRow(1), &mut tape).unwrap();
    timeline.travel(Trip::By(Stride::Over, Forwards), &mut tape).unwrap();
    let middle = state(timeline.present());
    for stride in [Stride::Instruction, Stride::Line] {
        let outcome = timeline.travel(Trip::By(stride, Backwards), &mut tape);
        assert_eq!(outcome, Err(Obstacle::Uncountable));
    }
    timeline.travel(Trip::By(Stride::Over, Forwards), &mut tape).unwrap();
    assert_eq!(timeline.present().row_number(), u128::MAX - 2);
    timeline.travel(Trip::By(Stride::Over, Backwards), &mut tape).unwrap();
    assert_eq!(state(timeline.present()), middle);
}

/// Counts the slices of work that it is asked about, and allows so many.
struct Impatient {
    asked: u32,
    allowed: u32,
}

impl Host for Impatient {
    fn input(&mut self, _: usize, _: &[u8]) -> Feed<'_> {
        Feed::End
    }

    fn may_continue(&mut self, _: u128) -> bool {
        self.asked += 1;
        self.asked <= self.allowed
    }
}

#[test]
fn going_back_replays_only_from_the_last_checkpoint() {
    let mut timeline = Timeline::new(plan(&HEAVY.replace("work(4)", "work(7)"), "").0);
    let mut host = Impatient { asked: 0, allowed: u32::MAX };
    timeline.travel(Trip::By(Stride::WholeRun, Forwards), &mut host).unwrap();
    assert!(std::mem::take(&mut host.asked) > 20);
    timeline.travel(Trip::By(Stride::Row, Backwards), &mut host).unwrap();
    assert!(host.asked <= 1);
}

#[test]
fn an_interrupted_trip_backwards_is_undone() {
    let mut timeline = Timeline::new(plan(HEAVY, "").0);
    timeline.travel(Trip::By(Stride::WholeRun, Forwards), &mut Tape::default()).unwrap();
    timeline.breakpoints.insert(1);
    let host = &mut Impatient { asked: 0, allowed: 0 };
    let outcome = timeline.travel(Trip::By(Stride::Breakpoint, Backwards), host);
    assert_eq!(outcome, Err(Obstacle::Interrupted));
    assert_eq!(timeline.present().ending(), Some(&Ending::Exited(0)));
}

#[test]
fn the_limit_on_steps_pauses_a_trip_and_does_not_end_the_run() {
    let (plan, mut tape) = plan(HEAVY, "");
    let mut straight = Tracer::new(plan.clone());
    assert_eq!(straight.advance(Goal::End, &mut tape), Halt::Ended);
    let mut timeline = Timeline::new(Plan { max_steps: 1000, ..plan });
    let mut pauses = 0;
    while let Err(obstacle) = timeline.travel(Trip::By(Stride::WholeRun, Forwards), &mut tape) {
        assert_eq!(obstacle, Obstacle::TooLong { limit: 1000 });
        pauses += 1;
    }
    assert!(pauses > 1);
    assert_eq!(state(timeline.present()), state(&straight));
}
