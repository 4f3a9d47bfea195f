### Russian. This catalogue is model-translated, and no speaker has checked it.
### docs/languages.md says how to correct it.
###
### Terms: space = клетка; door = дверь; passage = проход; wall = стена; hub = центр; deck = колода;
### treasure = сокровище; creature = существо; to turn a ring = повернуть; turn, move = ход;
### round = раунд, but тур in a tournament; duel = дуэль; sealed = запечатан; stake = ставка; table = стол;
### host = хозяин стола; people who run the server = администрация; overtime = овертайм; resign = сдаться;
### rematch = реванш; quick match = быстрая игра; over days = по переписке; rating = рейтинг; replay = повтор;
### record = запись; review = разбор; seed = зерно; way = путь; hint = подсказка; puzzle = задача; run = забег;
### streak = серия; tournament = турнир; organiser = организатор; challenge = вызов.

## general

title = The Secret Labyrinth
close = Закрыть
cancel = Отмена
menu = Меню
confirm = { $action }?
listLocale = ru

## cards

cards-troll-1 =
    { $form ->
        [accusative] пещерного тролля
       *[plain] пещерный тролль
    }
cards-troll-2 =
    { $form ->
        [accusative] гоблина
       *[plain] гоблин
    }
cards-troll-3 =
    { $form ->
        [accusative] огра
       *[plain] огр
    }
cards-troll-4 =
    { $form ->
        [accusative] орка
       *[plain] орк
    }
cards-troll-5 =
    { $form ->
        [accusative] циклопа
       *[plain] циклоп
    }
cards-troll-6 =
    { $form ->
        [accusative] минотавра
       *[plain] минотавр
    }
cards-treasure-1 = кубок
cards-treasure-2 =
    { $form ->
        [accusative] корону
       *[plain] корона
    }
cards-treasure-3 = алмаз
cards-treasure-4 = сундук
cards-treasure-5 = перстень
cards-treasure-6 = монеты
cards-creature-1 =
    { $form ->
        [accusative] единорога
       *[plain] единорог
    }
cards-creature-2 =
    { $form ->
        [accusative] дракона
       *[plain] дракон
    }
cards-creature-3 =
    { $form ->
        [accusative] грифона
       *[plain] грифон
    }
cards-creature-4 =
    { $form ->
        [accusative] фею
       *[plain] фея
    }

## rings

rings-outer =
    { $form ->
        [accusative] внешнее кольцо
       *[plain] Внешнее кольцо
    }
rings-middle =
    { $form ->
        [accusative] среднее кольцо
       *[plain] Среднее кольцо
    }
rings-inner =
    { $form ->
        [accusative] внутреннее кольцо
       *[plain] Внутреннее кольцо
    }

## ringsShort

ringsShort-outer = Внешнее
ringsShort-middle = Среднее
ringsShort-inner = Внутреннее

## kinds

kinds-troll = Тролли
kinds-treasure = Сокровища
kinds-creature = Существа

## choices

choices-rock = Камень
choices-paper = Бумага
choices-scissors = Ножницы

## colours

colours-red = Красный
colours-blue = Синий
colours-yellow = Жёлтый
colours-green = Зелёный

## bots

bots-easy = лёгкий бот
bots-medium = средний бот
bots-hard = сильный бот
bots-master = бот-мастер

## phrases

phrases-hello = Привет!
phrases-good_luck = Удачи!
phrases-nice_move = Вот это ход!
phrases-oops = Ой!
phrases-so_close = Почти!
phrases-one_moment = Минутку!
phrases-thanks = Спасибо!
phrases-good_game = Хорошая игра!

## names

names-withColour = { $name } ({ $colour })

## name

name-label = Твоё имя
name-saved = Сохранено
name-more = Другие имена

## settings

settings-theme = Тема
settings-auto = Авто
settings-light = Светлая
settings-dark = Тёмная
settings-language = Язык
settings-switchTo = Выбрать: { $language }
settings-translated = Этот перевод сделал компьютер, поэтому в нём могут быть ошибки.
settings-sound = Звуки
settings-chat = Показывать, что говорят другие
settings-notify = Сообщать, когда мой ход

## home

home-pitch = Крути кольца, ищи путь и раньше всех собери шесть троллей или шесть сокровищ.
home-learn = Впервые здесь? Научись за три минуты
home-playBot = Играть с ботом
home-friends = Играть с друзьями
home-yours = Твои игры
home-resume = Вернуться
home-answer = Ответить
home-openTables = Открытые столы
home-join = Играть
home-live = Сейчас играют
home-watch = Смотреть
home-noGames = Сейчас нет игр, которые можно посмотреть.
home-featured = Смотреть лучшую игру
home-free =
    { $count ->
        [one] { $count } свободное место
        [few] { $count } свободных места
        [many] { $count } свободных мест
       *[other] { $count } свободных места
    }
home-presence =
    Здесь { $people ->
        [one] { $people } человек
        [few] { $people } человека
        [many] { $people } человек
       *[other] { $people } человека
    }{ $games ->
        [0] { "" }
        [one] { " " }· идёт { $games } игра
        [few] { " " }· идут { $games } игры
        [many] { " " }· идёт { $games } игр
       *[other] { " " }· идёт { $games } игры
    }
home-haveCode = Код или ссылка
home-open = Открыть
home-badCode = В коде шесть или семь латинских букв и цифр.
home-credit = Неофициальная версия настольной игры Макса Й. Кобберта (Ravensburger, 1998). Рисунки: Lorc, Delapouite и другие авторы с game-icons.net, CC BY 3.0.
home-playNow = Играть
home-friendsNote = Рядом или по сети
home-searchNote = На рейтинг, 2–4 игрока
home-code = Есть код
home-codeNote = Стол или турнир
home-puzzlesNote = Не спеша и на время
home-yourTurn = Твой ход
home-allLeaders = Вся таблица лидеров
home-moreGames =
    Ещё { $count ->
        [one] { $count } игра
        [few] { $count } игры
        [many] { $count } игр
       *[other] { $count } игры
    }{ $waiting ->
        [0] { "" }
       *[other] , твой ход в { $waiting }
    }

## form

form-seats = Мест за столом
form-level = Сила ботов
form-levels-easy = Лёгкий бот
form-levels-medium = Средний бот
form-levels-hard = Сильный бот
form-levels-master = Бот-мастер
form-clock = Время на ход
form-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    }
form-players = Игроки (начнём, когда все соберутся)
form-rounds = Лимит раундов
form-stir = Вихрь (домашнее правило)
form-listed = Показать на главной
form-rated = На рейтинг
form-spectators = Пускать зрителей
form-lighting = Подсвечивать, куда можно дойти
form-more = Другие настройки
form-create = Создать стол
form-preset = Вид игры
form-goal = Троллей или сокровищ для победы
form-next = За столом можно позвать друзей по ссылке, добавить игроков на этом устройстве и ботов.

## oneScreen

oneScreen-about = Передавайте устройство по кругу. Игра подскажет, чей ход.
oneScreen-name = Имя игрока
oneScreen-move = { $name }, ищи { INFLECT($card, form: "accusative") }
oneScreen-after = { $name }, что дальше?
oneScreen-choose =
    { $attempt ->
        [1] Дуэль! { $name }, выбери тайком
       *[other] Ничья. { $name }, выбери снова ({ $attempt }/10)
    }
oneScreen-lookAway = Смотрит только { $name }. Не подглядывать!
oneScreen-ready = Никто не смотрит
oneScreen-resignWhy = { $name } выйдет из игры, а карты вернутся в колоду.
oneScreen-review = Кто какие пути нашёл
oneScreen-moveNoCard = { $name }, ищи соперника
oneScreen-add = Добавить игрока на этом устройстве
oneScreen-seat = Добавить

## options

