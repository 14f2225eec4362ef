format: 3
clue: È un chitarrista
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Chitarristi famosi, Chitarristi, Grandi chitarristi]
within: [personaggio-famoso]

familiar:
  - Jimi Hendrix
  - Eric Clapton
  - Carlos Santana
  - Slash
  - Brian May: {aliases: [May]}
  - Jimmy Page: {aliases: [Page]}
  - Keith Richards: {aliases: [Richards]}
  - Pino Daniele

entries:
  - David Gilmour: {aliases: [Gilmour]}
  - Mark Knopfler: {aliases: [Knopfler]}
  - Eddie Van Halen: {aliases: [Van Halen]}
  - Angus Young: {aliases: [Young]}
  - B.B. King
  - Chuck Berry: {aliases: [Berry]}
  - George Harrison: {aliases: [Harrison]}
  - John Lennon
  - The Edge
  - Ritchie Blackmore: {aliases: [Blackmore]}
  - Jeff Beck: {aliases: [Beck]}
  - Pete Townshend: {aliases: [Townshend]}
  - Tony Iommi: {aliases: [Iommi]}
  - Kirk Hammett: {aliases: [Hammett]}
  - James Hetfield: {aliases: [Hetfield]}
  - Kurt Cobain
  - John Frusciante: {aliases: [Frusciante]}
  - Steve Vai: {aliases: [Vai]}
  - Joe Satriani: {aliases: [Satriani]}
  - Yngwie Malmsteen: {aliases: [Malmsteen]}
  - John Petrucci: {aliases: [Petrucci]}
  - Stevie Ray Vaughan: {aliases: [Vaughan]}
  - Frank Zappa
  - Tom Morello: {aliases: [Morello]}
  - John Mayer: {aliases: [Mayer]}
  - Gary Moore: {aliases: [Moore]}
  - Ron Wood: {aliases: [Wood]}
  - Noel Gallagher: {aliases: [Gallagher]}
  - Prince
  - Django Reinhardt: {aliases: [Reinhardt]}
  - Paco de Lucía
  - Andrés Segovia: {aliases: [Segovia]}
  - Pat Metheny: {aliases: [Metheny]}
  - George Benson: {aliases: [Benson]}
  - Robert Johnson
  - Dodi Battaglia: {aliases: [Battaglia]}
  - Alex Britti
  - Maurizio Solieri: {aliases: [Solieri]}
  - Stef Burns
  - Ghigo Renzulli: {aliases: [Renzulli]}
  - Franco Mussida: {aliases: [Mussida]}
  - Ivan Graziani
  - Thomas Raggi: {aliases: [Raggi]}
