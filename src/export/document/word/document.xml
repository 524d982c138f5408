{# The listing and the trace table. It follows prologue.xml and drawing.xml, and uses their names. #}
{% set parts = sheet.frame_columns %}
{% macro run(text, style=none) %}<w:r>{% if style %}<w:rPr><w:rStyle w:val="{{ style }}"/></w:rPr>{% endif %}<w:t xml:space="preserve">{{ text }}</w:t></w:r>{% endmacro %}
{% macro paragraph(content, is_centred=false, keeps=false, tabs="", style="TraceCell") -%}
<w:p><w:pPr><w:pStyle w:val="{{ style }}"/>{% if keeps %}<w:keepNext/>{% endif %}{% if tabs %}<w:tabs>{{ tabs }}</w:tabs>{% endif %}{% if is_centred %}<w:jc w:val="center"/>{% endif %}</w:pPr>{{ content }}</w:p>
{%- endmacro %}
{# A lead ends at a tab. A blank is one, so that what is typed on it does not make it longer. #}
{% macro stops(spans) %}
{% for span in spans %}
{% if span.ink in ["lead", "blank"] %}
{% set end = spans[:loop.index] | map(attribute="width") | sum %}
<w:tab w:val="left"{% if span.ink == "blank" %} w:leader="underscore"{% endif %} w:pos="{{ end * unit - 10 }}"/>
{%- endif %}
{% endfor %}
{% endmacro %}
{# LibreOffice gives no height to a line that has only a tab. #}
{% macro runs(spans) %}
{% for span in spans %}
{% if span.ink == "blank" %}<w:r><w:rPr><w:rStyle w:val="blank"/></w:rPr><w:t>&#160;</w:t><w:tab/></w:r>
{%- elif span.ink == "lead" %}{{ run(span.text | trim) }}<w:r><w:tab/></w:r>
{%- else %}{{ run(span.text, none if span.ink == "words" else span.ink) }}
{%- endif %}
{% endfor %}
{% endmacro %}
{% macro paragraphs(lines, is_centred=false, keeps=false) %}
{% for spans in lines or [[]] %}
{{ paragraph(runs(spans), is_centred and not stops(spans), keeps, stops(spans)) -}}
{% endfor %}
{% endmacro %}
{% macro border(side, eighths, color="000000") %}<w:{{ side }} w:val="{{ "single" if eighths else "nil" }}" w:sz="{{ eighths }}" w:color="{{ color }}"/>{% endmacro %}
{# The widths are in characters, with the padding. Text may run into that on the right, in case a font is wider. #}
{% macro table(widths, borders, padding) -%}
<w:tbl><w:tblPr><w:tblW w:w="{{ (widths | sum) * unit }}" w:type="dxa"/><w:tblBorders>{{ borders }}</w:tblBorders><w:tblLayout w:type="fixed"/><w:tblCellMar>
{%- for side, length in [("top", padding), ("left", unit), ("bottom", padding), ("right", 0)] %}<w:{{ side }} w:w="{{ length }}" w:type="dxa"/>{% endfor -%}
</w:tblCellMar></w:tblPr>
<w:tblGrid>{% for width in widths %}<w:gridCol w:w="{{ width * unit }}"/>{% endfor %}</w:tblGrid>
{{ caller() }}</w:tbl>
{%- endmacro %}
{% macro cell(widths, content, borders="", fill=none) -%}
<w:tc><w:tcPr><w:tcW w:w="{{ (widths | sum) * unit }}" w:type="dxa"/>{% if widths | length > 1 %}<w:gridSpan w:val="{{ widths | length }}"/>{% endif %}
{%- if borders %}<w:tcBorders>{{ borders }}</w:tcBorders>{% endif %}{% if fill %}<w:shd w:val="clear" w:fill="{{ fill }}"/>{% endif %}</w:tcPr>{{ content }}</w:tc>
{%- endmacro %}
{% set grid = namespace(table=[], frame=[]) %}
{% for column in sheet.columns %}
{% set grid.table = grid.table + [column.width + (4 if column.column == "stack" else 2)] %}
{% endfor %}
{% for part in parts %}
{% set grid.frame = grid.frame + [part.width + 2] %}
{% endfor %}
{# A cell has to end with a paragraph, even after a table. #}
{% macro names() %}
{% call table(grid.frame, "", 0) %}<w:tr>{% for part in parts %}{{ cell([part.width + 2], paragraph(run(part.title, "faint"))) }}{% endfor %}</w:tr>{% endcall %}
{{- paragraph("", style="TraceSpacer") -}}
{% endmacro %}
{% macro stack(tiers, keeps) %}
{% set box %}{% for side in ["top", "left", "bottom", "right", "insideH"] %}{{ border(side, 4) }}{% endfor %}{% endset %}
{% call table(grid.frame, box, 0) %}
{% for tier in tiers %}
<w:tr>
{%- if tier.remark is defined %}{{ cell(grid.frame, paragraph(run(tier.remark, "faint"), true, keeps)) }}
{%- else %}{% for lines in tier.frame.cells %}{% set part = parts[loop.index0] %}
{{- cell([part.width + 2], paragraphs(lines, false, keeps), border("left", 4) if part.is_return else "", "FFF1C2" if tier.frame.is_top else none) }}
{%- endfor %}{% endif -%}
</w:tr>
{% endfor %}
{% endcall %}
{{- paragraph("", keeps=keeps, style="TraceSpacer") -}}
{% endmacro %}
{% macro content(each, picture, column, keeps) %}
{% if picture %}{{ paragraph(drawing(picture), keeps=keeps, style="Normal") }}
{%- elif each.lines is defined %}{{ paragraphs(each.lines, column.column in ["row", "level"], keeps) }}
{%- elif each.stack | length == 1 and each.stack[0].remark is defined %}{{ paragraph(run(each.stack[0].remark, "faint"), true, keeps) }}
{%- else %}{{ stack(each.stack, keeps) }}
{%- endif %}
{% endmacro %}
<w:document xmlns:w="{{ word }}" xmlns:r="{{ office }}" xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" xmlns:wpg="{{ groups }}" xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape">
<w:body>
{{ paragraph(run(front.title), style="Title") }}
{% if front.name %}
<w:p><w:pPr><w:tabs><w:tab w:val="left" w:leader="underscore" w:pos="4000"/></w:tabs><w:spacing w:before="120" w:after="200"/></w:pPr>{{ run(front.name ~ " ") }}{{ runs([{"ink": "blank"}]) }}</w:p>
{% endif %}
{% for each in front.listing %}
<w:p><w:pPr><w:pStyle w:val="Listing"/></w:pPr><w:r><w:tab/></w:r>{{ run(each.label, "faint") }}<w:r><w:tab/></w:r>{{ run(each.text) }}</w:p>
{% endfor %}
{% for text in [""] + sheet.caption + ([""] if sheet.caption else []) %}
{{ paragraph(run(text), style="Listing") }}
{% endfor %}
{% set rules %}{{ border("top", 8) }}{{ border("bottom", 8) }}{% endset %}
{% call table(grid.table, rules, padding) %}
<w:tr><w:trPr><w:cantSplit/><w:tblHeader/></w:trPr>
{% for column in sheet.columns %}
{% set heading %}{{ paragraph(run(column.title, "strong"), column.column in ["row", "level"], true) }}{{ names() if column.column == "stack" }}{% endset %}
{{ cell([grid.table[loop.index0]], heading, border("bottom", 4)) }}
{% endfor %}
</w:tr>
{% for row in rows %}
{% set rule = "" if row.continues or loop.last else border("bottom", 2, "999999") %}
<w:tr><w:trPr><w:cantSplit/><w:trHeight w:val="{{ row.height * pitch }}"/></w:trPr>
{% if row.gap %}
{{ cell(grid.table, paragraph(run(row.gap, "faint"), true, true), rule) }}
{% elif row.under is not none %}
{{ cell(grid.table[:sheet.indent], paragraph(""), rule) }}
{{ cell(grid.table[sheet.indent:], content(row.cells[0], row.pictures[0], sheet.under[row.under], false), rule) }}
{% else %}
{% for each in row.cells %}
{{ cell([grid.table[loop.index0]], content(each, row.pictures[loop.index0], sheet.columns[loop.index0], row.keeps_next), rule) }}
{% endfor %}
{% endif %}
</w:tr>
{% endfor %}
{% endcall +%}
{% for text in sheet.footer %}
<w:p><w:pPr><w:spacing w:before="120"/></w:pPr>{{ run(text) }}</w:p>
{% else %}
{{ paragraph("", style="TraceSpacer") }}
{% endfor %}
<w:sectPr><w:footerReference w:type="default" r:id="footer"/><w:pgSz w:w="{{ paper[0] }}" w:h="{{ paper[1] }}"{% if is_landscape %} w:orient="landscape"{% endif %}/><w:pgMar w:top="{{ margin }}" w:right="{{ margin }}" w:bottom="{{ margin }}" w:left="{{ margin }}" w:header="400" w:footer="400" w:gutter="0"/></w:sectPr>
</w:body>
</w:document>
