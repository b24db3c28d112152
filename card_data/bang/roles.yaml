- name: Sheriff
  color: "#35608a"
  art: art/roles/sheriff.svg
  text: Outlast every Outlaw and the Renegade.
  note: Show this. Go first, with 1 extra life.

- name: Deputy
  color: "#3f6348"
  art: art/roles/deputy.svg
  text: Guard the Sheriff, and share the Sheriff’s win.
  note: Keep this card secret.

- name: Outlaw
  color: "#d9742b"
  art: art/roles/outlaw.svg
  text: Bring down the Sheriff.
  note: Keep this card secret.

- name: Renegade
  color: "#5a3a66"
  art: art/roles/renegade.svg
  text: Be the only survivor, with the Sheriff the last to fall.
  note: Keep this card secret.
