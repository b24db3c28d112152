color: "#7a2a2a"
notes:
  first: The Sheriff starts; with three players, the Deputy.
