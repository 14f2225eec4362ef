format: 3
clue: È una classica del ciclismo
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Classiche del ciclismo, Corse classiche di ciclismo, Corse ciclistiche di un giorno]

familiar:
  - Milano-Sanremo: {aliases: [Sanremo, Classicissima], kind: altro}
  - Parigi-Roubaix: {aliases: [Roubaix], kind: altro}
  - Giro delle Fiandre: {aliases: [Fiandre]}
  - Liegi-Bastogne-Liegi: {aliases: [Liegi]}
  - Giro di Lombardia: {aliases: [Lombardia], kind: altro}
  - Strade Bianche

entries:
  - Freccia Vallone
  - Amstel Gold Race: {aliases: [Amstel]}
  - Gand-Wevelgem
  - Parigi-Tours
  - Classica di San Sebastián: {aliases: [San Sebastián]}
  - Milano-Torino: {kind: altro}
  - Tre Valli Varesine
  - Giro dell'Emilia
  - Gran Piemonte: {aliases: [Giro del Piemonte]}
  - Omloop Het Nieuwsblad: {aliases: [Omloop]}
  - E3 Harelbeke
  - Freccia del Brabante
  - Kuurne-Bruxelles-Kuurne
  - Attraverso le Fiandre
  - Classica di Amburgo
  - Parigi-Bruxelles
  - Trofeo Laigueglia: {aliases: [Laigueglia]}
  - Coppa Bernocchi
  - Coppa Agostoni
  - Coppa Sabatini
  - Giro dell'Appennino
  - Campionato di Zurigo
