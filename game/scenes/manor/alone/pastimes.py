"""The cold cases' three cards on the Play alone screen."""

from collections.abc import Callable

from game.rules.manor.cold.shelf import of_the_day
from game.scenes.alone.offers import Pastime
from game.scenes.front.host import Host
from game.scenes.manor.alone import dates
from game.scenes.manor.alone.casebook import CasebookScene, casebook_status
from game.scenes.manor.alone.daily import DailyScene, streak_in_words
from game.scenes.manor.alone.endless import EndlessScene, endless_status
from game.scenes.manor.alone.lobby import Lobby
from game.scenes.manor.alone.looks import OFFICE, PRY
from game.scenes.manor.alone.progress import Desk, Page
from game.ui.area import Area, Point
from game.ui.canvas import Canvas
from game.ui.theme import BERRY, LABEL, TITLE, WHITE
from game.widgets.portrait import figure
from game.words import phrase, tr

_ZOOM = 3.2


def _corner_of_the_office(canvas: Canvas, area: Area, centre: Point) -> None:
    w = area.w * _ZOOM
    h = w * 9 / 16
    canvas.stretch(OFFICE, Area(area.centre[0] - centre[0] * w, area.centre[1] - centre[1] * h, w, h))


def _morning(canvas: Canvas, area: Area) -> None:
    _corner_of_the_office(canvas, area, (0.167, 0.48))
    day, leaf = dates.today(), Area.around(area.at(0.27, 0.5), area.h * 0.72, area.h * 0.78)
    canvas.panel(leaf, WHITE, 14, shadow=6)
    month, number = leaf.cut_top(leaf.h * 0.32)
    canvas.panel(month, BERRY, 14)
    canvas.text(tr(dates.MONTHS[day.month - 1]), month.inset(8, 4), LABEL.at_size(26).in_colour(WHITE))
    canvas.text(str(day.day), number.inset(6), TITLE.at_size(88))


def _pry_at_his_board(canvas: Canvas, area: Area) -> None:
    _corner_of_the_office(canvas, area, (0.5, 0.28))
    figure(canvas, PRY, Area.standing(area.at(0.24, 1.5), area.h, area.h * 1.5), "pleased")


def _cabinets(canvas: Canvas, area: Area) -> None:
    _corner_of_the_office(canvas, area, (0.835, 0.31))


def _daily_status(page: Page) -> str:
    today = dates.today()
    if not page.streak(today):
        return dates.day_in_words(today)
    words = phrase("Solved: {streak}") if page.stars(of_the_day(today)) else phrase("Waiting: {streak}")
    return tr(words, streak=streak_in_words(page))


def _pastime(
    id: str,
    title: str,
    about: str,
    picture: Callable[[Canvas, Area], None],
    status: Callable[[Page], str],
    lobby: Callable[[Host, str], Lobby],
) -> Pastime:
    return Pastime(
        id,
        title,
        about,
        picture,
        lambda host, person: status(Desk(host, person).page),
        lambda host, person: host.stage.push(lobby(host, person)),
    )


PASTIMES = (
    _pastime(
        "today",
        phrase("Today's case"),
        phrase("One puzzle a day, the same for everyone."),
        _morning,
        _daily_status,
        DailyScene,
    ),
    _pastime(
        "casebook",
        phrase("Pry's casebook"),
        phrase("Sixty cold cases, and a mystery behind them."),
        _pry_at_his_board,
        casebook_status,
        CasebookScene,
    ),
    _pastime(
        "endless",
        phrase("Endless cases"),
        phrase("As many as you like, as hard as you like."),
        _cabinets,
        endless_status,
        EndlessScene,
    ),
)
