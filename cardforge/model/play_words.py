"""The words of effects that the engine understands. A game with `play` in its rules need not declare them."""

from __future__ import annotations

from enum import StrEnum

from cardforge.model.abilities import LIFE, Amount


class Trigger(StrEnum):
    """An event that `when` can wait for."""

    TURN_STARTS = "turn starts"
    BEFORE_DRAWING = "before drawing"
    SHOW_DRAWN = "show a drawn card"
    TURN_ENDS = "turn ends"
    QUIET_TURN = "quiet turn"
    PLAY = "play"
    ANOTHER_PLAYS = "another plays"
    ATTACKED = "attacked"
    SHOT_STOPPED = "shot stopped"
    YOU_BLOCK = "you block"
    HIT = "hit"
    YOU_HIT = "you hit"
    LOSE_LIFE = "lose life"
    GAIN_LIFE = "gain life"
    LOSE_CARDS = "lose cards"
    CARD_IN_PLAY_LOST = "card in play lost"
    EMPTY_HAND = "empty hand"
    DYING = "dying"
    ELIMINATION = "elimination"
    YOU_ELIMINATE = "you eliminate"


class Occasion(StrEnum):
    """A state of affairs that `during` and `unless` can name."""

    OWN_TURN = "own turn"
    OTHER_TURNS = "other turns"
    LAST_CARD = "last card"
    LAST_LIFE = "last life"
    WOUNDED = "wounded"
    TWO_LEFT = "two players left"


class Exemption(StrEnum):
    """A departure from the rules, with the verb that it is written with."""

    DRAW_FROM_HAND = "may draw from a hand"
    PICK_FROM_HAND = "may pick from a hand"
    DRAW_FROM_DISCARDS = "may draw from the discards"
    DRAW_FROM_TABLE = "may draw from the table"
    PICK_FIRST = "may pick first"
    SHOW_DRAWN = "must show a drawn card"
    PASS_RIGHT = "must pass the turn right"
    NO_SHOWING = "never show a drawn card"
    NO_PLAYING = "never play"
    NO_ABILITIES = "never use abilities"
    NO_HEALING = "never gain life"
    NO_HARM = "never lose life"
    NO_LOSS_IN_PLAY = "never card in play lost"

    @property
    def term(self) -> str:
        """Its words after the verb."""
        return self.partition(" ")[2]


class EngineStat(StrEnum):
    """A stat that the engine reads."""

    CARDS_DRAWN = "cards drawn"
    CARDS_SEEN = "cards seen"
    CARDS_FLIPPED = "cards flipped"
    HAND_LIMIT = "hand limit"
    RANGE = "range"
    UNARMED_RANGE = "unarmed range"
    DISTANCE = "distance"
    SIGHT = "sight"
    GREATEST_DISTANCE = "greatest distance"
    MISSES_NEEDED = "misses needed"
    HEALING = "healing"
    DAMAGE_TAKEN = "damage taken"
    DAMAGE_DEALT = "damage dealt"
    CARDS_GAINED = "cards gained"
    EXTRA_COST = "extra cost"


# What `lose` can take besides `cards` and `life`.
CARDS_IN_PLAY = "cards in play"

ENGINE_TERMS = tuple(
    dict.fromkeys(
        [*map(str, Trigger), *map(str, Occasion), *(exemption.term for exemption in Exemption), CARDS_IN_PLAY]
    )
)

# The `base` of each stat that a game does not declare.
USUAL_BASES = {
    EngineStat.CARDS_DRAWN: Amount(2, 2),
    EngineStat.CARDS_SEEN: Amount(2, 2),
    EngineStat.CARDS_FLIPPED: Amount(1, 1),
    EngineStat.HAND_LIMIT: Amount(0, 0, LIFE),
    EngineStat.RANGE: Amount(1, 1),
    EngineStat.UNARMED_RANGE: Amount(1, 1),
    EngineStat.DISTANCE: Amount(1, 1),
    EngineStat.SIGHT: Amount(0, 0),
    EngineStat.GREATEST_DISTANCE: Amount(99, 99),
    EngineStat.MISSES_NEEDED: Amount(1, 1),
    EngineStat.HEALING: Amount(1, 1),
    EngineStat.DAMAGE_TAKEN: Amount(1, 1),
    EngineStat.DAMAGE_DEALT: Amount(1, 1),
    EngineStat.CARDS_GAINED: Amount(1, 1),
    EngineStat.EXTRA_COST: Amount(1, 1),
}
