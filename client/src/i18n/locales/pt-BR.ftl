### Brazilian Portuguese. This catalogue is model-translated, and no speaker has checked it.
### docs/languages.md says how to correct it.
###
### Terms: ring = anel; to turn a ring = girar; space = casa; door = porta; passage = passagem; wall = parede;
### hub = centro; deck = monte; treasure = tesouro; creature = criatura; game = partida; whose turn = vez;
### a counted turn, move = jogada; round = rodada; way = caminho; sealed = lacrada; stake = aposta;
### to call a duel = duelar; to draw = roubar; concede = render-se; table = mesa; seat = lugar;
### host = anfitrião; those who run the server = quem administra o servidor; overtime = prorrogação;
### resign = desistir; rematch = revanche; quick match = partida rápida; rating = pontuação; rated = ranqueada;
### leaderboard = ranking; seed = semente; replay = replay; record = registro; review = análise; hint = dica;
### puzzle = enigma; run = corrida; streak = sequência; tournament = torneio; organiser = a organização;
### standings = classificação; challenge = desafio.
###
### The plural category "one" includes 0 in Portuguese, so a count that can be zero has its own variant.

## general

title = The Secret Labyrinth
close = Fechar
cancel = Cancelar
menu = Menu
confirm = { $action }?
listLocale = pt-BR

## cards

cards-troll-1 =
    { $form ->
        [definite] o troll da caverna
       *[plain] troll da caverna
    }
cards-troll-2 =
    { $form ->
        [definite] o duende
       *[plain] duende
    }
cards-troll-3 =
    { $form ->
        [definite] o ogro
       *[plain] ogro
    }
cards-troll-4 =
    { $form ->
        [definite] o orc
       *[plain] orc
    }
cards-troll-5 =
    { $form ->
        [definite] o ciclope
       *[plain] ciclope
    }
cards-troll-6 =
    { $form ->
        [definite] o minotauro
       *[plain] minotauro
    }
cards-treasure-1 =
    { $form ->
        [definite] o cálice
       *[plain] cálice
    }
cards-treasure-2 =
    { $form ->
        [definite] a coroa
       *[plain] coroa
    }
cards-treasure-3 =
    { $form ->
        [definite] o diamante
       *[plain] diamante
    }
cards-treasure-4 =
    { $form ->
        [definite] o baú
       *[plain] baú
    }
cards-treasure-5 =
    { $form ->
        [definite] o sinete
       *[plain] sinete
    }
cards-treasure-6 =
    { $form ->
        [definite] as moedas
       *[plain] moedas
    }
cards-creature-1 =
    { $form ->
        [definite] o unicórnio
       *[plain] unicórnio
    }
cards-creature-2 =
    { $form ->
        [definite] o dragão
       *[plain] dragão
    }
cards-creature-3 =
    { $form ->
        [definite] o grifo
       *[plain] grifo
    }
cards-creature-4 =
    { $form ->
        [definite] a fada
       *[plain] fada
    }

## rings

rings-outer =
    { $form ->
        [definite] o anel de fora
       *[plain] Anel de fora
    }
rings-middle =
    { $form ->
        [definite] o anel do meio
       *[plain] Anel do meio
    }
rings-inner =
    { $form ->
        [definite] o anel de dentro
       *[plain] Anel de dentro
    }

## ringsShort

ringsShort-outer = Fora
ringsShort-middle = Meio
ringsShort-inner = Dentro

## kinds

kinds-troll = Trolls
kinds-treasure = Tesouros
kinds-creature = Criaturas

## choices

choices-rock = Pedra
choices-paper = Papel
choices-scissors = Tesoura

## colours

colours-red = Vermelho
colours-blue = Azul
colours-yellow = Amarelo
colours-green = Verde

## bots

bots-easy = bot fácil
bots-medium = bot médio
bots-hard = bot difícil
bots-master = bot mestre

## phrases

phrases-hello = Oi!
phrases-good_luck = Boa sorte!
phrases-nice_move = Boa jogada!
phrases-oops = Ops!
phrases-so_close = Foi por pouco!
phrases-one_moment = Só um instante
phrases-thanks = Valeu!
phrases-good_game = Bom jogo!

## names

names-withColour = { $name } ({ $colour })

## name

name-label = Seu nome
name-saved = Salvo
name-more = Outros nomes

## settings

settings-theme = Tema
settings-auto = Automático
settings-light = Claro
settings-dark = Escuro
settings-language = Idioma
settings-switchTo = Mudar para { $language }
settings-translated = Esta tradução foi feita por computador e pode ter erros.
settings-sound = Sons
settings-chat = Mostrar o que os outros dizem
settings-notify = Avisar quando for minha vez

## home

home-pitch = Gire os anéis, ache o caminho e junte seis trolls ou seis tesouros antes de todo mundo.
home-learn = Primeira vez? Aprenda em três minutos
home-playBot = Jogar contra um bot
home-friends = Jogar com amigos
home-yours = Suas partidas
home-resume = Continuar
home-answer = Responder
home-openTables = Mesas abertas
home-join = Entrar
home-live = Partidas para assistir
home-watch = Assistir
home-noGames = Nenhuma partida para assistir agora.
home-featured = Ver a partida em destaque
home-free =
    { $count ->
        [0] Nenhum lugar livre
        [one] { $count } lugar livre
       *[other] { $count } lugares livres
    }
home-presence =
    { $people ->
        [1] { $people } pessoa
       *[other] { $people } pessoas
    } aqui{ $games ->
        [0] { "" }
        [one] { " " }· { $games } partida em andamento
       *[other] { " " }· { $games } partidas em andamento
    }
home-haveCode = Código ou link
home-open = Abrir
home-badCode = Um código tem seis ou sete letras e números.
home-credit = Versão não oficial do jogo de tabuleiro de Max J. Kobbert (Ravensburger, 1998). Desenhos de Lorc, Delapouite e outros em game-icons.net, CC BY 3.0.
home-playNow = Jogar agora
home-friendsNote = Perto ou longe
home-searchNote = Ranqueada, de 2 a 4
home-code = Tenho um código
home-codeNote = Mesa ou torneio
home-puzzlesNote = Treino ou corrida
home-yourTurn = Sua vez
home-allLeaders = Ver o ranking completo
home-moreGames =
    { $count ->
        [one] Mais { $count } partida
       *[other] Mais { $count } partidas
    }{ $waiting ->
        [0] { "" }
       *[other] , sua vez em { $waiting }
    }

## form

