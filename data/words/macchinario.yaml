format: 1
name: un macchinario
group: oggetti
holds: large machines and plant (gru, turbina, ascensore, motore)

words:
  - altoforno
  - argano
  - ascensore
  - autoclave
  - automa
  - betoniera
  - compressore
  - depuratore
  - distributore
  - escavatore
  - frantoio
  - generatore
  - gru
  - impianti
  - impianto
  - inceneritore
  - macchinario
  - macina
  - mietitrice
  - montacarichi
  - pressa
  - propulsore
  - reattore
  - robot
  - ruspa
  - schiacciasassi
  - sollevatore
  - telaio
  - torchio
  - tornio
  - trincia
  - trivella
  - turbina

also:
  - acceleratore
  - alternatore
  - apparecchiatura
  - aratro
  - atomizzatore
  - bancomat
  - bruciatore
  - bulldozer
  - calandra
  - caldaia
  - carrucola
  - centrifuga
  - decespugliatore
  - essiccatore
  - forgia
  - fornace
  - forno
  - fotocopiatrice
  - fotovoltaico
  - fresa
  - ghigliottina
  - impastatrice
  - incubatrice
  - macchina
  - macchine
  - macchinetta
  - maglio
  - meccanismo
  - mola
  - motore
  - motosega
  - muletto
  - mulino
  - nastro
  - pala
  - pompa
  - riscaldamento
  - rullo
  - saldatrice
  - seggiovia
  - spazzaneve
  - tagliaerba
  - talpa
  - trancia
  - trasportatore
  - trattore
  - turbine

rare:
  - miniescavatore
  - finitrice
  - battipalo
  - piattaforma aerea
  - motocarriola
