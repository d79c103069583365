"""What the coach has to say. Each tip depends only on the table's view, and the first that fits is given."""

from collections.abc import Callable, Collection
from typing import Generic, NamedTuple, TypeVar

ViewT = TypeVar("ViewT")


class Tip(NamedTuple, Generic[ViewT]):
    id: str
    words: str
    picture: str
    targets: tuple[str, ...]
    """It points at a target whose id is one of these, or begins with one that ends in a colon."""
    due: Callable[[ViewT], object] = lambda view: True
    clickable: bool = True
    """Whether the target must be one that can be clicked now. If so, a hand asks for the click."""
    avoid: Callable[[ViewT], Collection[str]] = lambda view: ()
    """The targets that would be bad advice."""
