format: 3
clue: È un formato di pasta corta
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Pasta corta, Tipi di pasta corta]
within: [cibo]

familiar:
  - penne
  - fusilli
  - farfalle
  - rigatoni
  - maccheroni
  - conchiglie
  - orecchiette
  - tortiglioni

entries:
  - mezze maniche
  - mezze penne
  - pennette
  - paccheri
  - sedani
  - sedanini
  - pipe: {kind: pasta}
  - lumache
  - ditali
  - ditalini
  - tubetti
  - ruote
  - rotelle
  - eliche
  - caserecce
  - gemelli
  - trofie  # ok: spelling
  - strozzapreti
  - cavatelli: {kind: pasta}
  - garganelli
  - gnocchetti sardi
  - malloreddus
  - gramigna
  - cellentani
  - cavatappi
  - radiatori
  - calamarata
  - gigli
  - anelletti
  - stelline
  - risoni
  - conchiglioni
  - maltagliati
  - gomiti
  - fileja
  - mezzi rigatoni
  - mezzi paccheri
  - penne rigate
  - penne lisce
  - elicoidali
  - fusilloni
  - farfalline
  - farfalloni
  - conchigliette
  - lumaconi
  - pipette
  - chifferi
  - maccheroncini
  - manicotti
  - mezzani
  - trottole
  - torchietti
  - riccioli
  - campanelle

wrong:
  - spaghetti
  - tagliatelle
  - linguine
