"""The one way to write files. It replaces only what cardforge wrote and nobody has changed, and all of a batch or none.

Every function raises FileExistsError, with nothing changed, if any other file is in the way.
"""

from cardforge.api.saving.files import Content, FileBatch, save_files, save_new_files, save_record_file
from cardforge.api.saving.folders import save_folder
from cardforge.api.saving.leftovers import settle_leftovers

__all__ = [
    "Content",
    "FileBatch",
    "save_files",
    "save_folder",
    "save_new_files",
    "save_record_file",
    "settle_leftovers",
]
