format: 1
name: un metallo
group: materiali
holds: metals and alloys
from: [metallo]

words:
  - acciaio
  - alluminio
  - argento
  - bario
  - bronzo
  - cadmio
  - cesio
  - cobalto
  - cromo
  - ferro
  - ghisa
  - inox
  - lamiera
  - latta
  - lega
  - litio
  - magnesio
  - manganese
  - mercurio
  - metallo
  - nichel
  - oro
  - ottone
  - palladio
  - piombo
  - platino
  - plutonio
  - rame
  - rodio
  - titanio
  - tungsteno
  - uranio
  - zinco

also:
  - amalgama
  - calamita
  - calcio
  - ferri
  - indio
  - lamina
  - lingotto
  - magnete
  - pepita
  - polonio
  - potassio
  - radio
  - sodio
  - stagno
  - stronzio
  - torio
