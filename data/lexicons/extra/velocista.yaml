format: 3
clue: È un velocista famoso
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Velocisti famosi, Velocisti, Sprinter famosi]
within: [campione-dello-sport]

familiar:
  - Usain Bolt
  - Marcell Jacobs  # ok: spelling
  - Pietro Mennea
  - Filippo Tortu
  - Carl Lewis
  - Jesse Owens

entries:
  - Livio Berruti
  - Fausto Desalu
  - Lorenzo Patta
  - Chituru Ali
  - Ali: {kind: altro}
  - Zaynab Dosso
  - Manuela Levorato
  - Stefano Tilli
  - Pierfrancesco Pavoni
  - Pavoni: {kind: altro}
  - Noah Lyles
  - Justin Gatlin
  - Tyson Gay
  - Gay: {kind: altro}
  - Asafa Powell
  - Yohan Blake
  - Blake: {kind: altro}
  - Ben Johnson
  - Johnson: {kind: altro}
  - Michael Johnson
  - Maurice Greene
  - Donovan Bailey
  - Bailey: {kind: altro}
  - Linford Christie
  - Christie: {kind: altro}
  - Frankie Fredericks
  - Tommie Smith
  - Smith: {kind: altro}
  - Valerij Borzov
  - Christian Coleman
  - Fred Kerley
  - Andre De Grasse
  - Letsile Tebogo
  - Kishane Thompson
  - Wayde van Niekerk
  - Christophe Lemaitre
  - Oscar Pistorius
  - Florence Griffith
  - Marion Jones
  - Merlene Ottey
  - Shelly-Ann Fraser
  - Elaine Thompson
  - Allyson Felix
  - Felix: {kind: altro}
  - Sha'Carri Richardson
  - Richardson: {kind: altro}
  - Wilma Rudolph
  - Rudolph: {kind: altro}
  - Mario Cipollini
  - Alessandro Petacchi
  - Mark Cavendish
  - Elia Viviani
  - Jonathan Milan
  - Milan: {kind: altro}
  - Erik Zabel
  - Marcel Kittel
  - Jasper Philipsen
