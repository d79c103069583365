"""Times the title, Saved games and Results with more and more saves and people. It needs 1 GB of scratch space."""

import os
import time
from collections.abc import Callable
from functools import partial
from tempfile import TemporaryDirectory

from game.storage.autosave import newest_save, saves_folder
from game.storage.json_file import save_json
from game.storage.results import Results, Tally
from game.storage.saves import encode_save
from tools.storage.tables import new_match
from tools.tour.driver import Driver

COUNTS = 10, 100, 1_000, 10_000
_TRIES = 9


def _least_milliseconds(work: Callable[[], object], undo: Callable[[], object] = lambda: None) -> str:
    times = []
    for _ in range(_TRIES):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
        undo()
    return f"{1000 * min(times):.0f} ms"


def _row(count: int, save: bytes) -> list[str]:
    saves_folder().mkdir(exist_ok=True)
    for number in range(count):
        (saves_folder() / f"cake-{number}.json").write_bytes(save)
        (saves_folder() / f"cake-{number}.json.bak").touch()
    save_json("results.json", Results(people={f"Guest {n}": {"cake": Tally(9, n % 9)} for n in range(count)}))
    driver = Driver()

    def show_title() -> None:
        driver.app.show_title()
        driver.frame()

    def rest() -> None:
        while "Continue" in driver.words:
            driver.frame()

    back = partial(driver.click, "done")
    times = [_least_milliseconds(show_title, rest), _least_milliseconds(newest_save)]
    return times + [_least_milliseconds(partial(driver.click, button), back) for button in ("saves", "results")]


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ.update(FOOTPRINT_MANOR_HOME=home, SDL_VIDEODRIVER="dummy")
        save = encode_save(new_match("cake", 1).record)
        print("| Saves and people | Title | Finding the newest save | Saved games | Results |\n|---|---|---|---|---|")
        for count in COUNTS:
            print(f"| {count:,} | {' | '.join(_row(count, save))} |")


if __name__ == "__main__":
    main()
