{% macro style(size, font) -%}
<a:lvl1pPr algn="l"><a:defRPr sz="{{ size * 100 }}"><a:solidFill><a:schemeClr val="tx1"/></a:solidFill><a:latin typeface="+{{ font }}-lt"/><a:ea typeface="+{{ font }}-ea"/><a:cs typeface="+{{ font }}-cs"/></a:defRPr></a:lvl1pPr>
{%- endmacro %}
{% set top = title.area.y + title.area.height %}
{% set body = {"x": title.area.x, "y": top, "width": title.area.width, "height": page.height - top - title.area.y} %}
<p:sldMaster {{ namespaces() }}>
<p:cSld>
<p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>
<p:spTree>
{{ group() }}
{% for name, type, area, anchor in [("Title", "title", title.area, "ctr"), ("Text", "body", body, "t")] %}
<p:sp>{{ placeholder(loop.index + 1, name, type) }}
<p:spPr><a:xfrm>{{ place(area) }}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>
<p:txBody><a:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="{{ anchor }}"><a:normAutofit/></a:bodyPr><a:lstStyle/><a:p><a:endParaRPr lang="{{ language }}"/></a:p></p:txBody>
</p:sp>
{% endfor %}
</p:spTree>
</p:cSld>
<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>
<p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst>
<p:txStyles>
<p:titleStyle>{{ style(title.text.size, "mj") }}</p:titleStyle>
<p:bodyStyle>{{ style(20, "mn") }}</p:bodyStyle>
<p:otherStyle>{{ style(18, "mn") }}</p:otherStyle>
</p:txStyles>
</p:sldMaster>
