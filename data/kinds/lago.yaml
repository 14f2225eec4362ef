format: 1
name: un lago o un mare
group: geografia
holds: named lakes and seas
names: yes
from: [lago]

words:
  - Adriatico
  - Atlantico
  - Baltico
  - Bracciano
  - Caspio
  - Egeo
  - Garda
  - Ionio
  - Iseo
  - Lario
  - Mediterraneo
  - Ness
  - Orta
  - Pacifico
  - Tirreno
  - Trasimeno

also:
  - Albano
  - Artico
  - Caraibi
  - Ciad
  - Como
  - Costanza
  - Fusaro
  - Ginevra
  - Idroscalo
  - Indiano
  - Lecco
  - Lesina
  - Ligure
  - Lugano
  - Maggiore
  - Malawi
  - Manica
  - Michigan
  - Oceano
  - Persico
  - Rosso
  - Scanno
  - Suez
  - Superiore
  - Varese
  - Vico
  - Victoria
  - Vittoria
