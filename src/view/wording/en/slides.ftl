## Titles

slide-row = Row { $row }
slide-rows = Rows { $first }–{ $last }
slide-question = What { $program } is given
slide-level = level { $level }

## Headings, and the names of shapes

slide-listing = listing
slide-line-numbers = line numbers
slide-return-address = return address
slide-output = output
slide-table = trace table
slide-peg = peg { $name }
slide-disk = disk { $number }
slide-push = push
slide-pop = pop
slide-move = move of disk { $number }

## The parts of a sentence

slide-folded = run the whole call
slide-print = print
slide-and-more = {" "}and more
slide-comma = ,{" "}
slide-then = then{" "}
slide-stop = .

## Errors

deck-needs-output = a deck needs -o to say where it goes
    .hint = Add -o deck.pptx for PowerPoint, -o deck.tex for Beamer, -o deck.html for a browser, or -f svg -o FOLDER for pictures.
foreign-picture = `{ $path }` is in the way: framestep did not write it, or it has been edited since
    .hint = Move it away, or give -o another folder.