options-clock =
    { $seconds ->
        [0] Без часов
        [one] { $seconds } секунда
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    }
options-rounds =
    { $count ->
        [one] { $count } раунд
        [few] { $count } раунда
        [many] { $count } раундов
       *[other] { $count } раунда
    }
options-overtime = Овертайм после { $round }-го раунда
options-stir = С вихрем
options-rated = На рейтинг
options-noSpectators = Без зрителей
options-noLighting = Без подсветки
options-clockMinutes =
    { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
        [many] { $minutes } минут
       *[other] { $minutes } минуты
    }
options-clockDays =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    } на ход
options-clockHours =
    { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
        [many] { $hours } часов
       *[other] { $hours } часа
    } на ход
options-goal = До { $goal } карт

## search

search-title = Быстрая игра
search-about = Игра с людьми на рейтинг: 60 секунд на ход, с вихрем.
search-seats =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игрока
    }
search-waiting = в очереди: { $count }
search-missing =
    Ждём ещё { $count ->
        [one] { $count } игрока
        [few] { $count } игроков
        [many] { $count } игроков
       *[other] { $count } игрока
    }.
search-widening = Игроков хватает. Подбираем близких по рейтингу, это не дольше 25 секунд.
search-penalty = Несколько игр сорвалось из-за твоего ухода, поэтому поиск начнётся чуть позже.
search-botMeanwhile = Пока сыграть с ботом
search-stop = Остановить поиск
search-note = Поиск
search-found = Игра найдена
search-ask = Перейти к ней? Вернуться можно с главной страницы.
search-askSeat = Перейти к ней? Когда она начнётся, твоё место за столом, где ты сейчас ждёшь, освободится.
search-askClock = Перейти к ней? Часы в другой твоей игре не остановятся.
search-stay = Остаться
search-go = К игре
search-noShow = Твоё место в очереди сохранилось.

## notices

notices-started = Твоя игра началась.
notices-running = Твоя игра уже идёт.
notices-go = К игре
notices-rematch = { $name } предлагает реванш.
notices-challenge = { $name } бросает тебе вызов.
notices-revealed = Твой выбор в дуэли открыт.
notices-see = Посмотреть
notices-accept = Играть
notices-removed = { $name } убирает тебя из-за стола.
notices-other_game = Твоя игра началась, поэтому место за другим столом освободилось.
notices-all = Сообщения ({ $count })
notices-dismissAll = Убрать все
notices-awaited = { $name } за столом и ждёт тебя.
notices-over = Игра окончена.
notices-stayedAway = В начале не было игрока: { $name }.
notices-youStayedAway = В начале тебя не было.
notices-absent = Тебя не было, поэтому нужно снова занять место.
notices-expired = Время занять место вышло.
notices-missed = Твоё время вышло, ход пропущен.
notices-putOut = Тебя не было, и { $name } выводит тебя из игры.
notices-bot_played = Тебя не было, и { $name } отдаёт твоё место боту.
notices-tournament_over = Турнир окончен.
notices-tournament_cut_short = Турнир завершён досрочно.
notices-place = Твоё место: { $place }.
notices-tournament_removed = { $name } убирает тебя из турнира.
notices-tournament_renamed = { $name } меняет твоё имя в турнире.
notices-turn = Твой ход!
notices-duel = Тебя ждёт дуэль!
notices-hurry = Твоё время на исходе!
notices-with = { COUNT($names) ->
        [1] Соперник
       *[other] Соперники
    }: { LIST($names) }

## watch

watch-looking = Ищем игру…
watch-over = Сейчас покажем следующую игру.
watch-deserted = Игроки ушли. Сейчас найдём другую игру.

## leaderboard

leaderboard-title = Лидеры
leaderboard-empty = Здесь пока никого нет.
leaderboard-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }
leaderboard-how = Очки дают только за рейтинговые игры между теми, у кого уже есть пять таких игр хотя бы с тремя разными людьми.

## profile

profile-title = Игрок
profile-rating = Рейтинг
profile-provisional = Первые пять игр рейтинг предварительный.
profile-games =
    { $count ->
        [one] { $count } рейтинговая игра
        [few] { $count } рейтинговые игры
        [many] { $count } рейтинговых игр
       *[other] { $count } рейтинговой игры
    }.
profile-summary =
    Рейтинг { $rating } · { $games ->
        [one] { $games } игра
        [few] { $games } игры
        [many] { $games } игр
       *[other] { $games } игры
    }
profile-chart = Рейтинг изменился с { $from } до { $to }.
profile-past = Прошлые игры
profile-none = Пока ни одной.
profile-older = Более ранние игры
profile-downloadAll = Скачать все мои игры
profile-against =
    { COUNT($names) ->
        [1] соперник
       *[other] соперники
    }: { LIST($names) }
profile-labelledOpponent = { $name } ({ $label })

## account

account-title = Твоя страница
account-transfer-title = Игра на другом устройстве
account-transfer-about = Открой там ссылку, и на обоих устройствах будет один и тот же игрок. Она сработает один раз в течение десяти минут. Никому её не давай.
account-transfer-make = Создать ссылку
account-transfer-field = Ссылка для другого устройства
account-transfer-used = Другое устройство вошло под твоим именем.
account-recovery-title = Код восстановления
account-recovery-about = Без него рейтинг и места за столами пропадут, если стереть данные браузера. Новый код заменяет старый.
account-recovery-make = Создать код
account-recovery-field = Сохрани его в надёжном месте
account-replaceCode = Заменить код
account-replaceCodeWhy = У тебя уже есть код восстановления. Если создать новый, записанный код перестанет работать.
account-arrival = По этой ссылке ты войдёшь как игрок, который её прислал.
account-accept = Стать этим игроком
account-haveRecovery = Есть код восстановления?
account-pasteLink = Сюда же можно вставить ссылку с другого твоего устройства.
account-recover = Восстановить
account-signOut = Выйти на этом устройстве
account-signOutNow = Выйти сейчас
account-delete = Удалить меня
account-deleteWhy = Ты сдашься во всех своих играх. Имя, рейтинг и история исчезнут навсегда.

leave-signOut = Этот браузер забудет игрока { $name }.
leave-replace = Если это код или ссылка другого игрока, этот браузер забудет игрока { $name }.
leave-noWayBack = У тебя нет ни кода восстановления, ни другого устройства. Без кода имя, рейтинг и игры пропадут навсегда.
leave-otherDevices = У тебя нет кода восстановления, так что вернуться можно только через другое устройство. Других устройств со входом: { $count }.
leave-hasCode = У тебя есть код восстановления, с ним можно вернуться. Если не можешь его найти, сначала создай новый на своей странице.
leave-streak = Твоя серия задач пропадёт: { $streak }.
leave-duel-lost = Твой выбор в дуэли запечатан только на этом устройстве. Если продолжишь, проиграешь эту дуэль.
leave-duel-needsLinkedDevice = Твой выбор в дуэли запечатан здесь. Ты проиграешь её, если не закончишь на устройстве, которое связано с этим по ссылке.
leave-games = Незаконченные игры, которые ты оставляешь: { $count }.
leave-tournaments = Турниры, которые ты оставляешь: { LIST($names) }.
leave-companions = Игроки, добавленные на этом устройстве, будут удалены и сдадут свои игры: { LIST($names) }.
leave-refused = Вход в этом браузере больше не действует. Вернуться можно на своей странице: по коду восстановления или по ссылке с другого устройства.

safety-title = Блокировка и жалоба
safety-player = О ком речь?
safety-blockAbout = Если заблокировать игрока, ты не увидишь его сообщений и приглашений и не встретишь его в быстрой игре. Он не сможет сесть за твой стол и не увидит, когда ты в сети. Он об этом не узнает.
safety-block = Заблокировать
safety-unblock = Разблокировать
safety-blocked = Чёрный список
safety-tooManyBlocks = Больше никого заблокировать нельзя. Сначала разблокируй кого-нибудь на своей странице.
safety-reason = Сообщи администрации сайта
safety-reasons-name = Грубое имя
safety-reasons-pestering = Пристаёт ко мне
safety-reasons-stalling = Тянет время
safety-reasons-cheating = Жульничает
safety-report = Отправить жалобу
safety-reported = Спасибо. Жалоба отправлена, игрок о ней не узнает.
safety-tooManyReports = На сегодня жалоб уже много. Попробуй завтра.

