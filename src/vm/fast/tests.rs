//! Wherever it stops, the machine has to be just as it would be after plain steps.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use rustc_hash::FxHasher;

use super::FastCode;
use crate::bytecode::Program;
use crate::ir::Word;
use crate::ir::tree::FunctionId;
use crate::session::{EXAMPLES, compiled};
use crate::vm::{Flow, Limits, Machine, Observer, Stop};

/// Programs whose operations fail, or whose operands change or are unset while they wait.
const EDGES: [&str; 20] = [
    "int main() { int a[2] = {1}, i = 0; while (a[i] + 1 < 9) i = i + 1; }",
    "int main() { int a[2], b = 1; a[b] = a[b - 1]; return a[b] + b; }",
    "int main() { int x = 2, y = 1; for (;;) y = y * x + 1; }",
    "int main() { int x = 0, y = 0; while (y < 99) y = (x = !x ? 2 : y) + y + 1 / (50 - y); }",
    "int main() { double d = 1; long n = 0; while (d > -1) n = (int) (d = d * 7 + 0.5) + n; }",
    "int main() { int n = 3, a[n][n], i = 0, k = 0; for (;;) k += a[0][i] = a[1][i] = k, a[2][i++]--; }",
    "int main() { int i = 0, n = 0; for (;;) { int x; if (i++ < 70) x = i; n += x; } }",
    "int f(int a, int n) { int b = a; if (n) f(b, n - 1); return n < 9 ? n : b + 1; } int main() { int u; f(u, 12); }",
    "int f(int n) { if (n < 60) return n; } int main() { for (int i = 0; ; i++) { int r = f(i); i += r / 99; } }",
    "int f(int n) { return 1 + f(n + 1); } int main() { f(0); }",
    "int main() { a: goto b; c: goto d; b: goto c; d: goto a; }",
    "int main() { vector<int> v(3); string s = \"ab\"; for (int i = 0; ; i++) v[i] = s[i] + 1; }",
    "int f(int n) { if (!n) throw 1; return n + f(n - 1); } int main() { for (int i = 0; ; i++) try { i += f(i); } catch (int e) { i += e; } }",
    "int f(vector<int> &v) { v.push_back(v.size()); return v.size() < 40 ? f(v) + v.size() : 0; } int main() { for (;;) { vector<int> v; f(v); } }",
    "void f(int n) { char *p = malloc(n); if (n % 3) free(p); f(n + 9); } int main() { f(0); }",
    "int main() { for (int i = 0; ; i++) { int *p = malloc(4); *p = i; free(p); if (i > 80) free(p); } }",
    "int main() { for (int i = 1; ; i++) { char *p = i ? malloc(4000) : 0; free(p); } }",
    "int main() { vector<long> v(3); memset(&v, 0x7f, sizeof v); return v[1L << 61]; }",
    "struct S { int a, b; } s; int main() { for (struct S *p = &s; p->a++ < 70;) p->b += p->a; }",
    "public void main() { int[] a = {1}; for (int h = 1; a.length > 0; h = h * 31 + 7) if (h < 0) a = null; }",
];

/// Hashes all that it is told, and pauses at some of it.
struct Witness {
    depth: usize,
    hasher: FxHasher,
}

impl Witness {
    fn note(&mut self, event: impl Hash) -> Flow {
        event.hash(&mut self.hasher);
        if self.hasher.finish().is_multiple_of(61) { Flow::Pause } else { Flow::Continue }
    }
}

impl Observer for Witness {
    fn depth(&self) -> usize {
        self.depth
    }

    fn line(&mut self, line: u32) -> Flow {
        self.note(line)
    }

    fn call(&mut self, function: FunctionId) -> Flow {
        self.note(function)
    }

    fn leave(&mut self, value: Option<Word>) -> Flow {
        self.note(value)
    }

    fn output(&mut self, bytes: &[u8], step: u64) -> Flow {
        self.note((bytes, step))
    }
}

fn assert_same_as_plain(program: Program, depth: usize, text: &str) {
    let size = program.code.len();
    let mut fast = Machine::new(program.into(), Limits { depth: 300, memory: 60_000 });
    fast.input_mut().feed(b"4 2\n");
    fast.keep_journal(depth > 0);
    let mut plain = fast.clone();
    plain.fast_code =
        FastCode { chains: (0..size).map(|_| None).collect(), ..FastCode::default() }.into();
    let state = |it: &Machine, witness: &Witness| {
        let words: Vec<_> = (0..it.frames.len()).flat_map(|frame| it.words_of(frame)).collect();
        let notes = (it.memory.changes(), it.memory.take_oldest_touched(), it.warnings.len());
        (it.pc, it.steps, it.work(), it.frames.clone(), words, notes, witness.hasher.finish())
    };

    let [mut told, mut told_plainly] =
        [depth; 2].map(|depth| Witness { depth, hasher: FxHasher::default() });
    let mut random = fastrand::Rng::with_seed(1);
    while fast.steps < 30_000 {
        let budget = random.u64(1..900);
        let stop = fast.run(&mut told, budget);
        assert_eq!(stop, plain.run(&mut told_plainly, budget), "{text}");
        assert_eq!(state(&fast, &told), state(&plain, &told_plainly), "{text}");
        match stop {
            Ok(Stop::Paused) => [&mut fast, &mut plain].into_iter().for_each(Machine::proceed),
            Ok(Stop::Yielded) => {}
            _ => break,
        }
    }
    assert!(fast.memory.blocks == plain.memory.blocks, "{text}");
    assert!(fast.memory.journal == plain.memory.journal, "{text}");
}

fn assert_same_with_and_without_marks(text: &str) {
    let program = Rc::unwrap_or_clone(compiled(text));
    assert_same_as_plain(program.clone().without_marks(), 0, text);
    assert_same_as_plain(program.clone(), 2, text);
    assert_same_as_plain(program, usize::MAX, text);
}

#[test]
fn every_budget_ends_where_plain_steps_do() {
    for text in EXAMPLES.iter().map(|it| it.text).chain(EDGES) {
        let (program, code) = (compiled(text), FastCode::new(&compiled(text)));
        assert!(program.functions.iter().all(|it| code.chains[it.entry as usize].is_some()));
        assert_same_with_and_without_marks(text);
    }
}

#[test]
fn frames_of_any_size_call_each_other() {
    for locals in [63, 64, 65, 250, 251, 252, 253, 254, 255, 256, 300] {
        let names: Vec<_> = (0..locals).map(|it| format!("v{it} = n + {it}")).collect();
        assert_same_with_and_without_marks(&format!(
            "int small(int n) {{ return n ? 1 + large(n - 1) : 0; }}
             int large(int n) {{ int {}, last; if (n < 7) last = v0; return last + small(n); }}
             int main() {{ for (int n = 0; ; n++) small(n); }}",
            names.join(", ")
        ));
    }
}
