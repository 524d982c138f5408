<p:notes {{ namespaces() }}>
<p:cSld><p:spTree>
{{ group() }}
<p:sp>{{ placeholder(2, "Slide", "sldImg") }}<p:spPr/></p:sp>
<p:sp>{{ placeholder(3, "Notes", "body", 1) }}<p:spPr/>
<p:txBody><a:bodyPr/><a:lstStyle/>
{% for text in notes %}
<a:p><a:r><a:rPr {{ language_of(text) }}><a:ea typeface="+mn-ea"/></a:rPr><a:t>{{ text }}</a:t></a:r></a:p>
{% endfor %}
</p:txBody>
</p:sp>
</p:spTree></p:cSld>
<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
</p:notes>
