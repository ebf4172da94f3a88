"""The time of day and of year. Both are cosmetic, and pass only while the farm is played."""

from .tuning import DAY_SECONDS, DAYS_PER_SEASON, FIRST_HOUR, ticks

SEASONS = ("spring", "summer", "autumn", "winter")
DAWN, DUSK = 5.0, 21.0
# The hours from dusk to dawn take only this share of a day's real time.
NIGHT_SHARE = 0.14

_DAYLIGHT_HOURS = DUSK - DAWN
_HEAD_START = (FIRST_HOUR - DAWN) / _DAYLIGHT_HOURS * (1 - NIGHT_SHARE)


def days(tick: int) -> float:
    """Days since the first dawn."""
    return tick / ticks(DAY_SECONDS) + _HEAD_START


def hour(tick: int) -> float:
    share = days(tick) % 1
    if share < 1 - NIGHT_SHARE:
        return DAWN + share / (1 - NIGHT_SHARE) * _DAYLIGHT_HOURS
    return (DUSK + (share - 1 + NIGHT_SHARE) / NIGHT_SHARE * (24 - _DAYLIGHT_HOURS)) % 24


def season(tick: int) -> float:
    """From 0 up to 4. The whole part is an index into `SEASONS`."""
    return days(tick) / DAYS_PER_SEASON % len(SEASONS)
