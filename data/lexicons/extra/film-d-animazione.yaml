format: 3
clue: È un film di animazione
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film a cartoni animati, Film a cartoni, Film animato, Titolo di un film di animazione, Lungometraggi animati]
within: [cartone-animato, film]

familiar:
  - Il re leone
  - Frozen: {kind: titolo}
  - Toy Story
  - Shrek: {kind: titolo}
  - Alla ricerca di Nemo
  - Cars
  - Biancaneve e i sette nani
  - Cenerentola: {kind: titolo}
  - La sirenetta: {kind: titolo}
  - Aladdin: {kind: titolo}
  - Madagascar: {kind: titolo}
  - L'era glaciale
  - Kung Fu Panda: {kind: titolo}
  - Cattivissimo me
  - Inside Out
  - Coco: {kind: titolo}

entries:
  - Pinocchio: {kind: titolo}
  - Dumbo: {kind: titolo}
  - Bambi: {kind: titolo}
  - Fantasia
  - Peter Pan: {kind: titolo}
  - Alice nel Paese delle Meraviglie: {kind: titolo}
  - Lilli e il vagabondo: {kind: titolo}
  - La bella addormentata nel bosco: {kind: titolo}
  - La carica dei 101
  - La spada nella roccia
  - Il libro della giungla
  - Gli Aristogatti
  - Robin Hood
  - Red e Toby: {kind: titolo}
  - La bella e la bestia
  - Pocahontas: {kind: titolo}
  - Il gobbo di Notre Dame
  - Hercules: {kind: titolo}
  - Mulan: {kind: titolo}
  - Tarzan: {kind: titolo}
  - Le follie dell'imperatore
  - Lilo & Stitch
  - Koda fratello orso
  - Bolt: {kind: titolo}
  - La principessa e il ranocchio
  - Rapunzel: {kind: titolo}
  - Ralph Spaccatutto: {kind: titolo}
  - Big Hero 6: {kind: titolo}
  - Zootropolis
  - Oceania
  - Encanto
  - Wish: {kind: titolo}
  - A Bug's Life
  - Monsters & Co.
  - Gli Incredibili
  - Ratatouille: {kind: titolo}
  - WALL-E: {kind: titolo}
  - Up
  - Ribelle
  - Soul
  - Luca: {kind: titolo}
  - Red: {kind: titolo}
  - Elemental
  - Dragon Trainer
  - Il gatto con gli stivali
  - I Croods
  - Spirit: {kind: titolo}
  - Il principe d'Egitto
  - Galline in fuga
  - Baby Boss: {kind: titolo}
  - Trolls
  - Megamind: {kind: titolo}
  - Minions: {kind: titolo}
  - Sing
  - Pets
  - Rio: {kind: titolo}
  - Hotel Transylvania
  - Happy Feet
  - Polar Express
  - Anastasia: {kind: titolo}
  - Balto: {kind: titolo}
  - Coraline: {kind: titolo}
  - Nightmare Before Christmas
  - La sposa cadavere
  - La città incantata
  - Il mio vicino Totoro
  - Il castello errante di Howl
  - Principessa Mononoke: {kind: titolo}
  - Ponyo: {kind: titolo}
  - Your Name
  - Akira: {kind: titolo}
  - La gabbianella e il gatto
  - Il gigante di ferro
  - Klaus: {kind: titolo}

wrong:
  - Titanic
  - Peppa Pig: {kind: titolo}
