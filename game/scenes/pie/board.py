"""The main screen of The Pie Caper: what a person can do, and where it all goes."""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.events import Event
from game.rules.pie.actions import Accuse, Draw, EndTurn, GiveUp, LetFly, PieAction, Roll, TakeAim, TakePassage, Walk
from game.rules.pie.events import BoxedIn, MissedTurn
from game.rules.pie.schema import PieOptions, PieRules
from game.rules.pie.view import PieView
from game.scenes.front.host import Host
from game.scenes.pie.choices import FIRST_ROW, Choice, draw_choices, prompt_for
from game.scenes.pie.contest import ContestScene, PickRivalScene, ReadyScene, Rival
from game.scenes.pie.finale import PieFinaleScene
from game.scenes.pie.forfeit import ForfeitScene
from game.scenes.pie.hand import ChooseCluesScene
from game.scenes.pie.looks import PieTable, subjects, token_likeness
from game.scenes.pie.mansion import PieMansion
from game.scenes.pie.opening import PieOpeningScene
from game.scenes.pie.scoreboard import draw_scoreboard
from game.scenes.pie.shelf import ShownScene
from game.scenes.pie.show import PieShow
from game.scenes.pie.showdown import Laid
from game.scenes.pie.signposts import Signpost, draw_signpost, signposts, worth_a_visit
from game.scenes.pie.splat import AimScene, wild_throw
from game.scenes.table.house import HouseScene
from game.scenes.table.secret import SecretScene
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.scene import Drawing, Scene, Script
from game.ui.theme import BERRY, BRASS, PAPER, TEAL
from game.widgets.card import card
from game.widgets.die import dice_tray
from game.widgets.portrait import Likeness
from game.widgets.sidebar import Prompt, SeatLine, prompt_text, turn_panel
from game.words import all_of, tr

