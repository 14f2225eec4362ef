format: 3
clue: È un personaggio di Toy Story
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Toy Story, Giocattoli di Toy Story]
within: [personaggio-disney]

familiar:
  - Woody
  - Buzz Lightyear
  - Jessie
  - Rex
  - Mr. Potato
  - Slinky
  - Andy
  - Hamm

entries:
  - Mrs. Potato
  - Bo Peep
  - Bullseye
  - Forky
  - Lotso
  - Barbie
  - Ken
  - Zurg
  - Sid
  - Bonnie
  - Molly: {kind: personaggio}
  - Stinky Pete
  - Wheezy
  - Alieni
  - Sergente
  - Gabby Gabby
  - Duke Caboom
  - Ducky
  - Bunny
  - Trixie
  - Dolly
  - Al
  - Buster
