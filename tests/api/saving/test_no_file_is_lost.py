"""Whatever commands are run, and whatever the user does in between, no command changes a file that it did not write."""

import os
import random
from pathlib import Path

import pytest
import typer.main
from support import image_file
from tree import snapshot

from cardforge.cli.commands import app

COMMANDS = [
    "images game --dpi 20 -o {folder}",
    "images game --vendor tgc -o {folder}",
    "images game --vendor mpc -o {folder}",
    "build game -o {folder}",
    "tts game -o {folder}",
    "room game --format csv -o {folder}",
    "print game -o {folder}/ --changed --record {folder}/record.json",
    "images game --dpi 20 -o {folder} --card Torch",
    "images game --vendor dtc -o {folder}",
    "report game -o {folder}/",
    "build game -o {folder} --deck d",
    "room game -o {folder}/ --picture {folder}/",
    "room game --format csv -o {folder}/d.csv",
    "print game -o {folder}/ --record {file}",
    "print game -o {file}",
    "diff game game -o {folder}/",
    "new {folder}",
    "print game -o {folder}/",
    "new {folder} --from game",
    "room game --format json -o {folder}",
    "calibrate -o {folder}/",
    "translate game --lang de -o {file}",
    "simulate bang --players 4 --games 1 --bots random -o {folder}/",
    "box game -o {folder}/",
    "build game --lang de -o {folder}",
    "room game --format vtt -o {folder}/",
    "images game --dpi 20 --lang de -o {folder}",
    "translate game --lang de -o {folder}/",
    "translate game --lang de",
    "simulate bang --players 4 --games 1 --bots random -o {file}",
    "box game -o {file}",
    "print game --lang de -o {folder}/",
    "room game --format vtt -o {file}",
    "new {folder} --extends bang",
    "diff game game -o {file}",
]
SEEDS = 7
FOLDERS = ["a", "b", "game", "game/art", "link"]
# Names that outputs have too.
FILES = ["torch.png", "Torch.PNG", "rope.png", "counts.csv", "credits.txt", "d.csv", "game.json", "overview.png"]
FILES += ["widgets.json", "fronts/001.png", "game.yaml", "notes.txt", "de.csv", "lang/de.csv"]
# An output of the same kind that is named outright replaces one of these.
NEVER_NAMED = ["game.pdf", "game-parts.pdf", "game-de.pdf", "game-box.pdf", "calibration.pdf", "game.pcio", "game.vtt"]
NEVER_NAMED += ["game-report.html", "game-diff.html", "bang-balance.html"]


class User:
    """Knows which files are its own: those that it made, edited, or named in its game."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.own = set()
        # Few commands and folders for each seed, so that runs meet each other's files.
        self.commands = COMMANDS[seed::SEEDS]
        self.folders = self.random.sample(FOLDERS, 2)
        for folder in ("a", "b", "game/art"):
            Path(folder).mkdir(parents=True)
        Path("link").symlink_to("a")
        self.save(Path("game/t.yaml"), b"layers: [{text: '{{ name }}{{ text }}'}]")
        self.edit_the_game()

    def save(self, path, content):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        self.own.add(path.resolve())

    def edit_the_game(self):
        names = self.random.sample(["Torch", "Rope", "Map"], self.random.randint(1, 3))
        cards = [f"{{name: {name}, name_de: Das {name}, text: {self.random.randrange(3)}}}" for name in names]
        self.art = sorted(Path("game/art").glob("*.png"))[:2]
        cards += [f"{{name: Old{path.stem}, count: 0, art: 'art/{path.name}'}}" for path in self.art]
        deck = f"{{template: t.yaml, back: t.yaml, cards: [{', '.join(cards)}]}}"
        parts = self.random.choice(["", "components: {c: {template: t.yaml, cards: [Coin]}}"])
        self.save(Path("game/game.yaml"), f"credits: [Mine]\ncard_size: micro\ndecks: {{d: {deck}}}\n{parts}".encode())

    def make_a_file(self):
        path = Path(self.random.choice(self.folders), self.random.choice(FILES + NEVER_NAMED))
        if path != Path("game/game.yaml"):
            self.save(path, image_file((7, 7)) if path.suffix.lower() == ".png" else b"mine\n")

    def edit_an_output(self):
        outputs = [path for path in sorted(snapshot()) if path.is_file() and path.resolve() not in self.own]
        outputs = [path for path in outputs if path.parts[0] != "out"]
        outputs = [path for path in outputs if path.name != ".cardforge.json" or self.random.random() < 0.2]
        if outputs:
            path = self.random.choice(outputs)
            self.save(path, self.random.choice([path.read_bytes() + b"my note", image_file((7, 7))]))

    def make_a_link(self):
        path = Path(self.random.choice(["a", "b"]), self.random.choice(FILES))
        destinations = sorted(own for own in self.own if own.suffix != ".yaml" and own.is_file())
        if destinations and not path.exists() and path.parent.exists():
            path.symlink_to(self.random.choice(destinations))

    def do_something(self):
        deeds = [self.edit_the_game, self.edit_the_game, self.make_a_file, self.edit_an_output, self.make_a_link]
        self.random.choice(deeds)()

    def command(self):
        folder = self.random.choice(self.folders)
        file = f"{folder}/{self.random.choice(FILES)}"
        return self.random.choice(self.commands).format(folder=folder, file=file).split()


def test_every_command_that_writes_is_tried():
    commands = typer.main.get_command(app).commands
    writers = {name for name, command in commands.items() if any("--output" in each.opts for each in command.params)}

    assert writers <= {command.split()[0] for command in COMMANDS}


@pytest.mark.skipif(os.name != "posix", reason="it makes links")
@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_command_changes_a_file_that_it_did_not_write(run, seed):
    user = User(seed)
    exit_codes = []
    # A translator's sheet is there to be edited, and `translate` keeps it up to date.
    sheets = set()
    for _ in range(24):
        user.do_something()
        arguments = user.command()
        before = snapshot()
        exit_codes.append(run(*arguments).exit_code)
        after = snapshot()

        theirs = [path for path in before if isinstance(before[path], Path) or path.resolve() in user.own]
        # Only a command that reads the game can know what it names.
        theirs += user.art if "game" in arguments[1:2] else []
        if arguments[0] == "translate":
            theirs = [path for path in theirs if path not in sheets]
            sheets |= after.keys() - before.keys()
        assert {path: after.get(path) for path in theirs} == {path: before[path] for path in theirs}, arguments
        assert exit_codes[-1] == 0 or after == before, arguments
        if arguments[0] == "new":
            user.own |= {path.resolve() for path in after.keys() - before.keys()}

    assert 0 in exit_codes and 2 in exit_codes
