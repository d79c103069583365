"""Turning phones on, the code to scan, and who has joined."""

from functools import lru_cache, partial
from itertools import groupby
from typing import TYPE_CHECKING

from game.core.faults import BadInput
from game.phones.switch import Place
from game.scenes.dialogs.fault_list import FaultList
from game.scenes.front.host import Host
from game.scenes.phones.advice import before_starting, draw_advice, when_nobody_joins
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button
from game.ui.pose import Pose
from game.ui.scene import Scene
from game.ui.theme import BERRY, BRASS, BUTTER, HEADING, INK, LABEL, LEAD, NIGHT, NOTE, PAPER, PARCHMENT, TEAL, WHITE
from game.widgets.backdrop import dialog, wallpaper
from game.widgets.pages import Pages
from game.widgets.portrait import portrait
from game.words import tr

if TYPE_CHECKING:
    from game.phones.party import Party

_SECONDS_UNTIL_HELP = 40
_ROWS = 7


class PhonesScene(Scene):
    def __init__(self, host: Host) -> None:
        self.host, self._phones = host, host.phones
        self._address, self._helping, self._lonely_for = 0, False, 0.0
        self._pages = Pages("places", most=2 * _ROWS, each=2 * _ROWS - 2)

    def close(self) -> None:
        self.host.settings.had_phones = self._phones.party is not None
        self.host.settings_changed()
        super().close()

    def on_escape(self) -> None:
        self.close()

    def tick(self, seconds: float) -> bool:
        before, party = self._lonely_for, self._phones.party
        if party and party.guests:
            self._lonely_for = -float("inf")
        elif party:
            self._lonely_for += seconds
        help_is_due = before < _SECONDS_UNTIL_HELP <= self._lonely_for
        self._helping |= help_is_due
        return help_is_due

    def draw(self, canvas: Canvas) -> None:
        party = self._phones.party
        title = tr("Scan the code to join") if party else tr("Keep your secrets on your phone")
        footer, body = dialog(canvas, wallpaper(canvas).middle(1840, 1020), title).cut_bottom(96, 18)
        left, right = body.cut_left(700, 30)
        if party is None:
            self._draw_poster(canvas, left)
            draw_advice(canvas, right, before_starting())
            back, start = footer.columns(2, 24, 520)
            button(canvas, "back", back, tr("Not now"), self.close, colour=PAPER, icon="back")
            button(canvas, "turn-on", start, tr("Turn phones on"), self._turn_on, icon="phone", default=True)
            return
        self._draw_code(canvas, left, party.server.addresses[self._address % len(party.server.addresses)])
        if self._helping:
            draw_advice(canvas, right, when_nobody_joins())
        else:
            self._draw_places(canvas, right, party)
        self._draw_buttons(canvas, footer, party)

    def _turn_on(self) -> None:
        try:
            self._phones.turn_on()
        except BadInput as error:
            self.host.stage.push(FaultList(tr("Phones cannot be used"), error.faults))

    def _turn_off(self) -> None:
        self._phones.turn_off()
        self.close()

    def _draw_poster(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area, NIGHT, 26)
        canvas.picture("table/glow.svg", area.middle(680), Pose(opacity=0.5))
        for across, turn in (0.22, 16), (0.78, -16):
            canvas.picture("table/card-back.svg", Area.around(area.at(across, 0.56), 200, 280), Pose(turn=turn))
        canvas.picture("icons/phone.svg", area.middle(560))

    def _draw_code(self, canvas: Canvas, area: Area, address: str) -> None:
        canvas.panel(area, NIGHT, 26)
        typed, rest = area.inset(20).cut_bottom(64)
        advice, frame = rest.cut_bottom(46, 12)
        canvas.panel(frame.fitted(1), BRASS, 26)
        canvas.fill(code := frame.fitted(1).inset(14), WHITE, 14)
        rows = _modules(f"http://{address}/")
        side = code.w / len(rows)
        for y, row in enumerate(rows):
            for dark, run in groupby(range(len(row)), row.__getitem__):
                if dark and (xs := list(run)):
                    canvas.fill(Area(code.x + xs[0] * side, code.y + y * side, len(xs) * side, side), INK)
        canvas.text(tr("Or type this into the phone's browser"), advice, LABEL.in_colour(PAPER))
        canvas.text(address, typed, LEAD.at_size(52).in_colour(BRASS))

    def _draw_places(self, canvas: Canvas, area: Area, party: "Party") -> None:
        places = self._phones.seating.places
        area, shown, count = self._pages.lay_out(canvas, area, len(places))
        across = 1 if count <= _ROWS else 2
        cells = (cell for row in area.rows(-(-count // across), 10, 150) for cell in row.columns(across, 10))
        for index, cell in zip(shown, cells, strict=False):
            self._draw_place(canvas, cell, party, index, places[index])

    def _draw_place(self, canvas: Canvas, area: Area, party: "Party", index: int, place: Place) -> None:
        guest = party.holder(place.name)
        canvas.panel(area, BUTTER if guest else PARCHMENT, 22, INK if guest else PARCHMENT, line=3)
        is_wide = area.w > 800
        face, rest = area.inset(12, 8).cut_left(area.h - 16 if is_wide else 84, 18)
        portrait(canvas, place.likeness, face, "pleased" if guest else "calm")
        control, words = rest.cut_right(400 if is_wide else 80 * bool(guest), 12)
        status, name = words.middle(words.w, min(words.h, 104)).cut_bottom(min(words.h, 104) * 0.44)
        canvas.text(place.name, name, HEADING.at_size(38), LEFT)
        if guest is None:
            instead = tr("Shares a phone") if self._phones.has(place.seat) else tr("Uses the curtain")
            canvas.text(instead, status, NOTE.at_size(28), LEFT)
            return
        canvas.picture("icons/phone.svg", Area.around(face.fitted(1).at(0.9, 0.76), face.w * 0.5), Pose(turn=-12))
        if guest.line:
            canvas.text(tr("On phone {number}", number=guest.number), status, LABEL.in_colour(TEAL), LEFT)
        else:
            canvas.text(tr("Phone {number} is asleep", number=guest.number), status, LABEL.in_colour(BERRY), LEFT)
        put_out, tip = partial(party.put_out, place.name), tr("Puts this phone out. It can ask to join again.")
        control = control.middle(control.w, min(control.h, 80))
        label = tr("Back to the curtain")
        label, tip = (label, tip) if is_wide else ("", f"{label}\n{tip}")
        button(canvas, f"put-out-{index}", control, label, put_out, colour=PAPER, icon="eye-shut", tip=tip)

    def _draw_buttons(self, canvas: Canvas, area: Area, party: "Party") -> None:
        another, helping, off, done = area.columns(4, 18)
        turn = partial(setattr, self, "_address", self._address + 1) if len(party.server.addresses) > 1 else None
        tip = "" if turn else tr("This computer has only one address")
        button(canvas, "another", another, tr("Try another address"), turn, colour=PAPER, icon="again", tip=tip)
        label = tr("Who has joined?") if self._helping else tr("Cannot join?")
        toggle = partial(setattr, self, "_helping", not self._helping)
        button(canvas, "help", helping, label, toggle, colour=PAPER, icon="question")
        button(canvas, "turn-off", off, tr("Turn phones off"), self._turn_off, colour=PAPER, icon="close")
        button(canvas, "done", done, tr("Done"), self.close, icon="tick", default=True)


@lru_cache(4)
def _modules(address: str) -> list[list[int]]:
    """The QR code's squares, with the margin that a camera needs."""
    import segno  # Late, as phones are usually off.

    return [list(row) for row in segno.make_qr(address, error="m").matrix_iter()]
