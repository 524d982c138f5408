<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# Lengths are in English Metric Units, of which `point` make one point of the page. #}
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
{% macro placeholder(id, name, type, index=none) -%}
<p:nvSpPr><p:cNvPr id="{{ id }}" name="{{ name }}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph type="{{ type }}"{% if index %} idx="{{ index }}"{% endif %}/></p:nvPr></p:nvSpPr>
{%- endmacro %}
{% macro frame(area) -%}
<p:spPr><a:xfrm>{{ place(area) }}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>
{%- endmacro %}
{% macro color_map() -%}
<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>
{%- endmacro %}
{# Without its language and its font, Chinese is set in whatever the viewer has, often a Japanese font. #}
{% macro language_of(text) %}lang="{{ "zh-CN" if text is chinese else language }}"{% endmacro %}
