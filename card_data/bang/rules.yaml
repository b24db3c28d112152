spare_roles: 0
required_roles:
  Sheriff: {4+: 1}
  Deputy: {4: 0, 5-6: 1, 7+: {min: 2}}
  Outlaw: {4-5: 2, 6+: {min: 3}}
  Renegade: {min: 1}

teams:
  The law:
    roles: [Sheriff, Deputy]
    goal: Eliminate every Outlaw and Renegade while the Sheriff lives.
    against: [Outlaw, Renegade]
    players: 4+
  Outlaws:
    roles: Outlaw
    goal: Eliminate the Sheriff.
    against: Sheriff
    players: 4+
  Renegade:
    goal: Be the only survivor, with the Sheriff the last to fall.
    against: Sheriff
    wins: last alive
    players: 4+

fields:
  playing:
    suit: {required: true, values: [hearts, diamonds, clubs, spades]}
    rank: {required: true, values: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]}
    color: {required: true, values: [brown, blue]}
    range: {required: {type: weapon}, type: integer, min: 1, max: 5}
  characters:
    life: {required: true, type: integer, min: 1}

flips:
  field: flip

abilities:
  field: effects
  stats:
    bang limit: {base: 1}                 # BANG! cards on a turn
    misses needed: {base: 1, max: 2}      # to stop one of them
    misses a turn: {product: [bang limit, misses needed], max: 3}
    distance: {base: 1, max: 2}           # as a neighbour counts it; few cards give range 3
    sight: {base: 0, max: 2}              # how much closer others are
    unarmed range: {base: 1, max: 2}
    barrels: {base: 0, max: 1}            # built in
    cards drawn: {base: 2, max: 3}        # to begin a turn
    cards seen: {base: 2}                 # to choose those from
    cards flipped: {base: 1, max: 2}      # for a check
    hand limit: {base: life}
    healing: {base: 1, max: 2}            # from one card
    damage taken: {base: 1, min: 0}       # from one card
    damage dealt: {base: 1, max: 2}       # to another player, by one card
    cards gained: {base: 1, max: 3}       # from one card, less what it costs
  terms:
    shot:
      meaning: A shot at a player in range, outside the BANG! limit.
      does: {attack: in range}
    stolen card:
      meaning: A random card from the hand of whoever hit you.
      does: {steal: them, from: hand}
    extra card on red:
      meaning: A third card, if the second is a heart or a diamond.
      does: {if: {suit: [hearts, diamonds]}, then: {draw: 1}}

play:
  turn: [event, checks, draw, play, discard]    # event: only if an expansion brings a deck of them
  first: Sheriff
  one_at_a_time: [{type: weapon}]
  printed_stats: {range: range}                 # a weapon's number is its holder's range
  everyone:
    built-in barrel: {when: attacked, times: barrels, flip: {suit: hearts}, then: block}
  rewards:
    bounty: {eliminate: Outlaw, players: 4+, then: {draw: 3}}
    disgrace: {eliminate: Deputy, by: Sheriff, then: {lose: {cards: all, cards in play: all}}}
