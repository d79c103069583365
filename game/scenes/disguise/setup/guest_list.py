"""The people at the party, and the sides that they make up."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice

from game.core.seats import LONGEST_NAME, Help, Level, Seat
from game.rules.disguise.schema import DisguiseRules
from game.scenes.setup.company import Chair
from game.scenes.setup.roster import distinct
from game.ui.text_field import TextField
from game.widgets.portrait import ANIMALS, animal_name
from game.words import tr

_BEST_TEAM = 3


@dataclass(eq=False)
class Guest:
    side: int = 0
    """A side wears the animal of its number."""
    name: TextField = field(default_factory=lambda: TextField(longest=LONGEST_NAME))


class GuestList:
    def __init__(self, rules: DisguiseRules, remembered: Sequence[Seat]) -> None:
        self.limits, self.teams = rules.players, rules.teams
        people = [seat for seat in remembered if not seat.computer][: self.limits.most]
        names = [(side, name) for side, seat in enumerate(people) for name in seat.members or (seat.name,)]
        names = names[: self.teams.most_people] or [(0, ""), (1, "")]
        self.guests = [Guest(side) for side, _ in names]
        self.sides = self.guests[-1].side + 1
        """Those made of people."""
        self.help: dict[int, Help] = {side: seat.help for side, seat in enumerate(people) if seat.help}
        """For the sides that have chosen."""
        self.computers: list[Level] = [seat.computer for seat in remembered if seat.computer]
        self._stand_ins = self.fewest_computers if len(self.computers) == self.fewest_computers else 0
        """How many of the computers, from the first, are there only to make up the numbers."""
        for guest, (_, name) in zip(self.guests, names, strict=True):
            if name != self.usual_name(guest):
                guest.name.type(name)
        self._fit_computers()

    @property
    def typed(self) -> list[str]:
        """Each guest's name, which is empty if they gave none."""
        called = distinct([" ".join(guest.name.text.split()) for guest in self.guests])
        return [name if guest.name.text.strip() else "" for guest, name in zip(self.guests, called, strict=True)]

    def reseat(self, chairs: Sequence[Chair]) -> None:
        """There is a chair for each guest, and the teams stay as they are."""
        for guest, chair in zip(self.guests, chairs, strict=True):
            guest.name = TextField(longest=LONGEST_NAME)
            guest.name.type(chair.name)

    @property
    def suggested_sides(self) -> int:
        people = len(self.guests)
        wanted = people if people < self.teams.suggested_from else max(2, round(people / _BEST_TEAM))
        return min(wanted, self.limits.most)

    @property
    def most_computers(self) -> int:
        return min(self.limits.most - self.sides, self.teams.most_people - len(self.guests))

    @property
    def fewest_computers(self) -> int:
        return max(0, self.limits.fewest - self.sides)

    def may_split_into(self, sides: int) -> bool:
        """A computer that makes up the numbers counts as a person."""
        return sides <= len(self.guests) <= self.teams.most_people - max(0, self.limits.fewest - sides)

    def invite(self, people: int) -> None:
        self.guests = self.guests[:people] + [Guest() for _ in range(people - len(self.guests))]
        self.split_into(self.suggested_sides)

    def split_into(self, sides: int) -> None:
        """Neighbours on the list play together."""
        self.sides = sides
        for index, guest in enumerate(self.guests):
            guest.side = index * sides // len(self.guests)
        self._fit_computers()

    def members(self, side: int) -> list[Guest]:
        return [guest for guest in self.guests if guest.side == side]

    def may_move(self, guest: Guest) -> bool:
        return self.sides > 1 and len(self.members(guest.side)) > 1

    def move(self, guest: Guest) -> None:
        guest.side = (guest.side + 1) % self.sides

    def usual_name(self, guest: Guest) -> str:
        animal, members = animal_name("", guest.side), self.members(guest.side)
        return f"{animal} {members.index(guest) + 1}" if len(members) > 1 else animal

    def seats(self) -> tuple[Seat, ...]:
        typed = [" ".join(guest.name.text.split()) or self.usual_name(guest) for guest in self.guests]
        machines = [animal_name("", self.sides + index) for index in range(len(self.computers))]
        teams = [tr("Team {animal}", animal=animal_name("", side)) for side in range(self.sides)]
        names = iter(distinct([*typed, *machines, *teams]))
        called = {guest: next(names) for guest in self.guests}
        machines, portraits = [next(names) for _ in machines], list(islice(cycle(ANIMALS), self.limits.most))
        seats = []
        for side, team in enumerate(names):
            members = tuple(called[guest] for guest in self.members(side))
            alone = len(members) == 1
            seats.append(
                Seat(
                    members[0] if alone else team,
                    portraits[side],
                    members=() if alone else members,
                    help=self.help.get(side),
                )
            )
        return (*seats, *map(Seat, machines, portraits[self.sides :], self.computers))

    def _fit_computers(self) -> None:
        while self._stand_ins > self.fewest_computers:
            del self.computers[0]
            self._stand_ins -= 1
        del self.computers[self.most_computers :]
        while len(self.computers) < self.fewest_computers:
            self.computers.append("sleuth")
            self._stand_ins += 1
