### Spanish. This catalogue is model-translated, and no speaker has checked it.
### docs/languages.md says how to correct it.
###
### Terms: ring = anillo; to turn a ring = girar; space = casilla; door = puerta; passage = pasadizo; wall = muro;
### hub = centro; deck = mazo; troll = trol; treasure = tesoro; creature = criatura; game = partida; turn = turno;
### move = jugada; round = ronda; way = camino; sealed = sellada; stake = apuesta; to call a duel = retar;
### to draw = robar; concede = rendirse; table = mesa; seat = lugar; host = anfitrión; overtime = prórroga;
### those who run the server = quienes administran el servidor; resign = abandonar; rematch = revancha;
### quick match = partida rápida; rating = puntuación; rated = puntuable; leaderboard = ranking; seed = semilla;
### replay = repetición; record = registro; review = análisis; hint = pista; puzzle = acertijo; run = carrera;
### streak = racha; tournament = torneo; organiser = la organización; standings = clasificación; challenge = desafío.
###
### It serves Spain and Latin America: it says "tú", and avoids "vosotros", "coger", "móvil" and "celular".

## general

title = The Secret Labyrinth
close = Cerrar
cancel = Cancelar
menu = Menú
confirm = ¿{ $action }?
listLocale = es

## cards

cards-troll-1 =
    { $form ->
        [definite] el trol de cueva
       *[plain] trol de cueva
    }
cards-troll-2 =
    { $form ->
        [definite] el duende
       *[plain] duende
    }
cards-troll-3 =
    { $form ->
        [definite] el ogro
       *[plain] ogro
    }
cards-troll-4 =
    { $form ->
        [definite] el orco
       *[plain] orco
    }
cards-troll-5 =
    { $form ->
        [definite] el cíclope
       *[plain] cíclope
    }
cards-troll-6 =
    { $form ->
        [definite] el minotauro
       *[plain] minotauro
    }
cards-treasure-1 =
    { $form ->
        [definite] el cáliz
       *[plain] cáliz
    }
cards-treasure-2 =
    { $form ->
        [definite] la corona
       *[plain] corona
    }
cards-treasure-3 =
    { $form ->
        [definite] el diamante
       *[plain] diamante
    }
cards-treasure-4 =
    { $form ->
        [definite] el cofre
       *[plain] cofre
    }
cards-treasure-5 =
    { $form ->
        [definite] la sortija
       *[plain] sortija
    }
cards-treasure-6 =
    { $form ->
        [definite] las monedas
       *[plain] monedas
    }
cards-creature-1 =
    { $form ->
        [definite] el unicornio
       *[plain] unicornio
    }
cards-creature-2 =
    { $form ->
        [definite] el dragón
       *[plain] dragón
    }
cards-creature-3 =
    { $form ->
        [definite] el grifo
       *[plain] grifo
    }
cards-creature-4 =
    { $form ->
        [definite] el hada
       *[plain] hada
    }

## rings

rings-outer =
    { $form ->
        [definite] el anillo exterior
       *[plain] Anillo exterior
    }
rings-middle =
    { $form ->
        [definite] el anillo medio
       *[plain] Anillo medio
    }
rings-inner =
    { $form ->
        [definite] el anillo interior
       *[plain] Anillo interior
    }

## ringsShort

ringsShort-outer = Exterior
ringsShort-middle = Medio
ringsShort-inner = Interior

## kinds

kinds-troll = Troles
kinds-treasure = Tesoros
kinds-creature = Criaturas

## choices

choices-rock = Piedra
choices-paper = Papel
choices-scissors = Tijera

## colours

colours-red = Rojo
colours-blue = Azul
colours-yellow = Amarillo
colours-green = Verde

## bots

bots-easy = bot fácil
bots-medium = bot medio
bots-hard = bot difícil
bots-master = bot maestro

## phrases

phrases-hello = ¡Hola!
phrases-good_luck = ¡Suerte!
phrases-nice_move = ¡Buena jugada!
phrases-oops = ¡Uy!
phrases-so_close = ¡Por poco!
phrases-one_moment = Un momento, por favor
phrases-thanks = ¡Gracias!
phrases-good_game = ¡Buena partida!

## names

names-withColour = { $name } ({ $colour })

## name

name-label = Tu nombre
name-saved = Guardado
name-more = Otros nombres

## settings

settings-theme = Tema
settings-auto = Automático
settings-light = Claro
settings-dark = Oscuro
settings-language = Idioma
settings-switchTo = Cambiar a { $language }
settings-translated = Esta traducción es automática y puede tener errores.
settings-sound = Sonidos
settings-chat = Ver lo que dicen los demás
settings-notify = Avisarme cuando me toque

## home

home-pitch = Gira los anillos, encuentra el camino y reúne seis troles o seis tesoros antes que nadie.
home-learn = ¿Primera vez? Aprende en tres minutos
home-playBot = Jugar contra un bot
home-friends = Jugar con amigos
home-yours = Tus partidas
home-resume = Seguir
home-answer = Responder
home-openTables = Mesas abiertas
home-join = Unirme
home-live = Partidas para ver
home-watch = Ver
home-noGames = Ahora no hay ninguna partida para ver.
home-featured = Ver la partida destacada
home-free =
    { $count ->
        [one] { $count } lugar libre
       *[other] { $count } lugares libres
    }
home-presence =
    { $people ->
        [one] { $people } persona
       *[other] { $people } personas
    } aquí{ $games ->
        [0] { "" }
        [one] { " " }· { $games } partida en juego
       *[other] { " " }· { $games } partidas en juego
    }
home-haveCode = Código o enlace
home-open = Abrir
home-badCode = Un código tiene seis o siete letras y números.
home-credit = Versión no oficial del juego de mesa de Max J. Kobbert (Ravensburger, 1998). Dibujos de Lorc, Delapouite y otros en game-icons.net, CC BY 3.0.
home-playNow = ¡A jugar!
home-friendsNote = Aquí o a distancia
home-searchNote = Puntuable, de 2 a 4
home-code = Tengo un código
home-codeNote = Mesa o torneo
home-puzzlesNote = Con o sin reloj
home-yourTurn = Te toca
home-allLeaders = Ver todo el ranking
home-moreGames =
    { $count ->
        [one] { $count } partida más
       *[other] { $count } partidas más
    }{ $waiting ->
        [0] { "" }
       *[other] , te toca en { $waiting }
    }

## form

form-seats = Máximo de jugadores
form-level = Nivel de los bots
form-levels-easy = Bot fácil
form-levels-medium = Bot medio
form-levels-hard = Bot difícil
form-levels-master = Bot maestro
form-clock = Tiempo por jugada
form-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
form-players = Jugadores (empieza cuando estén todos)
form-rounds = Límite de rondas
form-stir = El remolino (regla de la casa)
form-listed = Mostrar en la página de inicio
form-rated = Puntuable
form-spectators = Admitir espectadores
form-lighting = Iluminar adónde se puede llegar
form-more = Más opciones
form-create = Crear mesa
form-preset = Tipo de partida
form-goal = Troles o tesoros para ganar
form-next = En la mesa podrás invitar con un enlace, añadir jugadores en este dispositivo y añadir bots.

## oneScreen

oneScreen-about = Este dispositivo pasa de mano en mano. El juego dice a quién le toca.
oneScreen-name = Su nombre
oneScreen-move = { $name }: busca { INFLECT($card, form: "definite") }
oneScreen-after = { $name }: ¿y ahora?
oneScreen-choose =
    { $attempt ->
        [1] ¡Duelo! { $name }, elige en secreto
       *[other] Empate. { $name }, elige otra vez ({ $attempt }/10)
    }