privacy-title = Твои данные
privacy-never = Игра не спрашивает ни настоящего имени, ни почты, ни возраста. В ней нет рекламы и слежки, и она не хранит твой IP-адрес.
privacy-guest =
    Твоё имя, рейтинг, успехи в задачах и список игр хранятся { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    } после последнего посещения, а если это был только беглый просмотр — { $unused ->
        [one] { $unused } день
        [few] { $unused } дня
        [many] { $unused } дней
       *[other] { $unused } дня
    }. Имя, рейтинг и открытые игры видны всем. Те, кто с тобой играл, видят, когда ты в сети.
privacy-seen = В играх и турнирах видно твоё нынешнее имя, так что новое везде заменяет старое. Посторонние видят дату твоих игр, но не время.
privacy-games =
    Игра или турнир, которые закончатся сегодня, хранятся вместе с именами и ходами { $days ->
        [0] бессрочно
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    }. Чат хранится только в играх по переписке: { $phrases ->
        [one] { $phrases } день
        [few] { $phrases } дня
        [many] { $phrases } дней
       *[other] { $phrases } дня
    } с тех пор, как туда последний раз заглянул игрок.
privacy-blocked = Заблокированный игрок не видит, когда ты в сети, не может сесть за твой стол и не узнаёт о блокировке.
privacy-safety =
    Блокировка действует { $blocks ->
        [one] { $blocks } день
        [few] { $blocks } дня
        [many] { $blocks } дней
       *[other] { $blocks } дня
    }. Жалоба хранится { $reports ->
        [one] { $reports } день
        [few] { $reports } дня
        [many] { $reports } дней
       *[other] { $reports } дня
    }, и видит её только администрация сайта.
privacy-notices = Сообщения о том, что случилось без тебя, хранятся до { $days } дней.
privacy-device =
    Браузер хранит твои настройки и файл cookie, по которому игра тебя узнаёт. Если включить уведомления, адрес для них хранится { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    } после последнего посещения.
privacy-browser = Браузер хранит и то, что нужно твоим играм, например выбор в дуэли и добавленных игроков. При выходе стирается всё, кроме настроек.
privacy-delete = Удалить себя можно в любой момент на своей странице. Твои игры останутся, но уже без имени. Твой номер игрока хранится ещё { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    }, чтобы резервная копия тебя не вернула.
privacy-backups = В резервных копиях сайта твоё имя может храниться ещё самое большее { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    }.
privacy-otherBackups = Если владельцы сайта делают резервные копии, твоё имя может остаться в них. Как долго, можно спросить у владельцев.
privacy-contact = Связаться с администрацией сайта можно здесь:

## connection

connection-connecting = Открываем стол…
connection-lost = Связь пропала. Подключаемся…
connection-goneWhy = Проверь ссылку. Через некоторое время после игры столы убирают.
connection-home = На главную
connection-outdated = Вышла новая версия.
connection-reload = Обновить
connection-retry = Ещё раз
connection-broken = Страница перестала работать
connection-brokenWhy = Возможно, сервер обновился. Твои игры целы: обнови страницу, чтобы к ним вернуться.
connection-wrongCodes = Из твоей сети ввели слишком много неверных кодов. Подожди минуту…
connection-tooManyTabs = Открыто слишком много вкладок с игрой. Закрой лишние.

## waiting

waiting-title =
    Есть ещё { $free ->
        [one] { $free } место
        [few] { $free } места
        [many] { $free } мест
       *[other] { $free } места
    }
waiting-invite = Отправь эту ссылку друзьям
waiting-localOnly = Эта ссылка работает только на этом компьютере.
waiting-letOthersIn = Для других устройств в твоей сети запусти сервер так: { $code }.
waiting-nameAddress = В контейнере или за прокси укажи его адрес через { $code }.
waiting-code = Код стола
waiting-qr = Ссылка в виде QR-кода
waiting-copy = Копировать
waiting-copied = Готово
waiting-free = Свободно
waiting-reserved = Место игрока { $name }
waiting-yours = Место для тебя
waiting-host = хозяин
waiting-decline = Нет, спасибо
waiting-declined = { $name } больше не хочет играть.
waiting-expired = Мы не дождались игрока { $name }.
waiting-secondClock = У тебя уже идёт игра с часами. Время пойдёт сразу в обеих.
waiting-full = Все места заняты. Можешь остаться и посмотреть.
waiting-sit = Сесть за стол
waiting-leave = Освободить место
waiting-addBot = Добавить бота
waiting-remove = Убрать игрока { $name }
waiting-start =
    { $count ->
        [2] Начать вдвоём
        [3] Начать втроём
        [4] Начать вчетвером
       *[other] Начать
    }

## table

table-round = Раунд { $round }/{ $limit }
table-deck = В колоде { $count }
table-noDeck = Колода пуста
table-watching =
    { $count ->
        [one] { $count } зритель
        [few] { $count } зрителя
        [many] { $count } зрителей
       *[other] { $count } зрителя
    }
table-spectating = Ты зритель
table-overtime = Овертайм: стены больше не мешают.
table-overtimeShort = Овертайм
table-emptyDeck = Колода пуста. Добывай карты в дуэлях.
table-paused = Часы стоят, пока кто-нибудь не вернётся.
table-you = ты
table-here = здесь
table-away = не в сети
table-resigned = сдаётся
table-out = вне игры
table-deleted = Удалённый игрок
table-missed =
    { $count ->
        [one] { $count } пропуск
        [few] { $count } пропуска
        [many] { $count } пропусков
       *[other] { $count } пропуска
    }
table-players = Игроки
table-controls = Управление
table-log = Ход игры
table-chat = Сказать
table-board = Игровое поле. Ищем { INFLECT($card, form: "accusative") } на клетке { $space }.
table-resign = Сдаться
table-resignWhy = Твоя фишка уйдёт с поля, а карты вернутся в колоду. Можно остаться и смотреть.
table-handOver = Пусть за меня играет бот
table-takenOver = За тебя играет бот
table-takeBack = Вернуться в игру
table-bot = бот
table-botPlays = играет бот
table-yourTurn = Твой ход!
table-challenged = Тебя вызывают на дуэль!
table-duelCheckFailed = Итог дуэли не совпадает с тем, что было запечатано. Этому серверу нельзя доверять.
table-boardNoCard = Игровое поле.
table-said = { $name }: { $phrase }

## stir

stir-about = Если пять ходов подряд никто не получает и не теряет карт, кольца поворачиваются случайно.
stir-happened = Вихрь крутит кольца!
stir-count = Ходов до вихря: { $count }.

## clock

clock-days =
    { $days } д{ $hours ->
        [0] { "" }
       *[other] { " " }{ $hours } ч
    }
clock-hours =
    { $hours } ч{ $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } мин
    }
clock-ownWarning =
    { $count ->
        [1] Пропустишь ещё один ход — и выбываешь!
       *[other]
            Пропустишь ещё { $count ->
                [one] { $count } ход
                [few] { $count } хода
                [many] { $count } ходов
               *[other] { $count } хода
            } — и выбываешь.
    }
clock-warning =
    { $count ->
        [1] Ещё один пропуск — и { $name } выбывает.
       *[other]
            Ещё { $count ->
                [one] { $count } пропуск
                [few] { $count } пропуска
                [many] { $count } пропусков
               *[other] { $count } пропуска
            } — и { $name } выбывает.
    }

## forfeit

