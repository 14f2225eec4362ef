format: 3
clue: È una canzone di Vasco Rossi
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani di Vasco Rossi, Successi di Vasco Rossi, Canzoni di Vasco]
within: [canzone]

familiar:
  - Albachiara: {kind: titolo}
  - Vita spericolata
  - Sally: {kind: titolo}
  - Un senso
  - Rewind
  - Siamo solo noi
  - Bollicine
  - Senza parole

entries:
  - Vado al massimo
  - C'è chi dice no
  - Gli spari sopra
  - Vivere
  - Gli angeli
  - Ogni volta
  - Canzone
  - Una canzone per te
  - Colpa d'Alfredo
  - Liberi liberi
  - Siamo soli
  - Stupendo
  - Come stai
  - Buoni o cattivi
  - E...
  - Eh... già
  - Il mondo che vorrei
  - Ti prendo e ti porto via
  - Stupido hotel
  - Toffee
  - "Va bene, va bene così"
  - Cosa succede in città
  - Brava: {kind: titolo}
  - Brava Giulia
  - Ridere di te
  - Vivere una favola
  - Delusa
  - Gabri: {kind: titolo}
  - Jenny è pazza
  - Silvia: {kind: titolo}
  - Anima fragile
  - La noia
  - "Fegato, fegato spappolato"
  - Mi si escludeva
  - Io no
  - Quanti anni hai
  - Come nelle favole
  - Un mondo migliore
  - Sono innocente ma...
  - Domenica lunatica
  - "Dormi, dormi"
  - Splendida giornata
  - Basta poco