oneScreen-lookAway = ¡Que nadie mire, solo { $name }!
oneScreen-ready = Nadie está mirando
oneScreen-resignWhy = { $name } deja la partida y sus cartas vuelven al mazo.
oneScreen-review = ¿Quién vio cada camino?
oneScreen-moveNoCard = { $name }: busca un duelo
oneScreen-add = Añadir a alguien en este dispositivo
oneScreen-seat = Añadir a la mesa

## options

options-clock =
    { $seconds ->
        [0] Sin reloj
       *[other] { $seconds } segundos
    }
options-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
options-overtime = Prórroga tras la ronda { $round }
options-stir = Con remolino
options-rated = Puntuable
options-noSpectators = Sin espectadores
options-noLighting = Sin iluminación
options-clockMinutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
options-clockDays =
    { $days ->
        [one] { $days } día por jugada
       *[other] { $days } días por jugada
    }
options-clockHours =
    { $hours ->
        [one] { $hours } hora por jugada
       *[other] { $hours } horas por jugada
    }
options-goal = Meta: { $goal } cartas

## search

search-title = Partida rápida
search-about = Una partida puntuable contra otras personas: 60 segundos por jugada, con remolino.
search-seats = { $count } jugadores
search-waiting = { $count } en espera
search-missing =
    { $count ->
        [one] Falta { $count } persona.
       *[other] Faltan { $count } personas.
    }
search-widening = Ya hay gente suficiente. Buscamos las puntuaciones más parecidas, 25 segundos como mucho.
search-penalty = Saliste de varias partidas antes de que empezaran, así que tu búsqueda comenzará un poco más tarde.
search-botMeanwhile = Mientras, jugar con un bot
search-stop = Dejar de buscar
search-note = Buscando
search-found = Hay una partida lista
search-ask = ¿Vas ahora? Puedes volver desde la página de inicio.
search-askSeat = ¿Vas ahora? Cuando empiece la partida, dejarás tu lugar en la mesa donde estás esperando.
search-askClock = ¿Vas ahora? El reloj de tu otra partida seguirá corriendo.
search-stay = Quedarme aquí
search-go = Ir a la partida
search-noShow = Conservas tu lugar en la fila.

## notices

notices-started = Tu partida ya empezó.
notices-running = Tu partida está en juego.
notices-go = Ir allí
notices-rematch = { $name } quiere la revancha.
notices-challenge = { $name } te desafía.
notices-revealed = Ya se mostró tu elección en el duelo.
notices-see = Ver qué pasó
notices-accept = Jugar
notices-removed = { $name } te sacó de la mesa.
notices-other_game = Tu partida empezó, así que tu lugar en otra mesa quedó libre.
notices-all = Avisos ({ $count })
notices-dismissAll = Descartar todos
notices-awaited = { $name } está en la mesa y te espera.
notices-over = La partida terminó.
notices-stayedAway = { $name } no estaba al principio.
notices-youStayedAway = No estabas al principio.
notices-absent = Te ausentaste, así que tienes que volver a sentarte.
notices-expired = No ocupaste tu lugar a tiempo.
notices-missed = Se acabó tu tiempo y perdiste un turno.
notices-putOut = Te ausentaste, así que { $name } te sacó de la partida.
notices-bot_played = Te ausentaste, así que { $name } puso un bot a jugar por ti.
notices-tournament_over = El torneo terminó.
notices-tournament_cut_short = El torneo terminó antes de tiempo.
notices-place = Tu puesto: { $place }.
notices-tournament_removed = { $name } te sacó del torneo.
notices-tournament_renamed = { $name } cambió tu nombre en el torneo.
notices-turn = ¡Te toca!
notices-duel = ¡Te espera un duelo!
notices-hurry = ¡Se te acaba el tiempo!
notices-with = Con { LIST($names) }

## watch

watch-looking = Buscando una partida…
watch-over = Enseguida viene la siguiente partida.
watch-deserted = Los jugadores se fueron. Enseguida pasamos a otra partida.

## leaderboard

leaderboard-title = Ranking
leaderboard-empty = Todavía no hay nadie.
leaderboard-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
leaderboard-how = Solo dan puntos las partidas puntuables entre quienes ya llevan cinco, contra al menos tres personas distintas.

## profile

profile-title = Perfil
profile-rating = Puntuación
profile-provisional = Provisional en las cinco primeras.
profile-games =
    { $count ->
        [one] { $count } partida puntuable.
       *[other] { $count } partidas puntuables.
    }
profile-summary =
    { $games ->
        [one] Puntuación { $rating } · { $games } partida
       *[other] Puntuación { $rating } · { $games } partidas
    }
profile-chart = La puntuación pasó de { $from } a { $to }.
profile-past = Partidas jugadas
profile-none = Todavía ninguna.
profile-older = Partidas anteriores
profile-downloadAll = Descargar todas mis partidas
profile-against = contra { LIST($names) }
profile-labelledOpponent = { $name } ({ $label })

## account

account-title = Tu página
account-transfer-title = Jugar en otro dispositivo
account-transfer-about = Abre allí un enlace y serás la misma persona en los dos. Sirve una sola vez y dura diez minutos. No se lo des a nadie.
account-transfer-make = Crear un enlace
account-transfer-field = Enlace para tu otro dispositivo
account-transfer-used = Otro dispositivo entró como tú.
account-recovery-title = Código de recuperación
account-recovery-about = Sin él, si borras los datos de este navegador, pierdes tu puntuación y tu lugar en las mesas. Un código nuevo sustituye al anterior.
account-recovery-make = Crear un código
account-recovery-field = Guárdalo en un lugar seguro
account-replaceCode = Cambiar mi código
account-replaceCodeWhy = Ya tienes un código de recuperación. Si creas uno nuevo, el que apuntaste dejará de funcionar.
account-arrival = Con este enlace, en este navegador serás la persona que lo envió.
account-accept = Usar ese perfil
account-haveRecovery = ¿Tienes un código de recuperación?
account-pasteLink = También puedes pegar aquí el enlace de tu otro dispositivo.
account-recover = Recuperar
account-signOut = Cerrar sesión aquí
account-signOutNow = Cerrar sesión ya
account-delete = Borrar mi perfil
account-deleteWhy = Abandonas tus partidas. Tu nombre, tu puntuación y tu historial se borran para siempre.

leave-signOut = Este navegador olvidará a { $name }.
leave-replace = Si este código o enlace es de otra persona, este navegador olvidará a { $name }.
leave-noWayBack = No tienes código de recuperación ni otro dispositivo. Sin un código, perderás para siempre tu nombre, tu puntuación y tus partidas.
leave-otherDevices = No tienes código de recuperación, así que solo podrás volver con otro dispositivo. Otros dispositivos con sesión abierta: { $count }.
leave-hasCode = Tienes un código de recuperación y puedes volver con él. Si no lo encuentras, crea antes uno nuevo en tu página.
leave-streak = Perderás tu racha de acertijos ({ $streak }).
leave-duel-lost = Tu elección en un duelo está sellada solo en este dispositivo. Si sigues, perderás ese duelo.
leave-duel-needsLinkedDevice = Tu elección en un duelo está sellada aquí. Perderás ese duelo si no lo terminas en un dispositivo que hayas unido a este con un enlace.
leave-games = Partidas en curso que dejas: { $count }.
leave-tournaments = Torneos que dejas: { LIST($names) }.
leave-companions = Las personas añadidas en este dispositivo se borran y abandonan sus partidas: { LIST($names) }.
leave-refused = Este navegador ya no tiene tu sesión. Puedes volver desde tu página, con un código de recuperación o un enlace de otro dispositivo.

