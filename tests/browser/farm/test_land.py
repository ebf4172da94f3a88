"""Land that is not flat: what a click finds on it, what is seen of it, and what it costs."""

import pytest
from playwright.sync_api import expect

from harness.farms import sculpted_farm

# North of the path's end, a stair of terraces and a pit.
HEIGHTS = {f"{x},{z}": 1 + (3 - z) // 2 * 2 for x in range(4, 8) for z in range(-3, 4)}
HEIGHTS |= {f"{x},{z}": -2 for x in range(-5, -1) for z in range(-1, 4)}
FETCHED = "performance.getEntriesByType('resource').some(({name}) => name.includes('/terrain/'))"


@pytest.fixture(scope="module")
def drawing():
    return "on demand"


@pytest.fixture
def hilly(desktop):
    desktop.scene(clear=True, heights=HEIGHTS)
    desktop.page.evaluate("hud.hidden = true")
    desktop.settle()
    yield desktop
    desktop.page.evaluate("hud.hidden = false")


def is_yellow(colour):
    red, green, blue = colour
    return red > 200 and green > 190 and blue < 130


def test_the_flat_meadow_fetches_no_terrain_code(desktop):
    desktop.settle()
    assert not desktop.page.evaluate(FETCHED)
    desktop.command("build", tool="raise")
    desktop.settle()
    assert desktop.page.evaluate(FETCHED)


@pytest.mark.parametrize("tile", [(4, 3), (6, 1), (4, -1), (7, -3), (-4, 0), (-5, 1), (2, 2)])
def test_a_click_builds_on_the_tile_that_is_seen_at_any_height(hilly, tile):
    hilly.page.mouse.click(*hilly.tile(*tile))
    assert hilly.state["soil"] == ["{},{}".format(*tile)]


def test_a_click_on_a_cliff_means_the_tile_above_it_from_any_side(hilly):
    hilly.page.mouse.click(*hilly.tile(5, 1.49, -0.5))
    hilly.command("turn-camera", quarters=2)
    hilly.page.mouse.click(*hilly.tile(4, -3.49, -1.5))
    assert hilly.state["soil"] == ["4,-3", "5,1"]


def test_a_drag_raises_what_it_crosses_once_and_rebuilds_only_around_it(hilly):
    built = "app.world.landscape.terrain.built"
    mouse = hilly.page.mouse
    hilly.command("select", tool="raise")
    start, end = hilly.tile(0, 2), hilly.tile(2, 2)
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=6)
    mouse.up()
    assert dict.fromkeys(("0,2", "1,2", "2,2"), 1).items() <= hilly.state["heights"].items()
    hilly.command("undo")
    assert hilly.state["heights"] == HEIGHTS
    hilly.settle()
    before = hilly.page.evaluate(built)
    hilly.command("build", x=0, z=3)
    hilly.settle()
    assert 1 <= hilly.page.evaluate(built) - before <= 9


def test_on_a_summit_the_camera_and_the_yellow_tile_come_up_too(hilly):
    on_the_flat = hilly.tile(0, 0)
    hilly.patch(player={"x": 5, "z": -2, "facing": {"x": 1, "z": 0}}, selectedTool="remove")
    assert hilly.tile(5, -2) == pytest.approx(on_the_flat, abs=1)
    hilly.patch(selectedTool="raise")
    assert is_yellow(hilly.picture().getpixel(tuple(map(round, hilly.tile(6.1, -2)))))


def test_the_yellow_tile_shows_through_the_cliff_that_hides_it(hilly):
    hilly.patch(player={"x": 5, "z": -3, "facing": {"x": 0, "z": -1}}, selectedTool="raise")
    assert is_yellow(hilly.picture().getpixel(tuple(map(round, hilly.tile(5, -4)))))


@pytest.mark.parametrize("row", [-5, -4])
def test_a_hill_never_hides_the_farmer(hilly, row):
    hilly.patch(player={"x": 5, "z": row})
    hat = tuple(map(round, hilly.tile(5, row, 1.05)))
    seen = hilly.picture().getpixel(hat)
    hilly.page.evaluate("app.world.farmer.isPresent = false")
    unseen = hilly.picture().getpixel(hat)
    assert sum(abs(one - other) for one, other in zip(seen, unseen, strict=True)) > 60


def test_a_signs_words_are_shown_as_text(desktop):
    words = "<img src=x onerror=alert(1)>"
    desktop.scene(objects=[{"kind": "sign", "x": 0, "z": -1}])
    desktop.page.keyboard.press("f")
    desktop.page.get_by_label("Words").fill(words)
    desktop.page.keyboard.press("Enter")
    expect(desktop.page.locator("dialog")).to_have_count(0)
    desktop.settle()
    expect(desktop.page.locator(".sign-words:visible")).to_have_text([words])


def test_a_sculpted_full_farm_in_the_rain_keeps_to_its_draw_calls(desktop):
    desktop.load(sculpted_farm())
    desktop.scene(weather="rain")
    for zoom in (1, 100):
        desktop.zoom(zoom)
        desktop.settle()
        assert desktop.page.evaluate("app.world.invalidate(), getRenderStats()")["drawCalls"] <= 150
