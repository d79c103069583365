"""The program for the system that this runs on. `python -m tools.build` also checks and packs it."""

import logging
import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF

sys.path.insert(0, CONF["specpath"])

from game import __version__
from tools.build import PROGRAM, ROOT, TITLE, contents, icons, notices

WORK, DIST = Path(CONF["workpath"]), Path(CONF["distpath"])
LINUX, WINDOWS, MACOS = (sys.platform == name for name in ("linux", "win32", "darwin"))
ONE_FILE = "--one-file" in sys.argv  # Only to compare start-up times: see docs/building.md.


def made(name, data):
    (WORK / name).write_bytes(data)
    return str(WORK / name)


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(int(part) for part in __version__.split(".")[:3]), 0)
    strings = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": f"{PROGRAM}.exe",
    }
    english_in_unicode = info.StringTable("040904B0", [info.StringStruct(*each) for each in strings.items()])
    translation = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([english_in_unicode]), translation]
    )


def executable(name, *carried, console):
    looks = {"icon": made("icon.ico", icons.ico()), "version": windows_version()} if WINDOWS else {}
    parts = archive, analysis.scripts, *carried
    return EXE(*parts, name=name, console=console, exclude_binaries=not carried, strip=LINUX, upx=False, **looks)


analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.modules(),
    datas=contents.data(),
    excludes=list(contents.UNUSED_MODULES),
)
found = analysis.binaries + analysis.datas
doubles = contents.doubles([name for name, _, _ in found])
files = [entry for entry in found if contents.is_needed(entry[0]) and entry[0] not in doubles]
archive = PYZ(analysis.pure)
notice_file = made("THIRD-PARTY-NOTICES.txt", notices.notices().encode())
for library in notices.without_notice(name for name, _, _ in files):
    logging.getLogger("PyInstaller").warning("%s has no notice in tools/build/licences", library)

if ONE_FILE or MACOS:
    files.append((Path(notice_file).name, notice_file, "DATA"))

if ONE_FILE:
    executable(PROGRAM, files, console=LINUX)
else:
    programs = [executable(PROGRAM, console=LINUX)]
    if WINDOWS:
        # A windowed program cannot print to the terminal that started it, so the commands get a twin that can.
        programs.append(executable(f"{PROGRAM}-cli", console=True))
    folder = COLLECT(*programs, files, name=PROGRAM, strip=LINUX, upx=False)

    # COLLECT would bury these in _internal.
    shutil.copy(notice_file, DIST / PROGRAM)
    if LINUX:
        shutil.copy(ROOT / f"tools/build/{PROGRAM}.desktop", DIST / PROGRAM)
        shutil.copy(ROOT / "tools/build/add-to-menu.sh", DIST / PROGRAM)
        shutil.copy(icons.SOURCE, DIST / PROGRAM / f"{PROGRAM}.svg")
    if MACOS:
        from PyInstaller.building.osx import BUNDLE

        BUNDLE(
            folder,
            name=f"{TITLE}.app",
            icon=made("icon.icns", icons.icns()),
            bundle_identifier="app.footprint-manor",
            version=__version__,
            info_plist={
                "NSHighResolutionCapable": True,
                "LSApplicationCategoryType": "public.app-category.board-games",
            },
        )
