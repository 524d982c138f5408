//! C++ programs that do one thing after another to the standard streams, and print their state.

use fastrand::Rng;

use super::Generated;
use super::numbers::numeral;

const START: &str = r#"#include <cstdio>
#include <iomanip>
#include <iostream>
using namespace std;
char c = '?', s[400];
bool b;
short h;
unsigned short uh;
int i;
unsigned u;
long l;
unsigned long ul;
float f;
double d;
void show(int line) {
    printf("\n%d: %d %d%d%d%d%d %ld %ld", line, (int)cin.rdstate(), cin.good(), cin.eof(), cin.fail(),
           cin.bad(), !cin, (long)cin.gcount(), (long)cin.width());
    printf(" %d '%s' %d %d %d %d %u %ld %lu %a %a\n", c, s, b, h, uh, i, u, l, ul, f, d);
}
int main() {
"#;

const VARIABLES: &str = "c s b h uh i i u l ul f d d";
const VALUES: &str =
    "0 -42 255u (short)-3 -7L 1.5 -0.003125 1e10 100.0 2.0f/3 true 'x' \"-ab\" endl";
const FLAGS: &str = "boolalpha dec fixed hex internal left oct right scientific showbase showpoint showpos skipws uppercase";
const FIELDS: &str = "adjustfield basefield floatfield";
const UNDOERS: &str =
    "noboolalpha noshowbase noshowpoint noshowpos noskipws nouppercase defaultfloat hexfloat";

pub fn program(seed: u64) -> Generated {
    let rng = &mut Rng::with_seed(seed);
    let statements: Vec<_> = (0..300).map(|_| statement(rng) + "; show(__LINE__);\n").collect();
    let word = |_| {
        let word = match rng.u8(..8) {
            0 => one_of(rng, "true false tru word a,b").to_owned(),
            1..4 => rng.i16(-20..300).to_string(),
            _ => numeral(rng),
        };
        word + rng.choice([" ", " ", "\n", "\n", "\n\n", ",", "\t"]).unwrap()
    };
    // Most run out on the way, some in the middle of a word.
    let mut input: String = (0..seed % 10 * 8).map(word).collect();
    input.truncate(input.len().saturating_sub(rng.usize(..3)));
    Generated { source: format!("{START}{}}}\n", statements.concat()), input }
}

fn statement(rng: &mut Rng) -> String {
    let (count, end) = (rng.u8(..9), one_of(rng, r"'\n' ',' '1'"));
    let stream = one_of(rng, "cin cout cout cout cerr clog");
    let (variable, other) = (one_of(rng, VARIABLES), one_of(rng, VARIABLES));
    let print = |value: String| format!("printf(\"%ld\", (long)({value}))");
    match rng.u8(..30) {
        0..5 => format!("cin.clear(); cin >> {variable}"),
        5 => print(format!("(bool)(cin >> {variable} >> {other})")),
        6 => format!("cin.clear(); cin >> {} >> {variable}", manipulator(rng)),
        7 => format!("cin.getline(s, {count}{})", one_of(rng, "+0 +50 ,','")),
        8 => print(format!("!cin.get(s, {count}, {end})")),
        9 => format!("cin.ignore({count}, {end})"),
        10 => format!("cin.ignore({count}).get(c)"),
        11 => print(one_of(rng, "cin.get() cin.peek() cin.ignore().eof()").to_owned()),
        12 => one_of(rng, "cin>>ws cin.putback('5') cin.unget() cin.get(c).unget()").to_owned(),
        13 => {
            one_of(rng, "cin.setstate(ios::failbit) cin.clear(ios::eofbit) cin.clear()").to_owned()
        }
        14..17 => "cin.clear()".to_owned(),
        17 => print(format!("{stream}.setf({})", flags(rng))),
        18 => print(format!("{stream}.setf({}, ios::{})", flags(rng), one_of(rng, FIELDS))),
        19 => format!("{stream}.unsetf(ios::{})", one_of(rng, &format!("{FLAGS} {FIELDS}"))),
        20 => print(format!("{stream}.{}({count})", one_of(rng, "width precision"))),
        21 => print(format!("{stream}.{}()", one_of(rng, "width precision fill flags"))),
        22 => print(format!("{stream}.flags(ios::skipws | {})", flags(rng))),
        23 => "cout.put('p').write(\"abc\", 2) << flush".to_owned(),
        _ => {
            let link = |_| match rng.u8(..4) {
                0 => manipulator(rng),
                1 => format!("setw({}) << {}", rng.u8(..14), one_of(rng, VALUES)),
                2 => one_of(rng, VALUES).to_owned(),
                _ => one_of(rng, VARIABLES).to_owned(),
            };
            let links: Vec<_> = (0..5).map(link).collect();
            format!("{} << {}", if stream == "cin" { "cout" } else { stream }, links.join(" << "))
        }
    }
}

fn manipulator(rng: &mut Rng) -> String {
    match rng.u8(..12) {
        0 => format!("setw({})", rng.i8(-1..6)),
        1 => format!("setprecision({})", rng.i8(-1..18)),
        2 => format!("setfill({})", one_of(rng, "'*' '0'")),
        3 => format!("setbase({})", one_of(rng, "0 8 10 16")),
        4 => format!("{}({})", one_of(rng, "setiosflags resetiosflags"), flags(rng)),
        5..7 => one_of(rng, UNDOERS).to_owned(),
        _ => one_of(rng, FLAGS).to_owned(),
    }
}

fn flags(rng: &mut Rng) -> String {
    format!("ios::{} | std::ios_base::{}", one_of(rng, FLAGS), one_of(rng, FLAGS))
}

fn one_of<'a>(rng: &mut Rng, words: &'a str) -> &'a str {
    rng.choice(words.split(' ').collect::<Vec<_>>()).unwrap()
}
