"""The half of set-up that says who is playing."""

from functools import partial

from game.scenes.setup.portrait_picker import PortraitPicker
from game.scenes.setup.roster import Player, Roster
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, choice
from game.ui.pose import Pose
from game.ui.stage import Stage
from game.ui.theme import BRASS, HEADING, LABEL, PAPER, PARCHMENT, TEAL
from game.widgets.backdrop import dialog
from game.widgets.help_levels import help_dial
from game.widgets.pages import Pages
from game.widgets.portrait import portrait
from game.widgets.skill_levels import next_level, skill_dial
from game.words import tr, trn


class PlayersPanel:
    def __init__(self, stage: Stage, roster: Roster, who_begins: str) -> None:
        self.stage, self.roster, self.who_begins = stage, roster, who_begins
        self._typing: Player | None = None
        self._pages = Pages("players", most=7, each=6)

    def on_type(self, text: str) -> bool:
        if self._typing is None:
            return False
        if text == "\n":
            later = self.roster.players[self.roster.players.index(self._typing) + 1 :]
            self._typing = None
            if person := next((player for player in later if not player.computer), None):
                self._type_for(person)
        else:
            self._typing.name.type(text)
        return True

    def stop_typing(self) -> bool:
        """Returns whether a name was being typed."""
        was_typing, self._typing = self._typing is not None, None
        return was_typing

    def seat_at(self, target: str) -> int | None:
        """Of the player whose portrait or name this is."""
        seats = range(len(self.roster.players))
        return next((at for at in seats if target in (f"portrait-{at}", f"name-{at}", f"first:{at}")), None)

    def draw(self, canvas: Canvas, area: Area, *, offers_help: bool = True) -> Area:
        """Returns a place that it leaves free for a button. There is as much again to the left of it."""
        players = self.roster.players
        first, body = dialog(canvas, area, tr("Who is playing?")).cut_bottom(176, 14)
        spare = self.roster.spare_portraits()
        for index, row in self._pages.rows(canvas, body, self.roster.most, 12, 124):
            if (empty := index - len(players)) < 0:
                self._draw_player(canvas, row, index, players[index], offers_help)
            else:
                self._draw_empty_chair(canvas, row, spare[empty], is_next=not empty)
        above, row = first.cut_top(72, 8)
        corner, heading = above.cut_right(310, 14)
        self._draw_first(canvas, heading.cut_right(corner.w, 12)[1], row)
        return corner

    def _draw_player(self, canvas: Canvas, area: Area, index: int, player: Player, offers_help: bool) -> None:
        face, rest = area.cut_left(area.h, 14)
        pick = partial(self.stage.push, PortraitPicker(self.roster, player))
        inside = choice(canvas, f"portrait-{index}", face, False, pick, tr("Change picture"))
        portrait(canvas, self.roster.likeness(player), inside.inset(-4))

        remove, rest = rest.middle(rest.w, min(84, rest.h)).cut_right(76, 14)
        helping, rest = rest.cut_right(176, 14)
        kind, name = rest.cut_right(390, 14)
        usual_name, typing = self.roster.faces[player.portrait].name, player is self._typing
        player.name.draw(canvas, f"name-{index}", name, usual_name, typing, partial(self._type_for, player))
        self._draw_kind(canvas, kind, index, player)
        if player.computer:
            skill_dial(canvas, f"level-{index}", helping, player.computer, partial(setattr, player, "computer"))
        elif offers_help:
            help_dial(canvas, f"help-{index}", helping, player.help, partial(setattr, player, "help"))
        fewest = self.roster.limits.fewest
        spare = len(self.roster.players) > fewest
        tip = (
            tr("Remove this player")
            if spare
            else trn("This game needs 1 player", "This game needs {count} players", fewest)
        )
        leave = partial(self._remove, player) if spare else None
        button(
            canvas,
            f"remove-{index}-of-{len(self.roster.players)}",
            remove,
            "",
            leave,
            colour=PAPER,
            icon="minus",
            tip=tip,
        )

    def _draw_empty_chair(self, canvas: Canvas, area: Area, face: str, *, is_next: bool) -> None:
        canvas.fill(area, PARCHMENT, 18, 1 if is_next else 0.5)
        picture, rest = area.cut_left(area.h, 14)
        portrait(canvas, self.roster.faces[face].likeness, picture.inset(8), pose=Pose(opacity=0.7 if is_next else 0.3))
        if is_next:
            place = rest.cut_left(400)[0].middle(400, min(84, rest.h))
            button(canvas, "add", place, tr("Add a player"), self._add, colour=BRASS, icon="plus")

    def _draw_kind(self, canvas: Canvas, area: Area, index: int, player: Player) -> None:
        person, computer = area.cut_left(174, 8)
        level = player.computer
        harder = next_level(level) if level else self.roster.usual_level
        for id, cell, chosen, becomes, icon, words in (
            ("person", person, not level, None, "human", tr("Person")),
            ("computer", computer, bool(level), harder, "computer", tr("Computer")),
        ):
            inside = choice(canvas, f"{id}-{index}", cell, chosen, partial(setattr, player, "computer", becomes))
            picture, name = inside.cut_left(46, 4)
            canvas.picture(f"icons/{icon}.svg", picture)
            canvas.text(words, name, LABEL)

    def _draw_first(self, canvas: Canvas, heading: Area, row: Area) -> None:
        canvas.text(self.who_begins, heading, HEADING.at_size(36).in_colour(TEAL), LEFT)
        lots, faces = row.cut_left(270, 12)
        inside = choice(
            canvas, "first:anyone", lots, self.roster.first is None, partial(setattr, self.roster, "first", None)
        )
        icon, label = inside.cut_left(60, 6)
        canvas.picture("icons/shuffle.svg", icon)
        canvas.text(tr("Pick for us"), label, LABEL)
        count = len(self.roster.players)
        places = faces.cut_left(min(faces.w, 112 * count))[0].columns(count, 12 if count < 10 else 2)
        for index, (player, place) in enumerate(zip(self.roster.players, places, strict=True)):
            begin, name = partial(setattr, self.roster, "first", player), self.roster.name_of(player)
            inside = choice(canvas, f"first:{index}", place, self.roster.first is player, begin, name)
            portrait(canvas, self.roster.likeness(player), inside)

    def _type_for(self, player: Player) -> None:
        self._typing = player
        player.name.begin()
        self._pages.turn_to_item(self.roster.players.index(player))

    def _add(self) -> None:
        self._type_for(self.roster.add())

    def _remove(self, player: Player) -> None:
        self._typing = None
        self.roster.remove(player)
