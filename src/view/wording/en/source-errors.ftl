### An error's key is its kind, and its values are that kind's fields. `$code` is the source text
### under the error, and `$has_x` says whether the optional value `$x` is there.

## Reading the text

source-too-large = the program is larger than 1 MiB, the most that framestep reads
stray-character = the character `{ $character }` ({ $code_point }) means nothing in C
    .label = not part of the language
    .hint = Delete it, or move it into a string or a comment.
stray-text = this looks like a remark, not code
    .hint = Make it a comment by putting `//` before it.
full-width = `{ $character }` is not the ASCII character `{ $ascii }`
    .label = type `{ $ascii }` here
    .hint = Switch the input method to English for code. Full-width and curly characters belong only in strings and comments.
unclosed-comment = this comment never ends
    .label = it starts here
    .hint = Close it with `*/`.
unclosed-quote = the quote { $quote } is not closed on its line
    .label = it opens here
    .hint = Add the closing { $quote }. A line break inside a string is written `\n`.
bad-number = `{ $text }` is not a number that C can hold
    .hint = A name cannot start with a digit, a product needs its `*`, and a number that starts with 0 is octal.
bad-character-literal = { $text } is not one character of one byte
    .hint = Single quotes hold one ASCII character. Longer text, and Chinese, go in double quotes.
duplicate-label = the label ({ $label }) is used twice
    .label = line { $first } already has it
    .hint = Give each line its own number, so that a return address names one line.
numbered-lines = the lines start with numbers, as in a copied listing, but this one does not follow the one before
    .label = a line number, or code?
    .hint = Delete the line numbers, or make them rise from the first line to the last.
lost-line-breaks = code follows a directive on its line, and it cannot be told where each line ended
    .label = a directive needs a line of its own
    .hint = A paste may have lost its line breaks. Copy the program again: without them, a `//` comment or a `#define` swallows the code after it.
bad-directive = this `#{ $name }` cannot be understood
    .hint = The directives are #include, #define, #undef, #if, #ifdef, #ifndef, #elif, #else, #endif, #error and #pragma. A comment starts with `//`.
unmatched-conditional = this `#{ $code }` has no partner
    .hint = Each #if, #ifdef or #ifndef needs one #endif after it.
error-directive = the program stops itself with `#error { $text }`
macro-arguments = the macro `{ $name }` takes { $expected } { $expected ->
        [one] argument
       *[other] arguments
    }, but is given { $found }
macro-semicolon = the macro `{ $code }` brings a `;` with it
    .label = the `;` ends up here
    .hint = Remove the `;` from the end of its `#define`.
macro-too-large = the macros expand to more than 4 MiB of text
    .label = the limit is reached here
too-deep = this is nested more than 256 deep
    .hint = Move the inner part into a variable or a function.
chain-too-long = this chain of operators or of `else if` has more than { $limit } links
    .hint = Split it into several statements.

## Grammar

expected = `{ $token }` is missing
    .label = put `{ $token }` after this
expected-expression = a value is missing before `{ $found }`
    .label = expected a number, a name or `(`
expected-name = a name is missing before `{ $found }`
    .label = expected a name
    .hint = A keyword such as `int` or `double` cannot be a name.
expected-declaration = a declaration cannot start with `{ $found }`
    .label = expected a type such as `int`
    .hint = Statements belong inside a function, and notes in a comment. Look above for one `{"}"}` too many, or for a `;` after a function's heading.
expected-parameter = a parameter's type is missing before `{ $found }`
    .label = expected a type such as `int`
    .hint = If this is meant to be a call, write no type before it, and put it inside a function.
unexpected-end = the text ends too soon
    .label = something must follow this
unclosed-brace = this `{"{"}` is never closed
    .label = it opens here
    .hint = A `{"}"}` is missing, here or in a block inside this one.
else-without-if = this `else` has no `if`
    .hint = An `if` governs one statement. Put several in braces, and write no `;` straight after `if (…)`.
bad-type-words = `{ $words }` is not a type
    .hint = A keyword such as `int` or `double` cannot be a name.
nested-function = the function `{ $name }` starts inside another function
    .hint = The function above it is probably missing its closing `{"}"}`.
