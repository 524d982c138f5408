<p:sldLayout {{ namespaces() }} type="title" preserve="1">
<p:cSld name="Title Slide">
<p:spTree>
{{ group() }}
{% for name, type, area in [("Title", "ctrTitle", page.cover_title), ("Subtitle", "subTitle", page.cover_subtitle)] %}
<p:sp>{{ placeholder(loop.index + 1, name, type, loop.index0) }}{{ frame(area) }}
<p:txBody><a:bodyPr anchor="ctr"/><a:lstStyle><a:lvl1pPr algn="ctr"/></a:lstStyle><a:p><a:endParaRPr lang="{{ language }}"/></a:p></p:txBody>
</p:sp>
{% endfor %}
</p:spTree>
</p:cSld>
<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
</p:sldLayout>
