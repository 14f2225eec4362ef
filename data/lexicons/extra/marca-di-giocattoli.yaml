format: 3
clue: È una marca di giocattoli
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Produttori di giocattoli, Marche di giochi, Aziende di giocattoli]
within: [marca]

familiar:
  - Lego: {kind: marca}
  - Mattel: {kind: marca}
  - Hasbro: {kind: marca}
  - Playmobil: {kind: marca}
  - Barbie: {kind: marca}
  - Chicco: {kind: marca}
  - Clementoni: {kind: marca}
  - Giochi Preziosi: {kind: marca}
  - Hot Wheels
  - Fisher-Price: {kind: marca}

entries:
  - Ravensburger
  - Nerf: {kind: marca}
  - Play-Doh: {kind: marca}
  - Trudi: {kind: marca}
  - Lisciani
  - Quercetti: {kind: marca}
  - Geomag: {kind: marca}
  - Meccano
  - Bburago: {kind: marca}
  - Polistil: {kind: marca}
  - Peg Perego
  - Editrice Giochi
  - Dal Negro
  - Bandai: {kind: marca}
  - Funko: {kind: marca}
  - Spin Master
  - Schleich: {kind: marca}
  - Sylvanian Families: {kind: marca}
  - Brio: {kind: marca}
  - Bruder
  - Smoby
  - Simba: {kind: marca}
  - Famosa
  - VTech
  - Gig
  - Bontempi: {kind: marca}
  - Didò: {kind: marca}
  - Duplo: {kind: marca}
  - Nintendo
  - Disney: {kind: marca}
  - Asmodee
  - Djeco
  - Bratz
  - Cicciobello
  - Nenuco
  - Pinypon
  - Furby
  - Tamagotchi
  - Beyblade
  - Transformers
  - Playskool
  - Matchbox
  - Majorette
  - Maisto
  - Märklin
  - Lima
  - Rivarossi
  - Tamiya
  - Revell
  - Crayola
  - Sapientino
  - Headu
  - Hape
  - Janod
  - Haba
  - Sevi
  - Steiff
  - Ty
  - Tomy
  - MB: {kind: altro}
  - Mondo
  - Italtrike
  - Subbuteo
