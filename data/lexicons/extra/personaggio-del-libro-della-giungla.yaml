format: 2
clue: È un personaggio del Libro della giungla
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi del Libro della giungla]

familiar:
  - Mowgli
  - Baloo
  - Bagheera
  - Shere Khan
  - Kaa
  - Re Luigi

entries:
  - Akela
  - Raksha
  - Rama
  - Colonnello Hathi
  - Shanti
  - Tabaqui
  - Chil
  - Ikki
  - Fratel Bigio
  - Bandar-log
  - Messua
  - avvoltoi
