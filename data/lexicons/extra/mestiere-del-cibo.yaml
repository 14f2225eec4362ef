format: 3
clue: È un mestiere che ha a che fare con il cibo
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Mestieri della ristorazione, Mestieri legati al cibo, Lavori in cucina, Professioni del settore alimentare, Lavori che hanno a che fare con il cibo, Professioni della cucina]
within: [mestiere]

familiar:
  - cuoco
  - cameriere
  - pizzaiolo
  - pasticciere
  - panettiere
  - barista
  - macellaio
  - gelataio
  - fruttivendolo
  - pescivendolo

entries:
  - chef
  - fornaio
  - aiuto cuoco
  - lavapiatti
  - maître
  - caposala
  - sommelier
  - barman
  - oste
  - ristoratore
  - rosticciere
  - paninaro
  - kebabbaro
  - salumiere
  - norcino
  - casaro
  - lattaio
  - pastaio
  - cioccolatiere
  - mugnaio
  - birraio
  - enologo
  - viticoltore
  - torrefattore
  - droghiere
  - contadino
  - allevatore
  - pescatore
  - apicoltore
  - assaggiatore
  - critico gastronomico
  - food blogger
  - dietologo
  - nutrizionista
  - rider
