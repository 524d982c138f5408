## The call tree

tree-title = Call tree
tree-back-to = back to { $line }
tree-repeats = repeats #{ $first }
tree-by-main = printed by main
tree-folded = folded
tree-unwound = popped by an exception
tree-unfinished = did not return
tree-more-calls = ⋮ { $count } more { $count ->
        [one] call
       *[other] calls
    }
too-many-calls = this tree has { $is_exact ->
        [true] { $calls }
       *[false] more than { $calls }
    } { $calls ->
        [one] call
       *[other] calls
    }, and at most { $limit } can be drawn
    .hint = Fold deep calls with { OPTION("depth") } 2, leave out helpers with { OPTION("hide") }, or raise { OPTION("max-rows") }. `framestep stats` counts calls without drawing them.
tree-heading = Call tree of { $program }
tree-key-arguments = Calls without a name are of { $function }.
tree-key-output = A round green box is printed text.
tree-key-repeats = A dashed box repeats an earlier call.
tree-too-dense = to fit, this tree is set in type of about { $size } pt
    .hint = Fold deep calls with { OPTION("depth") } 3, or leave out helpers with { OPTION("hide") }.
tree-needs-output = a slide needs -o to say where it goes
    .hint = Add -o tree.pptx.
