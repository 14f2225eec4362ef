format: 3
clue: È un fiume che scorre fuori dall'Italia
coverage: partial
theme: geografia
difficulty: hard
source: model-written
nouns: [fiume]
tails: [place]
wordings: [Fiumi che scorrono fuori dall'Italia, Fiumi stranieri, Fiumi esteri, Fiumi non italiani]
within: [fiume]

familiar:
  - Nilo
  - Rio delle Amazzoni
  - Danubio
  - Senna
  - Tamigi
  - Mississippi
  - Gange
  - Reno
  - Volga
  - Congo

entries:
  - Loira
  - Rodano
  - Garonna
  - Mosa
  - Mosella
  - Elba
  - Oder
  - Meno
  - Vistola
  - Moldava
  - Sava
  - Ebro
  - Tago
  - Duero
  - Guadalquivir
  - Shannon
  - Don
  - Dnepr
  - Neva
  - Ob
  - Lena
  - Fiume Giallo
  - Fiume Azzurro
  - Mekong
  - Indo
  - Brahmaputra
  - Tigri
  - Eufrate
  - Giordano
  - Niger
  - Zambesi
  - Missouri
  - Ohio
  - Colorado
  - Hudson
  - Rio Grande
  - San Lorenzo
  - Niagara
  - Yukon
  - Orinoco
  - Paraná
  - Rio de la Plata
  - Murray

disputed:
  - Ticino
  - Isonzo

wrong:
  - Po
  - Tevere
  - Arno
  - Adige
  - Piave
