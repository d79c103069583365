"""A phone asks for a seat, and whoever has the mouse answers."""

from game.phones.guest import Guest
from game.phones.party import Party
from game.phones.switch import Place
from game.scenes.dialogs.wait import WaitScene
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button
from game.ui.pose import Pose
from game.ui.scene import Scene, Script, Until
from game.ui.stage import Stage
from game.ui.theme import BERRY, BODY, LEAD, PAPER
from game.widgets.backdrop import dialog, veil
from game.widgets.portrait import portrait
from game.words import tr


def answer_door(stage: Stage, party: Party) -> None:
    """Over any public screen. While a secret is up, the phone waits."""
    knocking = party.knocking
    if knocking and not any(each.secret or isinstance(each, KnockScene | WaitScene) for each in stage.scenes):
        stage.push(KnockScene(party, *knocking))


class KnockScene(Scene):
    opaque = False
    settle = 0.5
    takes_focusing_click = False

    def __init__(self, party: Party, guest: Guest, place: Place) -> None:
        self._party, self._guest, self._place = party, guest, place
        self._replaces = party.holder(place.name) is not None

    def script(self) -> Script:
        yield Until(lambda: self._guest.asks_for != self._place.name)
        self.close()

    def on_escape(self) -> None:
        self._party.turn_away(self._guest)

    def draw(self, canvas: Canvas) -> None:
        name = self._place.name
        sheet = veil(canvas).middle(1240, 620)
        footer, body = dialog(canvas, sheet, tr("Is this {name}?", name=name)).cut_bottom(96, 18)
        face, words = body.inset(20, 0).cut_left(320, 50)
        portrait(canvas, self._place.likeness, face.middle(300), "pleased")
        canvas.picture("icons/phone.svg", Area.around(face.middle(300).at(0.9, 0.8), 150), Pose(turn=-12))
        asking, meaning = words.rows(2)
        canvas.text(tr("Phone {number} asks for this seat.", number=self._guest.number), asking, LEAD.at_size(44), LEFT)
        if self._replaces:
            canvas.text(tr("Another phone has it now, and would be put out."), meaning, LEAD.in_colour(BERRY), (0, 0))
        else:
            check = tr("It will see this seat's secrets, so check that it shows the same number.")
            canvas.text(check, meaning, BODY.at_size(34), (0, 0))
        no, yes = footer.columns(2, 24, 440)
        button(canvas, "turn-away", no, tr("No"), self.on_escape, colour=PAPER, icon="no-entry")
        button(canvas, "admit", yes, tr("Let them in"), self._admit, icon="tick")

    def _admit(self) -> None:
        if self._guest.asks_for == self._place.name:
            self._party.admit(self._guest)
