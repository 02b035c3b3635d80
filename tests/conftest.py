import json
import os
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings

from doorrules.cli import main
from doorrules.sitegen.build import build_site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One more than there are cores, as a browser test often waits."""
    return os.cpu_count() + 1


@pytest.fixture(autouse=True)
def seeded_dice(request, monkeypatch):
    """Fresh seeds still differ within a test, but are the same on every run of it."""
    monkeypatch.setattr(os, "urandom", Random(request.node.nodeid).randbytes)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """`make test` builds one for all its processes."""
    if built := os.environ.get("DOORRULES_BUILT"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder


class Command:
    """Runs `doorrules` in this process."""

    def __init__(self, capsys):
        self.capsys = capsys

    def __call__(self, *words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *self.capsys.readouterr()

    def text(self, *words):
        status, out, err = self(*words)
        assert (status, err) == (0, "")
        return out

    def json(self, *words):
        return json.loads(self.text(*words, "--json"))

    def refusal(self, *words):
        status, out, err = self(*words)
        assert (status, out) == (2, "")
        return err


@pytest.fixture
def command(capsys):
    return Command(capsys)
