format: 3
clue: Si mangia a Pasqua
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Cibi di Pasqua, Piatti pasquali, Cibi pasquali, Specialità di Pasqua]
within: [cibo]

familiar:
  - uovo di cioccolato
  - colomba
  - agnello: {kind: cibo}
  - pastiera
  - uova sode
  - cioccolato: {kind: cibo}

entries:
  - uovo di Pasqua
  - uova
  - capretto: {kind: cibo}
  - abbacchio
  - casatiello
  - tortano
  - torta pasqualina
  - pizza di Pasqua
  - crescia  # ok: spelling
  - pizza rustica
  - corallina
  - salame: {kind: cibo}
  - carciofi
  - fave
  - pecorino
  - ricotta
  - asparagi
  - lasagne: {kind: cibo}
  - coratella
  - cassata
  - scarcella
  - cuddura
  - cuzzupa
  - pardulas
  - fiadone
  - pinza
  - fugassa
  - agnello di marzapane
  - coniglietto di cioccolato
  - ovetti
  - arrosto
  - patate al forno
  - coniglio: {kind: cibo}
  - agnello al forno
  - pizza chiena
  - fellata
  - soppressata
  - capocollo
  - ricotta salata
  - minestra maritata
  - cannelloni
  - tortellini
  - ravioli
  - vincisgrassi
  - impanata
  - frittata
  - piselli
  - ciaramicola
  - pigna
  - ciambella
