"""Primitives, transforms, culling and the build command."""

import math
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from meadowmaker.art import (
    ball,
    box,
    cable,
    cone,
    cylinder,
    dome,
    ellipsoid,
    lathe,
    model,
    pipe,
    plate,
    roof,
    slab,
)
from meadowmaker.art import palette as p
from meadowmaker.art.build import MODELS, main
from meadowmaker.art.catalogue import find_models
from meadowmaker.art.export import to_glb
from meadowmaker.art.meshes import triangulate
from meadowmaker.art.vectors import area_vector, bounds, dot, length, polar
from tests.art.glb import Glb

STAR = [polar(0.4 if index % 2 else 1, 36 * index) for index in range(10)]
SOLIDS = {
    "box": box(1, 2, 3, p.WOOD, bevel=0.1, taper=0.8),
    "slab": slab(2, 1, 2, p.WOOD, bevel=0.1, radius=0.3),
    "cylinder": cylinder(1, 2, p.WOOD, top=0.8, bevel=0.1),
    "cone": cone(1, 2, p.WOOD),
    "lathe": lathe([(0, 0), (1, 1), (0.3, 2), (0.6, 3)], p.WOOD),
    "ellipsoid": ellipsoid(1, 2, 3, p.WOOD),
    "dome": dome(1, 1, p.WOOD),
    "ball": ball(1, p.WOOD, fine=True),
    "roof": roof(3, 1, 2, p.WOOD, hip=0.5),
    "plate": plate(STAR, 0.3, p.WOOD, face=0.6),
    "clockwise plate": plate(STAR[::-1], 0.3, p.WOOD),
    "pipe": pipe([(0, 0, 0), (0, 1, 0), (1, 2, 0)], [0.2, 0.2, 0], p.WOOD),
    "cable": cable((0, 2, 0), (3, 2, 1), 0.1, p.WOOD, sag=0.5),
}
CUBE = box(1, 1, 1, p.WOOD)


def exported(*shapes, **options):
    return Glb(to_glb(model(name="sample", **options)(lambda: iter(shapes))))


def volume(faces):
    return sum(dot(face[0], area_vector(face)) for face in faces) / 6


@pytest.mark.parametrize("name", SOLIDS)
@pytest.mark.parametrize("scene", [0, 1])
def test_a_solid_is_watertight_and_faces_outward(name, scene):
    triangles = exported(SOLIDS[name], airborne=True).triangles(scene=scene)
    edges = Counter((shape[index - 1], shape[index]) for shape in triangles for index in range(3))
    assert all(edges[b, a] == count for (a, b), count in edges.items())
    assert volume(triangles) > 0


@settings(max_examples=40)
@given(
    st.sampled_from(list(SOLIDS.values())),
    st.tuples(*[st.integers(-360, 360)] * 3),
    st.sampled_from([-2, -1, 0.5, 3]),
)
def test_turning_and_mirroring_keep_a_solid_right_side_out(solid, angles, stretch):
    x, y, z = angles
    placed = solid.turned(x=x, y=y, z=z).scaled(x=stretch)
    expected = volume(solid.parts[0].near) * abs(stretch)
    assert volume(placed.parts[0].near) == pytest.approx(expected, rel=0.05)


def test_a_quarter_turn_takes_the_front_to_the_east_and_the_pivot_with_it():
    head = CUBE.at(z=2).node("head", (0, 1, 2)).turned(y=90)
    assert bounds(exported(head).points()) == ((1.5, 0, -0.5), (2.5, 1, 0.5))
    assert exported(head).nodes()["head"].translation == [2, 1, 0]


def test_a_slice_of_an_ellipsoid_keeps_to_its_arc():
    low, high = bounds(exported(ellipsoid(2, 2, 2, p.RED, rings=4, arc=(0, 90))).points())
    assert (low[0], low[2], high) == (0, 0, (1, 1, 1))


def test_a_cable_joins_its_ends_and_sags_between_them():
    low, high = bounds(exported(cable((0, 3, 0), (4, 3, 0), 0.01, p.INK, sag=1)).points())
    assert (low[0], high[0], low[1], high[1]) == pytest.approx((0, 4, 2, 3), abs=0.02)


