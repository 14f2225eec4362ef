format: 3
clue: "È un film con Aldo, Giovanni e Giacomo"
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: ["Filmografia di Aldo, Giovanni e Giacomo"]
within: [film, cartone-animato]

familiar:
  - Tre uomini e una gamba
  - Chiedimi se sono felice
  - Così è la vita
  - "La leggenda di Al, John e Jack"
  - "Tu la conosci Claudia?"

entries:
  - Il cosmo sul comò
  - La banda dei Babbi Natale
  - "Il ricco, il povero e il maggiordomo"
  - Fuga da Reuma Park
  - Odio l'estate
  - Il grande giorno
  - Anplagghed al cinema
  - Anplagghed
