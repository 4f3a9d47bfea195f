### Italian. This catalogue is model-translated, and no speaker has checked it.
### docs/languages.md says how to correct it.
###
### Terms: ring = anello; turn a ring = girare; step = scatto; space = casella; door = porta; wall = muro;
### way = strada; hub = centro; deck = mazzo; turn = turno; move = mossa; round = round; game = partita;
### sealed = sigillata; stake = posta; host = capotavola; people who run the server = chi gestisce il sito;
### clock = timer; overtime = supplementari; resign = abbandonare; concede = arrendersi;
### rematch = rivincita; quick match = partita veloce; over days = in differita; rated = classificata;
### rating = punteggio; replay = replay; record = registro; review = analisi; seed = seme;
### hint = indizio; puzzle = enigma; run = sprint; streak = serie; tournament = torneo;
### organiser = chi organizza; challenge = sfida.

## general

title = The Secret Labyrinth
close = Chiudi
cancel = Annulla
menu = Menu
confirm = { $action }: confermi?
listLocale = it

## cards

cards-troll-1 =
    { $form ->
        [definite] il troll di caverna
       *[plain] troll di caverna
    }
cards-troll-2 =
    { $form ->
        [definite] il goblin
       *[plain] goblin
    }
cards-troll-3 =
    { $form ->
        [definite] l’ogre
       *[plain] ogre
    }
cards-troll-4 =
    { $form ->
        [definite] l’orco
       *[plain] orco
    }
cards-troll-5 =
    { $form ->
        [definite] il ciclope
       *[plain] ciclope
    }
cards-troll-6 =
    { $form ->
        [definite] il minotauro
       *[plain] minotauro
    }
cards-treasure-1 =
    { $form ->
        [definite] il calice
       *[plain] calice
    }
cards-treasure-2 =
    { $form ->
        [definite] la corona
       *[plain] corona
    }
cards-treasure-3 =
    { $form ->
        [definite] il diamante
       *[plain] diamante
    }
cards-treasure-4 =
    { $form ->
        [definite] il forziere
       *[plain] forziere
    }
cards-treasure-5 =
    { $form ->
        [definite] il gioiello
       *[plain] gioiello
    }
cards-treasure-6 =
    { $form ->
        [definite] le monete
       *[plain] monete
    }
cards-creature-1 =
    { $form ->
        [definite] l’unicorno
       *[plain] unicorno
    }
cards-creature-2 =
    { $form ->
        [definite] il drago
       *[plain] drago
    }
cards-creature-3 =
    { $form ->
        [definite] il grifone
       *[plain] grifone
    }
cards-creature-4 =
    { $form ->
        [definite] la fata
       *[plain] fata
    }

## rings

rings-outer =
    { $form ->
        [definite] l’anello esterno
       *[plain] Anello esterno
    }
rings-middle =
    { $form ->
        [definite] l’anello di mezzo
       *[plain] Anello di mezzo
    }
rings-inner =
    { $form ->
        [definite] l’anello interno
       *[plain] Anello interno
    }

## ringsShort

ringsShort-outer = Esterno
ringsShort-middle = Di mezzo
ringsShort-inner = Interno

## kinds

kinds-troll = Troll
kinds-treasure = Tesori
kinds-creature = Creature

## choices

choices-rock = Sasso
choices-paper = Carta
choices-scissors = Forbici

## colours

colours-red = Rosso
colours-blue = Blu
colours-yellow = Giallo
colours-green = Verde

## bots

bots-easy = bot facile
bots-medium = bot medio
bots-hard = bot esperto
bots-master = bot maestro

## phrases

phrases-hello = Ciao!
phrases-good_luck = Buona fortuna!
phrases-nice_move = Bella mossa!
phrases-oops = Ops!
phrases-so_close = Per un pelo!
phrases-one_moment = Un attimo, per favore
phrases-thanks = Grazie!
phrases-good_game = Bella partita!

## names

names-withColour = { $name } ({ $colour })

## name

name-label = Il tuo nome
name-saved = Salvato
name-more = Altri nomi

## settings

settings-theme = Tema
settings-auto = Automatico
settings-light = Chiaro
settings-dark = Scuro
settings-language = Lingua
settings-switchTo = Passa a: { $language }
settings-translated = Questa traduzione l’ha fatta un computer, quindi può contenere errori.
settings-sound = Suoni
settings-chat = Mostra cosa dicono gli altri
settings-notify = Avvisami quando tocca a me

## home

home-pitch = Gira gli anelli, trova la strada e raccogli sei troll o sei tesori prima degli altri.
home-learn = Prima volta? Impara in tre minuti
home-playBot = Gioca contro un bot
home-friends = Gioca con gli amici
home-yours = Le tue partite
home-resume = Continua
home-answer = Rispondi
home-openTables = Tavoli aperti
home-join = Unisciti
home-live = Partite da guardare
home-watch = Guarda
home-noGames = Per ora non ci sono partite da guardare.
home-featured = Segui la partita in primo piano
home-free =
    { $count ->
        [one] { $count } posto libero
       *[other] { $count } posti liberi
    }
home-presence =
    { $people } online{ $games ->
        [0] { "" }
        [one] { " " }· { $games } partita in corso
       *[other] { " " }· { $games } partite in corso
    }
home-haveCode = Codice o link
home-open = Apri
home-badCode = Un codice ha sei o sette caratteri, tra lettere e cifre.
home-credit = Una versione non ufficiale del gioco da tavolo di Max J. Kobbert (Ravensburger, 1998). Immagini di Lorc, Delapouite e altri su game-icons.net, CC BY 3.0.
home-playNow = Gioca subito
home-friendsNote = Vicini o lontani
home-searchNote = Classificata, da 2 a 4
home-code = Ho un codice
home-codeNote = Tavolo o torneo
home-puzzlesNote = Con calma o a tempo
home-yourTurn = Tocca a te
home-allLeaders = Tutta la classifica
home-moreGames =
    { $count ->
        [one] Ancora { $count } partita
       *[other] Altre { $count } partite
    }{ $waiting ->
        [0] { "" }
       *[other] , in { $waiting } tocca a te
    }

## form

form-seats = Giocatori al massimo
form-level = Livello dei bot
form-levels-easy = Bot facile
form-levels-medium = Bot medio
form-levels-hard = Bot esperto
form-levels-master = Bot maestro
form-clock = Tempo per mossa
form-days =
    { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
form-players = Giocatori (si parte quando ci sono tutti)
form-rounds = Limite di round
form-stir = Il vortice (regola della casa)
form-listed = Mostra nella pagina iniziale
form-rated = Partita classificata
form-spectators = Ammetti spettatori
form-lighting = Illumina le caselle raggiungibili
form-more = Altre impostazioni
form-create = Crea un tavolo
form-preset = Tipo di partita
form-goal = Troll o tesori per vincere
form-next = Al tavolo potrai invitare gli amici con un link e aggiungere bot o giocatori su questo dispositivo.

## oneScreen

oneScreen-about = Passatevi il dispositivo: il gioco dice a chi tocca.
oneScreen-name = Il suo nome
oneScreen-move = { $name }: cerca { INFLECT($card, form: "definite") }
oneScreen-after = { $name }: e adesso?
oneScreen-choose =
    { $attempt ->
        [1] Duello! { $name }, scegli in segreto
       *[other] Pari. { $name }, scegli ancora ({ $attempt }/10)
    }
oneScreen-lookAway = Occhi chiusi, tranne { $name }!
oneScreen-ready = Nessuno guarda
oneScreen-resignWhy = { $name } lascia la partita e restituisce le sue carte.
oneScreen-review = Chi ha trovato quali strade?
oneScreen-moveNoCard = { $name }: cerca un duello
oneScreen-add = Aggiungi qualcuno su questo dispositivo
oneScreen-seat = Aggiungi al tavolo

## options

options-clock =
    { $seconds ->
        [0] Senza timer
        [one] { $seconds } secondo
       *[other] { $seconds } secondi
    }
options-rounds = { $count } round
options-overtime = Supplementari dopo il round { $round }
options-stir = Con il vortice
options-rated = Classificata
options-noSpectators = Senza spettatori
options-noLighting = Senza luce
options-clockMinutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    }
options-clockDays =
    { $days ->
        [one] { $days } giorno a mossa
       *[other] { $days } giorni a mossa
    }
