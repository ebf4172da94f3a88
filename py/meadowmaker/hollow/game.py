"""Starting a game and moving it on: the checked way in to the rules."""

from collections.abc import Iterable, Sequence
from random import Random

from meadowmaker.errors import InputError

from .chance import below, check_seed, shuffled
from .content import BUILDINGS, EVENTS, STARTING_EXTRAS, STARTING_GOODS, spaces_for
from .legality import IllegalMove, check, options
from .moves import parse_move
from .names import clean_names
from .rounds import begin_round
from .state import Clan, Json, State
from .turns import play


def new_game(players: Sequence[str], seed: int) -> State:
    """A game for 2 to 4 names. The seed decides who goes first and the order of the events."""
    names = clean_names(players)
    rng = Random(check_seed(seed))
    seats = len(names)
    first = below(rng, seats)
    extras = STARTING_EXTRAS[seats]
    clans = tuple(
        Clan(STARTING_GOODS.plus(extras[(seat - first) % seats])) for seat in range(seats)
    )
    before_play = State(
        names=names,
        seed=seed,
        deck=shuffled(rng, EVENTS),
        round=0,
        phase="placing",
        first=first,
        current=first,
        clans=clans,
        board=(None,) * len(spaces_for(seats)),
        events=(),
        offer=tuple(BUILDINGS),
        questions=(),
        log=tuple(("start", seat, None, *clan.goods) for seat, clan in enumerate(clans)),
        moves=(),
    )
    return begin_round(before_play, 1, first)


def legal_moves(state: State) -> list[Json]:
    """The moves open to the current player. Empty only when the game is over."""
    return [move.as_json() for move in options(state)]


def apply(state: State, move: object) -> State:
    """The game after `move`. Raises InputError if it is malformed, IllegalMove if it is refused."""
    parsed = parse_move(move)
    check(state, parsed)
    return play(state, parsed)


def current_seat(state: State) -> int | None:
    """Whose move it is, or None when the game is over."""
    return None if state.phase == "over" else state.current


def history(state: State) -> list[Json]:
    """The moves made so far. With the names and the seed, they are the whole game."""
    return [move.as_json() for move in state.moves]


def replay(players: Sequence[str], seed: int, moves: Iterable[object]) -> State:
    """Play `moves` from the start, checking each. An error says which move was at fault."""
    state = new_game(players, seed)
    for number, move in enumerate(moves, start=1):
        try:
            state = apply(state, move)
        except (InputError, IllegalMove) as error:
            raise type(error)(f"Move {number}: {error}") from None
    return state
