"""Plays two-player matches between the bots, each seed from both seats, and times their thinking.

    python bench/hollow_bots.py [--games 400]

A shared win does not count as a win. It exits with status 1 if a level misses its target.
"""

import argparse
import sys
import time
from statistics import mean

from hollow_tables import NAMES, at_least_one, hollow, play_game

# The stronger player, the weaker, and the share of games that the stronger must win.
MATCHES = (
    ("easy", "random", 0.6),
    ("normal", "random", 0.9),
    ("normal", "easy", 0.6),
    ("hard", "normal", 0.6),
)


def match(stronger: str, weaker: str, games: int) -> tuple[float, float]:
    """The stronger player's share of wins, and its mean lead in VP."""
    leads = []
    for game in range(games):
        seed, seat = divmod(game, 2)
        levels = [stronger, weaker] if seat == 0 else [weaker, stronger]
        players = hollow.view(play_game(levels, seed))["players"]
        leads.append(players[seat]["score"] - players[1 - seat]["score"])
    return mean(lead > 0 for lead in leads), mean(leads)


def thinking_times(level: str, players: int) -> list[float]:
    """The CPU seconds of each decision in one game."""
    times = []
    state = hollow.new_game(NAMES[:players], seed=1)
    while hollow.current_seat(state) is not None:
        start = time.process_time()
        move = hollow.bot_move(state, level)
        times.append(time.process_time() - start)
        state = hollow.apply(state, move)
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the bots' strength and thinking time.")
    parser.add_argument("--games", type=at_least_one, default=400, help="in each match")
    games = parser.parse_args().games

    for level in hollow.BOT_LEVELS:
        times = thinking_times(level, 2) + thinking_times(level, 4)
        print(f"{level} thinks for {1000 * mean(times):.1f} ms, at most {1000 * max(times):.1f}")

    on_target = True
    for stronger, weaker, target in MATCHES:
        share, lead = match(stronger, weaker, games)
        print(f"{stronger} beats {weaker} in {share:.1%} of {games}, by {lead:+.1f} VP", flush=True)
        on_target = on_target and share >= target
    return 0 if on_target else 1


if __name__ == "__main__":
    sys.exit(main())
