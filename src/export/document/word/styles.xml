{% macro style(kind, id, name=none) -%}
<w:style w:type="{{ kind }}" w:styleId="{{ id }}"><w:name w:val="{{ name or id }}"/>
{%- if kind == "paragraph" %}<w:basedOn w:val="Normal"/>{% endif %}<w:qFormat/>{{ caller() }}</w:style>
{%- endmacro %}
{% macro code() %}<w:rFonts w:ascii="Consolas" w:hAnsi="Consolas" w:cs="Consolas"/><w:noProof/>{% endmacro %}
{# A Chinese Word would put space between Chinese and Latin letters, for which no column has room. #}
{% macro exact(line) %}<w:autoSpaceDE w:val="0"/><w:autoSpaceDN w:val="0"/><w:snapToGrid w:val="0"/><w:spacing w:line="{{ line }}" w:lineRule="exact"/>{% endmacro %}
<w:styles xmlns:w="{{ word }}">
<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Times New Roman" w:eastAsia="SimSun" w:hAnsi="Times New Roman" w:cs="Times New Roman"/><w:sz w:val="22"/><w:lang w:val="en-GB" w:eastAsia="zh-CN"/></w:rPr></w:rPrDefault><w:pPrDefault/></w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>
{% call style("paragraph", "Title") %}<w:pPr><w:spacing w:after="160"/></w:pPr><w:rPr><w:b/><w:sz w:val="30"/></w:rPr>{% endcall +%}
{% call style("paragraph", "Listing") %}<w:pPr><w:tabs><w:tab w:val="right" w:pos="400"/><w:tab w:val="left" w:pos="600"/></w:tabs>{{ exact(230) }}</w:pPr><w:rPr>{{ code() }}<w:sz w:val="18"/></w:rPr>{% endcall +%}
{% call style("paragraph", "TraceCell", "Trace Cell") %}<w:pPr>{{ exact(pitch) }}</w:pPr><w:rPr><w:sz w:val="{{ size }}"/></w:rPr>{% endcall +%}
{% call style("paragraph", "TraceSpacer", "Trace Spacer") %}<w:pPr>{{ exact(20) }}</w:pPr><w:rPr><w:sz w:val="2"/></w:rPr>{% endcall +%}
{% call style("character", "code", "Trace Code") %}<w:rPr>{{ code() }}<w:sz w:val="{{ size * 9 // 10 or 1 }}"/></w:rPr>{% endcall +%}
{% call style("character", "address", "Trace Address") %}<w:rPr>{{ code() }}<w:color w:val="0B5CAD"/><w:sz w:val="{{ size * 9 // 10 or 1 }}"/></w:rPr>{% endcall +%}
{% for id, color in [("bad", "B00020"), ("faint", "595959"), ("blank", "999999")] %}
{% call style("character", id, "Trace " ~ id | title) %}<w:rPr><w:color w:val="{{ color }}"/></w:rPr>{% endcall +%}
{% endfor %}
{% call style("character", "strong", "Strong") %}<w:rPr><w:b/></w:rPr>{% endcall +%}
</w:styles>
