"""The floor: a bare pygame-ce program that opens a 1920x1080 window, blits one full surface and flips.

Run as a script, so that it imports nothing of the game. With `frames`, it times that frame and reports.
"""

import sys
import time

import pygame


def main() -> None:
    pygame.display.init()
    window = pygame.Window("Floor", (1920, 1080))
    picture = pygame.Surface(window.get_surface().size)
    picture.fill("orange")
    times = []
    for _ in range(300 if "frames" in sys.argv else 1):
        began = time.perf_counter()
        pygame.event.get()
        window.get_surface().blit(picture)
        window.flip()
        times.append(time.perf_counter() - began)
    if "frames" in sys.argv:
        times.sort()
        print(f'{{"median": {times[len(times) // 2]}, "p99": {times[len(times) * 99 // 100 - 1]}}}')
        return
    time.sleep(60)


if __name__ == "__main__":
    main()
