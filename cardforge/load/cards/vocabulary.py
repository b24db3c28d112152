"""The words that headers use. Adding one would change how existing games are read, so add it to topics.py."""

from __future__ import annotations

import re
import unicodedata
from enum import IntEnum
from functools import lru_cache


class HeaderMatch(IntEnum):
    """How surely a header names a field; lower is surer."""

    EXACT = 0
    SYNONYM = 1
    LIKELY = 2
    WITHIN = 3
    LOOSE = 4


def folded(text: str) -> str:
    """The text without case or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate({ord("ł"): "l", ord("ø"): "o", ord("ı"): "i"}))
    return "".join(char for char in letters if not unicodedata.combining(char))


def _set(words: str) -> frozenset[str]:
    return frozenset(folded(words).split())


_SYNONYMS = {
    "name": _set(
        "name names title nom titre titel nombre título nome titolo naam namn navn nimi nazwa tytuł název jméno názov "
        "név cím nume naziv имя название назва όνομα τίτλος isim"
    ),
    "count": _set(
        "count counts qty quantity quantities copies quantité qté exemplaires anzahl menge stückzahl kopien exemplare "
        "cantidad copias ejemplares quantità qtà copie quantidade qtd qtde aantal antal antall määrä kpl ilość kopie "
        "počet darab darabszám cantitate količina количество кількість копии ποσότητα adet"
    ),
    "text": _set(
        "text texte texto testo tekst teksti szöveg текст κείμενο metin rules rule regel regeln règle règles regla "
        "reglas regola regole regra regras effect effects effet effets effekt wirkung efecto effetto efeito efekt "
        "эффект"
    ),
    "art": _set(
        "art artwork image images img picture pic illustration bild bilder imagen ilustración immagine illustrazione "
        "imagem ilustração afbeelding illustratie bilde billede kuva obraz obrazek ilustracja obrázek kép imagine "
        "slika изображение картинка зображення εικόνα resim arte"
    ),
    "back": _set(
        "back backs backside dos verso rückseite rueckseite reverso dorso retro achterkant baksida bakside bagside "
        "rewers tył rub hátlap рубашка оборот"
    ),
}
_LIKELY = {
    "name": _set("label bezeichnung benennung intitulé heading"),
    "count": _set("amount frequency freq multiples stück stk liczba sztuk nb nbr nbre nombre cant unidades кол"),
    "text": _set(
        "description desc ability abilities body prompt prompts question questions instructions beschreibung fähigkeit "
        "frage capacité descripción habilidad pregunta descrizione abilità domanda descrição habilidade pergunta "
        "beschrijving omschrijving vraag beskrivning beskrivelse kuvaus opis popis leírás descriere описание опис "
        "περιγραφή açıklama"
    ),
    "art": _set("photo foto graphic grafik grafika portrait illus icon emoji plaatje"),
}
# What a card can be, in a header such as `Spell`; and what it can say.
_LOOSE = {
    "name": _set(
        "card cards carte karte carta kaart kort karta карта item spell monster creature character hero role event "
        "unit weapon location word term"
    ),
    "text": _set("content contents answer answers response responses power action front"),
    "art": _set("file filename face front datei fichier archivo"),
}
# Words that leave a header's meaning as it is.
_FILLERS = _set(
    "card cards item the of in per a to deck print printed total number no nr num n main full file filename path url "
    "link png jpg front face box needed carte cartes de du des la le l d nombre nb fichier karte karten der im datei "
    "pfad carta cartas del el en archivo número di della da do kaart kaarten van kort kortin karty kart liczba "
    "карты карт во"
)
# Words that make a header about something else: `Flavour text`, `Artist name`, `Text colour`.
_OTHER_MATTERS = _set(
    "flavor flavour lore fluff quote artist illustrator author designer player set deck game file font color colour "
    "size style length word words character type class faction alt old short note notes idea ideas credit credits "
    "status done x y width height scale offset position align background bg frame border cost footer reminder "
    "ambiance ambientación ambientazione couleur farbe künstler artiste artista autor auteur datei fichier archivo id"
)
_COPIES = _SYNONYMS["count"] & _set("qty quantity copies exemplaires kopien exemplare copias ejemplares copie")
# Might be copies, an id or a rank: never taken without being told.
_NUMBERS = _set("# number num no nr n nummer numéro número numero numer číslo номер")
# Not reserved, but they help to tell a header row from a card.
_COMMON = _set("id type typ tipo cost coût kosten coste costo suit rank value category rarity color colour flavor")
_TOTALS = _set(
    "total totals subtotal sum totaux somme summe gesamt gesamtsumme insgesamt zwischensumme totale totali suma soma "
    "totaal totalt summa yhteensä razem celkem összesen итого всего σύνολο toplam"
)
_ASIDES = _set(
    "notes note readme read instructions changelog changes log history todo ideas settings config about help info "
    "stats statistics summary totals lookup lookups lists legend glossary notizen notas anleitung"
)
_KNOWN_WORDS = _FILLERS.union(*_SYNONYMS.values(), *_LIKELY.values())
_REMARK = re.compile(r"(?<=.)(\(.*?\)|\[.*?\])", re.DOTALL)
_CAPITAL_INSIDE = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"[^\W_]+|#")
_LONGEST_HEADER, _MOST_WORDS = 60, 5


def words_of(header: str) -> list[str]:
    """A header's words, without case, accents or remarks in brackets. `CardName` and `Kartenname` are two each."""
    without_remarks = _REMARK.sub(" ", header[:200])
    spaced = _CAPITAL_INSIDE.sub(" ", without_remarks)
    return [part for word in _WORD.findall(folded(spaced)) for part in _parts_of(word)]


