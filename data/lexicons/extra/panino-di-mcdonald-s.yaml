format: 3
clue: È un panino di McDonald's
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Panini di McDonald's, Panini del McDonald, Hamburger di McDonald's, Panini del Mc]
within: [cosa]

familiar:
  - Big Mac
  - Crispy McBacon: {aliases: [McBacon]}
  - McChicken
  - cheeseburger
  - hamburger
  - McToast

entries:
  - Filet-O-Fish
  - Double Cheeseburger: {aliases: [doppio cheeseburger]}
  - Gran Crispy McBacon
  - Big Tasty
  - McRoyal: {aliases: [McRoyal Deluxe]}
  - Quarter Pounder
  - My Selection
  - Chickenburger
  - Double Chicken BBQ
  - McWrap
  - McMuffin
  - McRib
  - McVeggie
  - McPlant
  - McCrispy
  - Grand Big Mac
  - CBO

disputed:
  - Happy Meal
  - McNuggets

wrong:
  - Whopper
