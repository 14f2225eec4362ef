format: 3
clue: È un personaggio del Risorgimento
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Eroi del Risorgimento, Protagonisti dell'Unità d'Italia, Patrioti del Risorgimento]
within: [personaggio-storico]

familiar:
  - Giuseppe Garibaldi
  - Giuseppe Mazzini
  - Cavour: {kind: storico}
  - Vittorio Emanuele II
  - Goffredo Mameli

entries:
  - Carlo Alberto: {kind: storico}
  - Anita Garibaldi
  - Nino Bixio
  - Silvio Pellico
  - Carlo Cattaneo
  - Carlo Pisacane
  - Ciro Menotti
  - Menotti
  - Fratelli Bandiera
  - Daniele Manin
  - Massimo d'Azeglio
  - Vincenzo Gioberti
  - Francesco Crispi
  - Pio IX
  - Radetzky
  - Napoleone III
  - Giuseppe Verdi
  - Aurelio Saffi
  - Luciano Manara
  - Tito Speri
  - Speri
  - Ippolito Nievo
  - La Marmora: {kind: storico}
  - Cristina di Belgiojoso
  - Ciceruacchio
  - Maroncelli
  - Cairoli: {kind: storico}
