format: 3
clue: È una marca di moto
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Case motociclistiche, Marche di motociclette, Produttori di moto, Marche di moto e scooter]

familiar:
  - Ducati: {kind: marca}
  - Honda
  - Yamaha
  - Kawasaki: {kind: marca}
  - Suzuki: {kind: marca}
  - Aprilia: {kind: marca}
  - Harley-Davidson
  - BMW
  - Piaggio: {kind: marca}
  - KTM
  - Moto Guzzi
  - Vespa: {kind: marca}

entries:
  - Triumph
  - MV Agusta
  - Agusta
  - Benelli: {kind: marca}
  - Gilera
  - Cagiva
  - Husqvarna
  - Beta
  - Fantic
  - Malaguti
  - Moto Morini
  - Morini
  - Bimota
  - Laverda: {kind: marca}
  - Garelli
  - Lambretta
  - Innocenti: {kind: marca}
  - Italjet
  - Mondial
  - TM
  - SWM
  - Kymco
  - Sym
  - Peugeot
  - MBK
  - Derbi
  - GasGas: {kind: altro}
  - Sherco
  - Montesa
  - Bultaco
  - Rieju
  - Royal Enfield
  - Indian
  - Norton: {kind: marca}
  - BSA
  - Buell
  - CFMoto
  - Voge
  - Keeway
  - Zontes
  - QJ Motor
  - Kove
  - Zero: {kind: altro}
  - Energica
  - Jawa
  - Ural: {kind: altro}
  - Aermacchi
  - Bianchi: {kind: marca}
  - Atala: {kind: marca}
  - Vent
  - HM
  - Husaberg
  - Brixton
  - Niu
  - Askoll
  - Daelim
  - Hyosung
  - Bajaj
  - Can-Am
