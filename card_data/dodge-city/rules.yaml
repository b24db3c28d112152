required_roles:
  Sheriff: {3: 0}
  Deputy: {3: 1}
  Outlaw: {3: 1}
  Renegade: {8: 2}

# With three players, each hunts the next.
teams:
  Lone Deputy: {roles: Deputy, goal: Eliminate the Renegade yourself., against: Renegade, players: 3, wins: own kill}
  Lone Renegade: {roles: Renegade, goal: Eliminate the Outlaw yourself., against: Outlaw, players: 3, wins: own kill}
  Lone Outlaw: {roles: Outlaw, goal: Eliminate the Deputy yourself., against: Deputy, players: 3, wins: own kill}

fields:
  playing:
    color: {values: {add: [green]}}

play:
  first: [Sheriff, Deputy]
  delayed: {color: green}
  rewards:
    bounty for three: {players: 3, then: {draw: 3}}
