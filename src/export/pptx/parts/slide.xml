{# Only the ink on the bare page is the theme's: its accents may be any colour, and hide the text. #}
{% macro paint(color) -%}
{% if not color %}<a:noFill/>
{%- elif color.name == "Text" and look.has_text_color %}<a:solidFill><a:schemeClr val="tx1"/></a:solidFill>
{%- elif color.name == "Aside" and look.has_text_color %}<a:solidFill><a:schemeClr val="tx1"><a:lumMod val="70000"/><a:lumOff val="30000"/></a:schemeClr></a:solidFill>
{%- else %}<a:solidFill><a:srgbClr val="{{ color.dark if look.is_dark else color.rgb }}"/></a:solidFill>
{%- endif %}
{% endmacro %}
{% macro hundredths(points) %}{{ [points * point // 127, 100] | max }}{% endmacro %}
{# With exact line spacing, text sits a little low in its line. #}
{% macro top(text, lost=0) %}{{ ([text.top - 1 - lost, 0] | max) * point }}{% endmacro %}
{% macro stroked(stroke, has_head=false) -%}
<a:ln w="{{ stroke.width * point }}">{{ paint(stroke.color) }}
{%- if stroke.is_dashed %}<a:prstDash val="dash"/>{% endif %}
{%- if has_head %}<a:tailEnd type="triangle" w="lg" len="lg"/>{% endif %}</a:ln>
{%- endmacro %}
{# A placeholder's text takes its colour and its Latin font from the template. #}
{% macro runs(line, size, placeholder=none) %}
{% for run in line if run.text -%}
<a:r><a:rPr {{ language_of(run.text) }}{% if size %} sz="{{ hundredths(size) }}"{% endif %}{% if run.is_bold %} b="1"{% endif %}{% if run.is_code %} noProof="1"{% endif %}>{% if not placeholder %}{{ paint(run.color) }}{% endif %}
{%- if run.is_code %}<a:latin typeface="Consolas" pitchFamily="49"/>{% elif not placeholder %}<a:latin typeface="+mn-lt"/>{% endif -%}
<a:ea typeface="{{ look.chinese_title_font if placeholder == "Title" else look.chinese_font }}"/></a:rPr><a:t>{{ run.text }}</a:t></a:r>
{%- endfor %}
{% endmacro %}
{# Even an empty cell says its size, or the default one would make its row taller. #}
{% macro paragraphs(text) %}
{% for line in text.lines or [[]] %}
<a:p><a:pPr algn="{{ {"left": "l", "center": "ctr", "right": "r"}[text.align] }}"><a:lnSpc><a:spcPts val="{{ hundredths(text.pitch) }}"/></a:lnSpc></a:pPr>{{ runs(line, text.size) }}<a:endParaRPr lang="{{ language }}" sz="{{ hundredths(text.size) }}"/></a:p>
{% endfor %}
{% endmacro %}
{% macro shape(it, id) %}
<p:sp><p:nvSpPr><p:cNvPr id="{{ id }}" name="{{ it.name }}"/><p:cNvSpPr{% if not it.fill and not it.outline %} txBox="1"{% endif %}/><p:nvPr/></p:nvSpPr>
<p:spPr><a:xfrm>{{ place(it.area) }}</a:xfrm>
{%- if it.is_circle -%}
<a:prstGeom prst="ellipse"><a:avLst/></a:prstGeom>
{%- elif it.radius -%}
<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val {{ (it.radius * 100000 // ([it.area.width, it.area.height] | min)) | int }}"/></a:avLst></a:prstGeom>
{%- else -%}
<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
{%- endif -%}
{{ paint(it.fill) }}{% if it.outline %}{{ stroked(it.outline) }}{% else %}<a:ln><a:noFill/></a:ln>{% endif %}</p:spPr>
{% if it.text.size %}
{# Round corners take some of the room for text, and a circle's text is set in its middle. #}
{% set lost = it.area.height if it.is_circle else (0.29 * it.radius) | int %}
{% set inset = ([it.text.inset - lost, 0] | max) * point %}
{# A template's font may be wider than the room that was measured, and must not break a label. #}
{% set is_label = it.text.lines | length == 1 and not it.fill and it.area.width < 5 * it.text.size %}
<p:txBody><a:bodyPr wrap="{{ "none" if it.is_circle or is_label else "square" }}" lIns="{{ inset }}" tIns="{{ top(it.text, lost) }}" rIns="{{ inset }}" bIns="0" anchor="{{ "ctr" if it.is_circle else "t" }}"><a:noAutofit/></a:bodyPr><a:lstStyle/>
{{ paragraphs(it.text) }}</p:txBody>
{% endif %}
</p:sp>
{% endmacro %}
{# A straight arrow is a connector. One that bends is a freeform, as a connector cannot take any path. #}
{% macro arrow(it, id) %}
{% set area = it.area %}
{% if it.points | length == 2 %}
<p:cxnSp><p:nvCxnSpPr><p:cNvPr id="{{ id }}" name="{{ it.name }}"/><p:cNvCxnSpPr/><p:nvPr/></p:nvCxnSpPr>
<p:spPr><a:xfrm{% if it.points[0][0] > area.x %} flipH="1"{% endif %}{% if it.points[0][1] > area.y %} flipV="1"{% endif %}>{{ place(area) }}</a:xfrm>
<a:prstGeom prst="straightConnector1"><a:avLst/></a:prstGeom>{{ stroked(it.stroke, it.head) }}</p:spPr></p:cxnSp>
{% else %}
<p:sp><p:nvSpPr><p:cNvPr id="{{ id }}" name="{{ it.name }}"/><p:cNvSpPr/><p:nvPr/></p:nvSpPr>
<p:spPr><a:xfrm>{{ place(area) }}</a:xfrm><a:custGeom><a:pathLst><a:path w="{{ area.width * point }}" h="{{ area.height * point }}" fill="none">
{% for x, y in it.points %}
{% set step = "moveTo" if loop.first else "lnTo" %}
<a:{{ step }}><a:pt x="{{ (x - area.x) * point }}" y="{{ (y - area.y) * point }}"/></a:{{ step }}>
{% endfor %}
</a:path></a:pathLst></a:custGeom><a:noFill/>{{ stroked(it.stroke, it.head) }}</p:spPr></p:sp>
{% endif %}
{% endmacro %}
{# A rule belongs to the cells on both sides of it, and a merged cell is followed by those it covers. #}
{% macro cell(it, above, below) %}
{% set text = it.block.text %}
{% for index in range(it.span) %}
<a:tc{% if index %} hMerge="1"{% elif it.span > 1 %} gridSpan="{{ it.span }}"{% endif %}><a:txBody><a:bodyPr/><a:lstStyle/>
{{ paragraphs(dict(text, lines=[]) if index else text) }}</a:txBody>
<a:tcPr marL="{{ text.inset * point if text.align == "left" else 0 }}" marR="{{ text.inset * point if text.align == "right" else 0 }}" marT="{{ top(text) }}" marB="0">
{%- for side, color in [("L", none), ("R", none), ("T", above), ("B", below)] -%}
<a:ln{{ side }} w="{{ point }}">{{ paint(color) }}</a:ln{{ side }}>
{%- endfor -%}
{{ paint(it.block.fill) }}</a:tcPr></a:tc>
{% endfor %}
{% endmacro %}
{% macro table(it, id) %}
<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id="{{ id }}" name="{{ it.name }}"/><p:cNvGraphicFramePr><a:graphicFrameLocks noGrp="1"/></p:cNvGraphicFramePr><p:nvPr/></p:nvGraphicFramePr>
<p:xfrm>{{ place(it.area) }}</p:xfrm>
<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/table"><a:tbl><a:tblPr firstRow="1"/>
<a:tblGrid>{% for width in it.widths %}<a:gridCol w="{{ width * point }}"/>{% endfor %}</a:tblGrid>
{% for row in it.rows %}
{% set above = none if loop.first else it.rows[loop.index0 - 1].rule %}
<a:tr h="{{ row.height * point }}">
{% for each in row.cells %}
{{ cell(each, above, row.rule) -}}
{% endfor %}
</a:tr>
{% endfor %}
</a:tbl></a:graphicData></a:graphic></p:graphicFrame>
{% endmacro %}
<p:sld {{ namespaces() }}>
<p:cSld><p:spTree>
{{ group() }}
{% if look.backdrop and not slide.subtitle %}
{{ shape(dict(name="Backdrop", area=look.backdrop, fill=palette | selectattr("name", "eq", "Paper") | first, outline=none, is_circle=false, radius=0, text=dict(size=0)), slide.shapes | length + 4) -}}
{% endif %}
{% for name, it, mark in [("Title", slide.title, layout.title), ("Subtitle", slide.subtitle, layout.subtitle)] if it %}
{% if mark %}
{% set size = none if is_ours and not slide.subtitle and it.text.size == page.title_size else it.text.size %}
<p:sp>{{ placeholder(loop.index + 1, name, mark.kind, mark.index) }}<p:spPr/>
<p:txBody><a:bodyPr/><a:lstStyle/><a:p>{% for line in it.text.lines %}{{ "<a:br/>" | safe if not loop.first }}{{ runs(line, size, name) }}{% endfor %}</a:p></p:txBody>
</p:sp>
{% else %}
{{ shape(dict(it, name=name), loop.index + 1) -}}
{% endif %}
{% endfor %}
{% for it in slide.shapes %}
{% set draw = {"block": shape, "arrow": arrow, "table": table}[it.kind] %}
{{ draw(it, loop.index + 3) -}}
{% endfor %}
</p:spTree></p:cSld>
<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
</p:sld>
