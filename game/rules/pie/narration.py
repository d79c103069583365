"""Events as sentences."""

from collections.abc import Sequence

from game.core.events import Event
from game.rules.pie import events as ev
from game.rules.pie.schema import ActionCard, PieOptions, PieRules

WHY_FIZZLED: dict[ActionCard, str] = {
    "splat": "Nobody is there to throw at {name}.",
    "reveal": "{name} has no clue to show.",
    "all-reveal": "Nobody has a clue to show.",
    "forfeit": "{name} has nothing left to give up.",
}


def describe(event: Event, names: Sequence[str], rules: PieRules, options: PieOptions) -> str:
    the = rules.mention
    match event:
        case ev.TurnBegan(seat=seat):
            return f"It is {names[seat]}'s turn."
        case ev.Rolled(seat=seat, faces=faces):
            return f"{names[seat]} rolls {' and '.join(map(str, faces))}."
        case ev.Walked(seat=seat, route=route) if route[-1] in rules.thing:
            return f"{names[seat]} walks into {the(route[-1])}."
        case ev.Walked(seat=seat, route=route):
            return f"{names[seat]} walks {_count(len(route) - 1, 'step')}."
        case ev.BoxedIn(seat=seat):
            return f"{names[seat]} is boxed in, and cannot move."
        case ev.TookPassage(seat=seat, to=to):
            return f"{names[seat]} takes the secret passage to {the(to)}."
        case ev.Declined(seat=seat):
            return f"{names[seat]} passes."
        case ev.FoundClue(seat=seat, room=room, clues_found=found):
            return f"{names[seat]} finds clue {found} of {rules.clues_to_find} in {the(room)}."
        case ev.SawClue(seat=seat, clue=clue):
            return f"{names[seat]}'s clue is {the(clue)}."
        case ev.DrewAction(seat=seat, room=room, card=card):
            return f"{names[seat]} draws {rules.thing[card].name} in {the(room)}."
        case ev.Fizzled(seat=seat, card=card):
            return WHY_FIZZLED[card].format(name=names[seat])
        case ev.Splatted(seat=seat, splat=splat):
            return f"{names[splat.thrower]} splats {names[seat]} with {rules.missiles(options)[splat.missile].name}."
        case ev.GaveUp(seat=seat, prop=prop):
            return f"{names[seat]} gives up {the(prop)}."
        case ev.Revealed(seat=seat, clue=clue):
            return f"{names[seat]} reveals {the(clue)}."
        case ev.ChoseInSecret(seat=seat):
            return f"{names[seat]} lays a clue face down."
        case ev.AllRevealed(shown=shown):
            return "; ".join(f"{names[each.seat]} reveals {the(each.clue)}" for each in shown) + "."
        case ev.CardReturned(room=room, card=card, with_reserve_card=with_reserve_card):
            company = ", with one from the reserve" if with_reserve_card else ""
            return f"The {rules.thing[card].name} card is shuffled back into the deck in {the(room)}{company}."
        case ev.CardSpent(card=card):
            return f"The {rules.thing[card].name} card leaves play."
        case ev.ShowdownBegan(showdown=showdown):
            return f"That was the last clue, and {names[showdown.keeper]} will keep {showdown.keeps} hidden."
        case ev.DecksGathered(size=size):
            return f"The decks are gathered in {the(rules.accusation_room.id)}: {_count(size, 'card')}."
        case ev.Accused(seat=seat):
            return f"{names[seat]} writes an accusation and opens the pouch."
        case ev.CheckedPouch(seat=seat, slip=slip, pouch=pouch):
            return f"{names[seat]} wrote {rules.spell_out(slip)}; the pouch holds {rules.spell_out(pouch)}."
        case ev.Retired(seat=seat):
            return f"{names[seat]} is wrong, and retires."
        case ev.Ended(winners=winners, answer=answer):
            return f"{names[winners[0]] if winners else 'Nobody'} wins. It was {rules.spell_out(answer)}."
    raise TypeError(f"not an event of this game: {event}")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