options-clockHours =
    { $hours ->
        [one] { $hours } ora a mossa
       *[other] { $hours } ore a mossa
    }
options-goal = Si vince a { $goal }

## search

search-title = Partita veloce
search-about = Una partita classificata contro persone vere: 60 secondi a mossa, con il vortice.
search-seats = { $count } giocatori
search-waiting = { $count } in attesa
search-missing =
    { $count ->
        [one] Manca ancora { $count } persona.
       *[other] Mancano ancora { $count } persone.
    }
search-widening = Ci sono abbastanza persone. Cerchiamo i punteggi più vicini, per 25 secondi al massimo.
search-penalty = Hai lasciato diverse partite prima dell’inizio, quindi la tua ricerca parte un po’ più tardi.
search-botMeanwhile = Intanto sfida un bot
search-stop = Ferma la ricerca
search-note = Ricerca
search-found = C’è una partita pronta
search-ask = Ci vai subito? Potrai tornare dalla pagina iniziale.
search-askSeat = Ci vai subito? Quando la partita inizia, perdi il posto al tavolo dove stai aspettando.
search-askClock = Ci vai subito? Il timer dell’altra partita non si ferma.
search-stay = Resta qui
search-go = Vai alla partita
search-noShow = Hai di nuovo il tuo posto in coda.

## notices

notices-started = La tua partita è iniziata.
notices-running = La tua partita è in corso.
notices-go = Vai
notices-rematch = { $name } vuole la rivincita.
notices-challenge = { $name } ti sfida.
notices-revealed = La tua scelta nel duello è stata svelata.
notices-see = Guarda com’è andata
notices-accept = Gioca
notices-removed = { $name } ti ha tolto il posto al tavolo.
notices-other_game = La tua partita è iniziata, quindi il tuo posto a un altro tavolo è stato liberato.
notices-all = Avvisi ({ $count })
notices-dismissAll = Elimina tutti
notices-awaited = { $name } è al tavolo e ti aspetta.
notices-over = La partita è finita.
notices-stayedAway = { $name } non c’era all’inizio.
notices-youStayedAway = Non c’eri all’inizio.
notices-absent = Non c’eri, quindi devi sederti di nuovo.
notices-expired = Non hai preso posto in tempo.
notices-missed = Il tempo è scaduto e hai saltato una mossa.
notices-putOut = Non c’eri, quindi { $name } ti ha fatto uscire dalla partita.
notices-bot_played = Non c’eri, quindi { $name } ha fatto giocare un bot per te.
notices-tournament_over = Il torneo è finito.
notices-tournament_cut_short = Il torneo è terminato in anticipo.
notices-place = Il tuo posto: { $place }.
notices-tournament_removed = { $name } ha tolto il tuo nome dal torneo.
notices-tournament_renamed = { $name } ha cambiato il tuo nome nel torneo.
notices-turn = Tocca a te!
notices-duel = Un duello ti aspetta!
notices-hurry = Il tuo tempo sta per scadere!
notices-with = Con { LIST($names) }

## watch

watch-looking = Cerchiamo una partita…
watch-over = Tra un attimo arriva la prossima partita.
watch-deserted = Sono andati via tutti. Tra un attimo si cambia tavolo.

## leaderboard

leaderboard-title = Classifica
leaderboard-empty = Non c’è ancora nessuno.
leaderboard-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
leaderboard-how = Danno punti solo le partite classificate tra giocatori che ne hanno già fatte cinque, contro almeno tre persone diverse.

## profile

profile-title = Profilo
profile-rating = Punteggio
profile-provisional = Punteggio provvisorio per le prime cinque.
profile-games =
    { $count ->
        [one] { $count } partita classificata.
       *[other] { $count } partite classificate.
    }
profile-summary =
    { $games ->
        [one] Punteggio { $rating } · { $games } partita
       *[other] Punteggio { $rating } · { $games } partite
    }
profile-chart = Il punteggio è passato da { $from } a { $to }.
profile-past = Partite giocate
profile-none = Ancora nessuna.
profile-older = Partite più vecchie
profile-downloadAll = Scarica tutte le mie partite
profile-against = contro { LIST($names) }
profile-labelledOpponent = { $name } ({ $label })

## account

account-title = La tua pagina
account-transfer-title = Gioca su un altro dispositivo
account-transfer-about = Apri un link sull’altro dispositivo per avere lo stesso profilo su entrambi. Vale una volta sola, per dieci minuti. Non darlo a nessuno.
account-transfer-make = Crea un link
account-transfer-field = Link per l’altro dispositivo
account-transfer-used = Un altro dispositivo è entrato a tuo nome.
account-recovery-title = Codice di recupero
account-recovery-about = Senza codice, se cancelli i dati di questo browser perdi il punteggio e i tuoi posti ai tavoli. Un nuovo codice sostituisce quello vecchio.
account-recovery-make = Crea un codice di recupero
account-recovery-field = Tienilo al sicuro
account-replaceCode = Sostituisci il codice
account-replaceCodeWhy = Hai già un codice di recupero. Se ne crei uno nuovo, quello che hai annotato non funzionerà più.
account-arrival = Questo link porta in questo browser il profilo di chi l’ha mandato.
account-accept = Usa quel profilo
account-haveRecovery = Hai un codice di recupero?
account-pasteLink = Qui puoi anche incollare il link dell’altro dispositivo.
account-recover = Recupera
account-signOut = Esci da questo dispositivo
account-signOutNow = Esci adesso
account-delete = Elimina il mio profilo
account-deleteWhy = Abbandoni le tue partite. Nome, punteggio e cronologia vengono cancellati per sempre.

leave-signOut = Questo browser dimenticherà { $name }.
leave-replace = Se questo codice o link è di un’altra persona, questo browser dimenticherà { $name }.
leave-noWayBack = Non hai un codice di recupero né un altro dispositivo. Senza un codice perdi per sempre nome, punteggio e partite.
leave-otherDevices = Non hai un codice di recupero, quindi potrai tornare solo con un altro dispositivo. Altri dispositivi collegati: { $count }.
leave-hasCode = Hai un codice di recupero e puoi usarlo per tornare. Se non lo trovi, prima creane uno nuovo nella tua pagina.
leave-streak = Perderai la tua serie di enigmi ({ $streak }).
leave-duel-lost = La tua scelta in un duello è sigillata solo su questo dispositivo. Se continui, perderai quel duello.
leave-duel-needsLinkedDevice = La tua scelta in un duello è sigillata qui. Perderai quel duello, se non lo finisci su un dispositivo che hai collegato a questo con un link.
leave-games = Partite in corso che lasci: { $count }.
leave-tournaments = Tornei che lasci: { LIST($names) }.
leave-companions = Le persone aggiunte su questo dispositivo vengono eliminate e abbandonano le loro partite: { LIST($names) }.
leave-refused = Questo browser non è più collegato al tuo profilo. Puoi tornare dalla tua pagina, con un codice di recupero o un link da un altro dispositivo.

safety-title = Blocca o segnala
safety-player = Di chi si tratta?
safety-blockAbout = Se blocchi una persona, non ricevi più i suoi messaggi né i suoi inviti, e non la incontri nelle partite veloci. Non può sedersi ai tuoi tavoli né vedere quando sei online. Non verrà avvisata.
safety-block = Blocca
safety-unblock = Sblocca
safety-blocked = Persone bloccate
safety-tooManyBlocks = Non puoi bloccare altre persone. Prima sblocca qualcuno nella tua pagina.
safety-reason = Dillo a chi gestisce il sito
safety-reasons-name = Ha un nome offensivo
safety-reasons-pestering = Mi dà fastidio
safety-reasons-stalling = Rallenta la partita
safety-reasons-cheating = Sta barando
safety-report = Invia segnalazione
safety-reported = Grazie. La segnalazione è stata inviata, e quella persona non verrà avvisata.
safety-tooManyReports = Oggi hai inviato molte segnalazioni. Riprova domani.

