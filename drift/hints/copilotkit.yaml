distributions: ["@copilotkit/runtime"]
companions: ["@copilotkit/react-core"]
