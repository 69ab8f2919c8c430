"""What may happen: the definitions, calls and loops of any language, linked in a graph."""
