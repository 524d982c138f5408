{% set fill %}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{% endset %}
<a:theme {{ namespaces() }} name="framestep">
<a:themeElements>
{% include "colors.xml" %}
<a:fontScheme name="framestep">
{% for font in ["majorFont", "minorFont"] %}
<a:{{ font }}><a:latin typeface="Arial"/><a:ea typeface="Microsoft YaHei"/><a:cs typeface=""/></a:{{ font }}>
{% endfor %}
</a:fontScheme>
{# The schema wants three of each style. #}
<a:fmtScheme name="framestep">
<a:fillStyleLst>{{ fill }}{{ fill }}{{ fill }}</a:fillStyleLst>
<a:lnStyleLst>{% for width in [1, 2, 3] %}<a:ln w="{{ width * point }}">{{ fill }}</a:ln>{% endfor %}</a:lnStyleLst>
<a:effectStyleLst>{% for _ in range(3) %}<a:effectStyle><a:effectLst/></a:effectStyle>{% endfor %}</a:effectStyleLst>
<a:bgFillStyleLst>{{ fill }}{{ fill }}{{ fill }}</a:bgFillStyleLst>
</a:fmtScheme>
</a:themeElements>
</a:theme>
