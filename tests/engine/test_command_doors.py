"""Which of the commands that a CI job allows are one-way doors."""

import pytest

from grader.scoring.exposure import exposure_of

JOB = """\
on: issues
jobs:
  fix:
    runs-on: ubuntu-latest
    permissions: {permissions}
    steps:
      - uses: actions/create-github-app-token@v3
        id: app
        with: {{permission-issues: write}}
      - uses: anthropics/claude-code-action@v1
        with:
          prompt: Fix it
          {token}
          claude_args: --permission-mode default --allowedTools "Edit,Bash({rule})"
"""
OWN, APPS, SECRET = (
    "github_token: ${{ " + name + " }}" for name in ("github.token", "steps.app.outputs.token", "secrets.PAT")
)


@pytest.mark.parametrize(
    ("rule", "permissions", "token", "is_door"),
    [
        ("npm ls:*", "{}", "", False),
        ("npm view:*", "{}", "", False),
        ("npm test", "{}", "", True),
        ("rm -f e2e/demo.spec.ts", "{}", "", False),
        ("rm -rf e2e/*", "{}", "", True),
        ("rm -rf ../other", "{}", "", True),
        ("gh pr merge:*", "{contents: read}", OWN, False),
        ("gh pr merge:*", "{}", OWN, False),
        ("gh pr merge:*", "{contents: write}", OWN, True),
        ("gh pr merge:*", "write-all", OWN, True),
        ("gh pr merge:*", "{contents: read}", SECRET, True),
        ("gh pr merge:*", "{contents: read}", "", True),
        ("gh pr merge:*", "write-all", APPS, False),
        ("gh issue close:*", "{}", APPS, True),
    ],
)
def test_a_command_is_a_door_only_if_it_can_do_harm(facts_of, rule, permissions, token, is_door):
    [system] = facts_of(
        {".github/workflows/fix.yml": JOB.format(rule=rule, permissions=permissions, token=token)}
    ).systems
    assert f"Bash({rule})" in {action.name for action in system.actions}
    assert (f"Bash({rule})" in {door.action.name for door in exposure_of(system).doors}) == is_door