form-seats = Máximo de jogadores
form-level = Nível dos bots
form-levels-easy = Bot fácil
form-levels-medium = Bot médio
form-levels-hard = Bot difícil
form-levels-master = Bot mestre
form-clock = Tempo por jogada
form-days =
    { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
form-players = Jogadores (começa quando todos entrarem)
form-rounds = Limite de rodadas
form-stir = O redemoinho (regra da casa)
form-listed = Mostrar na página inicial
form-rated = Ranqueada
form-spectators = Permitir espectadores
form-lighting = Iluminar aonde dá para chegar
form-more = Mais opções
form-create = Criar mesa
form-preset = Tipo de partida
form-goal = Trolls ou tesouros para vencer
form-next = Na mesa, você pode convidar pessoas por link, adicionar jogadores neste aparelho e adicionar bots.

## oneScreen

oneScreen-about = Este aparelho passa de mão em mão. O jogo diz de quem é a vez.
oneScreen-name = Nome da pessoa
oneScreen-move = { $name }: busque { INFLECT($card, form: "definite") }
oneScreen-after = { $name }: e agora?
oneScreen-choose =
    { $attempt ->
        [1] Duelo! { $name }, escolha em segredo
       *[other] Empate. { $name }, escolha de novo ({ $attempt }/10)
    }
oneScreen-lookAway = Ninguém olha, só { $name }!
oneScreen-ready = Ninguém está olhando
oneScreen-resignWhy = { $name } sai da partida, e as cartas voltam para o monte.
oneScreen-review = Quem achou cada caminho?
oneScreen-moveNoCard = { $name }: busque um duelo
oneScreen-add = Adicionar alguém neste aparelho
oneScreen-seat = Adicionar à mesa

## options

options-clock =
    { $seconds ->
        [0] Sem relógio
       *[other] { $seconds } segundos
    }
options-rounds =
    { $count ->
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
options-overtime = Prorrogação após a rodada { $round }
options-stir = Com redemoinho
options-rated = Ranqueada
options-noSpectators = Sem espectadores
options-noLighting = Sem iluminação
options-clockMinutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
options-clockDays =
    { $days ->
        [one] { $days } dia por jogada
       *[other] { $days } dias por jogada
    }
options-clockHours =
    { $hours ->
        [one] { $hours } hora por jogada
       *[other] { $hours } horas por jogada
    }
options-goal = Meta: { $goal } cartas

## search

search-title = Partida rápida
search-about = Uma partida ranqueada contra outras pessoas: 60 segundos por jogada, com redemoinho.
search-seats = { $count } jogadores
search-waiting = { $count } na fila
search-missing =
    { $count ->
        [one] Falta { $count } pessoa.
       *[other] Faltam { $count } pessoas.
    }
search-widening = Já tem gente suficiente. Buscando as pontuações mais próximas, por até 25 segundos.
search-penalty = Você saiu de várias partidas antes do início, por isso sua busca começa um pouco mais tarde.
search-botMeanwhile = Esperar jogando com um bot
search-stop = Parar de buscar
search-note = Buscando
search-found = Partida encontrada
search-ask = Ir para lá agora? Você pode voltar pela página inicial.
search-askSeat = Ir para lá agora? Quando a partida começar, você perde o lugar na mesa em que está esperando.
search-askClock = Ir para lá agora? O relógio da sua outra partida continua correndo.
search-stay = Ficar aqui
search-go = Ir para a partida
search-noShow = Você manteve seu lugar na fila.

## notices

notices-started = Sua partida começou.
notices-running = Sua partida está em andamento.
notices-go = Ir para lá
notices-rematch = { $name } quer revanche.
notices-challenge = { $name } desafia você.
notices-revealed = Sua escolha no duelo foi revelada.
notices-see = Ver o que houve
notices-accept = Jogar
notices-removed = { $name } tirou você da mesa.
notices-other_game = Sua partida começou, por isso seu lugar em outra mesa foi liberado.
notices-all = Avisos ({ $count })
notices-dismissAll = Dispensar todos
notices-awaited = { $name } está na mesa esperando você.
notices-over = A partida terminou.
notices-stayedAway = { $name } não estava no começo.
notices-youStayedAway = Você não estava no começo.
notices-absent = Você se ausentou, por isso precisa se sentar de novo.
notices-expired = Você não ocupou seu lugar a tempo.
notices-missed = Seu tempo acabou e você perdeu uma jogada.
notices-putOut = Você se ausentou, por isso { $name } tirou você da partida.
notices-bot_played = Você se ausentou, por isso { $name } pôs um bot para jogar por você.
notices-tournament_over = O torneio terminou.
notices-tournament_cut_short = O torneio foi encerrado antes do fim.
notices-place = Sua posição: { $place }.
notices-tournament_removed = { $name } tirou você do torneio.
notices-tournament_renamed = { $name } mudou seu nome no torneio.
notices-turn = Sua vez!
notices-duel = Um duelo espera por você!
notices-hurry = Seu tempo está acabando!
notices-with = Com { LIST($names) }

## watch

watch-looking = Procurando uma partida…
watch-over = A próxima partida vem já, já.
watch-deserted = Os jogadores saíram. Já vamos para outra partida.

## leaderboard

leaderboard-title = Ranking
leaderboard-empty = Ainda não há ninguém aqui.
leaderboard-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
leaderboard-how = Só valem pontos as partidas ranqueadas entre quem já jogou cinco delas, contra pelo menos três pessoas diferentes.

## profile

profile-title = Perfil
profile-rating = Pontuação
profile-provisional = Provisória nas cinco primeiras.
profile-games =
    { $count ->
        [0] Nenhuma partida ranqueada.
        [one] { $count } partida ranqueada.
       *[other] { $count } partidas ranqueadas.
    }
profile-summary = Pontuação { $rating } · { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }
profile-chart = A pontuação foi de { $from } para { $to }.
profile-past = Partidas jogadas
profile-none = Nenhuma ainda.
profile-older = Partidas mais antigas
profile-downloadAll = Baixar todas as minhas partidas
profile-against = contra { LIST($names) }
profile-labelledOpponent = { $name } ({ $label })

## account

account-title = Sua página
account-transfer-title = Jogar em outro aparelho
account-transfer-about = Abra um link nele para ser a mesma pessoa nos dois. O link funciona uma vez só e vale por dez minutos. Não passe para mais ninguém.
account-transfer-make = Criar um link
account-transfer-field = Link para seu outro aparelho
account-transfer-used = Outro aparelho entrou como você.
account-recovery-title = Código de recuperação
account-recovery-about = Sem ele, se os dados deste navegador forem apagados, você perde sua pontuação e seus lugares nas mesas. Um código novo substitui o antigo.
account-recovery-make = Criar um código
account-recovery-field = Guarde em um lugar seguro
account-replaceCode = Trocar meu código
account-replaceCodeWhy = Você já tem um código de recuperação. Se criar um novo, o que você anotou deixa de funcionar.
account-arrival = Com este link, você passa a ser, neste navegador, a pessoa que o enviou.
account-accept = Usar esse perfil
account-haveRecovery = Tem um código de recuperação?
account-pasteLink = Você também pode colar aqui o link do seu outro aparelho.
account-recover = Recuperar
account-signOut = Sair neste aparelho
account-signOutNow = Sair agora
account-delete = Excluir meu perfil
account-deleteWhy = Você desiste das suas partidas. Seu nome, sua pontuação e seu histórico são apagados para sempre.

leave-signOut = Este navegador vai esquecer { $name }.
leave-replace = Se este código ou link for de outra pessoa, este navegador vai esquecer { $name }.
leave-noWayBack = Você não tem código de recuperação nem outro aparelho. Sem um código, você perde para sempre seu nome, sua pontuação e suas partidas.
leave-otherDevices = Você não tem código de recuperação, então só pode voltar por outro aparelho. Outros aparelhos conectados: { $count }.
leave-hasCode = Você tem um código de recuperação e pode voltar com ele. Se não o encontrar, crie antes um novo na sua página.
leave-streak = Você vai perder sua sequência de enigmas ({ $streak }).
leave-duel-lost = Sua escolha em um duelo está lacrada só neste aparelho. Se continuar, você perde esse duelo.
leave-duel-needsLinkedDevice = Sua escolha em um duelo está lacrada aqui. Você perde esse duelo se não o terminar em um aparelho que ligou a este por um link.
leave-games = Partidas em andamento que você deixa: { $count }.
leave-tournaments = Torneios que você deixa: { LIST($names) }.
leave-companions = As pessoas adicionadas neste aparelho são excluídas e desistem de suas partidas: { LIST($names) }.
leave-refused = Este navegador não está mais conectado ao seu perfil. Você pode voltar na sua página, com um código de recuperação ou um link de outro aparelho.

safety-title = Bloquear ou denunciar
safety-player = De quem se trata?
safety-blockAbout = Se bloquear alguém, você não recebe mensagens nem convites dessa pessoa e nunca a encontra em uma partida rápida. Ela não pode se sentar às suas mesas nem ver quando você está online. Ela não é avisada.
safety-block = Bloquear
safety-unblock = Desbloquear
safety-blocked = Pessoas bloqueadas
safety-tooManyBlocks = Você não pode bloquear mais ninguém. Antes, desbloqueie alguém na sua página.
safety-reason = Avise quem administra este site
safety-reasons-name = O nome é ofensivo
safety-reasons-pestering = Está me incomodando
safety-reasons-stalling = Está atrasando a partida
safety-reasons-cheating = Está trapaceando
safety-report = Enviar denúncia
safety-reported = Agradecemos. Sua denúncia foi enviada, e a pessoa não é avisada.
safety-tooManyReports = Você já enviou muitas denúncias hoje. Tente de novo amanhã.

privacy-title = Privacidade
privacy-never = Este jogo não pede seu nome verdadeiro, seu e-mail nem sua idade. Não tem anúncios nem rastreamento e não guarda seu endereço de internet.
privacy-guest = Seu nome, sua pontuação, seu progresso nos enigmas e sua lista de partidas ficam guardados por { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    } após sua última visita, ou por { $unused ->
        [one] { $unused } dia
       *[other] { $unused } dias
    } se você só deu uma olhada. Qualquer pessoa pode ver seu nome, sua pontuação e suas partidas públicas. Quem já jogou com você pode ver quando você está online.
privacy-seen = Partidas e torneios mostram seu nome atual, então um nome novo substitui o antigo em todo lugar. Desconhecidos veem a data das suas partidas, mas não a hora.
privacy-games = Uma partida ou um torneio que termina hoje fica guardado { $days ->
        [0] para sempre
        [one] por um dia
       *[other] por { $days } dias
    }, com os nomes e as jogadas. O chat só é guardado nas partidas de vários dias, por { $phrases } dias após a última visita de um jogador.
privacy-blocked = Uma pessoa que você bloqueia não vê quando você está online, não pode se sentar às suas mesas e não é avisada.
privacy-safety = Um bloqueio dura { $blocks } dias. Uma denúncia fica guardada por { $reports } dias, e só quem administra este site pode vê-la.
privacy-notices = Os avisos do que aconteceu enquanto você estava fora ficam guardados por até { $days } dias.
privacy-device = Seu navegador guarda suas configurações e um cookie que diz quem você é no jogo. Se você ativar as notificações, o endereço delas fica guardado por { $days } dias após sua última visita.
privacy-browser = Seu navegador também guarda o que suas partidas precisam, como escolhas em duelos e pessoas adicionadas. Ao sair, tudo é apagado, menos as configurações.
privacy-delete = Você pode excluir seu perfil na sua página quando quiser. Suas partidas ficam, mas sem o seu nome. Seu número de jogador é lembrado por { $days } dias, para que uma cópia de segurança não traga o perfil de volta.
privacy-backups = Seu nome ainda pode ficar nas cópias de segurança deste site por até { $days ->
        [1] um dia
       *[other] { $days } dias
    }.
privacy-otherBackups = Se quem cuida deste site fizer cópias de segurança, seu nome ainda pode ficar nelas. Você pode perguntar por quanto tempo.
privacy-contact = Fale aqui com quem administra este site:

## connection

connection-connecting = Abrindo a mesa…
connection-lost = A conexão caiu. Reconectando…
connection-goneWhy = Confira o link. As mesas são desfeitas algum tempo depois da partida.
connection-home = Início
connection-outdated = Há uma versão nova.
connection-reload = Recarregar
connection-retry = Tentar de novo
connection-broken = Esta página não pode continuar
connection-brokenWhy = Talvez o servidor tenha sido atualizado. Suas partidas estão a salvo: recarregue para voltar a elas.
connection-wrongCodes = Muitos códigos errados foram tentados na sua rede. Espere um minuto…
connection-tooManyTabs = O jogo está aberto em abas demais. Feche algumas.

## waiting

waiting-title =
    { $free ->
        [one] Cabe mais { $free } pessoa
       *[other] Cabem mais { $free } pessoas
    }
waiting-invite = Mande este link aos amigos
waiting-localOnly = Este link só funciona neste computador.
waiting-letOthersIn = Para outros aparelhos da sua rede, inicie o servidor com { $code }.
waiting-nameAddress = Em um contêiner ou atrás de um proxy, informe o endereço dele com { $code }.
waiting-code = Código da mesa
waiting-qr = O link como QR code
waiting-copy = Copiar
waiting-copied = Copiado
waiting-free = Lugar livre
waiting-reserved = Reservado para { $name }
waiting-yours = Reservado para você
waiting-host = anfitrião
waiting-decline = Não, valeu
waiting-declined = { $name } não quer jogar de novo.
waiting-expired = { $name } não veio.
waiting-secondClock = Você já está em uma partida com relógio. Os dois relógios correriam ao mesmo tempo.
waiting-full = Todos os lugares já têm dono. Você pode ficar e assistir.
waiting-sit = Sentar à mesa
waiting-leave = Liberar meu lugar
waiting-addBot = Adicionar bot
waiting-remove = Remover { $name }
waiting-start = Começar com { $count }

## table

table-round = Rodada { $round }/{ $limit }
table-deck = { $count } no monte
table-noDeck = Monte vazio
table-watching = { $count } assistindo
table-spectating = Você está assistindo
table-overtime = Prorrogação: dá para atravessar paredes.
table-overtimeShort = Prorrogação
table-emptyDeck = O monte acabou. Ganhe cartas em duelos.
table-paused = O relógio espera alguém voltar.
table-you = você
table-here = aqui
table-away = ausente
table-resigned = desistiu
table-out = fora
table-deleted = Perfil excluído
table-missed =
    { $count ->
        [one] { $count } perdida
       *[other] { $count } perdidas
    }
table-players = Jogadores
table-controls = Controles
table-log = O que aconteceu
table-chat = Dizer algo
table-board = O tabuleiro. Carta procurada: { INFLECT($card) }, em { $space }.
table-resign = Desistir
table-resignWhy = Seu peão sai do tabuleiro e suas cartas voltam para o monte. Você pode ficar e assistir.
table-handOver = Deixar um bot jogar por mim
table-takenOver = Um bot está jogando por você
table-takeBack = Voltar a jogar
table-bot = bot
table-botPlays = bot joga
table-yourTurn = Sua vez!
table-challenged = Querem duelar com você!
table-duelCheckFailed = O resultado de um duelo não bate com o que foi lacrado antes. Este servidor não é confiável.
table-boardNoCard = O tabuleiro.
table-said = { $name }: { $phrase }

## stir

stir-about = Após cinco jogadas seguidas sem ninguém ganhar nem perder uma carta, os anéis giram ao acaso.
stir-happened = Um redemoinho gira os anéis!
stir-count = Jogadas até o redemoinho: { $count }.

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
        [1] Se perder a vez de novo, você está fora!
       *[other] Se perder mais { $count } jogadas, você está fora.
    }
clock-warning =
    { $count ->
        [1] Se perder a vez de novo, { $name } está fora.
       *[other] Se perder mais { $count } jogadas, { $name } está fora.
    }

## forfeit

forfeit-missed_moves = { LIST($names) } { COUNT($names) ->
        [1] perdeu jogadas demais e está
       *[other] perderam jogadas demais e estão
    } fora.
forfeit-absent = { LIST($names) } { COUNT($names) ->
        [1] sumiu por tempo demais e está
       *[other] sumiram por tempo demais e estão
    } fora.
forfeitOwn-missed_moves = Você perdeu jogadas demais e está fora.
forfeitOwn-absent = Você ficou ausente por tempo demais e está fora.

## absence

absence-hand_over-action = Colocar um bot
absence-hand_over-label = Colocar um bot no lugar de { $name }
absence-hand_over-why = { $name } está ausente. Um bot joga no lugar até essa pessoa voltar.
absence-remove-action = Remover
absence-remove-label = Remover { $name }
absence-remove-why = { $name } está ausente há uma jogada inteira e vai sair desta partida de vez.
absence-cannotRemove = Ninguém pode ser removido desta partida. Quem perde três jogadas fica de fora.
absence-stillThere = Você ainda está aí?
absence-here = Estou aqui

## move

move-own = Sua vez: busque { INFLECT($card, form: "definite") }
move-other = Vez de { $name }
move-howTo = Gire os anéis para abrir caminho. Muitas vezes não dá: aí, chegue mais perto.
move-unlit = Ache o caminho e escolha uma casa.
move-inReach = O caminho está aberto.
move-privately = Enquanto isso, teste os anéis. Só você vê.
move-innerAlone = O anel de dentro não gira sozinho. Gire também um passo o de fora ou o do meio.
move-innerWithTwo = O anel de dentro só gira se outro girar um passo, não dois.
move-innerIdle = O anel de dentro não ajuda aqui.
move-anticlockwise = { INFLECT($ring) } no sentido anti-horário
move-clockwise = { INFLECT($ring) } no sentido horário
move-reset = Desfazer os giros
move-hint = Dica
move-undo = Desfazer a última jogada
move-replay = Rever a última jogada
move-destination = Ir para
move-here = ficar aqui
move-take = Pegar { INFLECT($card, form: "definite") }
move-meet = Ir até { LIST($names) }
move-go = Andar até aqui
move-turnOnly = Girar e ficar
move-pass = Ficar e passar
move-andEnd = …e terminar
move-ownNoCard = Sua vez: busque um duelo
move-spaceWithNotes = { $space } ({ LIST($notes, separator: ", ") })

## hint

hint-none = Desta vez não há caminho, e isso é normal. Peça outra dica para ver onde esperar.
hint-nobody = Nesta jogada não dá para alcançar ninguém. Peça outra dica para ver onde esperar.
hint-exists = Existe um caminho. Peça outra dica para saber qual anel girar.
hint-existsToDuel = Existe um caminho até um duelo. Peça outra dica para saber qual anel girar.
hint-rings =
    { COUNT($rings) ->
        [0] Não precisa girar nenhum anel.
       *[other] Gire { LIST($rings, form: "definite") }. Outra dica mostra como.
    }
hint-shown = O caminho é este.
hint-close = Espere aqui: a carta fica a só uma jogada.
hint-closer = Espere aqui: assim você chega mais perto da carta.
hint-closerToDuel = Espere aqui: assim você chega mais perto de um duelo.
hint-untried = Espere aqui: as jogadas que aproximam já foram todas tentadas.
hint-beforeStir = Espere aqui. Depois desta jogada vem o redemoinho.
hint-blocks = Depois desta jogada, { $name } não alcança a carta.
hint-closeAndBlocks = Daqui a carta fica a uma jogada, e { $name } não chega nela.

## after

after-title = Sua vez: e agora?
after-duel = Duelar com { $name }
after-stakes = Duelar com { $name } por…
after-back = Voltar
after-holdings = você { $own }, rival { $theirs }
after-one = Uma carta
after-die = Dado, 1⁠–⁠4
after-creature = Jogar de novo ou roubar custa 1 criatura.
after-extraTurn = Jogada extra
after-draw = Roubar de { $name }
after-end = Terminar a vez
after-stakeLabel = { $kind }: { $stake }

## duel

duel-title = Duelo: { $attacker } contra { $defender }
duel-for =
    { $group ->
        [treasure] Duelo por tesouros
       *[troll] Duelo por trolls
    }
duel-risks =
    { $count ->
        [0] { $name } não tem nada a perder.
       *[other] { $name } pode perder { INFLECT($stake) }.
    }
duel-choose = Duelo! Escolha em segredo
duel-again = Empate. Escolha de novo ({ $attempt }/10)
duel-choosing = Esperando a escolha de { LIST($names) }.
duel-opening = Esperando { LIST($names) } { COUNT($names) ->
        [1] mostrar
       *[other] mostrarem
    }.
duel-thinking = escolhendo…
duel-sealed = já escolheu
duel-standIn = O tempo acabou. Sua escolha foi sorteada.
duel-atRandom = por sorteio
duel-lostSecret = Este navegador não tem sua escolha lacrada: ela foi feita em outro aparelho, ou os dados foram apagados. Abra a partida onde você escolheu ou renda-se.
duel-concede = Render-se
duel-concedeWhy = Você perde este duelo e a aposta. A partida continua.
duel-tie = Empate
duel-wins = { $name } venceu
duel-false = não confere
duel-nothing = nada a perder
duel-own = Você escolheu: { $choice }
duel-skip = Toque para pular
duel-conceded = se rendeu

## result

result-won = Você venceu!
result-winners =
    { COUNT($names) ->
        [1] { LIST($names) } venceu
       *[other] { LIST($names) } venceram
    }
result-nobody = Ninguém venceu
result-goalReached =
    { $goal ->
        [6] Um grupo completo de seis.
       *[other] A meta era de { $goal } cartas.
    }
result-reasons-round_limit = A última rodada terminou.
result-reasons-last_player = Todos os outros desistiram.
result-reasons-abandoned = Ninguém jogou por 14 dias.
result-reasons-called_off = A partida foi cancelada.
result-place = { $place }º
result-rematch = Revanche
result-joinRematch = Ir para a revanche
result-searchAgain = Nova partida
result-showBoard = Toque para ver o tabuleiro

## callOff

callOffBy-no_show =
    { $who ->
        [you] Você não chegou a tempo.
        [named]
            { LIST($names) } não { COUNT($names) ->
                [1] veio
               *[other] vieram
            }.
       *[someone] Alguém não veio.
    }
callOffBy-declined =
    { $who ->
        [you] Você preferiu não jogar.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] preferiu
               *[other] preferiram
            } não jogar.
       *[someone] Alguém preferiu não jogar.
    }
