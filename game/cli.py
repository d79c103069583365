"""The command line. With no command, the game opens on its title screen."""

import gc
import sys
from collections.abc import Sequence

from game import __version__
from game.commands.output import OutputClosed, complain, prepare_streams, say
from game.core.faults import BadInput

BAD_INPUT, INTERRUPTED = 2, 130
_WRONG_PYGAME = (
    "Footprint Manor needs pygame-ce, which is missing or has been replaced by pygame. "
    "Run: pip uninstall -y pygame pygame-ce, and then: pip install pygame-ce"
)


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        say()  # Flushes what argparse printed, while a closed pipe can still be caught.
    except BadInput as error:
        complain(str(error))
        return BAD_INPUT
    except OutputClosed:
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except (ImportError, AttributeError):
        if _has_pygame_ce():
            raise
        complain(_WRONG_PYGAME)
        return 1
    return status


def _has_pygame_ce() -> bool:
    """Asked only after a failure, since most commands have no need to load it."""
    try:
        import pygame
    except ImportError:
        return False
    return hasattr(pygame, "IS_CE")


def _run(argv: Sequence[str]) -> int:
    if not argv:
        return _open_title_screen()
    from argparse import ArgumentParser

    # Late, since the commands bring in every reader, and the title screen should wait for none.
    from game.commands import advise, case, check, play, puzzle, replay, sheets, simulate

    parser = ArgumentParser(prog="footprint-manor", description="Mystery board games. With no command, opens the game.")
    parser.add_argument("--version", action="version", version=f"Footprint Manor {__version__}")
    parser.set_defaults(run=lambda _: _open_title_screen())
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in play, simulate, replay, check, case, sheets, advise, puzzle:
        command.add_parser(subparsers)
    try:
        arguments = parser.parse_args(argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    return int(arguments.run(arguments))


def _open_title_screen() -> int:
    gc.disable()  # Loading makes no garbage, so looking for it would only delay the title screen.
    # Late, so that the other commands need no display.
    from game.storage.paths import ASSETS
    from game.ui.decoding import begin_decoding

    begin_decoding((ASSETS / "scenery").glob("*.png"))  # The title's, while the rest of the program is imported.
    from game import main_loop

    gc.freeze()
    gc.enable()
    return main_loop.run()
