## The trace table

column-row = row
column-level = level
column-lines = lines
column-stack = stack, top first
column-pegs = pegs
column-pending = pending
column-notes = what happens
column-function = function
column-parameters = parameters
column-variables = variables
column-return = returns to
empty-stack = empty
parameter-was = { $value } (was { $given })
parameter-changed = { $value } (changed)
more-frames = ⋮ { $count } more frames
more-rows = ⋮ { $count } more { $count ->
        [one] row
       *[other] rows
    }
gap = ⋮ { $count ->
        [one] row { $first } is
       *[other] rows { $first } to { $last } are
    } left out
more-lines = … { $count } more { $count ->
        [one] line
       *[other] lines
    }
note-prints = prints
note-call = call
note-return = return
note-return-to = return to line { $line }
note-return-value = return { $value }
note-return-value-to = return { $value } to line { $line }
note-unwind = an exception pops the frame
note-round = start the next round
note-go-on = go on
note-go-on-to = go on to line { $line }
note-warning = warning: { $message }
note-exit = the program ends
note-error = stops with an error

unlabelled-line = Line { $line } has no label, so the trace leaves it out. Label it, or delete all the labels to use the editor's numbers.

## The referee

illegal-move = move { $number }, { $from } → { $to }, is illegal: { $reason }
breach-no-such-peg = there is no peg { $peg }
breach-empty-peg = peg { $from } is empty
breach-same-peg = the disk must go to another peg
breach-on-smaller = disk { $disk } would lie on the smaller disk { $other }
breach-wrong-disk = the program names disk { $other }, but the top disk of { $from } is { $disk }
breach-renumbered = the program names disk { $other }, but by its earlier moves that is not the top disk of { $from }
verdict-optimal = Optimal: all disks reach { $peg } in { $moves } { $moves ->
        [one] move
       *[other] moves
    }, the fewest possible.
verdict-solved = Solved: all disks reach { $peg } in { $moves } moves. The fewest possible is { $fewest }.
verdict-unfinished = Unfinished: after { $moves } legal { $moves ->
        [one] move
       *[other] moves
    }, { $largest ->
        [true] the largest disk is still on the peg where it started.
       *[other] the disks are not all on another peg.
    }
verdict-wrong-peg = Unfinished: after { $moves } legal { $moves ->
        [one] move
       *[other] moves
    } the disks are on { $peg }, not on { $goal }.
verdict-too-few-disks = Unfinished: the program read { $asked }, but its last puzzle has only { $disks } { $disks ->
        [one] disk
       *[other] disks
    }.
verdict-other-disks = Unfinished: the program was given { $asked }, but it solves the puzzle of { $disks } { $disks ->
        [one] disk
       *[other] disks
    }.
verdict-no-moves = Unfinished: no moves were found in what the program printed.
verdict-no-moves-hint = A move is text that names two pegs. If the program calls the pegs something else, name them with { OPTION("pegs") }. If its moves look different, describe them, as in { OPTION("move-format") } '{"{"}disk{"}"}: {"{"}from{"}"}-->{"{"}to{"}"}'.
verdict-illegal = Illegal at move { $number }, { $from } → { $to }: { $reason }.
verdict-unclear = Unclear: { $reason }.
verdict-error = Error: the program cannot be judged.
doubt-unreadable = no move can be read with confidence from `{ $text }`
settle-unreadable = A move must name its two pegs on one line. If it does, name the pegs with { OPTION("pegs") }, or describe the line, as in:
    { OPTION("move-format") } 'from {"{"}from{"}"} to {"{"}to{"}"}'
doubt-is-it-a-move = `{ $text }` may or may not be a move
settle-is-it-a-move = To play all text of the form of the other moves, and nothing else, add:
    { $options }
doubt-other-reading = the puzzle is solved only if `{ $text }` does not mean what it seems to
settle-other-reading = If it is a move from the first peg to the second, the program is wrong. If not, add:
    { $options }
doubt-other-pegs = the puzzle is solved only if the pegs are { $value }, with the disks on the first
settle-other-pegs = If that is what the program means, add:
    { $options }
doubt-other-disks = the moves solve a puzzle of { $value }, but that may not be the number of disks asked for
settle-other-disks = If it is, add:
    { $options }
verdict-read-from = The move was read from `{ $text }`.
verdict-games = The run sets up the pegs more than once. This verdict is on puzzle { $number }; those before it were solved.
verdict-later-error = After that, the program stopped with an error: { $error }.
closing-stopped = { $verdict } The pegs stop there.
closing-unclear = { $verdict } `framestep check` tells more.
closing-unclear-stopped = { $verdict } The pegs stop there; `framestep check` tells more.
pegs-stopped-illegal = the pegs stopped at move { $number }, which is illegal
pegs-stopped-unclear = the pegs stopped at move { $number }, which may be misread
verdict-printed-here = printed here
verdict-pegs-before = pegs before that move, from the bottom up:
verdict-pegs-at-end = pegs at the end, from the bottom up:
verdict-assumed = Assumed { $disks } { $disks ->
        [one] disk
       *[other] disks
    } on { $source }, and pegs { $pegs }. Change these with { OPTION("disks") } and { OPTION("pegs") }.

## Counts and bytecode

stats-calls = calls
stats-rows = rows
stats-max-level = deepest level
stats-ground = (level 0)
stats-total = in all
return-address-mark = ◄ return address { $line }

## The parts of a report

error = error:
warning = warning:
hint = hint:
note = note:
frames-heading = frames, top first:
returns-to = returns to line { $label }
returns-to-label = returns to { $label } (line { $line } of the file)