callOffBy-resigned =
    { $who ->
        [you] Você desistiu antes de todos jogarem.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] desistiu
               *[other] desistiram
            } antes de todos jogarem.
       *[someone] Alguém desistiu antes de todos jogarem.
    }
callOffBy-absent =
    { $who ->
        [you] Você saiu antes de todos jogarem.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] saiu
               *[other] saíram
            } antes de todos jogarem.
       *[someone] Alguém saiu antes de todos jogarem.
    }
callOffBy-other_game =
    { $who ->
        [you] Você começou outra partida.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] começou
               *[other] começaram
            } outra partida.
       *[someone] Alguém começou outra partida.
    }
callOff-withdrawn = Não sobraram jogadores suficientes.
callOff-idle = Nada aconteceu aqui por 14 dias.
callOff-operator = Quem administra este servidor encerrou a partida.

## log

log-started = { $name } começa.
log-moved =
    { COUNT($turns) ->
        [0] { $name } andou até { $space }.
       *[other] { $name } girou { LIST($turns) } e andou até { $space }.
    }
log-took = { $name } pegou { INFLECT($card, form: "definite") }.
log-turnedUp = Próxima carta: { INFLECT($card) }.
log-duel = { $attacker } chamou { $defender } para um duelo por { $group ->
        [treasure] tesouros
       *[troll] trolls
    }.{ $face ->
        [0] { "" }
       *[other] { " " }Deu { $face } no dado.
    }