_OWN_CHOICES = "roll", "walk", "decide"
"""The phases in which the turn's player chooses from the board and the sidebar."""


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

    def script(self) -> Script:
        if not self.table.moves_made:
            yield PieOpeningScene(self.host.audio, self.rules, list(map(self.likeness, range(len(self.view.tokens)))))
        yield from super().script()

    def coming(self) -> Iterator[Drawing]:
        yield self.draw  # The opening hides it at first.

    def animate(self, event: Event) -> Script:
        # Nothing else on screen says why such a turn ends.
        self.prompt = Prompt("", self.table.describe(event)) if isinstance(event, BoxedIn | MissedTurn) else Prompt("")
        return self.show.animate(event)

    def finale(self) -> Scene:
        return PieFinaleScene(self.host, self.table, self.likeness)

    # What a person can do

    def computer_moves(self, seat: int) -> Script:
        self.prompt = Prompt("", tr("{name} is thinking…", name=self.name(seat)))
        if self.view.phase in _OWN_CHOICES and not self.view.draws_at_once:
            self.table.think_ahead(seat)
            yield from super().computer_moves(seat)
        else:
            self.table.let_computer_act(seat)

    def prepare(self, seat: int) -> Script:
        if self.view.draws_at_once:
            self.table.act(seat, Draw())
            return
        if self.on_phone(seat):
            self._usher.make_forced_choice(seat)
        self._legal = frozenset(self.table.legal(seat))
        self.prompt = self._prompt(seat)
        self._signposts = signposts(self.view, self.rules.accusation_room.id)
        if self.view.phase in ("splat", "aim", "forfeit") and self._put_off_at != self.table.moves_made:
            yield from self._run_errand(seat)

    def _errand(self) -> Callable[[int], Script] | None:
        """The choice that a card asks for, which is made on a screen of its own."""
        reveals = dict.fromkeys(("reveal", "all-reveal", "showdown"), self.offer_choice)
        return {"splat": self._throw, "aim": self._contest, "forfeit": self._give_up, **reveals}.get(self.view.phase)

    def _run_errand(self, seat: int) -> Script:
        self._put_off_at = self.table.moves_made
        if errand := self._errand():
            yield from errand(seat)

    def _prompt(self, seat: int) -> Prompt:
        if self.view.phase in _OWN_CHOICES:
            return prompt_for(self.rules, self.options, self.view, self._legal)
        return Prompt(tr("Over to {name}", name=self.name(seat)))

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
        at_the_mouse = [each for each in people if not self.on_phone(each)] or people
        aim.thrower, aim.missile = at_the_mouse[thrown % len(at_the_mouse)], missiles[thrown % len(missiles)]
        yield aim
        if aim.throw:
            self.table.act(aim.thrower, aim.throw)

    def _take_aim(self, seat: int) -> Script:
        view = self.view
        picker = PickRivalScene(
            {each: Rival(self.name(each), self.likeness(each), view.unread[seat][each]) for each in view.in_reach}
        )
        if len(view.in_reach) > 1:
            yield picker
        if (rival := picker.chosen if len(view.in_reach) > 1 else view.in_reach[0]) is not None:
            self.table.act(seat, TakeAim(rival))

    def _contest(self, seat: int) -> Script:
        settings, rival = self.host.settings, self.view.aiming_at
        assert rival is not None
        if settings.throw_for_us or settings.reduced_motion:
            self.table.act(seat, LetFly())
            return
        contest = ContestScene(tr("Splat {name}!", name=self.name(rival)), self.show.caper.bout(seat, rival))
        if self.on_phone(seat):
            yield (ready := ReadyScene(contest.title, self.name(seat), contest.bout))
            if not ready.is_ready:
                return
        yield contest
        if contest.throw:
            self.show.caper.contested = (contest.bout, contest.shot) if contest.shot else None
            self.table.act(seat, contest.throw)

    def _see_shown(self) -> None:
        cards = [Laid(self.likeness(each.seat), *subjects(self.rules, [each.clue])) for each in self.view.revealed]
        self.host.stage.push(ShownScene(self.host.audio, cards, list(map(self.rules.spell_out, self.view.wrong_slips))))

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
        see_shown = self._see_shown if view.revealed else None
        draw_scoreboard(
            canvas, scoreboard, self.rules, view, seats, list(map(self._pies, range(len(seats)))), see_shown
        )
        playing = seats[view.turn]
        self._draw_sidebar(
            canvas, turn_panel(canvas, sidebar, playing.likeness, tr("{name}'s turn", name=playing.name))
        )

    def _draw_sidebar(self, canvas: Canvas, body: Area) -> None:
        tools, body = body.cut_bottom(162, 14)
        news, body = body.cut_bottom(150, 14)
        choices, body = body.cut_bottom(186, 6)
        words, tray = body.cut_bottom(canvas.grown(124, 150), 10)
        self._draw_tray(canvas, tray)
        prompt_text(canvas, words, self.prompt)
        self._draw_choices(canvas, choices)
        turn, mystery = self.view.turn, tr("Who hit Mr. Boddy, with which pie, and where?")
        self.draw_tools(canvas, tools, turn, turn, self.view.positions[turn])
        self.draw_news(canvas, news, "pie/boddy-splatted.svg", self.show.news or mystery)

    def _seat_line(self, seat: int) -> SeatLine:
        out = seat in self.view.retired
        status = tr("Retired") if out else tr("Wiping") if seat in self.view.wiping else ""
        return SeatLine(
            self.name(seat), self.likeness(seat), status, seat == self.view.turn, not self.is_person(seat), out
        )

    def _draw_tray(self, canvas: Canvas, area: Area) -> None:
        view = self.view
        if view.card:
            card(canvas, subjects(self.rules, [view.card])[0], area, colour=BERRY)
            return
        if view.haul:
            for place in area.columns(view.haul, 8, 140):
                card(canvas, None, place)
            return
        tumbled = self.show.tumble.t if self.show.tumble else None
        dice_tray(canvas, area, self.rules.die, self.options.dice, view.faces, self._offer(Roll()), tumbled)

    def _draw_choices(self, canvas: Canvas, area: Area) -> None:
        walking = self.view.phase == "walk"
        if self.waiting_for is None or (walking and not self._signposts):
            canvas.picture("icons/footprints.svg" if walking else "icons/hourglass.svg", area.middle(110))
            return
        if not walking:
            draw_choices(canvas, area, self._choices())
            return
        for index, (post, place) in enumerate(zip(self._signposts, area.cut_top(FIRST_ROW, 10), strict=False)):
            rival = "" if post.rival is None else self.name(post.rival)
            draw_signpost(canvas, place, self.rules, post, rival, self._offer(Walk(post.stop)), best=not index)

    def _choices(self) -> list[Choice]:
        view, choices = self.view, []
        if view.phase not in _OWN_CHOICES:
            return [Choice("errand", tr("Carry on"), self.on_click(self._run_errand), "next", TEAL, default=True)]
        accusing, draw = self._may_accuse, self._offer(Draw())
        if roll := self._offer(Roll()):
            choices.append(
                Choice("roll", tr("Roll"), roll, "die", TEAL, not accusing or view.stage == "hunt", sound="")
            )
        if view.passage:
            label = tr("To the {room}", room=self.rules.thing[view.passage].name)
            colour = BRASS if worth_a_visit(view, view.passage) else PAPER
            take, tip = self._offer(TakePassage()), self.mansion.deck_note(view.passage, view)
            choices.append(
                Choice("passage", tr("Passage") if view.in_reach else label, take, "passage", colour, tip=tip, sound="")
            )
        if draw:
            label = tr("Draw again") if view.haul else tr("Draw") if accusing else tr("Draw a card")
            is_best = not accusing and (not view.haul or view.worth_of_pushing > 0)
            choices.append(Choice("draw", label, draw, "cards", TEAL if is_best else BRASS, is_best, sound=""))
        if view.in_reach:
            tip = tr("In reach: {names}", names=all_of(map(self.name, view.in_reach)))
            aim, is_best = self.on_click(self._take_aim), not any((accusing, roll, draw))
            choices.append(Choice("throw", tr("Throw"), aim, self._pies(view.turn)[0], BRASS, is_best, tip))
        if accusing:
            # While clues are still to be found, the top row keeps what it holds in every other room.
            accuse = Choice("accuse", tr("Accuse"), self.on_click(partial(self.visit, "accusation")), "accuse", BERRY)
            choices.insert(len(choices) if view.stage == "hunt" else 0, accuse)
        if end := self._offer(EndTurn()):
            label = tr("Stop") if view.haul else tr("Wait") if roll else tr("Pass")
            icon = "hand" if view.haul else "next"
            is_best = bool(view.haul) and not any(each.default for each in choices)
            choices.append(Choice("end-turn", label, end, icon, TEAL if is_best else PAPER, is_best))
        return choices

    def _pies(self, seat: int) -> list[str]:
        return [self.rules.missiles(self.options)[pie].picture for pie in self.view.carried[seat]]
