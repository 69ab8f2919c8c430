"""What a model can do: its tools, and the effects of its text."""
