format: 3
clue: È un artigiano
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Mestieri artigiani, Mestieri manuali, Lavori artigianali, Lavori manuali]
within: [mestiere]

familiar:
  - falegname
  - fabbro
  - calzolaio
  - sarto
  - muratore
  - idraulico
  - elettricista
  - vasaio
  - orafo
  - panettiere
  - meccanico

entries:
  - ciabattino
  - fornaio
  - ceramista
  - vetraio
  - soffiatore di vetro
  - orologiaio
  - gioielliere
  - argentiere
  - incisore
  - cesellatore
  - ebanista
  - intagliatore
  - intarsiatore
  - restauratore
  - corniciaio
  - liutaio
  - tappezziere
  - materassaio
  - tessitore
  - ricamatrice: {kind: altro}
  - merlettaia
  - magliaia
  - cappellaio
  - pellettiere
  - pellicciaio
  - conciatore
  - sellaio
  - cestaio
  - bottaio
  - arrotino
  - maniscalco
  - armaiolo
  - stagnino
  - lattoniere
  - saldatore
  - tornitore
  - carpentiere
  - scalpellino
  - marmista
  - mosaicista
  - piastrellista
  - imbianchino
  - decoratore
  - scultore
  - tipografo
  - rilegatore
  - carrozziere
  - gommista
  - pasticciere
  - gelataio
  - pastaio
  - casaro
  - macellaio
  - barbiere
  - parrucchiere
  - giardiniere
