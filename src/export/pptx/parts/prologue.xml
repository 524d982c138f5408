<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# Lengths are in English Metric Units. #}
{% set point = 12700 %}
{% set office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships" %}
{% macro namespaces() -%}
xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:r="{{ office }}" xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"
{%- endmacro %}
{% macro place(area) -%}
<a:off x="{{ area.x * point }}" y="{{ area.y * point }}"/><a:ext cx="{{ area.width * point }}" cy="{{ area.height * point }}"/>
{%- endmacro %}
{% macro group() -%}
<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>
{%- endmacro %}
{% macro placeholder(id, name, type) -%}
<p:nvSpPr><p:cNvPr id="{{ id }}" name="{{ name }}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph type="{{ type }}"{% if type == "body" %} idx="1"{% endif %}/></p:nvPr></p:nvSpPr>
{%- endmacro %}
