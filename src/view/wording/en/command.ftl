## Files

no-program = there is no file `{ $path }`, and no bundled program of that name
    .hint = { $has_similar ->
        [yes] Did you mean `{ $similar }`?
       *[no] `framestep examples` lists the bundled programs.
    }
call-as-program = `{ $path }` is a call, but the name of a program belongs here
    .hint = Try: framestep { $command } { $arguments }
cannot-read = cannot read `{ $path }`: { $reason }
cannot-write = cannot write `{ $path }`: { $reason }
read-only-file = `{ $path }` is read-only, so it was not replaced
    .hint = Choose another name for the output, or make that file writable.
not-utf8 = `{ $path }` is not UTF-8 text
    .hint = If it was saved on Chinese Windows, add { OPTION("encoding") } gbk. Other encodings have labels such as big5, shift_jis and windows-1252.
bad-encoding = `{ $path }` is not { $encoding } text
    .hint = Give { OPTION("encoding") } the encoding that it was saved in, such as one of { $others }.
damaged-text = `{ $path }` is marked as { $encoding } text, but a part of it is not
    .hint = Open it in an editor, mend the garbled text, and save it again.
not-text = `{ $path }` has zero bytes, so it is not the text of a program
    .hint = Save the program as plain text, in UTF-8.
utf16-without-mark = `{ $path }` has zero bytes, so it is not text, or it is UTF-16 without a byte-order mark
    .hint = For UTF-16, add { OPTION("encoding") } utf-16le.
not-written = `{ $path }` was not written{ $is_older_kept ->
        [true] , so what is there is from before
       *[false] {""}
    }.{ $offers_partial ->
        [true] {" "}Add { OPTION("partial") } to write the run up to and including the error.
       *[false] {""}
    }
partly-written = `{ $path }` has the run up to this error.
overwrites-program = -o names the program itself, `{ $path }`
    .hint = Choose another name for the output.
unknown-extension = the format of `{ $path }` cannot be told from its extension
    .hint = Use one of { $known }, or name the format with -f.

## Options

no-such-function = { OPTION($option) } names `{ $name }`, but the program has no such function
    .hint = { $has_similar ->
        [yes] Did you mean `{ $similar }`?
       *[no] Library functions never have frames.
    }
bad-goal = { OPTION("to") } { $peg } is not one of the pegs that the disks can move to: { $pegs }
not-for-format = { OPTION($option) } does not apply to the format { $format }
too-many-rows = this trace has { $is_exact ->
        [true] { $rows }
       *[false] more than { $rows }
    } rows, and this format takes at most { $limit }
    .hint = { $is_exact ->
        [true] Pick some
       *[false] The program was still running. If it should not be, look for a loop that never ends. Pick some rows
    } with { OPTION("rows") } 1..{ $suggested }, fold deep calls with { OPTION("depth") } 2, or raise { OPTION("max-rows") }. `trace -f csv` and `-f json` have no limit.
no-such-row = the trace ends at row { $rows }, before the rows that { OPTION("rows") } asks for
too-much-input = the input is longer than the { $mebibytes } MiB that can be kept
    .hint = Check that it has an end. A plain run takes any amount, if no single read is that long.

## Input that misses its mark

input-unread = the input `{ $unread }` was never read
    .hint = The program ended without reading anything. It may have a value of its own in `main`.
input-left-over = the program read `{ $read }`, but the input `{ $unread }` was never read
    .hint = Each { OPTION("input") } is a line of its own, and the program ended before it got this far.
arguments-unread = { OPTION("arg") } has no effect, as `main` does not use `argv`
    .hint = What a program reads with `scanf` or `cin` is its { OPTION("input") }.

use-call = That is a call, and not input. To start there, use:
    { OPTION("call", $call) }
use-values = That is a call, and not input. Give only what the program reads: `{ $values }`.
use-arguments = `main` takes its values from `{ $name }`, which { OPTION("input") } does not fill. Give each with { OPTION("arg") }{ $has_example ->
        [yes] , as in { OPTION("arg", $example) }.
       *[no] .
    }
full-width-input = `{ $character }` is not the ASCII character `{ $ascii }`. Switch the input method to English, and type it again.
cut-word = The program stopped reading in the middle of `{ $word }`. A number ends at the first character that cannot be a part of it.
spaces-were-read = `%c` read a line end or a space as a character. Read with `" %c"`, whose space skips them.
nothing-reads = { $has_call ->
        [yes] Nothing in the program reads input. To try other values, change them in `main`, or start at a call:
            { OPTION("call", $call) }
       *[no] Nothing in the program reads input. To try other values, change them in the program, or in { OPTION("call") }.
    }

## Notes while running

call-returned = { $call } returns { $value }
call-gave-nothing = { $call } ends without returning a value
rows-unreached = The trace ends at row { $rows }, so { OPTION("rows") } gets nothing from row { $first } on.
hide-move = The program defines `move`, so its calls have frames too. Add { OPTION("hide") } move for the textbook's table.
no-recursion = This run has no recursion. Add { OPTION("every") } loop for a row for each round of a loop.
too-large-for-mermaid = Mermaid will refuse this chart: it has { $edges } edges and { $characters } characters, and the most are { $most_edges } and { $most_characters }. Fold deep calls with { OPTION("depth") }, or use the format svg or dot.
waiting-for-input = (waiting for input; end it with { $key })
progress = working… row { $row }
progress-plain = working…
progress-steps = working… { $steps } steps
