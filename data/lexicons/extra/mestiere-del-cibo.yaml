format: 3
clue: È un mestiere che ha a che fare con il cibo
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Mestieri legati al cibo, Professioni del settore alimentare, Lavori che hanno a che fare con il cibo]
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
  - panificatore
  - sous-chef
  - capocuoco
  - cuciniere
  - commis
  - sguattero
  - grigliatore
  - piadinaro
  - porchettaro
  - caldarrostaio
  - banconista
  - gastronomo
  - pizzicagnolo
  - formaggiaio
  - pollivendolo
  - ortolano
  - erbivendolo
  - agricoltore
  - pastore
  - risicoltore
  - olivicoltore
  - frantoiano
  - tartufaio
  - vinaio
  - cantiniere
  - distillatore
  - confettiere
  - sfoglina
  - locandiere
  - trattore: {kind: altro}
  - degustatore
  - dietista
