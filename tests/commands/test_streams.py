"""Commands work with whatever they are given to print to."""

import io
import json
import os
import subprocess
import sys

import pytest

from game.cli import main
from game.storage.paths import MAPS, RULES
from tests.storage.houses import edited

MAIN = str(RULES.parent / "main.py")


@pytest.mark.parametrize(
    ("arguments", "status"), [(["--help"], 0), (["simulate", "cake", "--games", "1"], 0), (["x"], 2)]
)
def test_no_console_at_all(arguments, status, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(arguments) == status


def test_a_console_that_is_not_utf_8(tmp_path, monkeypatch):
    rules = str(edited(RULES / "cake.yaml", tmp_path, ("title: The Missing Cake", "title: Дима")))
    console = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(console, encoding="cp1252"))
    assert main(["check", rules]) == main(["check", rules, "--json"]) == 0
    assert json.loads(console.getvalue().splitlines()[-1])["title"] == "Дима"


def test_progress_shows_only_on_a_terminal(capsys, monkeypatch):
    main(["simulate", "cake", "--games", "2"])
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["simulate", "cake", "--games", "2"])
    assert "2 of 2 games" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [["--help"], ["check", str(RULES / "cake.yaml")]])
def test_a_closed_pipe_is_no_failure(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([sys.executable, MAIN, *arguments], stdout=writer, stderr=subprocess.PIPE, timeout=60)
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


def test_json_stands_alone_with_no_display():
    bare = {name: value for name, value in os.environ.items() if not name.startswith(("SDL", "PYGAME", "DISPLAY"))}
    command = [sys.executable, MAIN, "check", str(MAPS / "cake-mansion.tmx"), "--json"]
    result = subprocess.run(command, env=bare, capture_output=True, check=True, timeout=60)
    assert json.loads(result.stdout)["game"] == "cake"
