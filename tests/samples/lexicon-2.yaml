format: 2
clue: È una storia
coverage: partial
style: titles
includes: [mese]
hide: [mese]
kinds: [creatura]
settled: [mobile, cibi]
wordings: [È un racconto]

entries:
  - Il gatto zurlo

unlikely:
  - Zurlandia
