"""Finds the data that ships with grader, and reads YAML files into validated models."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from grader.errors import UsageError

Model = TypeVar("Model", bound=BaseModel)


class Strict(BaseModel):
    """Base of whatever a person writes by hand, where an unknown key is a typing mistake."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def _either(patterns: object) -> str:
    if not isinstance(patterns, list) or not patterns or not all(each and isinstance(each, str) for each in patterns):
        raise ValueError("should be a list of regular expressions, none of them empty")
    return "|".join(patterns)


# A list of regular expressions in a file, which becomes one that matches any of them.
Patterns = Annotated[re.Pattern[str], BeforeValidator(_either)]
PatternsInAnyCase = Annotated[re.Pattern[str], BeforeValidator(lambda patterns: f"(?i){_either(patterns)}")]


def shipped_folder(name: str) -> Path:
    """`rubrics` or `prompts`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns whatever is wrong with a user's file into one error that names the place."""
    import yaml  # a command that only reads the store doesn't wait for it

    try:
        yield
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UsageError(f"{path}:{line}: {error.problem}", "check the YAML, and indent with spaces") from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise UsageError(f"{path} is not UTF-8 text", "save it as UTF-8") from error
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, issue['loc'])) or 'file'}: {issue['msg']}" for issue in error.errors())
        raise UsageError(f"{path}: {'; '.join(problems)}") from error
    except ValueError as error:  # YAML makes a date of whatever looks like one
        raise UsageError(f"{path}: {error}") from error


def load_yaml(path: Path, model: type[Model]) -> Model:
    with reading(path):
        return read_yaml(path.read_bytes(), path, model)


def read_yaml(content: bytes, path: Path, model: type[Model]) -> Model:
    """`path` names the file in errors."""
    from grader.common.yaml_loader import StrictLoader

    with reading(path):
        if (data := StrictLoader(content).get_single_data()) is None:
            raise UsageError(f"{path} is empty")
        return model.model_validate(data)
