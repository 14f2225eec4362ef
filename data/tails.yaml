# What may follow an entry, by group. A lexicon names the groups that suit it under `tails`.
# docs/formats.md explains the keys. Adjectives are in the masculine singular; their other forms are generated.

colour:
  changes: yes
  words: [rosso, giallo, verde, blu, azzurro, celeste, bianco, nero, grigio, marrone, rosa, viola, arancione,
    arancio, lilla, fucsia, beige, turchese, bordeaux, bruno, biondo, castano, dorato, argentato, colorato,
    variopinto, multicolore, chiaro, scuro, a righe, a strisce, a pois, a macchie, albino, trasparente, porpora,
    ambrato, scarlatto, indaco, ocra, rossiccio, verdastro, giallastro]

size:
  changes: yes
  words: [grande, piccolo, piccino, grosso, enorme, gigante, gigantesco, minuscolo, medio, lungo, corto, alto,
    basso, largo, stretto, sottile, spesso, pesante, leggero, grandissimo, piccolissimo, bello, bellissimo, brutto,
    carino, vecchio, nuovo, pulito, sporco, comune, normale, piccolino, lunghissimo, altissimo, qualsiasi,
    qualunque]

material:
  changes: yes
  redeems: yes
  words: [di legno, in legno, di ferro, in ferro, di metallo, in metallo, di acciaio, d'acciaio, in acciaio,
    di plastica, in plastica, di vetro, in vetro, di cristallo, di gomma, in gomma, di lana, in lana, di cotone,
    in cotone, di seta, in seta, di lino, in lino, di pelle, in pelle, di cuoio, in cuoio, di stoffa, di velluto,
    di jeans, di raso, di pizzo, di flanella, di feltro, di nylon, di pile, di cashmere, di camoscio, di tela,
    di spugna, di paglia, di vimini, di carta, di cartone, di ceramica, di porcellana, di terracotta, di marmo,
    in marmo, di pietra, in pietra, di mattoni, di cemento, di rame, di ottone, di bronzo, di alluminio,
    d'alluminio, d'oro, di oro, d'argento, di argento, di noce, di quercia, di rovere,
    di sughero, di gesso, di argilla, di creta, di bambù, di granito, di sasso, di osso, di avorio, di piombo, di latta,
    di titanio, di ghisa, di silicone, di polistirolo, di corda, di canapa, di juta, di gommapiuma, di lattice,
    metallico]

creature:
  redeems: yes
  words: [selvatico, domestico, feroce, maschio, femmina, giovane, adulto, cucciolo, nano, peloso, magro, grasso,
    veloce, lento, buono, cattivo, affamato, randagio, velenoso, maculato, striato, tigrato, pezzato, africano,
    asiatico, indiano, europeo, americano, australiano, italiano, siberiano, tropicale, artico, alpino, notturno,
    di montagna, di campagna, di bosco, di fiume, di lago, d'acqua dolce, a pelo lungo, a pelo corto,
    di taglia piccola, di taglia media, di taglia grande, della savana, della giungla, della foresta, del bosco,
    del deserto, dello zoo, del circo, della fattoria, da compagnia, da guardia, da caccia, da corsa, da latte,
    da allevamento]

plant:
  redeems: yes
  words: [selvatico, nano, profumato, fiorito, in fiore, secco, fresco, secolare, rampicante, sempreverde, spinoso,
    ornamentale, giapponese, di campo, di bosco, di montagna, da giardino, in vaso]

taste:
  words: [dolce, amaro, salato, aspro, acido, piccante, maturo, acerbo, fresco, secco, buono, gustoso, saporito,
    succoso, croccante, morbido, tenero, duro, cremoso, caldo, freddo, tiepido, biologico, bio, integrale, magro,
    light, nostrano, selvatico, stagionato, artigianale, casereccio, vegano, vegetariano, di stagione, di bosco,
    senza glutine, senza zucchero, senza sale, senza semi, senza lattosio, fatto in casa, siciliano, sardo, toscano,
    romano, napoletano, pugliese, calabrese, italiano]

ripeness:
  words: [maturo, fresco, dolce]

cooking:
  changes: yes
  words: [crudo, cotto, fritto, lesso, bollito, arrosto, arrostito, grigliato, gratinato, stufato, ripieno, farcito,
    impanato, affumicato, tostato, essiccato, surgelato, marinato, candito, sciroppato, caramellato, grattugiato,
    macinato, tritato, fuso, trifolato, saltato, condito, al forno, alla griglia, ai ferri, alla brace,
    alla piastra, al vapore, al cartoccio, allo spiedo, in padella, in umido, in brodo, in scatola, in polvere,
    in grani, in insalata, in pastella, sott'olio, sott'aceto, a fette, a pezzi, al dente]

recipe:  # torta di mele, for any food or drink
  rule: dish
  of: [cibo, bevanda]
  words: [alla romana, alla milanese, alla bolognese, alla napoletana, alla genovese, alla siciliana,
    alla fiorentina, alla veneziana, alla livornese, alla sorrentina, alla cacciatora, alla pizzaiola,
    alla marinara, alla pescatora, alla boscaiola, alla diavola, alla norma, allo scoglio, all'arrabbiata,
    alla puttanesca, in bianco, della nonna]

drink:
  words: [frizzante, gassato, liscio, naturale, ghiacciato, analcolico, alcolico, zuccherato, decaffeinato,
    corretto, scremato, intero, lungo, doppio, fermo, novello, rosato, brut, riserva, superiore, classico, doc,
    alla spina, in lattina, in bottiglia, non gassato]

