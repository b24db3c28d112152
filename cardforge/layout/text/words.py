"""The former home of these names; import them from `shaped` and `shaper`."""

from cardforge.layout.text.shaped import Lettering, ShapedText
from cardforge.layout.text.shaper import Shaper

__all__ = ["Lettering", "ShapedText", "Shaper"]
