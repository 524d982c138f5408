<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
{% for it in all %}
<Relationship Id="{{ it.id }}" Type="{{ it.role }}" Target="{{ it.target }}"{% if it.is_external %} TargetMode="External"{% endif %}/>
{% endfor %}
</Relationships>
