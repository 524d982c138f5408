## Limits

stack-overflow = the recursion does not stop: `{ $function }` is called with { $limit } frames already on the stack
    .label = one call too many
    .hint = Check the base case. Is there one, and does every call move towards it? If the recursion really is this deep, raise { OPTION("max-depth") }.
stack-memory = the recursion does not stop: the frames of `{ $function }` fill all { $limit } bytes of memory
    .hint = Check the base case. Is there one, and does every call move towards it? If the program really needs more, raise { OPTION("max-memory") }.
out-of-memory = the program needs more than { $limit } bytes of memory
    .label = no room for this
    .hint = Look for a size that is wrong, or a loop that allocates without end. If the program really needs more, raise { OPTION("max-memory") }. One block can have at most 2 GiB.
negative-size = the size of this array or block is negative
too-many-steps = the program is still running after { $limit } steps
    .label = it had got to here
    .hint = Look for a loop that never ends. If the program really takes this long, raise { OPTION("max-steps") }.
count-too-large = this run has more than 2^128 - 1 rows, moves or printed lines, the most that framestep counts

## Arithmetic

overflow = `{ $left } { $operator } { $right }` does not fit in `{ $ty }`
    .label = this overflows
    .hint = { $ty ->
        [int] An `int` holds up to 2147483647. Use `long long`, and print it with `%lld`.
       *[other] A `long long` holds up to 9223372036854775807. Use smaller numbers, take a remainder as you go, or use `double` for an estimate.
    }
remainder-overflow = `{ $left } % -1` overflows, because the quotient does not fit in `{ $ty }`
    .label = this overflows
    .hint = The processor finds both at once. Test for -1 first: every remainder by it is 0.
number-too-large = { $value } does not fit in `{ $ty }`
    .hint = Use a wider type, such as `long long` or `double`.
division-by-zero = division by zero: `{ $left } { $operator } 0`
    .label = the divisor is 0
    .hint = Test the divisor first. In a recursion, that is often the missing base case.
bad-shift = `{ $ty }` cannot be shifted by { $amount } bits
    .hint = The amount must be from 0 to { $most }. For up to 63 bits, start from `1LL`.

## Values that were never set

unset-variable = `{ $name }` is used before it has a value
    .label = still unset
    .hint = A local variable does not start at 0. Give it a value where it is declared.
unset-memory = { $has_place ->
        [yes] `{ $place }` is used before it has a value
       *[no] `{ $code }` uses memory that has no value yet
    }
    .label = still unset
    .hint = Local arrays and structs, and memory from `malloc` or `new`, do not start at 0. Set each part first, or use `= {"{"}0{"}"}` or `calloc`.
unset-copy = `{ $name }` is used, but has no value: it comes from { $ended ->
        [true] `{ $origin }`, which ended without one on line { $line }
       *[false] `{ $origin }`, which had none yet on line { $line }
    }
    .label = still unset
    .hint = { $ended ->
        [true] Every path needs `return` and a value, the recursive one too: `return { $origin }(…);`.
       *[false] Local variables, and memory from `malloc` or `new`, do not start at 0. Give `{ $origin }` a value first.
    }
unset-result = the result of `{ $function }` is used, but has no value{ $has_origin ->
        [yes] : it comes from { $ended ->
            [true] `{ $origin }`, which ended without one on line { $line }
           *[false] `{ $origin }`, which had none yet on line { $line }
        }
       *[no] {""}
    }
    .label = still unset
    .hint = { $ended ->
        [true] Every path needs `return` and a value, the recursive one too: `return { $origin }(…);`.
       *[false] Local variables, and memory from `malloc` or `new`, do not start at 0. Give the result a value on every path.
    }
missing-return = `{ $function }` ended without a value, and its caller used one on line { $caller_line }
    .label = it ends here
    .hint = Every path needs `return` and a value, the recursive one too: `return { $function }(…);`.

## Pointers and arrays

null-pointer = `{ $code }` follows a null pointer
    .label = the pointer is NULL
    .hint = Test for NULL first. In a recursion over a list or a tree, that is the base case.
out-of-bounds = { $has_name ->
        [yes] `{ $name }{ $index }` is outside the array, which runs from `{ $name }{ $first }` to `{ $name }{ $last }`
       *[no] element { $index } is outside its block, which runs from { $first } to { $last }
    }
    .label = out of bounds
    .hint = Indexes start at 0 and stop one short of the length. Check `<` against `<=`.
too-small = this needs { $needed } { $needed ->
        [one] byte
       *[other] bytes
    }, but { $has_name ->
        [yes] `{ $name }`
       *[no] the block
    } has { $room } from there on
    .label = out of bounds
    .hint = A string needs one more byte for its `\0`. With `malloc`, ask for the size of the thing, not of a pointer to it.
far-outside = the index { $index } is far outside any array
    .label = out of bounds
unterminated = { $has_name ->
        [yes] the text in `{ $name }`
       *[no] this text
    } has no `\0` at its end
    .hint = Store '\0' after the last character, and leave room for it.
read-only = a string literal cannot be changed
    .hint = Declare an array, which is a copy: `char s[] = "…";` and not `char *s = "…";`.
use-after-free = `{ $code }` uses memory that was freed on line { $line }
    .hint = Take what you need, such as `p->next`, before you free `p`. After `realloc`, use the pointer that it returns.
