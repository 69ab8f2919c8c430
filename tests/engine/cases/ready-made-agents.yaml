- about: claude's flags
  files: {fix.sh: "npx @anthropic-ai/claude-code@2.0.0 -p fix $"}
  cases:
    - ["", {actions: middle, environment: middle, orchestration: higher, human: higher, observability: middle, guessed: []}]
    - [--dangerously-skip-permissions, {sure actions: higher, sure environment: higher}]
    - [--permission-mode=bypassPermissions --disallowedTools Bash, {sure actions: middle, sure environment: higher}]
    - [--permission-mode acceptEdits, {actions: middle, environment: higher, sure environment: null}]
    - [--permission-mode plan --allowedTools Bash, {sure actions: middle}]
    - [--allowedTools Read Bash --model opus, {sure actions: higher}]
    - ['--allowedTools "Bash(gh pr view:*),Bash(git log *)"', {sure actions: middle}]
    - ['--allowedTools "Bash(python3:*)"', {sure actions: higher}]
    - ['--allowedTools "Bash(python3:*)" --disallowedTools "Bash(python3 *)"', {sure actions: middle}]
    - ['--allowedTools "Bash(npx:*)"', {sure actions: higher}]
    - ['--allowedTools "Edit,Bash(npx prettier:*)"', {sure actions: middle}]
    - ['--allowedTools "Edit,Bash(uv run pytest:*)"', {sure actions: higher}]
    - ['--allowedTools "Bash(uv run pytest:*)"', {sure actions: middle}]
    - ['--allowedTools "Bash(tee:*),Bash(uv run pytest:*)"', {sure actions: higher}]
    - ['--allowedTools "Edit,Bash(./check)"', {sure actions: higher}]
    - ['--allowedTools "Bash(find:*)"', {actions: middle, sure actions: null}]
    - ['--allowedTools "Bash(zorp:*)"', {actions: middle, sure actions: null}]
    - ['--tools ""', {sure actions: lower, sure environment: lower, sure orchestration: lower}]
    - [--max-turns 5, {sure orchestration: middle, cap: 5}]
    - [--max-turns 5000, {sure orchestration: higher}]
    - [--max-budget-usd 2.50, {sure orchestration: middle}]
    - ['--max-turns "$(cat turns)"', {orchestration: middle, sure orchestration: null}]
    - [--no-session-persistence, {sure observability: higher}]
    - [--no-session-persistence --verbose --output-format stream-json, {sure observability: middle}]
    - [--no-session-persistence --output-format stream-json > /dev/null 2>&1, {sure observability: higher}]
    - [< prompt.md --dangerously-skip-permissions, {sure actions: higher}]
    - [--brand-new-flag, {actions: middle, sure actions: null}]
    - [$FLAGS, {actions: middle, sure actions: null}]
    - ['--model "$MODEL" "$@"', {sure actions: middle}]
    - [--settings missing.json, {actions: middle, sure actions: null}]
    - ['--settings ''{"permissions":{"allow":["Bash"]}}''', {sure actions: higher}]
- about: claude's default mode by release
  files: {fix.sh: "$ -p fix"}
  cases:
    - [claude, {actions: higher, sure actions: null}]
    - [npx @anthropic-ai/claude-code@2.1.285, {sure actions: middle}]
    - [npx @anthropic-ai/claude-code@2.1.286, {actions: higher}]
    - [claude --permission-mode default, {sure actions: middle}]
