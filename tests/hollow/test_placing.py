import pytest

from meadowmaker import hollow
from meadowmaker.errors import InputError
from tests.hollow.scenes import (
    ADA,
    BO,
    NAMES,
    YES,
    after,
    build,
    by_id,
    clan,
    holdings,
    place,
    player,
    random_game,
    scene,
    trade,
)

PRINTED_SPACES = [
    "forage-grove",
    "timber-trail",
    "stone-hollow",
    "herb-garden",
    "market-stall",
    "builders-yard",
    "hearth-hall",
    "elder-tree",
]


def refusal(state, move):
    with pytest.raises(hollow.IllegalMove) as caught:
        after(state, move)
    return str(caught.value)


def test_an_occupied_space_is_refused_and_names_its_holder():
    state = after(scene(), "forage-grove")
    reason = refusal(state, "forage-grove")
    assert reason == "Forage Grove is taken: Ada has a worker there this round."
    assert place("forage-grove") not in hollow.legal_moves(state)


def test_your_own_worker_blocks_you_too():
    assert "is taken" in refusal(after(scene(), "herb-garden", "timber-trail"), "herb-garden")


def test_the_market_holds_one_worker_whatever_is_paid():
    state = after(scene(clan(wood=2)), trade("wood", "wood"))
    assert "Market Stall is taken" in refusal(state, trade("food", "food"))


@pytest.mark.parametrize(("players", "space"), [(2, "berry-hedge"), (3, "wishing-well")])
def test_the_outskirts_are_closed_at_a_small_table(players, space):
    assert f"at least {players + 1} players" in refusal(scene(players=players), space)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (trade("wood", "wood"), "Ada is 1 Wood short for that trade."),
        (trade("wood", "coins"), "Coins cannot be traded. Pay with Food, Wood, Stone or Herbs."),
        (trade("wood"), "A trade takes exactly 2 resources, not 1."),
        (trade(), "A trade takes exactly 2 resources, not 0."),
        (trade("food", "food", "food"), "A trade takes exactly 2 resources, not 3."),
        (YES, "There is no offer to answer now. Place a worker."),
    ],
)
def test_a_refusal_gives_its_reason(move, reason):
    assert refusal(scene(clan(food=5, wood=1, coins=9)), move) == reason


def test_nothing_can_be_played_after_the_end():
    over = random_game(2, seed=1)[-1]
    assert hollow.legal_moves(over) == []
    assert refusal(over, "forage-grove") == refusal(over, YES) == "The game is over."


@pytest.mark.parametrize(
    ("move", "field"),
    [
        (None, "move"),
        ("forage-grove", "move"),
        ({}, "type"),
        ({"type": ["place"]}, "type"),
        ({"type": "place"}, "space"),
        (place("the-moon"), "space"),
        (place({}), "space"),
        (place("market-stall"), "pay"),
        ({**place("market-stall"), "pay": "wood"}, "pay"),
        (trade("wood", "gold"), "pay"),
        (trade("wood", []), "pay"),
        (place("builders-yard"), "building"),
        (build("castle"), "building"),
        ({**place("forage-grove"), "building": "wood-hut"}, "'building' is not a field"),
        ({"type": "choose"}, "accept"),
        ({"type": "choose", "accept": 1}, "accept"),
        ({**YES, "\ud800" * 500: 1}, "is not a field"),
    ],
)
def test_a_malformed_move_names_the_field(move, field):
    with pytest.raises(InputError, match=field) as caught:
        hollow.apply(scene(), move)
    assert len(str(caught.value).encode()) < 300


@pytest.mark.parametrize("seed", [-1, 2**128, 1.5, "7", None, True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(InputError, match="seed"):
        hollow.new_game(["Ada", "Bo"], seed)


@pytest.mark.parametrize(("players", "spaces"), [(2, 8), (3, 11), (4, 14)])
def test_a_new_game_is_set_up_as_printed(players, spaces):
    view = hollow.view(hollow.new_game(NAMES[:players], seed=7))
    assert (view["version"], view["round"], view["phase"]) == (0, 1, "placing")
    assert (len(view["spaces"]), len(view["offer"]), len(view["events"])) == (spaces, 10, 1)
    assert [space["id"] for space in view["spaces"][:8]] == PRINTED_SPACES
    assert [each["workers"] for each in view["players"]] == [3] * players
    leader = view["players"][view["current"]]
    assert leader["resources"] == {"food": 5, "wood": 1, "stone": 1, "herbs": 0, "coins": 0}


def test_the_starting_extra_follows_the_order_and_not_the_seat():
    leaders = set()
    for seed in range(20):
        view = hollow.view(hollow.new_game(NAMES, seed))
        leaders.add(view["first"])
        in_order = view["players"][view["first"] :] + view["players"][: view["first"]]
        assert [each["resources"]["coins"] for each in in_order] == [0, 0, 3, 6]
    assert leaders == {0, 1, 2, 3}


def test_placing_uses_a_worker_marks_the_space_and_passes_the_turn():
    before = scene()
    view = hollow.view(after(before, "timber-trail"))
    assert by_id(view["spaces"])["timber-trail"] == {"id": "timber-trail", "worker": ADA}
    assert [each["workers"] for each in view["players"]] == [2, 3]
    assert (view["current"], view["version"]) == (BO, 1)
    assert before == scene()


@pytest.mark.parametrize(
    ("space", "gain"),
    [
        ("forage-grove", {"food": 3}),
        ("timber-trail", {"wood": 2}),
        ("stone-hollow", {"stone": 2}),
        ("herb-garden", {"herbs": 2}),
        ("hearth-hall", {}),
        ("berry-hedge", {"food": 2}),
        ("mushroom-ring", {"food": 1, "herbs": 1}),
        ("fallen-log", {"wood": 1}),
        ("minnow-pond", {"food": 2}),
        ("pebble-brook", {"stone": 1}),
        ("wishing-well", {"coins": 1}),
    ],
)
def test_a_space_pays_at_once(space, gain):
    assert holdings(after(scene(clan(), players=4), space)) == gain


@pytest.mark.parametrize(
    ("pay", "left"),
    [
        (("wood", "herbs"), {"wood": 1}),
        (("herbs", "wood"), {"wood": 1}),
        (("wood", "wood"), {"herbs": 1}),
    ],
)
def test_the_market_gives_three_coins_for_any_two(pay, left):
    assert holdings(after(scene(clan(wood=2, herbs=1)), trade(*pay))) == {**left, "coins": 3}


def test_the_market_and_the_yard_are_closed_to_those_who_cannot_pay():
    spaces = {move["space"] for move in hollow.legal_moves(scene(clan(food=1, coins=9)))}
    assert spaces == set(PRINTED_SPACES) - {"market-stall", "builders-yard"}


def test_the_elder_tree_gives_a_point_and_reveals_an_event():
    state = after(scene(events=["festival"], next_card="rainy-week"), "elder-tree")
    assert player(state)["score"] == 1
    assert hollow.view(state)["events"] == ["festival", "rainy-week"]


def test_the_deck_lasts_when_the_elder_tree_is_used_every_round():
    state = hollow.new_game(NAMES[:2], seed=3)
    while moves := hollow.legal_moves(state):
        state = after(state, "elder-tree" if place("elder-tree") in moves else moves[0])
    revealed = [entry[2] for entry in hollow.view(state)["log"] if entry[0] == "event"]
    assert len(set(revealed)) == len(revealed) == 12
