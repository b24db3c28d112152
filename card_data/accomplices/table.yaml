color: "#34507c"
notes:
  guess: The draft starts with whoever best guesses the rank that Flip turns up.
  flip: null
