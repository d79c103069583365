"""What the sidebar asks of a person, and the buttons that answer it."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from game.rules.pie.actions import Draw, PieAction
from game.rules.pie.schema import PieOptions, PieRules
from game.rules.pie.view import PieView
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import OnClick, button
from game.ui.theme import PAPER
from game.widgets.sidebar import Prompt
from game.words import tr, trn

FIRST_ROW = 96


class Choice(NamedTuple):
    id: str
    label: str
    click: OnClick
    icon: str
    colour: str = PAPER
    default: bool = False
    tip: str = ""
    sound: str = "click"


def draw_choices(canvas: Canvas, area: Area, choices: Sequence[Choice]) -> None:
    """The first has the top row to itself, unless there are four."""
    top, bottom = area.cut_top(FIRST_ROW, 10)
    above = 2 if len(choices) > 3 else 1
    places = *top.columns(above, 10), *bottom.columns(len(choices) - above, 10)
    for (id, label, click, icon, colour, default, tip, sound), place in zip(choices, places, strict=True):
        button(canvas, id, place, label, click, colour=colour, icon=icon, default=default, tip=tip, sound=sound)


def prompt_for(rules: PieRules, options: PieOptions, view: PieView, legal: Container[PieAction]) -> Prompt:
    """For the player whose turn it is, while they roll, walk or decide."""
    in_the_middle = view.positions[view.turn] == rules.accusation_room.id
    if in_the_middle and (view.phase == "decide" or (view.phase == "roll" and options.may_linger)):
        return _by_the_pouch(options, Draw() in legal)
    if view.phase != "decide":
        return _on_the_move(rules, view)
    if view.haul and Draw() in legal and view.clue_chance == 1:
        return Prompt(tr("Draw again?"), tr("Every card left is a clue!"))
    if view.haul and Draw() in legal:
        odds = tr("{clues} of {cards} cards are clues.", clues=view.clues_left, cards=view.cards_left)
        stake = trn("A Splat would spill 1 clue.", "A Splat would spill {count} clues.", view.haul)
        return Prompt(tr("Push your luck?"), f"{odds}\n{stake}")
    if Draw() not in legal:
        return Prompt(tr("Throw a pie?"), tr("Hit, and you read a clue."))
    if options.showdown and view.clues_left == 1:
        return Prompt(tr("Draw a card?"), tr("The last clue starts the showdown, which favours the fullest hand."))
    return Prompt(tr("Draw a card?"), tr("It may be a clue. It may be a pie."))


def stakes_of(options: PieOptions) -> str:
    """Of an accusation."""
    if options.second_chances:
        return tr("Everyone will hear it. If it is wrong, you get a pie in the face and miss a turn.")
    return tr("Nobody else sees this slip. If it is wrong, you retire.")


def _by_the_pouch(options: PieOptions, may_draw: bool) -> Prompt:
    if options.second_chances:
        stakes = tr("If wrong, you miss a turn.")
    elif may_draw and options.all_reveal_cards:
        stakes = tr("If wrong, you retire. A draw may force a clue out.")
    else:
        stakes = tr("If you are wrong, you retire.")
    return Prompt(tr("Ready to accuse?"), stakes)


def _on_the_move(rules: PieRules, view: PieView) -> Prompt:
    rolling, here = view.phase == "roll", view.decks.get(view.positions[view.turn])
    headline = tr("Roll to move") if rolling else trn("Move 1 square", "Move {count} squares", sum(view.faces))
    if view.in_reach:
        return Prompt(headline, tr("Or throw a pie first!"))
    if rolling and view.stage == "finale":
        return Prompt(headline, tr("Race to the {room}!", room=rules.accusation_room.name))
    if rolling and here and here.refusal == "drew-here-last":
        return Prompt(headline, tr("Your next card must come from another room."))
    if here and here.size and here.size == view.cards_left and view.stage != "finale":
        # There is no room to point to, and a move cannot end where it began.
        return Prompt(headline, tr("The last cards are here. Step out, and come back."))
    if not rolling:
        return Prompt(headline, tr("Pick a room or a lit square."))
    return Prompt(headline, tr("Or take the secret passage.") if view.passage else tr("Head for a room with cards."))
