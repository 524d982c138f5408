{# The colours of an Office theme, from `palette`. #}
<a:clrScheme name="framestep">
{% for slot, name in [("dk1", "Ink"), ("lt1", "Paper"), ("dk2", "Faint"), ("lt2", "Panel"), ("accent1", "Address"), ("accent2", "DiskA"), ("accent3", "DiskB"), ("accent4", "DiskC"), ("accent5", "DiskD"), ("accent6", "DiskE")] %}
<a:{{ slot }}><a:srgbClr val="{{ (palette | selectattr("name", "eq", name) | first).rgb }}"/></a:{{ slot }}>
{% endfor %}
<a:hlink><a:srgbClr val="0B6E99"/></a:hlink>
<a:folHlink><a:srgbClr val="8E44A3"/></a:folHlink>
</a:clrScheme>
