format: 2
clue: È un grado militare
coverage: common
theme: persone
difficulty: hard
source: model-written
wordings: [Gradi dell'esercito, Gradi delle forze armate, Gerarchia militare]

familiar:
  - generale
  - colonnello
  - capitano
  - tenente
  - sergente
  - caporale
  - maresciallo
  - maggiore
  - soldato
  - ammiraglio

entries:
  - soldato semplice
  - sottotenente
  - tenente colonnello
  - caporal maggiore
  - sergente maggiore
  - brigadiere
  - vicebrigadiere
  - appuntato
  - luogotenente
  - generale di brigata
  - generale di divisione
  - generale di corpo d'armata
  - contrammiraglio
  - viceammiraglio
  - commodoro
  - guardiamarina
  - capitano di vascello
  - capitano di fregata
  - capitano di corvetta
  - tenente di vascello
  - sottocapo
  - aviere
  - feldmaresciallo
  - primo maresciallo
  - maresciallo capo
  - graduato
  - carabiniere
  - alfiere
  - aiutante
  - sottotenente di vascello
  - secondo capo

disputed:
  - comandante
  - ufficiale
  - sottufficiale
  - recluta
  - cadetto
  - allievo
  - marinaio
  - centurione
  - nostromo
  - capo di stato maggiore
  - fante
  - commissario
  - ispettore
  - furiere
  - capo
