format: 1
name: un rettile
group: animali
holds: reptiles and dinosaurs
from: [rettile]

words:
  - alligatore
  - anaconda
  - aspide
  - biscia
  - biscione
  - boa
  - brontosauro
  - caimano
  - camaleonte
  - caretta
  - cobra
  - coccodrillo
  - dinosauro
  - diplodoco
  - geco
  - iguana
  - lucertola
  - mamba
  - natrice
  - orbettino
  - pitone
  - pterodattilo
  - ramarro
  - rettile
  - serpe
  - serpente
  - stegosauro
  - tartaruga
  - testuggine
  - tirannosauro
  - triceratopo
  - varano
  - velociraptor
  - vipera

also:
  - basilisco
  - drago
  - rex
  - sauro
  - serpentino
