format: 3
clue: È un paese bagnato dal Mediterraneo
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Stati che si affacciano sul Mediterraneo, Paesi del Mediterraneo, Nazioni mediterranee]

familiar:
  - Italia: {kind: nazione}
  - Spagna: {kind: nazione}
  - Francia: {kind: nazione}
  - Grecia
  - Egitto
  - Tunisia
  - Turchia
  - Croazia
  - Marocco

entries:
  - Monaco: {kind: nazione}
  - Malta
  - Slovenia
  - Bosnia ed Erzegovina
  - Montenegro
  - Albania
  - Cipro
  - Siria
  - Libano
  - Israele: {kind: nazione}
  - Palestina: {kind: nazione}
  - Libia
  - Algeria

disputed:
  - Gibilterra
  - Portogallo: {kind: nazione}
  - Regno Unito
