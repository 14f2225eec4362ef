format: 1
name: ""

clue_cards:
  - {id: C000, clue: animale, text: È un animale, colors: [yellow, blue], icon: pizza}
  - {id: C001, clue: animale, text: È un animale, colors: [yellow, blue], icon: pizza}

letter_cards:
  - id: L000
    faces:
      - {icon: pizza, letters: LTGC, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: SPQR, colors: [red, yellow, green, blue]}
  - id: L001
    faces:
      - {icon: pizza, letters: LTGC, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: SPQR, colors: [red, yellow, green, blue]}
