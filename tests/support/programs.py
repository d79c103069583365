"""Outside programs that some tests need."""

import os
import shutil

import pytest


def require(*programs):
    """Skips the test if a program is missing, or fails it where FOOTPRINT_MANOR_NO_SKIPS is set, as in CI."""
    missing = [program for program in programs if not shutil.which(program)]
    if missing:
        stop = pytest.fail if os.environ.get("FOOTPRINT_MANOR_NO_SKIPS") else pytest.skip
        stop(f"needs {' and '.join(missing)} on the PATH")
