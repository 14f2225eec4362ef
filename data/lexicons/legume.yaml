format: 1
clue: È un legume
coverage: common
theme: cibo
difficulty: medium
source: model-written
nouns: [legume]
tails: [colour, size, taste, cooking]
disjoint: [animale, frutto, cereale, formaggio, salume, tipo-di-pasta, dolce, spezia]
disjoint_themes: [oggetti, geografia]

familiar:
  - fagiolo
  - pisello
  - lenticchia
  - cece
  - fava
  - fagiolino
  - soia: {aliases: [soja]}
  - lupino
  - arachide: {aliases: [nocciolina, nocciolina americana, spagnoletta, bagigio]}
  - borlotto: {aliases: [fagiolo borlotto]}
  - cannellino: {aliases: [fagiolo cannellino]}
  - cicerchia
  - pisellino
  - taccola: {aliases: [mangiatutto, pisello mangiatutto]}
  - edamame
  - azuki: {aliases: [fagiolo azuki, adzuki]}

entries:
  # Beans
  - fagiolo di Spagna: {aliases: [bianco di Spagna]}
  - fagiolo dall'occhio: {aliases: [fagiolo con l'occhio]}
  - fagiolo di Lima
  - fagiolo di Lamon: {aliases: [lamon]}
  - fagiolo mungo: {aliases: [mungo, mung]}
  - zolfino: {aliases: [fagiolo zolfino]}
  - toscanello
  - fagiolo corona
  - fagiolo messicano
  - fagiolo pinto
  - fagiolo del purgatorio
  - fagiolina del Trasimeno: {aliases: [fagiolina]}
  - fagiolone
  - flageolet
  - dolico
  - vigna cinese
  - urad
  - kidney
  - fagiolo di soia
  # Pods, peas and others
  - cornetti
  - tegolina
  - piattone
  - baccello
  - roveja: {aliases: [roveglia]}
  - veccia
  - carruba
  - caiano
  - favetta
  - favino
  - moco
  - ervo
  - lenticchia di Castelluccio
  - cece nero

disputed:
  - tamarindo
  - fieno greco
  - erba medica
  - trifoglio
  - liquirizia
  - lupinella
  - germogli di soia
  - guar

wrong:
  - mais
  - riso
  - grano
  - farro
  - orzo
  - avena
  - quinoa
  - patata
  - carota
  - zucchina
  - pomodoro
  - cipolla
  - lattuga
  - spinaci
  - asparago
  - broccolo
  - noce
  - mandorla
  - nocciola
  - castagna
  - pistacchio
  - oliva
  - tofu
  - hummus
  - fava di cacao
