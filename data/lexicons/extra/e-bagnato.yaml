format: 2
clue: È bagnato
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose umide, Cose bagnate o umide]

familiar:
  - acqua
  - pioggia
  - mare
  - spugna
  - pozzanghera
  - pesce
  - lacrima
  - piscina
  - ombrello
  - lingua

entries:
  - fiume
  - lago
  - cascata
  - onda
  - fontana
  - doccia
  - vasca
  - lavandino
  - rugiada
  - neve
  - ghiaccio
  - nebbia
  - fango
  - palude
  - sabbia
  - bagnasciuga
  - scoglio
  - erba
  - muschio
  - alga
  - rana
  - lumaca
  - medusa
  - sudore
  - saliva
  - bava
  - bacio
  - occhio
  - naso del cane
  - capelli
  - bucato
  - panni
  - costume
  - asciugamano
  - accappatoio
  - straccio
  - mocio
  - salvietta
  - pannolino
  - impermeabile
  - stivali
  - pavimento
  - gavettone
  - nuotatore
  - sub
  - barca
  - goccia
  - babà
