"""What a game is, as frozen values that know where they were typed."""
