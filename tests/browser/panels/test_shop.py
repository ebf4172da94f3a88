"""The Shop, by keyboard and by touch."""

import json
import re

from playwright.sync_api import expect

from harness.farms import rich_farm
from meadowmaker.farm.game import Game
from meadowmaker.farm.saves import save_farm
from tests.browser.panels.driver import (
    assert_accessible,
    button,
    dialog,
    load,
    new_save,
    press,
    set_goods,
    state,
    tab_to,
)

PAINTED_PIXELS = """(canvas) => {
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, index) => index % 4 === 3 && value > 0).length;
}"""

PLUG_IN_A_GAMEPAD = """() => {
    const buttons = Array.from({length: 17}, () => ({pressed: false}));
    navigator.getGamepads = () => [{mapping: "standard", buttons, axes: [0, 0]}];
    const frame = () => new Promise(requestAnimationFrame);
    window.push = async (...indices) => {
        await frame().then(frame);
        for (const [index, pressed] of indices.flatMap((each) => [[each, true], [each, false]])) {
            buttons[index].pressed = pressed;
            await frame().then(frame);
        }
    };
    dispatchEvent(new Event("gamepadconnected"));
}"""


def tap_tab(page, name):
    if not page.locator("dialog").count():
        button(page, "Shop").tap()
    page.get_by_role("tab", name=name).tap()


def key_to_tab(page, name):
    page.keyboard.press("b")
    expect(dialog(page, "Shop")).to_be_visible()
    page.keyboard.press("Home")
    for _ in range(page.get_by_role("tab").count()):
        if name in page.get_by_role("tab", selected=True).inner_text():
            return
        page.keyboard.press("ArrowDown")
    raise AssertionError(f"The arrows never reach {name}")


def select(page, tool):
    assert page.evaluate("tool => gameCommand({type: 'select', tool}).ok", tool)


def message(page):
    return page.locator(".shop > .status")


def test_buying_by_keyboard_keeps_the_focus_and_explains_a_refusal(laptop):
    set_goods(laptop, coins=12)
    soil = state(laptop)["soil"]
    key_to_tab(laptop, "Supplies")
    press(laptop, button(laptop, "Buy 5 seeds for 5 coins"))
    laptop.keyboard.press("Space")
    expect(message(laptop)).to_have_text("Bought 5 seeds for 5 coins.")
    expect(laptop.locator(".purse").get_by_role("img", name="34 seeds")).to_be_visible()

    laptop.keyboard.press("Enter")
    expect(message(laptop)).to_have_class("status refused")
    laptop.keyboard.press("Escape")
    expect(laptop.locator("dialog")).to_have_count(0)
    after = state(laptop)
    assert (after["resources"]["seeds"], after["resources"]["coins"]) == (34, 2)
    assert after["soil"] == soil, "Space must not also build"


def test_a_player_with_nothing_is_shown_free_seeds(phone):
    farm = Game.new(7).farm
    farm.goods.clear()
    save = json.loads(save_farm(farm))
    save["tiles"] = [tile for tile in save["tiles"] if tile.get("thing") != "carrot"]
    load(phone, json.dumps(save))
    button(phone, "Shop").tap()
    button(phone, "Take 5 free seeds").tap()
    assert state(phone)["resources"]["seeds"] == 5
    expect(button(phone, "Take 5 free seeds")).to_have_count(0)


def test_a_new_player_sees_a_few_locked_cards_and_what_unlocks_them(phone):
    tap_tab(phone, "Catalogue")
    phone.get_by_role("radio", name="Farming").tap()
    expect(phone.get_by_role("tab", name="Orders")).to_have_count(0)
    expect(phone.locator(".ware")).to_have_count(3)
    phone.get_by_role("button", name="Reach level 3").tap()
    expect(message(phone)).to_contain_text("Wheat is locked")
    assert state(phone)["selectedTool"] == "hoe"
    phone.get_by_role("button", name="more to unlock").tap()
    expect(phone.get_by_role("button", name="Gold boulder")).to_be_visible()


def test_a_card_chosen_by_keyboard_is_in_hand_and_space_builds_it(laptop):
    load(laptop, save_farm(rich_farm()))
    key_to_tab(laptop, "Catalogue")
    tab_to(laptop, laptop.get_by_role("radio", name="Farming"))
    for shelf in ("Workshops", "Garden"):
        laptop.keyboard.press("ArrowRight")
        expect(laptop.get_by_role("radio", name=shelf)).to_be_checked()
    press(laptop, laptop.get_by_role("button", name="Lamp"))
    expect(laptop.locator("dialog")).to_have_count(0)
    laptop.keyboard.press("Space")
    assert "lamp" in [thing["kind"] for thing in state(laptop)["objects"]]


