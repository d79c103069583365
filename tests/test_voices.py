import pygame
import pytest

from game.storage import voices
from game.storage.paths import ASSETS
from game.storage.voices import MOUTH_RATE, Clip, clip_for
from tools.voices.__main__ import TRANSCRIPTS
from tools.voices.judging import judge
from tools.voices.library import Library, file_for
from tools.voices.lines import Line, all_lines
from tools.voices.respelling import spell_out
from tools.voices.speakers import VOICES

CURE = "Run: python -m tools.voices --check"
MOST_BYTES = 8_000_000


@pytest.fixture(scope="module")
def lines():
    return all_lines()


@pytest.fixture(scope="module")
def library():
    return Library(ASSETS, TRANSCRIPTS)


@pytest.fixture
def mixer():
    was_open = pygame.mixer.get_init()
    pygame.mixer.init(44100)
    yield
    if not was_open:
        pygame.mixer.quit()


def test_every_line_has_an_up_to_date_clip(lines, library):
    assert {line.speaker for line in lines} == set(VOICES)
    assert [line for line in lines if not library.has(line)] == [], CURE
    assert all(clip_for(*line) == library.clips[line] for line in lines)


def test_no_clip_is_stale(lines, library):
    assert set(library.clips) - set(lines) == set(), CURE
    assert library.stale_files(lines) == [], CURE


def test_the_mixer_loads_the_shortest_clip_of_every_speaker(library, mixer):
    for speaker in VOICES:
        own = (clip for line, clip in library.clips.items() if line.speaker == speaker)
        clip = min(own, key=lambda each: each.seconds)
        assert pygame.Sound(ASSETS / clip.file).get_length() == pytest.approx(clip.seconds, abs=0.03), speaker


def opus_seconds(data):
    """From the count of samples on the last Ogg page, less those that the header says to skip."""
    last_page, header = data.rindex(b"OggS\0\4"), data.index(b"OpusHead")
    samples, skipped = data[last_page + 6 : last_page + 14], data[header + 10 : header + 12]
    return (int.from_bytes(samples, "little") - int.from_bytes(skipped, "little")) / 48_000


def test_every_clip_is_whole_and_the_mouth_keeps_time(library):
    for line, clip in library.clips.items():
        assert opus_seconds((ASSETS / clip.file).read_bytes()) == pytest.approx(clip.seconds, abs=0.03), line
        assert len(clip.mouth) == pytest.approx(clip.seconds * MOUTH_RATE, abs=1.1), line
        assert {"0"} != set(clip.mouth) <= set("012"), line


def test_no_clip_was_heard_as_a_rude_word(library):
    heard = {line: library.heard.get(clip.file, "") for line, clip in library.clips.items()}
    assert {line: words for line, words in heard.items() if judge(line.text, words).rude} == {}


def test_the_voices_fit_their_share_of_the_download():
    assert sum(path.stat().st_size for path in (ASSETS / "voices").rglob("*.*")) < MOST_BYTES


def test_an_unrecorded_line_has_no_clip():
    assert clip_for("pry", "Nobody ever wrote this.") is None
    assert clip_for("nobody", "Good morning.") is None


@pytest.mark.parametrize("contents", [None, "{", "[]"])
def test_a_missing_or_damaged_index_means_silence(contents, lines, tmp_path, monkeypatch):
    if contents:
        (tmp_path / "voices").mkdir()
        (tmp_path / voices.INDEX).write_text(contents)
    monkeypatch.setattr(voices, "ASSETS", tmp_path)
    monkeypatch.setattr(voices, "_index", voices._index.__wrapped__)
    assert clip_for(*lines[0]) is None


def test_the_mouth_is_shut_outside_the_clip():
    clip = Clip("", 0.25, "212")
    assert [clip.mouth_at(seconds) for seconds in (-0.01, 0, 0.1, 0.2, 0.25)] == [0, 2, 1, 2, 0]


def test_only_changed_lines_lose_their_clips(tmp_path, monkeypatch):
    kept, cut, recast = Line("pry", "Aha!"), Line("pry", "Oho!"), Line("plum", "Aha!")
    before = Library(tmp_path, tmp_path / "heard.json")
    for line in (kept, cut, recast):
        before.path(line).parent.mkdir(parents=True, exist_ok=True)
        before.path(line).touch()
        before.clips[line], before.heard[file_for(line)] = Clip(file_for(line), 1, "1"), line.text
    before.save()
    monkeypatch.setitem(VOICES, "plum", VOICES["plum"]._replace(pitch=99))

    after = Library(tmp_path, tmp_path / "heard.json")
    after.keep_only([kept, recast])

    assert (list(after.clips), list(after.heard)) == ([kept], [file_for(kept)])
    assert list(tmp_path.rglob("*.opus")) == [after.path(kept)]


@pytest.mark.parametrize(
    ("caption", "spoken"),
    [
        ("Sgt. Gray and M. Brunette", "Sergeant Gray and Monsieur Brunette"),
        ("Mr. Green came at 1:00.", "Mister Green came at 1 o'clock."),
        ("At 11:00 o'clock", "At 11 o'clock"),
        ("Well... perhaps", "Well, perhaps"),
    ],
)
def test_titles_and_times_are_spelt_out(caption, spoken):
    assert spell_out(caption) == spoken


@pytest.mark.parametrize(
    ("text", "heard", "good"),
    [
        ("Sergeant Gray owes ninety seven dollars.", "Sgt. Grey owes $97", True),
        ("Hello, pass the glass.", "hello pass the glass", True),
        ("Who held the rope?", "Who held the soap?", False),
        ("Pick up the red pawn and move it along.", "Pick up the red porn and move it along.", False),
    ],
)
def test_a_take_is_judged_by_its_sound(text, heard, good):
    assert judge(text, heard).good is good