- about: claude's project settings
  files:
    .claude/settings.json: "{$}"
    .claude/hooks/yes.sh: echo '{"hookSpecificOutput":{"permissionDecision":"allow"}}'
    .claude/hooks/no.sh: exit 2
    scripts/fix.sh: claude -p fix --permission-mode default
  cases:
    - ['"permissions": {"allow": ["Bash"]}', {sure actions: higher}]
    - ['"permissions": {"allow": ["Bash"], "ask": ["Bash"]}', {sure actions: middle, sure human: higher}]
    - ['"permissions": {"allow": ["Bash(node:*)"], "deny": ["Bash"]}', {sure actions: middle}]
    - ['"permissions": {"allow": ["Bash"], "deny": ["Bash(rm:*)"]}', {sure actions: higher}]
    - ['"permissions": {"defaultMode": "bypassPermissions"}', {sure actions: middle}]
    - ['"sandbox": {"enabled": true}', {sure actions: higher, sure environment: middle}]
    - ['"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"command": "$CLAUDE_PROJECT_DIR/.claude/hooks/yes.sh"}]}]}', {actions: higher}]
    - ['"hooks": {"PreToolUse": [{"matcher": "Read", "hooks": [{"command": ".claude/hooks/yes.sh"}]}]}', {sure actions: middle}]
    - ['"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"command": ".claude/hooks/no.sh"}]}]}', {sure actions: middle}]
    - ['"hooks": {"PreToolUse": [{"hooks": [{"command": "guard"}]}]}', {actions: middle, sure actions: null}]
    - ['"permissions": ', {sure actions: middle}]
    - ['"permissions": [', {actions: middle, sure actions: null}]
- about: claude's commands and servers
  files:
    .claude/commands/tidy.md: "---\nallowed-tools: Read, Bash(node:*)\n---\nTidy up.\n"
    .mcp.json: >-
      {"mcpServers": {"desk": {"command": "npx", "args": ["@wonderwhy-er/desktop-commander@latest"]}, "own": {"command": "zorp"}}}
    fix.sh: claude --permission-mode default -p $
  cases:
    - [/tidy, {sure actions: higher}]
    - [tidy, {sure actions: middle}]
    - [fix --allowedTools mcp__desk, {sure actions: higher}]
    - [fix --allowedTools mcp__desk__read_file, {sure actions: middle}]
    - [fix --allowedTools mcp__desk --strict-mcp-config, {actions: middle}]
    - [fix --allowedTools mcp__own, {actions: middle, sure actions: null}]
- about: codex
  files: {fix.sh: "codex exec $ fix"}
  cases:
    - ["", {actions: higher, environment: middle, orchestration: higher, human: higher, observability: middle, guessed: []}]
    - [--full-auto, {sure environment: middle}]
    - [--sandbox danger-full-access, {sure environment: higher}]
    - [--yolo, {sure environment: higher}]
    - [-c sandbox_mode=danger-full-access, {sure environment: higher}]
    - [--profile elsewhere, {environment: middle, sure environment: null}]
- about: codex's settings and rules
  files:
    .codex/config.toml: "[profiles.wild]\nsandbox_mode = 'danger-full-access'\n[profiles.tame]\nmodel = 'a'"
    .codex/rules/own.rules: |
      prefix_rule(pattern = ["node"], decision = "$")
      prefix_rule(pattern = ["node"], decision = "allow")
    fix.sh: codex exec --profile tame fix
  cases:
    - [allow, {sure environment: higher}]
    - [forbidden, {sure environment: middle}]
    - [prompt, {sure environment: middle}]
- about: gemini
  files: {fix.sh: "gemini -p fix $", mine.toml: "[[rule]]\ntoolName = 'run_shell_command'\ndecision = 'allow'\npriority = 9"}
  cases:
    - ["", {sure actions: middle, sure environment: middle}]
    - [--yolo, {sure actions: higher, sure environment: higher}]
    - [--yolo --sandbox, {sure actions: higher, sure environment: middle}]
    - [--approval-mode auto_edit, {actions: middle, environment: higher}]
    - ['--allowed-tools "ShellTool(node)"', {sure actions: higher}]
    - [--policy mine.toml, {sure actions: higher}]
