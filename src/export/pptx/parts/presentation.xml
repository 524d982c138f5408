{# What is `safe` here is the template's own XML. #}
{{ outline.start_tag | safe }}
{{ outline.masters | safe }}
<p:notesMasterIdLst {{ namespaces() }}><p:notesMasterId r:id="fsNotes"/></p:notesMasterIdLst>
<p:sldIdLst {{ namespaces() }}>
{% for index in range(slide_count) %}
<p:sldId id="{{ index + 256 }}" r:id="fsSlide{{ index + 1 }}"/>
{% endfor %}
</p:sldIdLst>
{{ outline.settings | safe }}
{{ outline.end_tag | safe }}
