format: 2
clue: Si trova nel mare
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose che si trovano nell'oceano]

familiar:
  - pesce
  - acqua
  - sale
  - onda
  - conchiglia
  - alga
  - scoglio
  - barca
  - nave
  - corallo
  - medusa
  - squalo
  - delfino
  - balena
  - sabbia
  - isola

entries:
  - polpo
  - granchio
  - stella marina
  - cavalluccio marino
  - riccio
  - tartaruga
  - tonno
  - sardina
  - orata
  - razza
  - murena
  - orca
  - foca
  - seppia
  - calamaro
  - gambero
  - aragosta
  - cozza
  - vongola
  - ostrica
  - perla
  - spugna
  - anemone
  - plancton
  - posidonia
  - barriera corallina
  - fondale
  - abisso
  - grotta
  - corrente
  - schiuma
  - iceberg
  - faraglione
  - atollo
  - sasso
  - boa
  - ancora
  - rete
  - relitto
  - tesoro
  - anfora
  - sottomarino
  - traghetto
  - peschereccio
  - motoscafo
  - gommone
  - canoa
  - pedalò
  - materassino
  - salvagente
  - tavola da surf
  - piattaforma petrolifera
  - faro
  - sub
  - bagnante
  - pescatore
  - sirena
  - plastica
  - bottiglia
  - petrolio
