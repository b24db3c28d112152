"""Words that suggest a colour or a symbol, so that Fire is never blue and Health gets a heart."""

from __future__ import annotations

import re
from typing import NamedTuple

from cardforge.model.color_names import named_color
from cardforge.model.values import slug


class Suggestion(NamedTuple):
    """A colour's name in `palette.INKS` and a built-in symbol's name. Either may be empty."""

    ink: str = ""
    symbol: str = ""


def _by_word(table: dict[Suggestion, str]) -> dict[str, Suggestion]:
    return {slug(word) or word: suggestion for suggestion, words in table.items() for word in words.split()}


# A type with one of these words looks wrong in any other colour.
_CERTAIN = _by_word(
    {
        Suggestion("red", "flame"): "fire feuer feu fuego fuoco fogo vuur ogień огонь 火 炎",
        Suggestion("blue", "drop"): "water wasser eau agua acqua woda вода 水",
        Suggestion(
            "green", "leaf"
        ): "nature natur naturaleza natura forest wald forêt bosque grass plant природа 木 草",
        Suggestion("brown", "mountain"): "earth erde terre tierra terra rock stone земля 土 地",
        Suggestion("sky", "wind"): "air wind luft vent aire viento aria воздух 風 风",
        Suggestion("white", "snowflake"): "ice frost eis glace hielo лёд 氷 冰",
        Suggestion("yellow", "sun"): "light licht lumière luz luce sun day свет 光",
        Suggestion("yellow", "bolt"): "lightning electric thunder blitz foudre rayo 雷",
        Suggestion("purple", "moon"): "dark darkness shadow night schatten ombre sombra тьма 闇 暗",
        Suggestion("red", "heart"): "hearts herz coeur cœur corazones cuori ♥",
        Suggestion("orange", "rhombus"): "diamonds karo carreau diamantes quadri ♦",
        Suggestion("black", "spades"): "spades pik pique picas picche ♠",
        Suggestion("green", "clubs"): "clubs kreuz trèfle tréboles fiori ♣",
    }
)
# These only choose among the usual colours, where that one is still free.
_LIKELY = _by_word(
    {
        Suggestion(
            "red", "sword"
        ): "attack weapon combat battle angriff waffe attaque arme ataque arma атака 攻撃 攻击",
        Suggestion("blue", "shield"): "defence defense armor armour verteidigung rüstung défense defensa защита 防御",
        Suggestion(
            "purple", "sparkle"
        ): "spell magic sorcery zauber magie sort sortilège hechizo magia заклинание 魔法",
        Suggestion("green", "paw"): "creature beast animal kreatur tier créature criatura creatura существо",
        Suggestion("purple", "skull"): "monster enemy curse hazard threat villain undead gegner fluch ennemi amenaza",
        Suggestion("blue", "person"): "ally character unit friend follower person figur personnage personaje unidad",
        Suggestion("yellow", "crown"): "hero leader boss king held héros héroe герой",
        Suggestion("yellow", "coin"): "treasure money currency coin schatz geld trésor argent tesoro dinero",
        Suggestion("yellow", "gem"): "item artifact artefact relic resource gegenstand objet objeto предмет",
        Suggestion("sky", "cog"): "gear equipment tool tech technology upgrade ausrüstung werkzeug équipement equipo",
        Suggestion("orange", "bolt"): "action instant aktion acción azione ação действие",
        Suggestion("orange", "hourglass"): "event ereignis événement evento событие",
        Suggestion("green", "tower"): "building location place structure gebäude ort bâtiment lieu edificio lugar",
        Suggestion("green", "flag"): "quest goal mission objective victory ziel auftrag quête objectif misión",
        Suggestion("pink", "flask"): "potion consumable trank poción зелье",
        Suggestion("sky", "wind"): "weather wetter météo clima погода",
    }
)
_STAT_SYMBOLS = _by_word(
    {
        Suggestion(symbol="sword"): "attack atk att damage dmg strength str power angriff stärke attaque force ataque "
        "fuerza attacco атака 攻撃 攻撃力 攻击",
        Suggestion(symbol="shield"): "defence defense def armor armour guard block toughness shield verteidigung "
        "rüstung défense defensa difesa defesa защита 防御 守備力",
        Suggestion(symbol="heart"): "health hp life lives hitpoints leben lp vie pv vida salud vita здоровье 体力 生命",
        Suggestion(symbol="chevrons"): "speed spd move movement initiative tempo vitesse velocidad скорость 速度",
        Suggestion(symbol="target"): "range rng reach reichweite portée alcance дальность",
        Suggestion(symbol="star"): "points vp score victory punkte siegpunkte puntos punti очки",
        Suggestion(symbol="coin"): "gold coins money income geld oro dinero золото",
        Suggestion(symbol="bolt"): "energy energie energía энергия",
        Suggestion(symbol="sparkle"): "magic mana magie magia магия",
    }
)


def certain_look(name: str) -> Suggestion:
    """The colour, and perhaps the symbol, that a type or a colour of this name has to have."""
    for word in slug(name).split("-"):
        if named_color(word):
            return Suggestion(named_color(word))
        if _first_match(word, _CERTAIN).ink:
            break
    return _first_match(name, _CERTAIN)


def likely_look(name: str) -> Suggestion:
    """The colour and symbol that would suit a type of this name."""
    return _first_match(name, _LIKELY)


def stat_symbol(label: str) -> str:
    """The symbol for a stat, or nothing. A label of several words may mean something else, so it gets none."""
    word = re.sub(r"^victory-|-", "", slug(label))
    return _STAT_SYMBOLS.get(word, Suggestion()).symbol


def _first_match(name: str, table: dict[str, Suggestion]) -> Suggestion:
    for word in (name.strip(), *slug(name).split("-")):
        for form in (word, word.removesuffix("s")):
            if form in table:
                return table[form]
    return Suggestion()
