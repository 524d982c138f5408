<# The trace table in Typst. It follows scene.typ, which has `define_shapes`. #>
<% macro line(spans) %>
<% for span in spans %>
<% if span.ink == "blank" %>blank(<< span.width >>)
<%- elif span.ink == "lead" %>lead(<< span.width >>, << span.text|trim >>)
<%- elif span.ink == "words" %><< span.text >>
<%- else %><< span.ink|safe >>(<< span.text >>)
<%- endif %><% if not loop.last %> + <% endif %>
<% endfor %>
<% endmacro %>
<% macro cell(lines) %>
<% if lines|length == 1 %><< line(lines[0]) >>
<%- else %>lines(<% for spans in lines %><< line(spans) >><% if not loop.last %>, <% endif %><% endfor %>)
<%- endif %>
<% endmacro %>
<% set parts = sheet.frame_columns %>
<% if has_chinese %>
<% set chinese = '"Noto Serif CJK SC", "Songti SC", "SimSun"'|safe %>
<% endif %>
<% if front %>
#set document(title: << front.title >>)
#set page(paper: "a4", <% if is_landscape %>flipped: true, <% endif %>margin: 15mm, numbering: "1")
#set text(size: 11pt, lang: << "zh" if has_chinese else language >><% if has_chinese %>, font: ("Libertinus Serif", << chinese >>)<% endif %>)

<% endif %>
#{
  // Widths are counted in characters of code.
  let character = << character >>em
  let leading = << leading >>em
  let (faint, rule, blue) = (luma(90), luma(150), rgb("0b5cad"))
  show raw: set text(size: 1.09em<% if has_chinese %>, font: ("DejaVu Sans Mono", << chinese >>), cjk-latin-spacing: none<% endif %>)
  let code = raw
  let address(label) = text(blue, code(label))
  let bad(words) = text(red.darken(30%), words)
  let lead(width, words) = box(width: 0.85 * width * character, words)
  let blank(width) = box(width: width * character, height: leading, baseline: 0.4em,
    place(bottom, dy: -0.2em, line(length: 100%, stroke: 0.2pt + rule)))
<% if front %>

  heading(outlined: false, << front.title >>
  <%- if front.name %> + h(1fr) + text(11pt, weight: "regular", << front.name >> + " " + blank(20))<% endif %>)
  let numbered(label, source) = (align(right, text(faint, label)), code(source))
  text(10pt, grid(
    columns: (2em, 1fr), column-gutter: 1em, rows: 1.2em, align: horizon,
<% for each in front.listing %>
    ..numbered(<< each.label >>, << each.text >>),
<% endfor %>
  ))
<% endif %>
<% if sheet.caption %>
  block({
<% for text in sheet.caption %>
    code(<< text >>); linebreak()
<% endfor %>
  })
<% endif %>

  let lines(..each) = each.pos().join(linebreak())
  let parts = (<% for part in parts %><< part.width >>, <% endfor %>).map(width => (width + 2) * character)
  let frame(top: false, ..cells) = cells.pos().map(grid.cell.with(fill: if top { rgb("fff1c2") }))
  let remark(words) = (grid.cell(colspan: parts.len(), align: center, text(faint, words)),)
  let frames(..tiers) = grid(
    columns: parts, inset: (left: character),
    stroke: (x, y) => (y: 0.4pt, left: if x in (0, <% for part in parts %><% if part.is_return %><< loop.index0 >><% endif %><% endfor %>) { 0.4pt }),
    grid.vline(x: parts.len(), stroke: 0.4pt), ..tiers.pos().flatten(),
  )
<% if shapes %>
<< define_shapes() ->>
<% endif %>
  // A row has room for at least `height` lines, and stays on one page, with as many rows as it spans.
  let row(height, continues: false, spans: 1, ..cells) = {
    let (first, ..rest) = cells.pos()
    let first = grid(columns: (0pt, 1fr), block(height: height * leading), first)
    (table.cell(rowspan: spans, breakable: false, first), ..rest.map(table.cell.with(breakable: false)))
    if not continues { (table.hline(stroke: 0.3pt + rule),) }
  }
<% if sheet.under %>
  let under(skipped, picture) = ([],) * skipped + (table.cell(colspan: << sheet.columns|length - sheet.indent >>, align: left, breakable: false, picture),)
<% endif %>

  // The type is as large as the text around it, or smaller if the table needs it.
  let sized(size, body) = text(size, top-edge: (leading.em - 0.4) * size, bottom-edge: -0.4 * size, body)
  set par(leading: 0pt, justify: false)
  layout(page => sized(calc.min(text.size, page.width / << ems >>), table(
    columns: (<% for column in sheet.columns %><< column.width + (4 if column.column == "stack" else 2) >>, <% endfor %>).map(width => width * character),
    align: (<% for column in sheet.columns %><< ("center" if column.column in ["row", "level"] else "left")|safe >>, <% endfor %>),
    inset: (x: character - 0.05em, y: 0.35em), stroke: none,
    table.header(
      table.hline(stroke: 0.8pt),
<% for column in sheet.columns %>
<% if column.column == "stack" %>
      stack(strong(<< column.title >>), text(faint, grid(columns: parts, inset: (left: character), <% for part in parts %><< part.title >>, <% endfor %>))),
<% else %>
      strong(<< column.title >>),
<% endif %>
<% endfor %>
      table.hline(stroke: 0.5pt),
    ),
<% for row in rows %>
<% if row.gap %>
    table.cell(colspan: << sheet.columns|length >>, align: center, text(faint, << row.gap >>)),
    table.hline(stroke: 0.3pt + rule),
<% elif row.under is not none %>
<% set picture = row.pictures[0] %>
    ..under(<< sheet.indent - loop.previtem.keeps_next|int >>, picture(<< picture.width >>, << picture.height >><% for index in picture.shapes %>, << index >><% endfor %>)),
<% if not loop.last %>
    table.hline(stroke: 0.3pt + rule),
<% endif %>
<% else %>
    ..row(<< row.height >>,<% if row.keeps_next %> spans: 2,<% endif %><% if row.continues or loop.last %> continues: true,<% endif +%>
<% for each in row.cells %>
<% set picture = row.pictures[loop.index0] %>
<% if picture %>
      picture(<< picture.width >>, << picture.height >><% for index in picture.shapes %>, << index >><% endfor %>),
<% elif each.stack is defined and each.stack|length == 1 and each.stack[0].remark is defined %>
      grid(columns: parts, ..remark(<< each.stack[0].remark >>)),
<% elif each.stack is defined %>
      frames(
<% for tier in each.stack %>
<% if tier.remark is defined %>
        remark(<< tier.remark >>),
<% else %>
        frame(<% if tier.frame.is_top %>top: true, <% endif %><% for lines in tier.frame.cells %><< cell(lines) >><% if not loop.last %>, <% endif %><% endfor %>),
<% endif %>
<% endfor %>
      ),
<% else %>
      << cell(each.lines) >>,
<% endif %>
<% endfor %>
    ),
<% endif %>
<% endfor %>
    table.hline(stroke: 0.8pt),
  )))
<% for text in sheet.footer %>
  par(<< text >>)
<% endfor %>
}
