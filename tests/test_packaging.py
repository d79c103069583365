"""What is handed to players, short of the executable itself, which `.ci/run` builds and plays."""

import io
import json
import os
import re
import shutil
import struct
import subprocess
import sys
import zipfile
from configparser import ConfigParser
from pathlib import Path

import pygame
import pytest
from hatchling.builders.wheel import WheelBuilder

from game.games import GAMES
from game.ui.window import Window
from tools import run
from tools.build import ROOT, contents, icons, notices, packing


def test_the_wheel_holds_all_the_data_and_works_away_from_the_checkout(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "Zoë's site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    for folder in contents.DATA_FOLDERS:
        assert files_under(site / "game/data" / folder) == files_under(ROOT / folder)

    entry_points = ConfigParser()
    entry_points.read(site.glob("*.dist-info/entry_points.txt"))
    module, function = entry_points["console_scripts"]["footprint-manor"].split(":")
    script = f"import sys, {module} as cli; assert 'site' in cli.__file__; sys.exit(cli.{function}())"
    for game in GAMES:
        command = [sys.executable, "-c", script, "simulate", game, "--games", "1", "--seed", "1", "--json"]
        output = subprocess.check_output(command, cwd=site)
        assert json.loads(output)["finished"] == 1


def files_under(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def test_the_program_gets_the_modules_that_are_imported_by_name():
    by_name = {f"game.rules.{game}.kit" for game in GAMES} | {f"game.scenes.{game}.screens" for game in GAMES}
    assert by_name | {"font_source_sans_pro", "font_source_serif_pro"} <= set(contents.modules())


def test_the_game_imports_nothing_that_the_program_leaves_out():
    script = f"""
import sys
sys.modules.update(dict.fromkeys({contents.UNUSED_MODULES}))
for module in {contents.modules()} + ["zstandard"]:
    __import__(module)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_every_dependency_has_its_licence_in_the_notices_and_a_line_in_the_credits():
    text, credits = notices.notices(), (ROOT / "docs/credits.md").read_text("utf-8").lower()
    packages = notices.dependencies()
    assert {"pygame-ce", "cffi"} <= {package.name for package in packages}
    for package in packages:
        assert re.search(rf"^{re.escape(f'{package.name} {package.version}')}\n=+\n\n[^=]{{200}}", text, re.MULTILINE)
        assert package.name.lower().replace("_", "-") in credits


def test_a_library_with_no_notice_is_named():
    files = "pygame/SDL2_ttf.dll", "libopus-ddd6.so.0", "libmystery.so.1", "game/data/rules/cake.yaml"
    assert notices.without_notice(files) == ["libmystery.so.1"]


def test_only_a_dll_of_pygames_that_is_also_in_the_top_folder_is_a_double():
    files = "SDL2.dll", "pygame/SDL2.dll", "libopus-0.dll", "pygame/freetype.dll", "python3.dll", "clingo/python3.dll"
    assert contents.doubles(files) == {"pygame/SDL2.dll"}


def test_the_windows_icon_has_a_picture_of_each_size_that_it_lists():
    ico = icons.ico()
    sizes = []
    for index in range(struct.unpack_from("<H", ico, 4)[0]):
        width, *_, length, offset = struct.unpack_from("<4B2H2I", ico, 6 + 16 * index)
        sizes.append(width or 256)
        assert pygame.image.load(io.BytesIO(ico[offset : offset + length])).size == (sizes[-1], sizes[-1])
    assert {16, 32, 48, 256} <= set(sizes)


def test_a_program_over_either_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(packing, "MOST_UNPACKED", 80)
    monkeypatch.setattr(packing, "MOST_DOWNLOAD", 40)
    folder, archive = tmp_path / "program", tmp_path / "program.zip"
    folder.mkdir()
    for unpacked, download, fits in (80, 40, True), (81, 40, False), (80, 41, False):
        (folder / "file").write_bytes(bytes(unpacked))
        archive.write_bytes(bytes(download))
        assert packing.check_sizes(folder, archive) == fits


@pytest.mark.skipif(sys.platform != "linux", reason="the menu entry is for Linux")
def test_the_menu_entry_starts_the_program_from_an_awkward_folder(tmp_path):
    folder = tmp_path / "Zoë's 100% $games"
    folder.mkdir()
    for name in "add-to-menu.sh", "footprint-manor.desktop":
        shutil.copy(ROOT / "tools/build" / name, folder)
    (folder / "footprint-manor").write_text("#!/bin/sh\necho started")
    (folder / "footprint-manor").chmod(0o755)

    subprocess.run([folder / "add-to-menu.sh"], env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}, check=True)

    menu = ConfigParser(interpolation=None)
    menu.read(tmp_path / "applications/footprint-manor.desktop", "utf-8")
    entry = menu["Desktop Entry"]
    assert subprocess.check_output(entry["Exec"].split(), cwd=entry["Path"]) == b"started\n"
    assert Path(entry["Icon"]).parent == folder


def test_on_a_dense_screen_the_pointer_is_given_in_pixels(monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    window = Window("Test", icons.SOURCE, (1024, 640), False, high_dpi=True)
    monkeypatch.setattr(Window, "surface", pygame.Surface((2048, 1280)))
    pygame.event.clear()
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(100, 30), button=1))
    try:
        assert [event.pos for event in window.events() if event.type == pygame.MOUSEBUTTONDOWN] == [(200, 60)]
    finally:
        window.close()


def test_the_run_script_installs_only_when_it_must(tmp_path, monkeypatch):
    installed, pip_status = [], [0]
    for name, path in ("ROOT", tmp_path), ("VENV", tmp_path), ("PYTHON", Path(sys.executable)):
        monkeypatch.setattr(run, name, path)
    monkeypatch.setattr(run, "_make_environment", lambda: None)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: installed.append(command[-1]) or pip_status[0])
    project = tmp_path / "pyproject.toml"

    project.write_text("first")
    for wanted in run.PLAYING, run.PLAYING, run.TESTING, run.PLAYING, run.TESTING:
        run.install(wanted)
    assert installed == [run.PLAYING, run.TESTING]

    project.write_text("second")
    pip_status[0] = 1
    with pytest.raises(SystemExit, match="install failed"):
        run.install(run.PLAYING)
    pip_status[0] = 0
    run.install(run.PLAYING)
    assert installed[2:] == [run.PLAYING, run.PLAYING]