def test_a_concave_face_is_covered_exactly():
    face = tuple((x, y, 0) for x, y in STAR)
    total = sum(length(area_vector(triangle)) for triangle in triangulate(face))
    assert total == pytest.approx(length(area_vector(face)))


@pytest.mark.parametrize(
    ("shape", "faces"),
    [
        pytest.param(CUBE, 5, id="an underside"),
        pytest.param(CUBE + CUBE.scaled(0.5).at(y=0.2), 5, id="a buried part"),
        pytest.param(CUBE + CUBE.at(x=1), 8, id="faces pressed together"),
        pytest.param(CUBE + CUBE.at(x=0.5), 8, id="not faces that are flush"),
        pytest.param(CUBE + CUBE.scaled(0.5).at(y=0.2).node("head"), 11, id="not what moves"),
    ],
)
def test_unseen_faces_are_dropped(shape, faces):
    assert len(exported(shape).triangles()) == 2 * faces


def test_the_far_scene_loses_bevels_and_detail():
    glb = exported(box(1, 1, 1, p.WOOD, bevel=0.1), ball(0.1, p.RED).at(y=2).detail())
    assert len(glb.triangles(scene=1)) == 10
    assert glb.roles("body") == ["body", "accent"]


def test_colour_is_linear_and_runs_up_the_part_as_it_is_finally_placed():
    glb = exported(box(1, 1, 1, p.paint("#000000", "#bcbcbc")).turned(z=180).at(y=1))
    attributes = glb.primitives("body")[0].attributes
    heights = (y for _, y, _ in glb.read(attributes.POSITION))
    reds = (round(red / 255, 2) for red, _, _ in glb.read(attributes.COLOR_0))
    assert set(zip(heights, reds, strict=True)) == {(0, 0), (1, 0.5)}


@pytest.mark.parametrize("name", ["farmer", "tree-round", "lift-engine"])
def test_a_platform_whose_sine_differs_builds_the_same_bytes(name, monkeypatch):
    sine = math.sin
    monkeypatch.setattr(math, "sin", lambda angle: math.nextafter(sine(angle), 2))
    assert to_glb(find_models()[name]) == (MODELS / f"{name}.glb").read_bytes()


def test_mistakes_in_a_recipe_are_named():
    with pytest.raises(ValueError, match="sample yields no shapes"):
        exported()
    with pytest.raises(ValueError, match="head has more than one pivot"):
        exported(CUBE.node("head", (0, 1, 0)), CUBE.node("head", (0, 2, 0)))


def test_recipes_are_discovered_and_may_not_share_a_name(tmp_path, monkeypatch):
    recipe = "from meadowmaker.art import model\n@model()\ndef hay_bale(): yield from ()\n"
    for path in ("one_recipe/hay.py", "twin_recipes/hay.py", "twin_recipes/straw.py"):
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(recipe)
    monkeypatch.syspath_prepend(tmp_path)
    assert list(find_models("one_recipe")) == ["hay-bale"]
    with pytest.raises(ValueError, match="both named hay-bale"):
        find_models("twin_recipes")


def test_the_command_builds_the_named_models_and_leaves_current_ones_alone(tmp_path, capsys):
    main(["pig", "--out", str(tmp_path)])
    assert sorted(path.name for path in tmp_path.iterdir()) == ["index.json", "pig.glb"]
    assert "pig.glb" in capsys.readouterr().out
    main(["pig", "--out", str(tmp_path)])
    assert capsys.readouterr().out == ""


def test_the_command_refuses_an_unknown_name_before_it_writes(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["pig", "tree_pine", "--out", str(tmp_path)])
    assert "No recipe is named tree_pine. Did you mean tree-pine?" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_the_command_says_when_it_cannot_write(tmp_path, capsys):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit):
        main(["puff", "--out", str(tmp_path / "file")])
    assert "Cannot write to" in capsys.readouterr().err
