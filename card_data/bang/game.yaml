format: 1
name: BANG!
description: Hidden roles and gunfights in the Wild West. An unofficial edition with its own art and wording.
players: 4-7
card_size: poker

decks:
  playing:
    name: Playing cards
    cards: playing.csv            # one row for each card, with its suit and rank
    shared: effects.yaml          # what cards of one name have in common
    color: "#54301a"
    template: bang/playing
    back: bang/back
  characters:
    kind: character
    cards: characters.yaml
    color: "#2f5039"
    template: bang/character
    back: bang/back
  roles:
    kind: role
    cards:
      - {name: Sheriff}
      - {name: Deputy, count: 2}
      - {name: Outlaw, count: 3}
      - {name: Renegade}
    shared: roles.yaml
    color: "#6e2226"
    template: bang/role
    back: bang/back
  summary:
    kind: reference
    cards: summary.yaml
    color: "#3b3632"
    template: bang/summary
    back: bang/turn

components:
  bullets:
    round: true
    color: "#6e2226"
    template: bang/bullet
    cards: [{name: Bullet, count: 30, art: "{bullet}"}]
  boards:
    name: Player boards
    kind: board
    color: "#54301a"
    template: bang/board
    cards: [{name: Player board, count: 7}]

roles:
  4: {Sheriff: 1, Outlaw: 2, Renegade: 1}
  5: {Sheriff: 1, Deputy: 1, Outlaw: 2, Renegade: 1}
  6: {Sheriff: 1, Deputy: 1, Outlaw: 3, Renegade: 1}
  7: {Sheriff: 1, Deputy: 2, Outlaw: 3, Renegade: 1}

setup:
  deal: {characters: 1, summary: 1, boards: 1}
  reveal: Sheriff
  life: {field: life, bonus: {Sheriff: 1}, tokens: bullets}
  hand: life

rulebook: rules.md
rules: rules.yaml
table: table.yaml

expect:
  - {deck: playing, count: 80}
  - {deck: characters, count: 16}
  - {deck: roles, count: 7}
  - {deck: summary, count: 7}
  - {deck: bullets, count: 30}
  - {deck: boards, count: 7}
  - {deck: playing, where: {color: brown}, count: 63}
  - {deck: playing, where: {color: blue}, count: 17}
  - {deck: playing, per: suit, count: 20}
  - {deck: playing, where: {rank: {max: 7}}, per: [suit, rank], count: 1}
  - {deck: playing, where: {rank: {not: {max: 7}}}, per: [suit, rank], count: 2}
  - {deck: playing, where: {name: Barrel}, odds: 25%}
  - {deck: playing, where: {name: Jail}, odds: 25%}
  - {deck: playing, where: {name: Dynamite}, odds: 12.5%}
  - {deck: playing, where: {name: BANG!}, count: 25}
  - {deck: playing, where: {name: Beer}, count: 6}
  - {deck: playing, where: {name: Cat Balou}, count: 4}
  - {deck: playing, where: {name: Duel}, count: 3}
  - {deck: playing, where: {name: Gatling}, count: 1}
  - {deck: playing, where: {name: General Store}, count: 2}
  - {deck: playing, where: {name: Indians!}, count: 2}
  - {deck: playing, where: {name: Missed!}, count: 12}
  - {deck: playing, where: {name: Panic!}, count: 4}
  - {deck: playing, where: {name: Saloon}, count: 1}
  - {deck: playing, where: {name: Stagecoach}, count: 2}
  - {deck: playing, where: {name: Wells Fargo}, count: 1}
  - {deck: playing, where: {name: Barrel}, count: 2}
  - {deck: playing, where: {name: Dynamite}, count: 1}
  - {deck: playing, where: {name: Jail}, count: 3}
  - {deck: playing, where: {name: Mustang}, count: 2}
  - {deck: playing, where: {name: Remington}, count: 1}
  - {deck: playing, where: {name: Rev. Carabine}, count: 1}
  - {deck: playing, where: {name: Schofield}, count: 3}
  - {deck: playing, where: {name: Scope}, count: 1}
  - {deck: playing, where: {name: Volcanic}, count: 2}
  - {deck: playing, where: {name: Winchester}, count: 1}

credits:
  - >-
    BANG! is a registered trademark of daVinci Editrice Srl. BANG! was designed by Emiliano Sciarra.
    cardforge is unofficial and is not affiliated with or endorsed by daVinci Editrice (DV Giochi) or PlayingCards.io.
