format: 3
clue: È una classica del ciclismo
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Classiche del ciclismo, Corse classiche di ciclismo, Corse ciclistiche di un giorno]

familiar:
  - Milano-Sanremo: {kind: altro}
  - Parigi-Roubaix: {kind: altro}
  - Giro delle Fiandre
  - Liegi-Bastogne-Liegi
  - Giro di Lombardia: {kind: altro}
  - Strade Bianche

entries:
  - Sanremo: {kind: altro}
  - Classicissima
  - Roubaix: {kind: altro}
  - Lombardia: {kind: altro}
  - Freccia Vallone
  - Amstel Gold Race
  - Gand-Wevelgem
  - Parigi-Tours
  - Classica di San Sebastián
  - Milano-Torino: {kind: altro}
  - Tre Valli Varesine
  - Giro dell'Emilia
  - Gran Piemonte
  - Omloop Het Nieuwsblad
  - E3 Harelbeke
  - Freccia del Brabante
  - Kuurne-Bruxelles-Kuurne
  - Attraverso le Fiandre
  - Classica di Amburgo
  - Parigi-Bruxelles
  - Trofeo Laigueglia
  - Coppa Bernocchi
  - Coppa Agostoni
  - Coppa Sabatini
  - Giro dell'Appennino
  - Campionato di Zurigo
