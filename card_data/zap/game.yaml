# This folder's data and wording are under CC BY-NC-SA 3.0: see LICENSE.
format: 1
name: "Zap: Space Mutiny"
description: >-
  Hidden identities aboard a starship. An unofficial reconstruction: no card list is public, so its counts, Skills and
  Orbit cards, and many effects, are our own.
players: 4-8
card_size: poker

decks:
  playing:
    name: Action cards
    cards: playing.csv            # how many of each card carry each flip mark
    shared: effects.yaml          # what cards of one name have in common
    color: "#5a2ca0"
    template: zap/playing
    back: zap/back
  skills:
    name: Skills
    kind: character
    cards: skills.yaml
    color: "#0f6470"
    template: zap/skill
    back: zap/back
  identities:
    name: Identities
    kind: role
    cards: identities.yaml
    color: "#2a2466"
    template: zap/identity
    back: zap/back
  orbit:
    name: Orbit
    kind: event
    cards: orbit.yaml
    color: "#a8431a"
    template: zap/orbit
    back: zap/back
  summary:
    kind: reference
    cards: summary.yaml
    color: "#3a4166"
    template: zap/summary
    back: zap/turn

components:
  hearts:
    round: true
    color: "#2a2466"
    template: zap/token
    cards: [{name: Heart, count: 33, art: "{heart}"}]     # eight Skills of 4, and the Commander's extra one
  commander:
    name: Commander token
    round: true
    card_size: 38x38mm
    color: "#7a3fc0"
    template: zap/token
    cards: [{name: Commander, art: art/identities/commander.svg}]

roles:
  4: {Commander: 1, Alien: 2, Android: 1}
  5: {Commander: 1, Human: 1, Alien: 2, Android: 1}
  6: {Commander: 1, Human: 1, Alien: 3, Android: 1}
  7: {Commander: 1, Human: 2, Alien: 3, Android: 1}
  8: {Commander: 1, Human: 2, Alien: 4, Android: 1}

setup:
  deal: {skills: {each: 2, keep: 1}, summary: 1}
  reveal: Commander
  life: {field: hearts, bonus: {Commander: 1}, tokens: hearts}
  hand: life

rulebook: rules.md
rules: rules.yaml
table: table.yaml

expect:
  - {deck: playing, count: 96}
  - {deck: skills, count: 16}
  - {deck: identities, count: 8}
  - {deck: orbit, count: 12}
  - {deck: summary, count: 8}
  - {deck: hearts, count: 33}
  - {deck: commander, count: 1}
  - {deck: playing, where: {color: pink}, count: 39}
  - {deck: playing, where: {color: navy}, count: 27}
  - {deck: playing, where: {color: purple}, count: 12}
  - {deck: playing, where: {color: cyan}, count: 18}
  # The odds of a Shield or a Containment, and of a Supernova
  - {deck: playing, where: {mark: star}, share: 25%}
  - {deck: playing, where: {mark: radioactive}, share: 12.5%}
  - {deck: playing, where: Shield, odds: 25%}
  - {deck: playing, where: Containment, odds: 25%}
  - {deck: playing, where: Supernova, odds: 12.5%}

credits:
  - >-
    Based on Zap: Space Mutiny by Katherine Inouye Lau (concept, title, card text and graphic design), licensed under
    CC BY-NC-SA 3.0, https://creativecommons.org/licenses/by-nc-sa/3.0/. This deck is an unofficial reconstruction with
    changed text and counts, shared under the same licence.
  - >-
    BANG! is a registered trademark of daVinci Editrice Srl. BANG! was designed by Emiliano Sciarra.
    cardforge is unofficial and is not affiliated with or endorsed by daVinci Editrice (DV Giochi) or PlayingCards.io.
