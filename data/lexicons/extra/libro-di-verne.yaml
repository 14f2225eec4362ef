format: 2
clue: È un libro di Jules Verne
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Romanzi di Jules Verne, Libri di Verne, Opere di Giulio Verne, Avventure di Jules Verne]

familiar:
  - Ventimila leghe sotto i mari
  - Il giro del mondo in ottanta giorni
  - Viaggio al centro della Terra
  - Dalla Terra alla Luna
  - L'isola misteriosa

entries:
  - Michele Strogoff
  - I figli del capitano Grant
  - Cinque settimane in pallone
  - Intorno alla Luna
  - Un capitano di quindici anni
  - Robur il conquistatore
  - Il raggio verde
  - Due anni di vacanze
  - Il faro in capo al mondo
  - Il castello dei Carpazi
  - La sfinge dei ghiacci
  - Parigi nel XX secolo
  - Mathias Sandorf
