//! What every program can use without an `#include`. Only what a program uses is compiled.

/// When a part of the library is read at all. That takes longer than reading most programs.
enum Need {
    Always,
    InCpp,
    /// If the program, without its spaces, holds one of these. They include the words of the parts that build on it.
    ForWords(&'static str),
}

const PARTS: [(&str, Need); 14] = [
    (include_str!("c.h"), Need::Always),
    (include_str!("utility.hpp"), Need::InCpp),
    (include_str!("algorithm.hpp"), Need::InCpp),
    (
        include_str!("string.hpp"),
        Need::ForWords(
            "string getline stoi stol stou stof stod exception _error invalid_argument out_of_range \
             bad_alloc vector array stable_sort inplace_merge stack queue list deque set map hash<",
        ),
    ),
    (
        include_str!("vector.hpp"),
        Need::ForWords("vector array stable_sort inplace_merge queue list deque unordered_ hash<"),
    ),
    (include_str!("chain.hpp"), Need::ForWords("stack queue list deque set map hash<")),
    (include_str!("map.hpp"), Need::ForWords("set map hash<")),
    (include_str!("unordered.hpp"), Need::ForWords("unordered_ hash<")),
    (include_str!("sstream.hpp"), Need::ForWords("stringstream getline")),
    (include_str!("tuple.hpp"), Need::ForWords("tuple get< tie(")),
    // As on a judge, there are only the standard streams.
    ("#define ONLINE_JUDGE 1\n", Need::ForWords("#ifndefONLINE_JUDGEfreopen")),
    (include_str!("bitset.hpp"), Need::ForWords("bitset")),
    (include_str!("limits.hpp"), Need::ForWords("numeric_limits")),
    (
        include_str!("rarer.hpp"),
        Need::ForWords(
            "inserter _iterator copy_ _copy generate replace_if adjacent_find inner_product clamp \
             _element equal_range partition partial_sort set_ iterator_ swap_ranges random_shuffle \
             find_if_not search( inplace_merge minmax includes",
        ),
    ),
];

/// The parts that a program with these words has a use for.
pub fn needed(is_cpp: bool, words: &str) -> String {
    let is_needed = |need: &Need| match need {
        Need::Always => true,
        Need::InCpp => is_cpp,
        Need::ForWords(signs) => is_cpp && signs.split(' ').any(|sign| words.contains(sign)),
    };
    PARTS.iter().filter(|(_, need)| is_needed(need)).map(|(text, _)| *text).collect()
}
