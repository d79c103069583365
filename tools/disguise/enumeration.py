"""Solving a case by trying every possibility. It shares no reasoning with the game, so each checks the other."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from game.rules.disguise.cases import Case
from game.rules.disguise.murders import Clause, Murder, Solution, Things


def has_all_of(murder: Murder, clause: Clause) -> bool:
    return (
        (clause.murderer or murder.murderer) == murder.murderer
        and (clause.victim or murder.victim) == murder.victim
        and (clause.room or murder.room) == murder.room
        and (clause.weapon or murder.weapon) == murder.weapon
    )


def is_true(clause: Clause, murders: Iterable[Murder]) -> bool:
    return any(has_all_of(murder, clause) for murder in murders) == clause.holds


def matches_row(murders: Sequence[Murder], case: Case, things: Things) -> bool:
    murderers, victims = {each.murderer for each in murders}, {each.victim for each in murders}
    return (
        len(murders) == case.murders
        and _can_grow_into_row(murders, case)
        and len(murderers) == case.murderers
        and len(murderers & victims) == case.murderers_killed
        and len({each.room for each in murders}) == case.rooms
        and len({each.weapon for each in murders}) == case.weapons
        and len(set(things.suspects) - murderers - victims) == case.survivors
    )


def every_solution(case: Case, things: Things, facts: Iterable[Clause]) -> Iterator[Solution]:
    """Each once."""
    facts = list(facts)
    ruled_out, wanted = [each for each in facts if not each.holds], [each for each in facts if each.holds]
    wanted.sort(key=lambda clause: -len(clause.parts))

    def extend(chosen: list[Murder], allowed: list[Murder]) -> Iterator[Solution]:
        unmet = next((clause for clause in wanted if not is_true(clause, chosen)), None)
        if len(chosen) == case.murders:
            if unmet is None and matches_row(chosen, case, things):
                yield tuple(sorted(chosen))
            return
        dead = {each.victim for each in chosen}
        allowed = [each for each in allowed if each.victim not in dead]
        # Some murder must meet the unmet fact, so only those that do are tried next.
        later = [each for each in allowed if unmet and not has_all_of(each, unmet)]
        now = [each for each in allowed if not unmet or has_all_of(each, unmet)]
        for index, murder in enumerate(now):
            if _can_grow_into_row([*chosen, murder], case):
                yield from extend([*chosen, murder], now[index + 1 :] + later)

    murders = (Murder(*parts) for parts in product(things.suspects, things.suspects, things.rooms, things.weapons))
    return extend([], [each for each in murders if not any(has_all_of(each, clause) for clause in ruled_out)])


def _can_grow_into_row(murders: Sequence[Murder], case: Case) -> bool:
    murderers, victims = {each.murderer for each in murders}, {each.victim for each in murders}
    return (
        len(victims) == len(murders)
        and len(murderers & victims) <= case.murderers_killed
        and len(murders) - len(murderers) <= case.murders - case.murderers
        and len(murders) - len({each.room for each in murders}) <= case.murders - case.rooms
        and len(murders) - len({each.weapon for each in murders}) <= case.murders - case.weapons
        and not any(
            one.murderer == other.victim and one.victim == other.murderer for one in murders for other in murders
        )
    )
