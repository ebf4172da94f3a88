"""Draws the app's icons: a blocky carrot on a sunny hill. Run it after changing the picture."""

from pathlib import Path

from PIL import Image, ImageDraw

ICONS = Path(__file__).resolve().parents[1] / "icons"
CANVAS = 2048  # Drawn large and scaled down, for smooth edges.

Polygon = list[tuple[float, float]]
CARROT_WIDTH, CARROT_HEIGHT = 64, 96
CARROT: list[tuple[str, Polygon]] = [
    ("#3f9a35", [(29, 36), (12, 22), (10, 9), (23, 15)]),
    ("#2f8030", [(35, 36), (52, 22), (54, 9), (41, 15)]),
    ("#62c043", [(29, 36), (25, 14), (32, 1), (32, 36)]),
    ("#4aa83a", [(35, 36), (39, 14), (32, 1), (32, 36)]),
    ("#ffb04a", [(21, 33), (43, 33), (49, 40), (15, 40)]),
    ("#ff8c26", [(15, 40), (38, 40), (33, 95), (30, 95), (17, 58)]),
    ("#e36a14", [(38, 40), (49, 40), (47, 58), (33, 95)]),
    ("#d65f10", [(16.1, 50), (27, 50), (27, 53), (16.5, 53)]),
    ("#d65f10", [(26, 62), (36, 62), (35.7, 65), (26, 65)]),
    ("#d65f10", [(22.6, 74), (30, 74), (30, 77), (23.7, 77)]),
]


def carrot_svg() -> str:
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {CARROT_WIDTH} {CARROT_HEIGHT}">'
    ]
    for colour, polygon in CARROT:
        points = " ".join(f"{x},{y}" for x, y in polygon)
        lines.append(f'  <polygon fill="{colour}" points="{points}" />')
    return "\n".join([*lines, "</svg>", ""])


def picture(carrot_share: float) -> Image.Image:
    """`carrot_share` is how much of the icon's height the carrot takes."""

    def box(*edges: float) -> list[float]:
        return [edge * CANVAS for edge in edges]

    image = Image.new("RGBA", (CANVAS, CANVAS), "#8fd3ff")
    draw = ImageDraw.Draw(image)
    draw.ellipse(box(0.03, 0.03, 0.41, 0.41), "#c4e6ee")
    draw.ellipse(box(0.09, 0.09, 0.35, 0.35), "#ffe480")
    draw.ellipse(box(-0.6, 0.6, 0.8, 1.6), "#9bd66b")
    draw.ellipse(box(0.0, 0.68, 1.7, 1.7), "#63b23f")

    carrot = Image.new("RGBA", image.size)
    draw = ImageDraw.Draw(carrot)
    scale = carrot_share * CANVAS / CARROT_HEIGHT
    left, top = (CANVAS - CARROT_WIDTH * scale) / 2, (CANVAS - CARROT_HEIGHT * scale) / 2
    for colour, polygon in CARROT:
        draw.polygon([(left + x * scale, top + y * scale) for x, y in polygon], colour)
    return Image.alpha_composite(image, carrot.rotate(-28, Image.Resampling.BICUBIC))


def rounded(image: Image.Image) -> Image.Image:
    mask = Image.new("L", image.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, CANVAS, CANVAS), CANVAS * 0.22, 255)
    return Image.composite(image, Image.new("RGBA", image.size), mask)


def main() -> None:
    square = picture(0.88)
    icons = {
        ("icon", 48): rounded(square),
        ("icon", 192): rounded(square),
        ("icon", 512): rounded(square),
        ("icon", 180): square,  # iOS rounds the corners itself.
        ("maskable", 512): picture(0.7),  # Android may crop to the middle 80%.
    }
    for (name, size), image in icons.items():
        small = image.resize((size, size), Image.Resampling.LANCZOS)
        small.save(ICONS / f"{name}-{size}.png", optimize=True)
    (ICONS / "carrot.svg").write_text(carrot_svg(), encoding="utf-8")


if __name__ == "__main__":
    main()