privacy-title = Privacy
privacy-never = Questo gioco non ti chiede il vero nome, l’e-mail o l’età. Non ha pubblicità né tracciamento, e non salva il tuo indirizzo IP.
privacy-guest = Nome, punteggio, progressi negli enigmi ed elenco delle partite restano salvati per { $days } giorni dopo la tua ultima visita, o per { $unused } giorni se hai solo dato un’occhiata. Chiunque può vedere il tuo nome, il tuo punteggio e le tue partite pubbliche. Chi ha giocato con te vede quando sei online.
privacy-seen = Partite e tornei mostrano il tuo nome attuale, quindi un nuovo nome sostituisce ovunque quello vecchio. Gli sconosciuti vedono la data delle tue partite, ma non l’ora.
privacy-games =
    { $days ->
        [0] Le partite e i tornei che finiscono oggi restano salvati per sempre, con nomi e mosse.
        [one] Le partite e i tornei che finiscono oggi restano salvati per un giorno, con nomi e mosse.
       *[other] Le partite e i tornei che finiscono oggi restano salvati per { $days } giorni, con nomi e mosse.
    } La chat resta salvata solo nelle partite in differita, per { $phrases } giorni dall’ultima visita di un giocatore.
privacy-blocked = Una persona che blocchi non può vedere quando sei online né sedersi ai tuoi tavoli, e non viene avvisata.
privacy-safety = Un blocco dura { $blocks } giorni. Una segnalazione resta salvata per { $reports } giorni, e la vede solo chi gestisce il sito.
privacy-notices = Gli avvisi su ciò che è successo mentre non c’eri restano salvati fino a { $days } giorni.
privacy-device = Il browser conserva le tue impostazioni e un cookie che serve a riconoscerti. Se attivi le notifiche, il loro indirizzo resta salvato per { $days } giorni dopo la tua ultima visita.
privacy-browser = Il browser conserva anche ciò che serve alle tue partite, come le scelte nei duelli e le persone aggiunte. Quando esci viene tolto tutto, tranne le impostazioni.
privacy-delete = Puoi eliminare il tuo profilo quando vuoi, dalla tua pagina. Le tue partite restano, ma senza il tuo nome. Il tuo numero di giocatore resta annotato per { $days } giorni, perché un backup non ripristini il profilo.
privacy-backups = Il tuo nome può restare nei backup del sito al massimo per { $days ->
        [one] un giorno
       *[other] { $days } giorni
    }.
privacy-otherBackups = Se chi gestisce il sito fa dei backup, il tuo nome può trovarsi ancora lì. Puoi chiedere per quanto tempo.
privacy-contact = Puoi contattare chi gestisce il sito qui:

## connection

connection-connecting = Apriamo il tavolo…
connection-lost = Connessione persa. Riproviamo…
connection-goneWhy = Controlla il link. I tavoli vengono tolti qualche tempo dopo la partita.
connection-home = Pagina iniziale
connection-outdated = C’è una nuova versione.
connection-reload = Ricarica
connection-retry = Riprova
connection-broken = Questa pagina si è bloccata
connection-brokenWhy = Forse il server è stato aggiornato. Le tue partite sono al sicuro: ricarica per ritrovarle.
connection-wrongCodes = Dalla tua rete sono arrivati troppi codici sbagliati. Aspetta un minuto…
connection-tooManyTabs = Il gioco è aperto in troppe schede. Chiudine qualcuna.

## waiting

waiting-title =
    { $free ->
        [one] C’è ancora { $free } posto
       *[other] Ci sono ancora { $free } posti
    }
waiting-invite = Manda questo link ai tuoi amici
waiting-localOnly = Questo link funziona solo su questo computer.
waiting-letOthersIn = Per gli altri dispositivi della tua rete, avvia il server con { $code }.
waiting-nameAddress = In un container o dietro un proxy, indicagli il suo indirizzo con { $code }.
waiting-code = Codice del tavolo
waiting-qr = Il link come codice QR
waiting-copy = Copia
waiting-copied = Copiato
waiting-free = Posto libero
waiting-reserved = Riservato per { $name }
waiting-yours = Riservato per te
waiting-host = capotavola
waiting-decline = No, grazie
waiting-declined = { $name } non vuole un’altra partita.
waiting-expired = { $name } manca all’appello.
waiting-secondClock = Stai già giocando una partita con il timer. I due timer andrebbero avanti insieme.
waiting-full = I posti sono tutti presi. Puoi restare a guardare.
waiting-sit = Prendi posto
waiting-leave = Lascia il posto
waiting-addBot = Aggiungi un bot
waiting-remove = Rimuovi { $name }
waiting-start = Inizia in { $count }

## table

table-round = Round { $round }/{ $limit }
table-deck = { $count } nel mazzo
table-noDeck = Mazzo vuoto
table-watching =
    { $count ->
        [one] { $count } guarda
       *[other] { $count } guardano
    }
table-spectating = Stai guardando
table-overtime = Supplementari: si attraversano i muri.
table-overtimeShort = Supplementari
table-emptyDeck = Il mazzo è vuoto. Vinci carte nei duelli.
table-paused = Il timer aspetta che qualcuno torni.
table-you = tu
table-here = qui
table-away = assente
table-resigned = ritiro
table-out = fuori
table-deleted = Profilo eliminato
table-missed =
    { $count ->
        [one] { $count } saltata
       *[other] { $count } saltate
    }
table-players = Giocatori
table-controls = Comandi
table-log = Cos’è successo
table-chat = Di’ qualcosa
table-board = Il tabellone. Si cerca { INFLECT($card, form: "definite") }, in { $space }.
table-resign = Abbandona
table-resignWhy = La tua pedina lascia il tabellone e restituisci le carte. Puoi restare a guardare.
table-handOver = Fai giocare un bot per me
table-takenOver = Un bot gioca per te
table-takeBack = Torna a giocare
table-bot = bot
table-botPlays = gioca il bot
table-yourTurn = Tocca a te!
table-challenged = Ti sfidano!
table-duelCheckFailed = Il risultato di un duello non corrisponde alle scelte sigillate. Questo server non è affidabile.
table-boardNoCard = Il tabellone.
table-said = { $name }: { $phrase }

## stir

stir-about = Dopo cinque turni di fila in cui nessuno prende o perde una carta, gli anelli girano a caso.
stir-happened = Un vortice gira gli anelli!
stir-count = Turni prima del vortice: { $count }.

## clock

clock-days =
    { $days } g{ $hours ->
        [0] { "" }
       *[other] { " " }{ $hours } h
    }
clock-hours =
    { $hours } h{ $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } min
    }
clock-ownWarning =
    { $count ->
        [1] Se salti un’altra mossa, sei fuori!
       *[other] Se salti altre { $count } mosse, sei fuori.
    }
clock-warning =
    { $count ->
        [1] Se salta un’altra mossa, { $name } è fuori.
       *[other] Se salta altre { $count } mosse, { $name } è fuori.
    }

## forfeit

forfeit-missed_moves =
    { LIST($names) } { COUNT($names) ->
        [1] ha saltato troppe mosse ed è
       *[other] hanno saltato troppe mosse e sono
    } fuori.
forfeit-absent =
    Assenza troppo lunga: { LIST($names) } { COUNT($names) ->
        [1] è
       *[other] sono
    } fuori.
forfeitOwn-missed_moves = Hai saltato troppe mosse e sei fuori.
forfeitOwn-absent = Assenza troppo lunga: sei fuori.

## absence