def test_a_tapped_card_has_a_picture_and_a_size_and_comes_to_hand(phone):
    load(phone, save_farm(rich_farm()))
    tap_tab(phone, "Catalogue")
    phone.get_by_role("radio", name="Buildings").tap()
    pictures = phone.locator(".ware .plinth model-thumbnail").all()
    assert pictures
    phone.evaluate("whenDrawn()")
    assert all(".webp" in picture.get_attribute("style") for picture in pictures)
    barn = phone.get_by_role("button", name="Barn")
    expect(barn).to_contain_text("4 \u00d7 3")
    barn.tap()
    expect(phone.locator("dialog")).to_have_count(0)
    assert state(phone)["selectedTool"] == "barn"


def test_the_last_two_cards_stay_on_the_toolbar_and_q_goes_round_them(laptop):
    load(laptop, save_farm(rich_farm()))
    recent = laptop.locator(".tool.recent .tool-label")
    for tool in ("wheat", "lamp", "wheat", "barn", "hoe"):
        select(laptop, tool)
    expect(recent).to_have_text(["Wheat", "Barn"])
    for tool in ("wheat", "barn", "wheat"):
        laptop.keyboard.press("q")
        assert state(laptop)["selectedTool"] == tool
    button(laptop, "Barn").click()
    expect(laptop.locator(".tool[aria-pressed=true] .tool-label")).to_have_text("Barn")
    load(laptop, new_save())
    expect(recent).to_have_count(0)


def test_paint_acts_on_the_crown_that_is_clicked_and_so_does_remove(laptop):
    load(laptop, save_farm(rich_farm()))
    select(laptop, "tree")
    laptop.evaluate("gameCommand({type: 'build', x: 1, z: 1})")
    laptop.evaluate("whenDrawn()")
    crown = laptop.evaluate("tileToScreen(1, 1, 1.3)")
    for tool, words in (("paint-red", "The tree is red now."), ("remove", "Removed the tree")):
        select(laptop, tool)
        laptop.mouse.click(crown["x"], crown["y"])
        assert words in state(laptop)["message"]


def test_an_order_is_delivered_by_touch_and_by_keyboard(phone, laptop):
    for page in (phone, laptop):
        load(page, save_farm(rich_farm()))
        before = state(page)["resources"]["coins"]
        deliver = page.get_by_role("button", name="Deliver").first
        if page is phone:
            button(page, "Shop").tap()
            deliver.tap()
        else:
            page.keyboard.press("b")
            press(page, deliver)
        expect(message(page)).to_contain_text("thanks you")
        assert state(page)["resources"]["coins"] > before


def test_the_journal_follows_the_quests(phone):
    for command in ({"type": "build"}, {"type": "select", "tool": "plant"}, {"type": "build"}):
        phone.evaluate("command => gameCommand(command)", command)
    tap_tab(phone, "Journal")
    expect(phone.locator(".goal")).to_have_count(5)
    expect(phone.locator(".goal").first).to_contain_text("1/3")


def test_the_wardrobe_dresses_the_farmer_in_the_mirror_and_in_the_save(phone, laptop):
    button(phone, "Menu").tap()
    button(phone, "Dress the farmer").tap()
    mirror = phone.locator(".mirror").get_by_role("img")
    phone.get_by_role("radio", name="Tall").tap()
    phone.get_by_role("radio", name="Pink").tap()
    expect(mirror).to_have_accessible_name(re.compile("hair colour pink.*height tall"))
    phone.wait_for_function(
        f"[...document.querySelectorAll('.mirror canvas')].map({PAINTED_PIXELS}) > 9000"
    )
    look = json.loads(phone.evaluate("exportSave()"))["players"][0]["look"]
    assert (look["height"], look["hairColour"]) == ("tall", "pink")

    key_to_tab(laptop, "Wardrobe")
    tab_to(laptop, laptop.get_by_role("radio", name="Straw"))
    laptop.keyboard.press("ArrowRight")
    assert json.loads(laptop.evaluate("exportSave()"))["players"][0]["look"]["hat"] == "cap"


def test_a_gamepad_opens_the_shop_buys_and_leaves(laptop):
    a, b, bumper, stick_press, down = 0, 1, 5, 10, 13
    set_goods(laptop, coins=12)
    laptop.evaluate(PLUG_IN_A_GAMEPAD)
    # The first presses may come before the page has loaded what reads them.
    while not laptop.locator("dialog").count():
        laptop.evaluate(f"push({stick_press})")
    while "Supplies" not in laptop.get_by_role("tab", selected=True).inner_text():
        laptop.evaluate(f"push({bumper})")
    laptop.evaluate(f"push({down}, {down}, {a}, {b})")
    expect(laptop.locator("dialog")).to_have_count(0)
    assert state(laptop)["message"] == "Bought 5 seeds for 5 coins."


def test_every_tab_is_accessible(phone):
    farm = rich_farm()
    farm.progress.level, farm.progress.goals_met = 13, ["first-order"]
    load(phone, save_farm(farm))
    for name in ("Supplies", "Catalogue", "Orders", "Journal", "Wardrobe"):
        tap_tab(phone, name)
        expect(phone.locator(".sheet-page > *").first).to_be_visible()
        assert_accessible(phone)
