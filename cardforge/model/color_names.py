"""The names of the plain colours, in many languages."""

from __future__ import annotations

from cardforge.model.values import slug

_NAMES = {
    "red": "red rot rouge rojo roja rosso vermelho rood czerwony красный 赤 红 紅 ruby"
    " vermelha rossa czerwona красная 红色 빨강 أحمر אדום",
    "blue": "blue blau bleu bleue azul blu blauw niebieski синий 青 蓝 藍 sapphire niebieska синяя 蓝色 파랑 أزرق כחול",
    "green": "green grün vert verte verde groen zielony зелёный 緑 绿 綠 emerald zielona зелёная 绿色 초록 أخضر ירוק",
    "yellow": "yellow gelb jaune amarillo giallo amarelo geel żółty жёлтый 黄 黃 gold"
    " amarilla amarela gialla жёлтая 黄色 노랑 أصفر צהוב",
    "purple": "purple violet lila violett morado viola roxo paars фиолетовый 紫",
    "orange": "orange naranja arancione laranja oranje оранжевый",
    "pink": "pink rosa rose roze розовый",
    "brown": "brown braun marron marrón marrone bruin коричневый",
    "black": "black schwarz noir noire negro negra nero preto zwart czarny чёрный 黒 黑 onyx preta nera 黑色 검정",
    "white": "white weiß blanc blanche blanco blanca bianco branco wit biały белый 白 diamond branca bianca 白色 하양",
    "grey": "grey gray grau gris grigio cinza grijs silver colorless colourless серый",
}
_BY_NAME = {slug(name): color for color, names in _NAMES.items() for name in names.split()}


def named_color(word: str) -> str:
    """The English for a colour's name, such as `red` for `Roja`; empty for any other word."""
    name = slug(word[:40])
    return _BY_NAME.get(name) or _BY_NAME.get(name.removesuffix("s"), "")
