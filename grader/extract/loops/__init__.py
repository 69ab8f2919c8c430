"""The loops that the application writes, and their caps."""
