//! With shortcuts the machine has to be, after every step, just as it is without them.

use crate::session::{EXAMPLES, compiled};
use crate::vm::{Limits, Machine, Stop};

/// Programs whose formulas fail, are used all the same, or have a jump into their middle.
const EDGES: [&str; 7] = [
    "int main() { int a[2] = {1}, i = 0; while (a[i] + 1 < 9) i = i + 1; }",
    "int main() { int a[2], b = 1; a[b] = a[b - 1]; return a[b] + b; }",
    "int main() { int x = 2, y = 1; for (;;) y = y * x + 1; }",
    "int main() { int x = 0, y = 0; while (y < 99) y = (x = !x ? 2 : y) + y + 1 / (50 - y); }",
    "int main() { double d = 1; long n = 0; while (d > -1) n = (int) (d = d * 7 + 0.5) + n; }",
    "int main() { vector<int> v(3); string s = \"ab\"; for (int i = 0; ; i++) v[i] = s[i] + 1; }",
    "public void main() { int[] a = {1}; for (int h = 1; a.length > 0; h = h * 31 + 7) if (h < 0) a = null; }",
];

#[test]
fn every_budget_ends_where_single_steps_do() {
    let mut random = fastrand::Rng::with_seed(18);
    for text in EXAMPLES.iter().map(|it| it.text).chain(EDGES) {
        let mut quick = Machine::new(compiled(text), Limits::default());
        assert!(quick.quick.code.iter().any(|it| it.is_shortcut()) || !EDGES.contains(&text));
        quick.input_mut().feed(b"4 2\n");
        let mut plain = quick.clone();
        let state = |it: &Machine| {
            let words: Vec<_> = (0..it.frames.len()).flat_map(|frame| it.words_of(frame)).collect();
            (
                it.pc,
                it.steps,
                it.work(),
                it.memory.changes(),
                it.memory.take_oldest_touched(),
                words,
            )
        };
        while quick.steps < 20_000 {
            let (budget, start) = (random.u64(1..200), quick.steps);
            let stop = quick.run(&mut (), budget);
            assert!(quick.steps - start <= budget, "{text}");
            while plain.steps < quick.steps {
                assert_eq!(plain.run(&mut (), 1), Ok(Stop::Yielded), "{text}");
            }
            if stop != Ok(Stop::Yielded) {
                assert_eq!(plain.run(&mut (), 1), stop, "{text}");
                break;
            }
            assert_eq!(state(&quick), state(&plain), "{text}");
        }
    }
}
