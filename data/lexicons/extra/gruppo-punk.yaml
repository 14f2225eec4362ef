format: 3
clue: È un gruppo punk
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Gruppi punk, Band punk, Gruppi punk rock]
within: [cantante]

familiar:
  - Ramones
  - Green Day
  - Clash
  - Blink-182
  - Offspring
  - Sum 41

entries:
  - The Clash
  - The Offspring
  - NOFX
  - Rancid
  - Bad Religion
  - Dead Kennedys
  - Misfits: {kind: cantante}
  - Black Flag
  - Buzzcocks
  - Damned
  - Stooges
  - Exploited
  - Pennywise: {kind: cantante}
  - Social Distortion
  - Minor Threat
  - Bad Brains
  - Descendents
  - Dropkick Murphys
  - Rise Against
  - Anti-Flag
  - Millencolin
  - Lagwagon
  - Sham 69
  - Crass
  - Bikini Kill
  - Pussy Riot
  - Die Toten Hosen
  - Ska-P
  - Good Charlotte
  - Simple Plan
  - My Chemical Romance
  - Fall Out Boy
  - Paramore
  - CCCP
  - CCCP Fedeli alla linea
  - Punkreas
  - Skiantos
  - Pornoriviste
  - Derozer
  - Prozac+
  - Shandon
  - Negazione: {kind: cantante}
  - Decibel: {kind: cantante}
  - Finley
  - La Sad

hidden:
  - Sex Pistols