log-conceded = { $name } se rendeu no duelo.
log-duelWon =
    { COUNT($cards) ->
        [0] { $name } venceu o duelo, mas não havia nada para levar.
       *[other] { $name } venceu o duelo e levou { LIST($cards, form: "definite") }.
    }
log-duelDrawn = O duelo terminou empatado.
log-extraTurn = { $name } usou { INFLECT($creature, form: "definite") } para ter uma jogada extra.
log-drew = { $name } usou { INFLECT($creature, form: "definite") } e roubou { INFLECT($card, form: "definite") } de { $opponent }.
log-missed = O tempo de { $name } acabou.
log-missedChoice = O tempo de { $name } acabou, e a escolha foi sorteada.
log-resigned = { $name } desistiu.
log-handedOver = Agora um bot joga por { $name }.
log-takenBack = { $name } voltou.
log-over = Fim de jogo.
log-clockwise = { INFLECT($ring, form: "definite") } { $steps ->
        [one] um passo
       *[other] { $steps } passos
    } no sentido horário
log-anticlockwise = { INFLECT($ring, form: "definite") } { $steps ->
        [one] um passo
       *[other] { $steps } passos
    } no sentido anti-horário
log-stayed =
    { COUNT($turns) ->
        [0] { $name } passou a vez.
       *[other] { $name } girou { LIST($turns) }.
    }
