"""Events as sentences."""

from collections.abc import Sequence

from game.core.events import Event
from game.core.moves import describe_move
from game.rules.pie import events as ev
from game.rules.pie.schema import ActionCard, PieOptions, PieRules
from game.words import all_of, phrase, tr, trn

WHY_FIZZLED: dict[ActionCard, str] = {
    "splat": phrase("Nobody is there to throw at {name}."),
    "reveal": phrase("{name} has no clue to show."),
    "all-reveal": phrase("Nobody has a clue to show."),
    "forfeit": phrase("{name} has nothing left to give up."),
}


def describe(event: Event, names: Sequence[str], rules: PieRules, options: PieOptions) -> str:
    the, name = rules.mention, names[event.seat] if hasattr(event, "seat") else ""
    match event:
        case ev.TurnBegan():
            return tr("It is {name}'s turn.", name=name)
        case ev.Rolled() | ev.Walked() | ev.BoxedIn() | ev.TookPassage():
            return describe_move(event, name, rules.thing, the)
        case ev.Declined():
            return tr("{name} passes.", name=name)
        case ev.FoundClue(room=room, clues_found=found):
            tally = {"found": found, "total": rules.clues_to_find}
            return tr("{name} finds clue {found} of {total} in {room}.", name=name, room=the(room), **tally)
        case ev.SawClue(clue=clue):
            return tr("{name}'s clue is {card}.", name=name, card=the(clue))
        case ev.Pocketed(count=count):
            return trn("{name} pockets 1 clue.", "{name} pockets {count} clues.", count, name=name)
        case ev.SawHaul(clues=clues):
            return " ".join(tr("{name}'s clue is {card}.", name=name, card=the(clue)) for clue in clues)
        case ev.Spilled(clues=clues):
            return tr("{name} spills {cards}, for all to see.", name=name, cards=all_of(map(the, clues)))
        case ev.PickedUp(missile=missile):
            return tr("{name} picks up the {missile}.", name=name, missile=rules.missiles(options)[missile].name)
        case ev.KeptPie(missile=missile):
            kept = rules.missiles(options)[missile].name
            return tr("{name} keeps the {missile}, to throw back.", name=name, missile=kept)
        case ev.TookAim(at=rival):
            return tr("{name} takes aim at {rival}.", name=name, rival=names[rival])
        case ev.Hit(at=rival):
            return tr("{name} hits {rival}, and reads a clue.", name=name, rival=names[rival])
        case ev.Missed(at=rival, missile=missile):
            kept = rules.missiles(options)[missile].name
            return tr("{rival} ducks, and keeps {name}'s {missile}.", name=name, rival=names[rival], missile=kept)
        case ev.ReadClue(holder=holder, clue=clue):
            return tr("{name} reads that {rival} holds {card}.", name=name, rival=names[holder], card=the(clue))
        case ev.Baked(room=room, missile=missile):
            fresh = rules.missiles(options)[missile].name
            return tr("Fresh {missile} is left in {room}.", missile=fresh, room=the(room))
        case ev.ScrambleBegan():
            return tr("That was the last clue. Now everyone drops half of theirs each turn.")
        case ev.Dropped(clues=clues):
            return tr("{name} drops {cards}.", name=name, cards=all_of(map(the, clues)))
        case ev.AccusedWrongly(slip=slip):
            return tr("{name} accuses {answer}. Wrong! Splat!", name=name, answer=rules.spell_out(slip))
        case ev.MissedTurn():
            return tr("{name} spends the turn wiping off the mess.", name=name)
        case ev.DrewAction(room=room, card=card):
            return tr("{name} draws {card} in {room}.", name=name, card=rules.thing[card].name, room=the(room))
        case ev.Fizzled(card=card):
            return tr(WHY_FIZZLED[card], name=name)
        case ev.Splatted(splat=splat):
            thrower, missile = names[splat.thrower], rules.missiles(options)[splat.missile].name
            return tr("{thrower} splats {name} with {missile}.", thrower=thrower, name=name, missile=missile)
        case ev.GaveUp(prop=prop):
            return tr("{name} gives up {prop}.", name=name, prop=the(prop))
        case ev.Revealed(clue=clue):
            return tr("{name} reveals {card}.", name=name, card=the(clue))
        case ev.ChoseInSecret():
            return tr("{name} lays a clue face down.", name=name)
        case ev.AllRevealed(shown=shown):
            return " ".join(tr("{name} reveals {card}.", name=names[each.seat], card=the(each.clue)) for each in shown)
        case ev.CardReturned(room=room, card=card, with_reserve_card=with_reserve_card):
            back = {"card": rules.thing[card].name, "room": the(room)}
            if with_reserve_card:
                return tr(
                    "The {card} card is shuffled back into the deck in {room}, with one from the reserve.", **back
                )
            return tr("The {card} card is shuffled back into the deck in {room}.", **back)
        case ev.CardSpent(card=card):
            return tr("The {card} card leaves play.", card=rules.thing[card].name)
        case ev.ShowdownBegan(showdown=showdown):
            keeper, count = names[showdown.keeper], showdown.keeps
            return tr("That was the last clue, and {name} will keep {count} hidden.", name=keeper, count=count)
        case ev.DecksGathered(size=size):
            return trn(
                "The decks are gathered in {room}: 1 card.",
                "The decks are gathered in {room}: {count} cards.",
                size,
                room=the(rules.accusation_room.id),
            )
        case ev.Accused() if options.second_chances:
            return tr("{name} writes an accusation.", name=name)
        case ev.Accused():
            return tr("{name} writes an accusation and opens the pouch.", name=name)
        case ev.CheckedPouch(slip=slip, pouch=pouch):
            wrote, holds = rules.spell_out(slip), rules.spell_out(pouch)
            return tr("{name} wrote {slip}; the pouch holds {pouch}.", name=name, slip=wrote, pouch=holds)
        case ev.Retired():
            return tr("{name} is wrong, and retires.", name=name)
        case ev.Ended(winners=(), answer=answer):
            return tr("Nobody wins. It was {answer}.", answer=rules.spell_out(answer))
        case ev.Ended(winners=winners, answer=answer):
            return tr("{name} wins. It was {answer}.", name=names[winners[0]], answer=rules.spell_out(answer))
    raise TypeError(f"not an event of this game: {event}")
