{# On a page of 540 by 720 points, whatever a slide's point is. #}
{% macro on_page(x, y, width, height) -%}
<p:spPr><a:xfrm><a:off x="{{ x * 12700 }}" y="{{ y * 12700 }}"/><a:ext cx="{{ width * 12700 }}" cy="{{ height * 12700 }}"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>
{%- endmacro %}
{% set width = [432, 270 * page.whole.width // page.whole.height] | min %}
<p:notesMaster {{ namespaces() }}>
<p:cSld><p:spTree>
{{ group() }}
<p:sp>{{ placeholder(2, "Slide", "sldImg", 2) }}{{ on_page((540 - width) // 2, 54, width, width * page.whole.height // page.whole.width) }}</p:sp>
<p:sp>{{ placeholder(3, "Notes", "body", 1) }}{{ on_page(54, 342, 432, 324) }}
<p:txBody><a:bodyPr/><a:lstStyle/><a:p><a:endParaRPr lang="{{ language }}"/></a:p></p:txBody>
</p:sp>
</p:spTree></p:cSld>
{{ color_map() }}
</p:notesMaster>
