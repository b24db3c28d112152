- name: Commander
  art: art/identities/commander.svg
  text: Outlive every Alien and the Android.
  note: Show this. Go first, with 1 extra heart.

- name: Human
  count: 2
  art: art/identities/human.svg
  text: Keep the Commander alive, and share her win.
  note: Keep this card secret.

- name: Alien
  count: 4
  art: art/identities/alien.svg
  text: Kill the Commander.
  note: Keep this card secret.

- name: Android
  art: art/identities/android.svg
  text: Be the only survivor, with the Commander the last to die.
  note: Keep this card secret.
