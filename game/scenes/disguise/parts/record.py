"""The public record of questions and answers."""

from collections.abc import Sequence
from functools import partial

from game.rules.disguise.actions import Reply
from game.rules.disguise.view import Interrogation
from game.scenes.disguise.parts.pictures import question_subject, scene_name
from game.scenes.disguise.parts.sheets import Sheet
from game.scenes.disguise.parts.sides import DisguiseTable, side_likeness
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, pager
from game.ui.scene import Scene, Script, linger
from game.ui.theme import BERRY, BODY, HEADING, INK, LABEL, LEAD, SOFT_INK, TEAL, WHITE
from game.widgets.backdrop import dialog, veil
from game.widgets.card import subject_picture
from game.widgets.portrait import portrait
from game.words import phrase, tr

REPLIES: dict[Reply, str] = {
    "yes": phrase("Yes"),
    "no": phrase("No"),
    "unsure": phrase("Not sure"),
    "declined": phrase("Won't say"),
}
REPLY_ICONS: dict[Reply, str] = {"yes": "tick", "no": "cross", "unsure": "question", "declined": "lock"}
_COLOURS = {"yes": TEAL, "no": BERRY}
_DOWN = 7
_GLANCE_SECONDS = 2.5


def question_words(asked: Interrogation) -> str:
    if asked.question and asked.question.scene is not None:
        return tr("{scene}: {question}", scene=scene_name(asked.question.scene), question=asked.text)
    return asked.text or tr("A spoken question")


def reply_stamp(canvas: Canvas, area: Area, reply: Reply) -> None:
    canvas.panel(area, _COLOURS.get(reply, SOFT_INK), area.h / 4, line=3)
    canvas.text(tr(REPLIES[reply]), area.inset(6, 3), LEAD.at_size(area.h * 0.55).in_colour(WHITE))


def _spoken_reply(canvas: Canvas, area: Area, reply: Reply) -> None:
    """A speech bubble, since a stamp of this size would pass for a button."""
    canvas.panel(area, WHITE, 36)
    icon, words = area.inset(36, 24).cut_left(140, 12)
    canvas.picture(f"icons/{REPLY_ICONS[reply]}.svg", icon)
    canvas.text(tr(REPLIES[reply]), words, HEADING.at_size(104).in_colour(_COLOURS.get(reply, SOFT_INK)))


def answer_line(canvas: Canvas, area: Area, asked: Interrogation) -> None:
    picture, rest = area.cut_left(min(area.h, 64), 8)
    stamp, words = rest.cut_right(76, 6)
    subject_picture(canvas, question_subject(asked.question), picture)
    canvas.text(question_words(asked), words, BODY.at_size(32 if words.w > 300 else 28), LEFT)
    if asked.reply:
        reply_stamp(canvas, stamp.middle(stamp.w, 54), asked.reply)


class RecordScene(Sheet):
    """Each person's answers stand together."""

    gives_way = True

    def __init__(self, table: DisguiseTable, heard: Sequence[Interrogation]) -> None:
        self.table, self.heard = table, sorted(heard, key=lambda each: each.asked.index)
        self.page = 0

    def draw(self, canvas: Canvas) -> None:
        footer, body = self.frame(canvas, tr("The record of answers"), 1840, 1000)
        cells = [row for column in body.columns(2, 20) for row in column.rows(_DOWN, 6)]
        for each, cell in zip(self.heard[self.page * len(cells) :], cells, strict=False):
            canvas.fill(cell, WHITE, 16)
            face, rest = cell.inset(8, 4).cut_left(70, 8)
            name, answer = rest.cut_left(190, 8)
            portrait(canvas, side_likeness(self.table, each.asked.seat), face)
            canvas.text(each.asked.name, name, LABEL.at_size(34), LEFT)
            answer_line(canvas, answer, each)
        if not self.heard:
            canvas.text(tr("Nobody has been interrogated yet."), body, BODY.at_size(36))
        pages = -(-len(self.heard) // len(cells))
        pager(canvas, "record", footer.cut_right(380)[0], self.page, pages, partial(setattr, self, "page"))


class AnswerScene(Scene):
    """One question and its answer, for everyone to take in."""

    opaque = False
    settle = 0.2

    def __init__(self, table: DisguiseTable, asked: Interrogation, *, brief: bool = False) -> None:
        """If `brief`, it goes by itself."""
        self.table, self.asked, self._brief = table, asked, brief
        self.phones_may_advance = not brief

    def script(self) -> Script:
        if self._brief:
            yield linger(_GLANCE_SECONDS)
            self.close()

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        asked = self.asked
        title = tr("{asker} asks {asked}", asker=asked.asker.name, asked=asked.asked.name)
        footer, body = dialog(canvas, veil(canvas).middle(1400, 760), title).cut_bottom(90, 18)
        question, answer = body.rows(2, 20)
        face, bubble = question.cut_left(question.h, 20)
        portrait(canvas, side_likeness(self.table, asked.asker.seat), face)
        canvas.panel(bubble, WHITE, 36)
        picture, words = bubble.inset(24).cut_left(bubble.h - 48, 24)
        subject_picture(canvas, question_subject(asked.question), picture)
        canvas.text(question_words(asked), words, HEADING.at_size(54).in_colour(INK), LEFT)
        face, rest = answer.cut_right(answer.h, 20)
        stamp, why = rest.cut_right(500, 20)
        portrait(canvas, side_likeness(self.table, asked.asked.seat), face)
        _spoken_reply(canvas, stamp.inset(0, 24), asked.reply or "unsure")
        if asked.reply == "declined":
            canvas.text(tr("A question that fits only one suspect need not be answered."), why, BODY.at_size(32))
        button(canvas, "onward", footer.middle(440, 90), tr("Carry on"), self.close, icon="next", default=True)
