format: 3
clue: È una professione sanitaria
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Professioni mediche, Mestieri della sanità]
within: [mestiere]

familiar:
  - medico
  - infermiere
  - chirurgo
  - dentista
  - pediatra
  - cardiologo
  - oculista
  - ortopedico
  - dermatologo
  - ginecologo
  - psicologo
  - farmacista

entries:
  - dottore
  - odontoiatra
  - anestesista
  - radiologo
  - neurologo
  - neurochirurgo
  - cardiochirurgo
  - chirurgo plastico
  - psichiatra
  - oncologo
  - urologo
  - andrologo
  - otorino
  - otorinolaringoiatra
  - gastroenterologo
  - endocrinologo
  - diabetologo
  - allergologo
  - immunologo
  - pneumologo
  - nefrologo
  - ematologo
  - epatologo
  - reumatologo
  - angiologo
  - infettivologo
  - virologo
  - geriatra
  - neonatologo
  - fisiatra
  - internista
  - patologo
  - proctologo
  - senologo
  - medico di base
  - medico legale
  - medico sportivo
  - primario
  - caposala
  - ostetrica
  - fisioterapista
  - osteopata
  - logopedista
  - podologo
  - dietologo
  - dietista
  - nutrizionista
  - igienista dentale
  - ortodontista
  - ortottista
  - psicoterapeuta
  - tecnico di laboratorio
  - OSS: {kind: mestiere}
  - portantino
  - paramedico
  - soccorritore
  - veterinario
  - specializzando
  - oftalmologo
  - traumatologo
  - rianimatore
  - anatomopatologo
  - neuropsichiatra
  - radioterapista
  - epidemiologo
  - genetista
  - tossicologo
  - audiologo
  - foniatra
  - sessuologo
  - microbiologo
  - biologo
  - audiometrista
  - audioprotesista
  - odontotecnico
  - ottico
  - optometrista
  - psicomotricista
  - massofisioterapista
  - chiropratico
  - strumentista: {kind: altro}
  - puericultrice
  - barelliere
