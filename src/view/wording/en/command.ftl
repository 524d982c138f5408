## Files

no-program = there is no file `{ $path }`, and no bundled program of that name
    .hint = { $has_similar ->
        [yes] Did you mean `{ $similar }`?
       *[no] `framestep examples` lists the bundled programs.
    }
cannot-read = cannot read `{ $path }`: { $reason }
cannot-write = cannot write `{ $path }`: { $reason }
bad-encoding = `{ $path }` is not { $encoding } text
    .hint = If it was saved on Chinese Windows, add { OPTION("encoding") } gbk. Other encodings have labels such as big5, shift_jis and windows-1252.
utf16-without-mark = `{ $path }` has zero bytes, so it is not text, or it is UTF-16 without a byte-order mark
    .hint = For UTF-16, add { OPTION("encoding") } utf-16le.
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
    .hint = Pick some with { OPTION("rows") } 1..{ $suggested }, fold deep calls with { OPTION("depth") } 2, or raise { OPTION("max-rows") }. `trace -f csv` and `-f json` have no limit.
no-such-row = the trace ends at row { $rows }, before the rows that { OPTION("rows") } asks for
interrupted = interrupted

## Notes while running

hide-move = The program defines `move`, so its calls have frames too. Add { OPTION("hide") } move for the textbook's table.
waiting-for-input = (waiting for input; end it with { $key })
progress = working… row { $row }
progress-plain = working…
progress-steps = working… { $steps } steps