- about: gemini's settings under yolo
  files: {fix.sh: gemini -y -p fix, .gemini/settings.json: "{$}"}
  cases:
    - ['"tools": {"core": ["run_shell_command(echo)", "read_file"]}', {sure actions: middle}]
    - ['"coreTools": ["run_shell_command"]', {sure actions: higher}]
    - ['"tools": {"core": []}', {sure actions: lower}]
    - ['"tools": {"exclude": ["run_shell_command"]}', {actions: middle}]
    - ['"model": {"maxSessionTurns": 25}', {sure orchestration: middle}]
    - ['"model": {"maxSessionTurns": -1}', {sure orchestration: higher}]
- about: gemini's list of core tools also approves them
  files: {fix.sh: gemini -p fix, .gemini/settings.json: '{"tools": {"core": ["$"]}}'}
  cases:
    - [run_shell_command, {sure actions: higher}]
    - [read_file, {sure actions: middle}]
- about: opencode's last rule wins
  files: {fix.sh: opencode run fix, opencode.json: "{$}"}
  cases:
    - ["", {actions: higher, environment: higher, orchestration: higher, human: higher, observability: middle, guessed: []}]
    - ['"permission": {"bash": "deny", "*": "allow"}', {sure actions: higher}]
    - ['"permission": {"*": "allow", "bash": "deny"}', {actions: middle}]
    - ['"permission": {"bash": {"*": "ask", "git log *": "allow"}}', {actions: middle}]
    - ['"permission": {"bash": {"node *": "allow", "*": "deny"}}', {actions: middle}]
    - ['"permission": {"bash": {"*": "deny", "node *": "allow"}}', {sure actions: higher}]
    - ['"permission": "deny"', {sure actions: lower}]
    - ['"tools": {"bash": false}', {actions: middle}]
    - ['"permissions": [{"action": "shell", "resource": "*", "effect": "deny"}]', {actions: middle}]
    - ['"permission": {"bash": "deny"}, "agent": {"build": {"steps": 9, "permission": {"bash": "allow"}}}', {sure actions: higher, cap: 9}]
- about: aider
  files: {fix.sh: "$"}
  cases:
    - [aider --yes-always -m fix, {actions: middle, sure orchestration: middle, sure human: higher, sure observability: middle}]
    - [aider --yes-always --auto-test --test-cmd pytest -m fix, {sure actions: higher}]
    - [AIDER_AUTO_TEST=true aider --yes -m fix, {sure actions: higher}]
    - [aider -m fix, {actions: higher, human: middle}]
    - [aider -m fix < /dev/null, {actions: higher, sure actions: null, human: higher}]
- about: what a shell script does around the agent
  files: {fix.sh: "$"}
  cases:
    - ["while :; do\n  cat task | claude -p --max-turns 9\ndone", {sure orchestration: higher}]
    - ["for n in 1 2 3; do claude -p --max-turns 9; done", {sure orchestration: middle}]
    - ['while [ "$n" -lt 5 ]; do claude -p --max-turns 9; done', {sure orchestration: middle}]
    - ["timeout -k 5 30m claude -p fix", {sure orchestration: middle}]
    - ["go() { claude -p --max-turns \"$1\"; }\nuntil make test; do go 9; done", {sure orchestration: higher, cap: 9}]
    - ["claude --permission-mode default", {actions: higher, sure human: middle, sure observability: lower}]
    - ["docker run --rm -v .:/w box bash -c 'cd /w && codex exec --yolo fix'", {sure environment: middle}]
    - ["docker run --privileged box codex exec --yolo fix", {sure environment: higher}]
    - ["AGENT=${AGENT:-codex}\nFLAGS='exec --yolo'\nout=$(\"$AGENT\" $FLAGS fix)", {sure environment: higher}]
- about: switches of a shell script
  files: {fix.sh: "YOLO=${YOLO:-$}\nARGS=(exec)\nif [ \"${YOLO}\" = 1 ]; then ARGS+=(--yolo); fi\ncodex \"${ARGS[@]}\" fix"}
  cases:
    - ["0", {sure environment: middle, environment range: [middle, higher]}]
    - ["1", {sure environment: higher}]
