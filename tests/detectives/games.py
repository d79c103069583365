"""Games of all three kinds, played part at random, and the truth about each."""

from itertools import combinations, product
from random import Random

from game.match.table import Table
from game.rules.cake.schema import CRUMBS
from game.rules.disguise.murders import DETAILS, tie_key
from tests.support.contract import any_kind_of_action
from tests.support.screens import new_match

PRESETS = {"cake": {}, "pie": {"preset": "quick"}, "disguise": {"case": "blue-3"}}


def begin(game, people=2, computers=0, **options):
    return new_match(game, people, computers, **{**PRESETS[game], **options})


def notebooks_along(match, seed, wildness=0.05):
    """Plays to the end, yielding a seat's notes at the deduce level each time that it has learnt something."""
    random, table, last = Random(seed), Table(match), {}
    for seat in table.people:
        table.set_help(seat, "deduce")
    while (actor := match.actor) is not None:
        for seat in table.people:
            view = table.view(seat)
            known = getattr(view, "secrets", None) or view.sheet, len(getattr(view, "interrogations", ()))
            if known != last.get(seat):
                last[seat] = known
                yield seat, table.notes(seat)
        # Marks on rivals are only as true as their answers, so nobody answers at random.
        wild = random.random() < wildness and match.state.phase != "answer"
        match.act(actor, any_kind_of_action(match.legal(actor), random) if wild else match.computer_choice(actor))


def marks_of(notes):
    keys = (finding.key for finding in notes.detective.findings(notes.view))
    return {key: known.mark for key in keys if (known := notes.known(key))}


def true_marks(match, seat):
    """What belongs in every place of a notebook, read straight from the hidden state."""
    rules, state = match.edition.rules, match.state
    if match.kit.id == "pie":
        return {id: "ring" if id in state.pouch.parts else "cross" for kind in rules.clues_by_kind for id in kind}
    if match.kit.id == "cake":
        deal, things = state.deal, (*rules.characters, *rules.times, *rules.drinks)
        guilty = {deal.time, deal.drink, *(piece for piece, clue in deal.under.items() if clue == CRUMBS)}
        ticks = {piece: "tick" for piece in state.looked[seat] if rules.is_furniture(piece)}
        return ticks | {each.id: "ring" if each.id in guilty else "cross" for each in things}
    solution, parts = state.mystery.solution, ("murderer", "victim", "weapon", "room")
    marks = {f"pin:{end.description}": end.target for card in state.mystery.cards for end in card.loose_ends}
    marks |= {f"murder:{each.victim}:{part}": each.part(part) for each in solution for part in parts}
    for each, count in product(solution, (2, 3)):
        marks |= {tie_key({part: each.part(part) for part in some}): "tick" for some in combinations(DETAILS, count)}
    for part in parts:
        used = {each.part(part) for each in solution}
        marks |= {f"{part}:{id}": "tick" if id in used else "cross" for id in rules.things.for_part(part)}
    for person, who in state.identities.items():
        marks |= {f"identity:{person}:{id}": "tick" if id == who else "cross" for id in rules.things.suspects}
    return marks
