format: 3
clue: È un film Disney
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film di Walt Disney, Titoli di film Disney]
within: [film, cartone-animato]

familiar:
  - Il re leone
  - Frozen: {kind: titolo}
  - Biancaneve: {kind: titolo}
  - Cenerentola: {kind: titolo}
  - La sirenetta: {kind: titolo}
  - Aladdin: {kind: titolo}
  - La bella e la bestia
  - Pinocchio: {kind: titolo}
  - Dumbo: {kind: titolo}
  - Bambi: {kind: titolo}
  - Peter Pan: {kind: titolo}
  - Mulan: {kind: titolo}
  - Oceania
  - Encanto
  - Rapunzel: {kind: titolo}
  - Gli Aristogatti
  - La carica dei 101
  - Toy Story
  - Cars
  - Lilo & Stitch

entries:
  - Biancaneve e i sette nani
  - Fantasia
  - Saludos Amigos
  - I tre caballeros
  - Musica maestro
  - Bongo e i tre avventurieri
  - Lo scrigno delle sette perle
  - Le avventure di Ichabod e Mr. Toad
  - Alice nel Paese delle Meraviglie: {kind: titolo}
  - Alice: {kind: titolo}
  - Lilli e il vagabondo: {kind: titolo}
  - La bella addormentata nel bosco: {kind: titolo}
  - La spada nella roccia
  - Il libro della giungla
  - Robin Hood
  - Winnie the Pooh: {kind: titolo}
  - Le avventure di Bianca e Bernie
  - Red e Toby: {kind: titolo}
  - Taron e la pentola magica
  - Basil l'investigatopo
  - Oliver & Company
  - Pocahontas: {kind: titolo}
  - Il gobbo di Notre Dame
  - Hercules: {kind: titolo}
  - Tarzan: {kind: titolo}
  - Dinosauri
  - Le follie dell'imperatore
  - Atlantis
  - Il pianeta del tesoro
  - Koda fratello orso
  - Mucche alla riscossa
  - Chicken Little: {kind: titolo}
  - I Robinson
  - Bolt: {kind: titolo}
  - La principessa e il ranocchio
  - Ralph Spaccatutto: {kind: titolo}
  - Ralph spacca Internet
  - Big Hero 6: {kind: titolo}
  - Zootropolis
  - Raya e l'ultimo drago
  - Strange World
  - Wish: {kind: titolo}
  - A Bug's Life
  - Monsters & Co.
  - Monsters University
  - Alla ricerca di Nemo
  - Alla ricerca di Dory
  - Gli Incredibili
  - Ratatouille: {kind: titolo}
  - WALL-E: {kind: titolo}
  - Up
  - Ribelle
  - Inside Out
  - Il viaggio di Arlo
  - Coco: {kind: titolo}
  - Onward
  - Soul
  - Luca: {kind: titolo}
  - Red: {kind: titolo}
  - Lightyear: {kind: titolo}
  - Elemental
  - Elio: {kind: titolo}
  - Planes
  - In viaggio con Pippo
  - Trilli: {kind: titolo}
  - Mary Poppins
  - Pomi d'ottone e manici di scopa
  - Elliott il drago invisibile
  - Un maggiolino tutto matto
  - Herbie: {kind: titolo}
  - Pirati dei Caraibi
  - La maledizione della prima luna
  - Maleficent: {kind: titolo}
  - Crudelia: {kind: titolo}
  - Mufasa: {kind: titolo}
  - Come d'incanto
  - High School Musical
  - Camp Rock
  - Descendants
  - Hocus Pocus
  - Tron: {kind: titolo}
  - Flubber: {kind: titolo}
  - Genitori in trappola
  - Quel pazzo venerdì
  - Pretty Princess
  - Il mistero dei Templari
  - Le cronache di Narnia
  - Nightmare Before Christmas
  - Chi ha incastrato Roger Rabbit
  - Frankenweenie
  - A Christmas Carol
  - Canto di Natale di Topolino
  - Jungle Cruise
  - La casa dei fantasmi
  - Tesoro mi si sono ristretti i ragazzi
  - Ventimila leghe sotto i mari
  - Santa Clause

disputed:
  - Star Wars
  - Avengers: {kind: titolo}
  - Avatar
  - Anastasia: {kind: titolo}
  - Topolino: {kind: titolo}
  - Hannah Montana
  - Indiana Jones
  - Iron Man: {kind: titolo}
  - Black Panther: {kind: titolo}
  - Guardiani della Galassia

wrong:
  - Shrek: {kind: titolo}
  - Madagascar: {kind: titolo}
  - Kung Fu Panda: {kind: titolo}
