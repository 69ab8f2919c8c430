skip: ["interpreter/computer_use/*", "interpreter/terminal_interface/*"] # the terminal program
elsewhere:
  interpreter.chat: a method of the instance that the package exports
