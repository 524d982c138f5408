{% macro style(size, font) -%}
<a:lvl1pPr algn="l"><a:defRPr sz="{{ size * 100 }}"><a:solidFill><a:schemeClr val="tx1"/></a:solidFill><a:latin typeface="+{{ font }}-lt"/><a:ea typeface="+{{ font }}-ea"/><a:cs typeface="+{{ font }}-cs"/></a:defRPr></a:lvl1pPr>
{%- endmacro %}
<p:sldMaster {{ namespaces() }}>
<p:cSld>
<p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>
<p:spTree>
{{ group() }}
{% for name, type, area, anchor in [("Title", "title", page.title, "ctr"), ("Text", "body", page.body, "t")] %}
<p:sp>{{ placeholder(loop.index + 1, name, type, loop.index0) }}
{{ frame(area) }}
<p:txBody><a:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="{{ anchor }}"><a:normAutofit/></a:bodyPr><a:lstStyle/><a:p><a:endParaRPr lang="{{ language }}"/></a:p></p:txBody>
</p:sp>
{% endfor %}
</p:spTree>
</p:cSld>
{{ color_map() }}
<p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/><p:sldLayoutId id="2147483650" r:id="rId2"/></p:sldLayoutIdLst>
<p:txStyles>
<p:titleStyle>{{ style(page.title_size, "mj") }}</p:titleStyle>
<p:bodyStyle>{{ style(20, "mn") }}</p:bodyStyle>
<p:otherStyle>{{ style(18, "mn") }}</p:otherStyle>
</p:txStyles>
</p:sldMaster>
