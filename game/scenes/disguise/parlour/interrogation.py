"""Choosing whom to ask, and what."""

from functools import partial

from game.rules.disguise.actions import Ask, AskAloud
from game.rules.disguise.tape.questions import Question
from game.scenes.disguise.parlour.menus import Menu, last_asked
from game.scenes.disguise.parts.dossier_wall import dossier_wall
from game.scenes.disguise.parts.pictures import likeness, question_subject, scene_name
from game.scenes.disguise.parts.record import reply_stamp
from game.scenes.disguise.parts.sides import DisguiseTable, side_likeness
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, choice, pager, segments
from game.ui.text_field import TextField
from game.ui.theme import BODY, HEADING, LABEL, LEAD, TEAL
from game.widgets.card import subject_picture
from game.widgets.portrait import portrait
from game.words import tr

_AT_ONCE = 12
LONGEST_QUESTION = 90
_HEADING = HEADING.at_size(34).in_colour(TEAL)


class InterrogationScene(Menu):
    def __init__(self, table: DisguiseTable, seat: int) -> None:
        super().__init__(table, seat)
        self.rivals = self.view.in_disguise
        self.rival = last_asked(self.view, self.rivals)
        self.tab, self.page = "looks", 0
        self.question: Question | None = None
        self.spoken = TextField(longest=LONGEST_QUESTION)

    def on_type(self, text: str) -> bool:
        typing = self.tab == "aloud" and text != "\n"
        if typing:
            self.spoken.type(text)
        return typing

    def draw(self, canvas: Canvas) -> None:
        footer, body = self.frame(canvas, tr("{name} interrogates", name=self.view.asker.name), 1860, 1024)
        people, menu = body.cut_left(370, 24)
        self._draw_people(canvas, people)
        tabs, menu = menu.cut_top(62, 12)
        options = [("looks", tr("Looks")), *((str(n), scene_name(n)) for n in self.view.shown)]
        options += [("aloud", tr("Make one up"))] if self.table.edition.options.own_answers else []
        segments(canvas, "tab", tabs.cut_left(min(tabs.w, 240 * len(options)))[0], options, self.tab, self._open_at)
        ask, footer = footer.cut_right(300, 20)
        if self.tab == "aloud":
            self._draw_spoken(canvas, menu, footer)
        else:
            self._draw_menu(canvas, menu, footer)
        chosen = self._chosen()
        put, tip = (partial(self.choose, chosen), "") if chosen else (None, tr("Pick a question first"))
        button(canvas, "ask", ask, tr("Ask!"), put, icon="question", tip=tip, default=True)

    def _draw_people(self, canvas: Canvas, area: Area) -> None:
        heading, area = area.cut_top(62, 12)
        canvas.text(tr("Ask whom?"), heading, _HEADING, LEFT)
        for person, row in zip(self.rivals, area.rows(len(self.rivals), 6, 120), strict=True):
            pick = partial(setattr, self, "rival", person)
            inside = choice(canvas, f"person:{person.index}", row, person == self.rival, pick)
            face, name = inside.inset(0, -4).cut_left(min(inside.h + 8, 90), 10)
            portrait(canvas, side_likeness(self.table, person.seat), face)
            canvas.text(person.name, name, LEAD, LEFT)

    def _draw_menu(self, canvas: Canvas, area: Area, footer: Area) -> None:
        scene = None if self.tab == "looks" else int(self.tab)
        questions = [each for each in self.view.questions if each.scene == scene]
        said = {each.question: each.reply for each in self.view.interrogations if each.asked == self.rival}
        for question, cell in zip(questions[self.page * _AT_ONCE :], area.grid(_AT_ONCE, 3, 10), strict=False):
            allowed = Ask(self.rival.index, question.id) in self.legal
            pick = partial(setattr, self, "question", question) if allowed else None
            tip = "" if allowed else tr("You have just tried that one")
            inside = choice(canvas, f"question:{question.id}", cell, question == self.question, pick, tip)
            picture, words = inside.cut_left(inside.h, 12)
            subject_picture(canvas, question_subject(question), picture)
            canvas.text(question.text, words, LABEL.at_size(32), LEFT)
            if reply := said.get(question):
                reply_stamp(canvas, picture.cut_bottom(46)[0].inset(10, 0), reply)
        pages, advice = footer.cut_right(380 if len(questions) > _AT_ONCE else 0, 16)
        pager(canvas, "questions", pages, self.page, -(-len(questions) // _AT_ONCE), partial(setattr, self, "page"))
        if self.question and scene is None:
            words, faces = advice.cut_left(340, 10)
            canvas.text(tr("These would say yes:"), words, LABEL.at_size(32), LEFT)
            for id, place in zip(self.question.fits, faces.columns(10, 4), strict=False):
                portrait(canvas, likeness(self.table.edition.rules.cast, id), place)
        else:
            canvas.text(
                tr("Ask about their secret identity. A good question fits about half."), advice, BODY.at_size(32), LEFT
            )

    def _draw_spoken(self, canvas: Canvas, area: Area, field: Area) -> None:
        words, wall = area.cut_bottom(56, 8)
        dossier_wall(canvas, wall, self.table.edition.rules.cast)
        if self.table.seats[self.rival.seat].computer:
            advice = tr("The computer cannot hear you. Pick a question from the other tabs, or ask a person.")
        else:
            advice = tr("Put any yes-or-no question to {name} out loud.", name=self.rival.name)
        canvas.text(advice, words, LEAD.at_size(34))
        self.spoken.draw(canvas, "spoken", field, tr("Type it for the record, if you like"), True, self.spoken.begin)

    def _open_at(self, tab: str) -> None:
        self.tab, self.page, self.question = tab, 0, None

    def _chosen(self) -> Ask | AskAloud | None:
        if self.tab == "aloud":
            return AskAloud(self.rival.index, self.spoken.text)
        ask = Ask(self.rival.index, self.question.id) if self.question else None
        return ask if ask in self.legal else None