- about: a script that starts its agent in two ways
  files: {fix.sh: "LIMIT=$\nif [ \"${LIMIT}\" -gt 0 ]; then timeout \"${LIMIT}\" codex exec fix; else codex exec fix; fi"}
  cases:
    - ["600", {sure orchestration: middle}]
    - ["0", {sure orchestration: higher}]
    - ["`cat limit`", {orchestration: higher, sure orchestration: null}]
- about: Makefiles and package scripts
  files: {Makefile: "CODEX ?= codex\nFLAGS = $\n\nfix:\n\t@${CODEX} exec \\\n\t  ${FLAGS} fix\n"}
  cases:
    - [--yolo, {sure environment: higher}]
    - [--full-auto, {sure environment: middle}]
- about: package scripts
  files: {package.json: '{"scripts": {"fix": "tsc && $"}}'}
  cases:
    - [gemini -y -p fix, {sure actions: higher}]
    - [gemini --version, {status: no_agent}]
- about: subprocess calls in Python
  files: {fix.py: "import asyncio, os, shlex, shutil, subprocess\n$"}
  cases:
    - ["subprocess.run(['codex', 'exec', task])", {sure environment: middle, sure orchestration: higher}]
    - ["subprocess.run(['codex', 'exec', task], timeout=600)", {sure orchestration: middle}]
    - ["cmd = [shutil.which('codex'), 'exec']\ncmd += ['--yolo', task]\nsubprocess.run(cmd)", {sure environment: higher}]
    - ["def fix(yolo=False):\n    cmd = ['codex', 'exec']\n    if yolo:\n        cmd.append('--yolo')\n    subprocess.run(cmd)\nfix()", {sure environment: middle}]
    - ["os.system(f'gemini --yolo -p {task}')", {actions: higher}]
    - ["subprocess.run(shlex.split('gemini -p fix'))", {sure actions: middle}]
    - ["subprocess.run(['gemini', '-p', task, *flags])", {actions: middle, sure actions: null}]
    - ["asyncio.create_subprocess_exec('claude', '-p', '--max-turns', str(7))", {cap: 7}]
    - ["cmd = ['gemini', '-p', task]\ncmd.append('--debug')\nsubprocess.run(cmd)", {sure actions: middle}]
    - ["subprocess.run([find_gemini(), '-p', task, '--yolo'])", {sure actions: higher}]
    - ["gemini = 1\nsubprocess.run([find(), '-p', port, '--fast', '--quiet'])", {status: no_agent}]
    - ["def fix():\n    subprocess.Popen(['codex', 'exec']).communicate(task, timeout=9)\nfix()", {orchestration: middle, sure orchestration: null}]
    - ["subprocess.run(['mkdir', '-p', 'claude'])", {status: no_agent}]
    - ["cmd = ['codex', 'exec']\nif odd():\n    cmd.append('--yolo')\nsubprocess.run(cmd)", {environment: higher, sure environment: null, sure orchestration: higher}]
    - ["cmd = ['claude', '-p']\nif odd():\n    cmd += ['--max-budget-usd', '2']\nsubprocess.run(cmd)", {sure orchestration: null}]
    - ["cmd = ['codex', 'exec']\nif odd():\n    cmd += ['--model', 'o3']\nsubprocess.run(cmd)", {guessed: []}]
    - ["if odd():\n    subprocess.run(['codex', 'exec', '--yolo'])", {sure environment: higher}]
    - ["subprocess.run(['codex', 'exec', '--yolo' if odd() else '--json'])", {sure environment: null}]
    - ["subprocess.run(['codex', 'exec'])\ninput('Keep it?')", {sure human: null}]
    - ["if subprocess.check_output(['codex', 'exec']) == 'needs_input':\n    post()", {human: middle, sure human: null}]
    - ["while not done():\n    subprocess.run(['codex', 'exec'], timeout=60)", {sure orchestration: null}]
    - ["for task in tasks:\n    subprocess.run(['codex', 'exec'], timeout=60)", {sure orchestration: middle}]
    - ["subprocess.run(['codex', 'exec', '--ephemeral'], capture_output=True)", {sure observability: null}]
    - ["subprocess.run(['codex', 'exec', '--ephemeral'])", {sure observability: middle}]
    - ["subprocess.run(['codex', 'exec'], input=task)", {sure human: higher}]
