format: 3
clue: È un popolo antico
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Civiltà antiche, Popoli dell'antichità, Civiltà del passato, Popolazioni antiche]

familiar:
  - Romani
  - Greci
  - Egizi
  - Etruschi
  - Sumeri
  - Babilonesi
  - Fenici
  - Assiri
  - Maya
  - Aztechi
  - Inca
  - Vichinghi

entries:
  - Persiani
  - Ittiti
  - Ebrei
  - Cretesi
  - Micenei
  - Achei
  - Dori
  - Spartani
  - Ateniesi
  - Troiani
  - Macedoni
  - Cartaginesi
  - Celti
  - Galli
  - Germani
  - Britanni
  - Iberi
  - Latini: {kind: altro}
  - Sabini: {kind: altro}
  - Sanniti
  - Umbri
  - Volsci
  - Osci
  - Piceni
  - Liguri
  - Veneti
  - Camuni
  - Siculi
  - Sicani: {kind: altro}
  - Nuragici
  - Messapi
  - Lucani
  - Accadi
  - Caldei
  - Medi
  - Parti
  - Sciti
  - Traci
  - Daci
  - Illiri
  - Filistei
  - Nabatei
  - Numidi
  - Unni
  - Goti
  - Visigoti
  - Ostrogoti
  - Vandali
  - Longobardi
  - Franchi
  - Sassoni
  - Normanni
  - Bizantini
  - Olmechi
  - Toltechi
  - Cinesi
  - Indiani
  - Arabi
  - Mongoli
