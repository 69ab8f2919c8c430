"""Whether a person is asked."""
