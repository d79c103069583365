"""A master's reading of the race: what each player can reach next turn, and whether a rival is about to win."""

from collections.abc import Collection, Mapping, Sequence
from itertools import permutations
from statistics import fmean

from game.rules.cake.schema import BLANK, CRUMBS, CakeEdition, CakeRules, Face
from game.rules.cake.view import CakeView, Sheet

Reach = dict[str, int]
"""The fewest steps that lift each piece."""


def reach(edition: CakeEdition, positions: Mapping[str, str]) -> Reach:
    rules, board, taken = edition.rules, edition.board, set(positions.values())
    most = max((face for face in rules.die if isinstance(face, int)), default=0)
    steps: Reach = {}
    for character, start in positions.items():
        routes = board.shortest_routes(start, limit=most, blocked=taken, passages=edition.options.passages)
        for space, route in routes.items():
            if space != start and (piece := rules.piece_lifted_at(board.space[space], character)):
                steps[piece] = min(steps.get(piece, most), len(route) - 1)
    return steps


def chance_to_lift(rules: CakeRules, steps: Reach, wanted: Collection[str]) -> float:
    """That the next roll lets someone look under one of `wanted`."""

    def serves(face: Face, piece: str) -> bool:
        if isinstance(face, int):
            return steps.get(piece, face + 1) <= face
        return rules.is_furniture(piece) == (face == "yellow")

    return fmean([any(serves(face, piece) for piece in wanted) for face in rules.die])


def unlifted(rules: CakeRules, view: CakeView, seat: int) -> list[str]:
    return [each.id for each in (*rules.characters, *rules.furniture) if each.id not in view.looked[seat]]


def threat(edition: CakeEdition, view: CakeView, sheet: Sheet, rival: int) -> float:
    """The chance that a rival's next turn gives it the answer, judged from our own clues and its public looks."""
    rules, left = edition.rules, unlifted(edition.rules, view, rival)
    people, furniture = ([each.id for each in pieces] for pieces in (rules.characters, rules.furniture))
    people_done, people_next = _prospects(sheet, people, [each.id for each in rules.times], [CRUMBS], left)
    drink_done, drink_next = _prospects(sheet, furniture, [each.id for each in rules.drinks], [], left)
    # It has not accused, so it is not done with both.
    still_looking = 1 - people_done * drink_done
    if not still_looking:
        return 1
    steps = reach(edition, view.positions)
    finishes = sum(
        other_done * next_look * chance_to_lift(rules, steps, [piece for piece in left if piece in pieces])
        for pieces, next_look, other_done in ((people, people_next, drink_done), (furniture, drink_next, people_done))
    )
    # A player who has wasted turns so far will go on wasting them.
    keenness = min(1, len(view.looked[rival]) * len(view.looked) / max(1, view.turns_taken))
    return keenness * finishes / still_looking


def _prospects(
    sheet: Sheet, pieces: Sequence[str], clues: Sequence[str], extras: Sequence[str], left: Collection[str]
) -> tuple[float, float]:
    """For one colour of base, the chances that someone yet to lift `left` needs no more looks, and just one."""
    unseen, found = [piece for piece in pieces if piece not in sheet.seen], sheet.seen.values()
    spare = [clue for clue in clues if clue not in found]
    # Only the kind of each base matters, so it makes no difference which spare clue is in the centre.
    bases = [clues[0]] * (len(spare) - 1) + [each for each in extras if each not in found]
    bases += [BLANK] * (len(unseen) - len(bases))
    done, one_more = [], []
    for layout in sorted(set(permutations(bases))):
        under = sheet.seen | dict(zip(unseen, layout, strict=True))
        hidden = [under[piece] for piece in pieces if piece in left]
        after_a_look = [_hides_nothing(hidden[:at] + hidden[at + 1 :]) for at in range(len(hidden))]
        done.append(_hides_nothing(hidden))
        one_more.append(0 if done[-1] else fmean(after_a_look))
    return fmean(done), fmean(one_more)


def _hides_nothing(bases: Sequence[str]) -> bool:
    return list(bases) == [CRUMBS] or all(base == BLANK for base in bases)
