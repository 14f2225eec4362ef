format: 2
clue: È un dono dei Re Magi
coverage: complete
theme: oggetti
difficulty: hard
source: model-written
wordings: [Regali dei Re Magi, Cosa portano i Re Magi]

familiar:
  - oro
  - incenso
  - mirra
