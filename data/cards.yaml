# What a card's words mean besides the lexicons' own wordings and the facts. docs/formats.md explains the keys.

filler: [famoso, più famoso, noto, più noto, celebre, conosciuto, più conosciuto, molto, tipico, tradizionale, classico, comune,
  più comune, principale, importante, del mondo, nel mondo, al mondo, di tutto il mondo, che conosci, preferito, in generale]

linking: [vive, vivono, si, trova, trovano, nato, viene, vengono, proviene, provengono, originario, tipico, situato,
  prodotto, va, vanno, sono, "e'", base]

synonyms:
  - [nazione, stato, paese]
  - [mestiere, lavoro, professione]
  - [attrezzo, attrezzatura, strumento, utensile, arnese, equipaggiamento]
  - [marca, marchio, brand]
  - [cibo, alimento, pietanza]
  - [personaggio, protagonista]
  - [verdura, ortaggio]
  - [auto, automobile, macchina]
  - [canzone, brano]
  - [parte, componente]
  - [vestito, abito, indumento, abbigliamento]
  - [dio, divinità]
  - [tv, televisione, televisivo]
  - [telefono, cellulare, smartphone, telefonino]
  - [bici, bicicletta]
  - [moto, motocicletta]
  - [addobbo, decorazione]
  - [natale, natalizio]
  - [pasqua, pasquale]
  - [estate, estivo]
  - [inverno, invernale]
  - [autunno, autunnale]
  - [primavera, primaverile]
  - [calcio, calcistico]
  - [cinema, cinematografico]
  - [basket, pallacanestro]
  - [pallavolo, volley]
  - [albergo, hotel]
  - [termine, vocabolario, lessico, terminologia]
  - [squadra, club]

ambiguous: [stato, paese, stella, nome, lingua, moneta, segno, elemento, materia, forma, genere, mare, parte, capo, mezzo, strumento,
  verso, programma, serie, squadra, gusto, razza, modello, capitale, unità, lavoro, campione, centro, arma, gioco, primo, secondo,
  pianta, organo, tessuto, articolo, materiale, giorno, numero, cucciolo, apparato, dinastia, casata,
  taglio, figura, anatomia, accessorio, arredo, parla]

changing: [inglese, francese, spagnolo, tedesco, latino, dialetto, contrario, rovescio, anagramma, immaginario, inventato, fantasia,
  fantastico, inesistente, finto, falso, marca, non, tranne]

changing_into_names: [cartone, animato, film, cinema, fiaba, favola, fumetto, disney, libro, letteratura, serie, tv, televisione,
  videogioco, mitologia, mitologico, mito, leggendario, storia, zodiaco, peluche, nome, harry]

