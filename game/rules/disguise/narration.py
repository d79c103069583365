"""Events as sentences."""

from collections.abc import Sequence

from game.core.events import Event
from game.rules.disguise import events as ev
from game.rules.disguise.cases import Case
from game.rules.disguise.murders import Letter, Solution
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.view import Ending, Interrogation, Showing

REPLIES = {"yes": "says yes", "no": "says no", "unsure": "is not sure", "declined": "declines to answer"}


def describe(event: Event, names: Sequence[str], rules: DisguiseRules) -> str:
    match event:
        case ev.CaseOpened(case=case):
            return f"The case is {case.title}. {read_out(case)}"
        case ev.IdentityDrawn(person=person, suspect=suspect):
            return f"{person.name} is secretly {rules.cast.mention(suspect)}."
        case ev.CardSeen(seat=seat, card=card):
            return f'{names[seat]} reads: "{card.text}"'
        case ev.ShowingBegan(showing=Showing(occasion="lesson")):
            return f"{rules.cast.host.name} shows how it is done."
        case ev.ShowingBegan(showing=showing, title=title, seat=seat):
            who = "Everyone watches" if seat is None else f"{names[seat]} replays"
            return f'{who} {scene_name(showing.scene)}, "{title}".'
        case ev.RoundBegan(round="suspense"):
            return "The Final Suspense Round begins."
        case ev.RoundBegan(round=round):
            return f"A round of {round} begins."
        case ev.TurnBegan(seat=seat, round=round):
            go = {"interrogations": "question", "turns": "turn", "suspense": "one last try"}[round]
            return f"It is {names[seat]}'s {go}."
        case ev.Asked(interrogation=asked):
            return _question(asked)
        case ev.Answered(interrogation=Interrogation(asked=person, reply=str(reply))):
            return f"{person.name} {REPLIES[reply]}."
        case ev.Requested(request=request):
            asking = f"{names[request.asker]} asks {names[request.asked]} for {_a_card(request.letter)}"
            return f"{asking}." if request.granted else f"{asking}, and there is none to give."
        case ev.HandedOver(request=request):
            return f"{names[request.asked]} hands {names[request.asker]} {_a_card(request.letter)}."
        case ev.Drew(seat=seat):
            return f"{names[seat]} draws a card."
        case ev.Passed(seat=seat):
            return f"{names[seat]} passes."
        case ev.Accused(seat=seat):
            return f"{names[seat]} writes an accusation and takes up the red filter."
        case ev.Checked(seat=seat, accusation=accusation, solution=solution):
            verdict = "agrees" if accusation == solution else f"shows that {_spell_out(solution, rules)}"
            return f"{names[seat]} wrote that {_spell_out(accusation, rules)}. The red filter {verdict}."
        case ev.WasWrong(seat=seat):
            return f"{names[seat]} is wrong, and is out."
        case ev.WasRight(seat=seat):
            return f"{names[seat]} has every murder right."
        case ev.Guessed(guess=guess):
            verdict = "Right!" if guess.right else f"Wrong, and {names[guess.seat]} is out."
            return (
                f"{names[guess.seat]} says that {guess.person.name} is {rules.cast.mention(guess.suspect)}. {verdict}"
            )
        case ev.Ended(ending=ending):
            return f"{_result(ending, names)} {_spell_out(ending.solution, rules)}."
    raise TypeError(f"not an event of this game: {event}")


def read_out(case: Case) -> str:
    """The case's row, as it is announced before play."""
    killed = f" ({case.murderers_killed} also killed)" if case.murderers_killed else ""
    return (
        f"There were {_count(case.murders, 'murder')}, by {_count(case.murderers, 'murderer')}{killed}, "
        f"in {_count(case.rooms, 'room')}, with {_count(case.weapons, 'weapon')}, "
        f"leaving {_count(case.survivors, 'innocent survivor')}."
    )


def scene_name(scene: int) -> str:
    return f"scene {scene}" if scene else "the introduction"


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def _a_card(letter: Letter) -> str:
    return f"{'an' if letter in 'MR' else 'a'} {letter} card"


def _question(asked: Interrogation) -> str:
    asking = f"{asked.asker.name} asks {asked.asked.name}"
    if asked.question and asked.question.scene is not None:
        asking += f" about {scene_name(asked.question.scene)}"
    return f'{asking}: "{asked.text}"' if asked.text else f"{asking} a question."


def _spell_out(murders: Solution, rules: DisguiseRules) -> str:
    return "; ".join(map(rules.spell_out, murders))


def _result(ending: Ending, names: Sequence[str]) -> str:
    if not ending.winners:
        return "Nobody wins."
    how = ", as the first to have the murders right" if ending.victory == "first-to-solve" else ""
    return f"{names[ending.winners[0]]} wins{how}."
