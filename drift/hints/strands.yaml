elsewhere:
  file_editor: a deprecated tool that vended_tools makes on demand
