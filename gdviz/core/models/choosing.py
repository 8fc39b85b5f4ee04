"""The one place that picks the kind of model."""

from gdviz.core.models.formula import FormulaModel
from gdviz.core.models.linear import LinearModel
from gdviz.core.models.model import MODEL_CHOICES, Model
from gdviz.core.models.settings import ModelSettings

# The first one that is asked for is taken.
MODELS: list[type[Model]] = [FormulaModel, LinearModel]


def kind_of(settings: ModelSettings) -> type[Model]:
    return next(kind for kind in MODELS if kind.is_asked_for(settings))


def applies(name: str, settings: ModelSettings) -> bool:
    """Whether a setting means anything to the model that is asked for."""
    return name not in MODEL_CHOICES or name in kind_of(settings).takes


def check_model(settings: ModelSettings) -> None:
    settings.check()
    if objection := kind_of(settings).objection(settings):
        raise objection
