"""Events as sentences."""

from collections.abc import Sequence

from game.core.board import Board
from game.core.events import Event
from game.rules.cake import events as ev
from game.rules.cake.schema import CakeRules


def describe(event: Event, names: Sequence[str], rules: CakeRules, board: Board) -> str:
    match event:
        case ev.TurnBegan(seat=seat):
            return f"It is {names[seat]}'s turn."
        case ev.TurnMissed(seat=seat):
            return f"{names[seat]} misses a turn."
        case ev.Rolled(seat=seat, face=face):
            return f"{names[seat]} rolls {face}."
        case ev.Walked(seat=seat, character=character, route=route):
            space = board.space[route[-1]]
            stop = {"yellow": f"the {rules.rooms.get(space.room)}", "white": "a white space"}
            return f"{names[seat]} walks {rules.thing[character].name} to {stop.get(space.kind, 'a footprint')}."
        case ev.NobodyCouldWalk(seat=seat):
            return f"Everyone is boxed in, so {names[seat]} finds no clue."
        case ev.Lifted(seat=seat, piece=piece):
            return f"{names[seat]} looks under {rules.mention(piece)}."
        case ev.Saw(seat=seat, clue=clue):
            return f"{names[seat]} finds {rules.thing[clue].name}."
        case ev.Accused(seat=seat, answer=answer):
            return f"{names[seat]} accuses {rules.spell_out(answer)}."
        case ev.Checked(seat=seat, accused=accused, under_accused=under, time=time, drink=drink):
            accused, under, time, drink = (rules.thing[each].name for each in (accused, under, time, drink))
            return f"{names[seat]} finds {under} under {accused}, and {time} and {drink} in the centre."
        case ev.WasWrong(seat=seat, is_out=is_out):
            return f"{names[seat]} is wrong, and is out." if is_out else f"{names[seat]} is wrong."
        case ev.BellRang():
            return "The dinner bell rings."
        case ev.Ended(winners=winners, answer=answer):
            who = names[winners[0]] if len(winners) == 1 else "Everyone" if winners else "Nobody"
            return f"{who} wins. It was {rules.spell_out(answer)}."
    raise TypeError(f"not an event of this game: {event}")
