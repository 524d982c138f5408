### In a Java program, a key that starts with `java-` takes the place of the plain one.

## Reading the text

java-stray-character = `{ $code }` means nothing in Java
    .label = not part of the language
    .hint = Delete it, or move it into a string or a comment.
java-bad-number = `{ $code }` is not a number that Java can hold
    .hint = A whole number above 2147483647 needs an `L` after it. A name cannot start with a digit, and a number that starts with 0 is octal.
java-bad-character-literal = { $code } is not one character
    .hint = Single quotes hold one `char`. Longer text goes in double quotes.
bad-escape = { $code } has a `\` that starts no escape
    .hint = A backslash itself is written `\\`.
not-a-statement = `{ $code }` is not a statement
    .label = its value would be thrown away
    .hint = Assign it, print it or `return` it. To assign, write `=` and not `==`.
java-unsupported = { $construct ->
        [inheritance] inheritance is not supported
        [interface] interfaces of a program's own are not supported, nor is implementing any but `Comparable`
        [lambda] lambdas and method references are not supported
        [stream] streams are not supported
        [thread] threads are not supported
        [file] files are not supported: a program can read only its input
        [window] windows and graphics are not supported
        [record] records are not supported
        [local-class] anonymous classes, and classes inside a method, are not supported
        [enum-body] a constant of an `enum` cannot have a body of its own here
        [yield] a `switch` that gives a value needs `->` and one expression for each case here
       *[library] `{ $name }` of Java's library is not supported
    }
    .hint = { $construct ->
        [inheritance] Copy the members into the one class, or keep the other class as a field.
        [interface] Remove the interface, and use the class itself as the type.
        [lambda] Write a loop, or a method with a name. To sort by a rule of your own, give the class a `compareTo`.
        [stream] Write a loop.
        [thread] Call the method directly. A trace needs no pauses.
        [file] Read from `System.in`, and give the file as input: `framestep run Main.java < data.txt`.
        [window] Read with a `Scanner`, and print with `System.out`.
        [record] Write a class with fields and a constructor.
        [local-class] Write it as a class with a name, beside the method.
        [enum-body] Use a `switch` in one method.
        [yield] Write a `switch` statement that assigns to a variable.
       *[library] Strings, boxes, `Math`, `Arrays`, `Scanner` and the everyday collections are.
    }

## Names and types

java-unknown-function = there is no method `{ $name }`
    .label = { $has_similar ->
        [yes] did you mean `{ $similar }`?
       *[no] no class around this call declares it
    }
java-unknown-type = there is no class `{ $name }`
    .label = { $has_similar ->
        [yes] did you mean `{ $similar }`?
       *[no] it is neither in this file nor in framestep's library
    }
    .hint = { $has_similar ->
        [yes] {""}
       *[no] A program is one file. If the class is in another, or in an exercise's comment, copy it here.
    }
java-unknown-library-member = framestep's `{ $owner }` has no `{ $name }`
    .hint = It has the everyday methods of Java's. If this is one of the others, it is not supported.
java-redefined = `{ $name }` is already defined
    .label = the second definition
    .hint = Rename one. Two methods can share a name only if their parameters differ.
java-no-function = the program has no `main`, nor any other method
    .hint = Add `public static void main(String[] args) {"{"} … {"}"}`.
java-needs-object = `{ $code }` needs an object, and there is none here
    .hint = A `static` method, such as `main`, has no `this`. Make the member `static` too, or make an object with `new`.
java-template-arguments = `{ $name }` is given the wrong number of types between `<` and `>`
primitive-argument = `{ $name }` cannot stand between `<` and `>`
    .label = write `{ $boxed }`
java-too-many-instances = this program makes more than { $limit } classes or methods
    .hint = Does a generic class or method use itself with ever larger types?
java-unfit-for-library = framestep's library cannot do this with these types
java-not-a-range = a `for` cannot go through `{ $code }`, which is `{ $found }`
    .hint = It takes an array or a collection. For a string use `toCharArray()`, and for a map `keySet()`.
java-const-assignment = `{ $name }` is `final`, so it cannot be changed
java-misplaced-braces = a list in braces has no meaning here
    .hint = It can be the value of an array: `new int[] {"{"}1, 2, 3{"}"}`.

## Running

java-stack-overflow = StackOverflowError: `{ $function }` is called with { $limit } frames already on the stack
    .label = one call too many
    .hint = Check the base case. Is there one, and does every call move towards it? If the recursion really is this deep, raise { OPTION("max-depth") }.
java-runaway = StackOverflowError: the recursion does not stop: { $cause }
java-out-of-memory = OutOfMemoryError: the program needs more than { $limit } bytes of memory
    .label = no room for this
    .hint = Look for a size that is wrong, or a collection that grows without end. If the program really needs more, raise { OPTION("max-memory") }.
java-negative-size = NegativeArraySizeException: the length of this array is negative
java-division-by-zero = ArithmeticException: division by zero in `{ $left } { $operator } 0`
    .label = the divisor is 0
    .hint = Test the divisor first. In a recursion, that is often the missing base case.
java-null-pointer = NullPointerException: `{ $code }` needs an object, and finds `null`
    .label = `null` is met here
    .hint = Test for `null` first. In a recursion over a list or a tree, that is the base case.
outside-array = { $is_text ->
        [true] StringIndexOutOfBoundsException
       *[false] ArrayIndexOutOfBoundsException
    }: `{ $code }` asks for index { $index }, but the length is { $length }
    .label = out of bounds
    .hint = Indexes start at 0 and stop one short of the length. Check `<` against `<=`, and the base case.
java-bad-format = IllegalFormatException: `{ $conversion }` is not a conversion that framestep knows
    .hint = They are `%d`, `%f`, `%e`, `%s`, `%c`, `%b`, `%x`, `%o` and `%n`. A `long` takes `%d` too, and a percent sign is written `%%`.
java-missing-argument = MissingFormatArgumentException: the format has `{ $conversion }`, but no argument is left for it
java-format-mismatch = IllegalFormatConversionException: `{ $conversion }` does not fit `{ $argument }`, which is `{ $found }`
    .hint = Use `{ $fitting }`.
java-uncaught = { $has_reason ->
        [yes] { $ty }: { $reason }
       *[no] { $ty } is thrown, and nothing catches it
    }
    .label = thrown here
    .hint = { $ty ->
        [InputMismatchException] The input has this word where the program expects another kind, or a smaller number.
        [NumberFormatException] The text is no number of that type. It is `null` if the input has ended, and empty if `nextLine()` took the rest of a line after `nextInt()`.
        [NoSuchElementException] There is nothing left to take. If this reads input, give that after the program's name, as in `framestep trace Main.java 3`.
        [EmptyStackException] Ask `isEmpty()` first, or look for a `pop` that has no `push`.
        [IndexOutOfBoundsException] Indexes start at 0 and stop one short of `size()`.
        [StringIndexOutOfBoundsException] Check the base case: an empty string has no first character to take off.
        [ConcurrentModificationException] The collection was changed during a loop over it. Loop over a copy, or use its iterator's `remove`.
        [ClassCastException] To be sorted, or to be the key of a tree, a class needs `compareTo`.
       *[other] No `try` around this call, in any frame, has a `catch` for it.
    }

## Warnings

wrapped = `{ $left } { $operator } { $right }` does not fit in `{ $ty }`, and wraps round to { $result }
    .label = this overflows
    .hint = { $ty ->
        [int] An `int` holds up to 2147483647, and Java goes on with the low bits. Use `long`.
       *[other] A `long` holds up to 9223372036854775807, and Java goes on with the low bits. Use smaller numbers, or take a remainder as you go.
    }
identity-of-text = `{ $code }` asks whether these are one object, not whether their text is the same
    .label = this compares identity
    .hint = Use `equals`, or `isEmpty()`. A string that was read or built is a new object.
