format: 3
clue: Si ordina al bar
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Si prende al bar, Si consuma al bar, Si beve o si mangia al bar, Si serve al bar, Si chiede al bar, Lo serve il barista, Consumazione da bar, Ordinazione da bar, Nel menù del bar, Cose vendute al bar, Lo prepara il barista, Prodotti venduti al bar, Si compra al bar, Si vende al bar]
within: [cibo, bevanda]

familiar:
  - caffè
  - cappuccino
  - cornetto
  - tè
  - succo di frutta
  - acqua
  - cioccolata calda
  - panino
  - tramezzino
  - toast
  - spremuta
  - birra
  - spritz
  - gelato
  - Coca-Cola

entries:
  - espresso
  - brioche
  - croissant
  - caffè macchiato
  - caffè corretto
  - decaffeinato
  - marocchino
  - ginseng
  - orzo
  - caffellatte
  - latte
  - latte macchiato
  - crema di caffè
  - caffè shakerato
  - camomilla
  - tisana
  - tè freddo
  - aranciata
  - limonata
  - chinotto
  - gassosa
  - cedrata
  - acqua tonica
  - Crodino
  - aperitivo
  - cocktail
  - Negroni
  - mojito
  - gin tonic
  - Campari
  - prosecco
  - vino
  - amaro
  - grappa
  - limoncello
  - sambuca
  - whisky
  - liquore
  - frullato
  - frappè
  - centrifuga
  - granita
  - ghiacciolo
  - bombolone
  - ciambella
  - pasticcino
  - crostata
  - torta
  - muffin
  - biscotto
  - cannolo
  - sfogliatella
  - maritozzo
  - pizzetta
  - focaccia
  - piadina
  - arancino
  - patatine
  - noccioline
  - olive
  - salatini
  - insalata
  - macedonia
  - yogurt
  - caffè americano
  - caffè lungo
  - caffè ristretto
  - caffè freddo
  - mocaccino
  - espressino
  - affogato
  - infuso
  - Fanta
  - Sprite
  - Pepsi
  - Estathé
  - Sanbittèr
  - Lemonsoda
  - ginger
  - spuma
  - orzata
  - latte di mandorla
  - smoothie
  - milkshake
  - Aperol
  - Martini
  - americano
  - Hugo
  - Bellini
  - margarita
  - spumante
  - champagne
  - vodka
  - rum
  - gin
  - tequila
  - brandy
  - cognac
  - mirto
  - punch
  - krapfen

wrong:
  - bancone
  - sgabello
  - barista
  - tavolino
  - cassa
