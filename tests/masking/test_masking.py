import pytest

from grader.masking import MASK, mask, mask_value, masked_lines

RANDOM = "q7Zp" * 9


@pytest.mark.parametrize(
    ("template", "secret"),
    [
        *(("call('@')", prefix + RANDOM) for prefix in ("sk-proj-", "sk-ant-", "ghp_", "hf_", "gsk_", "AIza", "tvly-")),
        ("# é İ @", "AKIA" + "Q7ZP" * 4),
        (r'"text\n@\n"', f"sk-{RANDOM}"),
        ("jwt(@)", f"eyJ{RANDOM}.{RANDOM}.{RANDOM}"),
        ('Client(api_key="@", max_turns=3)', "plain-words"),
        ('{"apiKey": "@"}', RANDOM),
        (r'"os.environ[\"SERP_API_KEY\"] = \"@\"\n",', RANDOM),
        ('key: str = Field(default="@")', RANDOM),
        ('TOKEN = (\n    "@"\n)', RANDOM),
        ('os.getenv("AZURE_KEY", "@")', "0123456789abcdef" * 2),
        ("process.env.SECRET ?? '@'", "correct horse"),
        ('password = "@"', r"a\b{$%"),
        ('get(url, auth=("admin", "@"))', "swordfish"),
        ("HTTPBasicAuth(user, '@')", "swordfish"),
        ('smtp.login(\n    sender,\n    "@",\n)', "abcd efgh ijkl mnop"),
        ("DB_PASSWORD=@", "swordfish"),
        ("  api_key: @  # mine", RANDOM),
        ("postgres://me:@@db/main", "p@ss"),
        ("https://@@example.org/a", RANDOM),
        ("https://example.org/?q=1&token=@&x=2", RANDOM),
        ('{"Authorization": f"Bearer @"}', RANDOM),
        ("-----BEGIN RSA PRIVATE KEY-----\n@\n-----END RSA PRIVATE KEY-----\nrun()", RANDOM),
    ],
)
def test_only_the_secret_is_masked(template, secret):
    masked = mask(template.replace("@", secret, 1))
    assert masked == template.replace("@", MASK, 1)
    assert mask(masked) == masked


@pytest.mark.parametrize("gap", [0, 1, 70])
def test_chosen_lines_are_masked_as_in_the_whole_text(gap):
    blank = "\n" * gap
    text = "run()\n" * 200 + f'password = {blank}({blank}"swordfish")\n' + "stop()\n" * 200
    whole = dict(enumerate(mask(text).splitlines(), 1))
    secret = 201 + 2 * gap
    assert MASK in whole[secret]
    assert masked_lines(text, {1, secret, len(whole), 9999}) == {n: whole[n] for n in (1, secret, len(whole))}


@pytest.mark.parametrize(
    "text",
    [
        'Client(api_key=os.environ["OPENAI_API_KEY"], max_tokens=4096)',
        'os.getenv("OPENAI_API_KEY", "")',
        "Client(api_key=settings.h2o_api_key, token=token)",
        'Agent(api_key, "gpt-4o-mini-2024-07-18")',
        'sorted(rows, key="created_at"); output_key = "summary"',
        'api_key: "${OPENAI_API_KEY}"',
        'print("API_KEY: " + os.getenv("API_KEY"))',
        'f"postgres://{user}:{password}@db"',
        'task_type = "risk-assessment-for-2024-portfolios"',
        'bypass = "always"; human_input_mode="NEVER"',
        'smtp.login(sender, os.environ["SMTP_PASSWORD"])',
        "https://example.org:8080/a@b",
    ],
)
def test_code_is_left_alone(text):
    assert mask(text) == text


def test_a_value_is_known_by_its_name():
    assert (mask_value("api_key", "swordfish"), mask_value("mode", "swordfish")) == (MASK, "swordfish")
