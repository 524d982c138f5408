<p:sldLayout {{ namespaces() }} type="titleOnly" preserve="1">
<p:cSld name="Title Only">
<p:spTree>
{{ group() }}
<p:sp>{{ placeholder(2, "Title", "title") }}<p:spPr/>
<p:txBody><a:bodyPr/><a:lstStyle/><a:p><a:endParaRPr lang="{{ language }}"/></a:p></p:txBody>
</p:sp>
</p:spTree>
</p:cSld>
<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
</p:sldLayout>
