format: 3
clue: È un anime o un manga
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Anime, Manga, Cartoni animati giapponesi, Titoli di anime, Fumetti giapponesi]
within: [cartone-animato]

familiar:
  - Dragon Ball
  - One Piece
  - Naruto: {kind: titolo}
  - Pokémon: {kind: titolo}
  - Sailor Moon: {kind: titolo}
  - Holly e Benji: {kind: titolo}
  - Doraemon: {kind: titolo}
  - Lupin: {kind: titolo}
  - Detective Conan: {kind: titolo}
  - Demon Slayer
  - L'attacco dei giganti
  - Death Note
  - Heidi

entries:
  - Lupin III
  - My Hero Academia
  - Jujutsu Kaisen
  - Bleach
  - Hunter x Hunter
  - Fullmetal Alchemist
  - One-Punch Man: {kind: titolo}
  - Tokyo Ghoul
  - Tokyo Revengers
  - Chainsaw Man
  - Spy x Family
  - Haikyu
  - Blue Lock
  - Fairy Tail
  - Black Clover
  - Berserk
  - Le bizzarre avventure di JoJo
  - Evangelion
  - Cowboy Bebop
  - Akira: {kind: titolo}
  - Ghost in the Shell
  - Sword Art Online
  - Boruto: {kind: titolo}
  - Inuyasha: {kind: titolo}
  - Ranma: {kind: titolo}
  - Lamù: {kind: titolo}
  - Ken il guerriero: {kind: titolo}
  - I Cavalieri dello zodiaco
  - Goldrake: {kind: titolo}
  - Mazinga: {kind: titolo}
  - Jeeg robot d'acciaio
  - Gundam: {kind: titolo}
  - Daitarn 3: {kind: titolo}
  - Capitan Harlock: {kind: titolo}
  - L'Uomo Tigre
  - Lady Oscar: {kind: titolo}
  - Candy Candy: {kind: titolo}
  - Georgie: {kind: titolo}
  - Mila e Shiro: {kind: titolo}
  - Occhi di gatto: {kind: titolo}
  - Kiss Me Licia: {kind: titolo}
  - L'incantevole Creamy
  - Pollon: {kind: titolo}
  - Anna dai capelli rossi
  - Remì: {kind: titolo}
  - L'ape Maia
  - Sampei: {kind: titolo}
  - Gigi la trottola: {kind: titolo}
  - City Hunter: {kind: titolo}
  - Slam Dunk
  - Yu-Gi-Oh!: {kind: titolo}
  - Digimon: {kind: titolo}
  - Beyblade: {kind: titolo}
  - Inazuma Eleven: {kind: titolo}
  - Hamtaro: {kind: titolo}
  - Rossana: {kind: titolo}
  - Piccoli problemi di cuore
  - Card Captor Sakura
  - Mermaid Melody
  - Tokyo Mew Mew
  - Pretty Cure: {kind: titolo}
  - Nana: {kind: titolo}
  - Astro Boy: {kind: titolo}
  - Yattaman: {kind: titolo}
  - Dr. Slump e Arale
  - Vinland Saga
  - Frieren: {kind: titolo}
  - Dandadan
  - Dr. Stone
  - Solo Leveling
  - The Seven Deadly Sins
  - The Promised Neverland
  - Assassination Classroom
  - Code Geass
  - Monster: {kind: titolo}
  - Your Name
  - La città incantata
  - Il mio vicino Totoro
  - Il castello errante di Howl
  - Principessa Mononoke: {kind: titolo}
