"""The HTTP API. docs/server-api.md describes it for people."""

from functools import partial
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, Request, Response, Security
from fastapi.security import HTTPBearer

from meadowmaker.hollow import BOT_LEVELS
from meadowmaker.server import actions, schemas
from meadowmaker.server.game import Game, Json, Seat
from meadowmaker.server.guard import address_of
from meadowmaker.server.rooms import Action, Room, Rooms, Unreadable
from meadowmaker.server.services import Services
from meadowmaker.server.tokens import digest, key_of, new_token

router = APIRouter(
    prefix="/api",
    responses={
        "4XX": {"model": schemas.Problem, "description": "Refused, with the reason."},
        503: {"model": schemas.Problem, "description": "The database cannot be reached."},
    },
    generate_unique_id_function=lambda route: route.name,
)
bearer = HTTPBearer(auto_error=False, scheme_name="seatToken")


def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


def _view(game: Game) -> Response:
    return Response(game.view_json(), media_type="application/json")


class Player(NamedTuple):
    """The sender of a request whose token has been checked."""

    rooms: Rooms
    room: Room
    key: str
    token: str

    async def act(self, action: Action) -> Response:
        return _view(await self.rooms.change(self.room, action))


async def _authenticate(
    request: Request, code: str, credentials: Annotated[Any, Security(bearer)]
) -> Player:
    rooms = _services(request).rooms
    room = await rooms.get(code)
    token = credentials.credentials if credentials else ""
    key = digest(token)
    actions.seat_of(room.game, key)
    return Player(rooms, room, key, token)


Seated = Annotated[Player, Depends(_authenticate)]


@router.post("/games/{code}/moves", response_model=schemas.View)
async def play_move(player: Seated, body: schemas.Move) -> Response:
    """Checks, in order: token (401), repeated id (200), version (409), turn (403), rules (422)."""
    return await player.act(
        lambda game: actions.play(game, player.key, body.id, body.version, body.move)
    )


@router.get("/games/{code}", response_model=schemas.View)
async def show_game(request: Request, code: str) -> Response:
    room = await _services(request).rooms.get(code)
    return _view(room.game)


@router.get("/health", response_model=schemas.Health)
async def check_health(request: Request) -> Json:
    """Answers 200 only if the database does."""
    services = _services(request)
    await services.rooms.store.load("")
    return {"status": "ok", "botLevels": BOT_LEVELS, "nameLength": services.limits.max_name_length}


@router.post("/games", status_code=201, response_model=schemas.GameTicket)
async def create_game(request: Request, body: schemas.NewGame) -> Json:
    services = _services(request)
    token = new_token()
    host = Seat(actions.clean_name(body.name, services.limits.max_name_length), digest(token))
    lobby = await services.lobbies.open((host,), body.seats, address_of(request.scope))
    return {"code": lobby.code, "seat": 0, "token": token}


@router.post("/lookup", response_model=schemas.Summaries)
async def look_up_games(request: Request, body: schemas.Lookup) -> Json:
    """Summaries for a list of games. An unknown code or a stale token is not an error here."""
    summaries = []
    for known in body.games:
        try:
            room = await _services(request).rooms.find(known.code)
        except Unreadable:
            room = None
        missing = {"code": known.code.encode(errors="replace").decode(), "found": False}
        summaries.append(room.game.summary(key_of(known.token)) if room else missing)
    return {"games": summaries}


@router.get("/games/{code}/me", response_model=schemas.SeatNumber)
async def find_my_seat(player: Seated) -> Json:
    return {"seat": actions.seat_of(player.room.game, player.key)}


@router.post("/games/{code}/join", response_model=schemas.Ticket)
async def join_game(request: Request, code: str, body: schemas.Joining) -> Json:
    services = _services(request)
    room = await services.rooms.get(code)
    token = new_token()
    seat = Seat(actions.clean_name(body.name, services.limits.max_name_length), digest(token))
    game = await services.rooms.change(room, partial(actions.sit, seat=seat))
    return {"seat": game.find_seat(seat.key), "token": token}


@router.post("/games/{code}/bots", response_model=schemas.View)
async def add_bot(player: Seated, body: schemas.NewBot | None = None) -> Response:
    level = body.level if body else None
    return await player.act(partial(actions.add_bot, key=player.key, level=level))


@router.delete("/games/{code}/seats/{seat}", response_model=schemas.View)
async def free_seat(player: Seated, seat: int) -> Response:
    return await player.act(partial(actions.free_seat, key=player.key, number=seat))


@router.post("/games/{code}/start", response_model=schemas.View)
async def start_game(player: Seated) -> Response:
    return await player.act(partial(actions.start, key=player.key))


@router.post("/games/{code}/leave", response_model=schemas.View)
async def leave_game(player: Seated) -> Response:
    """Frees a seat in a lobby. In a running game a bot stands in."""
    return await player.act(partial(actions.leave, key=player.key))


@router.post("/games/{code}/seats/{seat}/standin", response_model=schemas.View)
async def hand_seat_to_bot(request: Request, player: Seated, seat: int) -> Response:
    room = player.room
    elsewhere = await player.rooms.store.presence_elsewhere(room.game.code)
    online = room.presence_here().online | elsewhere.online
    patience = _services(request).limits.patience_seconds
    return await player.act(lambda game: actions.stand_in(game, player.key, seat, online, patience))


@router.post("/games/{code}/seats/{seat}/invite", response_model=schemas.Ticket)
async def invite_player_back(player: Seated, seat: int) -> Json:
    """A spare token for an absent player who has lost their own."""
    token = new_token()
    await player.act(partial(actions.invite, key=player.key, number=seat, spare=digest(token)))
    return {"seat": seat, "token": token}


@router.post("/games/{code}/reclaim", response_model=schemas.View)
async def reclaim_seat(player: Seated) -> Response:
    return await player.act(partial(actions.reclaim, key=player.key))


@router.post("/games/{code}/rematch", response_model=schemas.GameTicket)
async def join_rematch(request: Request, player: Seated) -> Json:
    lobbies = _services(request).lobbies
    game = await lobbies.rematch(player.room, player.key, address_of(request.scope))
    return {"code": game.code, "seat": game.find_seat(player.key), "token": player.token}
