"""One puppet's part in one shot, written move by move."""

import math
from collections.abc import Callable
from functools import cache, partial

from game.rules.disguise.tape.stagecraft import Door
from game.scenes.disguise.tape.frame import Figure, Thing
from game.scenes.disguise.tape.gestures import walking
from game.scenes.disguise.tape.marks import inwards
from game.scenes.disguise.tape.skeleton import Skeleton
from game.scenes.disguise.tape.stance import CARRYING, Act, blend
from game.scenes.disguise.tape.track import Track
from game.ui.area import Point
from game.ui.motion import arc, between, ease, span

_PACE = 580
_STRIDE = 290
_EASE_IN = 0.2
"""Seconds in which one move melts into the next."""


class Actor:
    def __init__(self, who: str, mark: Point) -> None:
        self.who, self.mark = who, mark
        self.track: Track[Figure | None] = Track(None)
        # Where the moves written so far leave the actor.
        self.foot, self.facing = mark, inwards(mark[0])
        self.behind: Door | None = None
        self.carrying = ""
        self.free_at = 0.0

    def holding(self, thing: str, time: float) -> Thing | None:
        figure = self.track.at(time)
        return Skeleton(figure).holding(thing) if figure else None

    def x_at(self, time: float) -> float:
        figure = self.track.at(time)
        return (figure.foot if figure else self.mark)[0]

    def face(self, x: float) -> None:
        if abs(x - self.foot[0]) > 1:
            self.facing = 1 if x > self.foot[0] else -1

    def wait_until(self, time: float) -> None:
        self.free_at = max(self.free_at, time)

    def stand(self) -> None:
        self._write(self.free_at, 1, lambda _: Act(), self.foot)

    def perform(self, seconds: float, act: Callable[[float], Act], *, handling: bool = False) -> float:
        """Returns when it starts. Unless it is a `handling`, a hand that carries something keeps still."""
        start = self.free_at
        self._write(start, seconds, act, self.foot, handling)
        self.free_at += seconds
        self.stand()
        return start

    def react(self, start: float, end: float, x: float, act: Callable[[float], Act]) -> None:
        """Looks towards `x` for as much of that time as is free. Any later move cuts it short."""
        start = max(start, self.free_at)
        if start < end:
            self.face(x)
            self._write(start, end - start, act, self.foot)
            self._write(end, 1, lambda _: Act(), self.foot)

    def walk(self, to: Point, then_face: float | None = None) -> None:
        distance = math.dist(self.foot, to)
        if distance > 1:
            self.face(to[0])
            seconds, strides = max(0.35, distance / _PACE), max(1, round(2 * distance / _STRIDE)) / 2
            self._write(self.free_at, seconds, lambda t: walking(t * strides), to)
            self.foot = to
            self.free_at += seconds
        if then_face is not None:
            self.face(then_face)
        self.stand()

    def go_back(self) -> None:
        self.walk(self.mark, self.mark[0] + 2 * inwards(self.mark[0]))

    def _write(
        self, start: float, seconds: float, act_at: Callable[[float], Act], to: Point, handling: bool = False
    ) -> None:
        # Worked out only when it is played, so that a scene opens at once.
        figure_before = cache(partial(self.track.stretch_at(start), start))
        plain = Figure(self.who, self.foot, self.facing, behind=self.behind)
        hand_is_full = bool(self.carrying) and not handling

        def figure_at(time: float) -> Figure:
            t = span(time, start, start + seconds)
            act = act_at(t)
            stance = act.stance._replace(lead=CARRYING) if hand_is_full else act.stance
            if (melt := span(time, start, start + _EASE_IN)) < 1 and (was := figure_before()):
                turns = Skeleton(was).facing != plain.facing
                # A cut-out has no side view, so it turns round in a little hop, with its hand drawn in.
                origin = was.act.stance._replace(lead=CARRYING) if turns else was.act.stance
                stance = blend(origin, stance, ease(melt))
                stance = stance._replace(lift=stance.lift + 7 * arc(melt) * turns)
            return plain._replace(foot=between(plain.foot, to, t), act=act._replace(stance=stance))

        self.track.follow(start, figure_at)
