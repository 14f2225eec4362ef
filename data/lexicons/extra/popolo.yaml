format: 3
clue: È un popolo
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Popoli del mondo, Popolazioni, Nazionalità o popolo]

familiar:
  - italiani
  - francesi
  - inglesi
  - tedeschi
  - spagnoli
  - cinesi
  - americani
  - Romani
  - Greci
  - Egizi
  - Etruschi
  - Vichinghi
  - Maya

entries:
  - russi
  - giapponesi
  - arabi
  - indiani
  - portoghesi
  - svizzeri
  - olandesi
  - polacchi
  - ucraini
  - rumeni
  - albanesi
  - turchi
  - brasiliani
  - argentini
  - messicani
  - marocchini
  - irlandesi
  - scozzesi
  - svedesi
  - ebrei
  - palestinesi
  - curdi
  - armeni
  - baschi
  - rom
  - sami
  - lapponi
  - inuit
  - eschimesi
  - tuareg
  - berberi
  - beduini
  - masai
  - zulu
  - pigmei
  - maori
  - aborigeni
  - tibetani
  - mongoli
  - slavi
  - Aztechi
  - Inca
  - Sioux
  - Apache
  - Navajo
  - Cherokee: {kind: altro}
  - Sumeri
  - Assiri
  - Babilonesi
  - Fenici
  - Persiani
  - Ittiti
  - Cartaginesi
  - Celti
  - Galli
  - Sanniti
  - Sabini: {kind: altro}
  - Latini: {kind: altro}
  - Unni
  - Goti
  - Visigoti
  - Ostrogoti
  - Vandali
  - Longobardi
  - Franchi
  - Sassoni
  - Normanni
