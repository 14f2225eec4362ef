format: 2
clue: È un apparato del corpo umano
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Sistemi del corpo umano, Apparati e sistemi, Apparati]

familiar:
  - apparato digerente
  - apparato respiratorio
  - apparato circolatorio
  - sistema nervoso
  - sistema scheletrico
  - sistema muscolare
  - apparato riproduttore

entries:
  - digerente
  - digestivo
  - respiratorio
  - circolatorio
  - cardiovascolare
  - cardiocircolatorio
  - nervoso
  - scheletrico
  - scheletro
  - muscolare
  - riproduttore
  - riproduttivo
  - genitale
  - apparato escretore
  - escretore
  - urinario
  - apparato locomotore
  - locomotore
  - sistema endocrino
  - endocrino
  - sistema immunitario
  - immunitario
  - sistema linfatico
  - linfatico
  - apparato tegumentario
  - tegumentario
  - apparato uditivo
  - uditivo
  - apparato visivo
  - visivo
  - apparato fonatorio
  - sistema sensoriale
  - sensoriale
