"""The sheets as a real browser prints them."""

import re
import sys

import pytest
from msgspec.structs import replace

from game.core.schema import LONGEST_NAME
from game.games import GAMES
from game.scenes.paper.page import page
from game.widgets.card import Subject
from tests.support import browser as chromium
from tests.support.editions import shipped
from tests.support.programs import require

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the browser is driven through a Linux shell")

LONG = "Her Grace the Dowager Duchess of Much Wenlock and Marlborough"[:LONGEST_NAME]
MOST = {
    "cake": {"characters": 8, "furniture": 8, "times": 8, "drinks": 8},
    "pie": {"characters": 12, "pies": 12, "rooms": 12},
    "manor": {"characters": 8, "weapons": 6, "rooms": 12},
}
SPILT = """[...document.querySelectorAll(".sheet :is(section, article, li, .name, .line, h2, h3)")].filter(each => {
    const frame = each.parentElement.closest("li, .card, .cell, article, section, header, .sheet");
    const [inner, outer] = [each, frame].map(one => one.getBoundingClientRect());
    return Math.max(outer.top - inner.top, inner.bottom - outer.bottom, inner.right - outer.right) > 2;
}).map(each => each.className + ": " + each.textContent.trim().slice(0, 30))"""
CUT_SHORT = '[...document.querySelectorAll("article p")].filter(p => p.scrollHeight > p.clientHeight + 2).length'


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    require(chromium.PROGRAM)
    with chromium.browser(tmp_path_factory.mktemp("profile")) as running:
        yield running


def show(browser, folder, rules, options, names, readers):
    table = [Subject("", name, "players/fox.svg") for name in names]
    (file := folder / "sheets.html").write_bytes(page(rules, options, table, table[:readers]))
    browser.open(file)


def pages_in(pdf):
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


def lengthened(things, count):
    return tuple(replace(things[at % len(things)], name=LONG) for at in range(count))


def largest(game):
    rules = replace(shipped(game).rules, title=LONG)
    if game in MOST:
        return replace(rules, **{key: lengthened(getattr(rules, key), most) for key, most in MOST[game].items()})
    cast, traits = rules.cast, tuple(each.id for each in rules.cast.traits)
    suspects = tuple(
        replace(each, name=LONG, biography="Ever so long. " * 140, traits=traits) for each in cast.suspects
    )
    cast = replace(cast, suspects=suspects, rooms=lengthened(cast.rooms, 5), weapons=lengthened(cast.weapons, 5))
    return replace(rules, cast=cast, cases=tuple(replace(each, title=LONG, murders=6) for each in rules.cases))


@pytest.mark.parametrize("game", GAMES)
def test_each_player_gets_one_page_on_either_paper(browser, tmp_path, game):
    show(browser, tmp_path, shipped(game).rules, shipped(game).options, ["Mia", "Dad", "Owl"], 2)
    assert {paper: pages_in(browser.pdf(paper)) for paper in chromium.PAPER_INCHES} == {"A4": 2, "Letter": 2}
    assert browser.evaluate(SPILT) == []
    assert browser.evaluate(CUT_SHORT) == 0
    assert browser.evaluate("[...document.fonts].map(font => font.status)") == ["loaded", "loaded"]


@pytest.mark.parametrize("game", GAMES)
def test_the_largest_rules_and_the_longest_names_still_fit(browser, tmp_path, game):
    show(browser, tmp_path, largest(game), shipped(game).options, ["Wolfeschlegelsteinhausen"] * 6, 1)
    assert browser.evaluate(SPILT) == []
    assert pages_in(browser.pdf("Letter")) == 1
