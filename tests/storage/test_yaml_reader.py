"""The reader against a schema that uses every kind of type."""

from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct, field

from game.core.faults import Flaw
from game.core.schema import OWN_FILE, Colour, Picture
from game.storage.yaml_reader.document import read_document
from game.storage.yaml_reader.reader import read_value
from tests.storage.houses import faults_of


class Walk(Struct, tag="walk", tag_field="do"):
    start: str = field(name="from")


class Wait(Struct, tag="wait", tag_field="do"):
    seconds: Annotated[float, Meta(gt=0)] = 1


class Scene(Struct):
    beats: tuple[str | Walk | Wait, ...] = ()
    picture: Picture = ""
    scenes: tuple[Annotated["Scene", OWN_FILE], ...] = ()


class Play(Struct):
    text: str = ""
    flag: bool = False
    number: Annotated[int, Meta(ge=0, le=99)] = 0
    mixed: tuple[int | str | None, ...] = ()
    face: Literal["no", "white"] | int = 0
    pair: tuple[int, str] = (0, "")
    colour: Colour = "#000000"
    by_number: dict[int, frozenset[str]] = {}
    scenes: tuple[Annotated[Scene, OWN_FILE], ...] = ()


@pytest.fixture
def read(tmp_path):
    def read(text, **others):
        for name, content in {"play": text, **others}.items():
            (tmp_path / f"{name}.yaml").write_text(content, encoding="utf-8")
        return read_value(tmp_path / "play.yaml", read_document(tmp_path / "play.yaml"), Play)

    return read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("text: 2:00", Play(text="2:00")),
        ("text: no", Play(text="no")),
        ("text: 2001-13-45", Play(text="2001-13-45")),
        ("text: >\n  a\n  b\n", Play(text="a b")),
        ("```yaml\nflag: on\n```", Play(flag=True)),
        ("flag: TRUE", Play(flag=True)),
        ("flag: Yes", Play(flag=True)),
        ("number: 010", Play(number=10)),
        ("number: '7'", Play(number=7)),
        ("mixed: [1, '1', one, ~]", Play(mixed=(1, "1", "one", None))),
        ("face: no", Play(face="no")),
        ("face: White", Play(face="white")),
        ("pair: [1, 1]", Play(pair=(1, "1"))),
        ("by_number: {1: [a]}", Play(by_number={1: frozenset("a")})),
        ("---\nscenes:\n\t\n---\n", Play()),
        ("by_number:\n\xa0\xa01:\xa0[a]", Play(by_number={1: frozenset("a")})),
        (
            "scenes: [{beats: [hi, &w {do: walk, from: a}, {<<: *w, from: b}, {do: wait, seconds: .5}]}]",
            Play(scenes=(Scene(("hi", Walk("a"), Walk("b"), Wait(0.5))),)),
        ),
    ],
)
def test_the_schema_decides_what_a_value_means(read, text, expected):
    reading = read(text)
    assert (reading.value, reading.faults) == (expected, [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("numbr: 1", "Did you mean 'number'?"),
        ("flag: no", "'flag' is repeated from line 1"),
        ("number: 100", "at most 99"),
        ("number: " + "9" * 5000, "whole number"),
        ("number: 2:00", "whole number"),
        ("colour: #ff0000", "in quotes"),
        ("text: [a]", "cannot be a list"),
        ("face: purple", "no or white"),
        ("pair: [1]", "at least 2"),
        ("by_number: {1: [], 01: []}", "repeated"),
        ("scenes: [{beats: [{do: wlak}]}]", "Did you mean 'walk'?"),
        ("scenes: [{beats: [{do: walk}]}]", "lacks the key 'from'"),
        ("scenes: [{beats: [{from: a}]}]", "needs the key 'do'"),
        ("scenes: [{beats: [{do: walk, from: here, there}]}]", "put quotes round"),
        ("scenes: [{picture: gone.svg}]", "'gone.svg' is missing"),
        ("scenes: [gone.yaml]", "'gone.yaml' is missing"),
        ("scenes: [play.yaml]", "includes itself"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_gives_its_line_and_cure(read, text, words):
    (fault,) = read(f"flag: yes\n{text}").faults
    assert fault.place == "line 2"
    assert words in fault.message


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("scenes:\n\t- a", 2, "Use spaces"),
        ("flag: no\ntext: a: b", 2, "put quotes round"),
        ("flag: no\nmixed: [a, b\nface: 1\nnumber: 2", 2, "Close each ["),
        ('text: "a\nflag: no', 1, "Close the quotes"),
        ("scenes: [{colour: #ff0000}]\nflag: no", 1, "put the colour in quotes"),
        ("flag: no\ntext:a\nface: 1", 2, "space after the colon"),
        ("flag: no\ntext: a\x07", 2, "invisible character"),
        ("flag: no\n---\nface: 1", 3, "second document"),
    ],
)
def test_broken_syntax_gives_its_line_and_cure(read, text, line, words):
    (fault,) = faults_of(read, text)
    assert fault.place == f"line {line}"
    assert words in fault.message


def test_all_faults_are_reported_together(read):
    assert [fault.place for fault in read("flag: maybe\nnumber: x\ntxet: a").faults] == ["line 1", "line 2", "line 3"]


def test_a_flaw_is_placed_in_the_included_file_that_holds_it(read, tmp_path):
    reading = read("scenes:\n- {}\n- act.yaml", act="scenes: [inner.yaml]", inner="beats:\n- hi\n- do: walk\n  from: a")
    assert reading.value.scenes[1].scenes[0].beats == ("hi", Walk("a"))
    for keys, line in [((1, "start"), 4), ((1, "from"), 4), ((0, "absent"), 2)]:
        fault = reading.place.locate(Flaw(("scenes", 1, "scenes", 0, "beats", *keys), "wrong"))
        assert (fault.file, fault.place) == (str(tmp_path / "inner.yaml"), f"line {line}")


def test_a_picture_beside_the_file_wins_over_the_built_in_one(read, tmp_path):
    text = r"scenes: [{picture: cake\cola.svg}]"
    assert read(text).value.scenes[0].picture == "cake/cola.svg"
    (tmp_path / "cake").mkdir()
    (tmp_path / "cake/cola.svg").write_text("<svg/>")
    assert read(text).value.scenes[0].picture == str(tmp_path / "cake/cola.svg")
