<p:viewPr {{ namespaces() }}/>
