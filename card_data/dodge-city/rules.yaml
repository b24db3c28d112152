required_roles:
  Sheriff: {3: 0}
  Deputy: {3: 1}
  Outlaw: {3: 1}
  Renegade: {8: 2}

# With three players, each hunts the next.
teams:
  Lone Deputy: {roles: Deputy, goal: Eliminate the Renegade yourself., against: Renegade, players: 3}
  Lone Renegade: {roles: Renegade, goal: Eliminate the Outlaw yourself., against: Outlaw, players: 3}
  Lone Outlaw: {roles: Outlaw, goal: Eliminate the Deputy yourself., against: Deputy, players: 3}

fields:
  playing:
    color: {values: [brown, blue, green]}

abilities:
  terms:
    draw from the table: You take a card in play instead of drawing.
