skip: [dspy/_vendor/*]
