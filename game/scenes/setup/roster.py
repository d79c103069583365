"""The list of players being drawn up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from game.core.schema import Character, PlayerRange
from game.core.seats import LONGEST_NAME, Help, Level, Seat
from game.scenes.setup.company import Chair
from game.ui.text_field import TextField
from game.widgets.portrait import Likeness, with_own_face


@dataclass(frozen=True)
class Face:
    """A portrait that a player can take, and the name that they go by if they type none."""

    name: str
    likeness: Likeness


@dataclass(eq=False)
class Player:
    name: TextField
    portrait: str
    computer: Level | None = None
    help: Help = "deduce"


class Roster:
    def __init__(
        self,
        faces: Mapping[str, Face],
        limits: PlayerRange,
        remembered: Sequence[Seat],
        characters: Sequence[Character] = (),
        usual_help: Help = "deduce",
    ) -> None:
        self.faces, self.limits, self._characters, self._usual_help = faces, limits, characters, usual_help
        self.players: list[Player] = []
        self.first: Player | None = None
        """None to draw lots."""
        for seat in remembered[: self.most]:
            player = self.add()
            if seat.portrait in faces and len(self.players) <= len(faces):
                self.give_portrait(player, seat.portrait)
            player.computer, player.help = seat.computer, seat.help or player.help
            if seat.name != faces[player.portrait].name:
                player.name.type(seat.name)
        while len(self.players) < limits.fewest:
            self.add()

    @property
    def typed(self) -> list[str]:
        """Each person's name, which is empty if they go by that of a built-in portrait."""
        pairs = zip(self.players, self.seats(), strict=True)
        return [seat.name if self._is_named(player) else "" for player, seat in pairs if not player.computer]

    def reseat(self, chairs: Sequence[Chair]) -> None:
        """Computers give way to people."""
        people = [player for player in self.players if not player.computer]
        for player in set(people) - {people[chair.was] for chair in chairs if chair.was is not None}:
            self.remove(player)
        for name, was in chairs:
            if was is None and len(self.players) == self.most:
                self.remove(next(player for player in reversed(self.players) if player.computer))
            player = self.add() if was is None else people[was]
            if name != self.name_of(player):
                player.name = TextField(longest=LONGEST_NAME)
                player.name.type(name)
        while len(self.players) < self.limits.fewest:
            self.add()

    @property
    def most(self) -> int:
        return max(self.limits.fewest, min(self.limits.most, len(self.faces)))

    @property
    def usual_level(self) -> Level:
        """For another computer: that of the last one at the table."""
        return next((player.computer for player in reversed(self.players) if player.computer), "rookie")

    def spare_portraits(self) -> list[str]:
        """If the rules need more players than there are portraits, some are used twice."""
        unused = [face for face in self.faces if all(player.portrait != face for player in self.players)]
        again = list(self.faces)[: max(0, self.most - len(self.faces))]
        return unused + again[max(0, len(self.players) - len(self.faces)) :]

    def add(self) -> Player:
        player = Player(TextField(longest=LONGEST_NAME), self.spare_portraits()[0], help=self._usual_help)
        self.players.append(player)
        return player

    def remove(self, player: Player) -> None:
        self.players.remove(player)
        if self.first is player:
            self.first = None

    def give_portrait(self, player: Player, portrait: str) -> None:
        """Whoever had it gets this player's old one."""
        for other in self.players:
            if other.portrait == portrait:
                other.portrait = player.portrait
        player.portrait = portrait

    def likeness(self, player: Player) -> Likeness:
        return with_own_face(self.faces[player.portrait].likeness, self.name_of(player), self._characters)

    def _is_named(self, player: Player) -> bool:
        is_family = PurePath(self.faces[player.portrait].likeness.picture).is_absolute()
        return is_family or bool(player.name.text.strip())

    def name_of(self, player: Player) -> str:
        return " ".join(player.name.text.split()) or self.faces[player.portrait].name

    def seats(self) -> tuple[Seat, ...]:
        names = distinct([self.name_of(player) for player in self.players])
        return tuple(
            Seat(name, each.portrait, each.computer, help=each.help)
            for name, each in zip(names, self.players, strict=True)
        )


def distinct(names: Sequence[str]) -> list[str]:
    """A second Sam becomes Sam 2, since a curtain must say who may look."""
    given: list[str] = []
    for name in names:
        unique, number = name, 1
        while unique.casefold() in (each.casefold() for each in given):
            number += 1
            unique = f"{name} {number}"
        given.append(unique)
    return given
