"""The few pieces of SVG that the pictures are made of.

Only shapes, groups and `<use>` appear, styled by attributes: QtSvg draws no more than that faithfully, and
the server's content security policy forbids CSS inside a picture. The origin is the picture's centre, so
that mirroring and turning need no arithmetic.
"""

from collections.abc import Iterable

Value = str | float


def element(name: str, *children: str, **attributes: Value) -> str:
    """One tag. An underscore in an attribute's name stands for a hyphen."""
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else format(value, ".4g")}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def document(width: int, height: int, *children: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        f'stroke-linecap="round" stroke-linejoin="round">{placed(width / 2, height / 2, *children)}</svg>'
    )


def group(*children: str, **attributes: Value) -> str:
    return element("g", *children, **attributes)


def shape(path: str, fill: str, **attributes: Value) -> str:
    """A filled path, outlined if its group has a stroke."""
    return element("path", d=path, fill=fill, **attributes)


def patch(path: str, fill: str) -> str:
    """A filled path that is never outlined."""
    return shape(path, fill, stroke="none")


def line(path: str, colour: str, width: float, **attributes: Value) -> str:
    return shape(path, "none", stroke=colour, stroke_width=width, **attributes)


def dots(points: Iterable[tuple[float, float]], colour: str, diameter: float) -> str:
    """Many dots in few bytes: each is the round cap of a very short stroke."""
    return line("".join(f"M{x:.4g} {y:.4g}h.1" for x, y in points), colour, diameter)


def disc(x: float, y: float, radius: float, fill: str, **attributes: Value) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def ring(radius: float, colour: str, width: float) -> str:
    return element("circle", r=radius, fill="none", stroke=colour, stroke_width=width)


def panel(width: float, height: float, radius: float, fill: str, **attributes: Value) -> str:
    """A rounded rectangle about the origin."""
    return element(
        "rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=radius, fill=fill, **attributes
    )


def placed(x: float, y: float, *children: str, scale: float = 1, turn: float = 0) -> str:
    steps = (
        f"translate({x:.4g} {y:.4g})" if x or y else "",
        f"rotate({turn:.4g})" if turn else "",
        f"scale({scale:.3g})" if scale != 1 else "",
    )
    return group(*children, transform=" ".join(filter(None, steps)) or "scale(1)")


def define(name: str, *children: str) -> str:
    """Keep a drawing for `use`, without showing it."""
    return element("defs", group(*children, id=name))


def use(name: str, **attributes: Value) -> str:
    return element("use", **{"xlink:href": f"#{name}"}, **attributes)


def repeated(name: str, drawing: str, transforms: Iterable[str]) -> str:
    """A drawing, and a copy of it under each transform. The name must be unique in the picture."""
    return define(name, drawing) + use(name) + "".join(use(name, transform=each) for each in transforms)


def mirrored(name: str, *children: str) -> str:
    """A drawing and its reflection, left for right."""
    return repeated(name, "".join(children), ["scale(-1 1)"])


def whirled(name: str, times: int, *children: str) -> str:
    """A drawing at even turns about the origin. Twice makes it double-headed."""
    return repeated(name, "".join(children), (f"rotate({360 * n / times:.4g})" for n in range(1, times)))
