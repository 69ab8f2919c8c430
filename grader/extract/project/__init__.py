"""Which of a project's code ships, and what it imports and pins."""
