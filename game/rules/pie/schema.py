"""The shape of rules/pie.yaml."""

from functools import cached_property
from typing import Annotated, Final, Literal, get_args

from msgspec import Meta, Struct, field

from game.core.contract import Edition
from game.core.schema import Character, Id, Name, Picture, Rulebook, Text, Thing
from game.rules.pie.actions import Answer
from game.words import tr

ActionCard = Literal["splat", "reveal", "all-reveal", "forfeit"]
ACTION_CARDS: Final[tuple[ActionCard, ...]] = get_args(ActionCard)

Count = Annotated[int, Meta(ge=0, le=200)]
Row = Meta(min_length=2, max_length=12)
"""As many things of one kind as fit in a row of the notebook."""


DIE_SIDES = 6
"""Of the die that decides a throw."""
HANDICAPS = range(2, 6)
"""How many of that die's sides may be hits. A hit takes one away from the thrower, and a miss adds one."""
FIRST_HANDICAP = 4


class CardFace(Struct, frozen=True):
    name: Name
    about: Text
    picture: Picture


class Prop(Thing, frozen=True):
    worn: Picture
    """Drawn over a portrait."""


class Missile(Thing, frozen=True):
    splat: Picture
    """The mark that it leaves."""


class Mess(Struct, frozen=True):
    name: Name
    missiles: Annotated[tuple[Missile, ...], Meta(min_length=1, max_length=8)]


class PieOptions(Struct, frozen=True):
    """The defaults are the classic game."""

    forfeits: bool = False
    everyone_throws: bool = False
    mess: Id = "pies"
    dice: Annotated[int, Meta(ge=1, le=2)] = 1
    splat_cards: Count = 48
    reveal_cards: Count = 24
    all_reveal_cards: Count = 6
    forfeit_cards: Count = 12
    cards_per_room: Annotated[int, Meta(ge=1, le=50)] = 6
    deal_only_splats: bool = True
    """Whether the action cards dealt to the rooms are all Splats (P2), or drawn from every kind in use."""
    spent_cards_return: bool = True
    reserve_joins_last_deck: bool = False
    push_your_luck: bool = False
    """Whether a clue may be followed by another draw, at the risk of a Splat."""
    loose_pies: Annotated[int, Meta(ge=0, le=12)] = 0
    """How many lie about the house, to be picked up and thrown at rivals. Later players also start with some."""
    keep_the_pie: bool = False
    """Whether, in a game with loose pies, whoever draws a Splat while carrying none keeps its pie."""
    second_chances: bool = False
    """Whether a wrong accusation costs a pie in the face and a turn, instead of the game."""
    showdown: bool = True
    """If false, the last clue starts a scramble, in which everyone drops half their clues each turn."""

    @property
    def may_linger(self) -> bool:
        """Whether a turn that begins in the Accusation Room offers both leaving and staying."""
        return self.second_chances or not self.showdown

    @property
    def splats_arm(self) -> bool:
        return self.keep_the_pie and bool(self.loose_pies)

    @property
    def is_caper(self) -> bool:
        return self.push_your_luck or bool(self.loose_pies) or self.may_linger

    @property
    def action_counts(self) -> dict[ActionCard, int]:
        """How many of each action card are in use."""
        return {
            "splat": self.splat_cards,
            "reveal": self.reveal_cards,
            "all-reveal": self.all_reveal_cards,
            "forfeit": self.forfeit_cards if self.forfeits else 0,
        }


class PieRules(Rulebook[PieOptions], frozen=True, kw_only=True, dict=True):
    characters: Annotated[tuple[Character, ...], Row]
    pies: Annotated[tuple[Thing, ...], Row]
    rooms: Annotated[tuple[Thing, ...], Row]
    accusation_room: Thing
    action_cards: dict[ActionCard, CardFace]
    props: Annotated[tuple[Prop, ...], Meta(max_length=8)]
    messes: Annotated[dict[Id, Mess], Meta(min_length=1)]
    die: Annotated[tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(min_length=1, max_length=20)]
    confessions: dict[Id, Text] = field(default_factory=dict)
    """Why each character would have done it, in their own words."""

    @cached_property
    def thing(self) -> dict[str, Thing]:
        """Every clue card, action card and prop, and the Accusation Room, by id."""
        cards = (Thing(kind, face.name, face.picture) for kind, face in self.action_cards.items())
        things = (*self.characters, *self.pies, *self.rooms, self.accusation_room, *self.props, *cards)
        return {each.id: each for each in things}

    @cached_property
    def clues_by_kind(self) -> tuple[tuple[str, ...], ...]:
        """The ids of the characters, of the pies and of the rooms."""
        return tuple(tuple(each.id for each in things) for things in (self.characters, self.pies, self.rooms))

    @cached_property
    def clues_to_find(self) -> int:
        """All but the three in the pouch."""
        return sum(len(kind) - 1 for kind in self.clues_by_kind)

    def missiles(self, options: PieOptions) -> dict[str, Missile]:
        return {each.id: each for each in self.messes[options.mess].missiles}

    def mention(self, thing: str) -> str:
        """A thing's name as it stands in a sentence."""
        named = self.thing[thing]
        return named.name if isinstance(named, Character) else tr("the {thing}", thing=named.name)

    def spell_out(self, answer: Answer) -> str:
        culprit, pie, room = map(self.mention, answer.parts)
        return tr("{culprit}, with {pie}, in {room}", culprit=culprit, pie=pie, room=room)


PieEdition = Edition[PieRules, PieOptions]