forfeit-missed_moves =
    { LIST($names) } { COUNT($names) ->
        [1] выбывает
       *[other] выбывают
    }: пропущено слишком много ходов.
forfeit-absent =
    { LIST($names) } { COUNT($names) ->
        [1] выбывает
       *[other] выбывают
    } из-за долгого отсутствия.
forfeitOwn-missed_moves = Ты выбываешь: пропущено слишком много ходов.
forfeitOwn-absent = Ты выбываешь: тебя слишком долго не было.

## absence

absence-hand_over-action = Позвать бота
absence-hand_over-label = Позвать бота вместо игрока { $name }
absence-hand_over-why = { $name } не в сети. Пока игрок не вернётся, ходить будет бот.
absence-remove-action = Убрать
absence-remove-label = Убрать игрока { $name }
absence-remove-why = { $name } не в сети уже целый ход. Вернуться в эту игру будет нельзя.
absence-cannotRemove = Из этой игры никого нельзя убрать. Кто пропустит три хода, выбывает.
absence-stillThere = Ты ещё здесь?
absence-here = Я здесь

## move

move-own = Твой ход: ищи { INFLECT($card, form: "accusative") }
move-other = Ходит { $name }
move-howTo = Поверни кольца и открой путь. Часто его нет — тогда подойди ближе.
move-unlit = Найди путь без подсветки и выбери клетку.
move-inReach = Путь открыт.
move-privately = Пока можешь покрутить кольца. Это видишь только ты.
move-innerAlone = Внутреннее кольцо одно не крутится. Поверни на шаг внешнее или среднее.
move-innerWithTwo = Внутреннее крутится, только если другое повернуть на шаг, а не на два.
move-innerIdle = Внутреннее кольцо здесь не поможет.
move-anticlockwise = { INFLECT($ring) } против часовой стрелки
move-clockwise = { INFLECT($ring) } по часовой стрелке
move-reset = Вернуть кольца
move-hint = Подсказка
move-undo = Отменить последний ход
move-replay = Показать последний ход ещё раз
move-destination = Куда идти
move-here = остаться здесь
move-take = Взять { INFLECT($card, form: "accusative") }
move-meet =
    { COUNT($names) ->
        [1] К игроку
       *[other] К игрокам
    } { LIST($names) }
move-go = Пойти сюда
move-turnOnly = Только повернуть
move-pass = Остаться на месте
move-andEnd = …и закончить ход
move-ownNoCard = Твой ход: ищи соперника
move-spaceWithNotes = { $space } ({ LIST($notes, separator: ", ") })

## hint

hint-none = Сейчас пути нет, так бывает. Спроси ещё раз, где лучше подождать.
hint-nobody = В этот ход ни до кого не дойти. Спроси ещё раз, где лучше подождать.
hint-exists = Путь есть. Спроси ещё раз, какое кольцо крутить.
hint-existsToDuel = Есть путь к дуэли. Спроси ещё раз, какое кольцо крутить.
hint-rings =
    { COUNT($rings) ->
        [0] Кольца крутить не нужно.
       *[other] Поверни { LIST($rings, form: "accusative") }. Спроси ещё раз, как.
    }
hint-shown = Вот он, путь.
hint-close = Подожди здесь: до карты останется один ход.
hint-closer = Подожди здесь: так ты будешь ближе к карте.
hint-closerToDuel = Подожди здесь: так ты будешь ближе к дуэли.
hint-untried = Подожди здесь: все ходы, что ведут ближе, уже были.
hint-beforeStir = Подожди здесь. После этого хода будет вихрь.
hint-blocks = После этого хода { $name } не дойдёт до карты.
hint-closeAndBlocks = Отсюда до карты один ход, а { $name } до неё не дойдёт.

## after

after-title = Твой ход: что дальше?
after-duel = Дуэль: { $name }
after-stakes = Ты и { $name }: на кону…
after-back = Назад
after-holdings = твоих { $own }, чужих { $theirs }
after-one = Одна карта
after-die = Кубик, 1⁠–⁠4
after-creature = Ещё ход или чужая карта — за 1 существо.
after-extraTurn = Ещё один ход
after-draw = Тянуть: { $name }
after-end = Закончить ход
after-stakeLabel = { $kind }: { $stake }

## duel

duel-title = Дуэль: { $attacker } и { $defender }
duel-for =
    { $group ->
        [treasure] Дуэль за сокровища
       *[troll] Дуэль за троллей
    }
duel-risks =
    { $count ->
        [0] { $name } ничем не рискует.
       *[other] { $name } может потерять { INFLECT($stake) }.
    }
duel-choose = Дуэль! Выбери тайком
duel-again = Ничья. Выбери снова ({ $attempt }/10)
duel-choosing =
    Ждём, пока { LIST($names) } { COUNT($names) ->
        [1] выберет
       *[other] выберут
    }.
duel-opening =
    Ждём, пока { LIST($names) } { COUNT($names) ->
        [1] откроет
       *[other] откроют
    } выбор.
duel-thinking = выбирает…
duel-sealed = запечатано
duel-standIn = Время вышло. За тебя выбрал случай.
duel-atRandom = наугад
duel-lostSecret = В этом браузере нет твоего запечатанного выбора: он сделан на другом устройстве или данные стёрты. Открой игру там, где он сделан, или уступи.
duel-concede = Уступить
duel-concedeWhy = Ты проиграешь эту дуэль и ставку. Игра продолжится.
duel-tie = Ничья
duel-wins = Побеждает { $name }
duel-false = не совпадает
duel-nothing = нечего терять
duel-own = Твой выбор: { $choice }
duel-skip = Нажми, чтобы пропустить
duel-conceded = уступает

## result

result-won = Победа за тобой!
result-winners =
    { COUNT($names) ->
        [1] Побеждает
       *[other] Побеждают
    } { LIST($names) }
result-nobody = Победителя нет
result-goalReached =
    { $goal ->
        [6] Собраны все шесть.
       *[other]
            Цель достигнута: { $goal ->
                [one] { $goal } карта
                [few] { $goal } карты
                [many] { $goal } карт
               *[other] { $goal } карты
            }.
    }
result-reasons-round_limit = Сыгран последний раунд.
result-reasons-last_player = Все остальные сдались.
result-reasons-abandoned = Никто не ходил 14 дней.
result-reasons-called_off = Игра отменена.
result-place = { $place }-е
result-rematch = Реванш
result-joinRematch = Принять реванш
result-searchAgain = Новая игра
result-showBoard = Нажми, чтобы увидеть поле

## callOff

callOffBy-no_show =
    { $who ->
        [you] Мы тебя не дождались.
        [named]
            Мы не дождались { COUNT($names) ->
                [1] игрока
               *[other] игроков
            } { LIST($names) }.
       *[someone] Кто-то не пришёл.
    }
callOffBy-declined =
    { $who ->
        [you] Ты отказываешься от игры.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] отказывается
               *[other] отказываются
            } от игры.
       *[someone] Кто-то отказался от игры.
    }
callOffBy-resigned =
    { $who ->
        [you] Ты сдаёшься, а ещё не все сделали ход.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] сдаётся
               *[other] сдаются
            }, а ещё не все сделали ход.
       *[someone] Кто-то сдался, когда ещё не все сделали ход.
    }
callOffBy-absent =
    { $who ->
        [you] Ты уходишь, а ещё не все сделали ход.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] уходит
               *[other] уходят
            }, а ещё не все сделали ход.
       *[someone] Кто-то ушёл, когда ещё не все сделали ход.
    }
callOffBy-other_game =
    { $who ->
        [you] У тебя началась другая игра.
        [named]
            У { COUNT($names) ->
                [1] игрока
               *[other] игроков
            } { LIST($names) } началась другая игра.
       *[someone] У кого-то началась другая игра.
    }
callOff-withdrawn = Осталось слишком мало игроков.
callOff-idle = Здесь 14 дней ничего не происходило.
callOff-operator = Игру остановила администрация сервера.

