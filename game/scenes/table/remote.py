"""Puts the table's own button on every phone, so that nobody has to get up for "Carry on"."""

from functools import partial

from game.phones.page import Button, Picture, Tap
from game.scenes.front.host import Host


class Remote:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.button: Button | None = None
        self.number = 0
        """Changes with the screen, so that two people who tap at once turn one page."""
        self._screen: object = None

    def look(self) -> None:
        stage, display = self._host.stage, self._host.display
        canvas, target = display.canvas, None
        if canvas and stage.top.phones_may_advance and stage.top_age >= stage.top.settle and not stage.shows_secret:
            if display.is_waiting:
                return
            target = next((each for each in canvas.targets if each.default and each.on_click), None)
        screen = canvas and target and (stage.changes, [each.text for each in canvas.writings])
        if screen != self._screen:
            self._screen, self.number, self.button = screen, self.number + 1, None
            if canvas and target:
                tap = Tap(f"onward:{self.number}", partial(self._press, self.number, stage.changes, target.id))
                self.button = Button(canvas.label_of(target), tap, Picture("next"), "brass")

    def _press(self, number: int, scene: int, id: str) -> None:
        if (number, scene) == (self.number, self._host.stage.changes):
            self._screen, self.number, self.button = None, self.number + 1, None
            self._host.display.press(id)
