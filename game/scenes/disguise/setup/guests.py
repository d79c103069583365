"""Seating the guests: how many, in what teams, and by which rules."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.core.seats import Seat
from game.rules.disguise.cases import Case
from game.rules.disguise.schema import DisguiseRules
from game.scenes.disguise.parts.seats import seated
from game.scenes.disguise.parts.stars import star_row
from game.scenes.disguise.setup.guest_list import Guest, GuestList
from game.scenes.disguise.setup.offering import as_offered, preset_made_for, presets_for
from game.scenes.front.host import Host
from game.scenes.paper.printing import print_sheets, sheets_button
from game.scenes.phones.signs import phones_button
from game.scenes.setup.company import Doorman
from game.scenes.setup.rules_panel import RulesPanel
from game.scenes.table.screens import screens_of
from game.storage.settings import Setup
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, choice
from game.ui.scene import Scene
from game.ui.theme import BRASS, HEADING, LABEL, NOTE, PAPER, TEAL, blend
from game.widgets.backdrop import dialog, wallpaper
from game.widgets.help_levels import help_dial
from game.widgets.pages import Pages
from game.widgets.portrait import Likeness, animal, portrait
from game.widgets.skill_levels import LEVEL_WORDS, next_level
from game.words import tr, trn

GAME = "disguise"
_ROW, _TIGHTEST_ROW = 78, 52
_SMALLEST_CARD = 170
_NUMBERS_ACROSS, _SIDES_BESIDE_HEADING, _COMPUTERS_ACROSS = 20, 9, 10
_WALLS = "#ffdf8e", "#b5dcf0", "#b4dfb8", "#d3c0ec", "#f7c3cf", "#f5c9a0"
_HEADING = HEADING.at_size(32).in_colour(TEAL)


class GuestsScene(Scene):
    def __init__(self, host: Host, rules: DisguiseRules, case: Case) -> None:
        last = host.settings.setups.get(GAME)
        self.host, self.case, self._rulebook = host, case, rules
        self.seed: int | None = None
        """From a case code."""
        self.party = GuestList(rules, last.seats if last else ())
        self.rules = RulesPanel(rules, last, {}, for_newcomer=host.settings.is_new_to(GAME))
        self._unpicked = self._usual_preset = self.rules.preset
        """The preset that the host was given, and the one that they are given unless their number calls for another."""
        self._doorman = Doorman(host, GAME)
        chairs = self._doorman.chairs(self.party.typed, rules.teams.most_people)
        if len(chairs) != len(self.party.guests):
            self._invite(len(chairs))
        self.party.reseat(chairs)
        self._fit_preset()
        self._typing: Guest | None = None
        # Rules for a larger party leave less room for the list.
        usual = rules.players.most <= _SIDES_BESIDE_HEADING and rules.teams.most_people <= _NUMBERS_ACROSS
        self._pages = Pages("guests", most=_NUMBERS_ACROSS if usual else 10, each=8)

    def take(self, case: Case, seed: int | None) -> None:
        self.case, self.seed = case, seed

    def setup(self) -> Setup:
        changes = {} if self._is_solo else self.rules.changes
        return Setup(self._seats(), self.rules.preset, {**changes, "case": self.case.id})

    @property
    def _is_solo(self) -> bool:
        return self._rulebook.presets[self.rules.preset].options.solo

    def _seats(self) -> tuple[Seat, ...]:
        return self.party.seats()[: self.party.sides if self._is_solo else None]

    def remember(self) -> None:
        self._doorman.remember(self.setup(), self.party.typed)

    def close(self) -> None:
        self.remember()
        super().close()

    def on_interrupt(self) -> None:
        self.remember()

    def on_escape(self) -> None:
        if self._typing:
            self._typing = None
        else:
            self.close()

    def on_type(self, text: str) -> bool:
        guests = self.party.guests
        if self._typing is None or self._typing not in guests:
            return False
        if text == "\n":
            self._type_for(next(iter(guests[guests.index(self._typing) + 1 :]), None))
        else:
            self._typing.name.type(text)
        return True

    def draw(self, canvas: Canvas) -> None:
        right, left = wallpaper(canvas).cut_right(700, 20)
        body = dialog(canvas, left, tr("Who is playing {case}?", case=self.case.title))
        party = self.party
        people, body = body.cut_top(104 if party.teams.most_people <= _NUMBERS_ACROSS else 160, 10)
        sides, body = body.cut_top(62 if party.limits.most <= _SIDES_BESIDE_HEADING else 104, 14)
        computers, body = body.cut_bottom(104 if len(party.computers) <= _COMPUTERS_ACROSS else 176, 12)
        self._draw_head_count(canvas, people)
        self._draw_sides(canvas, sides)
        self._draw_guests(canvas, body)
        if self._is_solo:
            stars, words = computers.cut_left(290, 16)
            star_row(canvas, stars.inset(0, 8), 3)
            canvas.text(
                tr("You need no rival to play against par. For a computer side, pick other rules."), words, LABEL, LEFT
            )
        else:
            self._draw_computers(canvas, computers)

        footer, rules = right.cut_bottom(110, 26)
        guide, rules = rules.cut_bottom(76, 18)
        self.rules.rules = as_offered(self._rulebook, self.case, self.party, solo=self._is_solo)
        self.rules.draw(canvas, rules)
        guide, sheets, phones = guide.columns(3, 10)
        button(canvas, "guide", guide, tr("How to play"), self._show_guide, colour=PAPER, icon="question")
        sheets_button(canvas, sheets, self._print_sheets)
        phones_button(canvas, phones, self.host, self._players, offered=bool(screens_of(GAME).presenter))
        back, start = footer.cut_left(220, 18)
        button(canvas, "back", back, tr("Back"), self.close, colour=PAPER, icon="back")
        button(canvas, "start", start, tr("Start"), self._start, colour=BRASS, icon="footprints", default=True)

    def _draw_head_count(self, canvas: Canvas, area: Area) -> None:
        heading, row = area.cut_top(44, 2)
        canvas.text(tr("How many people?"), heading, _HEADING, LEFT)
        most = self.party.teams.most_people
        for count, cell in enumerate(row.grid(most, min(most, _NUMBERS_ACROSS), 4), 1):
            invite = partial(self._invite, count)
            inside = choice(canvas, f"people:{count}", cell, count == len(self.party.guests), invite)
            canvas.text(str(count), inside.inset(-4), LABEL)

    def _invite(self, people: int) -> None:
        """The preset follows the head count, unless the host has picked another."""
        before, after = (preset_made_for(self._rulebook, count) for count in (len(self.party.guests), people))
        self.party.invite(people)
        if before != after and self.rules.preset == self._unpicked:
            first = presets_for(self._rulebook, self.party)[0]
            self._unpicked = after or (first if self._usual_preset == before else self._usual_preset)
            self.rules.choose(self._unpicked)
        self._fit_preset()

    def _split_into(self, sides: int) -> None:
        self.party.split_into(sides)
        self._fit_preset()

    def _fit_preset(self) -> None:
        if self.rules.preset not in (fitting := presets_for(self._rulebook, self.party)):
            self._unpicked = fitting[0]
            self.rules.choose(self._unpicked)

    def _draw_sides(self, canvas: Canvas, area: Area) -> None:
        party = self.party
        if party.limits.most <= _SIDES_BESIDE_HEADING:
            heading, rest = area.cut_left(280, 8)
            row, advice = rest.cut_left(58 * party.limits.most, 14)
        else:
            above, row = area.cut_top(44, 2)
            heading, advice = above.cut_left(280, 8)
        canvas.text(tr("How many sides?"), heading, _HEADING, LEFT)
        suggests = len(party.guests) >= party.teams.suggested_from
        for count, cell in enumerate(row.columns(party.limits.most, 4), 1):
            split = partial(self._split_into, count) if party.may_split_into(count) else None
            too_few = count > len(party.guests)
            why = tr("There are not enough people") if too_few else tr("That leaves no seat for a rival")
            inside = choice(canvas, f"sides:{count}", cell, count == party.sides, split, "" if split else why)
            canvas.text(str(count), inside.inset(-4), LABEL if split else NOTE)
            if suggests and count == party.suggested_sides:
                canvas.picture("icons/star.svg", Area.around(cell.at(0.9, 0.08), 30))
        if suggests:
            words = trn("We suggest 1 team", "We suggest {count} teams", party.suggested_sides)
        else:
            words = tr("Fewer sides make teams")
        canvas.text(words, advice, NOTE.at_size(28), LEFT)

    def _draw_guests(self, canvas: Canvas, area: Area) -> None:
        party = self.party
        note, area = area.cut_top(36, 2)
        words = tr("Names are optional: Enter goes on to the next. Click an animal to change team.")
        canvas.text(words, note, NOTE.at_size(28), LEFT)
        teams = [party.members(side) for side in range(party.sides)]
        places = area.grid(len(teams), min(len(teams), 2), 12)
        if places[0].h < max(_SMALLEST_CARD, _TIGHTEST_ROW * max(map(len, teams)) + 20):
            self._draw_list(canvas, area)
            return
        for side, place in enumerate(places):
            self._draw_side(canvas, place, side)

    def _draw_side(self, canvas: Canvas, area: Area, side: int) -> None:
        """A corner of the parlour: the side on its sofa, and its members' names."""
        members, who = self.party.members(side), animal("", side)
        canvas.panel(area, blend(_WALLS[side % len(_WALLS)], PAPER, 0.3), 20, line=3, shadow=4)
        area, offers_help = area.inset(10), not self.rules.is_plain
        if area.h - (_ROW + 4) * (len(members) + 1) > _SMALLEST_CARD:
            helping, area = area.cut_bottom(_ROW * offers_help, 6)
            names, sofa = area.cut_bottom((_ROW + 4) * len(members), 10)
            helping = helping.middle(240, helping.h)
        else:
            corner, names = area.cut_left(200, 8)
            helping, sofa = corner.cut_bottom((_ROW if area.h > 220 else _TIGHTEST_ROW) * offers_help, 4)
        canvas.picture("table/glow.svg", sofa.fitted(1))
        seated(canvas, sofa.inset(4), who, [False] * len(members))
        if offers_help:
            self._draw_help(canvas, helping, side)
        names = names.middle(names.w, min(names.h, (_ROW + 4) * len(members)))
        for guest, row in zip(members, names.rows(len(members), 4), strict=True):
            self._draw_guest(canvas, row, guest)

    def _draw_list(self, canvas: Canvas, area: Area) -> None:
        """For a party too big to have a corner for each side."""
        party, across = self.party, 2
        area, shown, places = self._pages.lay_out(canvas, area, len(party.guests))
        down = -(-places // across)
        if (spare := area.h - _ROW * down) > 120:
            preview, area = area.cut_bottom(spare)
            self._draw_seating(canvas, preview.inset(0, 8))
        columns = area.columns(across, 20)
        rows = [row for column in columns for row in column.rows(down, 4 if down > 7 else 8, _ROW)]
        for guest, row in zip(party.guests[shown.start : shown.stop], rows, strict=False):
            helping, row = row.cut_right(176, 8)
            self._draw_guest(canvas, row, guest)
            if guest is party.members(guest.side)[0] and not self.rules.is_plain:
                self._draw_help(canvas, helping, guest.side)

    def _draw_guest(self, canvas: Canvas, area: Area, guest: Guest) -> None:
        party, index = self.party, self.party.guests.index(guest)
        badge, field = area.cut_left(max(area.h, 60), 6)
        move = partial(party.move, guest) if party.may_move(guest) else None
        tip = tr("Join the next team") if move else tr("Every side needs someone on it")
        portrait(canvas, animal("", guest.side), choice(canvas, f"team-{index}", badge, False, move, tip).inset(-6))
        begin = partial(self._type_for, guest)
        guest.name.draw(canvas, f"name-{index}", field, party.usual_name(guest), guest is self._typing, begin)

    def _draw_help(self, canvas: Canvas, area: Area, side: int) -> None:
        levels = self.party.help
        help_dial(canvas, f"help-{side}", area, levels.get(side, "manual"), partial(levels.__setitem__, side))

    def _draw_seating(self, canvas: Canvas, area: Area) -> None:
        sizes = [len(self.party.members(side)) for side in range(self.party.sides)] + [1] * len(self.party.computers)
        for side, (size, place) in enumerate(zip(sizes, area.columns(len(sizes), 8, 380), strict=True)):
            seated(canvas, place.middle(place.w, min(place.h, place.w, 280)), animal("", side), [False] * size)

    def _draw_computers(self, canvas: Canvas, area: Area) -> None:
        party, computers = self.party, self.party.computers
        controls, row = area.cut_left(290, 8)
        heading, steppers = controls.cut_top(104)[0].cut_top(42, 2)
        canvas.text(tr("Computer sides"), heading, _HEADING, LEFT)
        fewer, more = steppers.cut_left(230)[0].columns(2, 10)
        remove = computers.pop if len(computers) > party.fewest_computers else None
        add = partial(computers.append, "sleuth") if len(computers) < party.most_computers else None
        why = tr("You need someone to play against") if computers else tr("There is none to remove")
        button(canvas, "computer-remove", fewer, "", remove, colour=PAPER, icon="minus", tip="" if remove else why)
        tip = tr("Add a computer side") if add else tr("The table is full")
        button(canvas, "computer-add", more, "", add, colour=PAPER, icon="plus", tip=tip)
        across = min(party.limits.most - 1, _COMPUTERS_ACROSS)
        cells = (cell for line in row.rows(-(-len(computers) // across), 4) for cell in line.columns(across, 6))
        for index, (level, cell) in enumerate(zip(computers, cells, strict=False)):
            name, about = LEVEL_WORDS[level]
            harder = partial(computers.__setitem__, index, next_level(level))
            label, face = choice(canvas, f"computer-{index}", cell, False, harder, tr(about)).inset(-4).cut_bottom(30)
            portrait(canvas, animal("", party.sides + index), face)
            canvas.picture("icons/computer.svg", Area.around(face.at(0.82, 0.72), min(34, face.w * 0.42)))
            canvas.text(tr(name), label, LABEL.at_size(24))

    def _type_for(self, guest: Guest | None) -> None:
        self._typing = guest
        if guest:
            guest.name.begin()
            self._pages.turn_to_item(self.party.guests.index(guest))

    def _show_guide(self) -> None:
        options = replace(self.rules.options, case=self.case.id)
        self.host.stage.push(screens_of(GAME).guide(self.host.audio, self._rulebook, options))

    def _players(self) -> tuple[Sequence[Seat], Sequence[Likeness]]:
        seats = self._seats()
        return seats, [animal(seat.portrait, side) for side, seat in enumerate(seats)]

    def _print_sheets(self) -> None:
        print_sheets(self.host, self._rulebook, replace(self.rules.options, case=self.case.id), *self._players())

    def _start(self) -> None:
        self.remember()
        self.host.begin(GAME, self.setup(), self.seed)
