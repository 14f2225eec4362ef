format: 3
clue: È un principe Disney
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Principi dei film Disney, Principi delle principesse Disney]
within: [personaggio-disney]

familiar:
  - Principe Azzurro
  - Eric: {kind: personaggio}
  - Filippo: {kind: personaggio}
  - Aladdin: {kind: personaggio}
  - Bestia
  - Flynn Rider

entries:
  - Adam
  - Naveen
  - Florian
  - Li Shang
  - John Smith
  - Hans: {kind: personaggio}
  - Kristoff
  - Edward
  - Principe Giovanni
  - Simba
  - Hercules: {kind: personaggio}
