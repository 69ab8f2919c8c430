"""Compares the framework data with the source of the published frameworks."""
