"""The table's screens about phones."""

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
