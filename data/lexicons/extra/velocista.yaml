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
  - Chituru Ali: {aliases: [Ali]}
  - Zaynab Dosso
  - Manuela Levorato: {aliases: [Levorato]}
  - Stefano Tilli
  - Pierfrancesco Pavoni: {aliases: [Pavoni]}
  - Noah Lyles
  - Justin Gatlin
  - Tyson Gay: {aliases: [Gay]}
  - Asafa Powell
  - Yohan Blake: {aliases: [Blake]}
  - Ben Johnson: {aliases: [Johnson]}
  - Michael Johnson
  - Maurice Greene
  - Donovan Bailey: {aliases: [Bailey]}
  - Linford Christie: {aliases: [Christie]}
  - Frankie Fredericks
  - Tommie Smith: {aliases: [Smith]}
  - Valerij Borzov
  - Christian Coleman: {aliases: [Coleman]}
  - Fred Kerley
  - Andre De Grasse
  - Letsile Tebogo
  - Kishane Thompson: {aliases: [Thompson]}
  - Wayde van Niekerk
  - Christophe Lemaitre: {aliases: [Lemaitre]}
  - Oscar Pistorius
  - Florence Griffith
  - Marion Jones
  - Merlene Ottey
  - Shelly-Ann Fraser: {aliases: [Fraser]}
  - Elaine Thompson
  - Allyson Felix: {aliases: [Felix]}
  - Sha'Carri Richardson: {aliases: [Richardson]}
  - Wilma Rudolph: {aliases: [Rudolph]}
  - Mario Cipollini
  - Alessandro Petacchi
  - Mark Cavendish: {aliases: [Cavendish]}
  - Elia Viviani
  - Jonathan Milan: {aliases: [Milan]}
  - Erik Zabel
  - Marcel Kittel: {aliases: [Kittel]}
  - Jasper Philipsen