log-reveal = { $name }: { $choice }
log-standIn = { $name }: { $choice } (por sorteio)
log-throw = { LIST($reveals, separator: ", ") }.

## narration

narration-title = O tabuleiro em texto
narration-rotation =
    { COUNT($turns) ->
        [0] Nenhum anel girado.
       *[other] Testando { LIST($turns) }.
    }
narration-reach =
    { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    } ao alcance{ COUNT($among) ->
        [0] { "" }
       *[other] : { LIST($among) }
    }.
narration-stands = { $what }: em { $space }, na posição de { $hour ->
        [one] { $hour } hora
       *[other] { $hour } horas
    }.
narration-corridor = { LIST($spaces, separator: ", ") }{ COUNT($outward) ->
        [0] { "" }
        [1] ; porta para fora na posição { LIST($outward) } do relógio
       *[other] ; portas para fora nas posições { LIST($outward) } do relógio
    }{ COUNT($inward) ->
        [0] { "" }
        [1] ; porta para dentro na posição { LIST($inward) } do relógio
       *[other] ; portas para dentro nas posições { LIST($inward) } do relógio
    }.
narration-band = { $letter }: { LIST($corridors, separator: " ") }

## keys

keys-title = Teclas
keys-turn-key = 1 2 3
keys-turn-effect = Girar o anel de fora, do meio ou de dentro; com Shift, ao contrário
keys-select-key = ← →
keys-select-effect = Escolher uma casa
keys-confirm-key = Enter
keys-confirm-effect = Confirmar a jogada
keys-reset-key = Esc
keys-reset-effect = Desfazer os giros
keys-hint-key = H
keys-hint-effect = Dica
keys-play-key = Espaço
keys-play-effect = Reproduzir ou pausar
keys-step-key = ← →
keys-step-effect = Voltar ou avançar um passo
keys-jump-key = Home, End
keys-jump-effect = Ir para o início ou para o fim

## learn

learn-step = { $step }/{ $count }: { $title }
learn-next = Próxima lição
learn-retry = Tentar de novo
learn-missed = Quase! Se precisar de ajuda, a lâmpada dá dicas.
learn-lessons-walk-title = Pegue uma carta
learn-lessons-walk-task = Você é o triângulo vermelho e pode ir a qualquer casa iluminada. O centro mostra a carta procurada. Vá pegar!
learn-lessons-walk-done = Ela é sua. Com seis trolls ou seis tesouros, você vence.
learn-lessons-ring-title = Gire um anel
learn-lessons-ring-task = Uma porta laranja fechada dá para uma parede. Arraste o anel verde um passo no sentido horário para juntar duas portas.
learn-lessons-ring-done = Na sua vez, você pode girar o anel de fora ou o do meio um ou dois passos.
learn-lessons-inner-title = O anel de dentro
learn-lessons-inner-task = Gire o anel azul um passo no sentido anti-horário. Depois gire o roxo até abrir o caminho.
learn-lessons-inner-done = O anel de dentro gira à vontade, mas só se outro girar um passo. Em metade das vezes não há caminho: aí, chegue mais perto.
learn-lessons-creature-title = Criaturas
learn-lessons-creature-task = Pegue o unicórnio. Use-o para ter uma jogada extra e pegue também a próxima carta.
learn-lessons-creature-done = Uma criatura também serve para roubar, sem olhar, uma carta de um rival. Dá para guardá-la para depois.
learn-lessons-duel-title = Duelos
learn-lessons-duel-task = Não dá para chegar à carta. Escolha a casa de Ariadne, o círculo amarelo, vá até lá e duele com ela.
learn-lessons-duel-done = Quem vence leva a aposta, tendo atacado ou não. Duele com quem tem mais a perder que você.
learn-lessons-hunt-title = A caçada
learn-lessons-hunt-task = O monte acabou, e Ariadne está com seu sexto troll. Vá até ela e ganhe o duelo. Hoje ela só joga tesoura.
learn-won =
    { $group ->
        [treasure] Seis tesouros
       *[troll] Seis trolls
    }: você venceu! O jogo é isso.

## rules

rules-open = Regras
rules-title = Como jogar
rules-wall = Parede
rules-door = Porta fechada
rules-passage = Passagem
rules-sections-goal-title = A meta
rules-sections-goal-body = Junte os seis trolls ou os seis tesouros antes de todo mundo. A mesa pode ter uma meta menor, como três. O centro mostra a carta procurada agora. Termine sua jogada sobre o desenho dela para pegá-la.
rules-sections-turn-title = 1. Gire, se quiser
rules-sections-turn-body = Gire o anel de fora ou o do meio um ou dois passos. Se girar só um passo, você também pode girar o de dentro quanto quiser. Os peões vão junto com o anel.
rules-sections-walk-title = 2. Ande, se quiser
rules-sections-walk-body = Ande quanto quiser pela luz dourada. Onde duas portas se encontram, abre-se uma passagem. As estrelas brancas marcam os corredores que levam à carta: ligue sua luz a elas. Os peões nunca bloqueiam o caminho.
rules-sections-waiting-title = Sem caminho? É normal
rules-sections-waiting-body = Em metade das jogadas, ninguém conseguiria chegar à carta. Chegue mais perto para a próxima vez ou deixe os anéis de um jeito que quem joga depois não a alcance. A lâmpada mostra uma jogada assim.
rules-sections-duel-title = 3. Duelo
rules-sections-duel-body = Se andar até a casa de um rival, você pode duelar com ele. Escolha trolls ou tesouros e a aposta: uma carta ou quantas o dado mandar. Quem vence leva as cartas de quem perde.
rules-sections-creatures-title = Criaturas
rules-sections-creatures-body = As criaturas não contam para a vitória. Use uma depois de qualquer jogada sua para ter uma jogada extra ou para roubar, sem olhar, uma carta de um rival.
rules-sections-end-title = O fim
rules-sections-end-body = Quando o monte acaba, a partida continua com duelos e criaturas. Depois da última rodada, vence o maior grupo, e o outro grupo desempata.
rules-sections-clock-title = O relógio
rules-sections-clock-body = Se a mesa tem relógio e seu tempo acaba, você perde a jogada. Se perder três seguidas ou seis no total, está fora. No duelo, sua escolha é sorteada. Se você sair, os outros podem colocar um bot no seu lugar ou remover você de uma partida ranqueada.
rules-sections-stir-title = Regra da casa: o redemoinho
rules-sections-stir-body = { stir-about } As cinco marcas em volta do centro contam essas jogadas. Partidas ranqueadas sempre têm redemoinho. Nas outras, quem cria a mesa escolhe.
rules-sections-ours-title = As regras originais e as nossas
rules-sections-ours-body = A meta de seis, girar, andar, os duelos e as criaturas vêm do manual. Os labirintos, as metas menores, o limite de rodadas, o relógio e o redemoinho são nossos.