absence-hand_over-action = Metti un bot
absence-hand_over-label = Metti un bot per { $name }
absence-hand_over-why = { $name } non c’è. Un bot gioca al suo posto finché non torna.
absence-remove-action = Rimuovi
absence-remove-label = Rimuovi { $name }
absence-remove-why = { $name } manca da una mossa intera. Uscirà da questa partita per sempre.
absence-cannotRemove = Qui non si può rimuovere nessuno. Chi salta tre mosse è fuori.
absence-stillThere = Ci sei ancora?
absence-here = Ci sono

## move

move-own = Tocca a te: cerca { INFLECT($card, form: "definite") }
move-other = Gioca { $name }
move-howTo = Gira gli anelli per aprire una strada. Una volta su due non c’è: allora avvicinati.
move-unlit = Trova tu la strada, poi scegli una casella.
move-inReach = La strada è libera.
move-privately = Intanto puoi provare gli anelli. Lo vedi solo tu.
move-innerAlone = L’anello interno non gira da solo. Gira anche un altro anello di uno scatto.
move-innerWithTwo = L’anello interno gira solo se l’altro fa uno scatto, non due.
move-innerIdle = Qui l’anello interno non serve.
move-anticlockwise = { INFLECT($ring) } in senso antiorario
move-clockwise = { INFLECT($ring) } in senso orario
move-reset = Rimetti a posto gli anelli
move-hint = Indizio
move-undo = Annulla l’ultima mossa
move-replay = Rivedi l’ultimo turno
move-destination = Vai in
move-here = resta qui
move-take = Prendi { INFLECT($card, form: "definite") }
move-meet = Raggiungi { LIST($names) }
move-go = Vai qui
move-turnOnly = Gira e resta qui
move-pass = Resta e passa
move-andEnd = …e finisci il turno
move-ownNoCard = Tocca a te: cerca un duello
move-spaceWithNotes = { $space } ({ LIST($notes, separator: ", ") })

## hint

hint-none = Stavolta non c’è strada, ed è normale. Chiedi ancora per sapere dove aspettare.
hint-nobody = In questo turno non puoi raggiungere nessuno. Chiedi ancora per sapere dove aspettare.
hint-exists = Una strada c’è. Chiedi ancora per sapere quale anello girare.
hint-existsToDuel = C’è una strada per un duello. Chiedi ancora per sapere quale anello girare.
hint-rings =
    { COUNT($rings) ->
        [0] Non serve girare nessun anello.
       *[other] Gira { LIST($rings, form: "definite") }. Chiedi ancora per vedere come.
    }
hint-shown = Ecco la strada.
hint-close = Aspetta qui: alla carta mancherà un solo turno.
hint-closer = Aspetta qui: ti avvicini alla carta.
hint-closerToDuel = Aspetta qui: ti avvicini a un duello.
hint-untried = Aspetta qui: le mosse che avvicinano sono già state provate tutte.
hint-beforeStir = Aspetta qui. Dopo questo turno arriva il vortice.
hint-blocks = Dopo questa mossa, { $name } non può raggiungere la carta.
hint-closeAndBlocks = Da qui ti manca un turno alla carta, e { $name } non può raggiungerla.

## after

after-title = Tocca a te: e adesso?
after-duel = Sfida { $name }
after-stakes = Sfida { $name } per…
after-back = Indietro
after-holdings = tu { $own }, rivale { $theirs }
after-one = Una carta
after-die = Dado 1⁠–⁠4
after-creature = Turno extra o pescata: costa 1 creatura.
after-extraTurn = Turno extra
after-draw = Pesca da { $name }
after-end = Fine turno
after-stakeLabel = { $kind }: { $stake }

## duel

duel-title = Duello: { $attacker } contro { $defender }
duel-for =
    { $group ->
        [treasure] Duello per i tesori
       *[troll] Duello per i troll
    }
duel-risks =
    { $count ->
        [0] { $name } non ha niente da perdere.
       *[other] { $name } può perdere { INFLECT($stake) }.
    }
duel-choose = Duello! Scegli in segreto
duel-again = Pari. Scegli ancora ({ $attempt }/10)
duel-choosing =
    { LIST($names) } { COUNT($names) ->
        [1] sta
       *[other] stanno
    } scegliendo.
duel-opening =
    { LIST($names) } { COUNT($names) ->
        [1] deve
       *[other] devono
    } svelare la scelta.
duel-thinking = sceglie…
duel-sealed = sigillata
duel-standIn = Tempo scaduto. Ha scelto la sorte per te.
duel-atRandom = a caso
duel-lostSecret = Questo browser non ha la tua scelta sigillata: l’hai fatta su un altro dispositivo, o i dati sono stati cancellati. Apri la partita dove hai scelto, oppure arrenditi.
duel-concede = Arrenditi
duel-concedeWhy = Perdi questo duello e la posta. La partita continua.
duel-tie = Pari
duel-wins = Vince { $name }
duel-false = non corrisponde
duel-nothing = niente da perdere
duel-own = Hai scelto: { $choice }
duel-skip = Tocca per saltare
duel-conceded = si arrende

## result

result-won = Hai vinto!
result-winners =
    { COUNT($names) ->
        [1] Vince { LIST($names) }
       *[other] Vincono { LIST($names) }
    }
result-nobody = Non vince nessuno
result-goalReached =
    { $goal ->
        [6] Tutte e sei le carte.
       *[other] L’obiettivo era di { $goal } carte.
    }
result-reasons-round_limit = L’ultimo round è finito.
result-reasons-last_player = Tutti gli altri hanno abbandonato.
result-reasons-abandoned = Nessuno ha giocato per 14 giorni.
result-reasons-called_off = La partita è stata annullata.
result-place = { $place }º
result-rematch = Rivincita
result-joinRematch = Gioca la rivincita
result-searchAgain = Nuova partita
result-showBoard = Tocca per vedere il tabellone

## callOff

callOffBy-no_show =
    { $who ->
        [you] Non hai fatto in tempo ad arrivare.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] manca
               *[other] mancano
            } all’appello.
       *[someone] Qualcuno manca all’appello.
    }
callOffBy-declined =
    { $who ->
        [you] Hai scelto di non giocare.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] ha
               *[other] hanno
            } scelto di non giocare.
       *[someone] Qualcuno ha scelto di non giocare.
    }
callOffBy-resigned =
    { $who ->
        [you] Hai abbandonato prima che tutti avessero mosso.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] ha
               *[other] hanno
            } abbandonato prima che tutti avessero mosso.
       *[someone] Qualcuno ha abbandonato prima che tutti avessero mosso.
    }
callOffBy-absent =
    { $who ->
        [you] Hai lasciato il tavolo prima che tutti avessero mosso.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] ha
               *[other] hanno
            } lasciato il tavolo prima che tutti avessero mosso.
       *[someone] Qualcuno ha lasciato il tavolo prima che tutti avessero mosso.
    }
callOffBy-other_game =
    { $who ->
        [you] Hai iniziato un’altra partita.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] ha
               *[other] hanno
            } iniziato un’altra partita.
       *[someone] Qualcuno ha iniziato un’altra partita.
    }
callOff-withdrawn = Sono rimasti troppo pochi giocatori.
callOff-idle = Qui non è successo niente per 14 giorni.
callOff-operator = L’ha chiusa chi gestisce il sito.

## log

log-started = Comincia { $name }.
log-moved =
    { COUNT($turns) ->
        [0] { $name } va in { $space }.
       *[other] { $name } gira { LIST($turns) }, poi va in { $space }.
    }
log-took = { $name } prende { INFLECT($card, form: "definite") }.
log-turnedUp = Ora tutti cercano { INFLECT($card, form: "definite") }.
log-duel =
    { $attacker } sfida { $defender } per i { $group ->
        [treasure] tesori
       *[troll] troll
    }.{ $face ->
        [0] { "" }
       *[other] { " " }Il dado segna { $face }.
    }
