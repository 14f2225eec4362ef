format: 3
clue: È un medico specialista
coverage: common
theme: persone
difficulty: hard
source: model-written
wordings: [Specialisti della medicina, Medici specialisti, Tipi di medici, Tipi di dottori]
within: [mestiere]

familiar:
  - pediatra
  - cardiologo
  - dentista
  - oculista
  - chirurgo
  - dermatologo
  - ortopedico
  - ginecologo
  - otorino
  - neurologo
  - psichiatra

entries:
  - odontoiatra
  - oftalmologo
  - otorinolaringoiatra
  - allergologo
  - andrologo
  - anestesista
  - angiologo
  - audiologo
  - cardiochirurgo
  - chirurgo plastico
  - diabetologo
  - dietologo
  - ematologo
  - endocrinologo
  - epatologo
  - epidemiologo
  - fisiatra
  - foniatra
  - gastroenterologo
  - genetista
  - geriatra
  - immunologo
  - infettivologo
  - internista
  - medico legale
  - medico dello sport
  - medico del lavoro
  - medico di base
  - nefrologo
  - neonatologo
  - neurochirurgo
  - neuropsichiatra
  - oncologo
  - ortodontista
  - patologo
  - anatomopatologo
  - pneumologo
  - proctologo
  - radiologo
  - reumatologo
  - rianimatore
  - senologo
  - tossicologo
  - traumatologo
  - urologo
  - virologo

disputed:
  - veterinario
  - psicologo
  - fisioterapista
  - nutrizionista
  - podologo
  - logopedista
  - osteopata
  - ostetrico
  - omeopata
  - primario
