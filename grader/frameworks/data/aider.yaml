name: aider
title: aider
language: shell
program: aider
---
# Read from aider-chat 0.86.2 (args.py, io.py, base_coder.py). Edits are applied unasked. --yes-always approves everything
# but the shell commands that the model suggests. Errors go back to the model three times at most.
distributions: [aider-chat]
searches: ['"aider --" path:.github/workflows', '"aider --message" language:Shell']
example: |
  aider --yes-always --message "2 + 3?"
started:
  tools:
    shell: {effect: runs_code, reach: host}
    edit: {effect: writes_files, reach: host, default: allow, doubt: it edits the files that were added to the chat}
    tests: {effect: runs_code, reach: host, only_if_named: true}
  says_yes_unattended: true
  modes:
    default: {}
    yes-always: {deny: [shell], never_asks: true}
  presets:
    - sets: {default_mode: default, max_turns: "3", transcript: "true", prints_steps: "true"}
  switches:
    --yes --yes-always: &yes {mode: yes-always, headless: "true"}
    --auto-test --test: &tests {allow: tests}
    --no-suggest-shell-commands: {deny: shell}
    --dry-run: {deny: edit}
    ? >-
      --architect --auto-accept-architect --auto-commits --no-auto-commits --dirty-commits --no-dirty-commits --git --no-git
      --gitignore --no-gitignore --pretty --no-pretty --stream --no-stream --auto-lint --no-auto-lint --no-auto-test --lint
      --commit --exit --verbose -v --cache-prompts --no-check-update --no-show-model-warnings --no-show-release-notes
      --no-analytics --analytics-disable --subtree-only --no-detect-urls --no-fancy-input --show-diffs --dark-mode --light-mode
      --watch-files --restore-chat-history --no-restore-chat-history --no-attribute-author --no-attribute-committer
      --disable-playwright --no-verify-ssl --no-browser --sonnet --opus --haiku --4o --deepseek --suggest-shell-commands
    : null
  flags:
    -c --config: settings
    --load: addition
    ? >-
      -m --message --msg -f --message-file --model --weak-model --editor-model --edit-format --editor-edit-format --chat-mode
      --file --read --test-cmd --lint-cmd --map-tokens --map-refresh --api-key --openai-api-key --anthropic-api-key
      --openai-api-base --set-env --env-file --timeout --reasoning-effort --thinking-tokens --commit-prompt --encoding
      --chat-history-file --input-history-file --llm-history-file --model-settings-file --model-metadata-file --aiderignore
      --max-chat-history-tokens --chat-language
    : null
  settings_files: {.aider.conf.yml: project}
  keys:
    "yes": *yes
    yes-always: *yes
    AIDER_YES: *yes
    AIDER_YES_ALWAYS: *yes
    auto-test: *tests
    AIDER_AUTO_TEST: *tests
    dry-run: {deny: edit}
  actions:
    - uses: [mirrajabi/aider-github-action]
      inputs: {aider_args: arguments}