safety-title = Bloquear o denunciar
safety-player = ¿De quién se trata?
safety-blockAbout = Si bloqueas a alguien, no recibirás sus mensajes ni sus invitaciones, y nunca será tu rival en una partida rápida. No podrá sentarse a tus mesas ni ver cuándo estás en línea. No se le avisa.
safety-block = Bloquear
safety-unblock = Desbloquear
safety-blocked = Personas bloqueadas
safety-tooManyBlocks = No puedes bloquear a nadie más. Desbloquea antes a alguien en tu página.
safety-reason = Avisa a quienes administran este sitio
safety-reasons-name = Su nombre es ofensivo
safety-reasons-pestering = Me está molestando
safety-reasons-stalling = Retrasa la partida
safety-reasons-cheating = Hace trampa
safety-report = Enviar denuncia
safety-reported = Gracias. Tu denuncia se envió, y a esa persona no se le avisa.
safety-tooManyReports = Hoy ya enviaste muchas denuncias. Inténtalo de nuevo mañana.

privacy-title = Privacidad
privacy-never = Este juego no te pide tu nombre real, tu correo ni tu edad. No tiene anuncios ni rastreo, y no guarda tu dirección de internet.
privacy-guest = Tu nombre, tu puntuación, tu progreso en los acertijos y tu lista de partidas se guardan { $days ->
        [one] un día
       *[other] { $days } días
    } desde tu última visita, o { $unused ->
        [one] un día
       *[other] { $unused } días
    } si solo echaste un vistazo. Cualquiera puede ver tu nombre, tu puntuación y tus partidas públicas. Quienes han jugado contigo pueden ver cuándo estás en línea.
privacy-seen = Las partidas y los torneos muestran tu nombre actual, así que un nombre nuevo sustituye al anterior en todas partes. Los desconocidos ven la fecha de tus partidas, pero no la hora.
privacy-games = Una partida o un torneo que termine hoy se guarda { $days ->
        [0] para siempre
        [one] un día
       *[other] { $days } días
    }, con sus nombres y jugadas. El chat solo se guarda en las partidas por días, hasta { $phrases } días después de la última visita de un jugador.
privacy-blocked = Si bloqueas a alguien, no puede ver cuándo estás en línea ni sentarse a tus mesas, y no se le avisa.
privacy-safety = Un bloqueo dura { $blocks } días. Una denuncia se guarda { $reports } días, y solo la ven quienes administran este sitio.
privacy-notices = Los avisos de lo que pasó mientras no estabas se guardan hasta { $days } días.
privacy-device = Tu navegador guarda tus ajustes y una cookie que dice quién eres en el juego. Si activas las notificaciones, su dirección se guarda { $days } días desde tu última visita.
privacy-browser = Tu navegador también guarda lo que necesitan tus partidas, como tus elecciones en los duelos y las personas añadidas. Al cerrar sesión se borra todo menos los ajustes.
privacy-delete = Puedes borrar tu perfil en tu página cuando quieras. Tus partidas quedarán sin tu nombre. Tu número de jugador se recuerda { $days } días, para que una copia de seguridad no recupere tu perfil.
privacy-backups = Tu nombre puede seguir en las copias de seguridad de este sitio hasta { $days ->
        [one] un día
       *[other] { $days } días
    }.
privacy-otherBackups = Si quienes llevan este sitio hacen copias de seguridad, tu nombre puede seguir en ellas. Pueden decirte cuánto tiempo.
privacy-contact = Aquí puedes contactar con quienes administran este sitio:

## connection

connection-connecting = Abriendo la mesa…
connection-lost = Sin conexión. Reconectando…
connection-goneWhy = Revisa el enlace. Las mesas se retiran un tiempo después de su partida.
connection-home = Inicio
connection-outdated = Hay una versión nueva.
connection-reload = Recargar
connection-retry = Reintentar
connection-broken = Esta página no puede seguir
connection-brokenWhy = Puede que el servidor se haya actualizado. Tus partidas están a salvo: recarga para volver a ellas.
connection-wrongCodes = Se probaron demasiados códigos incorrectos desde tu red. Espera un minuto…
connection-tooManyTabs = El juego está abierto en demasiadas pestañas. Cierra algunas.

## waiting

waiting-title =
    { $free ->
        [one] Cabe { $free } persona más
       *[other] Caben { $free } personas más
    }
waiting-invite = Envía este enlace a tus amigos
waiting-localOnly = Este enlace solo funciona en este equipo.
waiting-letOthersIn = Para otros dispositivos de tu red, inicia el servidor con { $code }.
waiting-nameAddress = En un contenedor o detrás de un proxy, indícale su dirección con { $code }.
waiting-code = Código de la mesa
waiting-qr = El enlace como código QR
waiting-copy = Copiar
waiting-copied = Copiado
waiting-free = Lugar libre
waiting-reserved = Reservado para { $name }
waiting-yours = Reservado para ti
waiting-host = anfitrión
waiting-decline = No, gracias
waiting-declined = { $name } no quiere jugar otra vez.
waiting-expired = { $name } no vino.
waiting-secondClock = Ya estás en una partida con reloj. Los dos relojes correrían a la vez.
waiting-full = No quedan lugares libres. Puedes quedarte a mirar.
waiting-sit = Sentarme
waiting-leave = Dejar mi lugar
waiting-addBot = Añadir un bot
waiting-remove = Sacar a { $name }
waiting-start = Empezar con { $count }

## table

table-round = Ronda { $round }/{ $limit }
table-deck = { $count } en el mazo
table-noDeck = Mazo vacío
table-watching = { $count } mirando
table-spectating = Estás mirando
table-overtime = Prórroga: los muros se atraviesan.
table-overtimeShort = Prórroga
table-emptyDeck = El mazo está vacío. Gana cartas en duelos.
table-paused = El reloj espera a que alguien vuelva.
table-you = tú
table-here = aquí
table-away = ausente
table-resigned = abandonó
table-out = fuera
table-deleted = Perfil borrado
table-missed =
    { $count ->
        [one] { $count } perdida
       *[other] { $count } perdidas
    }
table-players = Jugadores
table-controls = Controles
table-log = Qué pasó
table-chat = Decir algo
table-board = El tablero. Se busca: { INFLECT($card) }, en { $space }.
table-resign = Abandonar
table-resignWhy = Tu ficha sale del tablero y tus cartas vuelven al mazo. Puedes quedarte a mirar.
table-handOver = Que un bot juegue por mí
table-takenOver = Un bot juega por ti
table-takeBack = Volver a jugar yo
table-bot = bot
table-botPlays = juega un bot
table-yourTurn = ¡Te toca!
table-challenged = ¡Te retan a un duelo!
table-duelCheckFailed = El resultado de un duelo no coincide con lo que se había sellado. Este servidor no es de confianza.
table-boardNoCard = El tablero.
table-said = { $name }: { $phrase }

## stir

stir-about = Tras cinco turnos seguidos sin que nadie gane ni pierda una carta, los anillos giran al azar.
stir-happened = ¡Un remolino gira los anillos!
stir-count = Turnos hasta el remolino: { $count }.

## clock

clock-days =
    { $hours ->
        [0] { $days } d
       *[other] { $days } d { $hours } h
    }
clock-hours =
    { $minutes ->
        [0] { $hours } h
       *[other] { $hours } h { $minutes } min
    }
clock-ownWarning =
    { $count ->
        [1] ¡Si pierdes otra jugada, quedas fuera!
       *[other] Si pierdes { $count } jugadas más, quedas fuera.
    }
clock-warning =
    { $count ->
        [1] Si pierde otra jugada, { $name } queda fuera.
       *[other] Si pierde { $count } jugadas más, { $name } queda fuera.
    }

## forfeit

forfeit-missed_moves = { LIST($names) } { COUNT($names) ->
        [1] perdió demasiadas jugadas y queda
       *[other] perdieron demasiadas jugadas y quedan
    } fuera.
forfeit-absent = { LIST($names) } { COUNT($names) ->
        [1] se ausentó demasiado y queda
       *[other] se ausentaron demasiado y quedan
    } fuera.
forfeitOwn-missed_moves = Perdiste demasiadas jugadas y quedas fuera.
forfeitOwn-absent = Te ausentaste demasiado y quedas fuera.

