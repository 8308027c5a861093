"""Reading Seasight's own versioned files."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from seasight.errors import UnreadableError, other_format


def read_stored[M: BaseModel](
    file: Path, schema: type[M], current: int, parse: Callable[[bytes], Any] = json.loads
) -> M:
    """Parse and check a file whose `format` key must be `current`."""
    try:
        content = parse(file.read_bytes())
        if isinstance(content, dict) and isinstance(found := content.get("format"), int) and found != current:
            raise other_format(file, found, current)
        return schema.model_validate(content)
    except ValidationError as error:
        raise UnreadableError(file, first_fault(error)) from None
    except (ValueError, _yaml_error(), RecursionError) as error:
        raise UnreadableError(file, f"it is damaged ({' '.join(str(error).split())})") from None


def _yaml_error() -> type[Exception]:
    from yaml import YAMLError  # slow to load, and a model's manifest is JSON

    return YAMLError


def first_fault(error: ValidationError) -> str:
    """The place and cause of the first fault that Pydantic found, in one line."""
    fault = error.errors()[0]
    cause = fault["msg"].removeprefix("Value error, ")
    return f"{'.'.join(map(str, fault['loc']))}: {cause}" if fault["loc"] else cause
