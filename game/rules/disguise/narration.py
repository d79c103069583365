"""Events as sentences."""

from collections.abc import Sequence

from game.core.events import Event
from game.rules.disguise import events as ev
from game.rules.disguise.cases import Case
from game.rules.disguise.murders import Letter, Solution
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.view import CardRequest, Ending, Interrogation, Showing
from game.words import clauses, phrase, phrases, tr, trn

_REPLIES = {
    "yes": phrase("{name} says yes."),
    "no": phrase("{name} says no."),
    "unsure": phrase("{name} is not sure."),
    "declined": phrase("{name} declines to answer."),
}
_ROUNDS = {
    "interrogations": phrase("A round of interrogations begins."),
    "turns": phrase("A round of turns begins."),
    "suspense": phrase("The Final Suspense Round begins."),
}
_GOES = {
    "interrogations": phrase("It is {name}'s question."),
    "turns": phrase("It is {name}'s turn."),
    "suspense": phrase("It is {name}'s one last try."),
}
_CARDS: dict[Letter, str] = {
    "M": phrase("an M card"),
    "V": phrase("a V card"),
    "W": phrase("a W card"),
    "R": phrase("an R card"),
}
_COUNTS = {
    "murders": (phrase("no murders"), phrases("1 murder", "{count} murders")),
    "murderers": (phrase("no murderers"), phrases("1 murderer", "{count} murderers")),
    "rooms": (phrase("no rooms"), phrases("1 room", "{count} rooms")),
    "weapons": (phrase("no weapons"), phrases("1 weapon", "{count} weapons")),
    "survivors": (phrase("no innocent survivors"), phrases("1 innocent survivor", "{count} innocent survivors")),
}


def describe(event: Event, names: Sequence[str], rules: DisguiseRules) -> str:
    seat = getattr(event, "seat", None)
    name = "" if seat is None else names[seat]
    match event:
        case ev.CaseOpened(case=case):
            return f"{tr('The case is {title}.', title=case.title)} {read_out(case)}"
        case ev.IdentityDrawn(person=person, suspect=suspect):
            return tr("{name} is secretly {suspect}.", name=person.name, suspect=rules.cast.mention(suspect))
        case ev.CardSeen(card=card):
            return tr('{name} reads: "{card}"', name=name, card=card.text)
        case ev.ShowingBegan(showing=Showing(occasion="lesson")):
            return tr("{name} shows how it is done.", name=rules.cast.host.name)
        case ev.ShowingBegan(showing=showing, title=title, seat=None):
            return tr('Everyone watches {scene}, "{title}".', scene=scene_name(showing.scene), title=title)
        case ev.ShowingBegan(showing=showing, title=title):
            return tr('{name} replays {scene}, "{title}".', name=name, scene=scene_name(showing.scene), title=title)
        case ev.RoundBegan(round=round):
            return tr(_ROUNDS[round])
        case ev.TurnBegan(round=round):
            return tr(_GOES[round], name=name)
        case ev.Asked(interrogation=asked):
            return _question(asked)
        case ev.Answered(interrogation=Interrogation(asked=person, reply=str(reply))):
            return tr(_REPLIES[reply], name=person.name)
        case ev.Requested(request=request) if request.granted:
            return tr("{asker} asks {asked} for {card}.", **_parties(request, names))
        case ev.Requested(request=request):
            return tr("{asker} asks {asked} for {card}, and there is none to give.", **_parties(request, names))
        case ev.HandedOver(request=request):
            return tr("{asked} hands {asker} {card}.", **_parties(request, names))
        case ev.Drew():
            return tr("{name} draws a card.", name=name)
        case ev.Passed():
            return tr("{name} passes.", name=name)
        case ev.Accused():
            return tr("{name} writes an accusation and takes up the red filter.", name=name)
        case ev.Checked(accusation=accusation, solution=solution):
            wrote = tr("{name} wrote that {murders}.", name=name, murders=_spell_out(accusation, rules))
            shows = tr("The red filter shows that {murders}.", murders=_spell_out(solution, rules))
            return f"{wrote} {tr('The red filter agrees.') if accusation == solution else shows}"
        case ev.WasWrong():
            return tr("{name} is wrong, and is out.", name=name)
        case ev.WasRight():
            return tr("{name} has every murder right.", name=name)
        case ev.Guessed(guess=guess):
            claim = {
                "name": names[guess.seat],
                "rival": guess.person.name,
                "suspect": rules.cast.mention(guess.suspect),
            }
            if guess.right:
                return tr("{name} says that {rival} is {suspect}. Right!", **claim)
            if guess.for_a_card:
                return tr("{name} says that {rival} is {suspect}. Wrong!", **claim)
            return tr("{name} says that {rival} is {suspect}. Wrong, and {name} is out.", **claim)
        case ev.Forfeited(giver=int(giver), taker=taker):
            return tr("{name} wins a card from {rival}.", name=names[taker], rival=names[giver])
        case ev.Forfeited(taker=taker):
            return tr("{name} wins a card from the pile, as the loser has none.", name=names[taker])
        case ev.HintTaken(left=0):
            return tr("{name} takes a hint that reads the tape, and has none left.", name=name)
        case ev.HintTaken(left=left):
            return trn(
                "{name} takes a hint that reads the tape, and has 1 left.",
                "{name} takes a hint that reads the tape, and has {count} left.",
                left,
                name=name,
            )
        case ev.Scored(score=score):
            return tr("The score is {points}, against a par of {par}.", points=score.points, par=score.par)
        case ev.Ended(ending=ending):
            return tr("{result} {murders}.", result=_result(ending, names), murders=_spell_out(ending.solution, rules))
    raise TypeError(f"not an event of this game: {event}")


def read_out(case: Case) -> str:
    """The case's row, as it is announced before play."""
    row = {
        key: trn(*some, count) if (count := getattr(case, key)) else tr(none) for key, (none, some) in _COUNTS.items()
    }
    if case.murderers_killed:
        return tr(
            "There were {murders}, by {murderers} ({killed} also killed), in {rooms}, with {weapons}, "
            "leaving {survivors}.",
            killed=case.murderers_killed,
            **row,
        )
    return tr("There were {murders}, by {murderers}, in {rooms}, with {weapons}, leaving {survivors}.", **row)


def scene_name(scene: int) -> str:
    return tr("scene {number}", number=scene) if scene else tr("the introduction")


def _parties(request: CardRequest, names: Sequence[str]) -> dict[str, str]:
    return {"asker": names[request.asker], "asked": names[request.asked], "card": tr(_CARDS[request.letter])}


def _question(asked: Interrogation) -> str:
    words = {"asker": asked.asker.name, "asked": asked.asked.name, "question": asked.text}
    if asked.question and asked.question.scene is not None:
        return tr('{asker} asks {asked} about {scene}: "{question}"', scene=scene_name(asked.question.scene), **words)
    if asked.text:
        return tr('{asker} asks {asked}: "{question}"', **words)
    return tr("{asker} asks {asked} a question.", **words)


def _spell_out(murders: Solution, rules: DisguiseRules) -> str:
    return clauses(map(rules.spell_out, murders))


def _result(ending: Ending, names: Sequence[str]) -> str:
    if not ending.winners:
        return tr("Nobody wins.")
    if ending.victory == "first-to-solve":
        return tr("{name} wins, as the first to have the murders right.", name=names[ending.winners[0]])
    return tr("{name} wins.", name=names[ending.winners[0]])
