format: 2
clue: È una catena di fast food
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Fast food, Nomi di fast food, Marche di fast food, Ristoranti fast food]

familiar:
  - McDonald's
  - Burger King
  - KFC
  - Subway
  - Old Wild West

entries:
  - Mc
  - Kentucky Fried Chicken
  - Five Guys
  - Domino's
  - Domino's Pizza
  - Pizza Hut
  - Taco Bell
  - Wendy's
  - Popeyes
  - Starbucks
  - Dunkin' Donuts
  - Roadhouse
  - La Piadineria
  - Spizzico
  - Burghy
  - Autogrill
  - Alice Pizza
  - Poke House
  - Billy Tacos
  - Chipotle
  - Shake Shack
  - In-N-Out
  - Chick-fil-A
  - Jollibee
  - Papa John's
  - Quick
  - Nando's
  - Panda Express
  - Arby's
  - Dairy Queen
  - Tim Hortons
  - Kebhouze
  - I Love Poke
  - All'Antico Vinaio
  - Rossopomodoro
  - America Graffiti
  - "100 Montaditos"
