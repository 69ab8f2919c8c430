"""Ready-made agents that a repository starts, such as `claude -p` in a CI job. `reader.py` is the way in."""
