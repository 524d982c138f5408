{# Nothing in the document refers to it. It puts the pictures' colours in Word's menus. #}
{% set fill %}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{% endset %}
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="framestep"><a:themeElements>
{% include "colors.xml" %}
<a:fontScheme name="framestep">
{% for use in ["major", "minor"] %}
<a:{{ use }}Font><a:latin typeface="Times New Roman"/><a:ea typeface="SimSun"/><a:cs typeface=""/></a:{{ use }}Font>
{% endfor %}
</a:fontScheme>
<a:fmtScheme name="framestep">
<a:fillStyleLst>{% for _ in range(3) %}{{ fill }}{% endfor %}</a:fillStyleLst>
<a:lnStyleLst>{% for _ in range(3) %}<a:ln w="9525">{{ fill }}</a:ln>{% endfor %}</a:lnStyleLst>
<a:effectStyleLst>{% for _ in range(3) %}<a:effectStyle><a:effectLst/></a:effectStyle>{% endfor %}</a:effectStyleLst>
<a:bgFillStyleLst>{% for _ in range(3) %}{{ fill }}{% endfor %}</a:bgFillStyleLst>
</a:fmtScheme>
</a:themeElements></a:theme>
