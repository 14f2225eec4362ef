format: 3
clue: È una coppia celebre
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: []
wordings: [Coppie celebri, Coppie famose]

familiar:
  - Romeo e Giulietta
  - Adamo ed Eva
  - Stanlio e Ollio
  - Tom e Jerry
  - Topolino e Minni
  - Renzo e Lucia
  - Batman e Robin
  - Barbie e Ken
  - Hansel e Gretel
  - Cip e Ciop
  - Paperino e Paperina

entries:
  - Paolo e Francesca
  - Dante e Beatrice
  - Tristano e Isotta
  - Lancillotto e Ginevra
  - Ulisse e Penelope
  - Orfeo ed Euridice
  - Amore e Psiche
  - Antonio e Cleopatra
  - Giuseppe e Maria
  - Caino e Abele
  - Romolo e Remo
  - Garibaldi e Anita
  - Bonnie e Clyde
  - Carlo e Diana
  - William e Kate
  - Harry e Meghan
  - John Lennon e Yoko Ono
  - Al Bano e Romina
  - Sandra e Raimondo
  - Totti e Ilary
  - Fedez e Chiara Ferragni
  - Bud Spencer e Terence Hill
  - Franco e Ciccio
  - Totò e Peppino
  - Ficarra e Picone
  - Don Camillo e Peppone
  - Sherlock Holmes e Watson
  - Don Chisciotte e Sancho Panza
  - Homer e Marge
  - Shrek e Fiona
  - Tarzan e Jane
  - Diabolik ed Eva Kant
  - Braccio di Ferro e Olivia
  - Asterix e Obelix
  - Mario e Luigi
  - Lilli e il Vagabondo
  - La Bella e la Bestia
  - Jack e Rose
