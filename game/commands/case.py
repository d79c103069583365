"""`case`: one Murder in Disguise mystery, solution and all."""

from argparse import Namespace
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from game.commands.arguments import Subparsers, add_json_flag, add_rules_arguments, numbered_players
from game.commands.output import say, say_json
from game.games import kit_for
from game.match.match import Match
from game.storage.editions import load_edition

if TYPE_CHECKING:
    from game.rules.disguise.cards import Card
    from game.rules.disguise.cases import Case
    from game.rules.disguise.schema import DisguiseRules
    from game.rules.disguise.state import Mystery


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("case", help="print one Murder in Disguise mystery, with its solution")
    parser.add_argument("case", metavar="ID", help="such as blue-2")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same as `play` takes (default: 0)")
    add_rules_arguments(parser)
    add_json_flag(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    kit = kit_for("disguise")
    edition = load_edition(kit, arguments.preset, arguments.rules)
    rules, case = edition.rules, edition.rules.case_called(arguments.case)
    edition = replace(edition, options=replace(edition.options, case=case.id))
    # Dealt as for a real game, so that `play` with this seed opens the very same mystery.
    lineup = numbered_players(kit, edition, kit.players(edition).fewest)
    mystery = Match.begin(kit, edition, lineup, arguments.seed).record.deal.mystery
    if arguments.json:
        say_json(_summary(rules, case, mystery))
    else:
        say(*_report(rules, case, mystery))
    return 0


def _summary(rules: "DisguiseRules", case: "Case", mystery: "Mystery") -> dict[str, Any]:
    summary = {
        "solution": mystery.solution,
        "facts": [_fact(card) for card in mystery.cards],
        "scripts": [scene.id for scene in mystery.tape.scenes],
    }
    if given := rules.given(case):
        summary["given"] = given
    return dict(msgspec.to_builtins(summary))


def _fact(card: "Card") -> dict[str, Any]:
    phrases = [
        {"text": card.text[end.start :][: len(end.phrase)], "scene": end.scene, "means": end.target}
        for end in card.loose_ends
    ]
    return {"text": card.text, "tags": card.tags, "scenes": card.scenes, "says": card.says, "phrases": phrases}


def _report(rules: "DisguiseRules", case: "Case", mystery: "Mystery") -> list[str]:
    from game.rules.disguise.narration import read_out  # Late, so that the other commands do not wait for it.

    lines = [f"{case.title} ({case.id}, {case.difficulty})", read_out(case)]
    for heading, cards in (f"{rules.cast.host.name}'s facts", mystery.lesson_cards), ("Facts", mystery.cards):
        if cards:
            lines += "", f"{heading}:"
            lines += (f"{number:2}. {_card(rules, card)}" for number, card in enumerate(cards, 1))
    return [*lines, "", "Solution:", *(f"  {rules.spell_out(murder)}." for murder in mystery.solution)]


def _card(rules: "DisguiseRules", card: "Card") -> str:
    ends = (f"scene {end.scene}: {rules.cast.mention(card.fact.filled[end.blank])}" for end in card.loose_ends)
    return f"[{''.join(card.tags)}] {card.text}" + (f" ({'; '.join(ends)})" if card.loose_ends else "")
