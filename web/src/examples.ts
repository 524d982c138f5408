// The bundled programs on their shelves, each with an input that shows it well.

export const SHELVES: Record<string, Record<string, string>> = {
  first: {
    hanoi: "3",
    factorial: "5",
    fibonacci: "5",
    fibonacci_memo: "6",
    gcd: "48 18",
    ackermann: "2 1",
  },
  arrays: {
    binary_search: "17",
    merge_sort: "8",
    quicksort: "8",
    heap_sort: "6",
    string_reversal: "6",
  },
  backtracking: { permutations: "3", subsets: "3", partitions: "4", n_queens: "4", maze: "3" },
  pointers: { list_reversal: "4", tree_traversal: "7", search_tree: "7" },
  hanoi: {
    hanoi_zero: "3",
    hanoi_inline: "3",
    hanoi_stack: "3",
    hanoi_std_stack: "3",
    hanoi_goto: "3",
    hanoi_binary: "3",
    hanoi_via_source: "3",
    hanoi_adjacent: "2",
    hanoi_four_pegs: "5",
  },
  java: { hanoi_java: "3", search_tree_java: "5" },
  mistakes: { mistake_binary_typo: "4", mistake_missing_step: "3" },
};

export const INPUTS = new Map(Object.values(SHELVES).flatMap(Object.entries<string>));
