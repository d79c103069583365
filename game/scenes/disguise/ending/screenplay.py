"""Writes the denouement, from what the table may know once the game is over."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from math import inf

from game.rules.disguise.cards import SeenCard
from game.rules.disguise.denouement import filled
from game.rules.disguise.murders import Murder, Part
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.tape.stagecraft import Gesture, Mood
from game.rules.disguise.view import DisguiseView, Ending, Proof
from game.scenes.disguise.ending.discretion import without_names
from game.scenes.disguise.ending.film import Film, Piece, Take
from game.scenes.disguise.ending.flashback import Clue, Flashback, Replay, clincher, clues_in, excerpts_of, parts_tied
from game.scenes.disguise.ending.gags import GAG_SECONDS, PLAY_SECONDS, gag_for
from game.scenes.disguise.ending.gathering import SEARCH_SECONDS, CloseUp, Gathering, Venue
from game.scenes.disguise.ending.lines import Lines, in_turn
from game.scenes.disguise.ending.roles import Player, Role
from game.scenes.disguise.ending.shadow_play import ShadowPlay
from game.scenes.disguise.tape.director import direct
from game.scenes.disguise.tape.reel import Reel
from game.storage.voices import clip_for
from game.words import tr

_THREE_MURDERS, _EACH_FURTHER = 119, 30
"""Seconds allowed."""
_CUTS = ((4, True), (3, True), (2, True), (2, False), (1, False))
"""From the fullest telling down: the most flashbacks to a murder, and whether its victim has the last word."""
Manner = tuple[Mood, Gesture]
_CONFESSING: tuple[Manner, ...] = ("cross", "point"), ("sad", "shrug"), ("sly", "flourish")
_CLEARED: tuple[Manner, ...] = ("pleased", "flourish"), ("calm", "hands-on-hips"), ("pleased", "shrug")
_LAUGH = 0.45
_TO_READ_A_CARD = 3.6


def write_film(rules: DisguiseRules, view: DisguiseView, ending: Ending, players: Mapping[str, Player]) -> Film:
    """`players` is by suspect. The more of them there are to unmask, the more briskly the murders are told."""
    scenes = {moment.scene.number: moment.scene for moment in ending.moments.values()}
    reel_of = cache(lambda number: direct(rules.script.stagecraft, scenes[number]))
    allowed = _THREE_MURDERS + _EACH_FURTHER * max(0, len(ending.proofs) - 3)
    for flashbacks, retorts in _CUTS:
        film = _Writer(rules, view, ending, players, reel_of).write(flashbacks, retorts)
        if film.seconds <= allowed:
            break
    return film


class _Writer:
    def __init__(
        self,
        rules: DisguiseRules,
        view: DisguiseView,
        ending: Ending,
        players: Mapping[str, Player],
        reel_of: Callable[[int], Reel],
    ) -> None:
        self._ending, self._players, self._reel_of = ending, players, reel_of
        self._film, self._lines, self._cast = Film(), Lines(rules), rules.cast
        self._host, self._says = rules.cast.host.id, self._lines.host
        self._colour = rules.script.chapter[view.case.chapter].colour
        room = "lounge" if "lounge" in rules.cast.room else rules.cast.rooms[0].id
        self._venue = Venue(rules.cast, view.scenes[0].setting if view.case.introductory else view.case.chapter, room)
        self._dead = {murder.victim for murder in ending.solution}
        self._accused: set[str] = set()
        self._unmasked: set[str] = set()

    def write(self, flashbacks: int, retorts: bool) -> Film:
        self._gather()
        for number, proof in enumerate(self._ending.proofs):
            self._film.begin_chapter()
            self._mourn(proof.murder.victim, number)
            self._look_back(proof, flashbacks)
            self._accuse(proof.murder.murderer)
            self._re_enact(proof.murder)
            self._confess(proof.murder, number, retorts)
        self._film.begin_chapter()
        if self._players:
            self._unmask()
        self._close()
        return self._film

    def _role(self, who: str, mood: Mood = "calm", gesture: Gesture = "none") -> Role:
        unmasked_at = -inf if who in self._unmasked else inf
        return Role(who, mood, gesture, who in self._dead, who in self._accused, self._players.get(who), unmasked_at)

    def _everyone(self, innocent: Mood = "calm", guilty: Mood = "sad") -> list[Role]:
        return [self._role(who, guilty if who in self._accused else innocent) for who in self._cast.suspect]

    def _gather(self) -> None:
        film = self._film
        film.begin_chapter()
        film.cut_to(Gathering(self._venue, self._role(self._host, "pleased", "flourish"), self._everyone(), 1.6))
        film.wait(0.3)
        film.play("halo", 1.5)
        film.say(self._host, self._says.gathers)
        film.say(self._host, self._says.solved if self._ending.winners else self._says.unsolved)
        film.wait(_LAUGH)

    def _mourn(self, victim: str, number: int) -> None:
        roles = self._role(self._host, "sad"), self._role(victim, "cross", "hands-on-hips")
        heading = tr("Murder {number} of {count}", number=number + 1, count=len(self._ending.proofs))
        self._film.cut_to(CloseUp(self._venue, roles, heading=heading))
        self._film.say(self._host, self._lines.epitaph(victim, number))
        self._film.wait(_LAUGH)

    def _look_back(self, proof: Proof, most: int) -> None:
        murder, moments = proof.murder, self._ending.moments
        clues = clues_in(proof, moments, most)
        if not clues:
            self._read(murder, max(proof.cards, key=lambda each: len(parts_tied(each, murder)), default=None), set())
        elif most > 1 and (card := clincher(proof, clues)):
            self._read(murder, card, self._replay(murder, clues_in(proof, moments, most - 1)))
        else:
            self._replay(murder, clues)

    def _read(self, murder: Murder, card: SeenCard | None, known: set[Part]) -> None:
        film, tied = self._film, known | parts_tied(card, murder) if card else known
        shown = card and self._discreet(card, murder)
        film.cut_to(Flashback(self._venue, self._colour, murder, shown, tied, withheld=[murder.murderer]))
        film.play("card-flip")
        film.say(self._host, self._says.reads if card else self._says.eliminates)
        film.wait(_LAUGH)

    def _discreet(self, card: SeenCard, murder: Murder) -> SeenCard:
        """It keeps quiet about this murder and those to come, until Pry has pointed."""
        murders = [proof.murder for proof in self._ending.proofs]
        culprits = {each.murderer for each in murders[murders.index(murder) :] if "murderer" in parts_tied(card, each)}
        return without_names(card, map(self._cast.mention, culprits))

    def _replay(self, murder: Murder, clues: Sequence[Clue]) -> set[Part]:
        """Returns the parts that their cards tie to the murder."""
        film, says = self._film, self._says
        film.play("tape")
        known: set[Part] = set()
        for index, (card, end, moment) in enumerate(clues):
            assert end.target
            start, reel = film.seconds, self._reel_of(moment.scene.number)
            replay = Replay(reel, excerpts_of(reel, moment), end)
            known = known | parts_tied(card, murder)
            told = {clue.end.target for clue in clues[: index + 1]}
            withheld = {murder.murderer, *(clue.end.target or "" for clue in clues if clue.end.target not in told)}
            answered_at = max(0.8, replay.seconds - 1.5)
            shown = self._discreet(card, murder)
            film.cut_to(
                Flashback(self._venue, self._colour, murder, shown, known, replay, end.target, answered_at, withheld)
            )
            film.wait(answered_at)
            if end.target == murder.murderer:
                film.say(self._host, says.sees_murderer)
            else:
                line = {"suspect": says.sees_suspect, "weapon": says.sees_weapon, "room": says.sees_room}[end.kind]
                film.play("pencil")
                film.say(self._host, self._lines.about(line, end.target))
            only_sight_of_card = sum(clue.card == card for clue in clues) == 1
            film.wait_until(start + max(replay.seconds, _TO_READ_A_CARD * only_sight_of_card))
        return known

    def _accuse(self, murderer: str) -> None:
        film, pointing, again = self._film, self._role(self._host, "cross", "point"), murderer in self._accused
        film.cut_to(Gathering(self._venue, pointing, self._everyone("shocked"), hunted=murderer))
        film.play("drumroll")
        found_at = film.seconds + SEARCH_SECONDS
        film.say(self._host, self._says.hunts)
        film.wait_until(found_at)
        self._accused.add(murderer)
        caught = self._role(murderer, "sly", "shrug") if again else self._role(murderer, "shocked")
        film.cut_to(CloseUp(self._venue, (pointing, caught), lit=murderer))
        film.say(self._host, self._says.accuses_again if again else self._lines.about(self._says.accuses, murderer))
        film.play("gasp", -0.2)
        film.wait(_LAUGH)

    def _re_enact(self, murder: Murder) -> None:
        film, start, about = self._film, self._film.seconds, self._lines.about
        film.cut_to(ShadowPlay(self._venue, murder))
        for after, effect in (*gag_for(murder.weapon).sounds, (GAG_SECONDS, "halo")):
            film.play(effect, after)
        pieces = Piece(about(self._says.where, murder.room)), Piece(about(self._says.how, murder.weapon))
        film.say_in_pieces(self._host, pieces)
        film.wait_until(start + PLAY_SECONDS)

    def _confess(self, murder: Murder, number: int, retort: bool) -> None:
        film = self._film
        murderer = self._role(murder.murderer, *_CONFESSING[number % len(_CONFESSING)])
        film.cut_to(CloseUp(self._venue, (murderer, self._role(murder.victim, "calm")), lit=murder.murderer))
        film.say(murder.murderer, self._lines.motive(murder, number))
        film.wait(_LAUGH)
        if retort:
            roles = self._role(murder.murderer, "sad"), self._role(murder.victim, "sly", "hands-on-hips")
            film.cut_to(CloseUp(self._venue, roles, lit=murder.victim))
            film.say(murder.victim, self._lines.retort(murder.victim, number))
            film.wait(_LAUGH)

    def _unmask(self) -> None:
        """The innocent go first and the worst last. A player's victim is unmasked by being named."""
        film, solution = self._film, self._ending.solution
        film.cut_to(Gathering(self._venue, self._role(self._host, "sly", "flourish"), self._everyone()))
        film.say(self._host, self._says.masks_off)
        victims = {who: [each.victim for each in solution if each.murderer == who] for who in self._players}
        named = {victim for each in victims.values() for victim in each}
        in_order = sorted(self._players, key=lambda who: (len(victims[who]), who in self._dead))
        for number, who in enumerate(in_order):
            if victims[who] or who not in named:
                self._unmask_one(who, victims[who], number)

    def _unmask_one(self, who: str, victims: list[str], number: int) -> None:
        film, says, start = self._film, self._says, self._film.seconds
        call = filled(says.calls, self._players[who].name)
        pieces = [Piece(call, silent=not clip_for(self._host, call)), Piece(self._lines.about(says.were, who))]
        if not victims:
            pieces.append(Piece(says.died if who in self._dead else in_turn(says.innocent, number)))
        pieces += (self._killed(victim) for victim in victims)
        if victims and who in self._dead:
            pieces.append(Piece(says.died_too))
        _, *ends = film.say_in_pieces(self._host, pieces)
        roles = [
            self._role(self._host, "sly", "point"),
            self._role(who, "shocked") if victims else self._role(who, *_CLEARED[number % len(_CLEARED)]),
            *(self._role(victim, "cross") for victim in victims),
        ]
        for index, at in enumerate((end - 0.6 for end in ends[: 1 + len(victims)]), 1):
            if roles[index].player and roles[index].who not in self._unmasked:
                self._unmasked.add(roles[index].who)
                roles[index] = roles[index]._replace(unmasked_at=at - start)
                film.sounds.append((at, "unmask"))
        film.takes.append(Take(start, CloseUp(self._venue, roles, lit=who if victims else "")))
        film.wait(2 * _LAUGH if victims else 0.1)

    def _killed(self, victim: str) -> Piece:
        as_suspect = self._lines.about(self._says.killed, victim)
        if victim not in self._players:
            return Piece(as_suspect)
        as_player = filled(self._says.killed, self._players[victim].name)
        return Piece(as_player, "" if clip_for(self._host, as_player) else as_suspect)

    def _close(self) -> None:
        host = self._role(self._host, "pleased", "flourish")
        self._film.cut_to(Gathering(self._venue, host, self._everyone("pleased")))
        self._film.say(self._host, self._says.closes)
        self._film.wait(1)
