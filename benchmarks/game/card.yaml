# The card that protograf_deck.py draws.
layers:
  - {shape: box, left: 2, right: 2, top: 2, bottom: 2, radius: 3, fill: "#f3ead7", stroke: "#5b3a1e"}
  - {picture: "{{ art }}", top: 13, width: 50, height: 40}
  - {text: "{{ cost }}", left: 4, top: 3.5, width: 8, height: 8, radius: 50%, fill: gold, size: 12pt}
  - {text: "{{ name }}", left: 13, right: 4, top: 3.5, height: 8, size: 12pt, wrap: false}
  - {text: "{{ type }}", top: 54, height: 5, size: 8pt}
  - {text: "{{ text }}", left: 5, right: 5, top: 60, height: 25, size: 8pt, align: left, valign: top}
