## The playground's page

page-programs = Programs
page-options = Options
page-download = Download
page-share = Share
page-other-language = 中文
page-open-full = Open in a new tab ↗
page-editor = Program. Press Escape to leave the editor.
page-done = Done
page-cancel = Cancel
page-frames = Frames
page-limits = Limits
page-stride = How far a step goes
page-key-backwards = With one of those four: backwards
page-key-breakpoint = In the editor: set or clear a breakpoint, as a click in the margin does
page-key-leave = Leave the editor
page-cannot-start = This browser cannot run framestep. It needs Chrome 111, Firefox 121, Safari 16.4 or later, with WebAssembly allowed.
page-cannot-save = This browser will not keep your program. Download it, or share it as a link, before you leave.

stride-row = By row
stride-line = By line
stride-over = Over calls
stride-out = Out of the call
stride-breakpoint = To a breakpoint

## The run

page-at-start = Nothing has run yet.
page-waits-for-input = waits for input
page-still-running = still running
page-wants-input = The program wants input.
page-give-input = Enter
page-end-input = End of input
page-stop = Stop
page-stopped = Stopped. Your program is as you left it.
page-again = Run again
page-too-deep = An expression or a statement is nested too deeply for this browser. Break it into shorter ones.
page-crashed = The machine has stopped, perhaps because the browser had no more memory for it. Your program is as you left it.
page-fix = Fix all
page-show-place = Show
page-go-to-end = Go to the end
bad-field = { OPTION($option) } cannot be `{ $text }`
    .hint = Empty that field to see an example of what it takes.
download-too-large = the file would be larger than { $mebibytes } MiB
    .hint = Pick fewer rows with { OPTION("rows") }, or use the command line, which has no such limit.

## Practice

practice = Practice
practice-help = Practice: type each new frame and each returned value
practice-returns-to = returns to line
practice-returns = returns
practice-check = Check
practice-wrong = Not quite. Try again, or go forward to see.
practice-right = ✓ Right. { $right } of { $asked } at the first try.

## Options. Each is named as its flag is.

option-input = input
option-call = call
option-eof = The input ends there: ask for no more
option-arg = Arguments of main, one on each line
option-every = Start a new row at
option-locals = Show local variables
option-return-first = Put the return address first
option-only = Only these functions
option-hide = Hide these functions
option-depth = Fold calls below level
option-show = Also draw these variables
option-no-data = Draw no data
option-pegs = Names of the pegs
option-disks = Number of disks
option-move-format = Form of a move
option-no-pegs = Show no pegs
option-max-steps = Most steps
option-max-depth = Most frames
option-max-memory = Most memory
option-rows = Rows
option-columns = Columns
option-blank = Cells left empty, for a worksheet
option-given = Rows of a worksheet that are filled in
option-layout = Slides
option-max-rows = Most rows
option-width = Width of a table, in characters
option-to = Peg that the disks must end on
option-expand = Each call's body in the tree
option-data = Data in JSON and CSV
option-each = Values of n, which stands for the first integer
option-blank-tree = The tree as a worksheet
option-title = Title of the lecture
option-parts = Parts of the lecture, in order
option-template = Your PowerPoint template
option-aspect = Shape of a slide, without a template
option-tree = The call tree on each step's slide
option-fragment = Beamer or a tree for your own document, with no preamble
every-call = Each call and return
every-loop = Each round of a loop too
every-change = Each change too
every-line = Each line too
layout-steps = One for each row
layout-table = The trace table

## Downloads

page-download-options = Rows, worksheets and more
page-lecture-options = Lecture and template
page-no-template = Remove
template-changed = { $name } has changed, or cannot be read. Choose it again.
download-slides = Slides
download-lecture = Whole lecture
download-trace = Trace table
download-tree = Call tree
download-check = Hanoi verdict
download-stats = Counts
download-growth = Counts for each n
download-verdicts = Verdict for each n
download-run = Output
download-disasm = Bytecode
download-program = Program
format-pptx = PowerPoint
format-beamer = Beamer
format-svg = SVG
format-player = Web player
format-html = Web page
format-latex = LaTeX
format-docx = Word
format-typst = Typst
format-md = Markdown
format-text = Text
format-csv = CSV
format-json = JSON
format-dot = Graphviz
format-mermaid = Mermaid

## Links

share-link = A link to this program, at this moment
share-embed = For a course page
share-copy = Copy
share-copied = Copied
share-local = This page is a file on your computer, so the link works only here. Put the file on a website, and its links work for everyone.
link-damaged = This link is damaged, perhaps cut short when it was copied. Ask for it again.
link-newer = This link was made by a newer framestep. Open it with that one.
link-unknown = This link has something that this framestep does not know, and leaves out: { $names }. It may be from a newer one.
link-no-example = This framestep has no example named { $name }.

## Files

page-new = New program
page-open = Open a file…
page-private = Or drop a file on the page. Nothing leaves your browser.
page-encoding = Encoding
page-encoding-help = This file is not in UTF-8. Choose the encoding in which these lines read correctly.
page-use-encoding = Open
file-too-large = { $name } is too large to be a program.
file-unreadable = { $name } cannot be read.
file-not-text = { $name } is not the text of a program. Save it as plain text first.

## The gallery

gallery-delete = Delete { $name }
gallery-delete-sure = Delete this draft of { $name } for good?
shelf-drafts = Your drafts
shelf-first = First recursions
shelf-arrays = Searching and sorting
shelf-backtracking = Backtracking
shelf-pointers = Lists and trees
shelf-hanoi = Other ways to solve Hanoi
shelf-java = In Java
shelf-mistakes = Find the mistake
title-hanoi = Tower of Hanoi
title-factorial = Factorial
title-fibonacci = Fibonacci
title-fibonacci_memo = Fibonacci with a memo
title-gcd = Euclid's algorithm
title-ackermann = Ackermann's function
title-binary_search = Binary search
title-merge_sort = Merge sort
title-quicksort = Quicksort
title-heap_sort = Heap sort
title-string_reversal = String reversal
title-permutations = Permutations
title-subsets = Subsets
title-partitions = Partitions, on a vector
title-n_queens = N queens
title-maze = Maze
title-list_reversal = List reversal
title-tree_traversal = In-order traversal
title-search_tree = Search tree
title-hanoi_zero = Base case 0
title-hanoi_inline = In one function
title-hanoi_stack = With its own stack
title-hanoi_std_stack = On a std::stack
title-hanoi_goto = With goto
title-hanoi_binary = By counting in binary
title-hanoi_via_source = The long way round
title-hanoi_adjacent = Neighbouring pegs only
title-hanoi_four_pegs = Four pegs
title-hanoi_java = Tower of Hanoi in Java
title-search_tree_java = A search tree in Java
title-mistake_binary_typo = A typo
title-mistake_missing_step = A missing step
