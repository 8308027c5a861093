"""The `train` command, with an option for each field of `TrainingConfig`."""

from inspect import Parameter, signature
from typing import Annotated, Any

import typer
from pydantic.fields import FieldInfo
from typer import Option

import seasight
from seasight.cli.app import Data, Folder, Images, finish
from seasight.training.config import PATH_OPTIONS, TrainingConfig

_METAVARS = dict.fromkeys(("preset", "yolo", "gain", "branch", "optimiser", "device"), "NAME")
_METAVARS |= dict.fromkeys(PATH_OPTIONS, "PATH") | {"credit": "TEXT", "uncountable": "A,B"}
_REPEATABLE = {"extra", "empty", "unlabelled"}


def train(
    data: Data,
    out: Folder,
    images: Images = None,
    report: Annotated[bool, Option(help="End by evaluating the model.")] = True,
    **options: Any,
) -> None:
    """Train a model on annotated images, or on the checked frames in a survey's folder. Run it again to resume.

    Most people need only --out and --minutes. The options from --weights on are for researchers. The preset sets any
    option that you do not give.
    """
    finish(seasight.train(data, out, images=images, report=report, **options).failures)


def _parameter(name: str, field: FieldInfo) -> Parameter:
    """Values stay text, for the configuration to check."""
    annotation: Any
    if field.annotation in {bool, bool | None}:
        annotation = Annotated[bool | None, Option(help=field.description)]
    else:
        option = Option(metavar=_METAVARS.get(name, "N"), help=field.description)
        annotation = Annotated[list[str] | None, option] if name in _REPEATABLE else Annotated[str | None, option]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


*_own, _ = signature(train).parameters.values()
_configured = [_parameter(name, field) for name, field in TrainingConfig.model_fields.items()]
train.__signature__ = signature(train).replace(parameters=_own + _configured)  # type: ignore[attr-defined]
train.__annotations__ |= {parameter.name: parameter.annotation for parameter in _configured}

_app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
_app.command()(train)
command = typer.main.get_command(_app)
