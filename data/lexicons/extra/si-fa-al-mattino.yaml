format: 2
clue: Si fa al mattino
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Si fa appena svegli, Routine del mattino, Cose che si fanno la mattina, Azioni del mattino]

familiar:
  - svegliarsi
  - alzarsi
  - fare colazione
  - lavarsi
  - lavarsi i denti
  - vestirsi
  - pettinarsi
  - fare la doccia
  - bere il caffè
  - andare a scuola
  - andare al lavoro

entries:
  - colazione
  - doccia
  - caffè
  - spegnere la sveglia
  - sbadigliare
  - stiracchiarsi
  - aprire gli occhi
  - aprire la finestra
  - andare in bagno
  - fare pipì
  - lavarsi la faccia
  - asciugarsi
  - farsi la barba
  - truccarsi
  - profumarsi
  - specchiarsi
  - pesarsi
  - rifare il letto
  - mangiare
  - bere
  - preparare lo zaino
  - mettere le scarpe
  - guardare il telefono
  - leggere il giornale
  - ascoltare la radio
  - portare fuori il cane
  - ginnastica
  - correre
  - pregare
  - salutare
  - uscire
  - prendere l'autobus
  - guidare
  - studiare
  - lavorare
  - fare la spesa
  - stretching
  - yoga
  - jogging
  - meditare
