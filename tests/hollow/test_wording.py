"""What `describe` and `catalog` tell a player, and that it is true."""

import json

import pytest

from meadowmaker import hollow
from tests.hollow.scenes import (
    ADA,
    BO,
    NO,
    YES,
    after,
    build,
    by_id,
    clan,
    described,
    finish_round,
    random_game,
    scene,
    trade,
)


def told(before, state):
    return [line["text"] for line in described(state)["log"][len(before.log) :]]


def staged(*clans, events=()):
    """A scene whose log mentions its events and buildings, as a real game's would."""
    state = scene(*clans, events=events)
    built = [("build", ADA, building) for building in state.clans[ADA].buildings]
    return state._replace(log=(("round", ADA, 1), *[("event", None, e) for e in events], *built))


def test_a_space_shows_todays_yield_for_the_seat_asked_about():
    state = scene(clan("market-cart"), events=["traveling-merchant"])
    market = by_id(described(state)["spaces"])["market-stall"]
    assert market["text"] == "Trade any 2 resources for 5 Coins"
    assert market["notes"] == ["Traveling Merchant: +1 Coin", "Market Cart: +1 Coin"]
    assert by_id(described(state, BO)["spaces"])["market-stall"]["gain"] == {"coins": 4}


def test_a_closed_space_says_why():
    spaces = by_id(described(after(scene(clan(), clan(food=1)), "herb-garden"))["spaces"])
    assert {key: space["closed"] for key, space in spaces.items() if space["closed"]} == {
        "herb-garden": "Herb Garden is taken: Ada has a worker there this round.",
        "market-stall": "A trade takes 2 of Food, Wood, Stone or Herbs.",
        "builders-yard": "Not enough resources for any building.",
    }


def test_a_building_shows_its_owner_and_what_each_seat_lacks():
    buildings = by_id(
        described(scene(clan(wood=1), clan("wood-hut", wood=2, stone=5)))["buildings"]
    )
    assert buildings["wood-hut"]["owner"] == BO
    assert buildings["root-cellar"]["lacks"] == [{"wood": 1, "stone": 2}, {}]
    assert buildings["root-cellar"]["lacksText"] == ["Short of 1 Wood and 2 Stone", None]


def test_a_clan_shows_the_food_it_will_need():
    players = described(scene(clan(food=1), clan("tea-house", herbs=3)))["players"]
    assert [each["foodText"] for each in players] == ["Needs 3 Food, 2 short", "Needs 3 Food"]


def test_spending_tonights_supper_comes_with_a_warning():
    state = scene(clan(food=4, wood=2, herbs=1), events=["festival"])
    warnings = {each["text"]: each["warning"] for each in described(state)["trades"]}
    assert warnings["1 Food and 1 Wood for 3 Coins"] is None
    assert warnings["2 Food for 3 Coins"] == "This leaves no Food for 1 worker (−2 VP)."
    assert "2 workers" in by_id(described(state)["buildings"])["feast-table"]["warning"]
    choice = described(finish_round(state))["choice"]
    assert choice["question"] == "Ada, pay 2 Food for 2 VP?"
    assert choice["warning"] == warnings["2 Food for 3 Coins"]


@pytest.mark.parametrize(
    ("event", "move", "sentence"),
    [
        ("rockfall", "forage-grove", "Ada visits Forage Grove and gains 3 Food."),
        (
            "wood-shortage",
            "timber-trail",
            "Ada visits Timber Trail and gains 1 Wood (Wood Shortage −1 Wood).",
        ),
        ("rockfall", "hearth-hall", "Ada visits Hearth Hall and will need 2 less Food."),
        (
            "rockfall",
            trade("wood", "food"),
            "Ada visits Market Stall and trades 1 Food and 1 Wood for 3 Coins.",
        ),
        (
            "helping-paws",
            build("market-cart"),
            "Ada pays 2 Wood and 2 Coins to build the Market Cart, worth 4 VP, "
            "and gains 2 Coins (Helping Paws +2 Coins).",
        ),
    ],
)
def test_the_log_explains_a_placement(event, move, sentence):
    before = staged(clan(food=1, wood=2, coins=2), events=[event])
    assert told(before, after(before, move)) == [sentence]


def test_the_log_and_the_summary_explain_the_end_of_a_round():
    ada = clan("herb-shop", "stone-oven", "tea-house", food=2, herbs=1)
    state = after(finish_round(staged(ada, clan(food=9), events=["festival"])), YES, NO)
    (summary,) = described(state)["rounds"]
    assert [each["lines"] for each in summary["players"]] == [
        [
            "Ada gains 1 Coin from the Herb Shop.",
            "Ada takes the Festival offer, paying 2 Food for 2 VP.",
            "Ada’s clan eats 1 Herb (Stone Oven saves 1; Tea House serves Herbs). "
            "1 worker goes hungry: −2 VP.",
        ],
        ["Bo passes on the Festival offer.", "Bo’s clan eats 3 Food."],
    ]
    assert [each["unfed"] for each in summary["players"]] == [1, 0]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(3))
def test_the_words_agree_with_the_rules_through_a_whole_game(players, seed):
    finished_rounds = 0
    for state in random_game(players, seed):
        view = json.loads(json.dumps(hollow.view(state)))
        words = hollow.describe(view)
        assert json.loads(json.dumps(words)) == words

        legal = view["legalMoves"]
        open_spaces = [space for space in words["spaces"] if not space["closed"]]
        assert {space["id"] for space in open_spaces} == {m["space"] for m in legal if "space" in m}
        for space in open_spaces:
            if space["picker"] == "trade":
                assert [each["move"] for each in words["trades"]] == [
                    m for m in legal if "pay" in m
                ]
            elif space["move"]:
                line = described(hollow.apply(state, space["move"]))["log"][len(view["log"])]
                assert line["change"] == space["gain"]
                break

        if len(words["rounds"]) > finished_rounds:
            finished_rounds += 1
            summary = words["rounds"][-1]["players"]
            assert [each["score"] for each in summary] == [p["score"] for p in view["players"]]
    assert finished_rounds == 6


def test_the_catalog_is_plain_json_with_a_text_for_every_card():
    catalog = hollow.catalog()
    assert json.loads(json.dumps(catalog)) == catalog
    texts = [card["text"] for card in catalog["spaces"] + catalog["events"]]
    texts += [card["effect"] for card in catalog["buildings"]]
    assert len(texts) == 14 + 12 + 10
    assert all(text[0].isupper() for text in texts)