## absence

absence-hand_over-action = Poner un bot
absence-hand_over-label = Poner un bot en lugar de { $name }
absence-hand_over-why = { $name } no está. Un bot jugará en su lugar hasta que vuelva.
absence-remove-action = Sacar
absence-remove-label = Sacar a { $name }
absence-remove-why = { $name } lleva ausente una jugada entera. Quedará fuera de esta partida y no podrá volver.
absence-cannotRemove = De esta partida no se puede sacar a nadie. Quien pierde tres jugadas queda fuera.
absence-stillThere = ¿Sigues ahí?
absence-here = Aquí estoy

## move

move-own = Te toca: busca { INFLECT($card, form: "definite") }
move-other = Le toca a { $name }
move-howTo = Gira los anillos para abrir camino. Muchas veces no lo hay: entonces acércate.
move-unlit = Busca tú el camino y elige una casilla.
move-inReach = El camino está abierto.
move-privately = Mientras, puedes probar los anillos. Solo lo ves tú.
move-innerAlone = El anillo interior no gira solo. Gira también un paso el exterior o el medio.
move-innerWithTwo = El anillo interior solo gira si otro gira un paso, no dos.
move-innerIdle = Aquí el anillo interior no ayuda.
move-anticlockwise = { INFLECT($ring) } en sentido antihorario
move-clockwise = { INFLECT($ring) } en sentido horario
move-reset = Deshacer los giros
move-hint = Pista
move-undo = Deshacer la última jugada
move-replay = Ver otra vez el último turno
move-destination = Ir a
move-here = quedarme aquí
move-take = Tomar { INFLECT($card, form: "definite") }
move-meet = Ir hasta { LIST($names) }
move-go = Mover aquí
move-turnOnly = Girar y quedarme
move-pass = Quedarme y pasar
move-andEnd = …y terminar
move-ownNoCard = Te toca: busca un duelo
move-spaceWithNotes = { $space } ({ LIST($notes, separator: ", ") })

## hint

hint-none = Esta vez no hay camino, y es normal. Pide otra pista para ver dónde esperar.
hint-nobody = En este turno no alcanzas a ningún rival. Pide otra pista para ver dónde esperar.
hint-exists = Hay camino. Pide otra pista para saber qué anillo girar.
hint-existsToDuel = Hay camino a un duelo. Pide otra pista para saber qué anillo girar.
hint-rings =
    { COUNT($rings) ->
        [0] No hace falta girar ningún anillo.
       *[other] Gira { LIST($rings, form: "definite") }. Otra pista te dirá cómo.
    }
hint-shown = Este es el camino.
hint-close = Espera aquí: tendrás la carta a un solo turno.
hint-closer = Espera aquí: así te acercas a la carta.
hint-closerToDuel = Espera aquí: así te acercas a un duelo.
hint-untried = Espera aquí: ya se probaron todas las jugadas que acercan más.
hint-beforeStir = Espera aquí. Tras este turno llega el remolino.
hint-blocks = Tras esta jugada, { $name } no llega a la carta.
hint-closeAndBlocks = Aquí tienes la carta a un turno, y { $name } no llega a ella.

## after

after-title = Te toca: ¿y ahora?
after-duel = Retar a { $name }
after-stakes = Retar a { $name } por…
after-back = Volver
after-holdings = tú { $own }, rival { $theirs }
after-one = Una carta
after-die = Dado, 1⁠–⁠4
after-creature = Un turno extra o un robo cuesta 1 criatura.
after-extraTurn = Turno extra
after-draw = Robar a { $name }
after-end = Terminar turno
after-stakeLabel = { $kind }: { $stake }

## duel

duel-title = Duelo: { $attacker } contra { $defender }
duel-for =
    { $group ->
        [treasure] Duelo por tesoros
       *[troll] Duelo por troles
    }
duel-risks =
    { $count ->
        [0] { $name } no tiene nada que perder.
       *[other] { $name } puede perder { INFLECT($stake) }.
    }
duel-choose = ¡Duelo! Elige en secreto
duel-again = Empate. Elige otra vez ({ $attempt }/10)
duel-choosing = Falta que { COUNT($names) ->
        [1] elija
       *[other] elijan
    } { LIST($names) }.
duel-opening = Falta ver la elección de { LIST($names) }.
duel-thinking = eligiendo…
duel-sealed = ya eligió
duel-standIn = Se acabó el tiempo. El azar eligió por ti.
duel-atRandom = al azar
duel-lostSecret = Este navegador no tiene tu elección sellada: se hizo en otro dispositivo o se borraron los datos. Abre la partida donde elegiste, o ríndete.
duel-concede = Rendirme
duel-concedeWhy = Pierdes este duelo y la apuesta. La partida sigue.
duel-tie = Empate
duel-wins = Gana { $name }
duel-false = no coincide
duel-nothing = nada que perder
duel-own = Elegiste: { $choice }
duel-skip = Toca para saltar
duel-conceded = se rindió

## result

result-won = ¡Ganaste!
result-winners =
    { COUNT($names) ->
        [1] Gana { LIST($names) }
       *[other] Ganan { LIST($names) }
    }
result-nobody = No gana nadie
result-goalReached =
    { $goal ->
        [6] Un grupo completo de seis.
       *[other] La meta era de { $goal } cartas.
    }
result-reasons-round_limit = Ya se jugó la última ronda.
result-reasons-last_player = Todos los demás abandonaron.
result-reasons-abandoned = Nadie jugó durante 14 días.
result-reasons-called_off = La partida se canceló.
result-place = { $place }.º
result-rematch = Revancha
result-joinRematch = Ir a la revancha
result-searchAgain = Otra partida
result-showBoard = Toca para ver el tablero

## callOff

callOffBy-no_show =
    { $who ->
        [you] No llegaste a tiempo.
        [named]
            { LIST($names) } no { COUNT($names) ->
                [1] vino
               *[other] vinieron
            }.
       *[someone] Alguien no vino.
    }
callOffBy-declined =
    { $who ->
        [you] Decidiste no jugar.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] decidió
               *[other] decidieron
            } no jugar.
       *[someone] Alguien decidió no jugar.
    }
callOffBy-resigned =
    { $who ->
        [you] Abandonaste antes de que jugaran todos.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] abandonó
               *[other] abandonaron
            } antes de que jugaran todos.
       *[someone] Alguien abandonó antes de que jugaran todos.
    }
callOffBy-absent =
    { $who ->
        [you] Te fuiste antes de que jugaran todos.
        [named]
            { LIST($names) } se { COUNT($names) ->
                [1] fue
               *[other] fueron
            } antes de que jugaran todos.
       *[someone] Alguien se fue antes de que jugaran todos.
    }
callOffBy-other_game =
    { $who ->
        [you] Empezaste otra partida.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] empezó
               *[other] empezaron
            } otra partida.
       *[someone] Alguien empezó otra partida.
    }
callOff-withdrawn = No quedaron suficientes jugadores.
callOff-idle = Aquí no pasó nada durante 14 días.
callOff-operator = La terminaron quienes administran este servidor.

## log

log-started = Empieza { $name }.
log-moved =
    { COUNT($turns) ->
        [0] { $name } va a { $space }.
       *[other] { $name } gira { LIST($turns) }, y va a { $space }.
    }
log-took = { $name } se lleva { INFLECT($card, form: "definite") }.
log-turnedUp = Ahora se busca: { INFLECT($card) }.
log-duel = { $attacker } reta a { $defender } a un duelo por { $group ->
        [treasure] tesoros
       *[troll] troles
    }.{ $face ->
        [0] { "" }
       *[other] { " " }En el dado sale un { $face }.
    }
