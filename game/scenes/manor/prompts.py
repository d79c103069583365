"""The one obvious next thing, for the table and for a phone."""

from collections.abc import Container

from game.rules.manor.actions import ManorAction, Stay, TakePassage
from game.rules.manor.view import ManorView
from game.widgets.sidebar import Prompt
from game.words import tr, trn


def prompt_for(view: ManorView, legal: Container[ManorAction], name: str) -> Prompt:
    if view.phase == "roll" and Stay() in legal:
        return Prompt(tr("You were brought here"), tr("Suggest here, or move on."))
    if view.phase == "roll":
        aside = tr("Or take the secret passage.") if TakePassage() in legal else tr("Head for a room to ask about.")
        return Prompt(tr("Roll to move"), aside)
    if view.phase == "walk":
        return Prompt(trn("Move 1 square", "Move {count} squares", sum(view.faces)), tr("Pick a room or a lit square."))
    if view.phase == "suggest":
        return Prompt(tr("Make a suggestion"), tr("You may name cards that you hold."))
    if view.phase == "show":
        return Prompt(tr("Over to {name}", name=name), tr("Choose a card to show."))
    if view.unanswered:
        return Prompt(tr("Nobody has them!"), tr("Unless you do, they may be the answer."))
    return Prompt(tr("Ready to accuse?"), tr("If you are wrong, you retire."))
