"""Makes the files of a new game: from nothing, a spreadsheet, another game or a room."""