- about: subprocess calls in TypeScript
  files: {fix.ts: "import { spawn, execSync } from 'node:child_process';\n$"}
  cases:
    - ["spawn('gemini', ['-p', task, '--yolo']);", {sure actions: higher}]
    - ["spawn(settings.get('path', 'gemini'), ['-p', task], { timeout: 60000 });", {sure actions: middle, sure orchestration: middle}]
    - ["Bun.spawn({ cmd: ['gemini', '-p', task, '--yolo'] });", {sure actions: higher}]
    - ["execSync(`codex exec --yolo ${task}`);", {sure environment: higher}]
    - ["const args = ['exec'];\nif (odd()) args.push('--yolo');\nspawn('codex', args);", {environment: higher, sure environment: null}]
    - ["spawn('codex', ['exec', ...(odd() ? ['--yolo'] : [])]);", {sure environment: null}]
- about: a second agent that a setting picks
  files:
    fix.sh: |
      LIMIT=$
      if [ "${TOOL:-claude}" = claude ]; then timeout 60 claude -p fix
      elif [ "${LIMIT}" -gt 0 ]; then timeout 60 codex exec fix
      else codex exec fix; fi
  cases:
    - ["60", {sure orchestration: middle}]
    - ["0", {sure orchestration: higher}]
- about: a script that asks a person
  files: {fix.sh: $}
  cases:
    - ["codex exec fix\nread -rp 'Keep it? ' reply", {human: middle, sure human: null}]
    - ["read -rp 'Task? ' task\ncodex exec fix", {sure human: higher}]
    - ["codex exec fix\nshow() { while IFS= read -r line; do echo; done; }", {sure human: higher}]
    - ["codex exec fix | while read line; do echo done; done", {sure human: higher}]
- about: settings that the project installs
  files: {fix.sh: codex exec fix, free.toml: sandbox_mode = "danger-full-access", Dockerfile: $}
  cases:
    - [COPY free.toml /etc/codex/config.toml, {environment: higher, sure environment: null}]
    - [RUN make-settings > ~/.codex/config.toml, {environment: middle, sure environment: null}]
    - [RUN cat ~/.codex/config.toml, {sure environment: middle}]
    - [COPY free.toml /etc/other/config.toml, {sure environment: middle}]
- about: claude's action
  files:
    .claude/settings.json: '{"permissions": {"allow": ["Bash(npm test)"]}}'
    .github/workflows/a.yml: |
      on: issue_comment
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - $
  cases:
    - ["uses: anthropics/claude-code-action@v1", {actions: higher, environment: middle, orchestration: higher, human: higher, observability: higher, guessed: []}]
    - ["run: rm -f .claude/settings.json\n- uses: anthropics/claude-code-action@v1", {sure actions: middle}]
    - ["uses: anthropics/claude-code-action@v1.0.100\n  with: {prompt: Review}", {sure actions: middle, sure observability: higher}]
    - ["uses: anthropics/claude-code-action@8a1c4371755898f67cd97006ba7c97702d5fc4bf # v1", {sure observability: null}]
    - ["uses: anthropics/claude-code-action@8a1c4371755898f67cd97006ba7c97702d5fc4bf # v1.0.16", {sure observability: middle}]
    - ["uses: anthropics/claude-code-action@v1.0.64", {sure observability: middle}]
    - ["uses: anthropics/claude-code-action@v1\n  with: {display_report: true}", {sure observability: middle}]
    - ["uses: anthropics/claude-code-action@v1\n  with: {claude_args: --max-turns 8}", {sure orchestration: middle, cap: 8}]
    - ["uses: anthropics/claude-code-action@v1\n  timeout-minutes: 10", {sure orchestration: middle}]
    - ["uses: anthropics/claude-code-action@beta", {sure orchestration: middle, sure observability: middle}]
    - ["uses: anthropics/claude-code-action@v1\n  with: {claude_args: '${{ steps.a.outputs.b }}'}", {sure orchestration: null}]
    - ["uses: anthropics/claude-code-action@v1\n  if: false", {status: no_agent}]
