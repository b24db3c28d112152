"""The faces that one game has had, in this run and in earlier ones."""

from __future__ import annotations

from cardforge.layout.reuse.keys import KEY_BYTES
from cardforge.layout.reuse.packing import Batch, KeptFace, packed, unpacked
from cardforge.layout.reuse.surroundings import installation
from cardforge.layout.text.shaper import Shaper
from cardforge.model.game import Game
from cardforge.system.cache import Cache

MOST_BYTES = 300_000_000
# Faces that are out of use are kept, as an edit is often undone, until there are this many more than those in use.
_MOST_SPARE = 500
_MOST_BATCHES = 400
_LENGTH_BYTES = 8


def layout_cache() -> Cache:
    """The part of the cache for what depends on all of cardforge."""
    return Cache("layouts", installation(), MOST_BYTES)


class FaceMemory:
    """A game has one entry in the cache: a row of packed batches, to which each run adds what it had to make."""

    def __init__(self, game: Game, shaper: Shaper, earlier: FaceMemory | None = None) -> None:
        """`earlier` is from the same game's last loading in this process, which saves reading the cache."""
        self._shaper = shaper
        self._cache = layout_cache()
        self._cache_key = f"faces {game.folder.path} {game.id} {[deck.id for deck in game.all_decks[:1]]}"
        self._known = Batch()
        self._used: dict[bytes, KeptFace] = {}
        self._new_faces: dict[bytes, KeptFace] = {}
        self._with_own_faces: set[bytes] = set()
        self._batches: list[bytes] = []
        # How many faces and pictures the batches hold, with those that later ones replace.
        self._stored = 0
        if earlier:
            self._known.add(earlier._known)
            self._with_own_faces |= earlier._with_own_faces
            self._batches, self._stored = list(earlier._batches), earlier._stored
        else:
            for data in _split(self._cache.get(self._cache_key) or b""):
                self._add_batch(data)
        self._batches_saved = len(self._batches)
        pictures = self._known.pictures.items()
        shaper.gallery.known |= {path: picture for path, picture in pictures if picture.is_settled}

    @property
    def newly_made(self) -> int:
        """How many faces and pictures have had to be worked out since the last `pack_new`."""
        return len(self._new_faces) + len(self._shaper.gallery.newly_known)

    def recall(self, key: bytes) -> KeptFace | None:
        if key not in self._used:
            kept = self._known.faces.get(key)
            if kept is None or any(need.answer(self._shaper) != answer for need, answer in kept.answers.items()):
                return None
            self._used[key] = kept
        return self._used[key]

    def has_own_faces(self, key: bytes) -> bool:
        """Whether any face is kept under this key followed by another, which is for one card alone."""
        return key in self._with_own_faces

    def keep(self, key: bytes, kept: KeptFace) -> None:
        self._used[key] = self._new_faces[key] = kept

    def pack_new(self) -> bytes:
        """What has been worked out since this was last called, as a batch; empty if nothing has."""
        gallery = self._shaper.gallery
        batch = Batch(self._new_faces, gallery.newly_known)
        self._new_faces, gallery.newly_known = {}, {}
        if not batch:
            return b""
        self._note(batch, packed(batch))
        return self._batches[-1]

    def learn(self, data: bytes) -> None:
        """Takes in what a worker's `pack_new` gave."""
        batch = self._add_batch(data) if data else None
        if batch:
            self._shaper.gallery.known |= batch.pictures

    def save(self) -> None:
        self.pack_new()
        if len(self._batches) == self._batches_saved:
            return
        in_use = Batch(dict(self._used), self._shaper.gallery.in_use)
        if self._stored > 2 * len(in_use) + _MOST_SPARE or len(self._batches) > _MOST_BATCHES:
            self._known, self._batches, self._stored = Batch(), [], 0
            self._note(in_use, packed(in_use))
        self._cache.put(self._cache_key, b"".join(len(data).to_bytes(_LENGTH_BYTES) + data for data in self._batches))
        self._batches_saved = len(self._batches)

    def _add_batch(self, data: bytes) -> Batch | None:
        batch = unpacked(data, self._shaper.gallery)
        if batch:
            self._note(batch, data)
        return batch

    def _note(self, batch: Batch, data: bytes) -> None:
        self._known.add(batch)
        self._with_own_faces.update(key[:KEY_BYTES] for key in batch.faces if len(key) > KEY_BYTES)
        self._batches.append(data)
        self._stored += len(batch)


def _split(entry: bytes) -> list[bytes]:
    """The batches in an entry, where each follows its length."""
    batches, start = [], 0
    while start < len(entry):
        end = start + _LENGTH_BYTES + int.from_bytes(entry[start : start + _LENGTH_BYTES])
        batches.append(entry[start + _LENGTH_BYTES : end])
        start = end
    return batches
