"""The verdict on each pair of a character and an accomplice, derived from their effects."""