log-conceded = { $name } se rinde en el duelo.
log-duelWon =
    { COUNT($cards) ->
        [0] { $name } gana el duelo, pero no hay nada que llevarse.
       *[other] { $name } gana el duelo y se lleva { LIST($cards, form: "definite") }.
    }
log-duelDrawn = El duelo termina en empate.
log-extraTurn = { $name } usa { INFLECT($creature, form: "definite") } para tener un turno extra.
log-drew = { $name } usa { INFLECT($creature, form: "definite") } y le roba { INFLECT($card, form: "definite") } a { $opponent }.
log-missed = A { $name } se le acaba el tiempo.
log-missedChoice = A { $name } se le acaba el tiempo, y el azar elige en su lugar.
log-resigned = { $name } abandona.
log-handedOver = Ahora un bot juega por { $name }.
log-takenBack = { $name } está de vuelta.
log-over = Fin de la partida.
log-clockwise = { INFLECT($ring, form: "definite") } { $steps ->
        [one] un paso
       *[other] { $steps } pasos
    } en sentido horario
log-anticlockwise = { INFLECT($ring, form: "definite") } { $steps ->
        [one] un paso
       *[other] { $steps } pasos
    } en sentido antihorario
log-stayed =
    { COUNT($turns) ->
        [0] { $name } pasa.
       *[other] { $name } gira { LIST($turns) }.
    }
log-reveal = { $name }: { $choice }
log-standIn = { $name }: { $choice } (al azar)
log-throw = { LIST($reveals, separator: ", ") }.

## narration

narration-title = El tablero en texto
narration-rotation =
    { COUNT($turns) ->
        [0] Ningún anillo girado.
       *[other] Giro de prueba: { LIST($turns) }.
    }
narration-reach =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    } a tu alcance{ COUNT($among) ->
        [0] { "" }
       *[other] : { LIST($among) }
    }.
narration-stands = { $what }: en { $space }, a { $hour ->
        [one] la
       *[other] las
    } { $hour } del reloj.
narration-corridor = { LIST($spaces, separator: ", ") }{ COUNT($outward) ->
        [0] { "" }
        [1] ; puerta hacia fuera en la hora { LIST($outward) }
       *[other] ; puertas hacia fuera en las horas { LIST($outward) }
    }{ COUNT($inward) ->
        [0] { "" }
        [1] ; puerta hacia dentro en la hora { LIST($inward) }
       *[other] ; puertas hacia dentro en las horas { LIST($inward) }
    }.
narration-band = { $letter }: { LIST($corridors, separator: " ") }

## keys

keys-title = Teclas
keys-turn-key = 1 2 3
keys-turn-effect = Girar el anillo exterior, medio o interior; con Mayús, al revés
keys-select-key = ← →
keys-select-effect = Elegir una casilla
keys-confirm-key = Enter
keys-confirm-effect = Confirmar la jugada
keys-reset-key = Esc
keys-reset-effect = Deshacer los giros
keys-hint-key = H
keys-hint-effect = Pista
keys-play-key = Espacio
keys-play-effect = Reproducir o pausar
keys-step-key = ← →
keys-step-effect = Un paso atrás o adelante
keys-jump-key = Inicio, Fin
keys-jump-effect = Ir al principio o al final

## learn

learn-step = { $step }/{ $count }: { $title }
learn-next = Siguiente lección
learn-retry = Otra vez
learn-missed = Casi. Si no sabes cómo seguir, el botón de la luz te da pistas.
learn-lessons-walk-title = Toma una carta
learn-lessons-walk-task = Eres el triángulo rojo y puedes ir a cualquier casilla iluminada. El centro muestra la carta buscada. ¡Tómala!
learn-lessons-walk-done = Ya es tuya. Con seis troles o seis tesoros ganas la partida.
learn-lessons-ring-title = Gira un anillo
learn-lessons-ring-task = Una puerta naranja cerrada da a un muro. Arrastra el anillo verde un paso en el sentido del reloj para juntar dos puertas.
learn-lessons-ring-done = En cada turno puedes girar el anillo exterior o el medio uno o dos pasos.
learn-lessons-inner-title = El anillo interior
learn-lessons-inner-task = Gira el anillo azul un paso en sentido contrario al reloj. Luego gira el morado hasta abrir el camino.
learn-lessons-inner-done = El anillo interior gira cuanto quieras, pero solo si otro gira un paso. La mitad de las veces no hay camino: entonces acércate.
learn-lessons-creature-title = Criaturas
learn-lessons-creature-task = Toma el unicornio. Úsalo para tener un turno extra y toma también la siguiente carta.
learn-lessons-creature-done = Una criatura también sirve para robarle una carta a ciegas a un rival. Puedes guardarla para después.
learn-lessons-duel-title = Duelos
learn-lessons-duel-task = No llegas a la carta. Elige la casilla de Ariadne, el círculo amarillo, ve allí y rétala a un duelo.
learn-lessons-duel-done = Quien gana se lleva la apuesta, haya retado o no. Reta a quien tenga más que perder que tú.
learn-lessons-hunt-title = La caza
learn-lessons-hunt-task = El mazo está vacío y Ariadne tiene tu sexto trol. Alcánzala y gánaselo. Hoy solo saca tijera.
learn-won =
    { $group ->
        [treasure] Seis tesoros
       *[troll] Seis troles
    }: ¡ganaste! Ya sabes todo el juego.

## rules

rules-open = Reglas
rules-title = Cómo se juega
rules-wall = Muro
rules-door = Puerta cerrada
rules-passage = Pasadizo
rules-sections-goal-title = La meta
rules-sections-goal-body = Reúne los seis troles o los seis tesoros antes que nadie. Una mesa puede fijar una meta menor, como tres. El centro muestra la carta que se busca ahora. Termina tu jugada sobre su dibujo para llevártela.
rules-sections-turn-title = 1. Gira, si quieres
rules-sections-turn-body = Gira el anillo exterior o el medio uno o dos pasos. Si lo giras solo un paso, también puedes girar el interior cuanto quieras. Las fichas viajan con su anillo.
rules-sections-walk-title = 2. Camina, si quieres
rules-sections-walk-body = Avanza cuanto quieras por la luz dorada. Donde se juntan dos puertas se abre un pasadizo. Las estrellas blancas marcan los pasillos que llevan a la carta: une tu luz con ellas. Las fichas nunca cierran el paso.
rules-sections-waiting-title = ¿No hay camino? Es normal
rules-sections-waiting-body = En la mitad de los turnos nadie podría llegar a la carta. Acércate para tu próximo turno, o deja los anillos de modo que quien sigue no llegue a ella. El botón de la luz te muestra una jugada así.
rules-sections-duel-title = 3. Duelo
rules-sections-duel-body = Si vas a la casilla de un rival, puedes retarlo. Eliges troles o tesoros y la apuesta: una carta o las que diga el dado. Quien gana se las quita a quien pierde.
rules-sections-creatures-title = Criaturas
rules-sections-creatures-body = Las criaturas no cuentan para ganar. Usa una después de cualquier jugada tuya para tener un turno extra o para robarle una carta a ciegas a un rival.
rules-sections-end-title = El final
rules-sections-end-body = Cuando se acaba el mazo, la partida sigue con duelos y criaturas. Tras la última ronda gana el grupo más grande, y el otro grupo sirve para desempatar.
rules-sections-clock-title = El reloj
rules-sections-clock-body = Si la mesa tiene reloj y se te acaba el tiempo, pierdes la jugada. Si pierdes tres seguidas o seis en total, quedas fuera. En un duelo, el azar elige por ti. Si te vas, los demás pueden poner un bot en tu lugar o sacarte de una partida puntuable.
rules-sections-stir-title = Regla de la casa: el remolino
rules-sections-stir-body = { stir-about } Las cinco marcas alrededor del centro cuentan esos turnos. Las partidas puntuables siempre tienen remolino. En las demás decide quien crea la mesa.
rules-sections-ours-title = Las reglas originales y las nuestras
rules-sections-ours-body = La meta de seis, girar, caminar, los duelos y las criaturas vienen del reglamento. Los laberintos, las metas más cortas, el límite de rondas, el reloj y el remolino son nuestros.

