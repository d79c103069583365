"""Events as sentences."""

from collections.abc import Sequence

from game.core.events import Event
from game.core.moves import describe_move
from game.rules.manor import events as ev
from game.rules.manor.schema import ManorRules
from game.words import all_of, tr, trn


def describe(event: Event, names: Sequence[str], rules: ManorRules) -> str:
    the, name = rules.mention, names[event.seat] if hasattr(event, "seat") else ""
    match event:
        case ev.SawHand(cards=cards):
            return tr("{name} is dealt {cards}.", name=name, cards=all_of(map(the, cards)))
        case ev.LaidFaceUp(cards=cards):
            return tr("Laid face up: {cards}.", cards=all_of(map(the, cards)))
        case ev.TurnBegan():
            return tr("It is {name}'s turn.", name=name)
        case ev.Rolled() | ev.Walked() | ev.BoxedIn() | ev.TookPassage():
            return describe_move(event, name, rules.thing, the)
        case ev.Stayed(room=room):
            return tr("{name} stays in {room}.", name=name, room=the(room))
        case ev.LookedInCorner(room=room):
            return tr("{name} looks at the card in {room}.", name=name, room=the(room))
        case ev.SawCornerCard(card=card) | ev.SawCard(card=card):
            return tr("The card is {card}.", card=the(card))
        case ev.Suggested(cards=cards):
            return tr("{name} suggests {answer}.", name=name, answer=rules.spell_out(cards))
        case ev.Asked(shown_by=None):
            return tr("Nobody can show a card.")
        case ev.Asked(passed=(), shown_by=int(shown_by)):
            return tr("{name} has one of them.", name=names[shown_by])
        case ev.Asked(passed=passed):
            passers = all_of(names[seat] for seat in passed)
            return trn("{names} passes.", "{names} pass.", len(passed), names=passers)
        case ev.Showed(to=to):
            return tr("{name} shows {asker} a card.", name=name, asker=names[to])
        case ev.Accused(cards=cards):
            return tr("{name} accuses {answer}.", name=name, answer=rules.spell_out(cards))
        case ev.Retired():
            return tr("{name} is wrong, and retires.", name=name)
        case ev.SawEnvelope(cards=cards):
            return tr("{name} sees that it was {answer}.", name=name, answer=rules.spell_out(cards))
        case ev.Ended(ending=ending):
            return tr("{name} wins. It was {answer}.", name=names[ending.winner], answer=rules.spell_out(ending.answer))
    raise TypeError(f"not an event of this game: {event}")
