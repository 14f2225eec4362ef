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
  - Valhalla: {aliases: [Assassin's Creed Valhalla], kind: altro}
  - Odyssey: {aliases: [Assassin's Creed Odyssey], kind: altro}
  - Origins: {aliases: [Assassin's Creed Origins]}
  - Black Flag: {aliases: [Assassin's Creed Black Flag, Assassin's Creed IV, Assassin's Creed 4], kind: altro}
  - Unity: {aliases: [Assassin's Creed Unity], kind: altro}
  - Mirage: {aliases: [Assassin's Creed Mirage], kind: altro}

entries:
  - Assassin's Creed: {aliases: [Assassin's Creed 1], kind: titolo}
  - Assassin's Creed II: {aliases: [Assassin's Creed 2]}
  - Assassin's Creed III: {aliases: [Assassin's Creed 3]}
  - Brotherhood: {aliases: [Assassin's Creed Brotherhood]}
  - Revelations: {aliases: [Assassin's Creed Revelations]}
  - Rogue: {aliases: [Assassin's Creed Rogue], kind: titolo}
  - Syndicate: {aliases: [Assassin's Creed Syndicate]}
  - Shadows: {aliases: [Assassin's Creed Shadows], kind: altro}
  - Liberation: {kind: altro}
  - Chronicles
  - Freedom Cry
  - Bloodlines
  - Nexus: {kind: altro}
