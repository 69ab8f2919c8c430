"""Whether there is an agent at all: one more question, asked beside a rubric's attributes."""

AGENT = "agent"  # the question's name, and its level for "yes"
NO_AGENT = "none"
