import pygame
import pytest

from game.games import kit_for
from game.storage import voices
from game.storage.editions import load_rules
from game.storage.paths import ASSETS
from game.storage.voices import MOUTH_RATE, Clip, clip_for
from tools.voices.__main__ import TRANSCRIPTS
from tools.voices.judging import edits, judge, words
from tools.voices.library import Library, file_for
from tools.voices.lines import Line, all_lines
from tools.voices.respelling import spell_out
from tools.voices.speakers import VOICES

CURE = "Run: python -m tools.voices --check"
MOST_BYTES = 20_000_000
MOST_WORDS_MISHEARD = 0.04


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
    assert {line: said for line, said in heard.items() if judge(line.text, said).rude} == {}


def test_every_clip_is_checked_and_few_words_are_misheard(library):
    assert [line for line, clip in library.clips.items() if clip.file not in library.heard] == [], CURE
    pairs = [(words(line.text), words(library.heard[clip.file])) for line, clip in library.clips.items()]
    assert sum(edits(*pair) for pair in pairs) / sum(len(meant) for meant, _ in pairs) <= MOST_WORDS_MISHEARD


def test_no_two_speakers_share_a_voice():
    assert len({voice.model for voice in VOICES.values()}) == len(VOICES)


def test_just_the_suspects_with_the_trait_have_an_accent():
    suspects = load_rules(kit_for("disguise")).cast.suspects
    accented = {speaker for speaker, voice in VOICES.items() if voice.accent or voice.dialect != "en-us"}
    assert accented == {each.id for each in suspects if "accent" in each.traits}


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
    monkeypatch.setitem(VOICES, "plum", VOICES["plum"]._replace(pace=0.5))

    after = Library(tmp_path, tmp_path / "heard.json")
    after.keep_only([kept, recast])

    assert (list(after.clips), list(after.heard)) == ([kept], [file_for(kept)])
    assert list(tmp_path.rglob("*.opus")) == [after.path(kept)]


def add_take(library, line, take):
    take.write_text(line.text)
    library.add(line, Clip(file_for(line), 1, "1"), take)


def test_two_runs_at_once_make_one_index(tmp_path):
    lines = Line("pry", "Aha!"), Line("plum", "Oho!")
    runs = [Library(tmp_path, tmp_path / "heard.json") for _ in lines]
    for run, line in zip(runs, lines, strict=True):
        run.keep_only(lines)
        add_take(run, line, tmp_path / "take")
    for run, line in zip(runs, lines, strict=True):
        run.note_heard(line, line.text)

    after = Library(tmp_path, tmp_path / "heard.json")

    assert all(map(after.has, lines))
    assert after.heard == {file_for(line): line.text for line in lines}


def test_a_retake_that_is_stopped_part_way_is_made_again(tmp_path):
    line, library = Line("pry", "Aha!"), Library(tmp_path, tmp_path / "heard.json")
    add_take(library, line, tmp_path / "take")
    library.note_heard(line, "Uh-huh")
    with pytest.raises(FileNotFoundError):
        library.add(line, Clip(file_for(line), 2, "11"), tmp_path / "lost")

    after = Library(tmp_path, tmp_path / "heard.json")

    assert (after.has(line), after.heard) == (False, {})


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
