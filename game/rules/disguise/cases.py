"""A case's row, and the solutions that fit it."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.chance import Chance
from game.core.schema import Id, Name
from game.rules.disguise.murders import PARTS, Murder, Solution, Things
from game.words import phrases, tr, trn

Difficulty = Literal["easy", "medium", "hard"]
Count = Annotated[int, Meta(ge=1, le=6)]
"""No more than the lines of an accusation form."""

_MORE_THAN_THE_MURDERS = {
    "murderers": phrases(
        "1 murder cannot have {count} different murderers. Lower it, or add a murder.",
        "{murders} murders cannot have {count} different murderers. Lower it, or add a murder.",
    ),
    "rooms": phrases(
        "1 murder cannot have {count} different rooms. Lower it, or add a murder.",
        "{murders} murders cannot have {count} different rooms. Lower it, or add a murder.",
    ),
    "weapons": phrases(
        "1 murder cannot have {count} different weapons. Lower it, or add a murder.",
        "{murders} murders cannot have {count} different weapons. Lower it, or add a murder.",
    ),
}


class Case(Struct, frozen=True):
    id: Id
    title: Name
    chapter: Id
    difficulty: Difficulty
    murders: Count
    murderers: Count
    murderers_killed: Annotated[int, Meta(ge=0, le=6)]
    rooms: Count
    weapons: Count
    survivors: Annotated[int, Meta(ge=0, le=99)]
    """Suspects who neither kill nor die."""
    introductory: bool = False
    """Played by D17 and D18."""
    cover: Id | None = None
    """The prop or ornament pictured on its sleeve. It is no clue."""
    exhibit: Id | None = None
    """A picture in assets/disguise/exhibits, for its opening and in place of the cover."""


def why_no_solution_fits(case: Case, things: Things) -> Iterator[tuple[str, str]]:
    """Each key of the row that cannot be met, with the reason. If there are none, `draw_solution` succeeds."""
    for key, refusal in _MORE_THAN_THE_MURDERS.items():
        if (count := getattr(case, key)) > case.murders:
            yield key, trn(*refusal, case.murders, murders=case.murders, count=count)
    if case.rooms > len(things.rooms):
        yield (
            "rooms",
            trn("the cast has only 1 room. Lower it.", "the cast has only {count} rooms. Lower it.", len(things.rooms)),
        )
    if case.weapons > len(things.weapons):
        yield (
            "weapons",
            trn(
                "the cast has only 1 weapon. Lower it.",
                "the cast has only {count} weapons. Lower it.",
                len(things.weapons),
            ),
        )
    if case.murderers_killed > case.murderers:
        yield (
            "murderers_killed",
            trn(
                "there is only 1 murderer to be killed. Lower it.",
                "there are only {count} murderers to be killed. Lower it.",
                case.murderers,
            ),
        )
    elif case.murderers_killed == case.murderers < 3:
        yield "murderers_killed", tr("some murderer would have to die by their own hand or their victim's. Lower it.")
    involved = case.murders + case.murderers - case.murderers_killed
    if involved > len(things.suspects):
        message = trn(
            "these murders take 1 person and the cast has {suspects}. Lower it.",
            "these murders take {involved} people and the cast has {suspects}. Lower it.",
            involved,
            involved=involved,
            suspects=len(things.suspects),
        )
        yield "murders", message
    elif case.survivors != (left := len(things.suspects) - involved):
        message = trn(
            "these murders leave {left} of the 1 suspect. Make it {left}.",
            "these murders leave {left} of the {suspects} suspects. Make it {left}.",
            len(things.suspects),
            left=left,
            suspects=len(things.suspects),
        )
        yield "survivors", message


def fits_row(murders: Sequence[Murder], case: Case) -> bool:
    murderers, victims, weapons, rooms = ({murder.part(part) for murder in murders} for part in PARTS)
    killings = {(murder.murderer, murder.victim) for murder in murders}
    return (
        len(murders) == len(victims) == case.murders
        and (len(murderers), len(rooms), len(weapons)) == (case.murderers, case.rooms, case.weapons)
        and len(murderers & victims) == case.murderers_killed
        and not any((victim, murderer) in killings for murderer, victim in killings)
    )


def draw_solution(case: Case, things: Things, chance: Chance, given: Murder | None = None) -> Solution:
    """`given` is one of the murders, if it is fixed beforehand."""
    while True:
        people = chance.shuffled(things.suspects)
        first_murderer = case.murders - case.murderers_killed
        murderers = _spread(people[first_murderer : first_murderer + case.murderers], case.murders, chance)
        rooms = _spread(chance.shuffled(things.rooms)[: case.rooms], case.murders, chance)
        weapons = _spread(chance.shuffled(things.weapons)[: case.weapons], case.murders, chance)
        murders = list(map(Murder, murderers, people, rooms, weapons))
        if fits_row(murders, case):
            return tuple(sorted(_renamed_to_include(given, murders) if given else murders))


def _spread(chosen: Sequence[str], murders: int, chance: Chance) -> tuple[str, ...]:
    """One for each murder, with every one of `chosen` used."""
    return chance.shuffled([*chosen, *(chance.pick(chosen) for _ in range(murders - len(chosen)))])


def _renamed_to_include(given: Murder, murders: list[Murder]) -> list[Murder]:
    # Swapping two names throughout keeps the row, so the first murder can be turned into any other.
    for part in PARTS:
        swap = {murders[0].part(part): given.part(part), given.part(part): murders[0].part(part)}
        alike = ("murderer", "victim") if part in ("murderer", "victim") else (part,)
        murders = [
            Murder(**{p: swap.get(each.part(p), each.part(p)) if p in alike else each.part(p) for p in PARTS})
            for each in murders
        ]
    return murders
