spare_roles: 0
required_roles:
  Commander: 1
  Human: {4: 0, 5-6: 1, 7+: {min: 2}}
  Alien: {4-5: 2, 6+: {min: 3}}
  Android: 1

teams:
  Crew:
    roles: [Commander, Human]
    goal: Outlive every Alien and the Android.
    against: [Alien, Android]
  Aliens: {roles: Alien, goal: Kill the Commander., against: Commander}
  Android: {goal: "Be the only survivor, with the Commander the last to die.", against: Commander, wins: last alive}

fields:
  playing:
    color: {required: true, values: [cyan, pink, navy, purple]}
    mark: {values: [star, radioactive]}
    reach: {required: {type: weapon}, type: integer, min: 1, max: 5}
  skills:
    hearts: {required: true, type: integer, min: 1}

flips:
  cards:
    Shield: {needs: {mark: star}}
    Containment: {needs: {mark: star}}
    Supernova: {needs: {mark: radioactive}}
    Gambler: {needs: {mark: star}}

abilities:
  field: effects
  stats:
    zap limit: {base: 1}                  # Zap cards on a turn
    misses needed: {base: 1, max: 2}      # to block one attack
    distance: {base: 1, max: 2}           # as a neighbour counts it
    sight: {base: 0, max: 2}              # how much closer others are
    cards drawn: {base: 2, max: 4}        # to begin a turn
    cards flipped: {base: 1, max: 2}
    healing: {base: 1, max: 2}            # from one card
    damage dealt: {base: 1, max: 2}       # to another player, by one card
    cards gained: {base: 1, max: 3}       # from one card, less what it costs

play:
  turn: [checks, event, draw, play, discard]
  first: Commander
  one_at_a_time: [{type: weapon}]
  printed_stats: {reach: range}
  rewards:
    bounty:
      eliminate: Alien
      with: {name: {not: [Solar Flare, Asteroid Field]}}
      then: {draw: 3}
    disgrace:
      eliminate: Human
      by: Commander
      then: {lose: {cards: all, cards in play: all}, keep: Supernova}
  out_of_events: {lose: {life: 1}, who: everyone}
