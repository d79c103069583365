"""What the table sees while a guest answers: the question, over every suspect's dossier."""

from game.rules.disguise.view import Interrogation
from game.scenes.disguise.parts.dossier_wall import dossier_wall
from game.scenes.disguise.parts.record import question_words
from game.scenes.disguise.parts.seats import masked_portrait
from game.scenes.disguise.parts.sides import DisguiseTable, side_likeness
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.theme import BODY, HEADING, PAPER, WHITE
from game.widgets.portrait import portrait
from game.words import tr


def draw_question(canvas: Canvas, area: Area, table: DisguiseTable, asking: Interrogation) -> None:
    canvas.panel(area, PAPER, 26, shadow=10)
    top, rest = area.inset(20).cut_top(170, 16)
    advice, wall = rest.cut_bottom(84, 8)
    asker, top = top.cut_left(top.h, 16)
    asked, bubble = top.cut_right(top.h, 16)
    portrait(canvas, side_likeness(table, asking.asker.seat), asker)
    masked_portrait(canvas, side_likeness(table, asking.asked.seat), asked)
    canvas.panel(bubble, WHITE, 36, shadow=6)
    words = question_words(asking) if asking.text else tr("{name} is asking aloud.", name=asking.asker.name)
    canvas.text(words, bubble.inset(30, 12), HEADING.at_size(54))
    question = asking.question
    dossier_wall(canvas, wall, table.edition.rules.cast, question.topic if question and question.scene is None else "")
    canvas.text(_advice(asking), advice, BODY.at_size(32), LEFT)


def _advice(asking: Interrogation) -> str:
    name = asking.asked.name
    if asking.question is None:
        return tr("{name}, answer as your suspect. You may decline if the question fits only one of these.", name=name)
    if len(asking.question.fits) == 1:
        return tr("{name}, this fits only one suspect, so you may decline. Or answer as your suspect.", name=name)
    return tr("{name}, answer truthfully as your suspect. If you forget who that is, open your factsheet.", name=name)