log-conceded = { $name } si arrende.
log-duelWon =
    { COUNT($cards) ->
        [0] { $name } vince il duello, ma non c’è niente da prendere.
       *[other] { $name } vince il duello e ottiene { LIST($cards, form: "definite") }.
    }
log-duelDrawn = Il duello finisce in parità.
log-extraTurn = { $name } gioca { INFLECT($creature, form: "definite") } per un turno extra.
log-drew = { $name } gioca { INFLECT($creature, form: "definite") } e pesca { INFLECT($card, form: "definite") } da { $opponent }.
log-missed = Tempo scaduto per { $name }.
log-missedChoice = Tempo scaduto per { $name }: sceglie la sorte.
log-resigned = { $name } abbandona.
log-handedOver = Ora un bot gioca per { $name }.
log-takenBack = { $name } è di nuovo qui.
log-over = La partita è finita.
log-clockwise = { INFLECT($ring, form: "definite") } di { $steps } in senso orario
log-anticlockwise = { INFLECT($ring, form: "definite") } di { $steps } in senso antiorario
log-stayed =
    { COUNT($turns) ->
        [0] { $name } passa.
       *[other] { $name } gira { LIST($turns) }.
    }
log-reveal = { $name }: { $choice }
log-standIn = { $name }: { $choice } (a caso)
log-throw = { LIST($reveals, separator: ", ") }.

## narration

narration-title = Il tabellone a parole
narration-rotation =
    { COUNT($turns) ->
        [0] Nessun anello è girato.
       *[other] Provi a girare { LIST($turns) }.
    }
narration-reach =
    { $count ->
        [one] { $count } casella raggiungibile
       *[other] { $count } caselle raggiungibili
    }{ COUNT($among) ->
        [0] { "" }
       *[other] : { LIST($among) }
    }.
narration-stands = { $what }: in { $space }, a ore { $hour }.
narration-corridor =
    { LIST($spaces, separator: ", ") }{ COUNT($outward) ->
        [0] { "" }
       *[other] ; porte verso l’esterno a ore { LIST($outward) }
    }{ COUNT($inward) ->
        [0] { "" }
       *[other] ; porte verso l’interno a ore { LIST($inward) }
    }.
narration-band = { $letter }: { LIST($corridors, separator: " ") }

## keys

keys-title = Tasti
keys-turn-key = 1 2 3
keys-turn-effect = Gira l’anello esterno, di mezzo o interno; con Maiusc, nell’altro senso
keys-select-key = ← →
keys-select-effect = Scegli una casella
keys-confirm-key = Invio
keys-confirm-effect = Conferma la mossa
keys-reset-key = Esc
keys-reset-effect = Rimetti a posto gli anelli
keys-hint-key = H
keys-hint-effect = Indizio
keys-play-key = Spazio
keys-play-effect = Avvia o metti in pausa
keys-step-key = ← →
keys-step-effect = Un passo indietro o avanti
keys-jump-key = Home, Fine
keys-jump-effect = Vai all’inizio o alla fine

## learn

learn-step = { $step }/{ $count }: { $title }
learn-next = Prossima lezione
learn-retry = Riprova
learn-missed = Non proprio. Se ti blocchi, la lampadina ti dà un indizio.
learn-lessons-walk-title = Prendi una carta
learn-lessons-walk-task = Sei il triangolo rosso e puoi andare su ogni casella illuminata. Al centro vedi la carta da cercare. Prendila!
learn-lessons-walk-done = È tua! Con sei troll o sei tesori vinci la partita.
learn-lessons-ring-title = Gira un anello
learn-lessons-ring-task = Una porta arancione chiusa dà su un muro. Trascina l’anello verde di uno scatto in senso orario, così due porte si incontrano.
learn-lessons-ring-done = A ogni turno puoi girare l’anello esterno o quello di mezzo di uno o due scatti.
learn-lessons-inner-title = L’anello interno
learn-lessons-inner-task = Gira l’anello blu di uno scatto in senso antiorario. Poi gira quello viola finché si apre la strada.
learn-lessons-inner-done = L’anello interno gira quanto vuoi, ma solo se un altro fa uno scatto. Una volta su due non c’è strada: allora avvicinati.
learn-lessons-creature-title = Le creature
learn-lessons-creature-task = Prendi l’unicorno. Giocalo per avere un turno extra e prendi anche la carta dopo.
learn-lessons-creature-done = Con una creatura puoi anche pescare alla cieca da un avversario. E puoi tenerla per dopo.
learn-lessons-duel-title = I duelli
learn-lessons-duel-task = La carta è irraggiungibile. Scegli la casella di Ariadne, il cerchio giallo, vai lì e sfidala a duello.
learn-lessons-duel-done = Chi vince prende la posta, in attacco o in difesa. Sfida chi ha da perdere più di te.
learn-lessons-hunt-title = La caccia
learn-lessons-hunt-task = Il mazzo è vuoto e Ariadne ha il tuo sesto troll. Raggiungila e vincilo! Oggi gioca solo forbici.
learn-won =
    { $group ->
        [treasure] Sei tesori
       *[troll] Sei troll
    }: hai vinto! Il gioco è tutto qui.

## rules

rules-open = Regole
rules-title = Come si gioca
rules-wall = Muro
rules-door = Porta chiusa
rules-passage = Passaggio
rules-sections-goal-title = L’obiettivo
rules-sections-goal-body = Raccogli tutti e sei i troll o tutti e sei i tesori prima degli altri. A un tavolo possono bastarne meno, per esempio tre. Al centro vedi la carta da cercare: fermati sulla sua figura per prenderla.
rules-sections-turn-title = 1. Gira, se vuoi
rules-sections-turn-body = Gira l’anello esterno o quello di mezzo di uno o due scatti. Se lo giri di uno solo, puoi girare anche l’anello interno quanto vuoi. Le pedine girano con il loro anello.
rules-sections-walk-title = 2. Cammina, se vuoi
rules-sections-walk-body = Vai fin dove vuoi nella luce dorata. Dove due porte si incontrano, si apre un passaggio. Le stelle bianche segnano i corridoi che portano alla carta: uniscili alla tua luce. Le pedine non bloccano mai la strada.
rules-sections-waiting-title = Non c’è strada? È normale
rules-sections-waiting-body = Una volta su due, la carta non si può proprio raggiungere. Avvicinati per il prossimo turno, o lascia gli anelli in modo che chi gioca dopo di te non ci arrivi. La lampadina ti mostra una mossa così.
rules-sections-duel-title = 3. Il duello
rules-sections-duel-body = Se arrivi sulla casella di un avversario, puoi sfidarlo. Scegli troll o tesori, e poi la posta: una carta, o quante ne indica il dado. Chi vince la prende a chi perde.
rules-sections-creatures-title = Le creature
rules-sections-creatures-body = Una creatura non conta per la vittoria. Giocala dopo una tua mossa, per avere un turno extra o per pescare una carta alla cieca da un avversario.
rules-sections-end-title = La fine
rules-sections-end-body = Quando il mazzo è vuoto, si continua con duelli e creature. Dopo l’ultimo round vince il gruppo di carte più grande; in caso di parità conta l’altro gruppo.
rules-sections-clock-title = Il timer
rules-sections-clock-body = Se il tavolo ha un timer e il tuo tempo scade, salti la mossa. Se ne salti tre di fila, o sei in tutto, esci dalla partita. In un duello, sceglie la sorte per te. Se te ne vai, gli altri possono mettere un bot al tuo posto, o rimuoverti da una partita classificata.
rules-sections-stir-title = Regola della casa: il vortice
rules-sections-stir-body = { stir-about } I cinque segni attorno al centro contano questi turni. Le partite classificate hanno sempre il vortice. Nelle altre sceglie chi crea il tavolo.
rules-sections-ours-title = Le regole originali e le nostre
rules-sections-ours-body = L’obiettivo di sei carte, girare, camminare, i duelli e le creature vengono dal regolamento. I labirinti, gli obiettivi ridotti, il limite di round, l’orologio e il vortice sono nostri.

