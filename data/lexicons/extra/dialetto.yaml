format: 3
clue: È un dialetto italiano
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Dialetti, Dialetti d'Italia, Parlate regionali]
within: [lingua]

familiar:
  - napoletano: {kind: lingua}
  - romano: {kind: lingua}
  - siciliano: {kind: lingua}
  - milanese: {kind: lingua}
  - veneto: {kind: lingua}
  - toscano
  - sardo: {kind: lingua}
  - calabrese
  - pugliese

entries:
  - piemontese
  - lombardo
  - ligure
  - genovese
  - bergamasco
  - bresciano
  - veneziano
  - veronese
  - padovano
  - triestino
  - friulano: {kind: lingua}
  - trentino
  - ladino: {kind: lingua}
  - emiliano
  - romagnolo
  - bolognese
  - modenese
  - parmigiano
  - ferrarese
  - fiorentino
  - livornese
  - pisano
  - umbro
  - perugino
  - marchigiano
  - abruzzese
  - molisano
  - ciociaro
  - campano
  - barese
  - salentino
  - foggiano
  - tarantino
  - leccese
  - lucano
  - cosentino
  - palermitano
  - catanese
  - messinese
  - gallurese
  - sassarese
  - campidanese
  - logudorese
  - valdostano
  - patois
  - torinese
  - mantovano
  - cremonese
  - comasco
  - brianzolo
  - irpino
