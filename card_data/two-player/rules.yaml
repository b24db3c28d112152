# No roles are dealt.
required_roles: null
spare_roles: null
teams: null
