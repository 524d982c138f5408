{% set kind = "application/vnd.openxmlformats-officedocument.wordprocessingml" %}
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>
<Override PartName="/word/document.xml" ContentType="{{ kind }}.document.main+xml"/>
{% for part in ["styles", "settings", "fontTable", "footer"] %}
<Override PartName="/word/{{ part }}.xml" ContentType="{{ kind }}.{{ part }}+xml"/>
{% endfor %}
<Override PartName="/word/theme/theme1.xml" ContentType="application/vnd.openxmlformats-officedocument.theme+xml"/>
</Types>
