//! Times the real binary beside other interpreters, and prints the table of `docs/performance.md`.
//!
//! Needs `lua5.4`, `python3` and GNU `time` on the path.

use std::fmt::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

const FRAMESTEP: &str = env!("CARGO_BIN_EXE_framestep");
const ROUNDS: usize = 9;

fn main() {
    println!("| work | framestep | compared with | its time | ratio |\n|---|---|---|---|---|");
    for (ours, program, arguments) in [
        ("run fibonacci 35", "lua5.4", "fib.lua 35"),
        ("run hanoi 22", "lua5.4", "hanoi.lua 22"),
        ("trace hanoi 18 -f csv --no-pegs", "python3", "-E settrace.py 18"),
    ] {
        let [time, baseline] = fastest([command(FRAMESTEP, ours), command(program, arguments)]);
        let ratio = time / baseline;
        println!(
            "| `{ours}` | {time:.3} s | `{program} {arguments}` | {baseline:.3} s | {ratio:.2} |"
        );
    }

    let folder = tempfile::tempdir().expect("a temporary folder");
    let [long, short] = fastest([7000, 700].map(|functions| {
        let path = folder.path().join(format!("{functions}.c"));
        std::fs::write(&path, program_with(functions)).expect("a temporary file");
        let mut run = command(FRAMESTEP, "run");
        run.arg(path);
        run
    }));
    println!(
        "| compiling 7,000 functions | {long:.3} s | 700 functions | {short:.3} s | {:.1} |",
        long / short
    );

    println!("\n| streamed trace | peak memory |\n|---|---|");
    for format in ["csv", "json"] {
        for disks in [14, 18] {
            let arguments = format!("trace hanoi {disks} -f {format}");
            println!("| `{arguments}` | {:.1} MB |", peak_megabytes(&arguments));
        }
    }

    println!("\n| seeking | time |\n|---|---|");
    for arguments in [
        "trace hanoi 64 --rows 1000000000000000000..1000000000000000010",
        "stats hanoi 64",
        "stats fibonacci 40",
        "check hanoi 128",
    ] {
        let [time] = fastest([command(FRAMESTEP, arguments)]);
        println!("| `{arguments}` | {:.0} ms |", time * 1000.0);
    }
}

fn command(program: &str, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).stdout(Stdio::null());
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baselines"));
    command
}

/// The best time of each, in seconds. They take turns, so that a busy moment slows them alike.
fn fastest<const N: usize>(mut commands: [Command; N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..ROUNDS {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            let start = Instant::now();
            let status = command.status();
            *best = best.min(start.elapsed().as_secs_f64());
            assert!(status.is_ok_and(|status| status.success()), "{command:?} failed");
        }
    }
    best
}

fn peak_megabytes(arguments: &str) -> f64 {
    let mut timed = command("time", "-f %M");
    let output = timed.arg(FRAMESTEP).args(arguments.split(' ')).output().expect("GNU time");
    let kilobytes: f64 = String::from_utf8_lossy(&output.stderr).trim().parse().expect("a number");
    kilobytes * 1024.0 / 1e6
}

fn program_with(functions: usize) -> String {
    let mut text = String::from("int f0(int n) { return n; }\n");
    for number in 1..functions {
        let callee = number - 1;
        let _ = writeln!(
            text,
            "int f{number}(int n) {{\n  int sum = 0, a[4] = {{1}};\n  \
             for (int i = 0; i < n; i++) sum += f{callee}(i) * a[i % 4];\n  return sum;\n}}"
        );
    }
    text + "int main(void) { return f1(0); }\n"
}
