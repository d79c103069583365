"""The main screen of The Pie Caper: what a person can do, and where it all goes."""

from collections.abc import Callable
from functools import partial

from game.core.events import Event
from game.rules.pie.actions import Accuse, Draw, EndTurn, GiveUp, PieAction, Roll, TakePassage, Walk
from game.rules.pie.events import BoxedIn
from game.rules.pie.schema import PieOptions, PieRules
from game.rules.pie.view import PieView
from game.scenes.front.host import Host
from game.scenes.pie.finale import PieFinaleScene
from game.scenes.pie.forfeit import ForfeitScene
from game.scenes.pie.hand import ChooseCluesScene
from game.scenes.pie.looks import PieTable, subjects, token_likeness
from game.scenes.pie.mansion import PieMansion
from game.scenes.pie.scoreboard import draw_scoreboard
from game.scenes.pie.show import PieShow
from game.scenes.pie.signposts import Signpost, draw_signpost, signposts, worth_a_visit
from game.scenes.pie.splat import AimScene, wild_throw
from game.scenes.table.house import HouseScene
from game.scenes.table.secret import SecretScene
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.scene import Scene, Script
from game.ui.theme import BERRY, BRASS, PAPER
from game.widgets.card import card
from game.widgets.die import dice_tray
from game.widgets.portrait import Likeness
from game.widgets.sidebar import Prompt, SeatLine, prompt_text, turn_panel
from game.words import tr, trn

_FIRST_CHOICE = 96


