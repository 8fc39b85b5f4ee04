"""The model: its features, penalty and validation, and predictions from it."""

import re
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from gdviz.analysis.validation import strength_range
from gdviz.app.model.state import AppState
from gdviz.app.panel.section import Section
from gdviz.app.widgets.basic import Choice, Slider, plain_label
from gdviz.app.widgets.fields import Edit, Field, LogControl
from gdviz.core import typed
from gdviz.core.formula.syntax import parse
from gdviz.core.losses.penalties import PENALTIES
from gdviz.core.models.choosing import applies
from gdviz.experiment.columns.implied_loss import with_implied_loss
from gdviz.experiment.columns.modelling import read_by
from gdviz.experiment.experiment import Experiment
from gdviz.experiment.settings.edits import set_strength
from gdviz.experiment.settings.whole import Asked, OnControls
from gdviz.experiment.view import SWEPT
from gdviz.scene.fitting.space import Space
from gdviz.tables.table import Column
from gdviz.text import column_title, tr

_MOST_ON_SLIDER = 12


class ModelSection(Section):
    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        document = self.document
        self.degree, self.degree_text = Slider(tr("Degree")), plain_label()
        self.degree.setPageStep(1)
        self.degree.valueChanged.connect(self.setter(lambda s, v: s.having(degree=v)))
        self.degree.sliderPressed.connect(document.begin_gesture)
        self.degree.sliderReleased.connect(document.end_gesture)
        self.degree_text.setFixedWidth(self.fontMetrics().horizontalAdvance("000"))
        self._degree_row = QWidget()
        row = QHBoxLayout(self._degree_row)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.degree)
        row.addWidget(self.degree_text)
        self.form.addRow(tr("Degree"), self._degree_row)
        self.formulas = self._add_text(
            tr("Formulas"),
            self._set_formulas,
            tr("Features that are formulas of columns, with semicolons between them."),
        )
        self.target = self._add_text(
            tr("y ="),
            self._set_target,
            tr("A formula of columns, in place of the target."),
        )
        self.positive = self.add_choice(tr("Class"), _set_positive)
        self.positive.setToolTip(tr("One value of the target, against the rest."))
        self.penalty = self.add_choice(tr("Penalty"), lambda s, v: s.having(penalty=v))
        self.penalty.offer((name, f"{one.title}  {one.formula}") for name, one in PENALTIES.items())
        self.strength = LogControl(
            tr("Strength λ"),
            self._set_strength,
            document,
            whole=False,
        )
        self.form.addRow("λ", self.strength)
        self.validation = self._add_text(
            tr("Hold out"),
            _set_validation,
            tr("Rows for validation: a share, such as 20% or 0.2, or their number."),
        )
        self.add_setting("split")
        self.swept = Choice(
            tr("Validation plot"),
            lambda swept: document.set_view(replace(document.view, swept=swept, tab="validation")),
        )
        self.swept.offer(SWEPT.items())
        self.form.addRow(tr("Plot"), self.swept)
        self.queries = self._add_text(
            tr("Predict at"),
            self._set_queries,
            tr(
                "A value for each column that the model reads, with semicolons between them. "
                "Go on for further predictions."
            ),
        )
        self.model = self._add_text(
            "h(x) =",
            _set_model,
            tr("A model of your own. Names that are not columns are its weights."),
        )
        self.residuals = QCheckBox(tr("Show residuals"))
        self.residuals.clicked.connect(
            lambda on: document.set_view(replace(document.view, residuals=on, tab="fit"))
        )
        self.form.addRow(self.residuals)
        self.notes = self.add_note()

    def in_use(self, settings: OnControls) -> bool:
        return (
            settings.model.degree > 1
            or settings.model.penalty != "none"
            or bool(
                settings.model.validation
                or settings.model.formula
                or settings.race.queries
                or settings.columns.positive
            )
        )

    def display(self, experiment: Experiment, settings: OnControls) -> None:
        fit, selection, view = experiment.result.fit, experiment.selection, self.document.view
        assert fit and selection
        penalized, names = settings.model.penalty != "none", _names(experiment)
        has_degree = applies("degree", settings.model)
        self.show_rows(has_degree, self._degree_row)
        self.show_rows(applies("features", settings.model), self.formulas)
        x, y = (
            _in_formula(one)
            for one in ((*selection.features, selection.target)[0], selection.target)
        )
        examples = {
            self.formulas: f"log({x})",
            self.target: f"log({y})",
            self.model: f"a*exp(b*{x})",
            self.validation: "20%",
        }
        for field, example in examples.items():
            field.setPlaceholderText(tr("e.g. {example}", example=example))
        with QSignalBlocker(self.degree):
            self.degree.setRange(1, max(_MOST_ON_SLIDER, settings.model.degree))
            self.degree.setValue(settings.model.degree)
        self.degree_text.setText(str(settings.model.degree))
        self.formulas.show_text(
            "; ".join(text for text in settings.columns.features or () if text not in names)
        )
        self.target.show_text(
            "" if settings.columns.target in names else settings.columns.target or ""
        )
        self._show_classes(selection.target, settings)
        self.penalty.show_value(settings.model.penalty)
        self.show_rows(penalized, self.strength)
        if penalized:
            self.strength.show_value(settings.model.strength, *strength_range(fit))
        share = settings.model.validation
        self.validation.show_text(
            f"{100 * share:g}%" if 0 < share < 1 else typed.exact(share) if share else ""
        )
        self.show_rows(bool(share) and penalized and has_degree, self.swept)
        self.swept.show_value(view.swept)
        self.queries.setPlaceholderText(
            "; ".join(column_title(one.name, 12) for one in fit.data.variables[:9])
        )
        self.queries.show_text("; ".join(text for query in settings.race.queries for text in query))
        self.show_rows(not fit.target.has_classes, self.model, self.target)
        self.model.show_text(settings.model.formula or "")
        self.show_rows(Space(fit).is_flat and not fit.target.has_classes, self.residuals)
        self.residuals.setChecked(view.residuals)
        self.set_note(self.notes, " ".join(map(str, fit.model.notes)))

    def _add_text(self, name: str, edit: Edit, tip: str) -> Field:
        field = self.add_field(name, edit, str.strip)
        field.keeps_mistakes, field.waits_for_enter = True, True
        field.setToolTip(tip)
        return field

    def _show_classes(self, target: Column, settings: OnControls) -> None:
        values = np.unique(target.values[:2_000][~np.isnan(target.values[:2_000])])
        names = target.categories or (tuple(map(typed.exact, values)) if len(values) <= 12 else ())
        self.show_rows(len(names) > 1 and settings.model.formula is None, self.positive)
        self.positive.offer(
            [
                (None, tr("Automatic")),
                *((name, tr("{name} against the rest", name=name)) for name in names[:50]),
            ]
        )
        self.positive.show_value(settings.columns.positive)

    def _set_strength(self, asked: Asked, strength: float) -> Asked:
        assert self.document.experiment
        return set_strength(asked, self.document.experiment.settings, strength)

    def offers(self, name: str, settings: OnControls) -> bool:
        return name != "split" or bool(settings.model.validation)

    def _set_formulas(self, asked: Asked, text: str) -> Asked:
        """A first formula takes the place of the columns that it reads."""
        experiment, now = self.document.experiment, self.document.settings.columns.features or ()
        assert experiment and experiment.selection
        formulas = tuple(filter(None, map(str.strip, re.split(r";(?![^()]*\))", text))))
        columns = [name for name in now if name in _names(experiment)]
        read = {name for one in formulas for name in read_by(experiment.selection.table, one)}
        if len(columns) == len(now):
            columns = [name for name in columns if name not in read]
        return asked.having(features=(*columns, *formulas) or None)

    def _set_target(self, asked: Asked, text: str) -> Asked:
        experiment = self.document.experiment
        assert experiment and experiment.selection
        return asked.having(
            target=text or experiment.selection.target.name,
            features=self.document.settings.columns.features,
        )

    def _set_queries(self, asked: Asked, text: str) -> Asked:
        result = self.document.result
        width = max(len(result.fit.data.variables) if result and result.fit else 1, 1)
        values = [
            one.strip()
            for one in text.split(";" if ";" in text or width == 1 else ",")
            if one.strip()
        ]
        return asked.having(
            queries=tuple(tuple(values[i : i + width]) for i in range(0, len(values), width))
        )


def _names(experiment: Experiment) -> set[str]:
    return (
        {column.name for column in experiment.selection.table.columns}
        if experiment.selection
        else set()
    )


def _set_positive(asked: Asked, value: str | None) -> Asked:
    return with_implied_loss(asked.having(positive=value))


def _set_validation(asked: Asked, text: str) -> Asked:
    return asked.having(validation=typed.share(text or "0"))


def _in_formula(column: Column) -> str:
    return column.name if column.name.isidentifier() else f"[{column.name}]"


def _set_model(asked: Asked, text: str) -> Asked:
    parse(text or "0")
    return asked.having(
        formula=text or None, degree=1, standardize=None, features=None, eta=None, steps=None
    )