## log

log-started = Начинает { $name }.
log-moved =
    { COUNT($turns) ->
        [0] { $name } идёт на { $space }.
       *[other] { $name } поворачивает { LIST($turns) } и идёт на { $space }.
    }
log-took = { $name } берёт { INFLECT($card, form: "accusative") }.
log-turnedUp = Теперь ищем { INFLECT($card, form: "accusative") }.
log-duel =
    { $attacker } вызывает игрока { $defender } на дуэль за { $group ->
        [treasure] сокровища
       *[troll] троллей
    }.{ $face ->
        [0] { "" }
       *[other] { " " }На кубике { $face }.
    }
log-conceded = { $name } уступает в дуэли.
log-duelWon =
    { COUNT($cards) ->
        [0] { $name } выигрывает дуэль, но забирать нечего.
       *[other] { $name } выигрывает дуэль и получает { LIST($cards, form: "accusative") }.
    }
log-duelDrawn = Дуэль закончилась вничью.
log-extraTurn = { $name } отдаёт { INFLECT($creature, form: "accusative") } и ходит ещё раз.
log-drew = { $name } отдаёт { INFLECT($creature, form: "accusative") } и вытягивает { INFLECT($card, form: "accusative") } у игрока { $opponent }.
log-missed = { $name } не успевает: время вышло.
log-missedChoice = { $name } не успевает, поэтому выбор сделан наугад.
log-resigned = { $name } сдаётся.
log-handedOver = За игрока { $name } теперь ходит бот.
log-takenBack = { $name } снова в игре.
log-over = Игра окончена.
log-clockwise = { INFLECT($ring, form: "accusative") } на { $steps } по часовой
log-anticlockwise = { INFLECT($ring, form: "accusative") } на { $steps } против часовой
log-stayed =
    { COUNT($turns) ->
        [0] { $name } пасует.
       *[other] { $name } поворачивает { LIST($turns) }.
    }
log-reveal = { $name }: { $choice }
log-standIn = { $name }: { $choice } (наугад)
log-throw = { LIST($reveals, separator: ", ") }.

## narration

narration-title = Поле в виде текста
narration-rotation =
    { COUNT($turns) ->
        [0] Кольца не повёрнуты.
       *[other] Пробуем повернуть { LIST($turns) }.
    }
narration-reach =
    Можно дойти до { $count ->
        [one] { $count } клетки
        [few] { $count } клеток
        [many] { $count } клеток
       *[other] { $count } клетки
    }{ COUNT($among) ->
        [0] { "" }
       *[other] : { LIST($among) }
    }.
narration-stands =
    { $what }: клетка { $space }, на { $hour ->
        [one] { $hour } час
        [few] { $hour } часа
        [many] { $hour } часов
       *[other] { $hour } часа
    }.
narration-corridor =
    { LIST($spaces, separator: ", ") }{ COUNT($outward) ->
        [0] { "" }
       *[other] ; двери наружу, по циферблату: { LIST($outward) }
    }{ COUNT($inward) ->
        [0] { "" }
       *[other] ; двери внутрь, по циферблату: { LIST($inward) }
    }.
narration-band = { $letter }: { LIST($corridors, separator: " ") }

## keys

keys-title = Клавиши
keys-turn-key = 1 2 3
keys-turn-effect = Повернуть внешнее, среднее или внутреннее кольцо; с Shift — в другую сторону
keys-select-key = ← →
keys-select-effect = Выбрать клетку
keys-confirm-key = Enter
keys-confirm-effect = Подтвердить ход
keys-reset-key = Esc
keys-reset-effect = Вернуть кольца
keys-hint-key = H
keys-hint-effect = Подсказка
keys-play-key = Пробел
keys-play-effect = Пуск или пауза
keys-step-key = ← →
keys-step-effect = Шаг назад или вперёд
keys-jump-key = Home, End
keys-jump-effect = В начало или в конец

## learn

learn-step = { $step }/{ $count }: { $title }
learn-next = Следующий урок
learn-retry = Ещё раз
learn-missed = Не совсем. Если не получается, нажми на лампочку — она подскажет.
learn-lessons-walk-title = Возьми карту
learn-lessons-walk-task = Ты — красный треугольник и можешь пойти на любую светлую клетку. В центре — нужная карта. Возьми её.
learn-lessons-walk-done = Она твоя. Шесть троллей или шесть сокровищ — это победа.
learn-lessons-ring-title = Поверни кольцо
learn-lessons-ring-task = Оранжевая дверь упирается в стену. Потяни зелёное внешнее кольцо на шаг по часовой стрелке, чтобы две двери встретились.
learn-lessons-ring-done = За ход можно повернуть внешнее или среднее кольцо на один или два шага.
learn-lessons-inner-title = Внутреннее кольцо
learn-lessons-inner-task = Поверни синее кольцо на шаг против часовой стрелки. Потом крути фиолетовое, пока не откроется путь.
learn-lessons-inner-done = Внутреннее крутится как угодно, но только с одним шагом другого кольца. В половине ходов пути нет — тогда подойди ближе.
learn-lessons-creature-title = Существа
learn-lessons-creature-task = Возьми единорога. Отдай его за дополнительный ход и возьми следующую карту.
learn-lessons-creature-done = За существо можно и вытянуть карту у соперника вслепую. А можно приберечь его на потом.
learn-lessons-duel-title = Дуэли
learn-lessons-duel-task = До карты не дойти. Жёлтый круг — это Ariadne. Выбери её клетку, пойди туда и вызови её на дуэль.
learn-lessons-duel-done = Ставку берёт победитель, кто бы ни начал дуэль. Вызывай тех, кто рискует больше тебя.
learn-lessons-hunt-title = Охота
learn-lessons-hunt-task = Колода пуста, а твой шестой тролль у Ariadne. Догони её и выиграй его. Сегодня она выбирает только ножницы.
learn-won =
    { $group ->
        [treasure] Шесть сокровищ
       *[troll] Шесть троллей
    } — победа! Вот и вся игра.

## rules

rules-open = Правила
rules-title = Как играть
rules-wall = Стена
rules-door = Закрытая дверь
rules-passage = Проход
rules-sections-goal-title = Цель
rules-sections-goal-body = Раньше всех собери шесть троллей или шесть сокровищ. За столом можно выбрать цель поменьше, например три. В центре — карта, которую сейчас ищут. Закончи ход на её рисунке, и она твоя.
rules-sections-turn-title = 1. Поверни, если хочешь
rules-sections-turn-body = Поверни внешнее или среднее кольцо на один или два шага. Если на один, можно ещё повернуть внутреннее на сколько угодно. Фишки едут вместе с кольцом.
rules-sections-walk-title = 2. Иди, если хочешь
rules-sections-walk-body = Иди по золотому свету как угодно далеко. Где встречаются две двери, открывается проход. Белые звёзды отмечают коридоры, которые ведут к карте: соедини с ними свой свет. Фишки друг другу не мешают.
rules-sections-waiting-title = Нет пути? Так бывает
rules-sections-waiting-body = В половине ходов до карты не дошёл бы никто. Подойди ближе к ней или поставь кольца так, чтобы не дошёл и следующий игрок. Лампочка подскажет такой ход.
rules-sections-duel-title = 3. Дуэль
rules-sections-duel-body = Приди на клетку другого игрока, и сможешь вызвать его на дуэль. Выбери троллей или сокровища и ставку: одну карту или сколько выпадет на кубике. Победитель забирает её у проигравшего.
rules-sections-creatures-title = Существа
rules-sections-creatures-body = Для победы существа не считаются. Отдай существо после любого своего хода, чтобы пойти ещё раз или вслепую вытянуть карту у соперника.
rules-sections-end-title = Конец игры
rules-sections-end-body = Когда колода пуста, карты добывают в дуэлях и с помощью существ. После последнего раунда побеждает тот, у кого больше карт одного вида, а при равенстве решает второй вид.
rules-sections-clock-title = Часы
rules-sections-clock-body = Если игра идёт с часами и твоё время вышло, ты пропускаешь ход. Три пропуска подряд или шесть за игру — и ты выбываешь. В дуэли за тебя выберет случай. Если уйдёшь, остальные могут заменить тебя ботом, а из рейтинговой игры — убрать.
rules-sections-stir-title = Домашнее правило: вихрь
rules-sections-stir-body = { stir-about } Эти ходы считают пять меток вокруг центра. В играх на рейтинг вихрь есть всегда. В остальных решает хозяин стола.
rules-sections-ours-title = Правила из коробки и наши
rules-sections-ours-body = Цель в шесть карт, повороты, ходьба, дуэли и существа взяты из правил игры. Лабиринты, цели поменьше, лимит раундов, часы и вихрь придумали мы.

