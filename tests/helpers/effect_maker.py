"""Random effects, for tests of whatever must cope with any card."""

import random

from cardforge.model.play_words import EngineStat, Exemption, Occasion, Trigger


class EffectMaker:
    """Makes up effects from the whole vocabulary, with no regard for sense."""

    TARGETS = ("you", "them", "in range", "within 1", "another player", "any player", "others", "everyone", "weakest")
    CARDS = ("any", "Beer", "BANG!", {"suit": "hearts"}, {"color": "blue"})

    def __init__(self, seed):
        self.chance = random.Random(seed)

    def pick(self, choices):
        return self.chance.choice(list(choices))

    def step(self, depth=0):
        target, cards, few = self.pick(self.TARGETS), self.pick(self.CARDS), self.chance.randint(1, 3)
        steps = [
            *("block", "pass on", "discard this", "skip turn"),
            *({verb: target} for verb in ("attack", "steal", "destroy", "give", "share", "look", "put", "copy")),
            *({verb: few, "who": target} for verb in ("draw", "heal")),
            *({"lose": {resource: few}, "who": target} for resource in ("life", "cards", "cards in play")),
            {"draw": few, "from": "discards"},
            {"extra_draw": few - 2},
            {"gain": {self.pick(["shot", "stolen card"]): few}},
        ]
        if depth < 2:
            steps += [{verb: target, "discard": cards, "else": self.step(depth + 1)} for verb in ("ask", "challenge")]
            steps += [
                {verb: cards, "then": self.step(depth + 1), "else": self.step(depth + 1)} for verb in ("flip", "if")
            ]
        return self.pick(steps)

    def effect(self):
        steps, cards = [self.step() for _ in range(self.chance.randint(1, 3))], self.pick(self.CARDS)
        cost = {self.pick(["cards", "life"]): 1}
        exemption = self.pick(Exemption)
        amount = self.pick([-1, 0, 2, "unlimited", "life + 1", "wounds"])
        effect = self.pick(
            [
                {"play": steps},
                {"play": steps, "pay": cost, "saves": "yes"},
                {"play": steps, "pay": {"cards": 1}, "for": cards},
                *[{"when": str(self.pick(Trigger)), "then": steps}] * 3,
                {"when": "elimination", "take": cards},
                {"pay": cost, "then": steps},
                {self.pick(["set", "add", "at_least"]): {str(self.pick(EngineStat)): amount}},
                {exemption.split()[0]: exemption.term, "for": cards},
                {"use": cards, "as": self.pick(["Beer", "Duel", "Missed!", "Panic!"])},
                {self.pick(["immune", "cancel"]): cards},
            ]
        )
        return effect | self.pick([{}, {}, {}, {"during": str(self.pick(Occasion))}, {"limit": 1}])

    def cards(self, noun, count, **fields):
        return [{"name": f"{noun} {n}", "effects": [self.effect(), self.effect()], **fields} for n in range(count)]
