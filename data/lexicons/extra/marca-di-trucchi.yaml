format: 3
clue: È una marca di trucchi
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marche di cosmetici, Marche di make-up, Marche di prodotti di bellezza]
within: [marca]

familiar:
  - Kiko
  - L'Oréal
  - Maybelline
  - Pupa
  - Sephora: {kind: marca}
  - MAC
  - Rimmel: {kind: marca}
  - Deborah: {kind: marca}
  - Dior
  - Chanel: {kind: marca}
  - Nivea: {kind: marca}

entries:
  - Essence
  - Catrice
  - Wycon: {kind: marca}
  - NYX: {kind: marca}
  - Max Factor
  - Revlon
  - Collistar
  - Lancôme
  - Estée Lauder: {kind: marca}
  - Clinique
  - Clarins
  - Shiseido
  - Guerlain
  - Yves Saint Laurent: {kind: marca}
  - Armani: {kind: marca}
  - Fenty Beauty
  - Rare Beauty
  - Huda Beauty
  - Charlotte Tilbury
  - Benefit
  - Too Faced
  - Urban Decay
  - NARS
  - e.l.f.
  - Astra
  - Diego dalla Palma: {kind: marca}
  - Nabla
  - Neve Cosmetics
  - ClioMakeUp: {kind: marca}
  - Mulac
  - Avon: {kind: marca}
  - Yves Rocher: {kind: marca}
  - Bottega Verde: {kind: marca}
  - L'Erbolario
  - Lush: {kind: marca}
  - Garnier
  - Vichy: {kind: marca}
  - La Roche-Posay
  - Avène
  - BioNike
  - CeraVe
  - Olaz
  - VeraLab
  - Bobbi Brown
  - Make Up For Ever
  - Anastasia Beverly Hills
  - Kylie Cosmetics
  - Revolution
  - Bourjois
  - Givenchy
  - Tom Ford
  - Sisley
  - Elizabeth Arden
  - Helena Rubinstein
  - Laura Mercier
  - Tarte
  - Morphe
  - Layla
  - Debby
  - Mesauda
  - PuroBio
  - Korff
  - Rilastil
  - Naj-Oleari
  - Kryolan
