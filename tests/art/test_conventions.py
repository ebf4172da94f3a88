"""The built models keep the promises of docs/models.md, on which the renderer relies."""

import re
from itertools import combinations
from typing import get_args

import pytest

from meadowmaker.art.build import MODELS
from meadowmaker.art.catalogue import find_models
from meadowmaker.art.palette import Role
from meadowmaker.art.vectors import area_vector, bounds
from tests.art.glb import built

RECIPES = find_models()
FARM = [name for name, model in RECIPES.items() if model.family != "village"]
JOINING = ["fence", "soil", "path", "pond"]
AROUND = [(x, z) for x in (-1, 0, 1) for z in (-1, 0, 1) if x or z]
NEIGHBOURHOODS = [set(some) for count in range(9) for some in combinations(AROUND, count)]

LEGS = {f"leg-{end}-{side}" for end in ("front", "back") for side in ("left", "right")}
PIVOTS = {
    "farmer": {"head", "arm-left", "arm-right", "leg-left", "leg-right"},
    "cow": {"head", "tail", *LEGS},
    "pig": {"head", "tail", *LEGS},
    "chick": {"head", "tail", "wing-left", "wing-right", "leg-left", "leg-right"},
    "lift-engine": {"rotor", "flame"},
    "crop-duster": {"propeller"},
}
MOVING = re.findall(r'^  "?([a-z-]+)"?: \{', (MODELS.parent / "js/kit/joints.js").read_text(), re.M)
JOINS = {f"{kind}-{side}" for kind in ("join", "edge") for side in "nesw"} | {
    f"{kind}-{ns}{ew}" for kind in ("corner", "notch", "fill") for ns in "ns" for ew in "ew"
}

# The most triangles (near, far), by name or else by family
LIMITS = {
    "animals": (500, 90),
    "crops": (120, 50),
    "trees": (300, 70),
    "meadow": (39, 39),
    "farmhouse": (3000, 300),
    **dict.fromkeys(["landmarks", "workshops", "projects"], (3000, 650)),
    "island": (6000, 1500),
    "crate": (200, 50),
    "fence": (130, 50),
    "soil": (85, 50),
    "path": (80, 50),
    "pond": (180, 50),
    "puff": (20, 20),
    **dict.fromkeys(["cloud-a", "cloud-b", "cloud-c"], (249, 100)),
}
PROP_LIMITS = (800, 450)


def most_drawn(name, scene):
    glb = built(name)
    counts = {node: len(glb.triangles([node], scene)) for node in glb.nodes()}
    cases = NEIGHBOURHOODS if name in JOINING else [set()]
    return max(sum(counts[node] for node in glb.shown(case)) for case in cases)


def covers(triangle, x, z):
    """Whether a triangle, seen from above, faces up and lies over a point."""
    edges = zip(triangle, [*triangle[1:], triangle[0]], strict=True)
    return area_vector(triangle)[1] > 0 and all(
        area_vector((a, b, (x, 0, z)))[1] >= -1e-9 for a, b in edges
    )


@pytest.mark.parametrize("name", FARM)
def test_triangle_limits(name):
    near, far = LIMITS.get(name) or LIMITS.get(RECIPES[name].family, PROP_LIMITS)
    assert most_drawn(name, 0) <= near
    assert 0 < most_drawn(name, 1) <= far


@pytest.mark.parametrize("name", FARM)
def test_both_scenes_are_flat_lists_of_the_same_known_nodes(name):
    glb = built(name)
    assert glb.document.scenes[1].name == "far"
    assert glb.nodes(0).keys() == glb.nodes(1).keys()
    assert set(glb.nodes()) <= {"body", "bare", "hatted", "inner", *JOINS, *MOVING}
    for node in glb.document.nodes:
        assert not (node.children or node.rotation or node.scale or node.matrix)
    for node in glb.nodes():
        assert glb.nodes(0)[node].translation == glb.nodes(1)[node].translation
        assert len(set(glb.roles(node))) == len(glb.roles(node))
        assert set(glb.roles(node)) <= set(get_args(Role))


