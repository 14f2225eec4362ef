format: 3
clue: È un impero della storia
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Imperi, Grandi imperi, Imperi famosi]

familiar:
  - romano
  - ottomano
  - bizantino
  - persiano
  - britannico
  - austro-ungarico
  - Sacro Romano Impero

entries:
  - Impero romano
  - Impero ottomano
  - Impero bizantino
  - Impero persiano
  - Impero britannico
  - Impero austro-ungarico: {kind: altro}
  - mongolo
  - Impero mongolo
  - cinese
  - Impero cinese
  - russo
  - Impero russo
  - giapponese
  - carolingio
  - napoleonico
  - macedone
  - assiro
  - babilonese
  - egizio
  - ittita
  - azteco
  - inca
  - spagnolo
  - portoghese
  - francese
  - tedesco
  - asburgico
  - moghul
  - arabo
  - khmer
  - etiope
  - sasanide
  - Impero romano d'Oriente
  - Impero romano d'Occidente