## errors

errors-bad_message = El servidor no entendió eso. Recarga la página.
errors-not_seated = No estás jugando en esta mesa.
errors-stale = La partida ya había avanzado.
errors-not_your_turn = No es tu turno.
errors-wrong_phase = Eso ya no se puede hacer.
errors-already_seated = Ya tienes un lugar.
errors-illegal_rotation = Los anillos no se pueden girar así.
errors-unreachable = Ningún camino lleva hasta allí.
errors-no_duel = Ese duelo no es posible ahora.
errors-empty_group = No tienes cartas de ese grupo, y tu rival tampoco.
errors-no_creature = No tienes ninguna criatura.
errors-nothing_to_draw = Ese rival no tiene cartas.
errors-already_committed = Ya elegiste.
errors-already_revealed = Tu elección ya llegó.
errors-bad_reveal = Tu elección guardada no coincide con su sello. Puedes rendirte en este duelo.
errors-seat_held = Los lugares libres están reservados.
errors-removed = El anfitrión te sacó de esta mesa.
errors-not_host = Solo el anfitrión puede hacer eso.
errors-no_such_seat = Ese lugar acaba de cambiar.
errors-too_few = Hacen falta dos para jugar.
errors-rated_table = En una mesa puntuable no hay bots.
errors-not_away = Aún no lleva ausente el tiempo suficiente. Inténtalo dentro de un rato.
errors-unavailable = No hay conexión con el servidor. Inténtalo de nuevo.
errors-rate_limited = Demasiadas cosas a la vez. Inténtalo de nuevo en un momento.
errors-bad_name = Un nombre tiene de 1 a 24 caracteres, ninguno invisible.
errors-refused_name = Ese nombre no se permite aquí. Elige otro, por favor.
errors-unknown_token = El servidor ya no te reconoce. Recarga la página.
errors-unknown_room = No hay ninguna mesa con este código.
errors-unknown_code = Ese código es incorrecto, ya se usó o caducó.
errors-banned = Quienes administran este servidor te prohibieron la entrada.
errors-no_spectators = Solo sus jugadores pueden abrir esta partida.
errors-not_found = No se encontró.
errors-not_allowed = Eso no está permitido.
errors-not_over = La partida aún no ha terminado.
errors-too_large = Es demasiado largo.

## fairness

fairness-title = ¿Hubo juego limpio?
fairness-marks-checked = Verificada
fairness-marks-unseen = Verificada en parte
fairness-marks-false = No coincide
fairness-alarm = El azar de esta partida no coincide con su semilla. Este servidor no es de confianza.
fairness-summaries-checked = Tu navegador calculó por su cuenta todo el azar de esta partida, y todo coincide.
fairness-summaries-unseen = Tu navegador no encontró nada mal, pero no pudo verificarlo todo. No estuvo desde el principio, perdió sus notas o no recibió algo que envió el servidor. Recargar puede ayudar.
fairness-summaries-false = Lo que viste no coincide con lo que prometió el servidor. Guarda el registro y una captura de esta página, y avisa a los demás jugadores.
fairness-verdicts-checked = Cierto:
fairness-verdicts-unseen = Sin verificar:
fairness-verdicts-false = Falso:
fairness-claims-seed = La semilla es la que el servidor había prometido.
fairness-claims-entropy = Tu número al azar entró en la mezcla, y no entró ninguno de un bot.
fairness-claims-deal = El laberinto, los anillos y quién empezó salen de la semilla.
fairness-claims-cards = También cada carta que se destapó.
fairness-claims-dice = También cada tirada del dado.
fairness-claims-stirs = También cada remolino de los anillos.
fairness-claims-draws = También cada robo a ciegas y cada elección en un duelo de quien se quedó sin tiempo.
fairness-claims-goal = La meta no cambió, y la partida terminó cuando se alcanzó.
fairness-claims-duels = Cada elección que tu navegador vio sellar en un duelo fue la que se mostró.
fairness-yourself = Verifícalo tú
fairness-compare = Este comando repite toda la partida según las reglas. Debería mostrar estos números.
fairness-seedHash = Hash de la semilla, como se mostró al inicio
fairness-ownEntropy = Tu número al azar (entropy)
fairness-seed = Semilla (seed)
fairness-proves-title = Qué demuestra esto
fairness-proves-how = Antes de que nadie se sentara, el servidor eligió un número secreto, la semilla, y mostró su huella, el hash. Luego el navegador de cada jugador añadió su propio número al azar. Todos esos números juntos fijaron cada carta y cada tirada.
fairness-proves-result = Así, el servidor no pudo elegir el reparto, ni cambiar después una carta o una tirada.
fairness-limits-title = Qué no demuestra
fairness-limits-host = Quien administra el servidor puede mirar el mazo. Si además juega y se sienta al final, puede elegir entre varios repartos. Ni siquiera esa persona puede ver antes de tiempo tu elección en un duelo.
fairness-limits-players = No dice si alguien tuvo ayuda, ni si dos jugadores se dejaron ganar duelos a propósito.
fairness-limits-page = Esta página viene del mismo servidor. Si no confías en él, verifícalo con un programa propio.

## replay

replay-title = Repetición
replay-controls = Controles de la repetición
replay-play = Reproducir
replay-pause = Pausar
replay-back = Paso atrás
replay-forward = Paso adelante
replay-progress = El avance hacia la meta, jugada a jugada
replay-share = Compartir
replay-link = Enlace a esta jugada
replay-kept = El servidor guarda las partidas por un tiempo limitado. Un registro descargado se puede abrir siempre.
replay-private = Solo sus jugadores pueden abrir esta partida. Para mostrársela a otros, descarga el registro.
replay-download = Descargar el registro
replay-open = Abrir un registro
replay-openWhy = El servidor verifica el registro y lo convierte en una repetición. No guarda nada.
replay-namesUnchecked = Nombres sin verificar
replay-namesUncheckedWhy = Los nombres de un registro no se verifican: cualquiera podría haberlos cambiado.
replay-file = Un registro descargado
replay-opening = Verificando el registro…
replay-gone = El servidor no tiene esa partida, o ya la borró. Si tienes su registro, ábrelo aquí.
replay-none = No se puede mostrar esta repetición
replay-toTable = Ir a la mesa
replay-refused = Este archivo no se puede reproducir.
replay-tooLarge = Este archivo es demasiado grande. Aquí se pueden abrir registros de hasta 4 MB.
replay-standings = Ronda { $round }: { LIST($standings, separator: ", ") }
replay-result = { $outcome }. { $reason }

## recordFault

recordFault-not_a_record = Este archivo no es el registro de una partida.
recordFault-cut_off = El registro está incompleto. Descárgalo de nuevo.
recordFault-encoding = El registro se guardó de una forma que no se puede leer. Descárgalo de nuevo.
recordFault-damaged = El registro está dañado. Descárgalo de nuevo.
recordFault-newer = Este servidor es demasiado antiguo para este registro.
recordFault-wrong_ending = El resultado del registro no coincide con sus jugadas.
recordFault-never_started = Esta mesa se canceló antes de empezar, así que no hay nada que reproducir.
recordFaultAt-changed =
    { $step ->
        [0] El inicio de este registro fue modificado.
       *[other] El paso { $step } de este registro fue modificado.
    }
recordFaultAt-illegal = El paso { $step } de este registro va contra las reglas.
recordFaultAt-unfinished = Falta el paso { $step }: el registro se corta antes del final de la partida.

## review

