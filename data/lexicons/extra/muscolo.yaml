format: 2
clue: È un muscolo
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Muscoli del corpo umano, Nomi di muscoli, Muscoli del corpo]

familiar:
  - bicipite
  - tricipite
  - quadricipite
  - addominale
  - pettorale
  - gluteo
  - polpaccio
  - deltoide
  - cuore
  - dorsale

entries:
  - miocardio
  - trapezio
  - adduttore
  - abduttore
  - diaframma
  - lingua
  - sartorio
  - soleo
  - gastrocnemio
  - gemello
  - tibiale
  - peroneo
  - bicipite femorale
  - femorale
  - retto femorale
  - retto dell'addome
  - obliquo
  - trasverso
  - gran dorsale
  - grande gluteo
  - romboide
  - dentato
  - sternocleidomastoideo
  - massetere
  - temporale
  - frontale
  - buccinatore
  - orbicolare
  - zigomatico
  - risorio
  - platisma
  - scaleno
  - splenio
  - intercostale
  - lombare
  - psoas
  - piriforme
  - gracile
  - pettineo
  - semitendinoso
  - semimembranoso
  - vasto laterale
  - vasto mediale
  - brachiale
  - brachioradiale
  - flessore
  - estensore
  - pronatore
  - supinatore
  - sovraspinato
  - sottospinato
  - sottoscapolare
  - grande rotondo
  - sfintere
  - popliteo
  - stapedio

disputed:
  - coscia
  - spalla
  - avambraccio
  - utero
  - cuffia dei rotatori
  - pavimento pelvico
  - liscio
  - striato

wrong:
  - femore
  - tibia
  - menisco
