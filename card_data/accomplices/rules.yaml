fields:
  accomplices:
    life: {forbidden: true}
    text: {required: true, mentions: "**"}

abilities:
  terms:
    look:
      meaning: You see a random card in a player's hand.
      does: {look: them, cards: 1}

banned_pairs:
  Telegraphist:
    Lucky Duke: He turns two cards for every check anyway.
  Card Sharp:
    Elena Fuente: {with: dodge-city, reason: Any card is already a Missed! for her.}
  Lookout:
    Apache Kid: {with: dodge-city, reason: "Every Indians! is a ♦, so he is safe anyway."}
  Pack Mule:
    Sean Mallory: {with: dodge-city, reason: He can already keep ten cards.}