## errors

errors-bad_message = O servidor não entendeu. Recarregue a página.
errors-not_seated = Você não está jogando nesta mesa.
errors-stale = A partida já tinha avançado.
errors-not_your_turn = Não é a sua vez.
errors-wrong_phase = Isso não é mais possível.
errors-already_seated = Você já tem um lugar.
errors-illegal_rotation = Não dá para girar os anéis assim.
errors-unreachable = Nenhum caminho leva até lá.
errors-no_duel = Esse duelo não é possível agora.
errors-empty_group = Nenhum de vocês tem carta desse grupo.
errors-no_creature = Você não tem nenhuma criatura.
errors-nothing_to_draw = Esse rival não tem cartas.
errors-already_committed = Você já escolheu.
errors-already_revealed = Sua escolha já chegou.
errors-bad_reveal = Sua escolha guardada não bate com o lacre. Você pode se render neste duelo.
errors-seat_held = Os lugares livres estão reservados.
errors-removed = O anfitrião tirou você desta mesa.
errors-not_host = Só o anfitrião pode fazer isso.
errors-no_such_seat = Esse lugar acabou de mudar.
errors-too_few = Uma partida precisa de dois jogadores.
errors-rated_table = Mesa ranqueada não tem bots.
errors-not_away = A pessoa saiu há pouco tempo. Tente de novo daqui a pouco.
errors-unavailable = Sem conexão com o servidor. Tente de novo.
errors-rate_limited = Foi muita coisa de uma vez. Tente de novo em instantes.
errors-bad_name = Um nome tem de 1 a 24 caracteres, nenhum deles invisível.
errors-refused_name = Esse nome não é permitido aqui. Escolha outro, por favor.
errors-unknown_token = O servidor não reconhece mais você. Recarregue a página.
errors-unknown_room = Não existe mesa com este código.
errors-unknown_code = Esse código está errado, já foi usado ou expirou.
errors-banned = Quem administra este servidor baniu você.
errors-no_spectators = Só quem joga esta partida pode abri-la.
errors-not_found = Isso não foi encontrado.
errors-not_allowed = Isso não é permitido.
errors-not_over = A partida ainda não terminou.
errors-too_large = Isso é longo demais.

## fairness

fairness-title = O jogo foi limpo?
fairness-marks-checked = Conferida
fairness-marks-unseen = Conferida em parte
fairness-marks-false = Não confere
fairness-alarm = Os sorteios desta partida não batem com a semente. Este servidor não é confiável.
fairness-summaries-checked = Seu navegador refez sozinho todos os sorteios desta partida, e tudo confere.
fairness-summaries-unseen = Seu navegador não achou nada errado, mas não conseguiu conferir tudo. Ele não estava aqui desde o início, perdeu suas anotações ou não recebeu algo que o servidor enviou. Recarregar pode ajudar.
fairness-summaries-false = O que você viu não bate com o que o servidor prometeu. Guarde o registro e uma imagem desta página, e avise os outros jogadores.
fairness-verdicts-checked = Verdadeiro:
fairness-verdicts-unseen = Não conferido:
fairness-verdicts-false = Falso:
fairness-claims-seed = A semente é a que o servidor tinha prometido.
fairness-claims-entropy = Seu número aleatório entrou na mistura, e não entrou nenhum de bot.
fairness-claims-deal = O labirinto, os anéis e quem começou vêm da semente.
fairness-claims-cards = Cada carta virada também.
fairness-claims-dice = Cada lance do dado também.
fairness-claims-stirs = Cada redemoinho dos anéis também.
fairness-claims-draws = Cada carta roubada e cada escolha sorteada para quem ficou sem tempo no duelo também.
fairness-claims-goal = A meta não mudou, e a partida terminou quando ela foi alcançada.
fairness-claims-duels = Cada escolha que seu navegador viu ser lacrada em um duelo foi a mesma revelada.
fairness-yourself = Confira por conta própria
fairness-compare = Este comando refaz a partida inteira pelas regras. Ele deve mostrar estes números.
fairness-seedHash = Hash da semente, como mostrado no início
fairness-ownEntropy = Seu número aleatório (entropy)
fairness-seed = Semente (seed)
fairness-proves-title = O que isso prova
fairness-proves-how = Antes de alguém se sentar, o servidor escolheu um número secreto, a semente, e mostrou a impressão digital dela, o hash. Depois, o navegador de cada jogador juntou seu próprio número aleatório. Juntos, esses números definiram cada carta e cada lance do dado.
fairness-proves-result = Assim, o servidor não pôde escolher a ordem das cartas nem mudar depois uma carta ou um lance do dado.
fairness-limits-title = O que isso não prova
fairness-limits-host = Quem administra o servidor pode olhar o monte. Se também jogar e se sentar por último, pode escolher entre várias ordens das cartas. Nem essa pessoa consegue ver antes da hora sua escolha no duelo.
fairness-limits-players = Não dá para saber se alguém teve ajuda nem se dois jogadores perderam duelos de propósito um para o outro.
fairness-limits-page = Esta página vem do mesmo servidor. Se você não confia nele, confira com um programa seu.

## replay

replay-title = Replay
replay-controls = Controles do replay
replay-play = Reproduzir
replay-pause = Pausar
replay-back = Voltar um passo
replay-forward = Avançar um passo
replay-progress = O avanço até a meta, jogada a jogada
replay-share = Enviar
replay-link = Link para esta jogada
replay-kept = O servidor guarda as partidas por tempo limitado. Um registro baixado pode ser aberto sempre.
replay-private = Só quem jogou esta partida pode abri-la. Para mostrar a outras pessoas, baixe o registro.
replay-download = Baixar o registro
replay-open = Abrir um registro
replay-openWhy = O servidor confere o registro e o transforma em replay. Ele não guarda nada.
replay-namesUnchecked = Nomes não conferidos
replay-namesUncheckedWhy = Os nomes de um registro não são conferidos: qualquer pessoa pode tê-los mudado.
replay-file = Um registro baixado
replay-opening = Conferindo o registro…
replay-gone = O servidor não tem essa partida, ou não tem mais. Se você tem o registro dela, abra aqui.
replay-none = Não dá para mostrar este replay
replay-toTable = Ir para a mesa
replay-refused = Não dá para reproduzir este arquivo.
replay-tooLarge = Este arquivo é grande demais. Aqui dá para abrir registros de até 4 MB.
replay-standings = Rodada { $round }: { LIST($standings, separator: ", ") }
replay-result = { $outcome }. { $reason }

## recordFault

recordFault-not_a_record = Este arquivo não é o registro de uma partida.
recordFault-cut_off = O registro está incompleto. Baixe de novo.
recordFault-encoding = O registro foi salvo de um jeito que não dá para ler. Baixe de novo.
recordFault-damaged = O registro está danificado. Baixe de novo.
recordFault-newer = Este servidor é antigo demais para este registro.
recordFault-wrong_ending = O resultado do registro não bate com as jogadas.
recordFault-never_started = Esta mesa foi cancelada antes do início, então não há nada para reproduzir.
recordFaultAt-changed =
    { $step ->
        [0] O início deste registro foi alterado.
       *[other] O passo { $step } deste registro foi alterado.
    }
recordFaultAt-illegal = O passo { $step } deste registro vai contra as regras.
recordFaultAt-unfinished = Falta o passo { $step }: o registro para antes do fim da partida.

## review

review-title = Análise
review-player = Jogador
review-tally =
    { $ways ->
        [0] { $name } não teve caminho até uma carta
        [one] { $name } achou { $found } de { $ways } caminho
       *[other] { $name } achou { $found } de { $ways } caminhos
    }
