format: 3
clue: È un frutto del mio giardino
coverage: common
within: [frutto]
settled: [mobile@1]

entries:
  - pesca: {kind: frutto}
  - fico
