//! The programs under `programs/`, built into the binary.

use super::{TypedCall, compile};
use crate::source::{Source, most_similar};
use crate::view::{Language, Words};

pub struct Example {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! bundle {
    (@text $name:literal) => { bundle!(@text $name mc) };
    (@text $name:literal $extension:ident) => {
        include_str!(concat!("../../programs/", $name, ".", stringify!($extension)))
    };
    ($($name:literal $(in $extension:ident)?),* $(,)?) => {
        &[$(Example { name: $name, text: bundle!(@text $name $($extension)?) }),*]
    };
}

/// In the order in which a course might meet them.
pub const EXAMPLES: &[Example] = bundle![
    "hanoi",
    "factorial",
    "fibonacci",
    "fibonacci_memo",
    "gcd",
    "ackermann",
    "binary_search",
    "merge_sort",
    "quicksort",
    "heap_sort",
    "permutations",
    "subsets",
    "partitions",
    "n_queens",
    "maze",
    "string_reversal",
    "list_reversal",
    "tree_traversal",
    "search_tree",
    "hanoi_zero",
    "hanoi_inline",
    "hanoi_stack",
    "hanoi_std_stack",
    "hanoi_goto",
    "hanoi_binary",
    "hanoi_via_source",
    "hanoi_adjacent",
    "hanoi_four_pegs",
    "hanoi_java" in java,
    "search_tree_java" in java,
    "mistake_binary_typo",
    "mistake_missing_step",
];

impl Example {
    pub fn named(name: &str) -> Option<&'static Self> {
        EXAMPLES.iter().find(|example| example.name == name)
    }

    /// The one that `name` is most likely meant for.
    pub fn similar_to(name: &str) -> Option<String> {
        let names = || EXAMPLES.iter().map(|example| example.name);
        let shares_start =
            |it: &&str| name.len() > 2 && (it.starts_with(name) || name.starts_with(it));
        most_similar(name, names()).or_else(|| names().find(shares_start).map(str::to_owned))
    }

    /// The comment on its first line.
    pub fn summary(&self, words: &Words) -> String {
        let english = self.text.lines().next().unwrap_or_default().trim_start_matches(['/', ' ']);
        words.translation(&format!("example-{}", self.name)).unwrap_or_else(|| english.to_owned())
    }

    /// Whether the call fits one of its functions.
    pub fn can_start_at(&self, call: &TypedCall) -> bool {
        let source = Source::new(self.name, self.text, Some(&call.text()));
        compile(source, &Words::new(Language::default(), str::to_owned)).is_ok()
    }
}
