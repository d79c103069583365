"""Records the lines that are new or changed, and removes the clips of those that are gone."""

import argparse
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

from platformdirs import user_cache_path

from game.core.faults import BadInput
from game.storage.paths import ASSETS
from tools.voices.judging import judge
from tools.voices.library import Library, file_for
from tools.voices.lines import Line, all_lines
from tools.voices.speakers import VOICES

TRANSCRIPTS = Path(__file__).with_name("transcripts.json")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.voices", description=__doc__)
    parser.add_argument("--check", action="store_true", help="transcribe unchecked clips, and retake the misheard")
    parser.add_argument("--retakes", type=int, default=3, metavar="N", help="for each clip (default: 3; 0 only lists)")
    parser.add_argument("--again", action="store_true", help="as --check, and retake clips misheard in earlier runs")
    parser.add_argument("--figures", action="store_true", help="measure each speaker's pitch, pace and clarity")
    arguments = parser.parse_args()
    if not (shutil.which("opusenc") and shutil.which("opusdec")):
        sys.exit("opusenc or opusdec is missing. Install opus-tools.")
    if not shutil.which("npm"):
        sys.exit("npm is missing, and Kokoro's voices come from it. Install Node.js.")
    try:
        lines = all_lines()
    except BadInput as error:
        sys.exit(str(error))
    if voiceless := sorted({line.speaker for line in lines} - set(VOICES)):
        sys.exit(f"There is no voice for {', '.join(voiceless)}. Add one to tools/voices/speakers.py.")
    try:
        _update(lines, arguments)
    except ModuleNotFoundError as error:
        sys.exit(f"{error.name} is missing. Run: pip install -e '.[voices]'")


def _update(lines: list[Line], arguments: argparse.Namespace) -> None:
    # Imported late, so that --help works without the extra and its absence gets a plain message.
    from filelock import FileLock, Timeout

    from tools.voices import figures, studio

    locks = user_cache_path("footprint-manor-voices") / "locks"
    library = Library(ASSETS, TRANSCRIPTS, FileLock(locks / "library"))
    library.keep_only(lines)

    def needs_check(line: Line) -> bool:
        return bool(arguments.again or (arguments.check and file_for(line) not in library.heard))

    # Shuffled, so that an interrupted run has checked a fair sample.
    for line in Random(0).sample(lines, len(lines)):
        if library.has(line) and not needs_check(line):
            continue
        # A line that another run is working on is left to it.
        with suppress(Timeout), FileLock(locks / library.path(line).name, blocking=False):
            library.refresh()
            if not library.has(line):
                studio.record(library, line)
                print(f"recorded {line.speaker}: {line.text}", flush=True)
            if needs_check(line):
                studio.check(library, line, arguments.retakes)
    library.refresh()
    if arguments.check or arguments.again:
        _list_misheard(library, [line for line in lines if file_for(line) in library.heard])
    if arguments.figures:
        print(*figures.table(library), sep="\n")
    megabytes = sum(library.path(line).stat().st_size for line in lines if library.has(line)) / 1e6
    print(f"{len(library.clips)} clips of {len(lines)}, {len(library.heard)} of them checked, {megabytes:.2f} MB")


def _list_misheard(library: Library, lines: list[Line]) -> None:
    for line in lines:
        heard = library.heard[file_for(line)]
        if not (verdict := judge(line.text, heard)).good:
            print(f"{'RUDE' if verdict.rude else 'misheard'} {line.speaker}: {line.text}\n    as: {heard}")


if __name__ == "__main__":
    main()
