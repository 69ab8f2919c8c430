"""Where steps come out."""
