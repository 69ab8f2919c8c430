skip: [cli.js]