unsupported = { $construct ->
        [java] this looks like Java, but the file is named as C
        [python] this looks like Python, and framestep runs C, C++ and Java
        [inheritance] inheritance is not supported
        [lambda] lambdas are not supported
        [specialization] specialising a template, or defining a class outside the one that it is in, is not supported
        [variadic-template] templates with `...` or with a template as a parameter are not supported
        [library] `{ $name }` of the C++ library is not supported
        [file] files are not supported: a program can read only its input
        [bit-field] bit-fields are not supported
        [variadic] defining a function with `...`, or pointing to one, is not supported
        [namespace] namespaces other than `std` are not supported
        [member-pointer] pointers to members are not supported
        [allocator] defining `operator new` or `operator delete` is not supported
        [auto-parameter] `auto` is supported only for variables and results
        [string-stream] a `stringstream` in the place of an `ostream` or an `istream` is not supported
        [rare-form] this form of C++ is not supported: `{ $name }`
       *[alike-overloads] two functions `{ $name }` that differ only in an `enum`, a `typedef` or what is `const` are not supported
    }
    .hint = { $construct ->
        [java] Give it a name that ends in `.java`.
        [python] Write it as C functions, with types and braces. `framestep examples hanoi` shows one.
        [inheritance] Copy the members into the one class, or keep the other class as a member.
        [lambda] Write it as a function with a name, and pass that.
        [specialization] Write a plain function or class for that case.
        [variadic-template] Write one function for each number of arguments.
        [library] Strings, pairs, the everyday containers and algorithms are. Use those, or a struct or a function of your own.
        [file] Read with `scanf` and write with `printf`, and give the file as input: `framestep run program.c < data.txt`.
        [bit-field] Remove the `: width`.
        [variadic] Pass an array and its length.
        [namespace] Remove the namespace around the declarations.
        [member-pointer] Write a function that takes the object.
        [allocator] Remove it. `new` and `delete` work without it.
        [auto-parameter] Write the type out, or make the function a template.
        [string-stream] Give it numbers and strings, and pass on its `str()`.
        [rare-form] The program may well be right. Write this part in a plainer way.
       *[alike-overloads] Rename one of them.
    }

## Names

unknown-name = `{ $name }` is not declared
    .label = { $has_similar ->
        [yes] did you mean `{ $similar }`?
       *[no] no variable has this name here
    }
    .hint = { $has_similar ->
        [yes] {""}
       *[no] Declare it before it is used, as in `int { $name };`. A variable exists only inside the braces around its declaration.
    }
unknown-function = there is no function `{ $name }`
    .label = { $has_similar ->
        [yes] did you mean `{ $similar }`?
       *[no] it is neither in the program nor in the library
    }
unknown-type = `{ $name }` is not a type
    .label = { $has_similar ->
        [yes] did you mean `{ $similar }`?
       *[no] no `typedef` or `struct` above has this name
    }
    .hint = { $has_similar ->
        [yes] {""}
       *[no] Textbooks often leave such a type to the reader. Define it first, as in `typedef int { $name };`.
    }
unknown-field = `{ $owner }` has no member `{ $name }`
    .label = { $has_similar ->
        [yes] did you mean `{ $similar }`?
       *[no] not a member
    }
unknown-label = this function has no label `{ $name }`
    .label = { $has_similar ->
        [yes] did you mean `{ $similar }`?
       *[no] nowhere to go
    }
never-defined = `{ $name }` has a prototype but no body
    .hint = Add the function's definition to this file, and check that it is spelt the same.
redefined = `{ $name }` is defined twice
    .label = the second definition
    .hint = Rename one. Two functions can share a name only in C++, and only with different parameters.
prototype-mismatch = the prototype of `{ $name }` does not match its definition
    .hint = Give both the same result type and the same parameter types.
no-main = the program has no `main`
    .hint = Add one, or start at a call of `{ $function }({ $parameters })`, as in:
        { OPTION("call", $call) }
no-function = the program has no `main`, nor any other function
    .hint = Add `int main(void) {"{"} … {"}"}`.
fragment = this is a fragment of a program: { $has_others ->
        [yes] `{ $others }` and `{ $name }` are
       *[no] `{ $name }` is
    } not defined in it
    .label = used here
    .hint = Put what is missing above it; an exercise often gives that in a comment. Then add a `main`, or start at a call with { OPTION("call") }.
main-parameters = `main` has parameters or a result that it cannot have
    .hint = Write `int main(void)` or `int main(int argc, char *argv[])`.
call-expected = { OPTION("call") } needs a call of one of the program's own functions
    .hint = For example: { OPTION("call") } "hanoi(3, 'A', 'B', 'C')"

## Types

not-a-function = `{ $name }` is not a function
    .hint = A variable may be hiding a function of the same name, or a `*` may be missing before the `(`.
not-a-value = `{ $name }` is a type, not a value
function-as-value = the function `{ $name }` is used as a value
    .hint = To call it, add its arguments in parentheses.
method-as-value = the method `{ $name }` is used as a value
    .hint = To call it, add its arguments in parentheses. To pass it, as to `sort`, make it `static`.
unknown-library-member = framestep's `{ $owner }` has no `{ $name }`
    .hint = It has the everyday members of the standard's. If this is one of the others, it is not supported.
undeclared-method = `{ $owner }` declares no `{ $name }` with these parameters
    .hint = Declare it in the class, with the same parameters and the same `const`.
private-member = `{ $name }` is private to `{ $owner }`
    .hint = The members of a `class` are private until `public:`.