## errors

errors-bad_message = Il server non ha capito. Ricarica la pagina.
errors-not_seated = Non stai giocando a questo tavolo.
errors-stale = La partita era già andata avanti.
errors-not_your_turn = Non tocca a te.
errors-wrong_phase = Non è più possibile.
errors-already_seated = Hai già un posto.
errors-illegal_rotation = Gli anelli non si possono girare così.
errors-unreachable = Nessuna strada porta lì.
errors-no_duel = Ora non puoi fare questo duello.
errors-empty_group = Né tu né l’avversario avete carte di quel gruppo.
errors-no_creature = Non hai creature.
errors-nothing_to_draw = Quell’avversario non ha carte.
errors-already_committed = Hai già scelto.
errors-already_revealed = La tua scelta è già arrivata.
errors-bad_reveal = La scelta salvata non corrisponde a quella sigillata. Puoi arrenderti.
errors-seat_held = I posti liberi sono riservati ad altri.
errors-removed = Chi è a capotavola ti ha tolto il posto.
errors-not_host = Può farlo solo chi è a capotavola.
errors-no_such_seat = Nel frattempo quel posto è cambiato.
errors-too_few = Per giocare bisogna essere in due.
errors-rated_table = Niente bot nelle partite classificate.
errors-not_away = Manca ancora da troppo poco tempo. Riprova tra poco.
errors-unavailable = Il server non risponde. Riprova.
errors-rate_limited = Troppe cose tutte insieme. Riprova tra un attimo.
errors-bad_name = Un nome ha da 1 a 24 caratteri, tutti visibili.
errors-refused_name = Questo nome qui non è permesso. Scegline un altro.
errors-unknown_token = Il server non ti riconosce più. Ricarica la pagina.
errors-unknown_room = Non c’è nessun tavolo con questo codice.
errors-unknown_code = Il codice è sbagliato, già usato o scaduto.
errors-banned = Chi gestisce il sito ti ha vietato l’accesso.
errors-no_spectators = Solo i suoi giocatori possono aprire questa partita.
errors-not_found = Non l’abbiamo trovato.
errors-not_allowed = Non è permesso.
errors-not_over = La partita non è ancora finita.
errors-too_large = È troppo lungo.

## fairness

fairness-title = È stata una partita onesta?
fairness-marks-checked = Verificata
fairness-marks-unseen = Verificata in parte
fairness-marks-false = Verifica fallita
fairness-alarm = I sorteggi di questa partita non corrispondono al suo seme. Questo server non è affidabile.
fairness-summaries-checked = Il tuo browser ha ricalcolato da sé tutti i sorteggi di questa partita, e tutto corrisponde.
fairness-summaries-unseen = Il tuo browser non ha trovato niente di strano, ma non ha potuto verificare tutto. Non c’era fin dall’inizio, ha perso i suoi appunti o gli è sfuggito un messaggio del server. Ricaricare può aiutare.
fairness-summaries-false = Quello che hai visto non corrisponde a ciò che il server aveva promesso. Salva il registro e un’immagine di questa pagina, e dillo agli altri giocatori.
fairness-verdicts-checked = Vero:
fairness-verdicts-unseen = Non verificato:
fairness-verdicts-false = Falso:
fairness-claims-seed = Il seme è quello che il server aveva promesso.
fairness-claims-entropy = È stato usato anche il tuo numero casuale, e nessuno che venga da un bot.
fairness-claims-deal = Il labirinto, gli anelli e chi comincia derivano dal seme.
fairness-claims-cards = Lo stesso vale per ogni carta scoperta.
fairness-claims-dice = Lo stesso vale per ogni lancio del dado.
fairness-claims-stirs = Lo stesso vale per ogni vortice degli anelli.
fairness-claims-draws = Lo stesso vale per ogni pescata alla cieca e ogni scelta sorteggiata in un duello a tempo scaduto.
fairness-claims-goal = L’obiettivo non è cambiato, e la partita è finita quando è stato raggiunto.
fairness-claims-duels = Nei duelli, ogni scelta che il tuo browser ha visto sigillare è quella poi svelata.
fairness-yourself = Verifica tu
fairness-compare = Questo comando rigioca tutta la partita secondo le regole. Deve mostrare questi numeri.
fairness-seedHash = Impronta del seme (hash), mostrata all’inizio
fairness-ownEntropy = Il tuo numero casuale (entropy)
fairness-seed = Seme (seed)
fairness-proves-title = Che cosa dimostra
fairness-proves-how = Prima che qualcuno si sedesse, il server ha scelto un numero segreto, il seme, e ne ha mostrato l’impronta. Poi il browser di ogni giocatore ha aggiunto un suo numero casuale. Tutti insieme, questi numeri hanno deciso ogni carta e ogni lancio.
fairness-proves-result = Quindi il server non ha potuto scegliere le tue carte, né cambiare in seguito una carta o un lancio.
fairness-limits-title = Che cosa non dimostra
fairness-limits-host = La persona che gestisce il server può guardare nel mazzo. Se gioca anche lei, può scegliere tra più mescolate sedendosi per ultima. Ma nemmeno lei può vedere in anticipo la tua scelta in un duello.
fairness-limits-players = Non può dire se qualcuno ha ricevuto aiuto, o se due giocatori hanno perso apposta dei duelli tra loro.
fairness-limits-page = Questa pagina viene dallo stesso server. Se non ti fidi, verifica con un programma tuo.

## replay

replay-title = Replay
replay-controls = Comandi del replay
replay-play = Avvia
replay-pause = Pausa
replay-back = Un passo indietro
replay-forward = Un passo avanti
replay-progress = La corsa alla vittoria, mossa per mossa
replay-share = Condividi
replay-link = Link a questa mossa
replay-kept = Il server conserva una partita solo per un po’. Un registro scaricato si può aprire per sempre.
replay-private = Solo i suoi giocatori possono aprire questa partita. Per mostrarla ad altri, scarica il registro.
replay-download = Scarica il registro
replay-open = Apri un registro
replay-openWhy = Il server verifica il registro e lo trasforma in un replay. Non ne conserva niente.
replay-namesUnchecked = Nomi non verificati
replay-namesUncheckedWhy = I nomi in un registro non sono verificati: chiunque può averli cambiati.
replay-file = Un registro scaricato
replay-opening = Verifichiamo il registro…
replay-gone = Il server non ha questa partita, o non ce l’ha più. Se hai il registro, aprilo qui.
replay-none = Impossibile mostrare questo replay
replay-toTable = Vai al tavolo
replay-refused = Impossibile riprodurre questo file.
replay-tooLarge = Questo file è troppo grande. Qui puoi aprire registri fino a 4 MB.
replay-standings = Round { $round }: { LIST($standings, separator: ", ") }
replay-result = { $outcome }. { $reason }

## recordFault

recordFault-not_a_record = Questo file non è il registro di una partita.
recordFault-cut_off = Il registro è incompleto. Scaricalo di nuovo.
recordFault-encoding = Il registro è stato salvato in un formato illeggibile. Scaricalo di nuovo.
recordFault-damaged = Il registro è danneggiato. Scaricalo di nuovo.
recordFault-newer = Questo server è troppo vecchio per questo registro.
recordFault-wrong_ending = Il risultato nel registro non corrisponde alle mosse.
recordFault-never_started = Questa partita è stata annullata prima dell’inizio: non c’è niente da rivedere.
recordFaultAt-changed =
    { $step ->
        [0] L’inizio di questo registro è stato modificato.
       *[other] Il passo { $step } di questo registro è stato modificato.
    }
recordFaultAt-illegal = Il passo { $step } di questo registro va contro le regole.
recordFaultAt-unfinished = Manca il passo { $step }: il registro si ferma prima della fine della partita.

## review

review-title = Analisi
review-player = Chi
review-tally =
    { $ways ->
        [0] { $name } non ha avuto strade per una carta
       *[other]
            { $name } ha trovato { $found } { $found ->
                [one] strada
               *[other] strade
            } su { $ways }
    }
