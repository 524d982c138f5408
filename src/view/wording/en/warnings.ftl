## Order

read-and-changed = `{ $name }` is both read and changed in one expression, so compilers differ on the result
    .label = C leaves the order open
    .hint = framestep goes from left to right, and gcc often does not. Change `{ $name }` in a statement of its own, or leave it unchanged and write `{ $name } - 1` or `{ $name } + 1`.
changed-twice = `{ $name }` is changed twice in one expression, so compilers differ on the result
    .label = C leaves the order open
    .hint = Make each change in a statement of its own.
changed-by-call = `{ $call }` changes `{ $name }`{ $has_before ->
        [yes] {" "}from { $before } to { $after }
       *[no] {""}
    }, and the same expression also uses it, so compilers differ on the result
    .label = C leaves the order open
    .hint = framestep goes from left to right, and gcc often does not. Make the call in a statement of its own, and keep its result in a variable.

## Numbers and types

sign-bit = `{ $text }` overflows `{ $ty }`, and is taken as { $result }, as gcc does
    .label = the shift reaches the sign bit
    .hint = Shift an unsigned or a wider 1, as in `(1ULL << n) - 1`, or use `INT_MAX`, `LLONG_MAX` and their kin.
pointer-mismatch = `{ $expected }` is needed here, but `{ $text }` is `{ $found }`
    .label = this is `{ $found }`
    .hint = { $lacks_address ->
        [true] Its address would fit: write `&{ $text }`.
       *[false] Make the two types the same. A struct that points to its own kind needs a tag: `typedef struct Node {"{"} struct Node *next; {"}"} Node;`.
    }
const-changed = this changes `{ $name }`, which is `const`
    .hint = A compiler may go on using the old value, or put the variable in memory that cannot be changed. Remove the `const`, or change a copy.

## Arrays and text

outside-row = index { $index } is outside the row `{ $name }`, which runs from 0 to { $last }
    .label = this reaches into another row
    .hint = Keep each index within its own length. To go through all the rows at once, use a pointer to the first element.
text-past-row = this text needs { $needed } bytes, but the row `{ $name }` has { $room } from there on
    .label = this runs into the next row
    .hint = A string needs one more byte for its `\0`. Make the rows longer.
empty-array = the array `{ $name }` has no elements, which C does not allow
    .label = its length is 0
    .hint = Deal with the empty case before the declaration.
overlap = `{ $function }` reads `{ $source }` while it writes over it at `{ $target }`, so libraries differ on the result
    .label = these overlap
    .hint = Use `memmove`, or build the text in another array.
lone-percent = a `%` in this format starts no conversion
    .hint = A percent sign is written `%%`.

## Slips

assigned-in-test = this test sets `{ $name }` to { $value }, and compares nothing
    .label = `=` assigns
    .hint = To compare, write `{ $name } == { $value }`.
empty-if = this `;` ends the `if`, so what follows runs whatever the test gives
    .label = the whole body of the `if`
    .hint = Remove the `;`.
pointer-as-character = `{ $text }` is a pointer, so this tests for a null pointer, and not for the end of the text
    .label = a pointer, and not a character
    .hint = Test the character that it points to, as in `*s == '\0'`.
lost-fraction = this divides integers, so it is 0 whenever `{ $divisor }` is more than 1
    .label = the fraction is dropped
    .hint = Write `1.0` for the `1`.
