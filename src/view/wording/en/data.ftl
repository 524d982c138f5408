column-data = data
data-heading = data:
data-empty = empty
data-lost = lost
data-freed = freed
no-such-variable = { OPTION("show") } names `{ $name }`, but the program has no such variable
    .hint = { $has_similar ->
        [yes] Did you mean `{ $similar }`?
       *[no] Name a global, a local or a parameter. For a member, name its struct.
    }
not-of-shape = `{ $name }` is `{ $ty }`, which cannot be shown as { $shape }
    .hint = A grid needs two dimensions, a list or a graph needs nodes, and the other shapes need an array.
