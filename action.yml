name: Agent autonomy
description: Fails a pull request that gives an AI agent more freedom.

inputs:
  path:
    description: The folder to check.
    default: .
  baseline:
    description: What to compare with. On a pull request, the first parent of the merge commit is its base.
    default: HEAD~1
  policy:
    description: A policy file. It is read from the baseline.
    default: ""
  options:
    description: Further options of `grader check`, with spaces between them.
    default: ""
  upload-sarif:
    description: Whether to upload the findings to code scanning, which needs the permission to write security events.
    default: "false"

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.12"
        update-environment: false
    - name: Install grader
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      # -I, since the working folder holds the code under review.
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/grader"
        "$RUNNER_TEMP/grader/bin/pip" install --quiet "$GITHUB_ACTION_PATH"
    - id: check
      name: Check
      shell: bash
      env:
        TARGET: ${{ inputs.path }}
        BASELINE: ${{ inputs.baseline }}
        POLICY: ${{ inputs.policy }}
        OPTIONS: ${{ inputs.options }}
      # The second and third runs reuse what the first one stored.
      run: |
        read -r -d '' -a options <<< "$OPTIONS" || true
        check() {
          "$RUNNER_TEMP/grader/bin/grader" check "$TARGET" --baseline "$BASELINE" --store "$RUNNER_TEMP/grader-store" \
            ${POLICY:+--policy "$POLICY"} "${options[@]}" "$@"
        }
        # The output quotes the code under review, which must not pass for a command to the runner.
        token="$(openssl rand -hex 16)"
        echo "::stop-commands::$token"
        status=0
        check 2>&1 || status=$?
        echo "::$token::"
        if [ "$status" -le 1 ]; then
          check --format markdown >> "$GITHUB_STEP_SUMMARY" 2> /dev/null || true
          check --format sarif > "$RUNNER_TEMP/grader.sarif" 2> /dev/null || true
          echo "sarif=$RUNNER_TEMP/grader.sarif" >> "$GITHUB_OUTPUT"
        fi
        exit "$status"
    - if: ${{ !cancelled() && inputs.upload-sarif == 'true' && steps.check.outputs.sarif }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.check.outputs.sarif }}
