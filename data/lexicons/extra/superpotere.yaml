format: 2
clue: È un superpotere
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Poteri dei supereroi, Poteri speciali, Tipi di superpoteri]

familiar:
  - volare
  - invisibilità
  - superforza
  - supervelocità
  - teletrasporto
  - telepatia
  - telecinesi
  - vista a raggi X
  - immortalità
  - viaggiare nel tempo

entries:
  - volo
  - diventare invisibile
  - forza
  - velocità
  - leggere nel pensiero
  - leggere la mente
  - raggi X
  - fermare il tempo
  - invulnerabilità
  - rigenerazione
  - guarigione
  - elasticità
  - allungarsi
  - mutaforma
  - trasformarsi
  - metamorfosi
  - controllo della mente
  - ipnosi
  - preveggenza
  - prevedere il futuro
  - superudito
  - supervista
  - superintelligenza
  - vista laser
  - laser
  - visione notturna
  - sparare ragnatele
  - ragnatele
  - senso di ragno
  - arrampicarsi sui muri
  - attraversare i muri
  - respirare sott'acqua
  - parlare con gli animali
  - controllo del fuoco
  - fuoco
  - controllo del ghiaccio
  - ghiaccio
  - congelare
  - controllo dell'acqua
  - controllo del meteo
  - elettricità
  - fulmini
  - magnetismo
  - campo di forza
  - levitazione
  - rimpicciolirsi
  - ingrandirsi
  - clonazione
  - moltiplicarsi
  - ubiquità
  - mimetismo
  - supersalto
  - agilità
  - artigli
  - magia
  - urlo sonico
  - creare illusioni
  - aprire portali
