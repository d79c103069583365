"""The lights that guide a pick. They change a little in each frame, since all at once is more than one can paint."""

from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.theme import NIGHT

_BANDS = 10


class Lights:
    def __init__(self) -> None:
        self._alight: set[str] = set()
        self._lit_one = False
        self._bands_dimmed = 0

    def begin_frame(self, canvas: Canvas, house: Area, *, picking: bool, dim: bool) -> None:
        """The rooms are busy, so with `dim` the lights sweep down on all that cannot be picked."""
        self._lit_one = False
        if not picking:
            self._alight.clear()
        if not dim:
            self._bands_dimmed = 0
            return
        self._bands_dimmed = min(self._bands_dimmed + 1, _BANDS) if canvas.images.easel else _BANDS
        canvas.wants_another_frame |= self._bands_dimmed < _BANDS
        for band in house.rows(_BANDS)[: self._bands_dimmed]:
            canvas.fill(band, NIGHT, opacity=0.3)

    def reach(self, canvas: Canvas, piece: str) -> bool:
        """The pieces light up in a ripple, one to a frame."""
        if piece not in self._alight and canvas.images.easel:
            if self._lit_one:
                canvas.wants_another_frame = True
                return False
            self._alight.add(piece)
            self._lit_one = True
        return True
