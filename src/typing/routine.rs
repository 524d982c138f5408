//! The routines that the machine's library provides. `syntax/prelude.h` has their prototypes.

use strum::{Display, EnumString};

/// Each is named as in C. Several names for one routine are those that behave alike.
#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Routine {
    #[strum(to_string = "printf", serialize = "printf_s")] Printf,
    #[strum(to_string = "fputc", serialize = "putc")] Fputc,
    Fprintf, Sprintf, Snprintf, Puts, Fputs, Putchar,

    #[strum(to_string = "scanf", serialize = "scanf_s")] Scanf,
    #[strum(to_string = "getchar", serialize = "getc", serialize = "fgetc")] Getchar,
    #[strum(to_string = "gets", serialize = "gets_s")] Gets,
    Sscanf, Fscanf, Ungetc, Fgets,

    Malloc, Calloc, Realloc, Free, Exit, Rand, Srand, Assert,
    #[strum(to_string = "abs", serialize = "labs", serialize = "llabs")] Abs,
    #[strum(to_string = "strtol", serialize = "strtoll")] Strtol,
    #[strum(to_string = "atoi", serialize = "atol", serialize = "atoll")] Atoi,
    #[strum(to_string = "strtod", serialize = "atof")] Strtod,
    Time,
    /// Gives 0 and does nothing: a program can reach no command, console or clock.
    #[strum(to_string = "nothing", serialize = "system", serialize = "getch", serialize = "_getch")]
    #[strum(serialize = "getche", serialize = "fflush", serialize = "sync_with_stdio")]
    #[strum(serialize = "setbuf", serialize = "rewind", serialize = "clrscr", serialize = "clock")]
    #[strum(serialize = "Sleep", serialize = "sleep", serialize = "usleep")]
    Nothing,

    #[strum(to_string = "memmove", serialize = "memcpy")] Memmove,
    Memset, Memcmp, Strcmp, Strncmp, Strcasecmp, Strlen, Strspn, Strcspn, Strcpy, Strncpy, Strdup,
    Strcat, Strncat, Strtok, Strchr, Strrchr, Strstr, Strpbrk,

    Isalpha, Isdigit, Isalnum, Isspace, Isupper, Islower, Ispunct, Isxdigit, Isprint, Isgraph,
    Iscntrl, Isblank, Toupper, Tolower,

    #[strum(to_string = "sqrt", serialize = "sqrtf")] Sqrt,
    #[strum(to_string = "fabs", serialize = "fabsf")] Fabs,
    #[strum(to_string = "floor", serialize = "floorf")] Floor,
    #[strum(to_string = "ceil", serialize = "ceilf")] Ceil,
    #[strum(to_string = "round", serialize = "roundf")] Round,
    #[strum(to_string = "pow", serialize = "powf")] Pow,
    Cbrt, Trunc, Exp, Exp2, Log, Log2, Log10, Sin, Cos, Tan, Asin, Acos, Atan, Sinh, Cosh, Tanh,
    Fmod, Atan2, Hypot, Fmin, Fmax,

    /// The textbook's `move`, which prints its disk, if it has one, and its two pegs.
    Move,
    /// `stream << value`
    Put,
    /// `cout << setw(4)` and the like.
    #[strum(to_string = "set {0:?}")] Manipulate(Manipulator),
    /// `cin >> variable`, given a `scanf` format for it. Gives whether it read one.
    Get,
    /// `cin.getline(buffer, size)`
    Getline,
    /// Exchanges the bytes at two addresses.
    Swap,
    /// Gives a global variable its bytes.
    Define,
    /// The bytes between two pointers into one block.
    Distance,
    /// A pointer as a number.
    Address,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Manipulator {
    #[strum(serialize = "setw", serialize = "width")]
    Width,
    #[strum(serialize = "setprecision", serialize = "precision")]
    Precision,
    #[strum(serialize = "setfill", serialize = "fill")]
    Fill,
    Fixed,
    Scientific,
    Defaultfloat,
    Showpoint,
    Left,
    Right,
    Dec,
    Hex,
    Oct,
    Boolalpha,
    Noboolalpha,
    #[default]
    Flush,
}
