import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import approx_fprime

from gdviz import Function, Refusal, Run, descend, risk_surface
from gdviz.analysis.states import judge
from gdviz.analysis.verdicts import verdict
from gdviz.core.formula.syntax import FUNCTIONS
from gdviz.core.objectives.presets import PRESETS

BY_HAND = {"abs": abs, "sign": lambda x: math.copysign(1, x)}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_each_function_has_its_value_and_its_exact_gradient(name):
    def expected(w):
        return (BY_HAND.get(name) or getattr(math, name))(w[0] * w[1]) * w[0]

    function, w = Function(f"{name}(w1*w2) * w1"), np.array([0.7, 0.4])
    assert function.risk(w) == pytest.approx(expected(w))
    np.testing.assert_allclose(function.gradient(w), approx_fprime(w, expected), atol=1e-6)


@pytest.mark.parametrize(
    ("text", "at_three"),
    [
        ("-w1^2", -9),
        ("2^w1**2", 512),
        ("w1^-1", 1 / 3),
        ("12/w1/2 - 1 - 1", 0),
        ("0,5 × W1² − ln(e)", 3.5),
        ("1e-1*w₁ + cos(π)", -0.7),
    ],
)
def test_text_is_read_as_mathematics(text, at_three):
    assert Function(text).risk([3]) == pytest.approx(at_three)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("w1 + sinn(w2)", "character 6.*sinn"),
        ("(w1 + 2", r"character 8.*\)"),
        ("2w1", "character 2.*multiply"),
        ("w1 + w2 + w3", "has 3: w1, w2, w3"),
        ("rosenbrok", "unknown. Use bowl"),
        ('w1 + len("abc")', "len"),
        ("__import__('os')", "unknown"),
        ("w1.real", "character 3"),
        ("w1 + 9^9^9^9", "too large"),
        ("w1^1000", "at most 100"),
        ("w1/(2-2)", "zero"),
        ("(" * 50 + "w1" + ")" * 50, "nested"),
        ("w1+" * 500, "300 characters"),
        ("3 + 4", "must use w1"),
    ],
)
def test_mistakes_and_absurdities_are_refused_with_their_place(text, words):
    with pytest.raises(Refusal, match=words):
        Function(text)


WORDS = ["w1", "w2", "0", "2", "0.5", "99", "1e300", "pi"]
FORMULAS = st.recursive(
    st.sampled_from(WORDS),
    lambda inner: (
        st.builds("({}{}{})".format, inner, st.sampled_from("+-*/^"), inner)
        | st.builds("{}({})".format, st.sampled_from([*FUNCTIONS, "-"]), inner)
    ),
    max_leaves=8,
)
JUMBLES = st.lists(st.sampled_from([*WORDS, *FUNCTIONS, *"+-*/^(),. "])).map("".join)


@settings(max_examples=300)
@given(st.text() | JUMBLES | FORMULAS)
def test_any_text_gives_a_result_or_a_refusal(text):
    try:
        function = Function(text)
    except Refusal as refusal:
        assert str(refusal).endswith(".")
        return
    path = descend(function, Run("gd", 0.01, 5, start=[0.5] * function.k))
    assert np.isfinite(path.weights).all()
    assert ":" in verdict(path.solver, path.objective.optimum).text


def test_rosenbrock_under_adam_matches_pytorch():
    function = Function("(1 - w1)**2 + 100*(w2 - w1**2)**2")
    path = descend(function, Run("gd", 0.05, 60, start=(-1.2, 1), rule="adam"))
    np.testing.assert_allclose(path.weights[-1], [-0.979474331649615, 0.9746827722812689])


def test_a_run_ends_where_the_function_is_undefined_and_that_region_is_blank():
    function = Function("log(w1) + w2^2")
    path = descend(function, Run("gd", 0.3, 100, start=(1, 1)))
    assert (path.steps, judge(path.solver, path.steps)) == (3, "undefined")
    assert np.isnan(risk_surface(function, [-1, 1], [0, 1])).tolist() == [[True, False]] * 2


def test_resting_on_a_saddle_is_called_stationary_and_no_optimum_is_claimed():
    path = descend(Function("w1^2 - w2^2"), Run("gd", 0.1, 200, start=(1, 0)))
    assert "stationary point" in verdict(path.solver, path.objective.optimum).text
    assert not path.objective.optimum.exists


@pytest.mark.parametrize("preset", PRESETS.values(), ids=list(PRESETS))
def test_a_presets_minima_are_minima_and_its_settings_reach_one(preset):
    function = Function(preset.text)
    path = descend(function, Run("gd", preset.eta, preset.steps, start=preset.start))
    assert [function.risk(point) for point in preset.minima] == pytest.approx(
        [0] * len(preset.minima)
    )
    assert judge(path.solver, preset.steps) == ("converged" if preset.minima else "diverged")


@pytest.mark.parametrize(
    ("text", "at", "slope"),
    [
        ("exp(w1-800)+exp(800-w1)", 801, math.e - 1 / math.e),
        ("(((((w1+w1)^100)^100)^100)^100)^100", 0.5, 2e10),
        ("w1*sqrt(w1)", 0, 0),
        ("w1^0 + w1", 0, 1),
        ("1/(1 + exp(-w1))", -800, 0),
        ("w1^w1", 2, 4 * (math.log(2) + 1)),
        ("*".join(["w1"] * 100), 1, 100),
    ],
)
def test_a_slope_exists_wherever_the_function_as_typed_has_one(text, at, slope):
    assert Function(text).gradient([at]) == pytest.approx([slope])


SMOOTH = st.recursive(
    st.sampled_from(["w1", "w2", "1.5"]),
    lambda inner: (
        st.builds("({}{}{})".format, inner, st.sampled_from("+-*"), inner)
        | st.builds("({}/(2+sin({})))".format, inner, inner)
        | st.builds("(2+cos({}))^tanh({})".format, inner, inner)
    ),
    max_leaves=5,
)


@given(SMOOTH)
def test_the_gradient_of_any_composition_is_that_of_complex_step_differences(text):
    text = f"w1*w2+{text}"
    names, w = {name: getattr(np, name) for name in ("sin", "cos", "tanh")}, np.array([0.7, -0.4])
    expected = [
        eval(text.replace("^", "**"), {**names, "w1": w1, "w2": w2}).imag * 1e30
        for w1, w2 in w + 1e-30j * np.eye(2)
    ]
    np.testing.assert_allclose(Function(text).gradient(w), expected, rtol=1e-10, atol=1e-12)