## errors

errors-bad_message = Сервер этого не понял. Обнови страницу.
errors-not_seated = Ты не играешь за этим столом.
errors-stale = Игра уже ушла вперёд.
errors-not_your_turn = Сейчас не твой ход.
errors-wrong_phase = Это уже невозможно.
errors-already_seated = У тебя уже есть место.
errors-illegal_rotation = Так кольца повернуть нельзя.
errors-unreachable = Туда нет пути.
errors-no_duel = Сейчас эту дуэль начать нельзя.
errors-empty_group = Ни у кого из вас нет таких карт.
errors-no_creature = У тебя нет существ.
errors-nothing_to_draw = У этого игрока нет карт.
errors-already_committed = Выбор уже сделан.
errors-already_revealed = Твой выбор уже получен.
errors-bad_reveal = Сохранённый выбор не совпадает с запечатанным. Можешь уступить в дуэли.
errors-seat_held = Свободные места оставлены для других.
errors-removed = Хозяин стола убрал тебя из игроков.
errors-not_host = Это может только хозяин стола.
errors-no_such_seat = На этом месте уже что-то изменилось.
errors-too_few = Для игры нужны хотя бы двое.
errors-rated_table = Боты не играют на рейтинг.
errors-not_away = Игрока нет ещё совсем недолго. Попробуй чуть позже.
errors-unavailable = Сервер не отвечает. Попробуй ещё раз.
errors-rate_limited = Слишком много сразу. Попробуй чуть позже.
errors-bad_name = В имени должно быть от 1 до 24 знаков, без невидимых.
errors-refused_name = Такое имя здесь не подойдёт. Выбери другое.
errors-unknown_token = Сервер тебя больше не узнаёт. Обнови страницу.
errors-unknown_room = Стола с таким кодом нет.
errors-unknown_code = Код неверный, устарел или уже использован.
errors-banned = Администрация закрыла тебе доступ к этому серверу.
errors-no_spectators = Эту игру могут открыть только её участники.
errors-not_found = Ничего не нашлось.
errors-not_allowed = Так нельзя.
errors-not_over = Игра ещё не закончилась.
errors-too_large = Слишком длинно.

## fairness

fairness-title = Честной ли была игра?
fairness-marks-checked = Проверено
fairness-marks-unseen = Проверено не всё
fairness-marks-false = Не сходится
fairness-alarm = Случайности в этой игре не сходятся с её зерном. Этому серверу нельзя доверять.
fairness-summaries-checked = Твой браузер сам пересчитал все случайности этой игры, и всё сошлось.
fairness-summaries-unseen = Твой браузер не нашёл ошибок, но проверил не всё. Он был здесь не с начала, потерял свои заметки или пропустил что-то от сервера. Попробуй обновить страницу.
fairness-summaries-false = То, что тебе показали, не следует из обещаний сервера. Сохрани запись и снимок этой страницы и расскажи другим игрокам.
fairness-verdicts-checked = Верно:
fairness-verdicts-unseen = Не проверено:
fairness-verdicts-false = Неверно:
fairness-claims-seed = Зерно — то самое, которое обещал сервер.
fairness-claims-entropy = Твоё случайное число учтено, а чисел от ботов нет.
fairness-claims-deal = Лабиринт, кольца и право первого хода следуют из зерна.
fairness-claims-cards = Как и каждая открытая карта.
fairness-claims-dice = Как и каждый бросок кубика.
fairness-claims-stirs = Как и каждый вихрь.
fairness-claims-draws = Как и каждая карта, вытянутая вслепую, и каждый выбор в дуэли за того, кто не успел.
fairness-claims-goal = Цель не менялась, и игра закончилась, когда её достигли.
fairness-claims-duels = В дуэлях открывали тот же выбор, который твой браузер видел запечатанным.
fairness-yourself = Проверь своими руками
fairness-compare = Эта команда повторяет всю игру по правилам. Она должна вывести эти числа.
fairness-seedHash = Хеш зерна, показанный вначале
fairness-ownEntropy = Твоё случайное число (entropy)
fairness-seed = Зерно (seed)
fairness-proves-title = Что это доказывает
fairness-proves-how = Пока за столом ещё никого не было, сервер загадал тайное число — зерно — и показал его отпечаток, хеш. Потом браузер каждого игрока добавил своё случайное число. Вместе эти числа определили все карты и броски.
fairness-proves-result = Значит, сервер не мог ни подобрать расклад, ни подменить потом карту или бросок.
fairness-limits-title = Чего это не доказывает
fairness-limits-host = Администратор сервера может заглянуть в колоду. Если он играет сам, то может выбирать расклад, садясь за стол последним. Но даже он не увидит твой выбор в дуэли заранее.
fairness-limits-players = Проверка не покажет, помогал ли кто-то игроку и не поддавались ли двое друг другу в дуэлях.
fairness-limits-page = Эта страница пришла с того же сервера. Если не доверяешь ему, проверь своей программой.

## replay

replay-title = Повтор
replay-controls = Управление повтором
replay-play = Пуск
replay-pause = Пауза
replay-back = Шаг назад
replay-forward = Шаг вперёд
replay-progress = Гонка к цели, ход за ходом
replay-share = Поделиться
replay-link = Ссылка на этот ход
replay-kept = Сервер хранит игру не вечно. Скачанную запись можно открыть когда угодно.
replay-private = Эту игру могут открыть только её участники. Чтобы показать её другим, скачай запись.
replay-download = Скачать запись
replay-open = Открыть запись
replay-openWhy = Сервер проверит запись и сделает из неё повтор. Себе он ничего не оставит.
replay-namesUnchecked = Имена не проверены
replay-namesUncheckedWhy = Имена в записи не проверяются: их мог изменить кто угодно.
replay-file = Скачанная запись
replay-opening = Проверяем запись…
replay-gone = На сервере нет такой игры или она уже удалена. Если у тебя есть запись, открой её здесь.
replay-none = Не получается показать повтор
replay-toTable = К столу
replay-refused = Этот файл нельзя воспроизвести.
replay-tooLarge = Файл слишком большой. Здесь можно открыть запись до 4 МБ.
replay-standings = Раунд { $round }: { LIST($standings, separator: ", ") }
replay-result = { $outcome }. { $reason }

## recordFault

recordFault-not_a_record = Этот файл — не запись игры.
recordFault-cut_off = Запись обрывается. Скачай её ещё раз.
recordFault-encoding = Запись сохранена так, что её не прочитать. Скачай её ещё раз.
recordFault-damaged = Запись повреждена. Скачай её ещё раз.
recordFault-newer = Этот сервер слишком старый для такой записи.
recordFault-wrong_ending = Итог в записи не следует из её ходов.
recordFault-never_started = Игру отменили до начала, поэтому показывать нечего.
recordFaultAt-changed =
    { $step ->
        [0] Начало этой записи изменено.
       *[other] Шаг { $step } в этой записи изменён.
    }
