format: 3
clue: È un capitolo di Assassin's Creed
coverage: partial
theme: svago
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Capitoli di Assassin's Creed, Giochi di Assassin's Creed, Videogiochi della saga di Assassin's Creed]

familiar:
  - Valhalla: {kind: altro}
  - Odyssey: {kind: altro}
  - Origins
  - Black Flag: {kind: altro}
  - Unity: {kind: altro}
  - Mirage: {kind: altro}

entries:
  - Assassin's Creed Valhalla: {kind: altro}
  - Assassin's Creed Odyssey: {kind: altro}
  - Assassin's Creed Black Flag: {kind: altro}
  - Assassin's Creed IV
  - Assassin's Creed 4
  - Assassin's Creed Unity: {kind: altro}
  - Assassin's Creed Mirage: {kind: altro}
  - Assassin's Creed: {kind: titolo}
  - Assassin's Creed 1
  - Assassin's Creed II
  - Assassin's Creed 2
  - Assassin's Creed III
  - Brotherhood
  - Revelations
  - Rogue: {kind: titolo}
  - Assassin's Creed Rogue
  - Syndicate
  - Assassin's Creed Syndicate: {kind: altro}
  - Shadows: {kind: altro}
  - Assassin's Creed Shadows: {kind: altro}
  - Liberation: {kind: altro}
  - Chronicles
  - Freedom Cry
  - Bloodlines
  - Nexus: {kind: altro}
