color: "#4f6b34"
notes:
  first: The Sheriff starts; with three players, the Deputy.
