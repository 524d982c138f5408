//! Programs that print and read many numbers, each in a format of its own.

use std::fmt::Write;

use fastrand::Rng;

use super::Generated;

/// Each line of its input is a kind, the bits of a value, and a format to print it in.
const PRINTER: &str = r#"#include <stdio.h>
#include <string.h>
int main(void) {
    char kind, format[40];
    unsigned long bits;
    double real;
    while (scanf(" %c %lx %[^\n]", &kind, &bits, format) == 3) {
        memcpy(&real, &bits, sizeof real);
        printf("%s %lx ", format, bits);
        if (kind == 'f') printf(format, real);
        else if (kind == 'l') printf(format, bits);
        else printf(format, (int)bits);
        puts("|");
    }
}
"#;

/// Each line of its input is read in every way that there is.
const READER: &str = r#"#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
    char line[200], *end;
    const char *reals[] = {"%lf%n", "%3lg%n", "%5la%n", "%*c%le%n"};
    const char *integers[] = {"%9ld%n", "%9li%n", "%9lx%n", "%9lo%n", "%1ld%n", "%2li%n", "-%2lx%n"};
    int bases[] = {0, 2, 8, 10, 16, 36};
    while (fgets(line, sizeof line, stdin)) {
        line[strlen(line) - 1] = 0;
        double real = strtod(line, &end);
        printf("'%s' %a %d %a", line, real, (int)(end - line), strtof(line, NULL));
        for (int i = 0; i < 6; i++) {
            long integer = strtol(line, &end, bases[i]);
            printf(" %ld %d %lu", integer, (int)(end - line), strtoul(line, NULL, bases[i]));
        }
        for (int i = 0; i < 4; i++) {
            int taken = -1, count = sscanf(line, reals[i], &real, &taken);
            printf(" %d %d %a", count, taken, real);
        }
        for (int i = 0; i < 7; i++) {
            long integer = 7;
            int taken = -1, count = sscanf(line, integers[i], &integer, &taken);
            printf(" %d %d %ld", count, taken, integer);
        }
        puts("");
    }
}
"#;

pub fn printer(seed: u64, count: usize) -> Generated {
    let (rng, mut input) = (&mut Rng::with_seed(seed), String::new());
    for _ in 0..count {
        let flags: String = "-+ #0".chars().filter(|_| rng.u8(..5) == 0).collect();
        let width = if rng.bool() { rng.u8(1..25).to_string() } else { String::new() };
        let precision = match rng.u16(..400) {
            0 => format!(".{}", rng.u16(..1300)),
            1..100 => String::new(),
            100..300 => format!(".{}", rng.u8(..7)),
            _ => format!(".{}", rng.u8(..25)),
        };
        let (kind, bits, length, letters) = match rng.u8(..10) {
            0 => ('l', integer(rng), "l", "diuoxX"),
            1 => ('i', integer(rng), rng.choice(["", "h", "hh"]).unwrap(), "diuoxX"),
            _ => ('f', real(rng).to_bits(), "", "eeEffFgggGaA"),
        };
        let letter = char::from(rng.choice(letters.bytes()).unwrap());
        writeln!(input, "{kind} {bits:x} %{flags}{width}{precision}{length}{letter}").unwrap();
    }
    Generated { source: PRINTER.into(), input }
}

fn integer(rng: &mut Rng) -> u64 {
    (rng.i64(..) >> rng.u8(..64)).cast_unsigned()
}

/// Mostly those that are hard to round: quotients, ties, and numbers just short of a power of ten.
fn real(rng: &mut Rng) -> f64 {
    let size = match rng.u8(..8) {
        0 => f64::from_bits(rng.u64(..) >> rng.choice([0, 0, 0, 12, 40]).unwrap()),
        1 => rng.choice([0.0, 1.0, f64::INFINITY, f64::NAN, f64::MAX, f64::MIN_POSITIVE]).unwrap(),
        2 => f64::from(rng.u16(..2000)) / f64::from(1 << rng.u8(..12)),
        3 => (1.0 - 5.0 * 10_f64.powi(-rng.i32(1..12))) * 10_f64.powi(rng.i32(-7..12)),
        4 => f64::from(rng.u16(..)) * 10_f64.powi(rng.i32(-12..12)),
        _ => f64::from(rng.u8(1..)) / f64::from(rng.u8(1..)) / f64::from(rng.u8(1..)),
    };
    if rng.u8(..4) == 0 { -size } else { size }
}

pub fn reader(seed: u64, count: usize) -> Generated {
    let rng = &mut Rng::with_seed(seed);
    let input = (0..count).map(|_| numeral(rng) + "\n").collect();
    Generated { source: READER.into(), input }
}

/// A number, or text that is nearly one.
pub fn numeral(rng: &mut Rng) -> String {
    const PIECES: [&str; 34] = [
        "0",
        "0",
        "1",
        "7",
        "12",
        "98",
        "255",
        "65536",
        "2147483648",
        "4294967296",
        "9223372036854775808",
        "18446744073709551616",
        "-",
        "+",
        ".",
        ".",
        ".5",
        "e",
        "E-",
        "e3",
        "e309",
        "e-320",
        "0x",
        "0X",
        "f",
        "p",
        "p-3",
        " ",
        "inf",
        "INITY",
        "in",
        "nan",
        "(1)",
        "x",
    ];
    match rng.u8(..8) {
        0 => format!("{:e}", real(rng)),
        1 => {
            // glibc 2.36 rounds a long subnormal number twice, so those are short.
            let (power, most) =
                rng.choice([(-1064, 5), (-142, 5), (0, 20), (125, 20), (1020, 20)]).unwrap();
            let digit = |rng: &mut Rng| rng.choice(['0', '0', '8', '1', 'f']).unwrap();
            let digits: String = (0..rng.u8(1..most)).map(|_| digit(rng)).collect();
            let power = power + rng.i32(-14..9);
            format!("0x1.{digits}p{power}")
        }
        _ => (0..rng.u8(..5)).map(|_| rng.choice(PIECES).unwrap()).collect(),
    }
}
