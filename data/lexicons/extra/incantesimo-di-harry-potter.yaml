format: 3
clue: È un incantesimo di Harry Potter
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Magie di Harry Potter, Formule magiche di Harry Potter]

familiar:
  - Avada Kedavra
  - Expelliarmus
  - Wingardium Leviosa
  - Expecto Patronum
  - Lumos
  - Alohomora
  - Accio: {kind: altro}
  - Crucio

entries:
  - Imperio
  - Stupeficium
  - Nox
  - Protego
  - Riddikulus
  - Petrificus Totalus
  - Sectumsempra
  - Oblivion
  - Reparo
  - Incendio
  - Aguamenti
  - Bombarda
  - Confundo
  - Diffindo
  - Engorgio
  - Reducio
  - Reducto
  - Impedimenta
  - Levicorpus
  - Legilimens
  - Morsmordre
  - Silencio
  - Sonorus
  - Finite Incantatem
  - Rictusempra
  - Serpensortia
  - Tarantallegra
  - Immobilus
  - Revelio
  - Confringo
  - Muffliato
  - Evanesco
