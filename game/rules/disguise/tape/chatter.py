"""Shares out the remarks as a tape is cast, so that most business is talked about and nothing is said twice."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.chance import Chance
from game.rules.disguise.tape.beats import Line
from game.rules.disguise.tape.blocking import Opening, moments
from game.rules.disguise.tape.remarks import Patter, Remark, Remarks
from game.rules.disguise.tape.script import Cue, SceneScript


class Offer(NamedTuple):
    """A remark that somebody could make, if the right deed were cast."""

    speaker: str
    remark: Remark

    def fits(self, deed: Cue) -> bool:
        if (self.remark.does, self.remark.thing) != (deed.does, deed.thing):
            return False
        return self.speaker in (deed.who, deed.to) if deed.to else self.speaker not in deed.joined_by


class Chatter:
    def __init__(self, remarks: Remarks, chance: Chance) -> None:
        self._remarks, self._chance = remarks, chance
        self._heard: set[Offer] = set()
        self.said: dict[tuple[str, int], Line] = {}
        """By the scene's id and the beat's index."""

    def likeliest_first(self, scene: SceneScript, gaps: Iterable[Opening]) -> list[Opening]:
        """A remark between a line and its answer would spoil a joke, so those gaps come last."""
        return sorted(self._chance.shuffled(gaps), key=lambda gap: splits_an_exchange(scene, gap.index))

    def offers(self, scene: SceneScript, gap: Opening, doer: str) -> list[Offer]:
        """None once more than half of the scene's business is talked about. The rest is left to sharp eyes."""
        business = sum(bool(cue.business or cue.does) for cue in scene.beats)
        if 2 * sum(id == scene.id for id, _ in self.said) > business:
            return []
        present = next(moment.present for moment in moments(scene) if moment.index == gap.index)
        patter = {who: self._remarks.get(who, Patter()) for who in present}
        offers = (
            Offer(who, remark)
            for who in present
            for remark in (patter[who].excuses if who == doer else patter[who].comments)
        )
        return [each for each in offers if each not in self._heard]

    def remark_on(self, gap: Opening, deed: Cue, offers: Sequence[Offer]) -> None:
        if fitting := [each for each in offers if each.fits(deed)]:
            speaker, remark = offer = self._chance.pick(fitting)
            self._heard.add(offer)
            to = deed.to if speaker == deed.who else deed.who
            self.said[gap.scene, gap.index] = Line(speaker, remark.says, remark.mood, to=to)


def splits_an_exchange(scene: SceneScript, index: int) -> bool:
    before, after = (
        next(cue for cue in (*side, Cue()) if not (cue.business or cue.does))
        for side in (scene.beats[index::-1], scene.beats[index:])
    )
    return bool(before.says and after.says) and (before.to == after.who or after.to == before.who)
