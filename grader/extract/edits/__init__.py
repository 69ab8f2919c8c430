"""Reads a change itself, before against after, for the freedoms that a thin profile can't show."""
