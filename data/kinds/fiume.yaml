format: 1
name: un fiume
group: geografia
holds: named rivers
names: yes
from: [fiume]

words:
  - Adda
  - Adige
  - Arno
  - Brenta
  - Danubio
  - Giordano
  - Hudson
  - Indo
  - Inn
  - Isonzo
  - Mississippi
  - Missouri
  - Niagara
  - Nilo
  - Olona
  - Orcia
  - Piave
  - Po
  - Reno
  - Sangro
  - Secchia
  - Senna
  - Sesia
  - Tagliamento
  - Taro
  - Tevere
  - Ticino
  - Tronto
  - Volturno

also:
  - Alcantara
  - Cecina
  - Chiana
  - Colorado
  - Columbia
  - Congo
  - Don
  - Elba
  - Enza
  - Gambia
  - Lena
  - Mackenzie
  - Meno
  - Naviglio
  - Nera
  - Niger
  - Ohio
  - Paraguay
  - Pescara
  - Rio
  - Salso
  - Sarno
  - Senegal
  - Serio
  - Shannon
  - Tennessee
  - Uruguay
  - Volta