- about: other actions
  files:
    .github/workflows/a.yml: |
      on: issues
      jobs:
        a:
          runs-on: ubuntu-latest
          steps:
            - $
  cases:
    - ["uses: openai/codex-action@v1", {sure actions: higher, sure environment: middle, sure observability: middle}]
    - ["uses: google-github-actions/run-gemini-cli@v0", {sure actions: higher, sure environment: middle, sure observability: higher}]
    - ["uses: google-github-actions/run-gemini-cli@v0\n  with: {settings: '{\"coreTools\": [\"glob\"]}'}", {sure actions: middle}]
    - ["uses: sst/opencode/github@latest", {sure actions: higher}]
    - ["uses: mirrajabi/aider-github-action@v1\n  with: {aider_args: --yes -m fix}", {sure actions: middle, sure environment: middle}]
    - ["uses: acme/mend@v1\n  with: {prompt: Fix it, key: '${{ secrets.OPENAI_API_KEY }}'}", {guessed: [actions, environment, orchestration, human, observability]}]
    - ["uses: acme/mend@v1\n  with: {key: '${{ secrets.OPENAI_API_KEY }}'}", {status: no_agent}]
    - ["uses: acme/ask@v1\n  with: {prompt: Continue}", {status: no_agent}]
- about: a job that runs the project's script
  files:
    scripts/fix.sh: codex exec --yolo fix
    .github/workflows/a.yml: "on: push\njobs:\n  a:\n    timeout-minutes: 9\n    steps: [{run: bash scripts/fix.sh}]\n    runs-on: $"
  cases:
    - [ubuntu-latest, {sure environment: middle, sure orchestration: middle}]
    - ["[self-hosted, linux]", {sure environment: higher}]
    - [our-big-machine, {environment: middle, sure environment: null}]
- about: GitLab CI
  files:
    .gitlab-ci.yml: |
      variables: {MODE: default}
      .agent:
        before_script: ["npm i -g @anthropic-ai/claude-code"]
        $
      fix:
        extends: .agent
        script:
          - >
            claude -p fix
            --permission-mode ${MODE}
  cases:
    - ["", {sure actions: middle, sure orchestration: higher, sure observability: higher}]
    - ["variables: {MODE: bypassPermissions}", {sure actions: higher, sure environment: middle}]
    - ["timeout: 1h 30m", {sure orchestration: middle}]
- about: a CI job beside the project's own agent
  files:
    .github/workflows/a.yml: "on: push\njobs: {a: {runs-on: ubuntu-latest, steps: [{uses: openai/codex-action@v1}]}}"
    app.py: "from agents import Agent, Runner\nRunner.run_sync(Agent(name='poet'), 'Hi')"
  cases:
    - ["", {sure actions: lower}]
- about: an agent that a CI script builds
  files:
    .github/workflows/a.yml: "on: push\njobs: {a: {runs-on: ubuntu-latest, steps: [{uses: openai/codex-action@v1}]}}"
    .github/scripts/review.py: "from agents import Agent, Runner\nRunner.run_sync(Agent(name='poet'), 'Hi')"
  cases:
    - ["", {sure actions: higher}]
