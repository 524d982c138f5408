//! Times the real binary beside other interpreters, and prints the table of `docs/performance.md`.
//!
//! Needs `lua5.4`, `python3` and GNU `time` on the path. After `web/build`, it also times the
//! WebAssembly build under `node`.

mod sizes;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const FRAMESTEP: &str = env!("CARGO_BIN_EXE_framestep");
const ROUNDS: usize = 9;
/// Kinds of course work: a program, its twin in Lua, and their input.
const COURSE_WORK: [(&str, &str, u32); 6] = [
    ("fibonacci", "fib.lua", 33),
    ("queens.c", "queens.lua", 12),
    ("merge.c", "merge.lua", 300_000),
    ("trees.c", "trees.lua", 50),
    ("permute.cpp", "permute.lua", 10),
    ("paths.java", "paths.lua", 5),
];

fn main() {
    course_work();
    output();
    memory_and_seeking();
    growth();
}

fn course_work() {
    println!("| work | framestep | Lua | ratio |\n|---|---|---|---|");
    let mut product = 1.0;
    for (program, twin, n) in COURSE_WORK {
        let mut both = [
            command(FRAMESTEP, &format!("run {program} {n}")),
            command("lua5.4", &format!("{twin} {n}")),
        ];
        let [ours, luas] =
            both.each_mut().map(|it| it.stdout(Stdio::piped()).output().expect("it runs").stdout);
        assert!(ours == luas, "{program} and {twin} print different things");
        for each in &mut both {
            each.stdout(Stdio::null());
        }
        let [time, baseline] = fastest(both);
        product *= time / baseline;
        println!("| `{program} {n}` | {time:.2} s | {baseline:.2} s | {:.2} |", time / baseline);
    }
    println!("| geometric mean | | | {:.2} |", product.powf(1.0 / COURSE_WORK.len() as f64));

    if Path::new(env!("CARGO_MANIFEST_DIR")).join("web/dist/machine").is_dir() {
        println!("\n| counting rows | WebAssembly | native `stats` | ratio |\n|---|---|---|---|");
        for work in ["queens.c 1", "queens.c 11", "merge.c 100000"] {
            let [time, native] = fastest([
                command("node", &format!("../playground.mjs {work}")),
                command(FRAMESTEP, &format!("stats {work}")),
            ]);
            println!("| `{work}` | {time:.2} s | {native:.2} s | {:.1} |", time / native);
        }
    }
}

fn output() {
    println!("\n| work | framestep | compared with | its time | ratio |\n|---|---|---|---|---|");
    for (ours, program, arguments) in [
        ("run hanoi 22", "lua5.4", "hanoi.lua 22"),
        ("trace hanoi 18 -f csv --no-pegs", "python3", "-E settrace.py 18"),
    ] {
        let [time, baseline] = fastest([command(FRAMESTEP, ours), command(program, arguments)]);
        let ratio = time / baseline;
        println!(
            "| `{ours}` | {time:.3} s | `{program} {arguments}` | {baseline:.3} s | {ratio:.2} |"
        );
    }
}

fn memory_and_seeking() {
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

/// Ten times the work should take about ten times as long.
fn growth() {
    println!("\n| work | size | time | at ten times the size | ratio | its peak memory |");
    println!("|---|---|---|---|---|---|");
    let folder = tempfile::tempdir().expect("a temporary folder");
    for sizes::Work { name, size, arguments, write } in sizes::ALL {
        let [small, large] = [size, 10 * size].map(|size| {
            let path = folder.path().join(format!("{}{size}", name.replace(' ', "_")));
            write(&path, size);
            arguments
                .replace("{path}", &path.to_string_lossy())
                .replace("{size}", &size.to_string())
        });
        let [short, long] = fastest([&small, &large].map(|it| command(FRAMESTEP, it)));
        let (ratio, peak) = (long / short, peak_megabytes(&large));
        println!("| {name} | {size} | {short:.3} s | {long:.2} s | {ratio:.1} | {peak:.0} MB |");
    }
}

fn command(program: &str, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).stdin(Stdio::null()).stdout(Stdio::null());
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
    let said = String::from_utf8_lossy(&output.stderr);
    let kilobytes: f64 = said.lines().last().and_then(|it| it.parse().ok()).expect("a number");
    kilobytes * 1024.0 / 1e6
}
