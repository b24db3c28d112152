# workload.py writes cards.csv and the art beside a copy of this.
name: Benchmark
decks:
  cards: {cards: cards.csv, template: card.yaml}