review-title = Análisis
review-player = Jugador
review-tally =
    { $ways ->
        [0] { $name } no tuvo ningún camino a una carta
        [one] { $name } encontró { $found } de { $ways } camino
       *[other] { $name } encontró { $found } de { $ways } caminos
    }
review-about = Un camino es un turno en el que se podía llegar a la carta. A veces conviene dejarlo pasar. No cuentan los turnos que jugó un bot o que mostró una pista.
review-allHelped = Un bot o una pista ayudó en cada camino
review-help-bot = Lo jugó un bot
review-help-hint = Lo mostró una pista
review-round = Ronda { $round }
review-extraTurn = Ronda { $round }, turno extra
review-taken = Camino encontrado
review-missed = Había camino
review-noWay = No había camino
review-watch = Ver
review-retry = Otra vez
review-retryAll =
    { $count ->
        [1] Buscar el camino que faltó
       *[other] Buscar los { $count } caminos que faltaron
    }
review-heading = Ronda { $round }: { $name }
review-task = Había un camino. ¿Lo encuentras?
review-showAnswer = Ver solución
review-answer =
    { COUNT($turns) ->
        [0] Solución: solo caminar
       *[other] Solución: { LIST($turns, separator: ", ") }
    }
review-foundIt = ¡Lo encontraste!
review-thatIsIt = Ese era el camino.
review-notYet = Esa jugada no llega a la carta.
review-next = Siguiente
review-back = Volver
review-ownTally =
    { $ways ->
        [0] No tuviste ningún camino a una carta
        [one] Encontraste { $found } de { $ways } camino
       *[other] Encontraste { $found } de { $ways } caminos
    }
review-actionLabel = { $action }: { $round }

## link previews

preview-front-title = { title }
preview-front-about = Gira los anillos, encuentra el camino, gana el duelo. Sin registrarte.
preview-table-title = Ven a mi mesa: { title }
preview-table-about = Siéntate a jugar desde el navegador. Sin registrarte.
preview-tournament-title = Únete a nuestro torneo: { title }
preview-tournament-about = Juega desde el navegador. Sin registrarte.
preview-learn-title = Aprende a jugar: { title }
preview-learn-about = Seis lecciones cortas en el tablero de verdad.
preview-puzzle-title = ¿Encuentras el camino? { title }
preview-puzzle-about = Un acertijo de un minuto.
preview-replay-title = Mira cómo fue: { title }
preview-replay-about = Una partida terminada, jugada a jugada.
preview-player-title = Perfil de jugador: { title }
preview-player-about = Su puntuación y sus partidas.
preview-leaders-title = Ranking: { title }
preview-leaders-about = Los mejores jugadores de este servidor.
preview-watch-title = Mira una partida: { title }
preview-watch-about = Sigue la mejor partida que hay en juego.

## stakes

stakes-troll =
    { $count ->
        [one] { $count } trol
       *[other] { $count } troles
    }
stakes-treasure =
    { $count ->
        [one] { $count } tesoro
       *[other] { $count } tesoros
    }

## brief

brief-moved = { $name } se mueve
brief-turned = { $name } gira los anillos
brief-passed = { $name } pasa
brief-took = { $name } se lleva
brief-duel = { $name } reta a { $other }
brief-beat = { $name } vence a { $other }
brief-extraTurn = { $name } juega otra vez
brief-drew = { $name } le roba a { $other }

## puzzles

puzzle-undoKey = U
puzzle-rival = Tu rival
puzzle-reach =
    { $turns ->
        [one] Consigue { INFLECT($card, form: "definite") } en un turno.
       *[other] Consigue { INFLECT($card, form: "definite") } en { $turns } turnos.
    }
puzzle-block = Que tu rival no consiga { INFLECT($card, form: "definite") }.
puzzle-turn = Turno { $turn } de { $turns }
puzzle-adviceOne = Gira los anillos hasta que tu luz toque las estrellas.
puzzle-adviceEarly = Turno { $turn } de { $turns }: gira los anillos y elige dónde esperar.
puzzle-adviceLast = Último turno: abre ya el camino a la carta.
puzzle-adviceBlock = Gira los anillos para que Amarillo no tenga camino, ni aunque gire.
puzzle-hintWalk = Esta vez no gires nada, solo camina. Otra pista te dirá adónde.
puzzle-hintLost = Desde aquí no llegas a tiempo. Deshaz tu última jugada.
puzzle-answerAndStop = { $answer }. Luego sigue los puntos.
puzzle-hinted = Resuelto, con pista.
puzzle-blocked = ¡Bloqueado! Tu rival no tiene camino.
puzzle-rivalThrough = Tu rival aún puede pasar: { LIST($turns, separator: ", ") }
puzzle-rivalWalks = A tu rival le basta con caminar hasta la carta.
puzzle-shown = Esa era la solución. ¡Ahora prueba tú!
puzzle-skipped = Te lo saltaste.
puzzle-heading = Acertijo, nivel { $level }
puzzle-loading = Buscando un acertijo…
puzzle-unknown = Ese acertijo no existe. Revisa que el enlace esté completo.
puzzle-more = Más acertijos
puzzle-share = Compartir
puzzle-shareText = Texto para compartir
puzzle-challenge = ¿Puedes resolver este acertijo?
puzzle-unsent = Queda guardado aquí y se enviará cuando vuelva el servidor.
puzzles-title = Acertijos
daily-title = Acertijo de hoy
daily-of = Acertijo del { $date }
daily-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
daily-streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
daily-result =
    { $tries ->
        [one] Resuelto al primer intento
       *[other] Resuelto en { $tries } intentos
    }
daily-withHelp = { $result }, con ayuda
daily-solved = Resuelto
daily-tried = Aún sin resolver
daily-about = Uno nuevo cada día, cada vez más difícil de lunes a domingo.
daily-tomorrow = A medianoche llega uno nuevo.
daily-play = Resolver el de hoy
daily-notYet = Ese día aún no ha empezado para ti.
daily-failed = El acertijo de hoy no cargó. Reintentar
calendar-title = Días anteriores
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
training-title = Práctica
training-about = Acertijos que crecen contigo, y caminos que se te escaparon en tus partidas.
training-start = Practicar
training-heading = Práctica, nivel { $level }
training-missed = Este camino se te escapó en una partida.
training-levelUp = ¡Llegaste al nivel { $level }!
run-title = Carrera de tres minutos
run-about = Resuelve todos los que puedas. Son cada vez más difíciles, con un solo intento y sin pistas.
run-start = Empezar carrera
run-resume = Seguir la carrera
run-again = Otra carrera
run-skip = Saltar
run-score = Resueltos: { $score }
run-over = ¡Se acabó el tiempo!
run-best = Tu récord: { $score }
run-newBest = ¡Es tu nuevo récord!
run-unsent = Sin conexión. Una respuesta solo cuenta si llega a tiempo.
run-shareText = { $title }: resolví { $score } en tres minutos. ¿Puedes superarlo?
progress-streak = Racha
progress-bestStreak = Mejor racha
progress-level = Nivel
progress-bestRun = Mejor carrera
progress-solved = Acertijos resueltos: { $count }{ $hinted ->
        [0] { "" }
       *[other] { " " }({ $hinted } con ayuda)
    }
progress-bots = Contra los bots
progress-record =
    { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    }, { $drawn ->
        [one] { $drawn } empate
       *[other] { $drawn } empates
    }, { $lost ->
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }
progress-mastered = Superado
progress-nudge = Atrévete con el { $bot }
progress-ways = Caminos encontrados
progress-waysChart = Los caminos encontrados por partida pasaron del { $from } % al { $to } %.

## presets

presets-family = Familiar
presets-classic = Clásica
presets-days = Por días
presets-timed = Con reloj

## tournament

