{% set mapped = {"dk1": "tx1", "lt1": "bg1", "dk2": "tx2", "lt2": "bg2"} %}
{% macro paint(color) -%}
{% if not color %}<a:noFill/>
{%- elif color.slot %}<a:solidFill><a:schemeClr val="{{ mapped[color.slot] | default(color.slot) }}"/></a:solidFill>
{%- else %}<a:solidFill><a:srgbClr val="{{ color.rgb }}"/></a:solidFill>
{%- endif %}
{% endmacro %}
{# With exact line spacing, text sits a little low in its line. #}
{% macro top(text) %}{{ ([text.top - 1, 0] | max) * point }}{% endmacro %}
{# A title has no size of its own, and takes the master's. #}
{% macro runs(line, size) %}
{% for run in line if run.text -%}
<a:r><a:rPr lang="{{ language }}"{% if size %} sz="{{ size * 100 }}"{% endif %}{% if run.is_bold %} b="1"{% endif %}{% if run.is_code %} noProof="1"{% endif %}>{{ paint(run.color) }}
{%- if run.is_code %}<a:latin typeface="Consolas" pitchFamily="49"/>{% else %}<a:latin typeface="+{{ "mn" if size else "mj" }}-lt"/>{% endif %}</a:rPr><a:t>{{ run.text }}</a:t></a:r>
{%- endfor %}
{% endmacro %}
{# Even an empty cell says its size, or the default one would make its row taller. #}
{% macro paragraphs(text) %}
{% for line in text.lines or [[]] %}
<a:p><a:pPr algn="{{ {"left": "l", "center": "ctr", "right": "r"}[text.align] }}"><a:lnSpc><a:spcPts val="{{ text.pitch * 100 }}"/></a:lnSpc></a:pPr>{{ runs(line, text.size) }}<a:endParaRPr lang="{{ language }}" sz="{{ text.size * 100 }}"/></a:p>
{% endfor %}
{% endmacro %}
{% macro shape(it, id) %}
<p:sp><p:nvSpPr><p:cNvPr id="{{ id }}" name="{{ it.name }}"/><p:cNvSpPr{% if not it.fill and not it.outline %} txBox="1"{% endif %}/><p:nvPr/></p:nvSpPr>
<p:spPr><a:xfrm>{{ place(it.area) }}</a:xfrm>
{%- if it.radius -%}
<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val {{ it.radius * 100000 // ([it.area.width, it.area.height] | min) }}"/></a:avLst></a:prstGeom>
{%- else -%}
<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
{%- endif -%}
{{ paint(it.fill) }}<a:ln w="{{ 2 * point }}">{{ paint(it.outline) }}</a:ln></p:spPr>
{% if it.text.size %}
<p:txBody><a:bodyPr wrap="square" lIns="{{ it.text.inset * point }}" tIns="{{ top(it.text) }}" rIns="{{ it.text.inset * point }}" bIns="0" anchor="t"><a:noAutofit/></a:bodyPr><a:lstStyle/>
{{ paragraphs(it.text) }}</p:txBody>
{% endif %}
</p:sp>
{% endmacro %}
{# A rule belongs to the cells on both sides of it, and a merged cell is followed by those it covers. #}
{% macro cell(it, above, below) %}
{% set text = it.block.text %}
{% for index in range(it.span) %}
<a:tc{% if index %} hMerge="1"{% elif it.span > 1 %} gridSpan="{{ it.span }}"{% endif %}><a:txBody><a:bodyPr/><a:lstStyle/>
{{ paragraphs(dict(text, lines=[]) if index else text) }}</a:txBody>
<a:tcPr marL="{{ text.inset * point }}" marR="{{ text.inset * point }}" marT="{{ top(text) }}" marB="0">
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
<p:sp>{{ placeholder(2, "Title", "title") }}<p:spPr/>
<p:txBody><a:bodyPr/><a:lstStyle/><a:p>{{ runs(slide.title.text.lines[0], none) }}</a:p></p:txBody>
</p:sp>
{% for it in slide.shapes %}
{{ shape(it, loop.index + 2) if it.kind == "block" else table(it, loop.index + 2) -}}
{% endfor %}
</p:spTree></p:cSld>
<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
</p:sld>
