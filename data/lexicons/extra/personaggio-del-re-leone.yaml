format: 3
clue: È un personaggio del Re Leone
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi del Re Leone, Chi c'è nel Re Leone]
within: [personaggio-disney]

familiar:
  - Simba
  - Mufasa
  - Scar
  - Nala
  - Timon
  - Pumbaa
  - Rafiki
  - Zazu

entries:
  - Taka
  - Sarabi
  - Sarafina
  - Shenzi
  - Banzai
  - Ed
  - Kiara
  - Kovu
  - Zira
  - Nuka
  - Vitani
  - Kion
  - Kiros
  - iene
