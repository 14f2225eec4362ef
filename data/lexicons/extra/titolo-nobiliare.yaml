format: 2
clue: È un titolo nobiliare
coverage: common
theme: persone
difficulty: hard
source: model-written
wordings: [Titoli della nobiltà, Titoli aristocratici, Tipi di nobili, Nobili]

familiar:
  - re
  - regina
  - principe
  - principessa
  - duca
  - duchessa
  - conte
  - contessa
  - marchese
  - marchesa
  - barone
  - baronessa

entries:
  - imperatore
  - imperatrice
  - visconte
  - viscontessa
  - granduca
  - granduchessa
  - arciduca
  - arciduchessa
  - cavaliere
  - baronetto
  - lord
  - lady
  - sir
  - dama
  - signore
  - nobile
  - patrizio
  - margravio
  - langravio
  - viceré
  - delfino
  - infante
  - zar
  - zarina
  - sultano
  - emiro
  - sceicco
  - maharaja
  - scià
  - khan
  - doge
  - contessina
  - marchesina
  - hidalgo
  - don
  - donna
  - nobiluomo
  - nobildonna
  - kaiser

disputed:
  - vassallo
  - valvassore
  - feudatario
  - faraone
  - califfo
  - pascià
  - altezza
  - maestà
  - sire
  - commendatore
  - scudiero
  - maragià
  - sovrano
  - milord
