format: 3
clue: È un cartone animato degli anni '80
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Cartoni animati degli anni '80, Cartoni anni '80, Cartoni animati degli anni Ottanta]
within: [cartone-animato]

familiar:
  - I Puffi
  - Holly e Benji
  - Lady Oscar
  - Mila e Shiro
  - Kiss Me Licia
  - Occhi di gatto
  - Pollon: {kind: titolo}
  - Dragon Ball: {kind: titolo}
  - Tartarughe Ninja: {kind: titolo}
  - DuckTales

entries:
  - Candy Candy
  - Georgie
  - L'incantevole Creamy
  - Magica Emi
  - Lamù
  - Ken il guerriero
  - I Cavalieri dello Zodiaco
  - L'Uomo Tigre
  - He-Man: {kind: titolo}
  - She-Ra
  - Transformers
  - ThunderCats
  - Voltron
  - Jem
  - Memole
  - Hello Spank: {kind: titolo}
  - Spank: {kind: altro}
  - Gigi la trottola
  - Sampei
  - Lupin III
  - Anna dai capelli rossi
  - Belle e Sebastien
  - Lovely Sara
  - Pollyanna
  - David Gnomo
  - Gli Snorky
  - L'ispettore Gadget
  - Ghostbusters
  - I Gummi
  - Gli orsetti del cuore
  - Mio mini pony
  - Carletto il principe dei mostri
  - Dottor Slump e Arale
  - Doraemon
  - Yattaman
  - Daitarn 3: {kind: titolo}
  - Gundam
  - Mimì e la nazionale di pallavolo
  - È quasi magia Johnny
  - City Hunter
  - Conan il ragazzo del futuro
  - Conan: {kind: altro}
  - Bia
  - Nanà Supergirl: {kind: titolo}

disputed:
  - Heidi
  - Goldrake: {kind: titolo}
  - Mazinga
  - Jeeg Robot
  - Capitan Harlock
  - Remì
  - L'ape Maia
  - I Simpson
