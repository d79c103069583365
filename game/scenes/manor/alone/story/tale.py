"""What Pry says as he hands a file over."""

from typing import NamedTuple


class Tale(NamedTuple):
    title: str
    words: str
    """They have no bearing on the solution."""
