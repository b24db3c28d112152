"""Games of hidden roles and attacks, played from their data: the rules engine, the bots and the statistics."""
