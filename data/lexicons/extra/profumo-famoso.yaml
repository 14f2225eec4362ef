format: 3
clue: È un profumo famoso
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Profumi famosi, Nomi di profumi, Profumi celebri]

familiar:
  - "Chanel N°5"
  - Acqua di Giò: {kind: altro}
  - Sauvage
  - J'adore
  - One Million
  - Light Blue
  - La vie est belle
  - Invictus: {kind: altro}

entries:
  - Coco Mademoiselle
  - Chance: {kind: altro}
  - Allure
  - Bleu de Chanel
  - Miss Dior
  - Poison: {kind: altro}
  - Hypnotic Poison
  - Fahrenheit: {kind: altro}
  - Eau Sauvage
  - Opium
  - Black Opium
  - Libre: {kind: altro}
  - Shalimar
  - Trésor: {kind: altro}
  - Idôle
  - Angel: {kind: altro}
  - Alien: {kind: altro}
  - Lady Million
  - Olympéa
  - Phantom: {kind: marca}
  - Le Male
  - Scandal: {kind: altro}
  - CK One
  - Eternity: {kind: altro}
  - Obsession
  - Armani Code
  - Sì: {kind: altro}
  - My Way: {kind: altro}
  - Stronger With You
  - Acqua di Gioia
  - The One
  - Eros: {kind: altro}
  - Bright Crystal
  - Good Girl
  - "212"
  - Terre d'Hermès
  - Boss Bottled
  - Cool Water
  - Flowerbomb
  - Flower by Kenzo
  - Amor Amor
  - Anaïs Anaïs
  - Aventus
  - Baccarat Rouge
  - Black Orchid: {kind: altro}
  - Tobacco Vanille
  - Born in Roma
  - Roma: {kind: marca}
  - For Her
  - L'Eau d'Issey
  - L'Air du Temps
  - Gucci Bloom
  - Guilty
  - Daisy: {kind: altro}
  - Acqua di Parma
  - Pino Silvestre: {kind: marca}
  - "4711"
  - Malizia: {kind: marca}
  - Denim: {kind: marca}

disputed:
  - Chanel: {kind: marca}
  - Dior: {kind: marca}
  - Armani: {kind: marca}
  - Paco Rabanne: {kind: marca}
  - Calvin Klein: {kind: marca}
  - Hugo Boss: {kind: marca}