review-about = Una strada è un turno in cui si poteva raggiungere la carta. A volte è giusto rinunciarci. I turni giocati da un bot o mostrati da un indizio non contano.
review-allHelped = Un bot o un indizio ha aiutato ogni volta
review-help-bot = Giocata da un bot
review-help-hint = Mostrata da un indizio
review-round = Round { $round }
review-extraTurn = Round { $round }, turno extra
review-taken = Strada trovata
review-missed = C’era una strada
review-noWay = Fuori portata
review-watch = Guarda
review-retry = Riprova
review-retryAll =
    { $count ->
        [1] Cerca la strada sfuggita
       *[other] Cerca le { $count } strade sfuggite
    }
review-heading = Round { $round }: { $name }
review-task = C’era una strada. Riesci a trovarla?
review-showAnswer = Soluzione
review-answer =
    { COUNT($turns) ->
        [0] Soluzione: basta camminare
       *[other] Soluzione: { LIST($turns, separator: ", ") }
    }
review-foundIt = L’hai trovata!
review-thatIsIt = La strada era questa.
review-notYet = Questa mossa non arriva alla carta.
review-next = Avanti
review-back = Indietro
review-ownTally =
    { $ways ->
        [0] Non hai avuto strade per una carta
       *[other]
            Hai trovato { $found } { $found ->
                [one] strada
               *[other] strade
            } su { $ways }
    }
review-actionLabel = { $action }: { $round }

## link previews

preview-front-title = { title }
preview-front-about = Gira gli anelli, trova la strada, vinci il duello. Senza registrazione.
preview-table-title = Vieni al mio tavolo: { title }
preview-table-about = Prendi posto dal tuo browser. Senza registrazione.
preview-tournament-title = Partecipa al nostro torneo: { title }
preview-tournament-about = Gioca nel tuo browser. Senza registrazione.
preview-learn-title = Impara a giocare: { title }
preview-learn-about = Sei brevi lezioni sul vero tabellone.
preview-puzzle-title = Riesci a trovare la strada? { title }
preview-puzzle-about = Un enigma da risolvere in un minuto.
preview-replay-title = Guarda com’è andata: { title }
preview-replay-about = Una partita finita, mossa per mossa.
preview-player-title = Un profilo: { title }
preview-player-about = Il suo punteggio e le sue partite.
preview-leaders-title = Classifica: { title }
preview-leaders-about = I migliori giocatori di questo server.
preview-watch-title = Guarda una partita: { title }
preview-watch-about = Segui la migliore partita in corso.

## stakes

stakes-troll = { $count } troll
stakes-treasure =
    { $count ->
        [one] { $count } tesoro
       *[other] { $count } tesori
    }

## brief

brief-moved = { $name } muove
brief-turned = { $name } gira gli anelli
brief-passed = { $name } passa
brief-took = { $name } prende
brief-duel = { $name } sfida { $other }
brief-beat = { $name } batte { $other }
brief-extraTurn = { $name } gioca ancora
brief-drew = { $name } pesca da { $other }

## puzzles

puzzle-undoKey = U
puzzle-rival = Il tuo rivale
puzzle-reach =
    { $turns ->
        [one] Raggiungi { INFLECT($card, form: "definite") } in un turno.
       *[other] Raggiungi { INFLECT($card, form: "definite") } in { $turns } turni.
    }
puzzle-block = Non far prendere { INFLECT($card, form: "definite") } al rivale.
puzzle-turn = Turno { $turn } di { $turns }
puzzle-adviceOne = Gira gli anelli finché la tua luce tocca le stelle.
puzzle-adviceEarly = Turno { $turn } di { $turns }: gira gli anelli, poi scegli dove aspettare.
puzzle-adviceLast = Ultimo turno: ora apri la strada per la carta.
puzzle-adviceBlock = Chiudi ogni strada al Giallo, anche se poi gira gli anelli.
puzzle-hintWalk = Stavolta cammina senza girare niente. Chiedi ancora per vedere dove.
puzzle-hintLost = Da qui non arrivi in tempo. Annulla l’ultima mossa.
puzzle-answerAndStop = { $answer }. Poi segui i puntini.
puzzle-hinted = Risolto, con un indizio.
puzzle-blocked = Bloccato! Il rivale non ha strade.
puzzle-rivalThrough = Il rivale passa lo stesso: { LIST($turns, separator: ", ") }
puzzle-rivalWalks = Al rivale basta camminare fino alla carta.
puzzle-shown = Ecco la soluzione. Ora prova tu!
puzzle-skipped = Saltato.
puzzle-heading = Enigma, livello { $level }
puzzle-loading = Enigma in arrivo…
puzzle-unknown = Questo enigma non esiste. Controlla che il link sia completo.
puzzle-more = Altri enigmi
puzzle-share = Condividi
puzzle-shareText = Testo da condividere
puzzle-challenge = Riesci a risolvere questo enigma?
puzzle-unsent = È salvato qui, e verrà inviato quando torna il server.
puzzles-title = Enigmi
daily-title = Enigma di oggi
daily-of = Enigma: { $date }
daily-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }
daily-streak =
    { $days ->
        [one] Serie di { $days } giorno
       *[other] { $days } giorni di fila
    }
daily-result =
    { $tries ->
        [one] Risolto al primo colpo
       *[other] Risolto in { $tries } tentativi
    }
daily-withHelp = { $result }, con un aiuto
daily-solved = Risolto
daily-tried = Non ancora risolto
daily-about = Uno nuovo ogni giorno, sempre più difficile da lunedì a domenica.
daily-tomorrow = A mezzanotte ne arriva uno nuovo.
daily-play = Risolvi l’enigma di oggi
daily-notYet = Da te quel giorno non è ancora iniziato.
daily-failed = Enigma di oggi non caricato. Riprova
calendar-title = Giorni passati
calendar-earlier = Mese precedente
calendar-later = Mese successivo
training-title = Allenamento
training-about = Enigmi che crescono con te, e strade che ti sono sfuggite in partita.
training-start = Allenati
training-heading = Allenamento, livello { $level }
training-missed = Questa strada ti è sfuggita in una partita vera.
training-levelUp = Hai raggiunto il livello { $level }!
run-title = Sprint di tre minuti
run-about = Risolvine più che puoi. Sono sempre più difficili, con un solo tentativo ciascuno e senza indizi.
run-start = Inizia uno sprint
run-resume = Continua lo sprint
run-again = Altro sprint
run-skip = Salta
run-score = Risolti: { $score }
run-over = Tempo scaduto!
run-best = Il tuo record: { $score }
run-newBest = È il tuo nuovo record!
run-unsent = Nessuna connessione. Una risposta vale solo se arriva in tempo.
run-shareText =
    { $title }: { $score } { $score ->
        [one] enigma risolto
       *[other] enigmi risolti
    } in tre minuti. Sai fare di meglio?
progress-streak = Serie
progress-bestStreak = Serie migliore
progress-level = Livello
progress-bestRun = Sprint migliore
progress-solved =
    Enigmi risolti: { $count }{ $hinted ->
        [0] { "" }
       *[other] , di cui { $hinted } con un aiuto
    }
progress-bots = Contro i bot
progress-record =
    { $won } { $won ->
        [one] vinta
       *[other] vinte
    }, { $drawn } pari, { $lost } { $lost ->
        [one] persa
       *[other] perse
    }
progress-mastered = Superato
progress-nudge = Sali di livello: sfida il { $bot }
progress-ways = Strade trovate
progress-waysChart = La quota di strade trovate in una partita è passata da { $from }% a { $to }%.

## presets

presets-family = Famiglia
presets-classic = Classica
presets-days = In differita
presets-timed = A tempo

## tournament