clothing:
  words: [elegante, sportivo, estivo, invernale, attillato, aderente, imbottito, ricamato, stampato, strappato,
    impermeabile, comodo, caldo, morbido, a quadri, a quadretti, a fiori, a maniche corte, a maniche lunghe,
    senza maniche, da uomo, da donna, da bambino, da sera, da lavoro, da sci, da neve, da mare, da pioggia,
    col tacco, con il tacco, con i lacci, con il cappuccio, col cappuccio]

object:
  words: [elettrico, elettronico, automatico, manuale, digitale, portatile, pieghevole, moderno, antico, usato,
    rotto, rotondo, tondo, quadrato, ovale, rettangolare, comodo, veloce, pieno, vuoto, affilato, professionale,
    a motore, a batteria, a pile, a gas, a mano, da lavoro, da viaggio, da corsa]

body:
  words: [destro, sinistro, superiore, inferiore, anteriore, posteriore, umano, della mano, del piede]

illness:
  words: [acuto, cronico, grave, lieve, forte, virale, batterico, allergico, infantile, stagionale, alto]

metal:
  words: [puro, grezzo, fuso, lucido, massiccio, naturale]

job:
  rule: trade
  words: [professionista, esperto, capo, comunale, statale, pubblico, privato, specializzato, apprendista, donna]

kin:
  words: [materno, paterno, maggiore, minore, grande, piccolo, acquisito, adottivo, di primo grado,
    di secondo grado]

language:
  words: [antico, moderno, classico, arcaico, medievale, standard]

origin:
  words: [italiano, francese, inglese, tedesco, spagnolo, svizzero, americano, statunitense, canadese, australiano,
    messicano, argentino, brasiliano, cubano, giapponese, cinese, indiano, russo, turco, svedese, norvegese, danese,
    egiziano, classico, moderno]

sport:
  words: [maschile, femminile, agonistico, acrobatico, indoor, paralimpico, a squadre, a coppie, singolo]

shade:  # blu petrolio
  rule: shade
  words: [chiaro, scuro, chiarissimo, scurissimo, acceso, spento, vivo, vivace, intenso, pallido, tenue, brillante,
    forte, carico, cupo, profondo, medio, opaco, lucido, sporco, caldo, freddo, puro, sbiadito, slavato, antico,
    pastello, fluo, fluorescente, fosforescente, neon, elettrico, metallizzato, acido, shocking, bruciato, marcio,
    militare, marino, mare, cielo, notte, acqua, prato, erba, bosco, foglia, bottiglia, pisello, mela, fuoco,
    sangue, sole, limone, canarino, latte, fumo, topo, confetto]

compound:  # Anna Chiara
  rule: compound

shape:
  changes: yes
  words: [rotondo, tondo, quadrato, ovale, rettangolare, triangolare, piatto, appuntito, sferico, a punta]

temperature:
  changes: yes
  words: [caldo, freddo, tiepido, bollente, rovente, gelato, ghiacciato, congelato, surgelato, sciolto, fuso]

texture:
  changes: yes
  words: [morbido, soffice, duro, rigido, ruvido, liscio, secco, raffermo, croccante]

state:
  changes: yes
  words: [rotto, spento, guasto, scarico, fulminato, bruciato, sgonfio, bucato, marcio, acerbo, morto, appassito,
    spuntato, arrugginito, ammuffito, affondato, fermo]

fake:
  changes: yes
  redeems: yes
  words: [finto, falso, giocattolo, di peluche, di pezza, di plastilina, di pongo, di cera, di cioccolato,
    di marzapane, di zucchero, di neve, di ghiaccio, di sabbia, di lego, a dondolo, gonfiabile, telecomandato,
    disegnato, dipinto, immaginario, inventato, inesistente, invisibile, in miniatura, imbalsamato, d'aprile,
    di battaglia]

wild:  # folk names of plants and animals, which borrow any word: rondine di mare
  redeems: always
  words: [di mare, del mare, marino, d'acqua, acquatico, di terra, di prato, dei prati, di palude, volante,
    del diavolo, di venere, della madonna]

sweet:  # torta di mele, but not crema di funghi
  rule: dish
  of: [frutto, dolce, gusto-di-gelato, cereale]
  but: [cibo]
  words: [della nonna, di compleanno, di ricotta, alla ricotta, al latte, allo yogurt, al caffè, al rum, al liquore,
    al miele, alla cannella, allo zenzero, al cacao, alla marmellata, con la marmellata, di carote, di zucca,
    al mascarpone, al burro, a velo]

cured:  # salame di cinghiale, but not coppa di gelato
  of: [mammifero, uccello, spezia]
  but: [cibo, bevanda]
  words: [al tartufo, alle noci, al pistacchio, con i pistacchi, alle erbe, alle olive, con i buchi, a cubetti]

food:  # no words: another food in a free tail makes another dish
  but: [cibo, bevanda]

hue:  # no words: in a free tail, a thing of another colour may lend it (latte al cioccolato)
  but: [e-bianco, e-giallo, e-nero, e-rosso, e-verde]

place:  # Bari in Puglia
  names: [citta, regione-italiana, nazione, isola]
  words: [in Europa, in Asia, in Africa, in America, in Oceania, d'Africa, dell'Africa, d'America, d'Europa]

owner:  # il cane di mia nonna
  of: [parente]
  words: [del vicino, della vicina, dei vicini, del bambino, della maestra, del contadino]

free:  # tuorlo d'uovo, nebbia fitta
  rule: free

thing:  # for a place, where any description of a thing leaves it there
  rule: place
  also: [free, colour, size, material, shape, temperature, texture, state, cooking]
