<p:presentation {{ namespaces() }}>
<p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst>
<p:sldSz cx="{{ page.whole.width * point }}" cy="{{ page.whole.height * point }}"/>
<p:notesSz cx="6858000" cy="9144000"/>
</p:presentation>
