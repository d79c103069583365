"""Picks the house and the rules, from the built-in ones and the user's own."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core.faults import BadInput
from game.games import kit_for
from game.scenes.dialogs.fault_list import FaultList, disk_advice
from game.scenes.dialogs.notice import Notice
from game.scenes.front.host import Host
from game.scenes.setup.choosing import take_file, warnings_about
from game.scenes.setup.copy_ready import CopyReady
from game.scenes.setup.mending import LOOK_AGAIN_SECONDS
from game.scenes.setup.share_button import share_button
from game.storage import file_manager
from game.storage.choice import Choice, choose_files, chosen_files, files_set_aside
from game.storage.editions import built_in_rules, named_map
from game.storage.own_copy import make_own_copy
from game.storage.paths import MAPS, user_folder
from game.storage.shelf import Item, Kind, shelf
from game.storage.tmx.reader import read_map
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, choice, pager
from game.ui.pose import Pose
from game.ui.scene import Scene
from game.ui.theme import BRASS, BUTTER, HEADING, LABEL, NOTE, PAPER, PARCHMENT, TEAL
from game.widgets.backdrop import dialog, wallpaper
from game.widgets.thumbnail import Thumbnail, box_lid
from game.words import tr

_ACROSS = 4


def files_button(canvas: Canvas, area: Area, host: Host, game: str) -> None:
    """Set-up's button for this screen. It names the file in use, if that is not the usual one."""
    chosen = chosen_files(host.settings, game)
    own = chosen.map or chosen.rules
    label = Item(own, 0).name if own else _title(game)
    icon = "home" if kit_for(game).board_kind else "notebook"
    tip = tr("Pick other files to play with, or make your own")
    if files_set_aside(host.settings, game):
        label, icon = tr("Yours needs mending"), "warning"
        tip = tr("Your file has faults, so the usual one takes its place until you mend it.")

    def show() -> None:
        host.stage.push(FilesPicker(host, game))

    button(canvas, "files", area, label, show, colour=BUTTER if own else PAPER, icon=icon, tip=tip)


def _title(game: str) -> str:
    return tr("House and rules") if kit_for(game).board_kind else tr("House rules")


def _draw_empty_place(canvas: Canvas, area: Area, kind: Kind, *, is_next: bool) -> None:
    canvas.fill(area, PARCHMENT, 18, 1 if is_next else 0.5)
    words, picture = area.inset(20).middle(area.w - 40, min(area.h - 40, 240)).cut_bottom(70, 4)
    canvas.picture("icons/home.svg" if kind == "map" else "icons/notebook.svg", picture, Pose(opacity=0.25))
    if is_next:
        invitation = (
            tr("A house that you make will be here.") if kind == "map" else tr("Rules that you write will be here.")
        )
        canvas.text(invitation, words, NOTE)


