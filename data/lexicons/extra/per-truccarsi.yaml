format: 3
clue: Serve per truccarsi
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Trucchi, Make up, Per truccarsi, Serve per il trucco, Si usa per truccarsi, Si usa per il trucco, Prodotto per il trucco, Prodotto per truccarsi, Prodotto usato per truccarsi, Prodotto che si usa per truccarsi, Prodotto che serve per truccarsi, Viene utilizzato per truccarsi, Viene utilizzato per il trucco]
within: [cosa]

familiar:
  - rossetto
  - mascara
  - ombretto
  - fondotinta
  - cipria
  - fard
  - matita
  - eyeliner
  - correttore
  - lucidalabbra
  - pennello
  - smalto

entries:
  - gloss
  - terra
  - bronzer
  - illuminante
  - primer
  - kajal
  - matita per gli occhi
  - matita per le labbra
  - matita per le sopracciglia
  - gel per sopracciglia
  - tinta labbra
  - palette
  - trousse
  - spugnetta
  - piumino
  - piegaciglia
  - ciglia finte
  - specchio
  - brillantini
  - glitter
  - cerone
  - BB cream
  - crema colorata
  - contouring
  - fissatore
  - burrocacao
  - pinzetta
  - temperino
  - belletto
  - matitone
  - contorno labbra
  - balsamo labbra
  - CC cream
  - pigmento
  - polvere
  - beauty blender
  - applicatore
  - pennellino
  - specchietto
  - colla per ciglia
  - strass
  - henné

disputed:
  - struccante
  - dischetto di cotone
  - cotton fioc
  - crema
  - acqua micellare
  - profumo

wrong:
  - shampoo
  - dentifricio
  - bagnoschiuma
  - sapone
  - spazzolino
