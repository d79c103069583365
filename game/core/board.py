"""The board as a graph, with the places where things stand on it."""

from collections import deque
from collections.abc import Container, Mapping
from functools import cached_property

from msgspec import Struct

from game.core.scenery import Box, Point, Scenery, middle

Route = tuple[str, ...]
"""Space ids, from where a piece stands to where it stops."""


class Space(Struct, frozen=True, omit_defaults=True):
    id: str
    kind: str
    """footprint, white, yellow or room."""
    box: Box
    room: str = ""
    start: str = ""
    """The character who begins here."""
    origin: str = ""
    """Where to find it in the map editor, for messages."""

    @property
    def centre(self) -> Point:
        return middle(self.box)


class Room(Struct, frozen=True, omit_defaults=True):
    id: str
    outline: tuple[Point, ...]
    origin: str = ""

    @property
    def bounds(self) -> Box:
        xs, ys = zip(*self.outline, strict=True)
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)

    def contains(self, point: Point) -> bool:
        x, y = point
        inside = False
        for (x1, y1), (x2, y2) in zip(self.outline, self.outline[1:] + self.outline[:1], strict=True):
            if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                inside = not inside
        return inside


class Marker(Struct, frozen=True, omit_defaults=True):
    """A place where the game draws something: furniture, centre, label, deck, pouch or gather."""

    kind: str
    box: Box
    room: str = ""
    origin: str = ""


class Hatch(Struct, frozen=True, omit_defaults=True):
    """One end of a secret passage."""

    space: str
    box: Box
    shut: str = ""
    """The picture that covers it when passages are off."""
    origin: str = ""


class Board(Struct, frozen=True, dict=True):
    game: str = ""
    spaces: tuple[Space, ...] = ()
    links: tuple[tuple[str, str], ...] = ()
    passages: tuple[tuple[Hatch, Hatch], ...] = ()
    rooms: tuple[Room, ...] = ()
    markers: tuple[Marker, ...] = ()
    scenery: Scenery = Scenery()

    @cached_property
    def space(self) -> Mapping[str, Space]:
        return {space.id: space for space in self.spaces}

    @cached_property
    def starts(self) -> Mapping[str, str]:
        """Each character's start space."""
        return {space.start: space.id for space in self.spaces if space.start}

    @cached_property
    def passage_from(self) -> Mapping[str, str]:
        return {here.space: there.space for ends in self.passages for here, there in (ends, ends[::-1])}

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        """The spaces one link away from each space. A passage is not a link."""
        linked: dict[str, list[str]] = {space.id: [] for space in self.spaces}
        for one, other in self.links:
            linked[one].append(other)
            linked[other].append(one)
        return {space: tuple(others) for space, others in linked.items()}

    def marker(self, kind: str, room: str | None = None) -> Marker | None:
        return next((each for each in self.markers if each.kind == kind and room in (None, each.room)), None)

    @cached_property
    def _steps_from(self) -> dict[tuple[str, bool], Mapping[str, int]]:
        return {}

    def steps_from(self, origin: str, *, passages: bool) -> Mapping[str, int]:
        """To every space that can be reached on an empty board. It is worked out once."""
        if (origin, passages) not in self._steps_from:
            routes = self.shortest_routes(origin, passages=passages)
            self._steps_from[origin, passages] = {space: len(route) - 1 for space, route in routes.items()}
        return self._steps_from[origin, passages]

    def shortest_routes(
        self, origin: str, *, limit: int | None = None, blocked: Container[str] = (), passages: bool = False
    ) -> dict[str, Route]:
        """A shortest route to every space within `limit` steps, nearest first, `origin` included."""
        routes: dict[str, Route] = {origin: (origin,)}
        frontier = deque([origin])
        while frontier:
            here = frontier.popleft()
            if limit is not None and len(routes[here]) > limit:
                break
            onward = self.neighbours[here]
            if passages and here in self.passage_from:
                onward += (self.passage_from[here],)
            for there in onward:
                if there not in routes and there not in blocked:
                    routes[there] = (*routes[here], there)
                    frontier.append(there)
        return routes
