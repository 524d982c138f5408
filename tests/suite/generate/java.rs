//! Java programs of random arithmetic, and of one thing after another done to strings and collections.
//!
//! Java defines every result and the order of every effect, so a statement only has to have the right types.

use fastrand::Rng;

use super::pick;

const START: &str = r#"import java.util.*;
public class Main {
    static byte b = -7; static short s = 300; static char c = 'q'; static int i = 100003; static long l = -5000000007L;
    static float f = 0.3f; static double d = -2.5; static boolean z;
    static int[] a = {3, 1, 4, 1}; static Integer boxed = 120;
    static String text = "frame step"; static StringBuilder builder = new StringBuilder();
    static List<T> list = new ArrayList<>(); static LinkedList<T> chain = new LinkedList<>();
    static Stack<T> stack = new Stack<>(); static Deque<T> deque = new ArrayDeque<>();
    static Queue<T> heap = new PriorityQueue<>();
    static Set<T> hashed = new HashSet<>(), linked = new LinkedHashSet<>(), sorted = new TreeSet<>();
    static Map<T, Integer> table = new HashMap<>(), record = new LinkedHashMap<>(), tree = new TreeMap<>();
    static long again(int n, long x) { i ^= n; return n <= 0 ? x : again(n - 1, x * 31 + n) - b++; }
    static void show(Object result, Object whole) { System.out.println(result + " " + whole); }
    public static void main(String[] args) {
"#;

const ELEMENTS: [(&str, &str); 3] = [
    ("Integer", "n * 37 - 300"),
    ("String", "\"k\" + (char) ('a' + n % 26) + n / 7"),
    ("Character", "(char) (n * 401 % 90 + 33)"),
];

const WHOLE: &[&str] = &["b", "s", "c", "i", "l", "a[i & 3]"];
const REAL: &[&str] = &["f", "d"];
const CONSTANTS: &[&str] = &[
    "0",
    "1",
    "-1",
    "7",
    "33",
    "'z'",
    "0x80000000",
    "Integer.MAX_VALUE",
    "1L << 40",
    "Long.MIN_VALUE",
    "boxed",
];

/// In a form, `$` is the object, `@` an element and `#` a small number.
const COLLECTION: &[&str] = &[
    "$.add(@)",
    "$.add(@)",
    "$.addAll(Arrays.asList(@, @, @, @))",
    "$.remove(@)",
    "$.contains(@)",
    "$.removeAll(Arrays.asList(@, @, @))",
    "$.size()",
    "$.containsAll(sorted)",
    "new ArrayList<>($).hashCode()",
    "new HashSet<>($)",
];
const LIST: &[&str] = &[
    "$.get(#)",
    "$.set(#, @)",
    "$.remove(#)",
    "$.indexOf(@)",
    "$.lastIndexOf(@)",
    "$.equals(list)",
    "$.addAll(#, sorted)",
];
const QUEUE: &[&str] = &["$.offer(@)", "$.poll()", "$.peek()", "$.remove()"];
const DEQUE: &[&str] = &["$.offerFirst(@)", "$.pollLast()", "$.pop()", "$.peekLast()"];
const STACK: &[&str] = &["$.push(@)", "$.pop()", "$.peek()", "$.search(@)"];
const MAP: &[&str] = &[
    "$.put(@, #)",
    "$.put(@, #)",
    "$.put(@, #)",
    "$.get(@)",
    "$.remove(@)",
    "$.putIfAbsent(@, #)",
    "$.getOrDefault(@, #)",
    "$.values()",
    "$.containsValue(#)",
    "$.equals(table)",
    "new HashMap<>($)",
];
const TEXT: &[&str] = &[
    "$ += @",
    "$ = $.substring(#)",
    "$ = $.replace(\"e\", \"\" + #)",
    "$.indexOf('a', #)",
    "$.charAt(#)",
    "$.toUpperCase()",
    "$.compareTo(\"\" + @)",
    "Arrays.toString($.split(\"[#-9]\"))",
    "$.hashCode()",
    "$ = $.concat(\" e \").trim()",
    "Integer.parseInt($.substring($.length() - #))",
    "String.format(\"%-1#s|%1#.#f|%01#d|%,d|%x\", $, d, i, l, b)",
];
const BUILDER: &[&str] = &[
    "$.append(@).length()",
    "$.insert(#, z)",
    "$.reverse()",
    "$.delete(#, 1#)",
    "$.deleteCharAt(#)",
    "$.indexOf(\"e\")",
];

/// The source of a class `Main`.
pub fn program(seed: u64) -> String {
    let rng = &mut Rng::with_seed(seed);
    let (ty, element) = ELEMENTS[seed as usize % ELEMENTS.len()];
    let guarded = |statement| {
        // Java's messages differ from class to class, and ours do not.
        format!(
            "try {{ {statement}; }} catch (IndexOutOfBoundsException e) {{ show(\"outside\", 0); }} catch (RuntimeException e) {{ show(e.toString().split(\":\")[0], 0); }}\n"
        )
    };
    let statement = |rng: &mut Rng| if rng.bool() { arithmetic(rng) } else { use_of_library(rng) };
    let statements: String = (0..200).map(|_| guarded(statement(rng))).collect();
    let start = START.replace("<T", &format!("<{ty}"));
    format!("{start}{statements}}}\nstatic {ty} of(int n) {{ return {element}; }}\n}}\n")
}

fn arithmetic(rng: &mut Rng) -> String {
    let (variable, operators, value): (_, &[_], _) = match rng.u8(..6) {
        0 => ("z", &["", "&", "|", "^"], truth(rng, 3)),
        1 => {
            return format!(
                "show((long) (1e6 * ({} += {})), f == d)",
                pick(rng, REAL),
                number(rng, 3)
            );
        }
        2 => (pick(rng, WHOLE), &["+", "-", "*", "/", "%"], number(rng, 3)),
        _ => (
            pick(rng, WHOLE),
            &["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>"],
            whole(rng, 3),
        ),
    };
    let operator = pick(rng, operators);
    let kept_small = "f = f == f ? f % 1000 : 1; d = d == d ? d % 1000 : 1";
    format!(
        "{variable} {operator}= {value}; {kept_small}; {kept_small}; show(b + \" \" + s + \" \" + +c + \" \" + i + \" \" + l + z, Arrays.toString(a))"
    )
}

fn whole(rng: &mut Rng, depth: u32) -> String {
    let Some(less) = depth.checked_sub(1) else {
        return pick(rng, &[WHOLE, CONSTANTS].concat()).to_owned();
    };
    match rng.u8(..12) {
        0 => format!(
            "({}) ({})",
            pick(rng, &["byte", "short", "char", "int", "long"]),
            number(rng, less)
        ),
        1 => format!("{}({})", pick(rng, &["-", "~", "Math.abs"]), whole(rng, less)),
        2 => format!("{}{}", pick(rng, WHOLE), pick(rng, &["++", "--"])),
        3 => format!("({} ? {} : {})", truth(rng, less), whole(rng, less), whole(rng, less)),
        4 => format!("again({}, {})", rng.u8(..4), whole(rng, less)),
        5 => format!(
            "Math.{}({}, {})",
            pick(rng, &["max", "min", "floorMod"]),
            whole(rng, less),
            whole(rng, less)
        ),
        6 => format!("({} += {})", pick(rng, WHOLE), whole(rng, less)),
        _ => {
            let operator = pick(rng, &["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>"]);
            format!("({} {operator} {})", whole(rng, less), whole(rng, less))
        }
    }
}

/// It is never a box, which a cast could not narrow.
fn number(rng: &mut Rng, depth: u32) -> String {
    match (depth, rng.u8(..4)) {
        (_, 0) => format!("+({})", whole(rng, depth)),
        (0, _) => pick(rng, &["f", "d", "0.1", "1.5f", "3"]).to_owned(),
        _ => format!(
            "({} {} {})",
            number(rng, depth - 1),
            pick(rng, &["+", "-", "*", "/", "%"]),
            number(rng, depth - 1)
        ),
    }
}

fn truth(rng: &mut Rng, depth: u32) -> String {
    match (depth, rng.u8(..2)) {
        (0, _) => pick(rng, &["z", "!z"]).to_owned(),
        (_, 0) => format!(
            "({} {} {})",
            truth(rng, depth - 1),
            pick(rng, &["&&", "||", "&", "^", "=="]),
            truth(rng, depth - 1)
        ),
        _ => format!(
            "({} {} {})",
            number(rng, depth - 1),
            pick(rng, &["<", "<=", "==", "!=", ">"]),
            number(rng, depth - 1)
        ),
    }
}

fn use_of_library(rng: &mut Rng) -> String {
    let (names, forms): (&[_], &[&[_]]) = match rng.u8(..12) {
        0 => (&["list"], &[COLLECTION, LIST]),
        1 => (&["chain"], &[COLLECTION, LIST, QUEUE, DEQUE]),
        2 => (&["stack"], &[COLLECTION, STACK]),
        3 => (&["deque"], &[COLLECTION, QUEUE, DEQUE]),
        4 => (&["heap"], &[&COLLECTION[..5], QUEUE]),
        5..7 => (&["hashed", "hashed", "linked", "sorted"], &[COLLECTION]),
        7..9 => (&["table", "table", "record", "tree"], &[MAP]),
        9..11 => (&["text"], &[TEXT]),
        _ => (&["builder"], &[BUILDER]),
    };
    let (name, form) = (pick(rng, names), pick(rng, &forms.concat()));
    let fill = |letter| match letter {
        '$' => name.to_owned(),
        '@' => format!("of({})", rng.u8(..40)),
        '#' => rng.u8(..6).to_string(),
        other => other.to_string(),
    };
    format!("show({}, {name})", form.chars().map(fill).collect::<String>())
}
