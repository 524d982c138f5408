{% set type = "application/vnd.openxmlformats-officedocument" %}
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>
<Override PartName="/ppt/presentation.xml" ContentType="{{ type }}.presentationml.presentation.main+xml"/>
<Override PartName="/ppt/presProps.xml" ContentType="{{ type }}.presentationml.presProps+xml"/>
<Override PartName="/ppt/viewProps.xml" ContentType="{{ type }}.presentationml.viewProps+xml"/>
<Override PartName="/ppt/tableStyles.xml" ContentType="{{ type }}.presentationml.tableStyles+xml"/>
<Override PartName="/ppt/theme/theme1.xml" ContentType="{{ type }}.theme+xml"/>
<Override PartName="/ppt/slideMasters/slideMaster1.xml" ContentType="{{ type }}.presentationml.slideMaster+xml"/>
<Override PartName="/ppt/slideLayouts/slideLayout1.xml" ContentType="{{ type }}.presentationml.slideLayout+xml"/>
{% for index in range(slide_count) %}
<Override PartName="/ppt/slides/slide{{ index + 1 }}.xml" ContentType="{{ type }}.presentationml.slide+xml"/>
{% endfor %}
</Types>
