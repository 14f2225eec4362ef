format: 3
clue: È un film horror
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film dell'orrore, Film di paura, Titoli di film horror]
within: [film]

familiar:
  - It: {kind: titolo}
  - L'esorcista
  - Shining
  - Scream
  - Halloween: {kind: titolo}
  - Saw
  - The Ring
  - Nightmare: {kind: titolo}
  - Annabelle: {kind: titolo}
  - Profondo rosso
  - Dracula: {kind: titolo}
  - Psyco

entries:
  - Saw l'enigmista
  - Psycho
  - Venerdì 13
  - Non aprite quella porta
  - The Conjuring
  - The Nun
  - Insidious
  - Sinister: {kind: titolo}
  - Paranormal Activity
  - The Blair Witch Project
  - La bambola assassina
  - Poltergeist
  - Suspiria
  - Phenomena
  - Inferno: {kind: titolo}
  - Carrie: {kind: titolo}
  - Rosemary's Baby
  - Omen: {kind: titolo}
  - Il presagio
  - La casa
  - La cosa: {kind: titolo}
  - La mosca
  - Alien: {kind: titolo}
  - Lo squalo
  - Gli uccelli
  - Nosferatu: {kind: titolo}
  - Frankenstein: {kind: titolo}
  - La mummia
  - La notte dei morti viventi
  - Zombi: {kind: titolo}
  - "28 giorni dopo"
  - Resident Evil: {kind: titolo}
  - Silent Hill: {kind: titolo}
  - Final Destination
  - Hostel
  - The Grudge
  - The Others
  - Il sesto senso
  - Il silenzio degli innocenti
  - Misery non deve morire
  - Pet Sematary
  - Hellraiser
  - Candyman
  - Scappa - Get Out
  - Get Out
  - Noi: {kind: titolo}
  - Hereditary
  - Midsommar: {kind: titolo}
  - A Quiet Place
  - Smile
  - M3GAN: {kind: titolo}
  - Terrifier
  - Babadook
  - REC
  - Orphan: {kind: titolo}
  - Ouija
  - La notte del giudizio
  - Five Nights at Freddy's: {kind: titolo}
  - The Substance
  - Amityville Horror
