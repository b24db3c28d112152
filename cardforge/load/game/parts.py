from cardforge.load.game.game_files import GameFile as GameFile