class FilesPicker(Scene):
    def __init__(self, host: Host, game: str) -> None:
        self.host, self.game, self.kit = host, game, kit_for(game)
        self.kinds: tuple[Kind, ...] = ("map", "rules") if self.kit.board_kind else ("rules",)
        self.shelves: dict[Kind, list[Item]] = {}
        self.chosen: dict[Kind, Path | None] = {}
        self.pages: dict[Kind, int] = {}
        self._choice_before = self._choice
        self._houses: dict[Item, Thumbnail | None] = {}
        self._since_look = 0.0
        self._show_choice()

    def on_escape(self) -> None:
        if self._choice.rules or self._choice != self._choice_before:
            self.host.show_setup(self.game)  # Other rules have other presets and players, and set-up watches the files.
        else:
            self.close()

    def tick(self, seconds: float) -> bool:
        self._since_look += seconds
        return self._since_look > LOOK_AGAIN_SECONDS and self._look()

    def draw(self, canvas: Canvas) -> None:
        area = wallpaper(canvas)
        area = area if "map" in self.kinds else area.middle(area.w, 740)
        footer, body = dialog(canvas, area, _title(self.game)).cut_bottom(88, 18)
        if "map" in self.kinds:
            rules, houses = body.cut_bottom(270, 14)
            self._draw_shelf(canvas, houses, "map", tr("Which house?"))
            body = rules
        self._draw_shelf(canvas, body, "rules", tr("Which rules?"))
        make, footer = footer.cut_left(350, 16)
        folder, footer = footer.cut_left(380, 16)
        parcel, footer = footer.cut_left(400, 20)
        done, hint = footer.cut_right(240, 20)
        tip = tr("Puts a copy that you can edit in your folder")
        button(canvas, "make", make, tr("Make my own"), self._make_own, icon="pencil", tip=tip)
        button(canvas, "folder", folder, tr("Open my folder"), self._open_home, colour=PAPER, icon="door")
        share_button(canvas, parcel, self.host, self.game)
        canvas.text(tr("You can also drop a file, a folder or a zip on this window."), hint, NOTE)
        button(canvas, "done", done, tr("Done"), self.on_escape, colour=BRASS, icon="tick", default=True)

    @property
    def _choice(self) -> Choice:
        return chosen_files(self.host.settings, self.game)

    def _draw_shelf(self, canvas: Canvas, area: Area, kind: Kind, question: str) -> None:
        head, row = area.cut_top(64, 8)
        items, pages = self.shelves[kind], -(-len(self.shelves[kind]) // _ACROSS)
        page = min(self.pages[kind], pages - 1)
        canvas.text(question, head.cut_right(380)[1], HEADING.at_size(38).in_colour(TEAL), LEFT)
        pager(canvas, f"{kind}-page", head.cut_right(360)[0], page, pages, partial(self.pages.__setitem__, kind))
        for index, cell in enumerate(row.columns(_ACROSS, 16), page * _ACROSS):
            if index < len(items):
                self._draw_item(canvas, cell, f"{kind}:{index}", items[index], kind)
            else:
                _draw_empty_place(canvas, cell, kind, is_next=index == len(items))

    def _draw_item(self, canvas: Canvas, area: Area, id: str, item: Item, kind: Kind) -> None:
        chosen = item.path == self.chosen[kind]
        tip = "" if item.built_in else str(item.path)
        inside = choice(canvas, id, area, chosen, partial(self._take, item), tip).inset(6)
        if inside.h > inside.w / 2:
            words, picture = inside.cut_bottom(84, 6)
        else:
            picture, words = inside.cut_left(inside.w * 0.44, 10)
        if kind == "map" and (house := self._house(item)):
            house.draw(canvas, picture)
        elif kind == "map":
            canvas.picture("icons/warning.svg", picture.inset(50))
        else:
            box_lid(canvas, picture, self.game)
            if not item.built_in:
                canvas.picture("icons/pencil.svg", Area.around(picture.at(1, 1), 84).moved(-36, -36))
        where, name = words.middle(words.w, min(words.h, 124)).cut_bottom(38)
        canvas.text(tr("Usual rules") if item.built_in and kind == "rules" else item.name, name, LABEL.at_size(32))
        canvas.text(tr("In the box") if item.built_in else item.path.parent.name, where, NOTE)
        if chosen:
            canvas.picture("icons/tick.svg", Area.around(area.at(1, 0), 76).moved(-26, 22))

    def _house(self, item: Item) -> Thumbnail | None:
        if item not in self._houses:
            self._houses[item] = None
            with suppress(BadInput):
                self._houses[item] = Thumbnail(read_map(item.path).board)
        return self._houses[item]

    def _look(self) -> bool:
        """Returns whether the files have changed."""
        before, self._since_look = self.shelves, 0
        names = {"rules": self.game, "map": self.kit.board_kind}
        self.shelves = {kind: shelf(names[kind], kind, self.chosen[kind]) for kind in self.kinds}
        return self.shelves != before

    def _show_choice(self) -> None:
        rules, map_file = self._choice
        rules = rules or built_in_rules(self.kit)
        if "map" in self.kinds and not map_file:
            with suppress(BadInput):
                map_file = named_map(self.host.rules(self.game), rules)
        self.chosen = {"rules": rules, "map": map_file}
        self._look()
        for kind, items in self.shelves.items():
            place = next((index for index, item in enumerate(items) if item.path == self.chosen[kind]), 0)
            self.pages[kind] = place // _ACROSS

    def _take(self, item: Item) -> None:
        if take_file(self.host, item.path, self.game):
            self._show_choice()
            if warnings := warnings_about(item.path):
                self.host.stage.push(warnings)

    def _make_own(self) -> None:
        house = self.chosen["map"]
        try:
            copy = make_own_copy(self.kit, house if house and house.parent == MAPS else None)
        except OSError as error:
            self.host.stage.push(FaultList(tr("The copy cannot be made"), [disk_advice(error)]))
            return
        assert copy.rules
        choose_files(self.host.settings, self.game, copy)
        self.host.settings_changed()
        self._show_choice()
        self.host.stage.push(CopyReady(copy.rules, has_house="map" in self.kinds))
        with suppress(OSError):  # The notice says where it is.
            file_manager.open_folder(copy.rules.parent)

    def _open_home(self) -> None:
        try:
            file_manager.open_folder(user_folder())
        except OSError:
            self.host.stage.push(Notice(tr("Your folder is here"), str(user_folder())))
