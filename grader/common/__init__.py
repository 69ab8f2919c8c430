"""Small functions that several packages use. They know nothing of agents, and import nothing of grader's."""
