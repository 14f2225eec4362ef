format: 3
clue: È un videogioco di calcio
coverage: partial
theme: svago
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Videogiochi di calcio, Videogiochi calcistici, Videogame di calcio]
within: [videogioco]

familiar:
  - FIFA: {kind: titolo}
  - PES: {kind: titolo}
  - eFootball: {kind: titolo}
  - Football Manager: {kind: titolo}
  - Inazuma Eleven: {kind: titolo}

entries:
  - Winning Eleven
  - International Superstar Soccer
  - ISS: {kind: altro}
  - ISS Pro: {kind: altro}
  - Dream League Soccer: {kind: titolo}
  - Top Eleven: {kind: titolo}
  - Score! Hero: {kind: titolo}
  - Head Soccer
  - Head Ball
  - Mario Strikers
  - Mario Smash Football
  - Sensible Soccer  # ok: spelling
  - Kick Off
  - Virtua Striker
  - Championship Manager
  - PC Calcio
  - Hattrick
  - Online Soccer Manager
  - Captain Tsubasa: {kind: titolo}
  - Actua Soccer  # ok: spelling
  - This Is Football
  - Super Sidekicks
  - UFL
  - Rematch
  - New Star Soccer
  - Soccer Stars
  - Mini Football

disputed:
  - Rocket League: {kind: titolo}