def _parts_of(word: str) -> tuple[str, ...]:
    """The two known words that a compound is made of; or else the word itself."""
    if word in _KNOWN_WORDS:
        return (word,)
    for cut in range(3, len(word) - 2):
        if word[:cut] in _KNOWN_WORDS and word[cut:] in _KNOWN_WORDS:
            return word[:cut], word[cut:]
    return (word,)


@lru_cache(maxsize=1024)
def meanings(header: str) -> dict[str, HeaderMatch]:
    """The fields that a header could name."""
    plain = header.strip().casefold()
    if plain in (*_SYNONYMS, "id"):
        return {plain: HeaderMatch.EXACT}
    words = words_of(header)
    is_sentence = len(words) > 2 and header.endswith((".", "?", "!"))
    if is_sentence or len(header) > _LONGEST_HEADER or len(words) > _MOST_WORDS:
        return {}
    matches = {name: _match(name, words) for name in _SYNONYMS}
    found = {name: match for name, match in matches.items() if match is not None}
    # `Image name` is a picture, `Back image` a back, and `Nombre d'exemplaires` a count.
    for name in ("back", "art", "count", "name"):
        if any(word in _SYNONYMS[name] for word in words):
            if name == "name" and "count" in found:
                break
            return {name: found[name]} if name in found else {}
    return found


def _match(name: str, words: list[str]) -> HeaderMatch | None:
    """How surely a header's words name one field."""
    synonyms, likely = _SYNONYMS[name], _LIKELY.get(name, frozenset())
    own = synonyms | likely | (_SYNONYMS["art"] if name == "back" else frozenset())
    others = [word for word in words if word not in own and word not in _FILLERS and word != "#"]
    if name in ("art", "back"):
        others = [word for word in others if word not in _SYNONYMS["name"]]
    is_about_other_matters = name in ("name", "text") and any(word in _OTHER_MATTERS for word in words)
    if any(word in synonyms for word in words) and not is_about_other_matters:
        return _match_beside(name, words, others) if others else HeaderMatch.SYNONYM
    if any(word in likely for word in words) and not is_about_other_matters:
        if not others:
            return HeaderMatch.LIKELY
        return HeaderMatch.LOOSE if name == "text" else None
    if name == "count" and not others and len(words) > 1 and words[0] in _NUMBERS:
        # `Number of cards` and `# in deck`, but not `Card number`.
        return HeaderMatch.LIKELY if {"cards", "deck", "cartes", "cartas", "print"}.intersection(words) else None
    return HeaderMatch.LOOSE if len(words) == 1 and words[0] in _LOOSE.get(name, ()) else None


def _match_beside(name: str, words: list[str], others: list[str]) -> HeaderMatch | None:
    """For a header that has the field's word, and `others` too."""
    names_the_text = name == "name" and any(word in _SYNONYMS["text"] or word in _LIKELY["text"] for word in others)
    counts_other_things = name == "count" and not _COPIES.intersection(words)
    if names_the_text or counts_other_things or _OTHER_MATTERS.intersection(others):
        return None
    return HeaderMatch.WITHIN


def is_common_header(cell: str) -> bool:
    return len(cell) < _LONGEST_HEADER and folded(cell) in _COMMON


def is_total(cell: str) -> bool:
    """Whether the cell labels a row of totals."""
    if len(cell) > 30:
        return False
    words = re.findall(r"[^\W\d_]+", folded(cell))
    rest = [word for word in words if word not in _TOTALS]
    return len(rest) < len(words) and all(w in _FILLERS or w in _SYNONYMS["count"] or w == "grand" for w in rest)


def is_aside(sheet: str) -> bool:
    """Whether a sheet's name says that it holds something other than cards."""
    words = words_of(sheet)
    return bool(_ASIDES.intersection(words)) and all(w in _ASIDES or w in ("me", "change", "design") for w in words)
