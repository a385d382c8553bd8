import json

import pytest
from support.games import exported


@pytest.fixture
def reported(run):
    def reported(*arguments):
        result = run("report", *arguments, "--format", "json")
        assert result.code == 0, result.err
        (found,) = json.loads(result.out)["decks"]
        return found | {"of": {each["text"]: each for each in found["topics"]}, "err": result.err}

    return reported


@pytest.fixture
def starters(folder):
    """Puts topics.json and traits.json in the folder."""
    return exported("topics"), exported("traits")


@pytest.fixture
def simulated(run):
    def simulated(arguments, jobs=1):
        result = run("simulate", *arguments.split(), "--jobs", jobs, "--format", "json")
        assert result.code == 0, result.err
        found = json.loads(result.out)
        return found | {"said": " ".join(found["findings"]), "err": result.err}

    return simulated
