format: 3
clue: Fa pensare al Far West
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Far West, Nel Far West, Cose del Far West, Nel vecchio West, Selvaggio West]

familiar:
  - cowboy
  - sceriffo
  - indiano
  - cavallo
  - pistola
  - saloon
  - diligenza
  - lazo
  - bandito
  - ranch
  - fucile

entries:
  - pellerossa
  - pistolero
  - fuorilegge
  - cacciatore di taglie
  - cercatore d'oro
  - pioniere
  - Apache
  - Sioux
  - revolver
  - Colt
  - fondina
  - pallottola
  - dinamite
  - arco
  - freccia
  - cappello
  - stivali
  - speroni
  - sella
  - stella
  - taglia
  - duello
  - sparatoria
  - rodeo
  - carovana
  - carro
  - treno
  - banca
  - prigione
  - forte
  - miniera
  - oro
  - whisky
  - fagioli
  - tepee
  - totem
  - bisonte
  - mandria
  - coyote
  - serpente a sonagli
  - cactus
  - deserto
  - prateria
  - canyon
  - Buffalo Bill
