"""The table's screens about phones."""

from game.rules.disguise.actions import Accuse
from tools.tour.disguise_phones import name_to_act, taps_for
from tools.tour.driver import Driver
from tools.tour.handset import Room, SocketPhone
from tools.tour.playing import Tour


def tour(driver: Driver) -> Tour:
    driver.click("game:manor", "add", "add")
    yield "setup"
    driver.click("phones")
    yield "warning"
    driver.click("turn-on", "help")
    yield "help"
    driver.click("help", "done", "first:0", "start", "skip", "menu")
    yield "pause"
    driver.click("phones")
    room, names = Room(driver), driver.match.lineup.names
    first = SocketPhone(room)
    first.tap(f"seat:{names[0]}")
    yield "knock"
    driver.click("admit")
    room.join(names[2]).sleep()
    yield "lobby"
    SocketPhone(room).tap(f"seat:{names[0]}")
    yield "knock-again"
    driver.click("turn-away", "done", "resume")
    yield "awaited"
    driver.click("accuse")
    yield "on-their-phone"
    driver.click("onward")
    first.sleep()
    yield "asleep"
    driver.click("menu", "phones", "turn-off", "title")
    yield from (f"disguise-{name}" for name in _disguise(driver))
    yield from (f"cake-{name}" for name in _cake(driver))


def _cake(driver: Driver) -> Tour:
    driver.click("game:cake", "preset:together-easy", "first:0", "start", "menu", "phones", "turn-on")
    phone = Room(driver).join(driver.match.lineup.names[0])
    driver.click("done", "resume")
    yield "awaited"
    while not any(id.startswith("onward:") for id in phone.offers):
        phone.tap(next(id for id in phone.offers if id.startswith(("roll", "look:", "visit:"))))
    yield "shared-find"
    phone.tap("onward")
    driver.click("menu", "phones", "turn-off", "title")


def _disguise(driver: Driver) -> Tour:
    driver.click("game:disguise", "case:green-1", "people:9", "start", "onward", "menu", "phones", "turn-on")
    room, match = Room(driver), driver.match
    phones = {place.name: room.join(place.name) for place in driver.app.phones.seating.places[::3]}
    driver.click("done", "resume", "watch", "skip", "skip-yes")
    yield "question"
    driver.click("interrogate", "question:trait:hat", "ask")
    yield "answer"
    driver.click("answer:yes")
    while "pass" in driver.clickable():
        driver.click("pass")
    yield "turn"
    driver.click("draw")
    phone, accusation = phones[name_to_act(match)], Accuse(match.state.mystery.solution)
    for line in range(11):
        phone.type("note", f"Plum had the rope in scene {line % 5 + 1}")
        phone.tap("new-line")
    phone.tap(*taps_for(match, accusation))
    yield "red-filter"
    driver.click("onward", "onward", "menu", "phones", "turn-off", "resume")
    while "factsheet" not in driver.clickable():
        driver.click(next(id for id in ("open", "done", "back") if id in driver.clickable()))
    driver.click("factsheet", "open", "tab:notes")
    yield "more-notes"
    driver.click("done", "menu", "title")
