format: 2
clue: È un costume di Carnevale
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Travestimenti, Ci si traveste da, Travestimenti di Carnevale, Costumi per una festa in maschera]

familiar:
  - principessa
  - pirata
  - pagliaccio
  - Arlecchino
  - Pulcinella
  - Zorro
  - Uomo Ragno
  - fata
  - strega
  - cowboy
  - Batman
  - indiano

entries:
  - clown
  - Colombina
  - Pantalone
  - Balanzone
  - Brighella
  - Pierrot
  - Superman
  - Hulk
  - Iron Man
  - Wonder Woman
  - supereroe
  - Biancaneve
  - Cenerentola
  - Elsa
  - Cappuccetto Rosso
  - Peter Pan
  - Pinocchio
  - Robin Hood
  - Harry Potter
  - Topolino
  - Minnie
  - Super Mario
  - re
  - regina
  - principe
  - dama
  - cavaliere
  - moschettiere
  - giullare
  - gladiatore
  - vichingo
  - faraone
  - Cleopatra
  - cavernicolo
  - ninja
  - samurai
  - mago
  - vampiro
  - fantasma
  - zombie
  - scheletro
  - mummia
  - diavolo
  - angelo
  - sirena
  - unicorno
  - alieno
  - robot
  - astronauta
  - poliziotto
  - pompiere
  - dottore
  - infermiera
  - soldato
  - marinaio
  - cuoco
  - suora
  - prete
  - carcerato
  - hippie
  - ballerina
  - calciatore
  - leone
  - tigre
  - gatto
  - coniglio
  - orso
  - ape
  - coccinella
  - farfalla
  - dinosauro
  - drago
