- name: Punch
  color: brown
  symbols: shot, dist1
  art: art/playing/punch.svg
  text: |-
    Shoot a player at distance 1.
    *Weapons do not extend this.*
  effects: {play: {attack: within 1}}

- name: Dodge
  color: brown
  symbols: miss, plus, draw
  art: art/playing/dodge.svg
  text: Play out of turn to stop one shot aimed at you, then take a card from the deck.
  effects: {play: [block, {draw: 1}]}

- name: Springfield
  color: brown
  symbols: cost, arrow-right, shot, any
  art: art/playing/springfield.svg
  text: |-
    **Discard another card** to shoot any player, however far away.
  effects: {play: {attack: another player}, pay: {cards: 1}}

- name: Whisky
  color: brown
  symbols: cost, arrow-right, heal, heal
  art: art/playing/whisky.svg
  text: |-
    **Discard another card** to regain 2 life.
  effects: {play: {heal: 2}, pay: {cards: 1}}

- name: Tequila
  color: brown
  symbols: cost, arrow-right, heal, any
  art: art/playing/tequila.svg
  text: |-
    **Discard another card** to give 1 life back to any player, yourself included.
  effects: {play: {heal: 1, who: any player}, pay: {cards: 1}}

- name: Rag Time
  color: brown
  symbols: cost, arrow-right, draw, any
  art: art/playing/rag-time.svg
  text: |-
    **Discard another card** to steal from any player: a random card from their hand, or one in play.
  effects: {play: {steal: any player}, pay: {cards: 1}}

- name: Brawl
  color: brown
  symbols: cost, arrow-right, discard, others
  art: art/playing/brawl.svg
  text: |-
    **Discard another card** to make every other player lose a card, held or in play as you choose.
  effects: {play: {destroy: others}, pay: {cards: 1}}

- name: Binocular
  color: blue
  art: art/playing/binocular.svg
  text: |-
    You count other players as
    **1 closer**, but never below 1.
    *A Scope adds to this.*
  effects: {add: {sight: 1}}

- name: Hideout
  color: blue
  art: art/playing/hideout.svg
  text: |-
    Other players count you as
    **1 further away**.
    *A Mustang adds to this.*
  effects: {add: {distance: 1}}

- name: Iron Plate
  color: green
  symbols: miss
  art: art/playing/iron-plate.svg
  text: |-
    Discard this to stop one shot aimed at you.
    *Works out of turn.*
  effects: {play: block}

- name: Sombrero
  color: green
  symbols: miss
  art: art/playing/sombrero.svg
  text: |-
    Discard this to stop one shot aimed at you.
    *Works out of turn.*
  effects: {play: block}

- name: Ten Gallon Hat
  color: green
  symbols: miss
  art: art/playing/ten-gallon-hat.svg
  text: |-
    Discard this to stop one shot aimed at you.
    *Works out of turn.*
  effects: {play: block}

- name: Bible
  color: green
  symbols: miss, plus, draw
  art: art/playing/bible.svg
  text: |-
    Discard this to stop one shot and take a card from the deck.
    *Works out of turn.*
  effects: {play: [block, {draw: 1}]}

- name: Knife
  color: green
  symbols: shot, dist1
  art: art/playing/knife.svg
  text: Discard this to shoot a player at distance 1.
  effects: {play: {attack: within 1}}

- name: Derringer
  color: green
  symbols: shot, dist1, plus, draw
  art: art/playing/derringer.svg
  text: Discard this to shoot a player at distance 1 and take a card from the deck.
  effects: {play: [{attack: within 1}, {draw: 1}]}

- name: Pepperbox
  color: green
  symbols: shot, reach
  art: art/playing/pepperbox.svg
  text: Discard this to shoot a player within your range.
  effects: {play: {attack: in range}}

- name: Buffalo Rifle
  color: green
  symbols: shot, any
  art: art/playing/buffalo-rifle.svg
  text: Discard this to shoot any player, however far away.
  effects: {play: {attack: another player}}

- name: Howitzer
  color: green
  symbols: shot, others
  art: art/playing/howitzer.svg
  text: Discard this to shoot every other player.
  effects: {play: {attack: others}}

- name: Canteen
  color: green
  symbols: heal
  art: art/playing/canteen.svg
  text: Discard this on your turn to regain 1 life.
  effects: {play: {heal: 1}}

- name: Can Can
  color: green
  symbols: discard, any
  art: art/playing/can-can.svg
  text: Discard this to make any player lose a random card from their hand, or one in play that you pick.
  effects: {play: {destroy: any player}}

- name: Conestoga
  color: green
  symbols: draw, any
  art: art/playing/conestoga.svg
  text: |-
    Discard this to steal from any player: a random card from their hand, or one in play.
  effects: {play: {steal: any player}}

- name: Pony Express
  color: green
  symbols: draw, draw, draw
  art: art/playing/pony-express.svg
  text: Discard this to take **three** cards from the deck.
  effects: {play: {draw: 3}}
