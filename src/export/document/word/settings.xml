{# Without the mode, Word opens the file as one from 2007, which has no drawings of this kind. #}
<w:settings xmlns:w="{{ word }}">
<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>
</w:settings>
