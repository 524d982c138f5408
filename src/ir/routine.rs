//! The routines that the machine's library provides. A language's prelude has their prototypes.
//!
//! Those of C are named as in C. Several names for one routine are those that behave alike.
//! `a b → c` says that a routine takes `a` and `b`, and gives `c`.

use strum::{Display, EnumString};

/// Declares `Routine`, with a variant for each group, and the ways into it.
macro_rules! routines {
    ($($group:ident),*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Display)]
        pub enum Routine {
            $(#[strum(transparent)] $group($group)),*
        }

        impl Routine {
            pub fn named(name: &str) -> Option<Self> {
                let name = name.trim_start_matches("__");
                None$(.or_else(|| name.parse().ok().map(Self::$group)))*
            }
        }

        $(impl From<$group> for Routine {
            fn from(routine: $group) -> Self {
                Self::$group(routine)
            }
        })*
    };
}

routines!(
    Print, Scan, Read, Stdlib, Time, Bytes, Text, Ctype, Math, Stream, Cin, Object, Intrinsic,
    Managed, Wide, WideIo
);

impl Routine {
    /// Whether it only finds an element or a length, which costs no more than an instruction.
    pub fn only_looks(self) -> bool {
        matches!(self, Self::Object(Object::At) | Self::Managed(Managed::Length))
    }

    /// Whether it reads the program's input.
    pub fn reads(self) -> bool {
        match self {
            Self::Scan(routine) => routine != Scan::Sscanf,
            Self::WideIo(routine) => {
                matches!(routine, WideIo::NextWord | WideIo::NextLine | WideIo::NextUnit)
            }
            _ => matches!(self, Self::Read(_) | Self::Cin(_)),
        }
    }
}

/// The output of `stdio.h`.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Print {
    #[strum(to_string = "printf", serialize = "printf_s")] Printf,
    #[strum(to_string = "fputc", serialize = "putc")] Fputc,
    Fprintf, Sprintf, Snprintf, Puts, Fputs, Putchar, Perror,
    /// The textbook's `move`, which prints its disk, if it has one, and its two pegs.
    Move,
}

/// The input of `stdio.h` that follows a format.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Scan {
    #[strum(to_string = "scanf", serialize = "scanf_s")] Scanf,
    #[strum(to_string = "sscanf", serialize = "sscanf_s")] Sscanf,
    Fscanf,
}

/// The input of `stdio.h` by characters and lines.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Read {
    #[strum(to_string = "getchar", serialize = "getc", serialize = "fgetc")] Getchar,
    Ungetc, Gets, Fgets, Feof, Clearerr,
}

/// `stdlib.h` and `assert.h`.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Stdlib {
    Malloc, Calloc, Realloc, Free, Exit, Rand, Srand, Assert,
    #[strum(to_string = "abs", serialize = "labs", serialize = "llabs")] Abs,
    #[strum(to_string = "strtol", serialize = "strtoll")] Strtol,
    #[strum(to_string = "strtoul", serialize = "strtoull")] Strtoul,
    #[strum(to_string = "itoa", serialize = "_itoa")] Itoa,
    #[strum(to_string = "atoi", serialize = "atol", serialize = "atoll")] Atoi,
    #[strum(to_string = "strtod", serialize = "atof", serialize = "strtof")]
    #[strum(serialize = "strtold")] Strtod,
}

/// `time.h`.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Time { Time, Difftime }

/// The part of `string.h` that is given a size and minds no `'\0'`.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Bytes {
    Memcpy, Memmove, Memset, Memcmp, Memchr,
    /// Exchanges the bytes at two addresses.
    Swap,
}

/// The rest of `string.h`.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Text {
    #[strum(to_string = "strcasecmp", serialize = "stricmp", serialize = "_stricmp")] Strcasecmp,
    #[strum(to_string = "strrev", serialize = "_strrev")] Strrev,
    #[strum(to_string = "strlwr", serialize = "_strlwr")] Strlwr,
    #[strum(to_string = "strupr", serialize = "_strupr")] Strupr,
    Strcmp, Strncmp, Strncasecmp, Strlen, Strnlen, Strspn, Strcspn, Strcpy, Strncpy, Strdup,
    Strcat, Strncat, Strtok, Strchr, Strrchr, Strstr, Strpbrk,
}

/// `ctype.h`.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Ctype {
    Isalpha, Isdigit, Isalnum, Isspace, Isupper, Islower, Ispunct, Isxdigit, Isprint, Isgraph,
    Iscntrl, Isblank, Isascii, Toupper, Tolower,
}

/// `math.h`.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Math {
    #[strum(to_string = "sqrt", serialize = "sqrtf", serialize = "sqrtl")] Sqrt,
    #[strum(to_string = "fabs", serialize = "fabsf", serialize = "fabsl")] Fabs,
    #[strum(to_string = "floor", serialize = "floorf")] Floor,
    #[strum(to_string = "ceil", serialize = "ceilf")] Ceil,
    #[strum(to_string = "round", serialize = "roundf", serialize = "lround")]
    #[strum(serialize = "llround")] Round,
    #[strum(to_string = "pow", serialize = "powf", serialize = "powl")] Pow,
    Cbrt, Trunc, Exp, Exp2, Log, Log2, Log10, Sin, Cos, Tan, Asin, Acos, Atan, Sinh, Cosh, Tanh,
    Fmod, Atan2, Hypot, Fmin, Fmax, Rint, Modf, Isnan, Isinf, Isfinite,
}

