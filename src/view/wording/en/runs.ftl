## A run for each n

too-many-sizes = { OPTION("each") } takes at most { $limit } integers
no-slot = the input `{ $input }` leaves no place for the integer of { OPTION("each") }
    .hint = Write {"{}"} where it belongs, or leave the input out to make the integer the whole input.
needs-each = the format { $format } is for the counts of many runs
    .hint = Add a range, as in { OPTION("each") } 1..10.
too-many-programs = a chart takes at most { $limit } programs
error-in-run = { $program }, with n = { $n }: { $message }

stats-steps = steps
growth-uncounted = too many
growth-logarithmic = { $measure } (log scale)
growth-description = How the work of { $programs } grows with n

## Marks

for-size = n = { $n }:{" "}
use-grade = `check` takes one program, and gives it `{ $word }` as input. To judge several, use:
use-grade-for-folder = `check` takes one program. To judge all in a folder, use:
passed-over = These have no C, C++ or Java file in them, and so no row. An archive has to be unpacked first.
no-submissions = there is no program to mark
    .hint = A folder is searched for files such as `.c`, `.cpp` and `.java`.
marking-failed = framestep itself failed on this program, so it has to be marked by hand
model-too-long = the model prints more than the { $mebibytes } MiB that can be kept
    .hint = Give { OPTION("each") } a smaller range.
progress-marking = marking…

marks-file = file
marks-verdict = verdict
marks-input = fails at
marks-reason = reason
marks-at-line = line { $line }: { $reason }
marks-passed = { $passed } of { $all } passed.
grade-optimal = optimal
grade-solved = solved
grade-unfinished = unfinished
grade-illegal = illegal
grade-unclear = unclear
grade-error = error
grade-same = same
grade-different = different
differs-line = Line { $number } of the output is `{ $printed }`, not `{ $expected }`.
differs-silent = It prints nothing, where the model prints `{ $expected }`.
differs-shorter = The output ends before line { $number }, `{ $expected }`.
differs-longer = The output goes on after the model's, with line { $number }, `{ $printed }`.
differs-endless = The output goes on after the model's, with nothing but space.
differs-value = The call returns `{ $returned }`, not `{ $expected }`.
silent-model = the model neither prints nor returns anything, so there is nothing to compare
