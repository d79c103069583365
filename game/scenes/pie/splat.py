"""Choosing who throws what, and where."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from random import Random

from game.rules.pie.actions import Throw
from game.rules.pie.schema import Missile
from game.scenes.front.host import Host
from game.scenes.pie.booth import RINGS, FlightScene, booth
from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.controls import button, choice, switch
from game.ui.scene import Drawing, Scene
from game.ui.theme import BERRY, HEADING, LABEL, PAPER
from game.widgets.backdrop import dialog, playing_area
from game.widgets.portrait import Likeness, Smear, portrait
from game.words import tr

_SIDE = 430
_FURTHEST = 44
"""How far from the middle of a portrait a throw can stick, in percents."""


class AimScene(Scene):
    settle = 0.2
    gives_way = True

    def __init__(
        self,
        host: Host,
        name: str,
        victim: Likeness,
        missiles: Sequence[Missile],
        throwers: Mapping[int, tuple[str, Likeness]],
    ) -> None:
        self.host, self.name, self.victim, self.missiles, self.throwers = host, name, victim, missiles, throwers
        self.thrower = next(iter(throwers))
        self.missile = missiles[0]
        self.throw: Throw | None = None

    def coming(self) -> Iterator[Drawing]:
        """The throw that is on offer, while the thrower takes aim."""
        mess = [*self.victim.smears, Smear(self.missile.splat, 0.5, 0.5)]
        thrower = self.throwers[self.thrower][1]
        return FlightScene(self.host.audio, "", thrower, self.victim, self.missile, mess).coming()

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        face = booth(canvas, tr("Splat {name}!", name=self.name), self.victim, "shocked")
        attention = canvas.attention

        target = face.inset(-RINGS)

        def on_target(point: Point) -> bool:
            return math.dist(point, target.centre) <= target.w / 2

        def let_fly() -> None:
            self._throw(None if attention.focused else _landing(face, attention.pointer))

        if canvas.target("victim", target, let_fly, sound="", shape=on_target).hovered and not attention.focused:
            x, y = attention.pointer
            canvas.picture("table/halo.svg", Area.around((x, y), 150))
            canvas.picture(self.missile.picture, Area.around((x + 70, y + 90), 150))

        area = playing_area(canvas).middle(1864, 820).moved(0, 60)
        self._draw_missiles(canvas, area.cut_left(_SIDE)[0])
        self._draw_throwers(canvas, area.cut_right(_SIDE)[0])

    def _draw_missiles(self, canvas: Canvas, area: Area) -> None:
        hint, shelf = dialog(canvas, area, tr("Take your pick")).cut_bottom(84, 10)
        across = min(2, len(self.missiles))
        for missile, cell in zip(self.missiles, shelf.grid(len(self.missiles), across, 12), strict=True):
            pick = partial(setattr, self, "missile", missile)
            canvas.picture(
                missile.picture, choice(canvas, f"missile:{missile.id}", cell, missile == self.missile, pick)
            )
        by_phone = any(map(self.host.phones.has, self.throwers))
        how = tr("Click the target, or throw from a phone!") if by_phone else tr("Then click the target to throw!")
        canvas.text(how, hint, LABEL.in_colour(BERRY))

    def _draw_throwers(self, canvas: Canvas, area: Area) -> None:
        always, body = dialog(canvas, area, tr("Who throws?")).cut_bottom(76, 8)
        quick, shelf = body.cut_bottom(84, 14)
        count = len(self.throwers)
        for (seat, (name, likeness)), cell in zip(
            self.throwers.items(), shelf.grid(count, 1 if count < 3 else 2 if count < 7 else 3, 10), strict=True
        ):
            pick = partial(setattr, self, "thrower", seat)
            label, picture = choice(canvas, f"thrower:{seat}", cell, seat == self.thrower, pick).cut_bottom(48)
            portrait(canvas, likeness, picture, "pleased")
            canvas.text(name, label, LABEL if count > 1 else HEADING.at_size(34))
        button(
            canvas,
            "throw-for-us",
            quick,
            tr("Throw for us"),
            partial(self._throw, None),
            colour=PAPER,
            icon="speed",
            default=True,
            sound="",
        )
        switch(
            canvas,
            "always",
            always,
            tr("Always throw for us"),
            "",
            self.host.settings.throw_for_us,
            self._toggle_always,
        )

    def _toggle_always(self) -> None:
        self.host.settings.throw_for_us = not self.host.settings.throw_for_us
        self.host.settings_changed()

    def _throw(self, spot: tuple[int, int] | None) -> None:
        self.throw = Throw(self.missile.id, *spot) if spot else wild_throw([self.missile], self.victim)
        self.close()


def _landing(face: Area, aim: Point) -> tuple[int, int]:
    """In percents of the portrait. A throw at the rings catches the nearest edge of it."""
    across, down = (100 * (there - here) / face.w for there, here in zip(aim, face.centre, strict=True))
    pull = _FURTHEST / max(_FURTHEST, math.hypot(across, down))
    return round(50 + across * pull), round(50 + down * pull)


def wild_throw(missiles: Sequence[Missile], victim: Likeness) -> Throw:
    """For a table in a hurry. It follows from the mess so far, which everyone can see."""
    whim = Random(repr(victim))
    return Throw(whim.choice(missiles).id, whim.randint(25, 75), whim.randint(25, 80))