class PieBoardScene(HouseScene[PieRules, PieOptions, PieAction, PieView]):
    mansion: PieMansion

    def __init__(self, host: Host, table: PieTable) -> None:
        super().__init__(host, table)
        self.show = PieShow(self)
        self.mansion = self.show.mansion
        self.prompt = Prompt("")
        self._legal: frozenset[PieAction] = frozenset()
        self._put_off_at = -1
        """The move at which a person last backed out of a choice, so that it does not spring open again."""
        self._signposts: list[Signpost] = []

    def likeness(self, seat: int) -> Likeness:
        return token_likeness(self.rules, self.options, self.view, seat)

    def animate(self, event: Event) -> Script:
        # Nothing else on screen says why such a turn ends.
        self.prompt = Prompt("", self.table.describe(event)) if isinstance(event, BoxedIn) else Prompt("")
        return self.show.animate(event)

    def finale(self) -> Scene:
        return PieFinaleScene(self.host, self.table, self.likeness)

    # What a person can do

    def computer_moves(self, seat: int) -> Script:
        self.prompt = Prompt("", tr("{name} is thinking…", name=self.name(seat)))
        if self.view.phase in ("roll", "walk", "decide"):
            self.table.think_ahead(seat)
            yield from super().computer_moves(seat)
        else:
            self.table.let_computer_act(seat)

    def prepare(self, seat: int) -> Script:
        self._legal = frozenset(self.table.legal(seat))
        self.prompt = self._prompt(seat)
        self._signposts = signposts(self.mansion.board, self.view, self.rules.accusation_room.id)
        if self.view.phase in ("splat", "forfeit") and self._put_off_at != self.table.moves_made:
            yield from self._run_errand(seat)

    def _errand(self) -> Callable[[int], Script] | None:
        """The choice that a card asks for, which is made on a screen of its own."""
        reveals = dict.fromkeys(("reveal", "all-reveal", "showdown"), self.offer_choice)
        return {"splat": self._throw, "forfeit": self._give_up, **reveals}.get(self.view.phase)

    def _run_errand(self, seat: int) -> Script:
        self._put_off_at = self.table.moves_made
        if errand := self._errand():
            yield from errand(seat)

    def _prompt(self, seat: int) -> Prompt:
        view = self.view
        if view.phase == "roll" and view.stage == "finale":
            return Prompt(tr("Roll to move"), tr("Race to the {room}!", room=self.rules.accusation_room.name))
        here = view.decks.get(view.positions[seat])
        if view.phase == "roll" and here and here.refusal == "drew-here-last":
            return Prompt(tr("Roll to move"), tr("Your next card must come from another room."))
        last_deck = here and here.size and sum(deck.size for deck in view.decks.values()) == here.size
        if last_deck and view.stage != "finale" and view.phase in ("roll", "walk"):
            # There is no room to point to, and a move cannot end where it began.
            headline = (
                trn("Move 1 square", "Move {count} squares", sum(view.faces))
                if view.phase == "walk"
                else tr("Roll to move")
            )
            return Prompt(headline, tr("The last cards are here. Step out, and come back."))
        if view.phase == "roll":
            return Prompt(
                tr("Roll to move"),
                tr("Or take the secret passage.") if view.passage else tr("Head for a room with cards."),
            )
        if view.phase == "walk":
            return Prompt(
                trn("Move 1 square", "Move {count} squares", sum(view.faces)), tr("Pick a room or a lit square.")
            )
        if view.phase != "decide":
            return Prompt(tr("Over to {name}", name=self.name(seat)))
        if self._may_accuse and Draw() in self._legal and self.options.all_reveal_cards:
            return Prompt(tr("Ready to accuse?"), tr("If wrong, you retire. A draw may force a clue out."))
        if self._may_accuse:
            return Prompt(tr("Ready to accuse?"), tr("If you are wrong, you retire."))
        return Prompt(tr("Draw a card?"), tr("It may be a clue. It may be a pie."))

    @property
    def _may_accuse(self) -> bool:
        return any(isinstance(action, Accuse) for action in self._legal)

    def _offer(self, action: PieAction) -> Callable[[], None] | None:
        return self.acting(action) if action in self._legal else None

    def _throw(self, seat: int) -> Script:
        victim, missiles = self.view.turn, list(self.rules.missiles(self.options).values())
        if self.host.settings.throw_for_us:
            self.table.act(seat, wild_throw(missiles, self.likeness(victim)))
            return
        people = [each for each in self.view.to_act if self.is_person(each)]
        throwers = {each: (self.name(each), self.likeness(each)) for each in people}
        aim = AimScene(self.host, self.name(victim), self.likeness(victim), missiles, throwers)
        # Begin with another thrower and flavour each time, so that both go round if nobody picks.
        thrown = sum(map(len, self.view.splats))
        aim.thrower, aim.missile = people[thrown % len(people)], missiles[thrown % len(missiles)]
        yield aim
        if aim.throw:
            self.table.act(aim.thrower, aim.throw)

    def _give_up(self, seat: int) -> Script:
        props = [prop for prop in self.rules.props if prop.id in self.view.props[seat]]
        choosing = ForfeitScene(tr("What will you give up, {name}?", name=self.name(seat)), self.likeness(seat), props)
        yield choosing
        if choosing.chosen:
            self.table.act(seat, GiveUp(choosing.chosen.id))

    def in_private(self, seat: int, secret: SecretScene, why: str, optional: bool = False) -> Scene:
        self.show.eyes_shut |= self.table.curtains_due and isinstance(secret, ChooseCluesScene)
        return super().in_private(seat, secret, why, optional)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        scoreboard, house, sidebar = self.lay_out(canvas)
        view = self.view
        seats = [self._seat_line(seat) for seat in range(len(view.tokens))]
        self.mansion.draw(canvas, house, view, [seat.likeness for seat in seats], self._offer)
        draw_scoreboard(canvas, scoreboard, self.rules, view, seats)
        playing = seats[view.turn]
        self._draw_sidebar(
            canvas, turn_panel(canvas, sidebar, playing.likeness, tr("{name}'s turn", name=playing.name))
        )

    def _draw_sidebar(self, canvas: Canvas, body: Area) -> None:
        tools, body = body.cut_bottom(162, 14)
        news, body = body.cut_bottom(150, 14)
        choices, body = body.cut_bottom(186, 6)
        words, tray = body.cut_bottom(124, 10)
        self._draw_tray(canvas, tray)
        prompt_text(canvas, words, self.prompt)
        self._draw_choices(canvas, choices)
        turn, mystery = self.view.turn, tr("Who hit Mr. Boddy, with which pie, and where?")
        self.draw_tools(canvas, tools, turn, turn, self.view.positions[turn])
        self.draw_news(canvas, news, "pie/boddy-splatted.svg", self.show.news or mystery)

    def _seat_line(self, seat: int) -> SeatLine:
        out = seat in self.view.retired
        status = tr("Retired") if out else ""
        return SeatLine(
            self.name(seat), self.likeness(seat), status, seat == self.view.turn, not self.is_person(seat), out
        )

    def _draw_tray(self, canvas: Canvas, area: Area) -> None:
        view = self.view
        if view.card:
            card(canvas, subjects(self.rules, [view.card])[0], area, colour=BERRY)
            return
        tumbled = self.show.tumble.t if self.show.tumble else None
        dice_tray(canvas, area, self.rules.die, self.options.dice, view.faces, self._offer(Roll()), tumbled)

    def _draw_choices(self, canvas: Canvas, area: Area) -> None:
        walking = self.view.phase == "walk"
        if self.waiting_for is None or (walking and not self._signposts):
            canvas.picture("icons/footprints.svg" if walking else "icons/hourglass.svg", area.middle(110))
            return
        view, (first, second) = self.view, area.cut_top(_FIRST_CHOICE, 10)
        if view.phase == "roll":
            button(canvas, "roll", first, tr("Roll"), self._offer(Roll()), icon="die", default=True, sound="")
            if view.passage:
                label = tr("To the {room}", room=self.rules.thing[view.passage].name)
                take, tip = self._offer(TakePassage()), self.mansion.deck_note(view.passage, view)
                colour = BRASS if worth_a_visit(view, view.passage) else PAPER
                button(canvas, "passage", second, label, take, colour=colour, icon="passage", tip=tip, sound="")
        elif walking:
            for post, place in zip(self._signposts, (first, second), strict=False):
                draw_signpost(canvas, place, self.rules, post, self._offer(Walk(post[1])), best=place is first)
        elif view.phase == "decide":
            draw, accuse = self._offer(Draw()), self._may_accuse
            if accuse:
                button(
                    canvas,
                    "accuse",
                    first,
                    tr("Accuse"),
                    self.on_click(partial(self.visit, "accusation")),
                    colour=BERRY,
                    icon="accuse",
                )
            drawing, passing = second.columns(2, 10) if accuse and draw else (first, second)
            if draw:
                label = tr("Draw") if accuse else tr("Draw a card")
                button(canvas, "draw", drawing, label, draw, icon="cards", default=not accuse, sound="")
            button(canvas, "end-turn", passing, tr("Pass"), self._offer(EndTurn()), colour=PAPER, icon="next")
        elif self._errand():
            button(canvas, "errand", first, tr("Carry on"), self.on_click(self._run_errand), icon="next", default=True)
