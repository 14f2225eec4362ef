format: 3
clue: È una serie animata
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Serie di animazione, Serie a cartoni animati, Serie a cartoni, Cartoni animati a puntate]
within: [cartone-animato]

familiar:
  - I Simpson
  - Peppa Pig: {kind: titolo}
  - SpongeBob: {kind: titolo}
  - Dragon Ball
  - Pokémon: {kind: titolo}
  - Tom e Jerry
  - Scooby-Doo: {kind: titolo}
  - I Puffi
  - Paw Patrol
  - Masha e Orso
  - I Griffin
  - Holly e Benji: {kind: titolo}
  - Heidi
  - Winx Club

entries:
  - Bluey: {kind: titolo}
  - Bing: {kind: titolo}
  - Pimpa: {kind: titolo}
  - Barbapapà: {kind: titolo}
  - Doraemon: {kind: titolo}
  - Naruto: {kind: titolo}
  - One Piece
  - Sailor Moon: {kind: titolo}
  - Lady Oscar: {kind: titolo}
  - Lupin III
  - Candy Candy: {kind: titolo}
  - Mila e Shiro: {kind: titolo}
  - Occhi di gatto: {kind: titolo}
  - Kiss Me Licia: {kind: titolo}
  - Georgie: {kind: titolo}
  - Pollon: {kind: titolo}
  - Goldrake: {kind: titolo}
  - Mazinga: {kind: titolo}
  - Jeeg Robot: {kind: titolo}
  - Capitan Harlock: {kind: titolo}
  - L'Uomo Tigre
  - Ken il guerriero: {kind: titolo}
  - I Cavalieri dello zodiaco
  - Detective Conan: {kind: titolo}
  - L'ape Maia
  - Remì: {kind: titolo}
  - Anna dai capelli rossi
  - Futurama
  - South Park
  - American Dad
  - Rick and Morty
  - BoJack Horseman: {kind: titolo}
  - I Flintstones
  - I Pronipoti
  - Looney Tunes: {kind: titolo}
  - DuckTales
  - Phineas e Ferb: {kind: titolo}
  - Gravity Falls
  - Kim Possible: {kind: titolo}
  - Adventure Time
  - Lo straordinario mondo di Gumball
  - Ben 10: {kind: titolo}
  - Le Superchicche
  - Leone il cane fifone: {kind: titolo}
  - Teen Titans Go!
  - Miraculous: {kind: titolo}
  - PJ Masks: {kind: titolo}
  - Dora l'esploratrice: {kind: titolo}
  - Curioso come George: {kind: titolo}
  - Pingu: {kind: titolo}
  - Tartarughe Ninja: {kind: titolo}
  - He-Man: {kind: titolo}
  - Transformers: {kind: titolo}
  - Digimon: {kind: titolo}
  - Yu-Gi-Oh!: {kind: titolo}
  - Death Note
  - Demon Slayer
  - L'attacco dei giganti
  - Arcane
  - My Little Pony: {kind: titolo}
  - Ninjago
  - Siamo fatti così

wrong:
  - Biancaneve e i sette nani
  - Ratatouille: {kind: titolo}
  - Coco: {kind: titolo}
