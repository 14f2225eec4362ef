format: 2
clue: È un campione del mondo del 2006
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Giocatori dell'Italia ai Mondiali 2006, Azzurri del 2006, Nazionale italiana del 2006, Azzurri campioni del mondo 2006]

familiar:
  - Gianluigi Buffon
  - Fabio Cannavaro
  - Francesco Totti
  - Alessandro Del Piero
  - Andrea Pirlo
  - Fabio Grosso
  - Marco Materazzi
  - Gennaro Gattuso
  - Luca Toni

entries:
  - Angelo Peruzzi
  - Marco Amelia
  - Cristian Zaccardo
  - Andrea Barzagli
  - Alessandro Nesta
  - Gianluca Zambrotta
  - Massimo Oddo
  - Daniele De Rossi
  - Mauro Camoranesi
  - Simone Barone
  - Simone Perrotta
  - Alberto Gilardino
  - Vincenzo Iaquinta
  - Filippo Inzaghi

disputed:
  - Marcello Lippi
  - Lippi
