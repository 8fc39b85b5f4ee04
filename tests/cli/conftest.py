import json

import pytest

from gdviz.cli.main import main


@pytest.fixture
def run(capsys):
    """The result of `gdviz run --json`."""

    def result(*arguments):
        assert main(["run", *map(str, arguments), "--json"]) == 0, capsys.readouterr().err
        return json.loads(capsys.readouterr().out, parse_constant=pytest.fail)

    return result


@pytest.fixture
def refusal(capsys):
    """The message of a command that must be refused."""

    def message(*arguments):
        assert main(list(map(str, arguments))) == 2
        printed = capsys.readouterr()
        assert not printed.out
        assert printed.err.count("\n") == 1
        return printed.err

    return message
