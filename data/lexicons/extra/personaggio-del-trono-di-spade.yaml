format: 3
clue: È un personaggio del Trono di Spade
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi del Trono di Spade, Personaggi di Game of Thrones]

familiar:
  - Jon Snow
  - Daenerys Targaryen
  - Tyrion Lannister
  - Arya Stark
  - Sansa Stark
  - Cersei
  - Jaime
  - Ned Stark

entries:
  - Daenerys
  - Arya
  - Sansa
  - Ned
  - Bran
  - Robb
  - Rickon
  - Catelyn
  - Tywin
  - Joffrey
  - Tommen
  - Myrcella
  - Robert Baratheon
  - Stannis
  - Renly
  - Khal Drogo
  - Drogo
  - Viserys
  - Jorah Mormont
  - Theon
  - Yara
  - Euron
  - Ramsay Bolton
  - Ramsay
  - Ditocorto
  - Petyr Baelish
  - Varys
  - Brienne
  - Mastino
  - Sandor Clegane
  - Montagna
  - Gregor Clegane
  - Samwell Tarly
  - Sam: {kind: personaggio}
  - Melisandre
  - Davos
  - Margaery
  - Olenna
  - Oberyn
  - Tormund
  - Ygritte
  - Hodor
  - Bronn
  - Gendry
  - Missandei
  - Verme Grigio
  - Re della Notte
  - Walder Frey
  - Drogon
