elsewhere:
  Assistant: only in Marvin 2
