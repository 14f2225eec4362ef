format: 3
clue: È un proverbio o un modo di dire
coverage: partial
theme: parole
difficulty: hard
source: model-written
style: titles
tails: [free]
inflect: none
wordings: [Proverbi e modi di dire, Detti e proverbi]

familiar:
  - Chi dorme non piglia pesci
  - Can che abbaia non morde
  - Meglio tardi che mai
  - L'unione fa la forza
  - Rosso di sera bel tempo si spera
  - Sbagliando s'impara
  - Tra il dire e il fare c'è di mezzo il mare
  - In bocca al lupo
  - Non c'è due senza tre
  - Acqua in bocca

entries:
  - A caval donato non si guarda in bocca
  - A buon intenditor poche parole
  - Chi fa da sé fa per tre
  - Chi va piano va sano e va lontano
  - Chi trova un amico trova un tesoro
  - Chi la fa l'aspetti
  - Chi cerca trova
  - Chi tace acconsente
  - Chi troppo vuole nulla stringe
  - Chi semina vento raccoglie tempesta
  - Dalla padella alla brace
  - Fidarsi è bene non fidarsi è meglio
  - Gallina vecchia fa buon brodo
  - Il lupo perde il pelo ma non il vizio
  - Il mattino ha l'oro in bocca
  - L'abito non fa il monaco
  - L'appetito vien mangiando
  - L'erba del vicino è sempre più verde
  - Le bugie hanno le gambe corte
  - La notte porta consiglio
  - Mal comune mezzo gaudio
  - Meglio un uovo oggi che una gallina domani
  - Meglio soli che male accompagnati
  - Moglie e buoi dei paesi tuoi
  - Non è tutto oro quel che luccica
  - Non dire gatto se non ce l'hai nel sacco
  - Occhio non vede cuore non duole
  - Paese che vai usanza che trovi
  - Quando il gatto non c'è i topi ballano
  - Ride bene chi ride ultimo
  - Tanto va la gatta al lardo che ci lascia lo zampino
  - Tra moglie e marito non mettere il dito
  - Tutte le strade portano a Roma
  - Una rondine non fa primavera
  - Una mela al giorno toglie il medico di torno
  - Uomo avvisato mezzo salvato
  - Volere è potere
  - Avere le mani bucate
  - Avere la testa tra le nuvole
  - Essere al verde
  - Prendere due piccioni con una fava
  - Tagliare la corda