recordFaultAt-illegal = Шаг { $step } в этой записи нарушает правила.
recordFaultAt-unfinished = Не хватает шага { $step }: запись кончается раньше игры.

## review

review-title = Разбор
review-player = Игрок
review-tally =
    { $ways ->
        [0] { $name }: путей к карте не было
       *[other] { $name }: найдено путей — { $found } из { $ways }
    }
review-about = Путь — это ход, когда до карты можно было дойти. Иногда от него правильно отказаться. Ходы бота и ходы по подсказке не считаются.
review-allHelped = Со всеми путями помог бот или подсказка
review-help-bot = Ход бота
review-help-hint = По подсказке
review-round = Раунд { $round }
review-extraTurn = Раунд { $round }, ещё один ход
review-taken = Путь найден
review-missed = Путь был
review-noWay = Пути не было
review-watch = Смотреть
review-retry = Ещё раз
review-retryAll =
    { $count ->
        [1] Найти упущенный путь
       *[other] Найти упущенные пути ({ $count })
    }
review-heading = Раунд { $round }: { $name }
review-task = Здесь был путь. Найдёшь его?
review-showAnswer = Показать ответ
review-answer =
    { COUNT($turns) ->
        [0] Ответ: просто дойти
       *[other] Ответ: { LIST($turns, separator: ", ") }
    }
review-foundIt = Путь найден!
review-thatIsIt = Вот каким был путь.
review-notYet = Так до карты не дойти.
review-next = Дальше
review-back = Назад
review-ownTally =
    { $ways ->
        [0] У тебя не было путей к карте
       *[other] Найдено путей: { $found } из { $ways }
    }
review-actionLabel = { $action }: { $round }

## link previews

preview-front-title = { title }
preview-front-about = Крути кольца, ищи путь, побеждай в дуэлях. Без регистрации.
preview-table-title = Сыграй со мной: { title }
preview-table-about = Садись за стол прямо в браузере. Без регистрации.
preview-tournament-title = Приходи на наш турнир: { title }
preview-tournament-about = Играй прямо в браузере. Без регистрации.
preview-learn-title = Научись играть: { title }
preview-learn-about = Шесть коротких уроков на настоящем поле.
preview-puzzle-title = Найдёшь путь? { title }
preview-puzzle-about = Задача на одну минуту.
preview-replay-title = Как это было: { title }
preview-replay-about = Вся игра, ход за ходом.
preview-player-title = Страница игрока: { title }
preview-player-about = Рейтинг и игры.
preview-leaders-title = Лидеры: { title }
preview-leaders-about = Лучшие игроки этого сервера.
preview-watch-title = Посмотри игру: { title }
preview-watch-about = Следи за лучшей из игр, которые идут сейчас.

## stakes

stakes-troll =
    { $count ->
        [one] { $count } тролля
        [few] { $count } троллей
        [many] { $count } троллей
       *[other] { $count } тролля
    }
stakes-treasure =
    { $count ->
        [one] { $count } сокровище
        [few] { $count } сокровища
        [many] { $count } сокровищ
       *[other] { $count } сокровища
    }

## brief

brief-moved = { $name } ходит
brief-turned = { $name } крутит кольца
brief-passed = { $name } пасует
brief-took = { $name } берёт
brief-duel = { $name } вызывает игрока { $other }
brief-beat = { $name } побеждает игрока { $other }
brief-extraTurn = { $name } ходит ещё раз
brief-drew = { $name } тянет у игрока { $other }

## puzzles

puzzle-undoKey = U
puzzle-rival = Твой соперник
puzzle-reach =
    Добудь { INFLECT($card, form: "accusative") } за { $turns ->
        [1] один ход
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } хода
    }.
puzzle-block = Не дай сопернику взять { INFLECT($card, form: "accusative") }.
puzzle-turn = Ход { $turn } из { $turns }
puzzle-adviceOne = Крути кольца, пока твой свет не дойдёт до звёзд.
puzzle-adviceEarly = Ход { $turn } из { $turns }: поверни кольца и выбери, где ждать.
puzzle-adviceLast = Последний ход: открой путь к карте.
puzzle-adviceBlock = Поверни кольца так, чтобы жёлтый не прошёл, как бы он их ни крутил.
puzzle-hintWalk = Сейчас не крути кольца, просто иди. Спроси ещё раз, куда.
puzzle-hintLost = Отсюда уже не успеть. Отмени последний ход.
puzzle-answerAndStop = { $answer }. Потом иди по точкам.
puzzle-hinted = Решено с подсказкой.
puzzle-blocked = Получилось! Сопернику не пройти.
puzzle-rivalThrough = Соперник всё равно пройдёт: { LIST($turns, separator: ", ") }
puzzle-rivalWalks = Соперник может просто дойти до карты.
puzzle-shown = Это был ответ. Теперь попробуй ты!
puzzle-skipped = Пропущено.
puzzle-heading = Задача, уровень { $level }
puzzle-loading = Загружаем задачу…
puzzle-unknown = Такой задачи нет. Проверь, вся ли ссылка скопирована.
puzzle-more = Ещё задачи
puzzle-share = Поделиться
puzzle-shareText = Текст для отправки
puzzle-challenge = Решишь эту задачу?
puzzle-unsent = Результат сохранён здесь и отправится, когда сервер ответит.
puzzles-title = Задачи
daily-title = Задача дня
daily-of = Задача за { $date }
daily-turns =
    { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } хода
    }
daily-streak =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    } подряд
daily-result =
    { $tries ->
        [1] Решено с первой попытки
        [2] Решено со второй попытки
       *[other] Решено с { $tries }-й попытки
    }
daily-withHelp = { $result }, с подсказкой
daily-solved = Решено
daily-tried = Пока не решено
daily-about = Каждый день новая, и с понедельника по воскресенье всё труднее.
daily-tomorrow = Новая появится в полночь.
daily-play = Решить задачу дня
daily-notYet = У тебя этот день ещё не наступил.
daily-failed = Задача дня не загрузилась. Повторить
calendar-title = Прошлые дни
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
training-title = Тренировка
training-about = Задачи, которые растут вместе с тобой, и пути, упущенные в твоих играх.
training-start = Тренироваться
training-heading = Тренировка, уровень { $level }
training-missed = Этот путь был упущен в твоей игре.
training-levelUp = Новый уровень: { $level }!
run-title = Забег на три минуты
run-about = Реши как можно больше задач. Они всё труднее, на каждую одна попытка, подсказок нет.
run-start = Начать забег
run-resume = Продолжить забег
run-again = Ещё забег
run-skip = Пропустить
run-score = Решено: { $score }
run-over = Время вышло!
run-best = Твой рекорд: { $score }
run-newBest = Это твой новый рекорд!
run-unsent = Нет связи. Ответ засчитают, только если он дойдёт вовремя.
run-shareText =
    { $title }: { $score ->
        [one] { $score } задача
        [few] { $score } задачи
        [many] { $score } задач
       *[other] { $score } задачи
    } за три минуты. Сможешь больше?
progress-streak = Серия
progress-bestStreak = Лучшая серия
progress-level = Уровень
progress-bestRun = Лучший забег
progress-solved =
    Решено задач: { $count }{ $hinted ->
        [0] { "" }
       *[other] , из них с подсказкой: { $hinted }
    }
progress-bots = Против ботов
progress-record =
    { $won ->
        [one] { $won } победа
        [few] { $won } победы
        [many] { $won } побед
       *[other] { $won } победы
    }, { $drawn ->
        [one] { $drawn } ничья
        [few] { $drawn } ничьи
        [many] { $drawn } ничьих
       *[other] { $drawn } ничьей
    }, { $lost ->
        [one] { $lost } поражение
        [few] { $lost } поражения
        [many] { $lost } поражений
       *[other] { $lost } поражения
    }
progress-mastered = Пройдено
progress-nudge = Тебя ждёт { $bot }
progress-ways = Найденные пути
progress-waysChart = Доля найденных за игру путей изменилась с { $from } % до { $to } %.

