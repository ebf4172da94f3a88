"""What may be done to a game. Each gives the next game, or the same one, or raises a Refusal."""

import secrets
import time
from collections.abc import Collection

from meadowmaker import hollow
from meadowmaker.errors import InputError
from meadowmaker.hollow.content import MIN_PLAYERS
from meadowmaker.server.game import Game, Seat
from meadowmaker.server.refusals import Refusal
from meadowmaker.server.tokens import digest

USUAL_BOT = "normal"
BOT_NAMES = ("Bramble", "Clover", "Thistle", "Sorrel")


def clean_name(name: str, max_length: int) -> str:
    too_long = Refusal("malformed", f"A name can have at most {max_length} characters.")
    try:
        cleaned = hollow.clean_name(name, "A name")
    except InputError as error:
        if len(name.strip()) > max_length:
            raise too_long from None
        raise Refusal("malformed", f"{error}.") from None
    if len(cleaned) > max_length:
        raise too_long
    return cleaned


def seat_of(game: Game, key: str | None) -> int:
    number = game.find_seat(key)
    if number is None:
        raise Refusal("bad-token")
    return number


def sit(game: Game, seat: Seat) -> Game:
    if game.find_seat(seat.key) is not None:
        return game
    _require_lobby(game)
    if len(game.seats) >= game.capacity:
        raise Refusal("full")
    return game.revised(seats=(*game.seats, seat._replace(name=_distinct_name(game, seat.name))))


def add_bot(game: Game, key: str, level: str | None) -> Game:
    _require_host(game, key)
    if level is not None and level not in hollow.BOT_LEVELS:
        raise Refusal("malformed", f"level: choose one of {', '.join(hollow.BOT_LEVELS)}.")
    taken = {seat.name for seat in game.seats}
    name = next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0])
    return sit(game, Seat(name, bot=level or USUAL_BOT))


def free_seat(game: Game, key: str, number: int) -> Game:
    _require_host(game, key)
    _require_lobby(game)
    _seat_at(game, number)
    return _without_seat(game, number)


def start(game: Game, key: str) -> Game:
    _require_host(game, key)
    _require_lobby(game)
    if len(game.seats) < MIN_PLAYERS:
        raise Refusal("too-few")
    names = [seat.name for seat in game.seats]
    return game.revised(state=hollow.new_game(names, secrets.randbelow(hollow.MAX_SEED + 1)))


def play(game: Game, key: str | None, move_id: str | int, version: int, move: object) -> Game:
    number = seat_of(game, key)
    receipt = digest(f"{number} {move_id}", size=8)
    if receipt in game.receipts:
        return game
    state = _running(game)
    if version != len(state.moves):
        raise Refusal("stale-version")
    if number != state.current:
        raise Refusal("not-your-turn", f"It is {game.seats[state.current].name}'s turn.")
    try:
        state = hollow.apply(state, move)
    except hollow.IllegalMove as error:
        raise Refusal("illegal-move", str(error)) from None
    except InputError as error:
        raise Refusal("malformed", f"That is not a move: {error}.") from None
    seat = game.seats[number]
    seats = _seats_with(game, number, seat._replace(bot=None)) if seat.bot else None
    return game.revised(seats=seats, state=state, receipt=receipt)


def bot_to_move(game: Game) -> str | None:
    """The level of the bot whose turn it is. Bots never play on without a single person."""
    current = game.current
    if current is None:
        return None
    level = game.seats[current].bot
    return level if level and not all(seat.bot for seat in game.seats) else None


def play_for_bot(game: Game, version: int, move: object) -> Game:
    """No change if the game moved on, or the seat's person came back, while the bot thought."""
    if game.state is None or len(game.state.moves) != version or not bot_to_move(game):
        return game
    return game.revised(state=hollow.apply(game.state, move))


def leave(game: Game, key: str) -> Game:
    number = seat_of(game, key)
    if game.state is None:
        return _without_seat(game, number)
    return game if game.over else _with_stand_in(game, number)


def stand_in(game: Game, key: str, number: int, online: Collection[int], patience: float) -> Game:
    asker = seat_of(game, key)
    _running(game)
    seat = _seat_at(game, number)
    stalling = number == game.current and time.time() - game.updated_at >= patience
    if number != asker and number in online and not stalling and not seat.bot:
        raise Refusal("present", f"{seat.name} is still here. Give them a moment.")
    return _with_stand_in(game, number)


def invite(game: Game, key: str, number: int, spare: str) -> Game:
    seat_of(game, key)
    _running(game)
    seat = _seat_at(game, number)
    if not seat.away:
        raise Refusal("not-away")
    return game.revised(seats=_seats_with(game, number, seat._replace(spare=spare)))


def reclaim(game: Game, key: str) -> Game:
    number = seat_of(game, key)
    seat = game.seats[number]
    reclaimed = seat._replace(bot=None, spare=None if key == seat.key else seat.spare)
    return game if reclaimed == seat else game.revised(seats=_seats_with(game, number, reclaimed))


def link_rematch(game: Game, code: str, instead_of: str | None) -> Game:
    return game.revised(rematch=code) if game.rematch == instead_of else game


def _require_host(game: Game, key: str) -> None:
    if seat_of(game, key) != game.host:
        raise Refusal("not-host")


def _require_lobby(game: Game) -> None:
    if game.state is not None:
        raise Refusal("started")


def _running(game: Game) -> hollow.State:
    if game.state is None:
        raise Refusal("not-started")
    if game.state.phase == "over":
        raise Refusal("over")
    return game.state


def _seat_at(game: Game, number: int) -> Seat:
    if not 0 <= number < len(game.seats):
        raise Refusal("unknown-seat")
    return game.seats[number]


def _seats_with(game: Game, number: int, seat: Seat) -> tuple[Seat, ...]:
    return (*game.seats[:number], seat, *game.seats[number + 1 :])


def _without_seat(game: Game, number: int) -> Game:
    return game.revised(seats=game.seats[:number] + game.seats[number + 1 :])


def _with_stand_in(game: Game, number: int) -> Game:
    seat = game.seats[number]
    if seat.bot:
        return game
    return game.revised(seats=_seats_with(game, number, seat._replace(bot=USUAL_BOT)))


def _distinct_name(game: Game, wanted: str) -> str:
    taken = {hollow.name_key(seat.name) for seat in game.seats}
    name, count = wanted, 1
    while hollow.name_key(name) in taken:
        count += 1
        name = f"{wanted[: hollow.MAX_NAME_LENGTH - 2].rstrip()} {count}"
    return name