@pytest.mark.parametrize("name", PIVOTS)
def test_whatever_moves_has_a_pivot(name):
    nodes = built(name).nodes()
    assert set(nodes) == {"body", *PIVOTS[name]}
    assert all(nodes[pivot].translation for pivot in PIVOTS[name])


@pytest.mark.parametrize("tool", ["hoe", "hammer", "seeds", "can", "rod"])
def test_a_held_tool_swings_about_the_farmers_shoulder(tool):
    shoulder = built("farmer").nodes()["arm-right"].translation
    nodes = built(f"held-{tool}").nodes()
    assert {name: node.translation for name, node in nodes.items()} == {"arm-right": shoulder}


@pytest.mark.parametrize(
    ("name", "width", "depth"),
    [
        ("farmhouse", 5, 3),
        *((name, 1, 1) for name in ("sell-crate", "crate", "fence", "path")),
        ("pond", 1.34, 1.34),
    ],
)
def test_a_building_or_tile_keeps_to_its_footprint(name, width, depth):
    points = built(name).points()
    assert max(abs(x) for x, _, _ in points) <= width / 2 + 0.002
    assert max(abs(z) for _, _, z in points) <= depth / 2 + 0.002


@pytest.mark.parametrize("scene", [0, 1])
def test_a_pond_meets_the_grass_wherever_its_neighbour_is_dry(scene):
    pond = built("pond")
    level = {
        node: [
            shape for shape in pond.triangles([node], scene) if max(p[1] for p in shape) > -0.001
        ]
        for node in pond.nodes()
    }
    for neighbours in NEIGHBOURHOODS:
        banks = [shape for node in pond.shown(neighbours) for shape in level[node]]
        for x, z in AROUND:
            is_wet = {(x, 0), (0, z), (x, z)} - {(0, 0)} <= neighbours
            assert any(covers(shape, x * 0.49, z * 0.49) for shape in banks) != is_wet


def test_a_ponds_beach_has_round_corners():
    triangles = built("pond").triangles(built("pond").shown(set()))
    for x, z in ((x, z) for x in (-1, 1) for z in (-1, 1)):
        assert any(covers(triangle, x * 0.59, z * 0.59) for triangle in triangles)
        assert not any(covers(triangle, x * 0.64, z * 0.64) for triangle in triangles)


@pytest.mark.parametrize("name", ["soil", "path"])
def test_no_grass_shows_through_the_middle_of_a_bed(name):
    triangles = built(name).triangles(built(name).shown(set(AROUND)))
    places = [step / 16 for step in range(-8, 9)]
    for x, z in ((x, z) for x in places for z in places):
        assert any(covers(triangle, x, z) for triangle in triangles)


@pytest.mark.parametrize("name", ["soil", "pond"])
def test_an_inner_tile_is_small_and_covers_the_grass_that_it_replaces(name):
    triangles = built(name).triangles(["inner"], scene=1)
    assert len(triangles) <= 20 and not built(name).triangles(["inner"])
    places = [step / 16 for step in range(-8, 9)]
    for x, z in ((x, z) for x in places for z in places):
        assert any(covers(triangle, x, z) for triangle in triangles)


def test_the_rim_is_in_pieces_short_enough_to_bend():
    for triangle in built("island-rim").triangles():
        low, high = bounds(triangle)
        assert max(high[0] - low[0], high[2] - low[2]) <= 3


def test_engines_hang_clear_of_the_cliff_and_smoke_leaves_the_chimney():
    anchors = built("island-base").extras["anchors"]
    engines = [anchors[f"engine-{number}"] for number in range(1, 7)]
    assert all(max(abs(x), abs(z)) > 40 for x, _, z in engines)
    assert anchors["waterfall"][2] == 35.5
    top = bounds(built("farmhouse").points())[1][1]
    assert built("farmhouse").extras["anchors"]["smoke"][1] == pytest.approx(top, abs=0.02)


def test_windows_and_flames_glow_and_crowns_follow_the_seasons():
    assert "glow" in built("farmhouse").roles("body")
    assert built("lift-engine").roles("flame") == ["glow"]
    assert sorted(built("tree-round").roles("body")) == ["foliage", "trim"]
