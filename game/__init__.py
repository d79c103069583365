"""Footprint Manor: mystery board games for one screen and one mouse."""

import os

__version__ = "0.1.0"

# pygame greets on standard output when imported, which would spoil --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
