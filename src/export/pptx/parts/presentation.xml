<p:presentation {{ namespaces() }}>
<p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst>
<p:sldIdLst>
{% for index in range(slide_count) %}
<p:sldId id="{{ index + 256 }}" r:id="rId{{ index + 6 }}"/>
{% endfor %}
</p:sldIdLst>
<p:sldSz cx="{{ page.width * point }}" cy="{{ page.height * point }}"/>
<p:notesSz cx="6858000" cy="9144000"/>
</p:presentation>
