"""RGB pixels to a press's four inks."""

from __future__ import annotations

import io
from pathlib import Path

import PIL.Image
from PIL import ImageCms, ImageMath

from cardforge.model.finding import UsageError

# The most ink that any spot may get, in per cent: four solid inks would be 400.
INK_LIMIT = 240
# The same in a picture's levels, where one solid ink is 255.
_LIMIT_IN_LEVELS = 255 * INK_LIMIT // 100
_MOST_PROFILE_BYTES = 50_000_000


class Separator:
    """Turns pictures into the inks of the press that a colour profile describes."""

    def __init__(self, path: Path) -> None:
        """Raises UsageError unless `path` is a CMYK output profile."""
        hint = "use the .icc file that the print shop names"
        try:
            if not path.is_file() or path.stat().st_size > _MOST_PROFILE_BYTES:
                raise UsageError(f"there is no colour profile at {path}; {hint}")
            self.profile = path.read_bytes()
            press = ImageCms.ImageCmsProfile(io.BytesIO(self.profile))
            space = press.profile.xcolor_space.strip()
            if space != "CMYK":
                raise UsageError(f"{path} is a profile for {space}, not CMYK; {hint}")
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                press,
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
        except (OSError, UnicodeError, ImageCms.PyCMSError):
            raise UsageError(f"{path} cannot be read as a CMYK colour profile; {hint}") from None
        self.name = press.profile.profile_description or "CMYK"

    def separated(self, picture: PIL.Image.Image) -> PIL.Image.Image:
        """An RGB picture as CMYK, within the ink limit."""
        return _within_limit(self._transform.apply(picture))


def _within_limit(picture: PIL.Image.Image) -> PIL.Image.Image:
    """The CMYK picture with no spot over the ink limit. The three colours give way alike, and black stays."""
    cyan, magenta, yellow, black = picture.split()
    # Each of these is a picture, with a number for every pixel. `wanted` is at least 1, as it is divided by.
    wanted = ImageMath.lambda_eval(
        lambda pixel: pixel["max"](pixel["cyan"] + pixel["magenta"] + pixel["yellow"], 1),
        cyan=cyan,
        magenta=magenta,
        yellow=yellow,
    )
    allowed = ImageMath.lambda_eval(
        lambda pixel: pixel["min"](_LIMIT_IN_LEVELS - pixel["black"], pixel["wanted"]), black=black, wanted=wanted
    )

    def thinned(ink: PIL.Image.Image) -> PIL.Image.Image:
        # Whole-number division rounds down, so the sum cannot creep over.
        levels: PIL.Image.Image = ImageMath.lambda_eval(
            lambda pixel: pixel["ink"] * pixel["allowed"] / pixel["wanted"], ink=ink, allowed=allowed, wanted=wanted
        )
        return levels.convert("L")

    return PIL.Image.merge("CMYK", [thinned(cyan), thinned(magenta), thinned(yellow), black])
