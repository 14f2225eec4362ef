format: 3
clue: Serve per arredare
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Arredamento, Arredamento della casa, Elemento di arredamento, Elemento di arredo, Si usa per arredare, Arreda, Arreda la casa, Serve per arredare la casa, Viene utilizzato per arredare, Mobili e complementi di arredo]
within: [cosa]

familiar:
  - divano
  - tavolo
  - sedia
  - letto
  - armadio
  - poltrona
  - tappeto
  - tenda: {kind: arredo}
  - quadro
  - lampada
  - lampadario
  - specchio
  - libreria
  - vaso
  - cuscino
  - comodino

entries:
  - mobile
  - comò
  - cassettiera
  - credenza
  - madia
  - vetrina
  - scrivania
  - tavolino
  - consolle
  - scaffale
  - mensola
  - pensile
  - sgabello
  - panca
  - cassapanca
  - baule
  - pouf
  - chaise longue
  - sedia a dondolo
  - scarpiera
  - attaccapanni
  - portaombrelli
  - portariviste
  - paravento
  - parete attrezzata
  - cucina
  - culla
  - piantana
  - applique
  - abat-jour
  - soprammobile
  - cornice
  - poster
  - stampa
  - arazzo
  - statua
  - orologio
  - candela
  - candelabro
  - centrotavola
  - centrino
  - pianta
  - fioriera
  - cesto
  - plaid
  - copriletto
  - carta da parati: {kind: altro}
  - acquario
  - caminetto: {kind: arredo}
  - sofà
  - ottomana
  - divano letto
  - poggiapiedi
  - buffet
  - dispensa
  - guardaroba
  - cabina armadio
  - settimino
  - cassettone
  - scrittoio
  - secrétaire
  - toeletta
  - specchiera
  - carrello
  - mobile bar
  - porta TV
  - appendiabiti
  - servo muto
  - testiera
  - letto a castello
  - panchina
  - plafoniera
  - faretto
  - lanterna
  - lume
  - dipinto
  - scultura
  - busto
  - anfora
  - ninnolo
  - tendaggio
  - passatoia
  - zerbino
  - moquette
  - fiori
  - pendola
  - amaca
  - isola
  - angoliera
  - cristalliera
  - portafoto

disputed:
  - televisore
  - pianoforte
  - frigorifero
