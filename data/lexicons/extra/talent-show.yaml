format: 3
clue: È un talent show
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Talent show, Talent televisivi]
within: [programma-tv]

familiar:
  - X Factor
  - Amici: {kind: titolo}
  - MasterChef
  - The Voice
  - Italia's Got Talent
  - Tú sí que vales  # ok: spelling
  - Ballando con le stelle
  - Tale e quale show
  - Bake Off

entries:
  - The Voice Kids
  - The Voice Senior
  - Ti lascio una canzone
  - Io canto
  - All Together Now
  - Il cantante mascherato
  - Saranno famosi
  - Operazione trionfo
  - Popstars
  - Star Academy
  - American Idol
  - America's Got Talent
  - Britain's Got Talent
  - Hell's Kitchen
  - Top Chef
  - Junior MasterChef
  - Drag Race
  - Project Runway
  - Nuova scena
  - Dance Dance Dance
  - The Apprentice
  - Sanremo Giovani
  - Dalla strada al palco

disputed:
  - La Corrida
  - Zecchino d'Oro
