format: 3
clue: È una pianta medicinale
coverage: partial
theme: piante
difficulty: hard
source: model-written
wordings: [Piante officinali, Erbe medicinali, Erbe officinali, Piante curative]
within: [pianta]

familiar:
  - camomilla: {kind: pianta}
  - aloe
  - malva
  - menta
  - valeriana
  - salvia
  - lavanda
  - arnica
  - calendula
  - eucalipto

entries:
  - melissa: {kind: pianta}
  - tiglio
  - timo
  - rosmarino
  - alloro
  - finocchio
  - anice
  - liquirizia
  - zenzero
  - curcuma
  - ginseng
  - ginkgo
  - echinacea
  - iperico
  - tarassaco
  - ortica
  - biancospino
  - passiflora
  - sambuco
  - rosa canina
  - genziana: {kind: pianta}
  - achillea
  - bardana
  - equiseto
  - cardo mariano
  - artiglio del diavolo
  - senna
  - rabarbaro
  - assenzio
  - verbena
  - piantaggine
  - salice
  - aglio
  - china
  - digitale
  - belladonna
  - canapa
  - papavero
  - mirtillo
  - borragine
  - altea
  - angelica
  - agnocasto
  - agrimonia
  - artemisia
  - betulla
  - boldo
  - boswellia
  - camedrio
  - cannella
  - carciofo
  - cascara  # ok: spelling
  - celidonia
  - centella
  - cicoria
  - consolida
  - cumino
  - drosera
  - elicriso
  - eleuterococco
  - erisimo
  - fumaria
  - ginepro
  - gramigna
  - ippocastano
  - luppolo
  - maggiorana
