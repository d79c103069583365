"""The set-up screen."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from game.core.schema import characters_of
from game.core.seats import Seat
from game.games import kit_for
from game.scenes.dialogs.case_code import CodeEntry
from game.scenes.front.host import Host
from game.scenes.front.narrator import SETUP_WELCOME, narrate
from game.scenes.paper.printing import print_sheets, sheets_button
from game.scenes.phones.signs import phones_button
from game.scenes.setup.company import Doorman
from game.scenes.setup.family.cast import Cast
from game.scenes.setup.family.photographs import TakesPhotographs, frame_photograph
from game.scenes.setup.family.scene import FamilyScene
from game.scenes.setup.files_picker import files_button
from game.scenes.setup.mending import MendingWatch
from game.scenes.setup.players_panel import PlayersPanel
from game.scenes.setup.roster import Face, Roster
from game.scenes.setup.rules_panel import SMALLEST_ROW, SMALLEST_ROW_FOR_A_CHILD, Dial, RulesPanel
from game.scenes.table.screens import screens_of
from game.storage.choice import choose_files, chosen_files, files_set_aside
from game.storage.family import with_family
from game.storage.settings import Setup
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.scene import Scene
from game.ui.theme import BRASS, PAPER
from game.widgets.backdrop import wallpaper
from game.widgets.portrait import ANIMALS, Likeness, animal
from game.words import tr


def animal_faces() -> dict[str, Face]:
    return {id: Face(tr(name), animal(id)) for id, name in ANIMALS.items()}


def character_faces(host: Host, game: str) -> dict[str, Face]:
    characters = characters_of(with_family(host.rules(game)))
    return {each.id: Face(each.name, Likeness(each.picture, each.colour)) for each in characters}


class SetupScene(TakesPhotographs):
    def __init__(
        self, host: Host, game: str, faces: Mapping[str, Face], who_begins: str, dials: Mapping[str, Dial] | None = None
    ) -> None:
        self.host, self.game = host, game
        rules, last = with_family(host.rules(game)), host.settings.setups.get(game)
        self.has_characters = bool(characters_of(rules))
        self.roster = Roster(
            faces, rules.players, last.seats if last else (), characters_of(rules), kit_for(game).usual_help
        )
        self._doorman = Doorman(host, game)
        self.roster.reseat(self._doorman.chairs(self.roster.typed, self.roster.most))
        self.players = PlayersPanel(host.stage, self.roster, who_begins)
        row = SMALLEST_ROW_FOR_A_CHILD if screens_of(game).narrated else SMALLEST_ROW
        self.rules = RulesPanel(rules, last, dials or {}, row, for_newcomer=host.settings.is_new_to(game))
        self.code = CodeEntry([game])
        self._watch = MendingWatch(files_set_aside(host.settings, game) or chosen_files(host.settings, game))
        self.overhear(tr(SETUP_WELCOME))

    def tick(self, seconds: float) -> bool:
        saved = self._watch.saved_again(seconds)
        if saved:
            self._read_again()
        return saved

    def overhear(self, label: str) -> None:
        if screens_of(self.game).narrated:
            narrate(self.host.audio, label)

    def on_escape(self) -> None:
        if not self.players.stop_typing():
            self._leave()

    def on_interrupt(self) -> None:
        # Other rules may be about to be chosen, for which this screen is made anew.
        self._remember()

    def on_type(self, text: str) -> bool:
        return self.players.on_type(text)

    def on_photograph(self, path: Path, target: str) -> None:
        seat = self.players.seat_at(target)
        if seat is None:
            self.host.stage.push(characters := FamilyScene(self.host, self.game, self._show_again))
            characters.on_photograph(path, "")
            return
        cast, player = Cast(self.host, self.game), self.roster.players[seat]
        place, name = cast.place_for(player.portrait, player.name.text), player.name.text
        frame_photograph(cast, path, place, then=self._show_again, seat=seat, name=name)

    def draw(self, canvas: Canvas) -> None:
        right, left = wallpaper(canvas).cut_right(690, 28)
        footer, rules = right.cut_bottom(110, 26)
        extras, left = left.cut_bottom(76, 18)
        corner = self.players.draw(canvas, left, offers_help=not self.rules.is_plain)
        sheets_button(canvas, corner, self._print_sheets)
        if self.has_characters:
            family, extras = extras.cut_left(extras.w * (0.33 if self.rules.is_plain else 0.28), 12)
            tip = tr("Turn photographs of your family into pieces")
            label = tr("Put us in the game")
            button(canvas, "family", family, label, self._show_family, colour=PAPER, icon="camera", tip=tip)
        if not self.rules.is_plain:
            code, extras = extras.cut_right((extras.w - 24) / 3, 12)
            self.code.draw_opener(canvas, code, self.host.stage)
        files, guide = extras.columns(2, 12)
        files_button(canvas, files, self.host, self.game)
        button(canvas, "guide", guide, tr("How to play"), self._show_guide, colour=PAPER, icon="question")
        self.rules.draw(canvas, rules)
        phones = corner.moved(-corner.w - 12, 0)
        phones_button(canvas, phones, self.host, self._players, offered=bool(screens_of(self.game).presenter))
        back, start = footer.cut_left(220, 18)
        button(canvas, "back", back, tr("Back"), self._leave, colour=PAPER, icon="back")
        button(canvas, "start", start, tr("Start"), self._start, colour=BRASS, icon="footprints", default=True)

    def _remember(self) -> None:
        self._doorman.remember(self._setup(), self.roster.typed)

    def _leave(self) -> None:
        self._remember()
        self.host.show_title()

    def _show_family(self) -> None:
        self.host.stage.push(FamilyScene(self.host, self.game, self._show_again))

    def _show_guide(self) -> None:
        self.host.stage.push(screens_of(self.game).guide(self.host.audio, self.rules.rules, self.rules.options))

    def _players(self) -> tuple[Sequence[Seat], Sequence[Likeness]]:
        return self.roster.seats(), [self.roster.likeness(player) for player in self.roster.players]

    def _print_sheets(self) -> None:
        print_sheets(self.host, self.rules.rules, self.rules.options, *self._players())

    def _setup(self) -> Setup:
        first = self.roster.players.index(self.roster.first) if self.roster.first else None
        return Setup(self.roster.seats(), self.rules.preset, dict(self.rules.changes), first)

    def _read_again(self) -> None:
        """Shows what the files now offer, taking back any set aside, or else lists their faults."""
        self.on_interrupt()
        if waiting := files_set_aside(self.host.settings, self.game):
            choose_files(self.host.settings, self.game, waiting)
        self._show_again()

    def _show_again(self) -> None:
        self.host.show_setup(self.game, self._pass_on)

    def _pass_on(self, successor: Scene) -> None:
        if isinstance(successor, SetupScene):
            successor.code, successor.rules.is_plain = self.code, self.rules.is_plain

    def _start(self) -> None:
        if files_set_aside(self.host.settings, self.game) and self._watch.has_changed():
            self._read_again()
            return
        self._remember()
        self.host.begin(self.game, self._setup(), self.code.chosen[1] if self.code.chosen else None)
