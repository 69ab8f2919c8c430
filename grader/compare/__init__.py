"""What each agent gained and lost between two versions of a repository. `check` and `diff` both read it."""
