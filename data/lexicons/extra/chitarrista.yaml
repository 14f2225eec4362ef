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
  - Brian May
  - Jimmy Page
  - Keith Richards
  - Pino Daniele

entries:
  - May: {kind: altro}
  - Page: {kind: altro}
  - Richards: {kind: altro}
  - David Gilmour
  - Gilmour: {kind: altro}
  - Mark Knopfler
  - Knopfler
  - Eddie Van Halen
  - Angus Young
  - B.B. King
  - Chuck Berry
  - Berry: {kind: altro}
  - George Harrison
  - Harrison: {kind: altro}
  - John Lennon
  - The Edge
  - Ritchie Blackmore
  - Jeff Beck
  - Pete Townshend
  - Townshend
  - Tony Iommi
  - Kirk Hammett
  - James Hetfield
  - Hetfield
  - Kurt Cobain
  - John Frusciante
  - Steve Vai
  - Joe Satriani
  - Yngwie Malmsteen
  - John Petrucci
  - Stevie Ray Vaughan
  - Vaughan: {kind: altro}
  - Frank Zappa
  - Tom Morello
  - John Mayer
  - Mayer: {kind: altro}
  - Gary Moore
  - Moore: {kind: altro}
  - Ron Wood
  - Noel Gallagher
  - Gallagher: {kind: altro}
  - Prince
  - Django Reinhardt
  - Reinhardt: {kind: altro}
  - Paco de Lucía
  - Andrés Segovia
  - Pat Metheny
  - George Benson
  - Benson: {kind: altro}
  - Robert Johnson
  - Dodi Battaglia
  - Battaglia: {kind: altro}
  - Alex Britti
  - Maurizio Solieri
  - Solieri
  - Stef Burns
  - Ghigo Renzulli
  - Renzulli
  - Franco Mussida
  - Ivan Graziani
  - Thomas Raggi
  - Raggi: {kind: altro}
