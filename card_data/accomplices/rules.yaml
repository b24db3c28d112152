fields:
  accomplices:
    life: {forbidden: true}
    text: {required: true, mentions: "**"}

abilities:
  terms:
    another plays: Another player plays the card.
    card in play lost: Another player steals or discards a card that you have in play.
    quiet turn: Your turn ends with no card played.
    shot stopped: A player stops your shot.
    pick first: You have the first choice of the cards laid out.
    look: You see a random card in a player's hand.

banned_pairs:
  Telegraphist:
    Lucky Duke: He turns two cards for every check anyway.
  Card Sharp:
    Elena Fuente: {with: dodge-city, reason: Any card is already a Missed! for her.}
  Lookout:
    Apache Kid: {with: dodge-city, reason: "Every Indians! is a ♦, so he is safe anyway."}
  Pack Mule:
    Sean Mallory: {with: dodge-city, reason: He can already keep ten cards.}
