import json

import pytest


@pytest.fixture
def reported(run):
    def reported(*arguments):
        result = run("report", *arguments, "--format", "json")
        assert result.code == 0, result.err
        (found,) = json.loads(result.out)["decks"]
        return found | {"of": {each["text"]: each for each in found["topics"]}, "err": result.err}

    return reported
