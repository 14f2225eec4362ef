format: 3
clue: Taglia
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [È tagliente, È affilato, Può tagliarti, Serve per tagliare]

familiar:
  - coltello
  - forbici
  - sega
  - spada
  - ascia
  - rasoio
  - lametta
  - taglierino
  - vetro
  - lama
  - bisturi

entries:
  - accetta
  - cutter
  - motosega
  - seghetto
  - sega circolare
  - cesoie
  - tronchese
  - falce
  - falcetto
  - roncola
  - machete
  - mannaia
  - scure
  - mezzaluna
  - affettatrice
  - mandolina
  - rotella tagliapizza
  - pelapatate
  - apriscatole
  - grattugia
  - trinciapollo
  - frullatore
  - tagliaunghie
  - tagliacarte
  - taglierina
  - temperino
  - tagliaerba: {kind: attrezzo}
  - decespugliatore
  - tagliasiepi
  - pialla
  - scalpello
  - flessibile: {kind: attrezzo}
  - laser
  - diamante
  - pugnale
  - sciabola
  - katana
  - scimitarra
  - ghigliottina
  - coccio
  - scheggia
  - lamiera
  - lattina
  - carta
  - selce
  - artiglio
  - dente
  - pattino
  - elica
  - scoglio
  - coltellino
  - coltellaccio
  - serramanico
  - trinciante
  - forbicine
  - tenaglia
  - falciatrice
  - smerigliatrice
  - fresa
  - traforo
  - saracco
  - tritacarne
  - tritatutto
  - fustella
  - sgorbia
  - alabarda
  - daga
  - gladio
  - spadone
  - baionetta
  - tomahawk
  - ossidiana
  - foglio
  - fiamma ossidrica
  - tagliacapelli
  - tronchesino

disputed:
  - parrucchiere
  - barbiere
  - sarto: {kind: altro}
  - macellaio
  - filo spinato
  - lingua

wrong:
  - ape
  - zanzara: {kind: altro}
  - ortica
  - spillo