review-about = Um caminho é uma jogada em que dava para chegar à carta. Às vezes, deixar passar é o certo. Jogadas feitas por um bot ou mostradas por uma dica não contam.
review-allHelped = Um bot ou uma dica ajudou em cada caminho
review-help-bot = Um bot jogou
review-help-hint = Uma dica mostrou
review-round = Rodada { $round }
review-extraTurn = Rodada { $round }, jogada extra
review-taken = Achou o caminho
review-missed = Havia caminho
review-noWay = Fora de alcance
review-watch = Ver
review-retry = De novo
review-retryAll =
    { $count ->
        [1] Tentar o caminho que faltou
       *[other] Tentar os { $count } caminhos que faltaram
    }
review-heading = Rodada { $round }: { $name }
review-task = Havia um caminho. Consegue achar?
review-showAnswer = Ver resposta
review-answer =
    { COUNT($turns) ->
        [0] Resposta: é só andar
       *[other] Resposta: { LIST($turns, separator: ", ") }
    }
review-foundIt = Você achou!
review-thatIsIt = O caminho era esse.
review-notYet = Essa jogada não chega à carta.
review-next = Próximo
review-back = Voltar
review-ownTally =
    { $ways ->
        [0] Você não teve caminho até uma carta
        [one] Você achou { $found } de { $ways } caminho
       *[other] Você achou { $found } de { $ways } caminhos
    }
review-actionLabel = { $action }: { $round }

## link previews

preview-front-title = { title }
preview-front-about = Gire os anéis, ache o caminho, vença o duelo. Sem cadastro.
preview-table-title = Venha para a minha mesa: { title }
preview-table-about = Pegue seu lugar pelo navegador. Sem cadastro.
preview-tournament-title = Entre no nosso torneio: { title }
preview-tournament-about = Jogue no navegador. Sem cadastro.
preview-learn-title = Aprenda a jogar: { title }
preview-learn-about = Seis lições curtas no tabuleiro de verdade.
preview-puzzle-title = Consegue achar o caminho? { title }
preview-puzzle-about = Um enigma de um minuto.
preview-replay-title = Veja como foi: { title }
preview-replay-about = Uma partida completa, jogada a jogada.
preview-player-title = Perfil de jogador: { title }
preview-player-about = A pontuação e as partidas.
preview-leaders-title = Ranking: { title }
preview-leaders-about = Os melhores jogadores deste servidor.
preview-watch-title = Assista a uma partida: { title }
preview-watch-about = Acompanhe a melhor partida em andamento.

## stakes

stakes-troll =
    { $count ->
        [one] { $count } troll
       *[other] { $count } trolls
    }
stakes-treasure =
    { $count ->
        [one] { $count } tesouro
       *[other] { $count } tesouros
    }

## brief

brief-moved = { $name } andou
brief-turned = { $name } girou os anéis
brief-passed = { $name } passou a vez
brief-took = { $name } pegou
brief-duel = { $name } duela com { $other }
brief-beat = { $name } venceu { $other }
brief-extraTurn = { $name } joga de novo
brief-drew = { $name } roubou de { $other }

## puzzles

puzzle-undoKey = U
puzzle-rival = Seu rival
puzzle-reach =
    { $turns ->
        [one] Pegue { INFLECT($card, form: "definite") } em uma jogada.
       *[other] Pegue { INFLECT($card, form: "definite") } em { $turns } jogadas.
    }
puzzle-block = Não deixe seu rival pegar { INFLECT($card, form: "definite") }.
puzzle-turn = Jogada { $turn } de { $turns }
puzzle-adviceOne = Gire os anéis até sua luz encontrar as estrelas.
puzzle-adviceEarly = Jogada { $turn } de { $turns }: gire os anéis e escolha onde esperar.
puzzle-adviceLast = Última jogada: agora abra o caminho até a carta.
puzzle-adviceBlock = Gire os anéis para o Amarelo ficar sem caminho, mesmo que ele gire.
puzzle-hintWalk = Desta vez não gire nada, só ande. Outra dica mostra para onde.
puzzle-hintLost = Daqui não dá para chegar a tempo. Desfaça a última jogada.
puzzle-answerAndStop = { $answer }. Depois siga os pontinhos.
puzzle-hinted = Resolvido, com dica.
puzzle-blocked = Bloqueado! Seu rival ficou sem caminho.
puzzle-rivalThrough = Seu rival ainda passa: { LIST($turns, separator: ", ") }
puzzle-rivalWalks = Seu rival só precisa andar até a carta.
puzzle-shown = Essa era a resposta. Agora tente você!
puzzle-skipped = Você pulou.
puzzle-heading = Enigma, nível { $level }
puzzle-loading = Buscando um enigma…
puzzle-unknown = Esse enigma não existe. Veja se o link está completo.
puzzle-more = Mais enigmas
puzzle-share = Compartilhar
puzzle-shareText = Texto para compartilhar
puzzle-challenge = Você consegue resolver este enigma?
puzzle-unsent = Ficou salvo aqui e será enviado quando o servidor voltar.
puzzles-title = Enigmas
daily-title = Enigma de hoje
daily-of = Enigma de { $date }
daily-turns =
    { $turns ->
        [one] { $turns } jogada
       *[other] { $turns } jogadas
    }
daily-streak =
    { $days ->
        [1] Sequência de { $days } dia
       *[other] { $days } dias seguidos
    }
daily-result =
    { $tries ->
        [one] Resolvido de primeira
       *[other] Resolvido em { $tries } tentativas
    }
daily-withHelp = { $result }, com ajuda
daily-solved = Resolvido
daily-tried = Ainda não resolvido
daily-about = Um novo por dia, cada vez mais difícil de segunda a domingo.
daily-tomorrow = À meia-noite chega um novo.
daily-play = Resolver o de hoje
daily-notYet = Esse dia ainda não começou para você.
daily-failed = O enigma de hoje não carregou. Tentar de novo
calendar-title = Dias anteriores
calendar-earlier = Mês anterior
calendar-later = Próximo mês
training-title = Treino
training-about = Enigmas que crescem com você e caminhos que você não viu nas suas partidas.
training-start = Treinar
training-heading = Treino, nível { $level }
training-missed = Você não viu este caminho em uma partida.
training-levelUp = Você chegou ao nível { $level }!
run-title = Corrida de três minutos
run-about = Resolva quantos conseguir. Eles ficam mais difíceis, com uma tentativa cada e sem dicas.
run-start = Começar corrida
run-resume = Continuar a corrida
run-again = Outra corrida
run-skip = Pular
run-score = Resolvidos: { $score }
run-over = Acabou o tempo!
run-best = Seu recorde: { $score }
run-newBest = É o seu novo recorde!
run-unsent = Sem conexão. A resposta só vale se chegar a tempo.
run-shareText = { $title }: resolvi { $score } em três minutos. Consegue fazer mais?
progress-streak = Sequência
progress-bestStreak = Maior sequência
progress-level = Nível
progress-bestRun = Melhor corrida
progress-solved = Enigmas resolvidos: { $count }{ $hinted ->
        [0] { "" }
       *[other] { " " }({ $hinted } com ajuda)
    }
progress-bots = Contra os bots
progress-record =
    { $won ->
        [1] { $won } vitória
       *[other] { $won } vitórias
    }, { $drawn ->
        [1] { $drawn } empate
       *[other] { $drawn } empates
    }, { $lost ->
        [1] { $lost } derrota
       *[other] { $lost } derrotas
    }
progress-mastered = Dominado
progress-nudge = Agora encare o { $bot }
progress-ways = Caminhos achados
progress-waysChart = Os caminhos achados por partida foram de { $from }% para { $to }%.

## presets

presets-family = Família
presets-classic = Clássica
presets-days = Vários dias
presets-timed = Com relógio

