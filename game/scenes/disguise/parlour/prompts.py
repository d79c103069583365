"""What the table is told to do next."""

from collections.abc import Sequence

from game.rules.disguise.view import CardRequest, DisguiseView
from game.scenes.disguise.parts.pictures import scene_name
from game.scenes.disguise.parts.record import question_words
from game.widgets.sidebar import Prompt
from game.words import phrase, tr

_FIRST_TURNS = (
    phrase("Your turn! More facts are what you need, so draw a card. The pile is on the table."),
    phrase("Rivals hold facts too. Try asking one for a card about a murderer, victim, weapon or room."),
    phrase("Forgotten who did what? Replay the tape. Then pin the loose ends in your factsheet."),
    phrase("Build the two murders in your draft. When every picture is certain, accuse at the end of your turn."),
)
_REMINDERS = (
    phrase("Any side may click its own seat to open its factsheet, at any time."),
    phrase("A card that you ask for leaves your rival's hand, but they still remember it."),
    phrase("Click the television to see how many murders there were."),
    phrase("Stuck? Your factsheet has a hint for you."),
    phrase("Solving the murders is half of it. You must also know who your rivals are."),
    phrase("Click the notice board to read every answer so far."),
)
"""One for each round of a full game."""


def round_name(view: DisguiseView) -> str:
    if view.showing:
        return scene_name(view.showing.scene)
    if view.score:
        return tr("Against par")
    if view.round == "suspense":
        return tr("Final Suspense Round")
    if view.round == "interrogations":
        return tr("Round {number}: interrogations", number=view.round_number + 1)
    return tr("Round {number}", number=view.round_number + 1)


def title_for(view: DisguiseView, names: Sequence[str]) -> str:
    if view.score:
        return tr("The tape") if view.showing else names[0]
    if view.showing:
        return tr("Everyone watches")
    if view.round == "interrogations":
        return tr("{name} asks", name=view.asker.name if view.asker.seat == view.turn else names[view.turn])
    return tr("{name}'s turn", name=names[view.turn])


def prompt_for(view: DisguiseView, names: Sequence[str], *, resumed: bool = False, unmasking: bool = False) -> Prompt:
    """The headline stands over the buttons, and the detail is what Inspector Pry says."""
    prompt = _prompt(view, names, unmasking)
    if resumed and view.phase in ("watch", "turn", "ask", "decide") and not (view.tried or view.suspense):
        words = tr("Welcome back! Take your seats again. The scroll button tells the story so far.")
        return Prompt(prompt.headline, words)
    return prompt


def _prompt(view: DisguiseView, names: Sequence[str], unmasking: bool) -> Prompt:
    if view.showing:
        if view.showing.occasion == "lesson":
            return Prompt(tr("The Inspector's lesson"), tr("Allow me to show you how it is done."))
        return Prompt(
            tr("Watch closely") if view.score else tr("Gather round"),
            tr("Watch who does what, with which thing, and what stands in each room."),
        )
    if view.asking:
        return Prompt(tr("{name}, your answer?", name=view.asking.asked.name), question_words(view.asking))
    if request := view.requesting:
        words = tr("{asker} wants a card marked {letter}.", asker=names[request.asker], letter=request.letter)
        return Prompt(tr("{name}, hand one over", name=names[request.asked]), words)
    match view.phase:
        case "ask" if view.tried and view.interrogations[-1].reply == "unsure":
            return Prompt(
                tr("Ask again, or pass"), tr("Not sure? Then you may try another question, or another rival.")
            )
        case "ask" if view.tried:
            return Prompt(tr("Ask again, or pass"), tr("No answer! Try a question that fits more suspects."))
        case "ask" if unmasking and view.interrogations:
            words = tr("Ask a rival a yes-or-no question. Or, if you know who one is, unmask them to win a card.")
            return Prompt(tr("{name}, ask or unmask", name=view.asker.name), words)
        case "ask":
            words = tr("Everyone is secretly a suspect. Ask a rival one yes-or-no question to find out which.")
            return Prompt(tr("{name}, ask a question", name=view.asker.name), words)
        case "request" if isinstance(last := view.tried[-1], CardRequest):
            words = tr("{name} has no card marked {letter} for you.", name=names[last.asked], letter=last.letter)
            return Prompt(tr("Ask again, or give up"), words)
        case "decide" if view.suspense:
            words = tr("One try! Name every murder and unmask every rival, and you steal the game.")
            return Prompt(tr("Now or never"), words)
        case "decide":
            return Prompt(tr("Solved it?"), tr("Accuse only if you are sure of every murder. If not, end your turn."))
        case "unmask":
            return Prompt(tr("Unmask your rivals"), tr("The murders are right! Now, who is everyone? One at a time."))
    return Prompt(tr("Make one move"), _advice(view))


def _advice(view: DisguiseView) -> str:
    if not view.pile:
        return tr("The pile is empty. Every fact that you lack is in a rival's hand, so ask for it.")
    if view.case.introductory:
        return tr(_FIRST_TURNS[min(view.round_number, len(_FIRST_TURNS) - 1)])
    if view.round_number == view.scenes_in_all - 1:
        return tr("That was the last scene. From now on, a question costs you your move.")
    return tr(_REMINDERS[view.round_number % len(_REMINDERS)])


def solo_prompt(view: DisguiseView) -> Prompt:
    score = view.score
    assert score
    if not view.pile:
        return Prompt(tr("Solve it"), tr("You hold every card. The answer is in your factsheet, and on the tape."))
    if not score.cards:
        words = tr(
            "Each card or replay costs a point, and par is {par}. A card's back says what it speaks of.",
            par=score.par,
        )
    elif view.scenes_shown < view.scenes_in_all:
        words = tr("New scenes are free. Take a card before its scene, and you will know what to watch for.")
    elif score.points < score.par:
        words = tr("That is the whole tape. Take a card that speaks of what you still lack.")
    elif score.points == score.par:
        words = tr("That is par exactly. Are you sure enough to accuse?")
    else:
        words = tr("Never mind par. A case solved slowly is still solved.")
    return Prompt(
        tr("Take a card, or watch") if view.scenes_shown < view.scenes_in_all else tr("Take a card, or accuse"),
        words,
    )
