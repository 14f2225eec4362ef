format: 3
clue: È un dolce di Natale
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Dolci natalizi, Dolci tipici del Natale, Dolci delle feste di Natale]
within: [cibo]

familiar:
  - panettone: {kind: dolce}
  - pandoro
  - torrone
  - panforte
  - struffoli: {kind: dolce}
  - pan di zenzero
  - tronchetto di Natale

entries:
  - ricciarelli
  - mostaccioli
  - roccocò: {kind: dolce}
  - susamielli
  - cartellate: {kind: dolce}
  - purceddhruzzi
  - pandolce: {kind: dolce}
  - panpepato: {kind: dolce}
  - pangiallo: {kind: dolce}
  - parrozzo: {kind: dolce}
  - certosino: {kind: dolce}
  - zelten: {kind: dolce}
  - buccellato
  - cuccidati
  - gubana: {kind: dolce}
  - mandorlato
  - croccante
  - cavallucci: {kind: dolce}
  - bisciola: {kind: dolce}
  - nadalin
  - spongata: {kind: dolce}
  - bostrengo
  - caggionetti
  - pitta 'mpigliata: {kind: dolce}
  - turdilli
  - pignolata: {kind: dolce}
  - papassini
  - Stollen
  - Christmas pudding
  - bastoncino di zucchero
  - omino di pan di zenzero: {kind: dolce}
  - casetta di pan di zenzero
  - biscotti alla cannella
  - marzapane
  - torroncini
  - fichi secchi
  - datteri
  - veneziana: {kind: dolce}
  - zeppole
  - pandorino
  - panettoncino
  - ceppo di Natale
  - panone
  - panspeziale
  - bossolà
  - frustingo
  - torciglione
  - pinoccate
  - copate
  - cupeta
  - cubaita
  - giurgiulena
  - petrali
  - nacatole
  - susumelle
  - scalille
  - calzoncelli
  - sannacchiudere
  - mustazzoli
  - raffioli
  - divino amore
  - sapienze
  - pepatelli
  - ferratelle
  - cicerchiata
  - presnitz
  - putizza
  - lebkuchen
  - speculoos
  - zimtsterne
  - vanillekipferl
  - spitzbuben
  - polvorón

wrong:
  - colomba: {kind: dolce}
  - chiacchiere: {kind: dolce}
