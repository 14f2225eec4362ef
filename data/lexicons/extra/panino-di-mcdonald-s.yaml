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
  - Crispy McBacon
  - McChicken
  - cheeseburger
  - hamburger
  - McToast

entries:
  - McBacon
  - Filet-O-Fish
  - Double Cheeseburger
  - Gran Crispy McBacon
  - Big Tasty
  - McRoyal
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
