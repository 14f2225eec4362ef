format: 3
clue: È un mezzo di soccorso
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Veicoli di emergenza, Mezzi di emergenza, Veicoli di soccorso]
within: [cosa]

familiar:
  - ambulanza
  - camion dei pompieri: {kind: altro}
  - elicottero
  - auto della polizia: {kind: altro}
  - carro attrezzi

entries:
  - volante
  - automedica
  - autopompa: {kind: altro}
  - autobotte
  - autoscala
  - autogru
  - elisoccorso
  - eliambulanza
  - Canadair
  - gazzella
  - motovedetta
  - idroambulanza
  - scialuppa
  - gommone
  - pattino
  - moto d'acqua
  - zattera
  - rimorchiatore
  - motoslitta
  - gatto delle nevi
  - toboga
  - spazzaneve
  - fuoristrada
  - anfibio
  - nave ospedale