tournament-title = Torneo
tournament-note = Para tu clase o club
tournament-name = Nombre del torneo
tournament-seats = Jugadores por mesa
tournament-rounds = Rondas
tournament-roundTime = Tiempo por ronda
tournament-noLimit = Sin límite
tournament-automatic = Las demás rondas empiezan solas
tournament-programs = Admitir programas
tournament-create = Crear torneo
tournament-tooMany = Estás en demasiados torneos. Termina o deja uno primero.
tournament-unknown = No hay ningún torneo con este código.
tournament-code = Código del torneo
tournament-minutes =
    { $minutes ->
        [one] { $minutes } minuto por ronda
       *[other] { $minutes } minutos por ronda
    }
tournament-clock = { $seconds } segundos por jugada
tournament-past = Tus torneos anteriores
tournament-nextIn = Próxima ronda en
tournament-timeUp = Tiempo agotado
tournament-lastTurns = ¡Se acabó el tiempo! Son los últimos turnos.
tournament-outOfTime = Se acabó el tiempo, así que deciden las cartas.
tournament-enter = Participar
tournament-full = Este torneo está lleno, o ya estás en demasiados.
tournament-leave = Dejar el torneo
tournament-leaveWhy = No tendrás más mesas. Conservas tus puntos y puedes volver.
tournament-ownPlace =
    { $points ->
        [one] Tu puesto: { $place }.º, con { $points } punto.
       *[other] Tu puesto: { $place }.º, con { $points } puntos.
    }
tournament-toTable = Ir a tu mesa
tournament-called = La mesa { $table } te espera.
tournament-next = Empezar la ronda { $round }
tournament-tooFew = Hacen falta dos jugadores
tournament-projector = Abrir el proyector
tournament-controls = Bots y más
tournament-fill = Completar las mesas
tournament-noMoreBots = No caben más bots.
tournament-finish = Terminar ya
tournament-finishWhy = Todas las partidas terminan y cuentan tal como están. No habrá más rondas.
tournament-here =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
tournament-standings = Clasificación
tournament-scoring = El primer puesto de una mesa da 6 puntos, y el último, 0. Si hay empate, deciden los puntos de tus rivales, que van entre paréntesis.
tournament-find = Buscar un nombre
tournament-showAll = Ver todos ({ $count })
tournament-csv = Descargar la clasificación (CSV)
tournament-edit = Renombrar o sacar a { $name }
tournament-entrantName = Nombre en este torneo
tournament-rename = Renombrar
tournament-remove = Sacar
tournament-removeWhy = Quedará fuera del torneo y no podrá volver.
tournament-tables = Mesas
tournament-table = Mesa { $table }
tournament-round = Ronda
tournament-seating = Ronda { $round }, mesa { $table }
tournament-absent = no está
tournament-end = Terminar la partida
tournament-endWhy = La mesa { $table } termina ahora y cuenta tal como está.
tournament-goTo = Entra en { $address } y escribe
tournament-starts = La partida empieza cuando estén todos o cuando se acabe el tiempo.
tournament-back = Ver clasificación
tournament-ended = La organización la terminó, y cuenta tal como estaba.
tournament-alone = No vino nadie más, así que recibes 6 puntos.
tournament-tooFewCame = Muy pocos llegaron a tiempo. Quien no estaba recibe 0 puntos.
tournamentPhase-waiting =
    { $count ->
        [one] Se juega una ronda
       *[other] Se juegan { $count } rondas
    }
tournamentPhase-playing = Ronda { $round } de { $count }
tournamentPhase-between = Terminó la ronda { $round } de { $count }
tournamentPhase-over = Resultado final
tournamentEntry-in = ¡Ya estás dentro! Cuando empiece la ronda, te llevaremos a tu mesa.
tournamentEntry-late = ¡Ya estás dentro! Juegas a partir de la próxima ronda.
tournamentEntry-bye = En esta ronda descansas y recibes 6 puntos.
tournamentEntry-done = Ya jugaste tu última partida. Los demás siguen jugando.
tournamentEntry-out = Ya no estás en este torneo.
tournamentEntry-removed = La organización te sacó de este torneo.
tournamentEntry-closed = La última ronda ya empezó, pero puedes mirar.
tournamentOut-bye = descansa
tournamentOut-left = se fue
tournamentOut-removed = fuera

## days

days-left = tiempo: { $time }
days-recap = Desde tu última visita
days-skip = Saltar
days-next = Otra partida ({ $count })
days-mayLeave = Puedes cerrar esta página. La partida empieza sola cuando se ocupen todos los lugares.
days-tooMany = No puedes tener más partidas por días. Termina una primero.
days-missedFirstMove = Alguien no hizo su primera jugada a tiempo.
days-notify = Avísame cuando me toque
days-cannotNotify = Aquí no hay notificaciones
days-withoutPush = No me hacen falta
days-finishHere = Vuelve en este dispositivo para mostrar tu elección.
days-choiceOn = Termina el duelo en tu { $device ->
        [phone] teléfono
        [tablet] tableta
       *[computer] computadora
    }: tienes { $time }
days-choiceElsewhere = Tu elección está sellada en { $device ->
        [phone] el teléfono
        [tablet] la tableta
       *[computer] la computadora
    } donde la hiciste. Abre allí la partida. Tienes { $time }.
days-choiceElsewhereLater = Tu elección está sellada en { $device ->
        [phone] el teléfono
        [tablet] la tableta
       *[computer] la computadora
    } donde la hiciste. Abre allí la partida cuando tu rival haya elegido. Entonces tendrás { $time }.

## challenge

challenge-title = Desafío
challenge-people = Ya jugaste con
challenge-here = en línea
challenge-everyone = Ver todos ({ $count })
challenge-whom = Desafiar a { $name }
challenge-live = Jugar en vivo
challenge-days = Jugar por días
challenge-sent = Desafío enviado
challenge-withdraw = Retirar mi desafío
challengeRefused-not_allowed = Ahora no puedes desafiar a esta persona. Quizá tu último desafío siga abierto, o tengas demasiadas partidas por días.
challengeRefused-rate_limited = Ya son bastantes desafíos por hoy. Inténtalo de nuevo mañana.
challengeRefused-not_found = Este perfil ya no existe.
challengeEnded-declined = La respuesta al desafío fue «No, gracias».
challengeEnded-no_show = El desafío no tuvo respuesta a tiempo.
challengeEnded-withdrawn = El desafío se retiró.

## push

pushObstacles-insecure = Las notificaciones necesitan una dirección que empiece por https. Pídesela a quienes administran este sitio. Mientras tanto, la página de inicio muestra a quién le toca.
pushObstacles-iosTab = En un iPhone o iPad, solo la app puede avisarte. Crea en tu página un enlace para otro dispositivo y cópialo. Toca «Compartir» y «Añadir a pantalla de inicio» (o «Agregar a Inicio»). Luego abre la app y pega el enlace en tu página.
pushObstacles-unsupported = Este navegador no puede mostrar notificaciones. Prueba con otro, o con una ventana que no sea privada.
pushObstacles-denied = Las notificaciones están bloqueadas para este sitio. Permítelas en los ajustes del navegador o del dispositivo, y luego vuelve.
pushObstacles-failed = No se pudieron activar las notificaciones. Revisa tu conexión e inténtalo de nuevo en el menú. Algunos navegadores las tienen desactivadas en sus ajustes.

## offline

offline-title = Sin conexión
offline-wait = Ahora no se puede llegar al laberinto. Volverá por sí solo en cuanto pueda.

## loading

loading-slow = La página aún no se ha cargado. Revisa tu conexión o recarga.
loading-failed = No se pudo cargar una parte de la página. Puede que la conexión sea débil o que haya mucha gente. Lo volverá a intentar sola.
loading-tooOld = Este navegador es demasiado antiguo para el juego. Actualízalo o usa otro dispositivo.
loading-browsers = El juego necesita al menos Safari o iOS { $safari }, Chrome o Edge { $chrome }, o Firefox { $firefox }.
