<# Scenes in Typst. #>
<% macro pen(it) -%>
pen(<< it.color.name|safe >>, << it.width >><% if it.is_dashed %>, dashed: true<% endif %>)
<%- endmacro %>
<% macro points(each) %>
<% for x, y in each %>, (<< x|brief >>, << y|brief >>)<% endfor %>
<% endmacro %>
<% macro block(it) %>
<% set area, text = it.area, it.text %>
<% if it.fill or it.outline %>panel(<< area.x >>, << area.y >>, << area.width >>, << area.height >>, << it.radius|brief >>
<%- if it.fill %>, fill: << it.fill.name|safe >><% endif %><% if it.outline %>, stroke: << pen(it.outline) >><% endif %>)
<%- elif not it.lines %>none
<%- endif %>
<% for line in it.lines %><% if it.fill or it.outline or not loop.first %> + <% endif %>inscribe(<< line.x >>, << line.y >>, << text.align|safe >>, << text.size >>
<%- for run in line.runs %>, text(<< run.color.name|safe >>, <% if run.is_bold %>weight: "bold", <% endif %><% if run.is_code %>code(<< run.text >>)<% else %><< run.text >><% endif %>)<% endfor %>)
<%- endfor %>
<% endmacro %>
<% macro arrow(it) -%>
shaft(<< pen(it.stroke) >><< points(it.shaft) >>)<% if it.head %> + head(<< it.stroke.color.name|safe >><< points(it.head) >>)<% endif %>
<% endmacro %>
<% macro define_shapes() %>
  // A picture is its width, its height and its shapes, each of which is defined once.
  let unit = 1em / << em >>
<% for color in colors %>
  let << color.name|safe >> = rgb(<< color.rgb >>)
<% endfor %>
  let pen(paint, width, dashed: false) = (paint: paint, thickness: width * unit, dash: if dashed { "densely-dashed" })
  let panel(x, y, width, height, radius, fill: none, stroke: none) = place(dx: x * unit, dy: y * unit,
    rect(width: width * unit, height: height * unit, radius: radius * unit, fill: fill, stroke: stroke))
  // The box is wide enough that no line breaks in it.
  let inscribe(x, y, side, size, ..runs) = place(
    dx: x * unit - if side == center { 50em } else if side == right { 100em } else { 0em }, dy: y * unit,
    box(width: 100em, align(side, text(size * unit, top-edge: "baseline", bottom-edge: "baseline", runs.pos().join()))))
  let points(each) = each.pos().map(((x, y)) => (x * unit, y * unit))
  let shaft(stroke, ..each) = points(each).windows(2).map(((from, to)) => place(line(start: from, end: to, stroke: stroke))).join()
  let head(fill, ..each) = place(polygon(fill: fill, ..points(each)))
  let shapes = (
<% for it in shapes %>
    << block(it) if it.kind == "block" else arrow(it) >>,
<% endfor %>
  )
  let picture(width, height, ..each) = block(width: width * unit, height: height * unit, each.pos().map(index => shapes.at(index)).join())
<% endmacro %>