dead-frame = { $has_name ->
        [yes] `{ $name }`
       *[no] this value
    } lived in a frame of `{ $function }` that has been popped
    .label = this points into that frame
    .hint = A local variable dies when its function returns. Return the value itself, or get the memory from `malloc`.
out-of-scope = { $has_name ->
        [yes] `{ $name }`
       *[no] this value
    } no longer exists: its block has ended
    .label = this still points to it
    .hint = Declare it outside the braces, so that it lives as long as the pointer.
dangling = `{ $code }` uses memory that is no longer alive
    .hint = The pointer is to a popped frame or a freed block.
double-free = this block was already freed on line { $line }
    .label = freed a second time
    .hint = Free each block once. Setting the pointer to NULL afterwards makes a second `free` harmless. In C++, a copy of an object shares its pointers, unless its class has a copy constructor and an `operator=`.
bad-free = this is not a pointer that `malloc` or `new` gave
    .hint = Only the start of such a block can be freed. Variables and arrays free themselves.
unrelated-pointers = these two pointers are not into the same array, so they have no distance
wrong-pointee = this follows a pointer to `{ $expected }`, but it points to `{ $found }`{ $has_name ->
        [yes] {" "}in `{ $name }`
       *[no] {""}
    }
    .label = this points to another type
    .hint = A warning shows where the pointer was given the wrong type.

## Input and output

bad-format = `{ $conversion }` is not a conversion that this function knows
    .hint = A percent sign is written `%%`, and `scanf` takes no precision.
missing-argument = the format has `{ $conversion }`, but no argument is left for it
format-mismatch = `{ $conversion }` does not fit `{ $argument }`, which is `{ $found }`
    .hint = { $has_fitting ->
        [yes] Use `{ $fitting }`.
       *[no] `%d` is for an `int`, `%s` for a string and `%p` for a pointer. `printf` takes values, with no `&`.
    }
input-ended = the program wants more input, but there is none
    .label = nothing left to read
    .hint = Give the input after the program's name, as in `framestep trace hanoi 3`.
input-used-up = the program wants more input, but has used up all that it was given
    .label = nothing left to read
    .hint = { $took_gaps ->
        [true] `%c` also read the line ends or spaces between the words. Give the characters as one word, or read with `" %c"`, whose space skips them.
       *[false] Either the input is too short, or the program reads more often than it should. In a recursion, check the case that stops the reading.
    }
stream-failed = `cin` reads nothing, because an earlier read failed
    .label = this is not read
    .hint = A line may have been too long for `getline`, or empty for `get`. Call `cin.clear()` before reading on.
input-mismatch = the input has `{ $found }` where the program expects `{ $expected }`
    .label = this cannot read it
    .hint = Type the input as the format has it, with any commas or other marks.
not-a-number = the input has `{ $found }` where the program expects a number
    .label = this cannot read it
assertion-failed = `{ $code }` does not hold

## Objects

outside-container = `{ $code }` asks for element { $index }, but { $count ->
        [0] the container is empty
        [1] there is only element 0
       *[other] there are only { $count }, numbered from 0
    }
    .label = out of range
    .hint = { $count ->
        [0] `[]` adds no element. Use `push_back`, or give it a size first, as in `vector<int> v(n)`.
       *[other] Indexes start at 0 and stop one short of `size()`. Check `<` against `<=`.
    }
empty-container = `{ $code }` needs an element, but the container is empty
    .hint = Ask `empty()` first, or look for a `pop` that has no `push`.
iterator-at-end = `{ $code }` goes past the elements of its container
    .hint = `end()` comes after the last element, and is what `find` gives when it finds nothing. Compare with it first.
stale = { $has_change ->
        [yes] `{ $code }` refers to an element that `{ $change }` has moved or removed, on line { $line }
       *[no] `{ $code }` refers to an element of a container that ended on line { $line }
    }
    .label = no longer there
    .hint = { $has_change ->
        [yes] A change to a container can spoil the references, pointers and iterators into it. Keep an index or a copy, or look the element up again. A `for (x : v)` holds an iterator too.
       *[no] The elements end with their container. Keep a copy.
    }
freed-by-destructor = `{ $code }` needs a block that `~{ $class }` has already freed, on line { $line }
    .label = already freed
    .hint = Was an object copied, assigned or passed by value? Then two share one pointer, and each frees it. Give `{ $class }` a copy constructor and an `operator=`, or pass it by reference. Otherwise, take what you need from a block before you free it.
unconstructed = `{ $code }` uses an object that was never constructed, or has been destroyed
    .hint = `malloc` runs no constructor. Use `new` for a struct that holds a `string` or a container.
no-function-pointed-to = `{ $code }` calls through a pointer that leads to no function of its type
    .hint = Give the pointer a function first, with the parameters that this call needs.
uncaught = { $has_reason ->
        [yes] nothing catches the `{ $ty }` that is thrown here: { $reason }
       *[no] nothing catches the `{ $ty }` that is thrown here
    }
    .hint = No `try` around this call, in any frame, has a `catch` for that type.

## The game

unknown-disks = the number of disks cannot be told from the program or its input
    .hint = Say it with { OPTION("disks") } N.
bad-disks = the puzzle cannot have { $disks } disks: it takes from 0 to { $most }
    .hint = If that number is not the disks, say how many there are with { OPTION("disks") } N.
