format: 3
clue: È un rapper
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Cantanti rap, Rapper famosi, Rapper e trapper, Artisti hip hop]
within: [cantante]

familiar:
  - Eminem
  - Fedez: {kind: cantante}
  - Sfera Ebbasta
  - J-Ax: {kind: cantante}
  - Fabri Fibra
  - Marracash
  - Ghali
  - Geolier
  - Salmo
  - Lazza
  - Snoop Dogg

entries:
  - Guè
  - Emis Killa
  - Caparezza
  - Clementino: {kind: cantante}
  - Rocco Hunt
  - Jake La Furia
  - Club Dogo
  - Articolo 31
  - Frankie hi-nrg
  - Neffa
  - Bassi Maestro
  - Mondo Marcio
  - Noyz Narcos
  - Gemitaiz
  - MadMan: {kind: cantante}
  - Nitro
  - Ensi
  - Luchè
  - Tedua
  - Rkomi
  - Ernia
  - Izi
  - Capo Plaza
  - Shiva: {kind: cantante}
  - Baby Gang
  - Simba La Rue
  - Tony Effe
  - Dark Polo Gang
  - Anna: {kind: cantante}
  - Madame
  - Baby K
  - Rose Villain
  - BigMama: {kind: cantante}
  - Thasup
  - Kid Yugi
  - Artie 5ive
  - Paky
  - Rondodasosa
  - Rhove
  - Massimo Pericolo
  - Willie Peyote
  - Rancore
  - Dargen D'Amico
  - Shade: {kind: cantante}
  - Moreno: {kind: cantante}
  - Mr. Rain
  - Coez
  - Achille Lauro
  - Jovanotti: {kind: cantante}
  - Piotta
  - Tupac
  - Notorious B.I.G.
  - "50 Cent"
  - Jay-Z
  - Kanye West
  - Drake: {kind: cantante}
  - Kendrick Lamar
  - Travis Scott
  - Dr. Dre
  - Ice Cube
  - Nas: {kind: cantante}
  - Lil Wayne
  - Nicki Minaj
  - Cardi B
  - Post Malone
  - Pitbull
  - Wiz Khalifa
  - "A$AP Rocky"
  - XXXTentacion
  - Juice Wrld
  - Central Cee
  - Coolio
  - Macklemore
  - Doja Cat