needs-object = `{ $code }` needs an object, and there is none here
    .hint = Only a method that is not `static` has `this`. Elsewhere, put an object and a `.` before the member.
no-overload = no `{ $name }` takes ({ $found })
    .label = these arguments fit none of them
template-arguments = `{ $name }` is a template, and is not given the arguments that it needs
    .hint = Write them all between `<` and `>`, as in `vector<int>` or `map<string, int>`. framestep does not work them out from the first value.
too-many-instances = this program makes more than { $limit } instances of templates
    .hint = Does a template use itself with ever larger arguments? framestep makes an instance even where there is only a pointer to one.
unfit-for-library = { $has_lack ->
        [yes] here the library needs `{ $lack }`, and there is no such thing
       *[no] framestep's library cannot do this with these types
    }
    .hint = To be sorted or to be a key, a type needs `operator<`; in an unordered container, `operator==` and a hash function. To fill a container, it needs a constructor that takes nothing.
not-a-range = a `for` cannot go through `{ $code }`, which is `{ $found }`
    .hint = It takes an array or a container. An array that is a parameter is only a pointer, so use an index for that.
nothing-to-throw = `throw;` is not inside a `catch`
    .hint = Say what to throw. Throwing again from a function that a `catch` calls is not supported.
argument-count = `{ $name }` takes { $expected } { $expected ->
        [one] argument
       *[other] arguments
    }, but is given { $found }
move-arguments = the library's `move` cannot print these arguments
    .hint = Call it as `move(n, x, z)`, `move(x, n, z)` or `move(x, z)`, or define your own `move`.
stream-direction = the arrows of `{ $name }` point the wrong way
    .hint = Write `{ $name } { $needed } …`.
misplaced-stream = `{ $name }` cannot be used like this
    .hint = Print with `cout << value << endl;` and read with `cin >> variable;`.
needs-address = the address of `{ $code }` is needed here, not its value
    .label = write `&{ $code }`
mismatch = `{ $expected }` is needed here, but `{ $code }` is `{ $found }`
    .label = this is `{ $found }`
string-for-character = a `char` is needed here, but this is a string
    .hint = A character goes in single quotes: '{ $text }'.
character-for-string = a string is needed here, but { $code } is a `char`
    .hint = A string goes in double quotes. `putchar` prints one character.
reinterpretation = reading memory as another type is not supported: this cast turns `{ $from }` into `{ $to }`
    .hint = Convert the value rather than the pointer, as in `(int)x`, or copy its bytes with `memcpy`.
bad-operands = `{ $operator }` does not work on `{ $left }` and `{ $right }`
bad-operand = `{ $operator }` does not work on `{ $found }`
    .label = this is `{ $found }`
void-value = `{ $code }` gives no value
    .label = this is `void`
    .hint = Give the function a result type and `return` a value, or call it as a statement of its own.
not-assignable = `{ $code }` is not a variable
    .label = this cannot be changed, and has no address
    .hint = To compare, write `==`.
array-assignment = an array cannot be assigned to
    .hint = Copy its elements in a loop, or a string with `strcpy`.
const-assignment = `{ $name }` is `const`, so it cannot be changed
needs-variable = a reference needs a variable of type `{ $expected }` to refer to
    .hint = Store the value in such a variable first, or make the reference `const`.
not-a-struct = `{ $found }` has no members
    .label = this is not a struct
wrong-member-operator = this needs `{ $needed }`, not `{ $used }`
    .hint = `.` is for a struct, and `->` for a pointer to one.
unknown-size = the size of `{ $ty }` is not known here
    .hint = An array needs its length, a struct must be defined before it is used, and nothing can be `void`.
not-constant = `{ $code }` must be a constant here
    .hint = Use a number, a `#define`, an `enum` or a `const` with a constant value.
bad-length = an array cannot have { $length } elements
too-many-initializers = there are more values than `{ $ty }` has room for
    .label = no room for this
misplaced-braces = a list in braces has no meaning here
    .hint = Use it to initialise an array or a struct.
misplaced-brackets = a list in square brackets has no meaning here
    .hint = It can be the argument for an array, a linked list or a tree.
misplaced-null = `{ $code }` marks a missing child in a tree, but this is an array
    .hint = A tree's node is a struct with two pointers to its own kind.
unlinked-node = no node is left for `{ $code }` to hang from
    .hint = A tree is written level by level, with two places for each node and none for a `null`. A list ends at its first `null`.
too-many-nodes = a list or a tree in square brackets can have at most { $limit } items
    .hint = Build a larger one in `main`.
misplaced-jump = this `{ $keyword }` is not inside a loop
    .hint = To leave a function, use `return`.
misplaced-case = this label is not inside a `switch`
duplicate-case = this `switch` already has this label
type-too-deep = this type is nested more than 256 deep
