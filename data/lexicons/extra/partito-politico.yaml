format: 3
clue: È un partito politico
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Partiti, Partiti italiani, Partiti politici italiani, Forze politiche]

familiar:
  - Partito Democratico
  - Fratelli d'Italia: {kind: altro}
  - Lega
  - Forza Italia
  - Cinque Stelle
  - Democrazia Cristiana

entries:
  - FdI
  - Lega Nord
  - DC: {kind: altro}
  - Italia Viva
  - Azione
  - Più Europa
  - Verdi: {kind: altro}
  - Europa Verde
  - Sinistra Italiana
  - Alleanza Verdi e Sinistra
  - Noi Moderati
  - UDC
  - Partito Comunista
  - PCI
  - Partito Socialista
  - PSI
  - Partito Repubblicano
  - PRI
  - Partito Liberale
  - Partito Radicale
  - PSDI
  - Movimento Sociale
  - MSI
  - Alleanza Nazionale
  - Popolo della Libertà
  - PdL
  - Rifondazione Comunista
  - Rifondazione
  - Margherita
  - Ulivo
  - Democratici di Sinistra
  - DS
  - PDS
  - Italia dei Valori
  - Scelta Civica
  - SEL
  - Liberi e Uguali
  - Potere al Popolo
  - SVP
  - Partito Popolare
  - Partito d'Azione
  - UDEUR
  - Partito Laburista
  - Partito Conservatore
  - CDU
  - SPD
  - Podemos
  - Volt
