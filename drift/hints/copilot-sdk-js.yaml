skip: ["*/generated/*"] # the messages of its protocol
