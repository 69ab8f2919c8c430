distributions: ["@earendil-works/pi-agent-core", "@mariozechner/pi-agent-core"]
companions: ["@earendil-works/pi-coding-agent", "@mariozechner/pi-coding-agent==0.60.0"]
skip: ["dist/modes/*", "dist/cli/*"] # the terminal program
