## The call tree

tree-title = Call tree
tree-back-to = back to { $line }
tree-repeats = repeats #{ $first }
tree-by-main = printed by main
tree-folded = folded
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
