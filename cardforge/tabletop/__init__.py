"""The table, its set-up and its arrangement, with no site's JSON in it."""
