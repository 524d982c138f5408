<p:presentationPr {{ namespaces() }}/>
