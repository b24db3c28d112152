# No roles are dealt.
required_roles: null
spare_roles: null
teams: null

play:
  turn: [event, checks, expose, draw, play, discard]
  first: null
  rewards: null