heads:
  - {words: [Ristorante, Parco, Bar, Zoo]}
  - {words: [Nomi propri, Nomi propri di persona], of: [nome-maschile, nome-femminile]}
  - {words: [Musicista], of: [cantante, compositore]}
  - words: [Personaggio di fantasia, Personaggio immaginario, Personaggio inventato]
    of: [personaggio-dei-cartoni, personaggio-delle-fiabe, personaggio-dei-videogiochi, harry-potter, supereroe, cattivo]
  - {words: [Paese, Stato], of: [nazione]}
  - {words: [Comune], of: [citta-italiana]}
  - {words: [Nome, Nome di persona, Nome proprio, Nome proprio di persona, Nome di battesimo, Nome maschile o femminile], of: [nome-maschile, nome-femminile]}
  - {words: [Parola, Vocabolo, Parola italiana, Parola del dizionario, Termine, Personaggio, Motivo, Ragione, Scusa, Frase, Modo, Abitudine, Situazione, Attività, Luogo, Posto]}
  - {words: [Attrice, Diva del cinema], of: [attore], facts: [donna]}
  - {words: [Scrittrice, Autrice], of: [scrittore], facts: [donna]}
  - {words: [Campionessa, Sportiva, Campionessa dello sport, Atleta donna], of: [campione-dello-sport], facts: [donna]}
  - {words: [Band, Gruppo musicale, Complesso musicale, Band musicale], of: [cantante], facts: [gruppo]}
  - {words: [Rapper, Trapper], of: [cantante], facts: [rap]}
  - {words: [Cantautore], of: [cantante], facts: [cantautore]}
  - {words: [DJ, Disc jockey], of: [cantante], facts: [dj]}
  - {words: [Tennista, Giocatore di tennis], of: [campione-dello-sport], facts: [tennis]}
  - {words: [Ciclista], of: [campione-dello-sport], facts: [ciclismo]}
  - {words: [Nuotatore], of: [campione-dello-sport], facts: [nuoto]}
  - {words: [Sciatore], of: [campione-dello-sport], facts: [sci]}
  - {words: [Cestista, Giocatore di basket, Giocatore di pallacanestro], of: [campione-dello-sport], facts: [pallacanestro]}
  - {words: [Pallavolista, Giocatore di pallavolo], of: [campione-dello-sport], facts: [pallavolo]}
  - {words: [Pugile], of: [campione-dello-sport], facts: [pugilato]}
  - {words: [Motociclista, Pilota di moto], of: [campione-dello-sport], facts: [motociclismo]}
  - {words: [Schermidore], of: [campione-dello-sport], facts: [scherma]}
  - {words: [Ginnasta], of: [campione-dello-sport], facts: [ginnastica]}
  - {words: [Golfista], of: [campione-dello-sport], facts: [golf]}
  - {words: [Rugbista, Giocatore di rugby], of: [campione-dello-sport], facts: [rugby]}
  - {words: [Portiere], of: [calciatore], facts: [portiere]}
  - {words: [Allenatore, Allenatore di calcio], of: [calciatore, personaggio-famoso], facts: [allenatore]}
  - {words: [Comico], of: [personaggio-famoso], facts: [comico]}
  - {words: [Regista], of: [personaggio-famoso], facts: [regista]}
  - {words: [Conduttore, Presentatore, Conduttore TV, Conduttore televisivo, Presentatore TV, Presentatore televisivo], of: [personaggio-famoso], facts: [conduttore]}
  - {words: [Giornalista], of: [personaggio-famoso], facts: [giornalista]}
  - {words: [Politico, Uomo politico], of: [personaggio-famoso], facts: [politico]}
  - {words: [Scienziato], of: [personaggio-famoso], facts: [scienziato]}
  - {words: [Inventore], of: [personaggio-famoso], facts: [inventore]}
  - {words: [Filosofo], of: [personaggio-famoso], facts: [filosofo]}
  - {words: [Esploratore], of: [personaggio-famoso], facts: [esploratore]}
  - {words: [Stilista], of: [personaggio-famoso], facts: [stilista]}
  - {words: [Chef], of: [personaggio-famoso], facts: [chef]}
  - {words: [Imprenditore], of: [personaggio-famoso], facts: [imprenditore]}
  - {words: [Influencer], of: [personaggio-famoso], facts: [influencer]}
  - {words: [Architetto], of: [personaggio-famoso], facts: [architetto]}
  - {words: [Condottiero], of: [personaggio-famoso], facts: [condottiero]}
  - {words: [Sovrano, Re o regina, Monarca], of: [personaggio-famoso], facts: [sovrano]}
  - {words: [Donna famosa], of: [personaggio-famoso], facts: [donna]}
  - {words: [Uomo famoso], of: [personaggio-famoso], facts: [uomo]}
  - {words: [Poeta], of: [scrittore], facts: [poeta]}
  - {words: [Scultore], of: [pittore], facts: [scultore]}
  - {words: [Erbivoro], of: [animale], facts: [erbivoro]}
  - {words: [Carnivoro], of: [animale], facts: [carnivoro]}
  - {words: [Onnivoro], of: [animale], facts: [onnivoro]}
  - {words: [Felino], of: [animale], facts: [felino]}
  - {words: [Canide], of: [animale], facts: [canide]}
  - {words: [Roditore], of: [animale], facts: [roditore]}
  - {words: [Primate, Scimmia], of: [animale], facts: [primate]}
  - {words: [Cetaceo], of: [animale], facts: [cetaceo]}
  - {words: [Marsupiale], of: [animale], facts: [marsupiale]}
  - {words: [Anfibio], of: [animale], facts: [anfibio]}
  - {words: [Crostaceo], of: [animale], facts: [crostaceo]}
  - {words: [Mollusco], of: [animale], facts: [mollusco]}
  - {words: [Serpente], of: [animale], facts: [serpente]}
  - {words: [Rapace], of: [animale], facts: [rapace]}
  - {words: [Squalo], of: [animale], facts: [squalo]}
  - {words: [Farfalla], of: [animale], facts: [farfalla]}
  - {words: [Ragno], of: [animale], facts: [ragno]}
  - {words: [Piatto, Ricetta, Specialità, Piatto tipico, Specialità culinaria], of: [piatto-tipico, piatto-straniero, dolce]}
  - {words: [Primo piatto], of: [piatto-tipico, piatto-straniero], facts: [primo]}
  - {words: [Secondo piatto], of: [piatto-tipico, piatto-straniero], facts: [secondo]}
  - {words: [Torta], of: [dolce], facts: [torta]}
  - {words: [Biscotto], of: [dolce], facts: [biscotto]}
  - {words: [Agrume], of: [frutto], facts: [agrume]}
  - {words: [Liquore], of: [bevanda], facts: [liquore]}
  - {words: [Cocktail], of: [bevanda], facts: [cocktail]}
  - {words: [Alcolico], of: [bevanda], facts: [alcolico]}
  # Cards that ask for more than a clue lists. "In campeggio" there are bungalows too, which nobody brings along.
  - {of: [al-supermercato], wider: yes, words: [Al market, Al supermercato, Si vede al supermercato]}
  - {of: [animale-notturno], wider: yes, words: [Esce di notte, È attivo di notte]}
  - {of: [arma], wider: yes, words: [Cose usate in battaglia, Oggetti usati in battaglia, Si usa in battaglia, Viene usato in battaglia, Viene utilizzato in battaglia]}
  - {of: [attrezzo], wider: yes, words: [Strumento da lavoro]}
  - {of: [calzatura], wider: yes, words: [Si compra nel negozio di scarpe, Si vende nel negozio di scarpe, Viene venduto nel negozio di scarpe]}
  - {of: [copricapo], wider: yes, words: [Lo teniamo in testa, Si mette in testa, Si porta in testa, Si tiene in testa, Va in testa]}
  - {of: [cosmetico], wider: yes, words: [Si trova in profumeria]}
  - {of: [dolce], wider: yes, words: [Si trova in pasticceria]}
  - {of: [e-appiccicoso], wider: yes, words: [Si attacca]}
  - {of: [e-fragile], wider: yes, words: [Da maneggiare con cura]}
  - {of: [edificio], wider: yes, words: [Costruzione in muratura, Opera in muratura, Struttura in muratura]}
  - {of: [elemento-chimico], wider: yes, words: [È un elemento]}
  - {of: [emozione], wider: yes, words: [Come ci si sente]}
  - {of: [festa], wider: yes, words: [Si festeggia]}
  - {of: [gusto-di-gelato, gelato-confezionato], wider: yes, words: [Si ordina in gelateria, Si sceglie in gelateria, Tipo di gelato, È un gelato]}
  - {of: [harry-potter], wider: yes, words: [A Hogwarts, Appare in Harry Potter, Compare in Harry Potter, Harry Potter, In Harry Potter, Saga di Harry Potter]}
  - {of: [imbarcazione], wider: yes, words: [Serve per navigare, Si usa per navigare, Va per mare, Viene usato per navigare, Viene utilizzato per navigare]}
  - {of: [in-campeggio], wider: yes, words: [Fa pensare al campeggio, In campeggio, In camping, Si vede in campeggio]}
  - {of: [in-cartoleria], wider: yes, words: [In cartoleria, Si trova in cartolibreria]}
  - {of: [in-cielo], wider: yes, words: [Si vede alzando gli occhi, Si vede guardando in alto, Sopra le nostre teste]}
  - {of: [in-farmacia], wider: yes, words: [In farmacia, In parafarmacia]}
  - {of: [in-pescheria], wider: yes, words: [In pescheria, Si trova al banco del pesce, Si trova al mercato del pesce, Si trova al mercato ittico, Si trova dal pescivendolo]}
  - {of: [in-valigia], wider: yes, words: [Serve in viaggio, Si porta in vacanza, Si porta in viaggio]}
  - {of: [lago], wider: yes, words: [Specchio d'acqua, Specchio d'acqua dolce]}
  - {of: [malattia], wider: yes, words: [Fa ammalare, Fa stare male]}
  - {of: [materia-scolastica], wider: yes, words: [In pagella, Nell'orario scolastico, Si impara a scuola]}
  - {of: [mezzo-di-trasporto], wider: yes, words: [Serve per viaggiare, Si usa per viaggiare, Viene usato per viaggiare, Viene utilizzato per viaggiare]}
  - {of: [mobile], wider: yes, words: [Complemento di arredamento, Complemento di arredo]}
  - {of: [modello-di-auto, produttore-di-auto], wider: yes, words: [Nome di un'auto, Nome di un'automobile]}
  - {of: [monumento], wider: yes, words: [Attrazione turistica famosa]}
  - {of: [nello-spazio], wider: yes, words: [Ha a che fare con l'astronomia, Riguarda l'astronomia]}
  - {of: [nuota], wider: yes, words: [Si muove in acqua, Si sposta in acqua]}
  - {of: [personaggio-dei-videogiochi], wider: yes, words: [Appare nei videogiochi, Compare nei videogiochi]}
  - {of: [personaggio-della-bibbia], wider: yes, words: [Appare nella Bibbia, Compare nella Bibbia, Se ne parla nella Bibbia, È citato nella Bibbia, È nominato nella Bibbia]}
  - {of: [personaggio-delle-fiabe], wider: yes, words: [Appare nelle favole, Appare nelle fiabe, Compare nelle favole, Compare nelle fiabe]}
  - {of: [personaggio-disney], wider: yes, words: [Compare nei cartoni Disney, Compare nei film Disney, Si trova nei cartoni Disney, Si trova nei film Disney]}
  - {of: [personaggio-famoso], wider: yes, words: [È famoso]}
  - {of: [personaggio-storico], wider: yes, words: [Si studia in storia]}
  - {of: [pesce], wider: yes, words: [Ha le branchie]}
  - {of: [pianeta], wider: yes, words: [Gira attorno al Sole, Gira intorno al Sole, Orbita attorno al Sole, Orbita intorno al Sole, Ruota attorno al Sole, Ruota intorno al Sole]}
  - {of: [pietra-preziosa], wider: yes, words: [Minerale prezioso]}
  - {of: [pokemon], wider: yes, words: [Personaggio dei Pokémon, Personaggio del mondo Pokémon]}
  - {of: [programma-tv], wider: yes, words: [È un programma]}
  - {of: [salume], wider: yes, words: [Al banco dei salumi]}
  - {of: [segno-zodiacale], wider: yes, words: [Si legge nell'oroscopo, È un segno]}
  - {of: [sport-olimpico], wider: yes, words: [Ai Giochi olimpici, Alle Olimpiadi, Si vede alle Olimpiadi]}
  - {of: [strumento-musicale], wider: yes, words: [Serve per fare musica, Serve per suonare, Si suona, Si usa per fare musica, Si usa per suonare, Viene usato per fare musica, Viene usato per suonare, Viene utilizzato per fare musica, Viene utilizzato per suonare]}
  - {of: [tessuto], wider: yes, words: [Prodotto tessile]}
  - {of: [tratto-del-carattere], wider: yes, words: [Aggettivo che descrive una persona, Aggettivo per una persona, Descrive com'è una persona, Descrive una persona]}
  - {of: [unita-di-misura], wider: yes, words: [È una misura]}
  - {of: [utensile-da-cucina, condimento], wider: yes, words: [Cose che servono per cucinare, Cose che si usano per cucinare, Cose che usi per cucinare, Lo usa il cuoco, Lo usa lo chef, Serve per cucinare, Serve per preparare da mangiare, Serve per preparare il cibo, Si usa per cucinare, Si utilizza per cucinare, Viene usato per cucinare, Viene utilizzato per cucinare]}
  - {of: [verdura], wider: yes, words: [Vegetale commestibile, Vegetale da mangiare]}
  # Subjective cards, which are judged on their letter alone.
  - {words: [È un film che fa piangere, Film che fanno piangere, Film commoventi, Film strappalacrime]}
  - {words: [È un personaggio che vorresti essere, Un personaggio che vorresti essere, Chi vorresti essere, Personaggi che vorresti essere]}
  - {words: [Fa ridere, Cose che fanno ridere, Cose buffe, Cose comiche]}
  - {words: [Fa piangere, Cose che fanno piangere, Motivi per piangere, Cose che fanno venire le lacrime]}
  - {words: [Rende felici, Cose che rendono felici, Cose che mettono di buon umore, Cose che danno gioia]}
  - {words: [Fa arrabbiare, Cose che fanno arrabbiare, Cose che danno fastidio, Cose irritanti, Cose che fanno innervosire]}
  - {words: [È noioso, Cose noiose, Cose che annoiano, Cose che fanno sbadigliare]}
  - {words: [È imbarazzante, Cose imbarazzanti, Cose che fanno arrossire, Figuracce, Cose di cui ci si vergogna]}
  - {words: [È romantico, Cose romantiche, Gesti romantici, Cose da innamorati]}
  - {words: [Fa schifo, Cose disgustose, Cose che fanno schifo, Cose schifose, Cose ripugnanti]}
  - {words: [È inutile, Cose inutili, Oggetti inutili, Cose che non servono a niente]}
  - {words: [È rilassante, Cose rilassanti, Modi per rilassarsi, Cose che calmano]}
  - {words: [È divertente, Cose divertenti, Modi per divertirsi, Cose spassose]}
  - {words: [È bello, Cose belle, Qualcosa di bello, Cose meravigliose]}
  - {words: [È brutto, Cose brutte, Qualcosa di brutto, Cose orribili]}
  - {words: [È difficile, Cose difficili, Cose difficili da fare, Cose complicate]}
  - {words: [È stressante, Cose stressanti, Cose che mettono ansia, Fonti di stress]}
  - {words: [È una scusa per un ritardo, Scuse per il ritardo, Motivi per arrivare tardi, Scuse per essere in ritardo]}
  - {words: [È una scusa per non aver fatto i compiti, Scuse per non fare i compiti, Scuse per i compiti non fatti, Scuse da dire alla maestra]}
  - {words: [È un motivo per litigare, Motivi per litigare, Cose per cui si litiga, Cause di litigio]}
  - {words: [È un motivo per lasciarsi, Motivi per lasciarsi, Motivi per divorziare, Motivi per lasciare il partner]}
  - {words: [È un motivo per festeggiare, Motivi per festeggiare, Motivi per fare festa, Motivi per brindare]}
  - {words: [È un motivo per essere licenziati, Motivi per essere licenziati, Cose che ti fanno licenziare, Motivi per perdere il lavoro]}
  - {words: [Lo porteresti su un'isola deserta, Cose da portare su un'isola deserta, Su un'isola deserta porterei, Cosa porteresti su un'isola deserta]}
  - {words: [Lo compreresti con un milione, Cose che compreresti con un milione, Cose da comprare se vinci alla lotteria, Se fossi ricco comprerei]}
  - {words: [È da fare almeno una volta nella vita, Cose da fare prima di morire, Cose da fare almeno una volta nella vita, Sogni nel cassetto]}
  - {words: [È un buon proposito, Buoni propositi, Propositi per l'anno nuovo, Propositi di Capodanno]}
  - {words: [È una cattiva abitudine, Cattive abitudini, Brutte abitudini, Brutti vizi]}
  - {words: [Si dimentica spesso, Cose che si dimenticano, Cose che si scordano, Cose facili da dimenticare]}
  - {words: [Si perde facilmente, Cose che si perdono, Cose che non si trovano mai, Cose facili da perdere]}
  - {words: [Si tiene nascosto, Cose che si nascondono, Cose da tenere nascoste, Cose che si tengono segrete]}
  - {words: [Si fa di nascosto, Cose che si fanno di nascosto, Cose che si fanno in segreto, Cose che fai quando nessuno ti vede]}
  - {words: [Non si fa al primo appuntamento, Cose da non fare al primo appuntamento, Errori al primo appuntamento, Cose da evitare al primo appuntamento]}
  - {words: [Lo dice la mamma, Cose che dice la mamma, Frasi da mamma, Frasi tipiche dei genitori]}
  - {words: [Si urla, Cose che si urlano, Cose che si gridano, Parole che si gridano]}
  - {words: [Si sogna, Cose che si sognano, Cose che si vedono in sogno, Sogni ricorrenti]}
  - {words: [Piace ai bambini, Cose che piacciono ai bambini, Cose che i bambini adorano, Cose amate dai bambini]}
  - {words: [È fuori moda, Cose fuori moda, Cose passate di moda, Cose superate]}
  - {words: [È un brutto regalo, Regali brutti, Regali sgraditi, Cose da non regalare, I peggiori regali]}
  - {words: [È un posto dove nascondersi, Posti dove nascondersi, Nascondigli, Posti per giocare a nascondino]}
  - {words: [Non si può comprare, Cose che non si comprano, Cose che non hanno prezzo, Cose che i soldi non possono comprare]}
  - {words: [Si fa quando piove, Cose da fare quando piove, Cose da fare in un giorno di pioggia, Passatempi per quando piove]}
  - {words: [Tiene svegli, Cose che tengono svegli, Cose che non fanno dormire, Cose che tolgono il sonno]}
  - {words: [È indispensabile, Cose indispensabili, Cose di cui non puoi fare a meno, Cose senza cui non si può vivere]}
  - {words: [È un cibo sano, Cibi sani, Cibi salutari, Cibi che fanno bene, Alimenti sani]}
  - {words: [Fa ingrassare, Cibi che fanno ingrassare, Cibi calorici, Cibi da evitare a dieta, Cibi ipercalorici]}
  - {words: [È un cibo che non piace, Cibi disgustosi, Cibi che odi, Cibi che non ti piacciono]}
  - {words: [Costa poco, Cose economiche, Cose che costano poco, Cose a buon mercato]}
  - {words: [È gratis, Cose gratis, Cose gratuite, Cose che non costano niente]}
  - {words: [Si compra online, Cose che si comprano online, Acquisti online, Si compra su internet]}
