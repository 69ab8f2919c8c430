- id: grader-check
  name: agent autonomy
  description: Fails when a commit gives an AI agent more freedom.
  entry: grader check . --staged --rules-only
  args: [--baseline, HEAD]
  language: python
  pass_filenames: false
  always_run: true
