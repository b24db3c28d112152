"""The machine's disk and cores, put to saving time. Nothing here knows of games."""
