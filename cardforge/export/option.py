"""The old name of `choice`."""

from cardforge.export.choice import Choice as Option

__all__ = ["Option"]
