elsewhere:
  MultimodalAgent: only before 1.0