tournament-title = Torneo
tournament-note = Per classi e circoli
tournament-name = Nome del torneo
tournament-seats = Giocatori per tavolo
tournament-rounds = Round
tournament-roundTime = Tempo per round
tournament-noLimit = Illimitato
tournament-automatic = Avvia in automatico i round successivi
tournament-programs = Ammetti i programmi
tournament-create = Crea un torneo
tournament-tooMany = Partecipi a troppi tornei. Prima devi finirne o lasciarne uno.
tournament-unknown = Non c’è nessun torneo con questo codice.
tournament-code = Codice del torneo
tournament-minutes =
    { $minutes ->
        [one] { $minutes } minuto a round
       *[other] { $minutes } minuti a round
    }
tournament-clock =
    { $seconds ->
        [one] { $seconds } secondo a mossa
       *[other] { $seconds } secondi a mossa
    }
tournament-past = I tuoi tornei passati
tournament-nextIn = Prossimo round tra
tournament-timeUp = Tempo scaduto
tournament-lastTurns = Tempo scaduto! Questi sono gli ultimi turni.
tournament-outOfTime = Il tempo è scaduto: decidono le carte.
tournament-enter = Partecipa
tournament-full = Questo torneo è al completo, o partecipi già a troppi tornei.
tournament-leave = Lascia il torneo
tournament-leaveWhy = Non avrai altri tavoli. Tieni i tuoi punti e puoi tornare.
tournament-ownPlace =
    { $points ->
        [one] Per te { $place }º posto, con { $points } punto.
       *[other] Per te { $place }º posto, con { $points } punti.
    }
tournament-toTable = Vai al tuo tavolo
tournament-called = Il tavolo { $table } ti aspetta.
tournament-next = Avvia il round { $round }
tournament-tooFew = Servono due giocatori
tournament-projector = Apri per il proiettore
tournament-controls = Bot e altro
tournament-fill = Riempi i tavoli
tournament-noMoreBots = Non c’è posto per altri bot.
tournament-finish = Termina in anticipo
tournament-finishWhy = Tutte le partite finiscono e valgono così come sono. Non ci saranno altri round.
tournament-here =
    { $count ->
        [one] { $count } partecipante
       *[other] { $count } partecipanti
    }
tournament-standings = Classifica
tournament-scoring = A ogni tavolo il primo posto vale 6 punti e l’ultimo 0. In caso di parità decidono i punti dei tuoi avversari, indicati tra parentesi.
tournament-find = Cerca un nome
tournament-showAll = Mostra tutto ({ $count })
tournament-csv = Scarica la classifica (CSV)
tournament-edit = Rinomina o rimuovi { $name }
tournament-entrantName = Nome in questo torneo
tournament-rename = Rinomina
tournament-remove = Rimuovi
tournament-removeWhy = Questa persona esce dal torneo e non potrà tornare.
tournament-tables = Tavoli
tournament-table = Tavolo { $table }
tournament-round = Round
tournament-seating = Round { $round }, tavolo { $table }
tournament-absent = assente
tournament-end = Termina la partita
tournament-endWhy = La partita al tavolo { $table } si ferma e vale così com’è.
tournament-goTo = Vai su { $address } e scrivi
tournament-starts = La partita inizia quando ci sono tutti, o quando scade il timer.
tournament-back = Alla classifica
tournament-ended = Chi organizza ha fermato la partita, che vale così com’era.
tournament-alone = Non è arrivato nessun altro, quindi prendi 6 punti.
tournament-tooFewCame = Sono arrivati in tempo troppo pochi giocatori. Chi non c’era prende 0 punti.
tournamentPhase-waiting =
    { $count ->
        [one] Un round da giocare
       *[other] { $count } round da giocare
    }
tournamentPhase-playing = Round { $round } di { $count }
tournamentPhase-between = Round { $round } di { $count } finito
tournamentPhase-over = Risultato finale
tournamentEntry-in = Sei in gara! Quando inizia il round, ti portiamo al tuo tavolo.
tournamentEntry-late = Sei in gara! Giochi dal prossimo round.
tournamentEntry-bye = In questo round riposi e prendi 6 punti.
tournamentEntry-done = Hai finito la tua ultima partita. Gli altri stanno ancora giocando.
tournamentEntry-out = Non partecipi più a questo torneo.
tournamentEntry-removed = Chi organizza ha tolto il tuo nome dal torneo.
tournamentEntry-closed = L’ultimo round è già iniziato, ma puoi ancora guardare.
tournamentOut-bye = riposa
tournamentOut-left = ritiro
tournamentOut-removed = esclusione

## days

days-left = ancora { $time }
days-recap = Dalla tua ultima visita
days-skip = Salta
days-next = Prossima partita ({ $count })
days-mayLeave = Puoi chiudere questa pagina. La partita inizia da sola quando tutti i posti sono presi.
days-tooMany = Hai già il massimo di partite in differita. Prima finiscine una.
days-missedFirstMove = Una prima mossa non è arrivata in tempo.
days-notify = Avvisami quando tocca a me
days-cannotNotify = Qui niente notifiche
days-withoutPush = Posso farne a meno
days-finishHere = Torna su questo dispositivo per svelare la scelta.
days-choiceOn =
    Finisci il duello sul { $device ->
        [phone] telefono
        [tablet] tablet
       *[computer] computer
    }: ancora { $time }
days-choiceElsewhere =
    La tua scelta è sigillata sul { $device ->
        [phone] telefono
        [tablet] tablet
       *[computer] computer
    } dove l’hai fatta. Apri lì la partita. Hai ancora { $time }.
days-choiceElsewhereLater =
    La tua scelta è sigillata sul { $device ->
        [phone] telefono
        [tablet] tablet
       *[computer] computer
    } dove l’hai fatta. Apri lì la partita quando avrete scelto in due. Da allora avrai { $time }.

## challenge

challenge-title = Sfida
challenge-people = Con chi hai giocato
challenge-here = online
challenge-everyone = Mostra tutto ({ $count })
challenge-whom = Sfida { $name }
challenge-live = In diretta
challenge-days = In differita
challenge-sent = Sfida inviata
challenge-withdraw = Ritira la sfida
challengeRefused-not_allowed = Ora non puoi lanciare questa sfida. Forse l’ultima è ancora aperta, o hai troppe partite in differita.
challengeRefused-rate_limited = Per oggi basta sfide. Riprova domani.
challengeRefused-not_found = Questo profilo non esiste più.
challengeEnded-declined = La risposta alla sfida è «No, grazie».
challengeEnded-no_show = La sfida non ha avuto risposta in tempo.
challengeEnded-withdrawn = La sfida è stata ritirata.

## push

pushObstacles-insecure = Per le notifiche serve un indirizzo che inizi con https. Chiedilo a chi gestisce il sito. Intanto la pagina iniziale mostra a chi tocca.
pushObstacles-iosTab = Su iPhone e iPad può avvisarti solo l’app. Nella tua pagina crea un link per un altro dispositivo e copialo. Tocca «Condividi» e «Aggiungi alla schermata Home». Poi apri l’app e incolla il link nella tua pagina.
pushObstacles-unsupported = Questo browser non può mostrare notifiche. Provane un altro, o usa una finestra non privata.
pushObstacles-denied = Le notifiche di questo sito sono bloccate. Consentile nelle impostazioni del browser o del dispositivo, poi torna qui.
pushObstacles-failed = Impossibile attivare le notifiche. Controlla la connessione e riprova dal menu. In alcuni browser sono disattivate nelle impostazioni.

## offline

offline-title = Nessuna connessione
offline-wait = Per ora il labirinto non è raggiungibile. Tornerà da solo appena possibile.

## loading

loading-slow = La pagina non si è ancora caricata. Controlla la connessione o ricarica.
loading-failed = Una parte della pagina non si è caricata. Forse la connessione è debole o il sito è affollato. Riproverà da sola.
loading-tooOld = Questo browser è troppo vecchio per il gioco. Aggiornalo o usa un altro dispositivo.
loading-browsers = Serve almeno Safari o iOS { $safari }, Chrome o Edge { $chrome }, oppure Firefox { $firefox }.
