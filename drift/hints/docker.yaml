companions: [docker, aiodocker, llm-sandbox]
arguments_only: true
