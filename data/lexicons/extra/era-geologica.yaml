format: 2
clue: È un'era o un periodo geologico
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Ere geologiche, Periodi geologici, Epoche geologiche]

familiar:
  - Giurassico
  - Cretaceo
  - Triassico
  - Mesozoico
  - Paleozoico
  - Cenozoico

entries:
  - Archeozoico
  - Neozoico
  - Precambriano
  - Adeano
  - Archeano
  - Proterozoico
  - Fanerozoico
  - Cambriano
  - Ordoviciano
  - Siluriano
  - Devoniano
  - Carbonifero
  - Permiano
  - Paleogene
  - Neogene
  - Terziario
  - Quaternario
  - Paleocene
  - Eocene
  - Oligocene
  - Miocene
  - Pliocene
  - Pleistocene
  - Olocene

disputed:
  - era glaciale
  - Antropocene
  - Paleolitico
  - Neolitico
