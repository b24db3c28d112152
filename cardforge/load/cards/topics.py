"""What a header or a sheet's name is about, in many languages.

Unlike those in vocabulary.py, these words may grow: they only guide guesses that the cells have to bear out,
and never change the columns of a game.yaml.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from cardforge.load.cards.vocabulary import folded, words_of

_SCRIPTS_WITHOUT_SPACES = re.compile(r"[\u1100-\u11ff\u3040-\u9fff]")


class Topic:
    """Words that mean one thing. A word with one of the `endings`, such as `Manakosten`, counts too."""

    def __init__(self, words: str, endings: str = "") -> None:
        self.words = frozenset(folded(words).split())
        self._unspaced = tuple(word for word in self.words if _SCRIPTS_WITHOUT_SPACES.match(word))
        self._endings = tuple(folded(endings).split())

    def has(self, word: str) -> bool:
        return word in self.words or word.endswith(self._endings) or any(part in word for part in self._unspaced)

    def is_in(self, header: str) -> bool:
        """Whether any word of the header is about this."""
        return any(map(self.has, header_words(header)))

    def is_all_of(self, header: str) -> bool:
        """Whether the header is about this and nothing else: `Card type`, but not `Damage type`."""
        words = header_words(header)
        return self.is_in(header) and all(self.has(word) or LINKING.has(word) for word in words)


@lru_cache(maxsize=1024)
def header_words(header: str) -> tuple[str, ...]:
    """The words of a header, without its digits: `Effect2` is about an effect."""
    words = (re.sub(r"\d+$", "", word) for word in words_of(header))
    return tuple(word for word in words if word)


def series_of(header: str) -> str:
    """What `Option 1` has in common with `Option 2`, and `Answer A` with `Answer B`."""
    return re.sub(r"[\s_-]*\d+$|[\s_-]+[a-f]$", "", header.casefold())


def words_outside(header: str, topics: Iterable[Topic]) -> list[str]:
    """The words of the header that none of the topics has."""
    topics = tuple(topics)
    return [word for word in header_words(header) if not any(topic.has(word) for topic in topics)]


def is_german_kind(header: str) -> bool:
    """In German, `Art` is the kind of card: `Art des Gebiets`, or an `Art` that was not taken for the picture."""
    return header_words(header)[:2] in (("art", "der"), ("art", "des"), ("art", "von"), ("own", "art"))


LINKING = Topic(
    "card cards the of in per a to for each this s own carte cartes de du des la le l d par dans en karte karten der "
    "die im pro je carta cartas del el por di della nel da do no na kaart kaarten van kort i karty kart w v карты "
    "карт карта в во"
)

# The reserved fields.
NAME = Topic(
    "name title cardname nom titre titel nombre título nome titolo naam namn navn nimi nazwa název jméno név имя "
    "название наименование назва ad adı isim nama tên 名前 名称 名稱 名字 卡名 牌名 カード名 タイトル 标题 標題 이름 "
    "카드명 اسم الاسم שם نام",
)
_TEXT_WORDS = (
    "text rules rule effect effects ability abilities oracle gametext rulestext cardtext instructions prompt question "
    "texte effet effets règle capacité regel regeln effekt wirkung fähigkeit texto efecto efectos habilidad regla "
    "testo effetto abilità efeito habilidade tekst efekt hatás текст эффект способность свойство ефект etki efek "
    "効果 能力 テキスト 效果 技能 효과 능력 نص النص تأثير טקסט"
)
_DESCRIPTION_WORDS = (
    "description desc beschreibung descripción descrizione descrição beschrijving opis popis leírás описание опис "
    "açıklama deskripsi 説明 描述 说明 說明 설명 وصف الوصف תיאור"
)
TEXT = Topic(_TEXT_WORDS, endings="effekt wirkung fähigkeit regeln")
DESCRIPTION = Topic(_DESCRIPTION_WORDS, endings="beschreibung")
# With the rules that need their header as a label.
RULES = Topic(
    f"{_TEXT_WORDS} {_DESCRIPTION_WORDS} power action special passive reaction trigger requirement requirements "
    "condition conditions reward penalty pouvoir aktion spezial acción"
)
# Rules that say when a card is played, and so come before what it does.
TIMING = Topic("timing when trigger phase requirement requirements condition conditions auslöser bedingung wann quand")
PICTURE = Topic(
    "art artwork image images img picture pic photo portrait illustration illus sprite graphic bild foto imagen "
    "ilustración immagine imagem arte afbeelding obraz obrázek kép изображение картинка иллюстрация зображення resim "
    "gambar 画像 イラスト 图片 圖片 插图 卡图 이미지 그림 صورة الصورة תמונה"
)
SUBTITLE = Topic("subtitle epithet untertitel subtítulo sottotitolo подзаголовок 称号")
BACK = Topic("back backs backside dos verso rückseite reverso dorso retro achterkant rewers рубашка 裏面 卡背 뒷면")
COPIES = Topic(
    "qty qnty qnt quant quantity quantities copies copy duplicates duplicate duplication dupes dups multiplicity "
    "repeat repeats occurrences occurences instances quantité qté exemplaires exemplaire anzahl anz stückzahl kopien "
    "exemplare häufigkeit auflage cantidad copias ejemplares repeticiones quantità qtà copie quantidade qtd qtde "
    "cópias aantal antal antall määrä lukumäärä kpl ilość liczba kopie sztuk počet darab darabszám db cantitate "
    "količina количество колво кол кількість копии копий ποσότητα adet miktar jumlah 枚数 枚數 数量 數量 张数 張數 "
    "份数 部数 수량 매수 장수 개수 عدد العدد الكمية כמות تعداد",
    endings="anzahl aantal antal",
)
# These count copies, or something else: `Deck count`, but `Wood count`.
AMOUNT = Topic("count counts cnt amount amt frequency freq many nombre nb nbr menge stück stk cant unidades units pcs")
NUMBER = Topic("# lp number num no nr n nummer numéro número numero numer číslo номер 番号 编号 編號 序号 번호")
PILE = Topic(
    "deck decks pile stack box set pack game print printed printing total base core starter starting needed how "
    "included physical stapel spiel kartenspiel paquet pioche jeu boîte mazo baraja juego mazzo gioco baralho jogo "
    "stapeltje lek talii talia balíčku колоде колода колоді destede"
)
# What a number on a card can be a number of.
COUNTED_THINGS = Topic(
    "player players dice die damage dmg attack attacks word words char chars character letters turn turns round "
    "rounds token tokens coin coins gold money resource resources icon icons slot slots bonus target targets use uses "
    "charges effect effects heal draw hit hits point points vp star stars line lines max min reward cost hand actions "
    "moves spieler würfel schaden runden punkte joueurs joueur dés tours dégâts jugadores dados turnos daño puntos "
    "giocatori dadi jogadores spelers graczy hráčů игроков ходов урона очков"
)

# The other parts of a card.
TYPE = Topic(
    "type types kind category class is cardtype supertype typ kartentyp kartenart art kategorie klasse gattung "
    "catégorie classe famille genre tipo categoría categoria clase soort slag rodzaj kategoria druh típus tür tip "
    "tyyppi jenis тип вид класс категория τύπος 種類 種別 タイプ 类型 類型 类别 類別 种类 종류 타입 유형 نوع النوع "
    "סוג",
)
GROUP = Topic(
    "realm archetype subtype subtypes faction suit element tribe race school house clan team side family deck group "
    "elements factions tribes "
    "domain color colour traits fraktion farbe volk couleur enseigne facción palo mazo raza elemento fazione seme "
    "naipe kleur kolor barva фракция масть цвет раса стихия 属性 種族 阵营 陣營 势力 种族 花色 속성 종족"
)
COST = Topic(
    "cost costs price mana cmc kosten preis coût prix coste costo precio custo preço prezzo prijs kostnad pris koszt "
    "cena ár maliyet biaya стоимость цена мана вартість κόστος コスト 费用 費用 花费 消耗 비용 코스트 تكلفة التكلفة "
    "עלות",
    endings="kosten preis cost",
)
RANK = Topic("level lvl rank tier stufe rang niveau nivel livello nível poziom уровень ранг レベル 等级 等級 레벨")
MEASURE = Topic(
    "range speed size weight duration target difficulty reichweite größe dauer ziel portée vitesse taille durée cible "
    "alcance velocidad tamaño duración objetivo gittata velocità durata zasięg дальность скорость размер 射程 速度"
)
VALUE = Topic("value val power strength points wert valeur valor valore")
FLAVOUR = Topic(
    "joke humor humour żartobliwy flavor flavour flavortext flavourtext lore fluff quote quotation snark quip story "
    "tagline motto blurb backstory trivia spruch zitat stimmungstext flair geschichte citation ambiance histoire cita "
    "frase ambientación historia citazione ambientazione citação citaat sfeertekst cytat citát idézet цитата лор "
    "художественный フレーバー 背景故事 风味 風味 台词 台詞 플레이버"
)
SMALL_PRINT = Topic(
    "set expansion edition series rarity artist illustrator credit credits copyright author designer source version "
    "license licence seltenheit künstler erweiterung quelle rareté artiste illustrateur extension auteur rareza "
    "artista ilustrador expansión autor rarità raridade rzadkość редкость художник автор набор レアリティ 稀有度 "
    "희귀도"
)
CREDITS = Topic("credit credits")
COLOR = Topic(
    "color colour hue tint farbe couleur colore cor kleur färg farve kolor barva szín renk цвет колір 色 색상"
)

# Columns that are for a tool or for the designer, not for the players.
TOOLING = Topic(
    "template templates layout font css html json export path filepath url uri href filename uuid guid hash slug "
    "opacity rotation offset zoom padding margin dpi px rgb hex vorlage schriftart pfad dateiname gabarit modèle "
    "plantilla archivo fichier шаблон файл"
)
TOOLING_ALONE = Topic(
    "id ids key ref reference code index idx row order sort sorting file link frame border background bg style "
    "enabled print printed include done ready status todo updated modified created timestamp unnamed column x y scale "
    "rahmen hintergrund cadre fond marco fondo statut estado código codice код статус unused"
)
DECORATION = Topic("frame border background bg overlay mask banner template icon icons symbol logo rahmen cadre marco")
ICON = Topic("icon icons icone icono icona ikona symbol glyph иконка アイコン 图标")
REMARKS = Topic(
    "note notes comment comments remark remarks feedback playtest playtesting changelog idea ideas dev internal est "
    "estimated notiz notizen kommentar kommentare anmerkung anmerkungen bemerkung bemerkungen commentaire "
    "commentaires remarque remarques nota notas comentario comentarios observaciones observações commenti opmerking "
    "opmerkingen uwagi poznámka poznámky megjegyzés комментарий комментарии примечание примечания заметки 備考 メモ "
    "备注 備註 비고 메모"
)
# Remarks that are never for the players.
WORK_IN_PROGRESS = Topic("feedback playtest playtesting changelog idea ideas dev internal est estimated")
# What a designer ticks off.
PROGRESS = Topic(
    "ok done finished ready final approved tested playtested implemented coded drawn illustrated printed generate "
    "fertig erledigt getestet gezeichnet gedruckt fait fini terminé validé testé dessiné imprimé hecho listo probado "
    "dibujado impreso fatto finito testato disegnato stampato feito pronto testado desenhado gotowe готово 完成 完了"
)
# Without `draft`, which is also a way of dealing cards.
DRAFT = Topic("wip scratch entwurf brouillon borrador rascunho bozza kladversie szkic черновик 下書き 草稿")

# Headers of games of words, whose cells look much like them.
WORD_GAMES = Topic(
    "word words term terms phrase front answer answers clue clues hint option choice left right top bottom taboo "
    "forbidden definition meaning translation truth dare wort wörter begriff frage antwort vorderseite mot mots "
    "réponse recto palabra palabras pregunta respuesta parola domanda risposta palavra pergunta resposta woord vraag "
    "antwoord słowo hasło pytanie odpowiedź слово вопрос ответ 単語 問題 答え 词语 单词 问题 答案 단어 질문 정답"
)

# Sheets.
NOT_CARDS = Topic(
    "notes note readme instructions changelog changes log logs history todo ideas settings config configuration about "
    "help info stats statistics summary overview totals lookup lookups list lists legend glossary playtest playtests "
    "playtesting feedback results analysis balance balancing calculations calc calcs math maths economy budget pivot "
    "chart charts distribution probabilities defines definitions variables constants dropdowns validation options "
    "template templates layout layouts styles board guide faq rulebook credits "
    "keywords icons symbols scratch scratchpad brainstorm brainstorming notizen anleitung listen liste statistik "
    "auswertung übersicht einstellungen ideen legende testspiele protokoll berechnung listes statistiques paramètres "
    "idées légende calculs résumé notas listas estadísticas resumen ajustes cálculos leyenda elenchi statistiche "
    "legenda notatki заметки статистика настройки справочник списки идеи メモ 設定 集計 设置 统计 备注 통계 설정"
)
# Such a word is enough, whatever else a sheet's name says.
NEVER_CARDS = Topic(
    "playtest playtests playtesting changelog log settings config configuration lookup lookups analysis balancing "
    "calculations pivot defines dropdowns einstellungen auswertung testspiele paramètres ajustes настройки"
)
# Such a word only raises a doubt.
REFERENCE = Topic(
    "reference references ref table tables names rolls terms glossary legend notes ideas brainstorm todo wip test "
    "sandbox scratch results scores sessions referenz namen référence noms referencia tabla nombres"
)
CARDS = Topic("card cards deck karten cartes cartas carte kaarten karty карты カード 卡牌 카드")
SUPERSEDED = Topic(
    "old older copy backup archive archived obsolete deprecated unused removed cut rejected retired graveyard trash "
    "alt alte kopie archiv ancien anciens ancienne anciennes copie antiguo antiguas viejas copia vecchie antigas oud "
    "stare старые старое копия архив 旧 コピー 副本"
)
RECORD_KEEPING = Topic(
    "date datum fecha data дата 日付 日期 playtest playtester tester testers winner won session duration version "
    "sieger gewinner dauer gagnant durée ganador duración vincitore победитель"
)
