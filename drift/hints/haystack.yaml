companions: [haystack-experimental, mcp-haystack]
