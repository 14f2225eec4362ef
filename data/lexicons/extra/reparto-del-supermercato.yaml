format: 2
clue: È un reparto del supermercato
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Corsie del supermercato, Settori del supermercato, Banchi del supermercato]

familiar:
  - ortofrutta
  - macelleria
  - pescheria
  - salumeria
  - panetteria
  - surgelati
  - latticini
  - gastronomia

entries:
  - frutta e verdura
  - pasticceria
  - rosticceria
  - formaggi
  - banco frigo
  - bevande
  - vini
  - enoteca
  - acqua
  - pasta
  - scatolame
  - dolciumi
  - colazione
  - detersivi
  - igiene personale
  - profumeria
  - parafarmacia
  - casalinghi
  - cartoleria
  - giocattoli
  - abbigliamento
  - elettronica
  - animali
  - infanzia
  - biologico
  - senza glutine
  - etnico
  - giardinaggio
  - libri
  - casse
  - magazzino
  - frutta
  - verdura
  - carne
  - pesce
  - pane
  - forno
  - panificio
  - salumi
  - latte
  - uova
  - yogurt
  - sushi
  - alimentari
  - drogheria
  - spezie
  - olio
  - riso
  - cereali
  - snack
  - caffè
  - cosmetici
  - cancelleria
  - edicola
  - bricolage
  - ferramenta
  - elettrodomestici
  - telefonia
  - intimo
  - fiori
  - bazar
