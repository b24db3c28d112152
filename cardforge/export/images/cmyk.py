"""RGB pixels to a press's four inks."""

from __future__ import annotations

import io
from pathlib import Path

import PIL.Image
from PIL import ImageCms, ImageMath

from cardforge.model.finding import UsageError

# Per cent, of all four inks together.
INK_LIMIT = 240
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
        return _within_limit(self._transform.apply(picture))


def _within_limit(picture: PIL.Image.Image) -> PIL.Image.Image:
    """Where there is too much ink, the three colours give way alike and black stays."""
    *colors, black = picture.split()
    cyan, magenta, yellow = colors
    used = ImageMath.lambda_eval(lambda it: it["max"](it["c"] + it["m"] + it["y"], 1), c=cyan, m=magenta, y=yellow)
    kept = ImageMath.lambda_eval(lambda it: it["min"](255 * INK_LIMIT // 100 - it["k"], it["used"]), k=black, used=used)
    # Whole-number division rounds down, so the sum cannot creep over.
    limited = (
        ImageMath.lambda_eval(lambda it: it["ink"] * it["kept"] / it["used"], ink=ink, kept=kept, used=used)
        for ink in colors
    )
    return PIL.Image.merge("CMYK", [*(ink.convert("L") for ink in limited), black])
