"""Plays two-player matches between the bots, each seed from both seats.

    python -m bench.hollow_bots [--games 400]

A shared win does not count as a win. It exits with status 1 if a level misses its target.
"""

import argparse
import sys
from statistics import mean

from bench.hollow_tables import at_least_one, play_game
from meadowmaker import hollow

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


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the bots' strength.")
    parser.add_argument("--games", type=at_least_one, default=400, help="in each match")
    games = parser.parse_args().games

    on_target = True
    for stronger, weaker, target in MATCHES:
        share, lead = match(stronger, weaker, games)
        print(f"{stronger} beats {weaker} in {share:.1%} of {games}, by {lead:+.1f} VP", flush=True)
        on_target = on_target and share >= target
    return 0 if on_target else 1


if __name__ == "__main__":
    sys.exit(main())
