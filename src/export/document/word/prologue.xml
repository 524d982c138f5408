<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% set office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships" %}
{% set word = "http://schemas.openxmlformats.org/wordprocessingml/2006/main" %}
{# Lengths are in twentieths of a point: those of a character of code, of a line, and of a row's padding. #}
{% set unit = (size * 10 * character) | int %}
{% set pitch = (size * 10 * leading) | int %}
{% set padding = size * 7 // 2 %}