/// What any stream of `iostream` can do. The first argument is its [`Channel`](super::iostream::Channel).
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Stream {
    /// `stream << value`
    Put,
    /// The methods with these names, which the manipulators are lowered to.
    Write, Width, Precision, Fill, Flags, Setf, Unsetf, Setbase,
}

/// What only `cin` can do.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
#[rustfmt::skip]
pub enum Cin {
    /// `cin >> variable` and `cin >> buffer`
    Extract, ExtractWord,
    /// `cin >> text` and `getline(cin, text, end)`, for a container of text
    ExtractText, GetText,
    /// `cin.get()`, `cin.get(variable)` and `cin.get(buffer, size, end)`
    Get, GetInto, GetUntil,
    Getline, Ignore, Peek, Putback, Unget, Ws, Gcount, Rdstate, Clear, Setstate,
}

impl Cin {
    /// Whether `gcount` tells of it.
    pub fn is_counted(self) -> bool {
        use Cin::{Get, GetInto, GetUntil, Getline, Ignore, Peek, Putback, Unget};
        matches!(self, Get | GetInto | GetUntil | Getline | Ignore | Peek | Putback | Unget)
    }
}

/// What containers and exceptions need of the machine. The rest is written in the language itself.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "snake_case", prefix = "__")]
pub enum Object {
    /// `size →` a block that dies with the owner that will point to it.
    Own,
    /// `block →` Ends it early, with all that it owns.
    Disown,
    /// `pointer size →` Ends all that the objects there own, and makes them unset.
    Drop,
    /// `pointer size →` Makes them unset, as what they own has gone elsewhere.
    Vacate,
    /// `container index →` the address of an element of its array.
    At,
    /// `pointer →` the size of the block from `malloc` that it is the start of.
    BlockSize,
    /// `index count →` Fails, for an index outside a container.
    FailOutside,
    /// `→` These fail too: for an empty container, an iterator at its end, and a pointer to no function.
    FailEmpty,
    FailAtEnd,
    FailNoFunction,
    /// `type object name reason →` Fails unless a frame will catch that type. The last two are strings.
    Throw,
    /// `→` the type that was last thrown, or the object.
    ThrownType,
    Thrown,
}

/// Objects and arrays that the program never frees, as the machine collects them.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "camelCase", prefix = "__")]
pub enum Managed {
    /// `→` an object of the type of the result, all zero but for a first field that is given.
    NewObject,
    /// `count →` the same for an array.
    NewArray,
    /// `array →` its count.
    Length,
    /// `object example →` whether the object has the type of the other, which may be null.
    IsLike,
    /// `object →` whether it is a string.
    IsText,
    /// `object →` a number that no other has.
    Identity,
    /// `from index to index count →`
    CopyElements,
    /// `array index →` the rest of the array, which is not copied.
    Rest,
}

/// Strings of UTF-16, which are arrays that cannot be changed. A *part* is a string or a number.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "camelCase", prefix = "__")]
#[rustfmt::skip]
pub enum Wide {
    /// `parts →` a string of them all.
    Join,
    /// `format parts →` a string.
    Format,
    /// `units start count →` a string of those.
    Excerpt,
    /// `a b →` the first difference between their units, or else between their lengths.
    Difference,
    /// `text pattern →` the start and the end of each match of a regular expression, or null if it is none.
    Matches,
    /// `text →` the `double` that it spells, or NaN.
    ParseReal,
    /// `a operator b →` the digits of the result, for whole numbers of any size that are given as digits.
    Calculate,
    /// `object →` the name of its type.
    TypeName,
    /// `double →` its bits.
    Bits,
    IsLetter, IsUpperCase, IsLowerCase, IsWhitespace, ToUpperCase, ToLowerCase,
}

/// Input and output of such strings.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "camelCase", prefix = "__")]
#[rustfmt::skip]
pub enum WideIo {
    /// `channel parts →`
    Print, Println,
    /// `channel format parts →`
    #[strum(to_string = "printf", serialize = "format")] PrintFormatted,
    /// `takes →` the next word or line, or null at the end. It is left unread unless `takes`.
    NextWord, NextLine,
    /// `→` the next unit, or -1.
    NextUnit,
}

/// What is in no header.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Intrinsic {
    /// Gives a global variable its bytes.
    Define,
    /// The bytes between two pointers into one block.
    Distance,
    /// A pointer as a number.
    Address,
    /// Gives 0 and does nothing: a program can reach no command, console or clock.
    #[strum(to_string = "nothing", serialize = "system", serialize = "getch", serialize = "_getch")]
    #[strum(serialize = "getche", serialize = "fflush", serialize = "sync_with_stdio")]
    #[strum(serialize = "setbuf", serialize = "rewind", serialize = "clrscr", serialize = "clock")]
    #[strum(serialize = "Sleep", serialize = "sleep", serialize = "usleep", serialize = "setvbuf")]
    #[strum(serialize = "setlocale", serialize = "SetConsoleOutputCP", serialize = "SetConsoleCP")]
    Nothing,
}
