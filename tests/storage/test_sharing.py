"""A house goes to another computer as one zip, and a zip can do nothing but add a house."""

import shutil
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from PIL import Image

from game.games import kit_for
from game.scenes.dialogs.fault_list import FaultList
from game.storage import file_manager, parcels
from game.storage.choice import Choice, chosen_files
from game.storage.editions import load_edition
from game.storage.kept_pictures import with_pictures_kept
from game.storage.own_copy import make_own_copy
from game.storage.paths import MAPS, RULES
from game.storage.sharing import choice_in, share
from tests.storage.houses import edited, faults_of
from tests.support.photos import CAMERA, QUARTERS, phone_photo, quarters_of
from tests.support.screens import on_the_spot
from tools.tour.driver import Driver
from tools.tour.front import drop

COTTAGE = MAPS / "garden-cottage.tmx"


def zipped(path, files, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return path


def unpack(parcel):
    with parcels.unpacked(parcel) as folder:
        return folder


def test_a_house_is_shared_by_mouse_and_played_on_another_computer(home, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(file_manager, "open_folder", opened.append)
    driver = Driver()
    driver.click("game:cake", "files")
    assert "share" not in driver.clickable()
    driver.click("map:1", "make", "onward")
    phone_photo(opened[0] / "gran.jpg")
    (opened[0] / "diary.txt").write_text("Not for sharing")
    edited(opened[0] / "my-rules-1.yaml", opened[0], ("characters/scarlet.svg", "gran.jpg"))
    driver.click("share")
    (parcel,) = opened[1].iterdir()
    parcel = shutil.move(parcel, tmp_path)
    assert "diary.txt" not in ZipFile(parcel).namelist()
    driver.app.keeper.finish()
    shutil.rmtree(home)

    driver = Driver()
    drop(driver, parcel)
    driver.click("onward", "start")
    edition = driver.match.edition
    assert edition.board == load_edition(kit_for("cake"), map_file=COTTAGE).board
    assert quarters_of(on_the_spot().get(edition.rules.characters[0].picture, (30, 40))) == QUARTERS


@pytest.mark.parametrize("name", ["gran.jpg", "gran.png", "gran.webp"])
def test_a_shared_photograph_does_not_say_where_it_was_taken(tmp_path, name):
    phone_photo(tmp_path / name)
    rules = edited(RULES / "cake.yaml", tmp_path, ("characters/scarlet.svg", name))
    copy = unpack(share(kit_for("cake"), Choice(rules))) / name
    assert dict(Image.open(copy).getexif()) == {274: 6}
    assert CAMERA.encode() not in copy.read_bytes()


@pytest.mark.parametrize("game", ["pie", "disguise"])
def test_a_shared_copy_of_any_game_is_whole(game):
    kit = kit_for(game)
    own = make_own_copy(kit)
    added = choice_in(unpack(share(kit, own)))
    shutil.rmtree(own.rules.parent)
    assert with_pictures_kept(load_edition(kit, rules_file=added.rules)).board == load_edition(kit).board


def test_rules_that_are_played_in_a_built_in_house_arrive_with_it_chosen(tmp_path):
    first, second = (share(kit_for("cake"), Choice(edited(RULES / "cake.yaml", tmp_path), COTTAGE)) for _ in range(2))
    assert first != second
    folder = unpack(second)
    assert choice_in(folder) == Choice(folder / "cake.yaml", COTTAGE)


def test_a_picture_named_by_its_whole_path_is_not_shared_broken(tmp_path):
    rules = edited(RULES / "cake.yaml", tmp_path, ("characters/scarlet.svg", str(phone_photo(tmp_path / "gran.jpg"))))
    (fault,) = faults_of(share, kit_for("cake"), Choice(rules))
    assert "Put it beside this file" in fault.message


@pytest.mark.parametrize("packed", ["folder", "mac", "backslashes"])
def test_a_house_that_was_packed_by_hand_is_added_and_chosen(home, tmp_path, packed):
    house, rules = COTTAGE.read_bytes(), (RULES / "cake.yaml").read_bytes()
    parcel = tmp_path / "Our house.ZIP"
    if packed == "folder":
        (parcel := tmp_path / "Our house").mkdir()
        (parcel / "ours.tmx").write_bytes(house)
        (parcel / "rules.yaml").write_bytes(rules)
    elif packed == "mac":
        zipped(parcel, {"a/": "", "a/ours.tmx": house, "a/rules.yaml": rules, "__MACOSX/a/._ours.tmx": "x"})
    else:
        zipped(parcel, {"a\\ours.tmx": house, "a\\rules.yaml": rules, "a\\run-me.exe": "x"})
    driver = Driver(painted=False)
    drop(driver, parcel)
    assert "Your next game will be played with “Our house”." in driver.words
    folder = home / "added-Our-house-1"
    assert chosen_files(driver.app.settings, "cake") == Choice(folder / "rules.yaml", folder / "ours.tmx")
    assert sorted(each.name for each in folder.iterdir()) == ["ours.tmx", "rules.yaml"]


@pytest.mark.parametrize("name", ["../out.tmx", "a/../../out.tmx", "..\\out.tmx", "C:out.tmx", ".. /out.tmx", "/"])
def test_a_zip_writes_nowhere_but_its_own_folder(tmp_path, name):
    name = str(tmp_path / "out.tmx") if name == "/" else name
    parcel = zipped(tmp_path / "house.zip", {"house.tmx": "", name: ""})
    assert "outside the house's folder" in faults_of(unpack, parcel)[0].message
    assert [each for each in tmp_path.rglob("*") if each.is_file()] == [parcel]


def test_a_link_in_a_zip_is_only_a_file(tmp_path):
    link = ZipInfo("house.tmx")
    link.create_system, link.external_attr = 3, 0o120777 << 16
    assert not (unpack(zipped(tmp_path / "house.zip", {link: str(tmp_path)})) / "house.tmx").is_symlink()


@pytest.mark.parametrize(
    "files",
    [{"a.png": bytes(2 << 20)}, dict.fromkeys(map(str, range(5001)), ""), dict.fromkeys(map(str, range(60_000)), "")],
    ids=["large", "many", "a long list"],
)
def test_a_zip_past_the_limits_is_refused(home, tmp_path, monkeypatch, files):
    monkeypatch.setattr(parcels, "MOST_MEGABYTES", 1)
    assert "limits of 5,000 files and 1 MB" in faults_of(unpack, zipped(tmp_path / "house.zip", files))[0].message
    assert not list(home.glob("added-*"))


def test_a_zip_that_understates_its_size_is_damaged(home, tmp_path):
    size = 1_000_003
    parcel = zipped(tmp_path / "house.zip", {"house.tmx": bytes(size)})
    parcel.write_bytes(parcel.read_bytes().replace(size.to_bytes(4, "little"), (10).to_bytes(4, "little")))
    assert "damaged" in faults_of(unpack, parcel)[0].message
    assert not list(home.glob("added-*"))


@pytest.mark.parametrize("kind, cure", [("junk", "damaged"), ("bzip2", "Unpack it"), ("no house", "no .tmx map")])
def test_a_zip_that_holds_no_house_is_explained_and_leaves_nothing(home, tmp_path, kind, cure):
    parcel = zipped(tmp_path / "house.zip", {"a.png": "x"}, ZIP_BZIP2 if kind == "bzip2" else ZIP_DEFLATED)
    if kind == "junk":
        parcel.write_bytes(b"not a zip")
    driver = Driver(painted=False)
    drop(driver, parcel)
    assert isinstance(driver.scene, FaultList) and cure in driver.scene.faults[0]
    assert not list(home.glob("added-*"))
