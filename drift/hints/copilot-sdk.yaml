skip: ["copilot/generated/*"] # the messages of its protocol
