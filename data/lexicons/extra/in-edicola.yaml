format: 3
clue: Si compra in edicola
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose in edicola, Dal giornalaio, Cose che si comprano dal giornalaio]
within: [cosa]

familiar:
  - giornale
  - rivista
  - fumetto
  - figurine
  - cruciverba: {kind: altro}
  - album
  - Topolino
  - biglietto dell'autobus

entries:
  - quotidiano
  - parole crociate: {kind: altro}
  - settimanale
  - mensile
  - giornalino
  - manga
  - libro
  - romanzo
  - giallo
  - fotoromanzo
  - fascicolo
  - inserto
  - enciclopedia
  - Settimana Enigmistica
  - sudoku
  - Gazzetta dello Sport
  - Corriere della Sera: {kind: altro}
  - Repubblica
  - Tex
  - Diabolik
  - guida TV
  - calendario
  - almanacco
  - cartolina
  - mappa
  - cartina
  - guida turistica
  - poster
  - carte collezionabili
  - bustine
  - adesivi
  - giocattolo
  - modellino
  - gadget
  - DVD
  - CD
  - ricarica
  - gratta e vinci
  - caramelle
  - penna
  - souvenir
  - carte Pokémon: {kind: altro}
  - giocattoli
  - modellini
  - fascicoli
  - guida
  - libro da colorare
  - periodico
  - magazine
  - rotocalco
  - albo
  - tascabile
  - supplemento
  - allegato
  - raccolta
  - enigmistica
  - oroscopo
  - ricettario
  - dizionario
  - atlante
  - stradario
  - agenda
  - diario
  - quaderno
  - matita
  - abbonamento
  - portachiavi
  - macchinine
  - sorprese
  - slime
  - Focus
  - Panorama
  - Oggi
  - Gente
  - Vogue
  - Paperino
