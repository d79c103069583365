"""What differs on Windows, on a Mac, or in somebody's own Python."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pygame.sysfont
import pytest

from game import cli
from game.storage import file_manager, paths
from game.ui import fonts
from tools.build import ROOT


def test_a_macs_wide_ranging_fonts_are_tried_before_its_others(monkeypatch):
    wide = ["Arial Unicode", "PingFang", "Hiragino Sans GB", "AppleSDGothicNeo"]
    installed = {}
    for name in "Academy Engraved LET Fonts", *wide:
        pygame.sysfont._parse_font_entry_darwin(name, f"{name}.ttc", installed)
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: list(installed))
    monkeypatch.setattr(pygame.font, "match_font", lambda name: installed[name][False, False])
    assert [file.stem for file in fonts.system_fonts.__wrapped__()][:4] == wide


@pytest.mark.skipif(sys.platform == "win32", reason="a link, which stands for the redirection, needs privileges there")
def test_on_windows_a_redirected_user_folder_goes_by_its_real_name(tmp_path, home, monkeypatch):
    real, opened = tmp_path / "Packages", []
    real.mkdir()
    home.symlink_to(real)
    for module in paths, file_manager:
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    file_manager.open_folder(home / "new")
    assert (paths.user_folder(), opened) == (real, [real / "new"])


@pytest.mark.parametrize("arguments", [[], ["play", "cake"]])
@pytest.mark.parametrize("impostor", ["", "raise ImportError('half of each')"])
def test_another_pygame_gets_one_line_of_advice(tmp_path, impostor, arguments):
    (tmp_path / "pygame.py").write_text(impostor)
    command = [sys.executable, ROOT / "main.py", *arguments]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(tmp_path)}, capture_output=True, text=True)
    *others, line = done.stderr.splitlines()
    assert set(others) <= {"cannot import pygame (is it installed?)"}, "which is pytmx's remark"
    assert done.returncode == 1
    assert "pip install pygame-ce" in line


def test_pygame_is_not_blamed_for_another_missing_module(monkeypatch):
    monkeypatch.setattr(cli, "_run", lambda _: __import__("none_such"))
    with pytest.raises(ImportError, match="none_such"):
        cli.main([])
