"""The weather, the water, contact shade and lamplight, as they are drawn."""

import pytest
from PIL import ImageChops, ImageStat

from meadowmaker.farm import Game
from meadowmaker.farm.world.weather import WEATHERS

POND = [f"{x},{z}" for x in range(1, 7) for z in range(-2, 3)]
MAP_CHECKSUM = """() => app.world.ground.material.uniforms.groundMap.value.image.data
    .reduce((sum, value) => (Math.imul(sum, 31) + value) | 0)"""


@pytest.fixture(scope="module")
def drawing():
    return "on demand"


@pytest.fixture
def farm(desktop):
    desktop.page.set_viewport_size({"width": 720, "height": 560})
    desktop.page.wait_for_function("meadow.width === 720")
    desktop.page.evaluate("hud.hidden = true")
    return desktop


def picture(farm, **scene):
    farm.page.evaluate("scene => void setScene(scene)", scene)
    return farm.picture()


def colour(farm, shot, x, z, height=0):
    point = farm.page.evaluate("place => tileToScreen(...place)", [x, z, height])
    left, top = round(point["x"]) - 3, round(point["y"]) - 3
    return ImageStat.Stat(shot.crop((left, top, left + 7, top + 7))).median


def is_same(one, other):
    return ImageChops.difference(one, other).getbbox() is None


def test_each_weather_has_a_look_of_its_own_whatever_came_before(farm):
    shots = {weather: picture(farm, weather=weather) for weather in WEATHERS}
    assert len({shot.tobytes() for shot in shots.values()}) == len(WEATHERS)
    for weather in ("rain", "clear"):
        assert is_same(picture(farm, weather=weather), shots[weather])

    for place in ((-4.6, -6.4, 2.9), (3.5, 3.5)):
        assert min(colour(farm, shots["snow"], *place)) > 170
        assert min(colour(farm, shots["clear"], *place)) < 120


def test_a_gpus_shaders_which_have_every_effect_draw_the_same(farm):
    software = picture(farm, weather="rain", hour=22, clear=True, water=POND)
    farm.page.evaluate("app.world.isSoftware = false")
    gpu = farm.picture()
    farm.page.evaluate("app.world.isSoftware = true")
    assert sum(ImageStat.Stat(ImageChops.difference(software, gpu)).mean) < 0.5


def test_water_deepens_from_the_shore_and_moves_unless_motion_is_reduced(farm):
    shot = picture(farm, clear=True, water=POND)
    assert sum(colour(farm, shot, 3.5, 0.1)) < sum(colour(farm, shot, 3.5, -2.3)) - 100

    left, top = farm.tile(2, -1)
    water = round(left), round(top), round(left) + 90, round(top) + 60
    for motion, moves in (("reduce", False), ("no-preference", True)):
        farm.page.emulate_media(reduced_motion=motion)
        farm.page.wait_for_function("moves => app.world.isCalm !== moves", arg=moves)
        before = picture(farm, weather="rain", hour=13)
        farm.advance(0.5)
        after = picture(farm, hour=13)
        change = sum(ImageStat.Stat(ImageChops.difference(before, after).crop(water)).mean)
        assert (change > 1) == moves
        assert farm.page.evaluate("app.world.scene.getObjectByName('rain').visible") == moves


def test_a_lamp_warms_the_ground_at_night_and_a_tree_shades_its_foot(farm):
    day, night = picture(farm, clear=True, hour=13), picture(farm, hour=23)
    things = [{"kind": "lamp", "x": 5, "z": 0}, {"kind": "tree", "x": -4, "z": 0}]
    lit = picture(farm, objects=things)
    assert colour(farm, lit, 5.2, 1.2)[0] > colour(farm, night, 5.2, 1.2)[0] + 60
    # The sun's own shadow falls the other way.
    assert (
        sum(colour(farm, picture(farm, hour=13), -4.1, 0.55))
        < sum(colour(farm, day, -4.1, 0.55)) - 25
    )


def test_what_is_taken_away_leaves_no_mark_on_the_ground(farm):
    farm.settle()
    untouched = farm.page.evaluate(MAP_CHECKSUM)
    picture(farm, water=[f"{x},8" for x in range(5)], objects=[{"kind": "lamp", "x": 5, "z": 5}])
    assert farm.page.evaluate(MAP_CHECKSUM) != untouched
    farm.load(Game.new(seed=7).farm)
    farm.settle()
    assert farm.page.evaluate(MAP_CHECKSUM) == untouched
