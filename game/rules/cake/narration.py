"""Events as sentences."""

from collections.abc import Sequence

from game.core.board import Board
from game.core.events import Event
from game.rules.cake import events as ev
from game.rules.cake.riddles import Riddles
from game.rules.cake.schema import CakeRules
from game.words import listed, tr


def describe(event: Event, names: Sequence[str], rules: CakeRules, board: Board) -> str:
    name = names[event.seat] if hasattr(event, "seat") else ""
    match event:
        case ev.LastCall():
            return tr("{name} has a last chance to guess.", name=name)
        case ev.TurnBegan():
            return tr("It is {name}'s turn.", name=name)
        case ev.TurnMissed():
            return tr("{name} misses a turn.", name=name)
        case ev.Rolled(face="yellow"):
            return tr("{name} rolls yellow.", name=name)
        case ev.Rolled(face="white"):
            return tr("{name} rolls white.", name=name)
        case ev.Rolled(face=face):
            return tr("{name} rolls {number}.", name=name, number=face)
        case ev.RolledAgain():
            return tr("There is nothing new under that colour.")
        case ev.Walked(character=character, route=route):
            space, who = board.space[route[-1]], rules.thing[character].name
            if space.kind == "yellow":
                return tr("{name} walks {who} to the {room}.", name=name, who=who, room=rules.rooms.get(space.room))
            if space.kind == "white":
                return tr("{name} walks {who} to a white space.", name=name, who=who)
            return tr("{name} walks {who} to a footprint.", name=name, who=who)
        case ev.NobodyCouldWalk():
            return tr("Everyone is boxed in, so {name} finds no clue.", name=name)
        case ev.Lifted(piece=piece):
            return tr("{name} looks under {piece}.", name=name, piece=rules.mention(piece))
        case ev.Saw(clue=clue) if riddle := (riddles := Riddles(rules)).read(clue):
            return tr("{name} finds a riddle: “{riddle}”", name=name, riddle=riddles.wording(riddle))
        case ev.Saw(clue=clue):
            return tr("{name} finds {clue}.", name=name, clue=rules.thing[clue].name)
        case ev.Accused(answer=answer):
            return tr("{name} accuses {answer}.", name=name, answer=rules.spell_out(answer))
        case ev.Checked(accused=accused, under_accused=under, time=time, drink=drink):
            found = {"accused": accused, "clue": under, "time": time, "drink": drink}
            found = {blank: rules.thing[id].name for blank, id in found.items()}
            return tr("{name} finds {clue} under {accused}, and {time} and {drink} in the centre.", name=name, **found)
        case ev.Sealed():
            return tr("{name} seals a secret guess.", name=name)
        case ev.Opened(guesses=guesses):
            return " ".join(
                tr("{name} guessed {answer}.", name=names[each.seat], answer=rules.spell_out(each.answer))
                for each in guesses
            )
        case ev.DogShooed(piece=piece):
            return tr("{name} shoos the puppy away from {piece}.", name=name, piece=rules.mention(piece))
        case ev.DogTook(piece=piece):
            return tr("The puppy runs off with the clue from under {piece}.", piece=rules.mention(piece))
        case ev.WasWrong(is_out=is_out):
            return tr("{name} is wrong, and is out.", name=name) if is_out else tr("{name} is wrong.", name=name)
        case ev.BellRang():
            return tr("The dinner bell rings.")
        case ev.Ended(winners=(winner,), answer=answer):
            return tr("{name} wins. It was {answer}.", name=names[winner], answer=rules.spell_out(answer))
        case ev.Ended(winners=(), answer=answer):
            return tr("Nobody wins. It was {answer}.", answer=rules.spell_out(answer))
        case ev.Ended(winners=winners, answer=answer) if len(winners) < len(names):
            some = listed(names[each] for each in winners)
            return tr("These players win: {names}. It was {answer}.", names=some, answer=rules.spell_out(answer))
        case ev.Ended(answer=answer):
            return tr("Everyone wins. It was {answer}.", answer=rules.spell_out(answer))
    raise TypeError(f"not an event of this game: {event}")
