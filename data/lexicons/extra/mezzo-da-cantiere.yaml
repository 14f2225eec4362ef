format: 3
clue: È un mezzo da cantiere
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Macchine da cantiere, Veicoli da cantiere, Macchine edili, Macchine movimento terra]
within: [cosa]

familiar:
  - ruspa
  - gru
  - escavatore
  - betoniera
  - camion
  - bulldozer
  - rullo compressore
  - muletto

entries:
  - scavatrice: {kind: altro}
  - schiacciasassi
  - pala meccanica
  - terna
  - bobcat: {kind: altro}
  - miniescavatore
  - dumper
  - ribaltabile
  - autogru
  - autobetoniera
  - autocarro
  - autobotte
  - asfaltatrice
  - finitrice
  - livellatrice
  - fresa
  - trivella
  - battipalo
  - talpa
  - draga
  - sollevatore
  - piattaforma aerea
  - montacarichi
  - cingolato
  - caterpillar
  - trattore
  - furgone
  - motocarriola
  - pala gommata
  - apripista
  - compattatore
  - perforatrice
  - autopompa
  - cestello
  - carrello elevatore
  - gru a torre
  - argano
  - frantoio
  - rimorchio
  - autoarticolato
  - spazzatrice