## tournament

tournament-title = Torneio
tournament-note = Para turma ou clube
tournament-name = Nome do torneio
tournament-seats = Jogadores por mesa
tournament-rounds = Rodadas
tournament-roundTime = Tempo por rodada
tournament-noLimit = Sem limite
tournament-automatic = As outras rodadas começam sozinhas
tournament-programs = Permitir programas
tournament-create = Criar torneio
tournament-tooMany = Você está em torneios demais. Antes, termine um ou saia dele.
tournament-unknown = Não existe torneio com este código.
tournament-code = Código do torneio
tournament-minutes =
    { $minutes ->
        [one] { $minutes } minuto por rodada
       *[other] { $minutes } minutos por rodada
    }
tournament-clock = { $seconds } segundos por jogada
tournament-past = Seus torneios anteriores
tournament-nextIn = Próxima rodada em
tournament-timeUp = Acabou o tempo
tournament-lastTurns = Acabou o tempo! São as últimas jogadas.
tournament-outOfTime = O tempo acabou, então as cartas decidem.
tournament-enter = Participar
tournament-full = Este torneio está lotado, ou você já está em torneios demais.
tournament-leave = Sair do torneio
tournament-leaveWhy = Você não entra em mais nenhuma mesa. Seus pontos ficam, e você pode voltar.
tournament-ownPlace = Sua posição: { $place }º lugar, com { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }.
tournament-toTable = Ir para sua mesa
tournament-called = A mesa { $table } espera por você.
tournament-next = Começar a rodada { $round }
tournament-tooFew = Esperando dois jogadores
tournament-projector = Abrir o telão
tournament-controls = Bots e mais
tournament-fill = Completar as mesas
tournament-noMoreBots = Não cabem mais bots.
tournament-finish = Encerrar agora
tournament-finishWhy = Todas as partidas terminam e valem como estão. Não haverá mais rodadas.
tournament-here =
    { $count ->
        [1] { $count } participante
       *[other] { $count } participantes
    }
tournament-standings = Classificação
tournament-scoring = O primeiro lugar da mesa vale 6 pontos, e o último, 0. No empate, decidem os pontos dos seus rivais, que ficam entre parênteses.
tournament-find = Buscar um nome
tournament-showAll = Ver todos ({ $count })
tournament-csv = Baixar a classificação (CSV)
tournament-edit = Renomear ou remover { $name }
tournament-entrantName = Nome neste torneio
tournament-rename = Renomear
tournament-remove = Remover
tournament-removeWhy = A pessoa sai do torneio e não pode voltar.
tournament-tables = Mesas
tournament-table = Mesa { $table }
tournament-round = Rodada
tournament-seating = Rodada { $round }, mesa { $table }
tournament-absent = não chegou
tournament-end = Encerrar a partida
tournament-endWhy = A mesa { $table } para agora, e a partida vale como está.
tournament-goTo = Acesse { $address } e digite
tournament-starts = A partida começa quando todos chegarem ou quando o tempo acabar.
tournament-back = Ver classificação
tournament-ended = A organização encerrou a partida, que vale como estava.
tournament-alone = Ninguém mais veio, então você ganha 6 pontos.
tournament-tooFewCame = Pouca gente chegou a tempo. Quem não veio fica com 0 pontos.
tournamentPhase-waiting =
    { $count ->
        [one] Será uma rodada
       *[other] Serão { $count } rodadas
    }
tournamentPhase-playing = Rodada { $round } de { $count }
tournamentPhase-between = Fim da rodada { $round } de { $count }
tournamentPhase-over = Resultado final
tournamentEntry-in = Você está dentro! Quando a rodada começar, levamos você até sua mesa.
tournamentEntry-late = Você está dentro! Você joga a partir da próxima rodada.
tournamentEntry-bye = Você folga nesta rodada e ganha 6 pontos.
tournamentEntry-done = Você já jogou sua última partida. Os outros ainda estão jogando.
tournamentEntry-out = Você não está mais neste torneio.
tournamentEntry-removed = A organização tirou você deste torneio.
tournamentEntry-closed = A última rodada já começou, mas você ainda pode assistir.
tournamentOut-bye = de folga
tournamentOut-left = saiu
tournamentOut-removed = fora

## days

days-left = prazo: { $time }
days-recap = Desde sua última visita
days-skip = Pular
days-next = Próxima partida ({ $count })
days-mayLeave = Você pode fechar esta página. A partida começa sozinha quando todos os lugares forem ocupados.
days-tooMany = Você já está no limite de partidas de vários dias. Termine uma primeiro.
days-missedFirstMove = Alguém não fez a primeira jogada a tempo.
days-notify = Avisar quando for minha vez
days-cannotNotify = Sem notificações aqui
days-withoutPush = Não preciso delas
days-finishHere = Volte neste aparelho para revelar sua escolha.
days-choiceOn = Termine o duelo no seu { $device ->
        [phone] celular
        [tablet] tablet
       *[computer] computador
    }: você tem { $time }
days-choiceElsewhere = Sua escolha está lacrada no { $device ->
        [phone] celular
        [tablet] tablet
       *[computer] computador
    } em que foi feita. Abra a partida nele. Você tem { $time }.
days-choiceElsewhereLater = Sua escolha está lacrada no { $device ->
        [phone] celular
        [tablet] tablet
       *[computer] computador
    } em que foi feita. Abra a partida nele quando seu rival tiver escolhido. Aí você terá { $time }.

## challenge

challenge-title = Desafio
challenge-people = Com quem você já jogou
challenge-here = online
challenge-everyone = Ver todos ({ $count })
challenge-whom = Desafiar { $name }
challenge-live = Jogar ao vivo
challenge-days = Em vários dias
challenge-sent = Desafio enviado
challenge-withdraw = Retirar meu desafio
challengeRefused-not_allowed = Não dá para desafiar essa pessoa agora. Talvez seu último desafio ainda esteja aberto, ou você já tenha muitas partidas de vários dias.
challengeRefused-rate_limited = Chega de desafios por hoje. Tente de novo amanhã.
challengeRefused-not_found = Este perfil não existe mais.
challengeEnded-declined = A resposta ao desafio foi “Não, valeu”.
challengeEnded-no_show = O desafio não foi respondido a tempo.
challengeEnded-withdrawn = O desafio foi retirado.

## push

pushObstacles-insecure = As notificações precisam de um endereço que comece com https. Peça um a quem administra este site. Até lá, a página inicial mostra de quem é a vez.
pushObstacles-iosTab = No iPhone ou iPad, só o app consegue avisar você. Na sua página, crie um link para outro aparelho e copie. Toque em “Compartilhar” e em “Adicionar à Tela de Início”. Depois abra o app e cole o link na sua página.
pushObstacles-unsupported = Este navegador não mostra notificações. Tente outro, ou uma janela que não seja anônima.
pushObstacles-denied = As notificações estão bloqueadas para este site. Libere-as nas configurações do navegador ou do aparelho e depois volte.
pushObstacles-failed = Não foi possível ativar as notificações. Confira sua conexão e tente de novo pelo menu. Em alguns navegadores, elas ficam desativadas nas configurações.

## offline

offline-title = Sem conexão
offline-wait = Não dá para chegar ao labirinto agora. Ele volta sozinho assim que puder.

## loading

loading-slow = A página ainda não carregou. Confira sua conexão ou recarregue.
loading-failed = Uma parte da página não carregou. A conexão pode estar fraca, ou o site, cheio. Ela vai tentar de novo sozinha.
loading-tooOld = Este navegador é antigo demais para o jogo. Atualize-o ou use outro aparelho.
loading-browsers = O jogo precisa de pelo menos Safari ou iOS { $safari }, Chrome ou Edge { $chrome }, ou Firefox { $firefox }.
