<# The call tree as one picture, scaled to the page. It follows scene.typ, which has `define_shapes`. #>
<% set chinese = '"Noto Serif CJK SC", "Songti SC", "SimSun"'|safe %>
<% if heading %>
#set document(title: << heading.title >>)
#set page(paper: "a4", <% if is_landscape %>flipped: true, <% endif %>margin: 15mm)
#set text(size: 11pt, lang: << "zh" if has_chinese else language >><% if has_chinese %>, font: ("Libertinus Serif", << chinese >>)<% endif %>)

<% endif %>
#{
  show raw: set text(size: 1.25em<% if has_chinese %>, font: ("DejaVu Sans Mono", << chinese >>), cjk-latin-spacing: none<% endif %>)
  let code = raw
<< define_shapes() ->>
  // It is as large as the room allows, up to a point for each unit.
  let tree = layout(room => {
    let scale = calc.min(1pt, room.width / << width >>, room.height * 0.98 / << height >>)
    align(center, text(<< em >> * scale, picture(<< width >>, << height >>, ..range(shapes.len()))))
  })
<% if heading %>
  text(16pt, weight: "bold", << heading.title >>)
<% for line in heading.question %>
  block(spacing: 0.8em, text(0.85em, code(<< line >>)))
<% endfor %>
<% if heading.name %>
  block(above: 2em, << heading.name >> + " " + box(width: 60mm, stroke: (bottom: 0.4pt)))
<% endif %>
  block(width: 100%, height: 1fr, tree)
<% else %>
  tree
<% endif %>
}
