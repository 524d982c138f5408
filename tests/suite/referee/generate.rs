//! Writes Hanoi programs that cross a way of printing with a way of being wrong, or with none.

use fastrand::Rng;

use crate::generate::pick;

/// How the pegs are passed and printed.
#[derive(Debug)]
struct Pegs {
    ty: &'static str,
    values: [&'static str; 3],
    /// A value that is no peg.
    fourth: &'static str,
    conversion: &'static str,
    /// What is printed for the peg `@`.
    shown: &'static str,
}

const fn pegs(
    ty: &'static str,
    [a, b, c, fourth]: [&'static str; 4],
    conversion: &'static str,
    shown: &'static str,
) -> Pegs {
    Pegs { ty, values: [a, b, c], fourth, conversion, shown }
}

const PEGS: &[Pegs] = &[
    pegs("char", ["'A'", "'B'", "'C'", "'D'"], "%c", "@"),
    pegs("char", ["'a'", "'b'", "'c'", "'d'"], "%c", "@"),
    pegs("char", ["'S'", "'T'", "'D'", "'X'"], "%c", "@"),
    pegs("char", ["'1'", "'2'", "'3'", "'4'"], "%c", "@"),
    pegs("int", ["1", "2", "3", "4"], "%d", "@"),
    pegs("int", ["0", "1", "2", "3"], "%d", "@"),
    pegs("int", ["0", "1", "2", "3"], "%d", "@ + 1"),
    pegs("int", ["'A'", "'B'", "'C'", "'D'"], "%c", "(char)@"),
    pegs("enum Peg", ["LEFT", "MIDDLE", "RIGHT", "FOURTH"], "%c", "\"ABCD\"[@]"),
    pegs("enum Peg", ["LEFT", "MIDDLE", "RIGHT", "FOURTH"], "%s", "names[@]"),
    pegs("const char *", ["\"start\"", "\"spare\"", "\"goal\"", "\"floor\""], "%s", "@"),
    pegs("const char *", ["\"Peg 1\"", "\"Peg 2\"", "\"Peg 3\"", "\"Peg 4\""], "%s", "@"),
    pegs("const char *", ["\"甲\"", "\"乙\"", "\"丙\"", "\"丁\""], "%s", "@"),
];

/// `{f}`, `{t}` and `{v}` are the source, the destination and the spare; `{d}` is a number that the
/// text calls a disk, `{n}` one that it does not, and `{s}` counts the moves.
const WORDINGS: &[&str] = &[
    "{f}->{t}",
    "{f} {t}",
    "{f} to {t}",
    "{n}: {f} --> {t}",
    "{s}. {f} → {t}",
    "Move a disk from {f} to {t}.",
    "Move disk {d} from rod {f} to rod {t}",
    "Step {s}: disk #{d}, {f} => {t}",
    "{f} -> {t} (disk {d})",
    "Move disk {d} from {f} to {t} using {v}",
    "Move 1 disk from {f} to {t}",
    "Mueve el disco {d} de {f} a {t}",
    "Scheibe {d} von {f} nach {t}",
    "Déplacer le disque {d} de {f} vers {t}",
    "Переложить диск {d} с {f} на {t}",
    "{d}번 원판을 {f}에서 {t}로 이동",
    "将第{d}个盘子从{f}移到{t}",
    "第{s}步：{d}号圆盘 {f}柱→{t}柱",
    "借助{v}，把一个盘子从{f}搬到{t}",
    "{t} <- {f}",
    "Put disk {d} on {t}, taking it off {f}",
];

#[derive(Debug, Clone, Copy, PartialEq)]
enum Printer {
    Printf,
    Pieces,
    /// Each piece by a function of the program's own.
    Helpers,
    Cout,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Shape {
    BaseZero,
    BaseOne,
    /// With other words for the smallest disk's move.
    TwoWordings,
    /// `main` moves the largest disk itself.
    TopInMain,
    /// A loop in `main` prints all the moves.
    Loop,
    /// A menu asks for a choice, then for the disks.
    Menu,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mistake {
    LargestStays,
    LastMoveMissing,
    OneDiskShort,
    WrongDestination,
    PegsSwapped,
    ExtraOnTheLine,
    ExtraBefore,
    ExtraAfter,
    FourthPeg,
    WrongDisk,
}

const MISTAKES: [Mistake; 10] = {
    use Mistake::*;
    [
        LargestStays,
        LastMoveMissing,
        OneDiskShort,
        WrongDestination,
        PegsSwapped,
        ExtraOnTheLine,
        ExtraBefore,
        ExtraAfter,
        FourthPeg,
        WrongDisk,
    ]
};

#[derive(Debug)]
pub struct Program {
    pub disks: u32,
    pub mistake: Option<Mistake>,
    pub wording: &'static str,
    pegs: &'static Pegs,
    printer: Printer,
    shape: Shape,
    /// What comes before and after each move.
    frame: (&'static str, &'static str),
    /// The number of the disk `n`, of `total`.
    numbering: &'static str,
    colour: (&'static str, &'static str),
    has_banners: bool,
    /// What is printed after each move.
    dump: &'static str,
}

impl Program {
    pub fn new(seed: u64, is_wrong: bool) -> Self {
        use {Printer::*, Shape::*};
        let rng = &mut Rng::with_seed(seed);
        let (plain, lines) = (("", ""), ("", "\\n"));
        let mut program = Self {
            disks: rng.u32(if is_wrong { 2 } else { 1 }..=5),
            mistake: is_wrong.then(|| pick(rng, &MISTAKES)),
            wording: pick(rng, WORDINGS),
            pegs: &PEGS[rng.usize(..PEGS.len())],
            printer: pick(rng, &[Printf, Printf, Pieces, Helpers, Cout]),
            shape: pick(rng, &[BaseZero, BaseOne, TwoWordings, TopInMain, Loop, Menu]),
            frame: pick(rng, &[lines, lines, lines, ("\\n  ", ""), ("", "; ")]),
            numbering: pick(rng, &["n", "n", "n - 1", "total + 1 - n", "10 * n"]),
            colour: pick(rng, &[plain, plain, ("\\033[1;31m", "\\033[0m")]),
            has_banners: rng.bool(),
            dump: pick(rng, &["", "", "", "heights();", "contents();"]),
        };
        while program.mistake == Some(Mistake::WrongDisk) && !program.wording.contains("{d}") {
            program.wording = pick(rng, WORDINGS);
        }
        program
    }

    pub fn input(&self) -> String {
        format!("{}{}", if self.shape == Shape::Menu { "1 " } else { "" }, self.disks)
    }

    pub fn text(&self) -> String {
        let Pegs { ty, values: [a, b, c], .. } = self.pegs;
        let wrong =
            |mistake, code| if self.mistake == Some(mistake) { code } else { String::new() };
        let banner = |text| {
            if self.has_banners { self.say(text, ["1", a, c, b], "\\n") } else { String::new() }
        };
        let (opening, closing) = (
            banner("The tower goes from {f} to {t}, as follows"),
            banner("\\nAll went from {f} to {t}"),
        );
        let before = wrong(Mistake::ExtraBefore, self.state(self.wording, ["1", b, c, a]));
        let after = wrong(Mistake::ExtraAfter, self.state(self.wording, ["1", a, b, c]));
        let short = wrong(Mistake::OneDiskShort, "total--;".into());
        let (step, first) = (self.step(self.wording), "First, {f} to {t}");
        let base = match self.shape {
            Shape::BaseOne => format!("if (n == 1) {{ {step} return; }}"),
            Shape::TwoWordings => format!("if (n == 1) {{ {} return; }}", self.step(first)),
            _ => "if (n == 0) return;".into(),
        };
        let recursion = format!("hanoi(n - 1, a, c, b); {step} hanoi(n - 1, b, a, c);");
        let solve = match self.shape {
            Shape::TopInMain => {
                format!("int n = total; {ty} a = {a}; {ty} b = {b}; {ty} c = {c}; {recursion}")
            }
            Shape::Loop => format!(
                "{ty} peg[3] = {{{a}, total % 2 ? {b} : {c}, total % 2 ? {c} : {b}}};
                 for (int k = 1; k < 1 << total; k++) {{
                     int n = 1, i = (k & (k - 1)) % 3, j = ((k | (k - 1)) + 1) % 3;
                     while (k % (1 << n) == 0) n++;
                     {ty} a = peg[i]; {ty} c = peg[j]; {ty} b = peg[3 - i - j];
                     {step}
                 }}"
            ),
            _ => format!("hanoi(total, {a}, {b}, {c});"),
        };
        let menu = if self.shape == Shape::Menu { MENU } else { "" };
        format!(
            "{PRELUDE}
             void hanoi(int n, {ty} a, {ty} b, {ty} c) {{ {base} {recursion} }}
             int main() {{
                 {menu} printf(\"Disks: \"); scanf(\"%d\", &total); {short}
                 {opening} {before} {solve} {after} {closing}
             }}"
        )
    }

    /// The code that moves disk `n` from `a` to `c`, with any mistake that it has.
    fn step(&self, wording: &str) -> String {
        let right = self.state(wording, ["n", "a", "c", "b"]);
        let code = match self.mistake {
            Some(Mistake::LargestStays) => format!("if (n < total) {{ {right} }}"),
            Some(Mistake::LastMoveMissing) => {
                format!("if (++made < (1 << total) - 1) {{ {right} }}")
            }
            Some(Mistake::WrongDestination) => {
                self.state(wording, ["n", "a", "(n == 2 ? b : c)", "(n == 2 ? c : b)"])
            }
            Some(Mistake::PegsSwapped) => {
                self.state(wording, ["n", "(n == 2 ? c : a)", "(n == 2 ? a : c)", "b"])
            }
            Some(Mistake::WrongDisk) => format!(
                "{{ int k = n; {{ int n = k > 1 ? k - 1 : 1; {} }} }}",
                self.state(self.wording, ["n", "a", "c", "b"])
            ),
            Some(Mistake::ExtraOnTheLine) => {
                format!(
                    "if (n == 2) {{ {} }} {right}",
                    self.say(wording, ["n", "a", "b", "c"], " ")
                )
            }
            Some(Mistake::FourthPeg) => {
                let extra = self.state(wording, ["n", "c", self.pegs.fourth, "b"]);
                format!("{right} if (n == 2) {{ {extra} }}")
            }
            _ => right,
        };
        code + self.dump
    }

    fn state(&self, wording: &str, values: [&str; 4]) -> String {
        self.say(&format!("{}{wording}", self.frame.0), values, self.frame.1)
    }

    /// The code that prints a wording, given the disk, the source, the destination and the spare.
    fn say(&self, wording: &str, [disk, from, to, spare]: [&str; 4], end: &str) -> String {
        let peg = |value| (self.pegs.conversion, self.pegs.shown.replace('@', value));
        let mut pieces = Vec::new();
        for (index, part) in format!("{wording}{end}").split(['{', '}']).enumerate() {
            let literal = |text: &str| ("%s", format!("\"{text}\""));
            let coloured = |value| [literal(self.colour.0), peg(value), literal(self.colour.1)];
            match part {
                _ if index % 2 == 0 => pieces.push(literal(part)),
                "f" => pieces.extend(coloured(from)),
                "t" => pieces.extend(coloured(to)),
                "v" => pieces.push(peg(spare)),
                "s" => pieces.push(("%d", "++steps".into())),
                _ => pieces.push(("%d", self.numbering.replace('n', disk))),
            }
        }
        pieces.retain(|(_, value)| value != "\"\"");
        let each = |write: &dyn Fn(&str, &str) -> String| -> String {
            pieces.iter().map(|(conversion, value)| write(conversion, value)).collect()
        };
        match self.printer {
            Printer::Printf => format!(
                "printf(\"{}\"{});",
                each(&|conversion, _| conversion.into()),
                each(&|_, value| format!(", {value}"))
            ),
            Printer::Pieces => {
                each(&|conversion, value| format!("printf(\"{conversion}\", {value});"))
            }
            Printer::Helpers => {
                each(&|conversion, value| format!("put_{}({value});", &conversion[1..]))
            }
            Printer::Cout => format!("std::cout{};", each(&|_, value| format!(" << ({value})"))),
        }
    }
}

const MENU: &str = r#"int choice; puts("1 to solve, 2 to quit"); scanf("%d", &choice);"#;

/// The dumps have the look of the pegs' contents, which is all that matters here.
const PRELUDE: &str = r#"
enum Peg { LEFT, MIDDLE, RIGHT, FOURTH };
const char *names[] = {"left", "middle", "right", "floor"};
int total, steps, made, dumps;
void put_s(const char *s) { printf("%s", s); }
void put_c(char c) { putchar(c); }
void put_d(int d) { printf("%d", d); }
void heights() { dumps++; printf("\nA:%d B:%d C:%d\n", dumps % 4, dumps / 2 % 3, dumps / 3 % 4); }
void contents() {
    dumps++;
    for (int peg = 0; peg < 3; peg++) {
        printf("\n%c |", 'A' + peg);
        for (int disk = (dumps + peg) % 4; disk > 0; disk--) printf(" %d", disk);
    }
    puts("");
}"#;
