import json
import shlex
from typing import NamedTuple

import pytest

from simulator.cli import main
from tests.analysis.scenes import DAY, DUEL, HOSTILE, PATROL


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The working folder, with a few scenarios in it."""
    monkeypatch.chdir(tmp_path)
    for name, scenario in {"patrol": PATROL, "one": DUEL, "day": DAY, "hostile": HOSTILE}.items():
        (tmp_path / f"{name}.yaml").write_text(json.dumps(scenario, ensure_ascii=False), "utf-8")
    return tmp_path


@pytest.fixture
def command(capsys):
    def run(line):
        capsys.readouterr()
        with pytest.raises(SystemExit) as done:
            main(shlex.split(line))
        return Done(done.value.code or 0, *capsys.readouterr())

    return run
