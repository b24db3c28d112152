"""Moved to cardforge.system.workers."""

from cardforge.system.workers import cores, run_all

__all__ = ["cores", "run_all"]