## presets

presets-family = Семейная
presets-classic = Классика
presets-days = По переписке
presets-timed = На время

## tournament

tournament-title = Турнир
tournament-note = Для класса или клуба
tournament-name = Название турнира
tournament-seats = Игроков за столом
tournament-rounds = Туры
tournament-roundTime = Время на тур
tournament-noLimit = Без лимита
tournament-automatic = Начинать следующие туры автоматически
tournament-programs = Допускать программы
tournament-create = Создать турнир
tournament-tooMany = У тебя слишком много турниров. Сначала закончи или покинь один из них.
tournament-unknown = Турнира с таким кодом нет.
tournament-code = Код турнира
tournament-minutes =
    { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
        [many] { $minutes } минут
       *[other] { $minutes } минуты
    } на тур
tournament-clock =
    { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    } на ход
tournament-past = Твои прошлые турниры
tournament-nextIn = Следующий тур через
tournament-timeUp = Время вышло
tournament-lastTurns = Время вышло! Это последние ходы.
tournament-outOfTime = Время вышло, поэтому всё решают карты.
tournament-enter = Участвовать
tournament-full = В турнире нет мест, или у тебя слишком много турниров.
tournament-leave = Покинуть турнир
tournament-leaveWhy = Тебя больше не посадят за стол. Очки сохранятся, и можно будет вернуться.
tournament-ownPlace =
    У тебя { $place }-е место и { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }.
tournament-toTable = К своему столу
tournament-called = Тебя ждёт стол { $table }.
tournament-next = Начать тур { $round }
tournament-tooFew = Нужны два игрока
tournament-projector = Открыть для проектора
tournament-controls = Боты и прочее
tournament-fill = Заполнить столы
tournament-noMoreBots = Для ботов больше нет мест.
tournament-finish = Завершить досрочно
tournament-finishWhy = Все игры закончатся с нынешним счётом. Туров больше не будет.
tournament-here =
    { $count ->
        [one] { $count } участник
        [few] { $count } участника
        [many] { $count } участников
       *[other] { $count } участника
    }
tournament-standings = Таблица
tournament-scoring = Первое место за столом даёт 6 очков, последнее — 0. При равенстве решают очки твоих соперников. Они указаны в скобках.
tournament-find = Найти по имени
tournament-showAll = Показать всех ({ $count })
tournament-csv = Скачать таблицу (CSV)
tournament-edit = Переименовать или убрать игрока { $name }
tournament-entrantName = Имя в этом турнире
tournament-rename = Переименовать
tournament-remove = Убрать
tournament-removeWhy = Игрок выбудет из турнира и не сможет вернуться.
tournament-tables = Столы
tournament-table = Стол { $table }
tournament-round = Тур
tournament-seating = Тур { $round }, стол { $table }
tournament-absent = нет на месте
tournament-end = Завершить игру
tournament-endWhy = Игра за столом { $table } закончится с нынешним счётом.
tournament-goTo = Открой { $address } и введи
tournament-starts = Игра начнётся, когда все соберутся или выйдет время.
tournament-back = К таблице
tournament-ended = Организатор завершил игру, и её засчитали как есть.
tournament-alone = Больше никто не пришёл, и ты получаешь 6 очков.
tournament-tooFewCame = Вовремя пришло слишком мало игроков. Кого не было, тот получает 0 очков.
tournamentPhase-waiting =
    Впереди { $count ->
        [one] { $count } тур
        [few] { $count } тура
        [many] { $count } туров
       *[other] { $count } тура
    }
tournamentPhase-playing = Тур { $round } из { $count }
tournamentPhase-between = Тур { $round } из { $count } окончен
tournamentPhase-over = Итоги
tournamentEntry-in = Ты в турнире! Когда начнётся тур, мы проводим тебя к столу.
tournamentEntry-late = Ты в турнире! Играешь со следующего тура.
tournamentEntry-bye = В этом туре ты отдыхаешь и получаешь 6 очков.
tournamentEntry-done = Твоя последняя игра позади. Остальные ещё играют.
tournamentEntry-out = Ты больше не участвуешь в этом турнире.
tournamentEntry-removed = Организатор убрал тебя из турнира.
tournamentEntry-closed = Последний тур уже начался, но можно посмотреть.
tournamentOut-bye = отдыхает
tournamentOut-left = не играет
tournamentOut-removed = вне турнира

## days

days-left = ещё { $time }
days-recap = Пока тебя не было
days-skip = Пропустить
days-next = Следующая игра ({ $count })
days-mayLeave = Страницу можно закрыть. Игра начнётся сама, когда все места займут.
days-tooMany = Больше игр по переписке вести нельзя. Сначала закончи одну.
days-missedFirstMove = Первый ход не был сделан вовремя.
days-notify = Сообщать, когда мой ход
days-cannotNotify = Здесь нет уведомлений
days-withoutPush = Обойдусь без них
days-finishHere = Чтобы открыть выбор, вернись с этого устройства.
days-choiceOn =
    Закончи дуэль на { $device ->
        [phone] телефоне
        [tablet] планшете
       *[computer] компьютере
    }: ещё { $time }
days-choiceElsewhere =
    Твой выбор запечатан на { $device ->
        [phone] телефоне
        [tablet] планшете
       *[computer] компьютере
    }, где он был сделан. Открой игру там. У тебя ещё { $time }.
days-choiceElsewhereLater =
    Твой выбор запечатан на { $device ->
        [phone] телефоне
        [tablet] планшете
       *[computer] компьютере
    }, где он был сделан. Открой игру там, когда выберут оба. На это будет { $time }.

## challenge

challenge-title = Вызов
challenge-people = Твои прошлые соперники
challenge-here = в сети
challenge-everyone = Показать всех ({ $count })
challenge-whom = Вызвать игрока { $name }
challenge-live = Играть сейчас
challenge-days = По переписке
challenge-sent = Вызов отправлен
challenge-withdraw = Отменить вызов
challengeRefused-not_allowed = Сейчас вызвать этого игрока нельзя. Может быть, твой прошлый вызов ещё ждёт ответа или у тебя слишком много игр по переписке.
challengeRefused-rate_limited = На сегодня вызовов хватит. Попробуй завтра.
challengeRefused-not_found = Этого игрока больше нет.
challengeEnded-declined = На вызов ответили: «Нет, спасибо».
challengeEnded-no_show = На вызов не ответили вовремя.
challengeEnded-withdrawn = Вызов отменён.

## push

pushObstacles-insecure = Для уведомлений нужен адрес, который начинается с https. Попроси его у администрации сайта. А пока смотри на главной, чей ход.
pushObstacles-iosTab = На iPhone и iPad уведомления присылает только приложение. Создай на своей странице ссылку для другого устройства и скопируй её. Нажми «Поделиться» и «На экран „Домой“». Потом открой приложение и вставь ссылку на своей странице.
pushObstacles-unsupported = Этот браузер не умеет показывать уведомления. Попробуй другой или выйди из приватного режима.
pushObstacles-denied = Уведомления для этого сайта запрещены. Разреши их в настройках браузера или устройства и возвращайся.
pushObstacles-failed = Не удалось включить уведомления. Проверь связь и попробуй ещё раз через меню. В некоторых браузерах они выключены в настройках.

## offline

offline-title = Нет связи
offline-wait = До лабиринта сейчас не добраться. Он вернётся сам, как только сможет.

## loading

loading-slow = Страница ещё не загрузилась. Проверь соединение или обнови её.
loading-failed = Часть страницы не загрузилась. Может быть, связь слабая или сайт занят. Страница сама попробует ещё раз.
loading-tooOld = Этот браузер слишком старый для игры. Обнови его или возьми другое устройство.
loading-browsers = Нужен как минимум Safari или iOS { $safari }, Chrome или Edge { $chrome } либо Firefox { $firefox }.
