format: 3
clue: È uno strumento del medico
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Attrezzi del dottore, Lo usa il medico]
within: [cosa]

familiar:
  - stetoscopio
  - termometro
  - siringa
  - bisturi
  - martelletto
  - misuratore di pressione
  - garza
  - cerotto
  - guanti
  - camice

entries:
  - fonendoscopio
  - abbassalingua
  - otoscopio
  - oftalmoscopio
  - saturimetro
  - glucometro
  - spirometro
  - elettrocardiografo
  - ecografo
  - defibrillatore
  - endoscopio
  - laringoscopio
  - speculum
  - microscopio
  - bilancia
  - metro
  - torcia
  - lettino
  - ago
  - filo di sutura
  - pinza
  - forbici
  - divaricatore
  - forcipe
  - catetere
  - sonda
  - cannula
  - flebo
  - provetta
  - tampone
  - laccio emostatico
  - benda
  - cotone
  - disinfettante
  - mascherina
  - ricettario
  - medicine
  - diapason
  - holter
  - elettrodo
  - TAC
  - risonanza magnetica
  - raggi X
  - laser
  - lente
  - specchietto
  - lampada
  - spatola
  - pinzetta
  - lancetta
  - elettrobisturi
  - drenaggio
  - respiratore
  - barella
  - gesso
  - stecca
  - alcol
  - vaccino
  - cartella clinica
  - gastroscopio
