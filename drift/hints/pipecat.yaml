skip: ["pipecat/evals/*", "pipecat/transports/*", "pipecat/cli/*"] # they carry audio, or test a bot
