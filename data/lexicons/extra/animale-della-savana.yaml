format: 3
clue: È un animale della savana
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali che vivono nella savana, Vive nella savana, Animali da safari, Fauna della savana]
within: [animale]

familiar:
  - leone: {kind: animale}
  - giraffa: {kind: animale}
  - zebra: {kind: animale}
  - elefante
  - ghepardo
  - gazzella
  - iena: {kind: animale}
  - rinoceronte
  - ippopotamo
  - gnu
  - antilope
  - leopardo
  - struzzo

entries:
  - leonessa
  - bufalo
  - facocero
  - suricato
  - sciacallo
  - licaone
  - babbuino
  - scimmia
  - coccodrillo: {kind: animale}
  - avvoltoio
  - impala
  - kudu
  - orice
  - dik-dik
  - eland
  - alcelafo
  - springbok
  - gerenuk
  - serval
  - caracal
  - mangusta
  - oritteropo
  - pangolino
  - istrice
  - tasso del miele
  - otocione
  - protele
  - cercopiteco
  - marabù
  - serpentario
  - bufaga
  - faraona
  - fenicottero
  - gru coronata
  - aquila
  - airone
  - otarda
  - bucero
  - tessitore
  - serpente
  - mamba
  - cobra
  - pitone
  - varano
  - tartaruga: {kind: animale}
  - termite
  - locusta
  - scarabeo stercorario
  - mosca tse-tse
  - scorpione: {kind: animale}
  - damalisco
  - cobo
  - nyala
  - cefalofo
  - oribi
  - saltarupe
  - antilope nera
  - antilope roana
  - gazzella di Thomson
  - genetta
  - zibetto
  - zorilla
  - irace
  - galagone
  - lepre
  - talpa senza pelo
  - patas
  - cicogna
  - ibis
  - pellicano
  - nibbio
  - falco
  - grifone
  - capovaccaio
  - gruccione
  - quelea
  - turaco
  - vipera
  - camaleonte
  - lucertola
  - geco
  - formica
  - cavalletta
  - zanzara
  - ragno

disputed:
  - pantera
  - canguro
  - emù
  - formichiere

wrong:
  - tigre
  - pinguino: {kind: animale}
  - orso polare
  - panda: {kind: animale}
  - renna: {kind: animale}
