format: 1
clue: Si trova al porto
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]

familiar:
  - nave
  - barca
  - traghetto
  - molo
  - faro
  - marinaio
  - pescatore
  - ancora
  - gabbiano
  - container
  - gru
  - rete

entries:
  - banchina
  - pontile
  - darsena
  - bitta
  - cima
  - corda
  - catena
  - boa
  - parabordo
  - passerella
  - salvagente
  - frangiflutti
  - scogli
  - peschereccio
  - yacht
  - motoscafo
  - gommone
  - barca a vela
  - aliscafo
  - rimorchiatore
  - petroliera
  - mercantile
  - nave da crociera
  - motovedetta
  - capitaneria
  - guardia costiera
  - dogana
  - biglietteria
  - magazzino
  - cantiere navale
  - camion
  - muletto
  - merci
  - cassa
  - pesce
  - mare
  - acqua
  - capitano
  - scaricatore
  - ormeggiatore
  - passeggero
  - bandiera
  - imbarcazione
  - battello
  - vaporetto
  - veliero
  - catamarano
  - canotto
  - scialuppa
  - chiatta
  - cargo
  - transatlantico
  - portaerei
  - sottomarino
  - vela
  - remo
  - timone
  - elica
  - albero: {kind: altro}
  - fune
  - scalo
  - bacino
  - diga
  - argano
  - rampa
  - terminal
  - capannone
  - silos
  - pallet
  - carico
  - carburante
  - pescheria
  - cozze
  - salsedine
  - sirena: {kind: altro}
  - portuale
  - comandante
  - mozzo
  - nostromo
  - skipper
  - equipaggio
  - finanziere
  - turista
  - bar
  - ristorante
  - parcheggio
