{# A scene as a group of Word's own shapes. Their lengths are in English Metric Units. #}
{% set groups = "http://schemas.microsoft.com/office/word/2010/wordprocessingGroup" %}
{% set scale = size * 6350 / em %}
{% set ids = namespace(last=0) %}
{% macro emu(length) %}{{ (length * scale) | int }}{% endmacro %}
{% macro named(name) %}{% set ids.last = ids.last + 1 %}id="{{ ids.last }}" name="{{ name }}"{% endmacro %}
{% macro paint(color) %}{% if color %}<a:solidFill><a:srgbClr val="{{ color.rgb }}"/></a:solidFill>{% else %}<a:noFill/>{% endif %}{% endmacro %}
{% macro stroked(stroke) -%}
{% if stroke %}<a:ln w="{{ emu(stroke.width) }}">{{ paint(stroke.color) }}{% if stroke.is_dashed %}<a:prstDash val="dash"/>{% endif %}</a:ln>
{%- else %}<a:ln><a:noFill/></a:ln>{% endif %}
{%- endmacro %}
{% macro place(x, y, width, height) %}<a:off x="{{ emu(x) }}" y="{{ emu(y) }}"/><a:ext cx="{{ emu(width) }}" cy="{{ emu(height) }}"/>{% endmacro %}
{% macro outlined(it) -%}
{% set area = it.area %}
<wps:wsp><wps:cNvPr {{ named(it.name) }}/><wps:cNvSpPr/><wps:spPr><a:xfrm>{{ place(area.x, area.y, area.width, area.height) }}</a:xfrm>
{%- if it.radius and not it.is_circle -%}
<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val {{ (it.radius * 100000 / ([area.width, area.height] | min)) | int }}"/></a:avLst></a:prstGeom>
{%- else -%}
<a:prstGeom prst="{{ "ellipse" if it.is_circle else "rect" }}"><a:avLst/></a:prstGeom>
{%- endif -%}
{{ paint(it.fill) }}{{ stroked(it.outline) }}</wps:spPr><wps:bodyPr/></wps:wsp>
{%- endmacro %}
{# Text has a box of its own, with room to spare, since Word hides what a shape's corners leave no room for.
   It stays inside the picture, which would otherwise be squeezed. #}
{% macro lettered(it, picture) -%}
{% set area, text = it.area, it.text %}
{% set top = [it.lines[0].y - 0.8 * text.pitch, 0] | max %}
{% set bottom = [it.lines[-1].y + text.pitch / 2, picture.height] | min %}
{% set spare = [text.size / 2, area.x, [picture.width - area.x - area.width, 0] | max] | min %}
{% set left = area.x + (text.inset if text.align == "left" else -spare) %}
{% set right = area.x + area.width + (-text.inset if text.align == "right" else spare) %}
<wps:wsp><wps:cNvPr {{ named(it.name) }}/><wps:cNvSpPr txBox="1"/><wps:spPr><a:xfrm>{{ place(left, top, [right - left, 1] | max, [bottom - top, 1] | max) }}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:noFill/>{{ stroked(none) }}</wps:spPr><wps:txbx><w:txbxContent>
{%- for line in it.lines -%}
<w:p><w:pPr><w:spacing w:before="{{ 0 if loop.first else ((line.y - loop.previtem.y - text.pitch) * scale / 635) | int }}" w:line="{{ (text.pitch * scale / 635) | int or 1 }}" w:lineRule="exact"/><w:jc w:val="{{ text.align }}"/></w:pPr>
{%- for run in line.runs -%}
<w:r><w:rPr>{% if run.is_code %}<w:rFonts w:ascii="Consolas" w:hAnsi="Consolas"/>{% endif %}{% if run.is_bold %}<w:b/>{% endif %}<w:noProof/><w:color w:val="{{ run.color.rgb }}"/><w:sz w:val="{{ text.size * size // em or 1 }}"/></w:rPr><w:t xml:space="preserve">{{ run.text }}</w:t></w:r>
{%- endfor -%}
</w:p>
{%- endfor -%}
</w:txbxContent></wps:txbx><wps:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="t"><a:noAutofit/></wps:bodyPr></wps:wsp>
{%- endmacro %}
{% macro path(name, points, fill, stroke) -%}
{% set xs, ys = points | map("first") | list, points | map("last") | list %}
{% set x, y = xs | min, ys | min %}
{% set width, height = [xs | max - x, 0.1] | max, [ys | max - y, 0.1] | max %}
<wps:wsp><wps:cNvPr {{ named(name) }}/><wps:cNvSpPr/><wps:spPr><a:xfrm>{{ place(x, y, width, height) }}</a:xfrm><a:custGeom><a:pathLst><a:path w="{{ emu(width) }}" h="{{ emu(height) }}">
{%- for across, down in points -%}
{% set step = "moveTo" if loop.first else "lnTo" %}
<a:{{ step }}><a:pt x="{{ emu(across - x) }}" y="{{ emu(down - y) }}"/></a:{{ step }}>
{%- endfor -%}
{% if fill %}<a:close/>{% endif %}</a:path></a:pathLst></a:custGeom>{{ paint(fill) }}{{ stroked(stroke) }}</wps:spPr><wps:bodyPr/></wps:wsp>
{%- endmacro %}
{# A reader that does not know such groups gets the picture in words. The empty frame keeps the group's size. #}
{% macro drawing(picture) -%}
{% set whole = {"x": 0, "y": 0, "width": picture.width, "height": picture.height} %}
{% set extent %}cx="{{ emu(picture.width) }}" cy="{{ emu(picture.height) }}"{% endset %}
<w:r><mc:AlternateContent><mc:Choice Requires="wpg"><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent {{ extent }}/><wp:docPr {{ named("Picture") }} descr="{{ picture.description }}"/>
<a:graphic><a:graphicData uri="{{ groups }}"><wpg:wgp><wpg:cNvGrpSpPr/><wpg:grpSpPr><a:xfrm><a:off x="0" y="0"/><a:ext {{ extent }}/><a:chOff x="0" y="0"/><a:chExt {{ extent }}/></a:xfrm></wpg:grpSpPr>
{{ outlined({"name": "", "area": whole, "radius": 0, "is_circle": false, "fill": none, "outline": none}) }}
{% for index in picture.shapes %}
{% set it = shapes[index] %}
{% if it.kind == "block" %}
{{ outlined(it) if it.fill or it.outline }}{{ lettered(it, picture) if it.lines }}
{% else %}
{{ path(it.name, it.shaft, none, it.stroke) }}{{ path(it.name, it.head, it.stroke.color, none) if it.head }}
{% endif %}
{% endfor %}
</wpg:wgp></a:graphicData></a:graphic></wp:inline></w:drawing></mc:Choice>
<mc:Fallback><w:t xml:space="preserve">{{ picture.description }}</w:t></mc:Fallback></mc:AlternateContent></w:r>
{%- endmacro %}
