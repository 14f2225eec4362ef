format: 3
clue: È un personaggio di Brawl Stars
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Brawl Stars, Brawler]
within: [personaggio-dei-videogiochi]

familiar:
  - Shelly
  - Colt: {kind: personaggio}
  - Spike
  - Leon
  - El Primo
  - Nita
  - Corvo: {kind: personaggio}
  - Edgar

entries:
  - Bull
  - Brock
  - Barley
  - Poco
  - Rosa
  - Jessie
  - Dynamike
  - Tick
  - "8-Bit"
  - Stecca
  - Rico
  - Barryl
  - Penny
  - Carl: {kind: personaggio}
  - Jacky
  - Bo
  - Emz
  - Stu
  - Piper
  - Pam
  - Frank: {kind: personaggio}
  - Bibi: {kind: personaggio}
  - Bea
  - Nani
  - Griff
  - Grom
  - Bonnie
  - Gelindo
  - Colette
  - Belle
  - Mortis
  - Tara
  - Eugenio: {kind: personaggio}
  - Max
  - Mr. P
  - Byron: {kind: personaggio}
  - Squeak
  - Lou
  - Buzz
  - Fang
  - Sandy
  - Ambra: {kind: personaggio}
  - Meg: {kind: personaggio}
  - Energetik
  - Chester
  - Cordelius
  - Kit
  - Kenji
