# What each column of the CSV files holds. The columns of a rubric's questions are described in tables.py.

shared:
  target: The repository, as the report names it.
  system: The agent system's id, which survives edits.
  framework: The framework. "custom" is an agent that was written without one.
  status: graded, no_agent, not_understood (there are signs of an agent that could not be graded) or failed.
  question: A headline, an attribute or an overall scale, by the name of its column in the other files.
  sweep: The day whose code the sweep graded, and the sweep's number.
  commit: The commit or version that was graded.
  class: The framework's class or function that has this default.
  setting: The setting's name.
  default: The framework's default for this class, in the version that the code base uses.
  rubric: The rubric's name.
  rubric_digest: A digest of the rubric's content.
  model: The model that checked the rules. Empty if none did.
  grader: The version of grader.
  analyser: A digest of the analyser and of its data on frameworks.
  prompt_digest: A digest of the model's prompt.

repositories:
  frameworks: The frameworks of its systems, between spaces.
  copy_of: The repository that stands for it, if its agents have the same code as another's.
  platform: True if its kind is platform.
  stale: True if this is an earlier result, because the repository is gone or a sweep had no time for it.
  committed: The date of the commit that was graded, which may be long before the sweep.
  code_base_kind: application, platform, demos or automation.
  counted: True unless it is a copy or is gone. Every figure on code bases starts from these rows.

systems:
  place: The file and line where the system starts.
  frameworks: The frameworks of its agents, between spaces.
  automation: True for a CI job or a maintenance script.
  counted: False for automation in a repository that has another agent. It then counts only for its own framework.

actions:
  name: The tool or executor.
  effect: What it does, and where.
  door: Whether it can be undone.
  approval: Whether a person is asked first.
  rung: Its place on the ladder of earned autonomy, from 1 (only suggests) to 5 (acts unasked).
  is_unapproved_door: True if it can't be undone and can happen without approval.
  place: Its file and line.
  guessed: True if what it does is a guess.

exposure:
  automation: True for a CI job or a maintenance script.
  started_by: The widest group of people who can start the system.
  exposed: yes if outside text and an unapproved one-way door meet in the system. This is reach, not a proven exploit.
  guessed: True if that answer is a guess.
  door: An unapproved one-way door. Empty if the system only may have one.
  effect: What the door does.
  door_place: The door's file and line.
  door_url: That line on the repository's host.
  outside_text: The sort of text that strangers wrote. Empty if none was seen to come in.
  inlet: The trigger or tool that brings that text in.
  inlet_place: The inlet's file and line.
  inlet_url: That line on the repository's host.

figures:
  group: all, "kind NAME", "framework NAME", "sweep SWEEP throughout" or "sweep SWEEP others".
  unit: What is counted, a code base or a system.
  level: The answer that is counted.
  count: How many have that answer.
  total: How many have any answer to the question.
  share: count divided by total.
  ci_low: The lower end of Wilson's 95% interval.
  ci_high: The upper end of Wilson's 95% interval.
  if_settled_against: The share with every dispute settled against the answer.
  if_settled_for: The share with every dispute settled for it.
  disputed: How many of total the rules and the model disagree on.
  unchecked: How many of total only one grader answered.
  reviewed: How many of total were settled in review.
  agreed: How many of total the rules and the model agree on.
  not_understood: How many of the group's repositories were not understood. They are not in total.
  failed: How many of the group's repositories could not be read. They are not in total.
  guesses: How many of total are guesses.
  guesses_in_count: How many of count are guesses.
  if_wrong_low: The share if every dispute, guess and repository that was not understood went against the answer.
  if_wrong_high: The share if they all went for it.
  corrected: The share among the graded code bases, corrected by the audit. Empty without one.
  corrected_low: The lower end of its 95% interval.
  corrected_high: The upper end of its 95% interval.
  more_audits_to_halve: How many more audited grades, of all attributes together, would halve that interval.

defaults:
  code_bases: How many code bases the setting matters to.
  loosened: How many give an agent more freedom than the default does, or show less.
  tightened: How many do the opposite, and loosen it nowhere.
  changed: How many change it in no known direction.
  unknown: How many set it to a value that could not be resolved.
  kept: How many keep the default everywhere.
  versions: The framework's versions in these code bases, the commonest first.
  guesses: For how many the effect or the version is a guess.

default_uses:
  version: The framework's version in this code base.
  change: loosened, tightened, changed, unknown or kept. Where its agents differ, the first of these.
  effect: What comes of the setting.
  guessed: True if the effect or the version is a guess.

trend:
  cohort: throughout for the fixed panel, whose answers leave out changes that the code didn't cause, or else others.

moves:
  before: The answer in the sweep before.
  after: The answer in this sweep.
  direction: rose or fell, in autonomy.
  cause: code, grader, grader_or_code, review, not_known, model, dispute or guess. Only changes with the cause code move the trend.
  guessed: True if either answer is a guess.
  reason: Why the later answer was given.
  place: The file and line behind it.

turnover:
  change: joined or left the graded repositories, since the sweep before.
  why: What happened to it.

audit:
  attribute: The attribute whose grade was drawn.
  machine_level: The graders' level, before anybody decided.
  person_level: The level that a person gave, or none for no agent.

columns:
  file: The CSV file.
  column: The column's name.
  description: What it holds.
