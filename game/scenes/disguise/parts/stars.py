"""Stars, and the score that wins them."""

from game.rules.disguise.view import HINT_POINTS, MOST_STARS, Score
from game.ui.area import Area
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.pose import Pose
from game.ui.theme import BODY, HEADING, INK, LABEL
from game.words import tr


def star_row(canvas: Canvas, area: Area, won: int) -> None:
    for index, place in enumerate(area.columns(MOST_STARS, 2, area.h)):
        canvas.picture("icons/star.svg", place, Pose() if index < won else Pose(opacity=0.22, tint=INK))


def score_lines(canvas: Canvas, area: Area, score: Score) -> None:
    lines = (
        ("icons/cards.svg", tr("Cards taken"), score.cards),
        ("icons/again.svg", tr("Replays"), score.replays),
        ("icons/bulb.svg", tr("Tape hints"), score.hints * HINT_POINTS),
    )
    total, area = area.cut_bottom(area.h * 0.3, 4)
    for (icon, words, points), row in zip(lines, area.rows(len(lines), 2), strict=True):
        picture, row = row.cut_left(row.h, 8)
        number, label = row.cut_right(60)
        canvas.picture(icon, picture)
        canvas.text(words, label, BODY, LEFT)
        canvas.text(str(points), number, LABEL, RIGHT)
    canvas.fill(total.cut_top(3)[0], INK)
    par, own = total.cut_top(4)[1].columns(2)
    canvas.text(tr("Par {par}", par=score.par), par, HEADING.at_size(38), LEFT)
    canvas.text(tr("You: {points}", points=score.points), own, HEADING.at_size(38), RIGHT)
