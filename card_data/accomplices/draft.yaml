# Both have the banned pairs on the back.
- name: The draft
  heading: The draft
  steps:
    - "**Lay out** a column of four pairs, priced 0 to 3 from the top."
    - "**Guess** the top card’s rank. The closest picks first, then clockwise."
    - "**Pay** for a pair: put a deck card face down on each pair above it."
    - "**Gain** the cards on your pair, and put them into play."
    - "**Draw** your life minus the price."
    - "**Slide** the lower pairs up with their cards, and add a pair at the foot."
  reminders:
    - "**After the last pick,** discard the cards left on the column. The Sheriff starts."
  footnote: If one turns up, put its accomplice under the deck and deal another.

- name: Gained cards
  heading: Gained cards
  reminders:
    - "**Cards on the pair you pick** go into play in front of you, not into your hand. They do not lower the price."
    - "**Blue cards** work as usual."
    - "**Brown, purple and orange cards** are stored like green ones: they wait in front of you until you discard them for their effect."
    - "**Use them in or out of turn,** as their effect allows. A stored Missed! stops a shot, and a stored Beer can save you."
    - "**Others can steal** or discard them."
    - "**Discard at once** a Jail, a second weapon or a second card of one name."
  footnote: If one turns up, put its accomplice under the deck and deal another.
