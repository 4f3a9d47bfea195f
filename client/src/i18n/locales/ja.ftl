### Japanese. This catalogue is model-translated, and no speaker has checked it.
### docs/languages.md says how to correct it.
###
### Terms: space = マス; door = とびら; passage = 通路; wall = かべ; hub = 中心; deck = 山ふだ; way = 道;
### treasure = おたから; creature = せいれい; to turn a ring = 回す; turn = 番, counted as ターン; move = 手;
### round = ラウンド, in a tournament 回戦; duel = 対決; sealed = ふういん; stake = かけるカード; table = テーブル;
### host = ホスト; who runs the server = 管理人; overtime = えんちょう戦; resign = こうさん; concede = 負けをみとめる;
### rematch = もう一戦; quick match = クイック対戦; rating = レート; replay = リプレイ; record = 記録;
### review = ふりかえり; hint = ヒント; puzzle = パズル; run = タイムアタック; streak = 連続; tournament = 大会;
### organiser = 大会の係; challenge = おさそい; over days = のんびり対戦; seed = シード.
###
### The kanji are mostly those of the first four school years. Harder words are in kana.

## general

title = The Secret Labyrinth
close = とじる
cancel = やめる
menu = メニュー
confirm = { $action }？
listLocale = ja

## cards

cards-troll-1 = 岩山トロール
cards-troll-2 = ゴブリン
cards-troll-3 = オーガ
cards-troll-4 = オーク
cards-troll-5 = サイクロプス
cards-troll-6 = ミノタウロス
cards-treasure-1 = 金のカップ
cards-treasure-2 = 王かん
cards-treasure-3 = ダイヤ
cards-treasure-4 = たから箱
cards-treasure-5 = 指輪
cards-treasure-6 = コイン
cards-creature-1 = ユニコーン
cards-creature-2 = ドラゴン
cards-creature-3 = グリフォン
cards-creature-4 = フェアリー

## rings

rings-outer = 外リング
rings-middle = 中リング
rings-inner = 内リング

## ringsShort

ringsShort-outer = 外
ringsShort-middle = 中
ringsShort-inner = 内

## kinds

kinds-troll = トロール
kinds-treasure = おたから
kinds-creature = せいれい

## choices

choices-rock = グー
choices-paper = パー
choices-scissors = チョキ

## colours

colours-red = 赤
colours-blue = 青
colours-yellow = 黄
colours-green = 緑

## bots

bots-easy = 初級ボット
bots-medium = 中級ボット
bots-hard = 上級ボット
bots-master = 達人ボット

## phrases

phrases-hello = こんにちは！
phrases-good_luck = がんばろう！
phrases-nice_move = うまい！
phrases-oops = しまった！
phrases-so_close = おしい！
phrases-one_moment = ちょっと待ってね
phrases-thanks = ありがとう！
phrases-good_game = 楽しかった！

## names

names-withColour = { $name }（{ $colour }）

## name

name-label = あなたの名前
name-saved = ほぞんしました
name-more = ほかの名前

## settings

settings-theme = 画面の色
settings-auto = 自動
settings-light = 明るい
settings-dark = 暗い
settings-language = 言語
settings-switchTo = { $language }に切りかえる
settings-translated = この日本語はコンピューターがほんやくしたので、まちがいがあるかもしれません。
settings-sound = 音
settings-chat = みんなのひとことを見る
settings-notify = 自分の番になったら知らせる

## home

home-pitch = リングを回して道を見つけよう。トロールかおたからを先に6まい集めたら勝ち！
home-learn = はじめて？3分で遊び方をおぼえよう
home-playBot = ボットと遊ぶ
home-friends = 友だちと遊ぶ
home-yours = あなたのゲーム
home-resume = 続ける
home-answer = 返事する
home-openTables = 入れるテーブル
home-join = 入る
home-live = 見学できるゲーム
home-watch = 見る
home-noGames = 今は見学できるゲームがありません。
home-featured = 注目のゲームを見る
home-free = あと{ $count }人
home-presence = { $people }人がオンライン{ $games ->
        [0] { "" }
       *[other] ・{ $games }ゲームが対戦中
    }
home-haveCode = コードかリンク
home-open = 開く
home-badCode = コードは、アルファベットと数字で6文字か7文字です。
home-credit = Max J. Kobbertのボードゲーム（Ravensburger、1998年）の非公式版です。絵：Lorc、Delapouiteほか（game-icons.net、CC BY 3.0）。
home-playNow = すぐに遊ぶ
home-friendsNote = 近くでも遠くでも
home-searchNote = レート戦・2〜4人
home-code = コードで入る
home-codeNote = テーブルや大会へ
home-puzzlesNote = 練習やうでだめし
home-yourTurn = あなたの番
home-allLeaders = ランキングを全部見る
home-moreGames = ほかに{ $count }ゲーム{ $waiting ->
        [0] { "" }
       *[other] （{ $waiting }ゲームであなたの番）
    }

## form

form-seats = 遊べる人数
form-level = ボットの強さ
form-levels-easy = 初級ボット
form-levels-medium = 中級ボット
form-levels-hard = 上級ボット
form-levels-master = 達人ボット
form-clock = 1手の持ち時間
form-days = { $days }日
form-players = 人数（そろったら始まります）
form-rounds = 最大ラウンド数
form-stir = うずまき（ハウスルール）
form-listed = トップページにのせる
form-rated = レート戦
form-spectators = 見学できるようにする
form-lighting = 行けるマスを光らせる
form-more = くわしいせってい
form-create = テーブルを作る
form-preset = 遊び方の種類
form-goal = 何まい集めたら勝ち？
form-next = テーブルを作ったら、リンクで友だちをよんだり、この画面で遊ぶ人やボットを入れたりできます。

## oneScreen

oneScreen-about = ひとつの画面を交代で使います。だれの番かは、ゲームが教えてくれます。
oneScreen-name = その人の名前
oneScreen-move = { $name }：{ INFLECT($card) }をめざそう
oneScreen-after = { $name }：次はどうする？
oneScreen-choose =
    { $attempt ->
        [1] 対決！{ $name }、こっそり選ぼう
       *[other] あいこ！{ $name }、もう一回（{ $attempt }/10）
    }
oneScreen-lookAway = { $name }のほかは、見ないでね！
oneScreen-ready = だれも見ていないよ
oneScreen-resignWhy = { $name }はゲームからぬけて、カードは山ふだにもどります。
oneScreen-review = みんなが見つけた道を見る
oneScreen-moveNoCard = { $name }：対決しに行こう
oneScreen-add = この画面で遊ぶ人を入れる
oneScreen-seat = この人を入れる

## options

options-clock =
    { $seconds ->
        [0] 時計なし
       *[other] { $seconds }秒
    }
options-rounds = { $count }ラウンド
options-overtime = { $round }ラウンド後にえんちょう戦
options-stir = うずまきあり
options-rated = レート戦
options-noSpectators = 見学なし
options-noLighting = 光なし
options-clockMinutes = { $minutes }分
options-clockDays = 1手{ $days }日
options-clockHours = 1手{ $hours }時間
options-goal = { $goal }まいで勝ち

## search

search-title = クイック対戦
search-about = ほかの人とのレート戦です。1手60秒で、うずまきがあります。
search-seats = { $count }人で
search-waiting = { $count }人待ち
search-missing = あと{ $count }人来るのを待っています。
search-widening = 人数がそろいました。レートの近い相手をさがしています（長くても25秒）。
search-penalty = 始まる前にぬけた対戦が何回かあるので、少し待ってからさがします。
search-botMeanwhile = 待つ間にボットと遊ぶ
search-stop = さがすのをやめる
search-note = さがし中
search-found = 相手が見つかりました
search-ask = 今すぐ行きますか？ここへは、トップページからもどれます。
search-askSeat = 今すぐ行きますか？対戦が始まると、今待っているテーブルの席はなくなります。
search-askClock = 今すぐ行きますか？もうひとつのゲームの時計は止まりません。
search-stay = ここにいる
search-go = 対戦へ行く
search-noShow = さっきと同じ順番で待っています。

## notices

notices-started = ゲームが始まりました。
notices-running = とちゅうのゲームがあります。
notices-go = ゲームへ
notices-rematch = { $name }から「もう一戦しよう！」
notices-challenge = { $name }から対戦のおさそいです。
notices-revealed = 対決で選んだ手を見せました。
notices-see = 結果を見る
notices-accept = 遊ぶ
notices-removed = { $name }があなたをテーブルから外しました。
notices-other_game = ゲームが始まったので、別のテーブルの席は空けました。
notices-all = お知らせ（{ $count }）
notices-dismissAll = すべて消す
notices-awaited = { $name }がテーブルで待っています。
notices-over = ゲームが終わりました。
notices-stayedAway = はじめに{ $name }がいませんでした。
notices-youStayedAway = はじめにあなたがいませんでした。
notices-absent = はなれていたので、もう一度席についてください。
notices-expired = 時間までに席につきませんでした。
notices-missed = 時間切れで、1回休みになりました。
notices-putOut = いない間に、{ $name }があなたをゲームから外しました。
notices-bot_played = いない間に、{ $name }があなたの席をボットにまかせました。
notices-tournament_over = 大会が終わりました。
notices-tournament_cut_short = 大会は途中で終わりました。
notices-place = あなたは{ $place }位です。
notices-tournament_removed = { $name }があなたを大会から外しました。
notices-tournament_renamed = { $name }が大会でのあなたの名前を変えました。
notices-turn = あなたの番だよ！
notices-duel = 対決が待っているよ！
notices-hurry = もうすぐ時間切れだよ！
notices-with = 相手：{ LIST($names) }

## watch

watch-looking = ゲームをさがしています…
watch-over = もうすぐ次のゲームにうつります。
watch-deserted = みんないなくなりました。もうすぐ次にうつります。

## leaderboard

leaderboard-title = ランキング
leaderboard-empty = まだだれものっていません。
leaderboard-points = { $points }点
leaderboard-how = 点がもらえるのは、レート戦を5回、合わせて3人以上の相手と遊んだことがある人どうしのレート戦だけです。

## profile

profile-title = プレイヤー
profile-rating = レート
profile-provisional = はじめの5回は、かりのレートです。
profile-games = レート戦{ $count }回。
profile-summary = レート{ $rating }・{ $games }戦
profile-chart = レートは{ $from }から{ $to }になりました。
profile-past = これまでのゲーム
profile-none = まだありません。
profile-older = もっと前のゲーム
profile-downloadAll = 全部のゲームをダウンロード
profile-against = 相手：{ LIST($names) }
profile-labelledOpponent = { $name }（{ $label }）

## account

account-title = マイページ
account-transfer-title = 別のスマホやパソコンで遊ぶ
account-transfer-about = そちらでリンクを開くと、どちらでも同じプレイヤーで遊べます。リンクは10分の間に1回だけ使えます。ほかの人には教えないでね。
account-transfer-make = リンクを作る
account-transfer-field = 別のスマホやパソコンで開くリンク
account-transfer-used = 別の端末があなたとして入りました。
account-recovery-title = ふっかつコード
account-recovery-about = コードがないと、ブラウザのデータを消したときにレートや席がなくなります。新しいコードを作ると、前のコードは使えなくなります。
account-recovery-make = ふっかつコードを作る
account-recovery-field = 大切にとっておいてね
account-replaceCode = コードを作り直す
account-replaceCodeWhy = ふっかつコードはもうあります。新しく作ると、メモしたコードは使えなくなります。
account-arrival = このリンクを使うと、このブラウザでは、リンクを送ったプレイヤーになります。
account-accept = そのプレイヤーになる
account-haveRecovery = ふっかつコードはある？
account-pasteLink = 別のスマホやパソコンで作ったリンクも、ここにはりつけられます。
account-recover = ふっかつ
account-signOut = ここでログアウトする
account-signOutNow = 今すぐログアウト
account-delete = 自分のデータを消す
account-deleteWhy = とちゅうのゲームは、こうさんになります。名前、レート、これまでの結果は消えて、元にもどせません。

leave-signOut = このブラウザは、{ $name }のことをわすれます。
leave-replace = このコードやリンクが別のプレイヤーのものなら、このブラウザは{ $name }のことをわすれます。
leave-noWayBack = ふっかつコードも、別のスマホやパソコンもありません。コードがないと、名前、レート、ゲームは二度ともどりません。
leave-otherDevices = ふっかつコードがないので、別のスマホやパソコンからしかもどれません。ほかにログインしている数：{ $count }
leave-hasCode = ふっかつコードがあるので、それでもどれます。見つからないときは、先にマイページで新しく作ってね。
leave-streak = パズルの連続記録（{ $streak }）がなくなります。
leave-duel-lost = 対決で選んだ手は、このブラウザだけにふういんされています。このまま進むと、その対決は負けになります。
leave-duel-needsLinkedDevice = 対決で選んだ手は、ここにふういんされています。リンクでつないだスマホやパソコンで続けないと、その対決は負けになります。
leave-games = とちゅうのまま残すゲームの数：{ $count }
leave-tournaments = とちゅうのまま残す大会：{ LIST($names) }
leave-companions = このブラウザで追加したプレイヤーは消えて、ゲームもこうさんになります：{ LIST($names) }
leave-refused = このブラウザはログアウトされました。マイページで、ふっかつコードか、別のスマホやパソコンのリンクを使うともどれます。

safety-title = ブロック・ほうこく
safety-player = だれのことですか？
safety-blockAbout = ブロックすると、その人からのひとことやおさそいがとどかなくなり、クイック対戦でも会わなくなります。相手はあなたのテーブルにすわれず、あなたがオンラインかどうかも分かりません。相手には知らされません。
safety-block = ブロックする
safety-unblock = ブロックをやめる
safety-blocked = ブロックした人
safety-tooManyBlocks = これ以上はブロックできません。先にマイページで、だれかのブロックをやめてください。
safety-reason = このサイトの管理人に知らせる
safety-reasons-name = 名前がよくない
safety-reasons-pestering = いやがらせをしてくる
safety-reasons-stalling = わざとゲームを止める
safety-reasons-cheating = ずるをしている
safety-report = ほうこくを送る
safety-reported = ありがとう。ほうこくを送りました。相手には知らされません。
safety-tooManyReports = 今日はもう、たくさんほうこくしました。また明日送ってください。

privacy-title = プライバシー
privacy-never = このゲームでは、本当の名前、メールアドレス、年れいを聞きません。広告も、行動の追せきもありません。IPアドレスもほぞんしません。
privacy-guest = 名前、レート、パズルの進み具合、ゲームのリストは、最後に来た日から{ $days }日間ほぞんします。見て回っただけなら{ $unused }日間です。名前、レート、公開のゲームは、だれでも見られます。いっしょに遊んだ人には、あなたがオンラインかどうかが分かります。
privacy-seen = ゲームや大会には今の名前が出るので、名前を変えると、どこでも新しい名前になります。知らない人には、ゲームの日付は見えますが、時刻は見えません。
privacy-games =
    { $days ->
        [0] 今日終わったゲームや大会は、名前や動かした手といっしょに、ずっとほぞんします。
       *[other] 今日終わったゲームや大会は、名前や動かした手といっしょに、{ $days }日間ほぞんします。
    }ひとことは、のんびり対戦のものだけ、プレイヤーが最後に見てから{ $phrases }日間ほぞんします。
privacy-blocked = ブロックした相手は、あなたがオンラインかどうか分からず、あなたのテーブルにもすわれません。相手には知らされません。
privacy-safety = ブロックは{ $blocks }日間続きます。ほうこくは{ $reports }日間ほぞんし、このサイトの管理人だけが見ます。
privacy-notices = いない間のできごとのお知らせは、長くて{ $days }日間ほぞんします。
privacy-device = ブラウザには、せっていと、あなたがどのプレイヤーかを表すクッキーをほぞんします。通知をオンにすると、その送り先を、最後に来た日から{ $days }日間ほぞんします。
privacy-browser = ブラウザには、対決で選んだ手や追加したプレイヤーなど、ゲームに必要なものもほぞんします。ログアウトすると、せってい以外はすべて消えます。
privacy-delete = 自分のデータは、マイページでいつでも消せます。遊んだゲームは、名前なしで残ります。バックアップからもどってしまわないように、プレイヤー番号は{ $days }日間おぼえておきます。
privacy-backups = このサイトのバックアップには、名前が最長{ $days }日間残ることがあります。
privacy-otherBackups = このサイトを運営している人がバックアップを取っている場合、そこに名前が残ることがあります。期間は運営している人に聞いてね。
privacy-contact = このサイトの管理人の連らく先：

## connection

connection-connecting = テーブルを開いています…
connection-lost = 通信が切れました。つなぎ直しています…
connection-goneWhy = リンクをたしかめてね。テーブルは、ゲームが終わってしばらくするとなくなります。
connection-home = トップページ
connection-outdated = 新しいバージョンがあります。
connection-reload = 読みこみ直す
connection-retry = もう一度ためす
connection-broken = ページが止まってしまいました
connection-brokenWhy = サーバーが新しくなったのかもしれません。ゲームは無事です。読みこみ直すと、続きから遊べます。
connection-wrongCodes = このネットワークから、まちがったコードが何度も入力されました。1分ほど待ってください…
connection-tooManyTabs = ゲームを開いているタブが多すぎます。いくつか閉じてください。

## waiting

waiting-title = あと{ $free }人入れます
waiting-invite = このリンクを友だちに送ろう
waiting-localOnly = このリンクは、このコンピューターでしか使えません。
waiting-letOthersIn = 同じネットワークのほかの機器から入るには、サーバーを { $code } で起動します。
waiting-nameAddress = コンテナやプロキシを使うときは、{ $code } でアドレスを指定します。
waiting-code = テーブルのコード
waiting-qr = リンクのQRコード
waiting-copy = コピー
waiting-copied = コピーしたよ
waiting-free = 空いている席
waiting-reserved = { $name }の席
waiting-yours = あなたの席
waiting-host = ホスト
waiting-decline = やめておく
waiting-declined = { $name }は、今回はやめておくそうです。
waiting-expired = { $name }は来ませんでした。
waiting-secondClock = 時計のあるゲームを、もう遊んでいます。2つの時計が同時に進むことになります。
waiting-full = 席は全部うまっています。このまま見学できます。
waiting-sit = 席につく
waiting-leave = 席を立つ
waiting-addBot = ボットを入れる
waiting-remove = { $name }を外す
waiting-start = { $count }人で始める

## table

table-round = ラウンド{ $round }/{ $limit }
table-deck = 山ふだ{ $count }まい
table-noDeck = 山ふだなし
table-watching = 見学{ $count }人
table-spectating = 見学中
table-overtime = えんちょう戦：かべを通れます。
table-overtimeShort = えんちょう戦
table-emptyDeck = 山ふだがなくなりました。対決でカードを取ろう。
table-paused = だれかがもどるまで、時計は止まります。
table-you = あなた
table-here = ここ
table-away = るす
table-resigned = こうさん
table-out = アウト
table-deleted = 消えたプレイヤー
table-missed = 時間切れ{ $count }回
table-players = プレイヤー
table-controls = そうさ
table-log = これまでのできごと
table-chat = ひとこと送る
table-board = ゲームのボード。めざすのは{ $space }の{ INFLECT($card) }です。
table-resign = こうさんする
table-resignWhy = コマはボードからなくなり、カードは山ふだにもどります。そのまま見学できます。
table-handOver = ボットに代わってもらう
table-takenOver = ボットが代わりに遊んでいます
table-takeBack = 自分で続ける
table-bot = ボット
table-botPlays = ボットが代理
table-yourTurn = あなたの番！
table-challenged = 対決を申しこまれた！
table-duelCheckFailed = 対決の結果が、先にふういんした手と合いません。このサーバーは信用できません。
table-boardNoCard = ゲームのボード。
table-said = { $name }：{ $phrase }

## stir

stir-about = だれのカードもふえたりへったりしない番が5回続くと、リングがランダムに回ります。
stir-happened = うずまきでリングが回った！
stir-count = うずまきまで、あと{ $count }手。

## clock

clock-days =
    { $days }日{ $hours ->
        [0] { "" }
       *[other] { $hours }時間
    }
clock-hours =
    { $hours }時間{ $minutes ->
        [0] { "" }
       *[other] { $minutes }分
    }
clock-ownWarning =
    { $count ->
        [1] あと1回時間切れになるとアウト！
       *[other] あと{ $count }回時間切れになるとアウトです。
    }
clock-warning = { $name }は、あと{ $count }回の時間切れでアウトです。

## forfeit

forfeit-missed_moves = { LIST($names) }は、時間切れが多くてアウトになりました。
forfeit-absent = { LIST($names) }は、長い間いなかったのでアウトになりました。
forfeitOwn-missed_moves = 時間切れが多くてアウトになりました。
forfeitOwn-absent = 長い間いなかったのでアウトになりました。

## absence

absence-hand_over-action = ボットにまかせる
absence-hand_over-label = { $name }の番をボットにまかせる
absence-hand_over-why = { $name }は今いません。もどるまで、ボットが代わりに遊びます。
absence-remove-action = 外す
absence-remove-label = { $name }を外す
absence-remove-why = { $name }は、1手の持ち時間がすぎてももどりません。外すと、このゲームにはもうもどれません。
absence-cannotRemove = このゲームでは、だれも外せません。3回時間切れになるとアウトです。
absence-stillThere = まだいますか？
absence-here = います

## move

move-own = あなたの番：{ INFLECT($card) }をめざそう
move-other = { $name }の番
move-howTo = リングを回して道を作ろう。2回に1回は道がないよ。そんなときは近づこう。
move-unlit = 自分で道を見つけて、マスを選ぼう。
move-inReach = 道がつながったよ。
move-privately = 待つ間にリングをためせるよ。ほかの人には見えないよ。
move-innerAlone = 内リングだけでは回せないよ。外か中のリングも1つ回そう。
move-innerWithTwo = 内リングを回せるのは、ほかのリングを1つだけ回すときだよ。
move-innerIdle = ここでは内リングは役に立たないよ。
move-anticlockwise = { INFLECT($ring) }を左に回す
move-clockwise = { INFLECT($ring) }を右に回す
move-reset = リングを元にもどす
move-hint = ヒント
move-undo = 1手もどす
move-replay = さっきの番をもう一度見る
move-destination = 行き先
move-here = 動かない
move-take = { INFLECT($card) }を取る
move-meet = { LIST($names) }のマスへ
move-go = ここへ進む
move-turnOnly = 回すだけにする
move-pass = パスする
move-andEnd = …で終わる
move-ownNoCard = あなたの番：対決しに行こう
move-spaceWithNotes = { $space }（{ LIST($notes, separator: "、") }）

## hint

hint-none = 今回は道がないよ。よくあることだよ。もう一度おすと、いい待ち方が分かるよ。
hint-nobody = 今回は、だれのマスにも行けないよ。もう一度おすと、いい待ち方が分かるよ。
hint-exists = 道はあるよ。もう一度おすと、どのリングか分かるよ。
hint-existsToDuel = 対決できる道があるよ。もう一度おすと、どのリングか分かるよ。
hint-rings =
    { COUNT($rings) ->
        [0] リングは回さなくていいよ。
       *[other] { LIST($rings, separator: "と") }を回そう。もう一度おすと、回し方が分かるよ。
    }
hint-shown = これがその道だよ。
hint-close = ここで待とう。カードまであと1ターンだよ。
hint-closer = ここで待とう。カードに近づけるよ。
hint-closerToDuel = ここで待とう。対決の相手に近づけるよ。
hint-untried = ここで待とう。もっと近づく手は、もう全部ためしたよ。
hint-beforeStir = ここで待とう。この番のあと、うずまきが来るよ。
hint-blocks = この手なら、{ $name }はカードを取れないよ。
hint-closeAndBlocks = ここならあと1ターン。{ $name }はカードを取れないよ。

## after

after-title = あなたの番：次はどうする？
after-duel = { $name }と対決
after-stakes = { $name }と何をかける？
after-back = もどる
after-holdings = 自分{ $own }・相手{ $theirs }
after-one = 1まい
after-die = サイコロ1〜4
after-creature = 追加ターンも、引くのも、せいれいを1まい使うよ。
after-extraTurn = 追加ターン
after-draw = { $name }から引く
after-end = 番を終わる
after-stakeLabel = { $kind }：{ $stake }

## duel

duel-title = 対決：{ $attacker } 対 { $defender }
duel-for =
    { $group ->
        [treasure] おたからをかけて対決
       *[troll] トロールをかけて対決
    }
duel-risks =
    { $count ->
        [0] { $name }は負けても取られない。
       *[other] { $name }は{ INFLECT($stake) }をかける。
    }
duel-choose = 対決！こっそり選ぼう
duel-again = あいこ！もう一回（{ $attempt }/10）
duel-choosing = { LIST($names) }が選ぶのを待っています。
duel-opening = { LIST($names) }が見せるのを待っています。
duel-thinking = 考え中…
duel-sealed = ふういん中
duel-standIn = 時間切れなので、くじで手を選びました。
duel-atRandom = くじ
duel-lostSecret = ふういんした手が、このブラウザにありません。別のところで選んだか、データが消えたようです。選んだところでゲームを開くか、負けをみとめてね。
duel-concede = 負けをみとめる
duel-concedeWhy = この対決は負けになり、かけたカードを取られます。ゲームは続きます。
duel-tie = あいこ
duel-wins = { $name }の勝ち
duel-false = 合いません
duel-nothing = 取られるカードなし
duel-own = あなたの手：{ $choice }
duel-skip = タップでスキップ
duel-conceded = まいった

## result

result-won = あなたの勝ち！
result-winners = { LIST($names) }の勝ち
result-nobody = 勝ち負けなし
result-goalReached =
    { $goal ->
        [6] 6まい全部そろいました。
       *[other] 目標の{ $goal }まいがそろいました。
    }
result-reasons-round_limit = 最後のラウンドが終わりました。
result-reasons-last_player = ほかの人がみんな、こうさんしました。
result-reasons-abandoned = 14日間、だれも遊びませんでした。
result-reasons-called_off = ゲームは中止になりました。
result-place = { $place }位
result-rematch = もう一戦
result-joinRematch = もう一戦に入る
result-searchAgain = 次の対戦
result-showBoard = タップでボードを見る

## callOff

callOffBy-no_show =
    { $who ->
        [you] あなたは時間に間に合いませんでした。
        [named] { LIST($names) }が来ませんでした。
       *[someone] 来なかった人がいます。
    }
callOffBy-declined =
    { $who ->
        [you] あなたは遊ぶのをやめました。
        [named] { LIST($names) }が遊ぶのをやめました。
       *[someone] 遊ぶのをやめた人がいます。
    }
callOffBy-resigned =
    { $who ->
        [you] 全員に番が回る前に、あなたがこうさんしました。
        [named] 全員に番が回る前に、{ LIST($names) }がこうさんしました。
       *[someone] 全員に番が回る前に、だれかがこうさんしました。
    }
callOffBy-absent =
    { $who ->
        [you] 全員に番が回る前に、あなたがぬけました。
        [named] 全員に番が回る前に、{ LIST($names) }がぬけました。
       *[someone] 全員に番が回る前に、だれかがぬけました。
    }
callOffBy-other_game =
    { $who ->
        [you] あなたは別のゲームを始めました。
        [named] { LIST($names) }が別のゲームを始めました。
       *[someone] 別のゲームを始めた人がいます。
    }
callOff-withdrawn = 残った人数が足りませんでした。
callOff-idle = 14日間、何も動きがありませんでした。
callOff-operator = サーバーの管理人が終わりにしました。

## log

log-started = { $name }から始めます。
log-moved =
    { COUNT($turns) ->
        [0] { $name }は{ $space }へ進みました。
       *[other] { $name }は{ LIST($turns) }回して、{ $space }へ進みました。
    }
log-took = { $name }は{ INFLECT($card) }を取りました。
log-turnedUp = 次にめざすのは{ INFLECT($card) }です。
log-duel = { $attacker }が{ $defender }に、{ $group ->
        [treasure] おたから
       *[troll] トロール
    }をかけた対決を申しこみました。{ $face ->
        [0] { "" }
       *[other] サイコロの目は{ $face }です。
    }
log-conceded = { $name }は負けをみとめました。
log-duelWon =
    { COUNT($cards) ->
        [0] { $name }は対決に勝ちましたが、取れるカードはありませんでした。
       *[other] { $name }は対決に勝って、{ LIST($cards) }をもらいました。
    }
log-duelDrawn = 対決は引き分けでした。
log-extraTurn = { $name }は{ INFLECT($creature) }を使って、追加ターンをもらいました。
log-drew = { $name }は{ INFLECT($creature) }を使って、{ $opponent }から{ INFLECT($card) }を引きました。
log-missed = { $name }は時間切れです。
log-missedChoice = { $name }は時間切れなので、くじで手を選びました。
log-resigned = { $name }はこうさんしました。
log-handedOver = ボットが{ $name }の代わりに遊びます。
log-takenBack = { $name }がもどりました。
log-over = ゲームが終わりました。
log-clockwise = { INFLECT($ring) }を右に{ $steps }つ
log-anticlockwise = { INFLECT($ring) }を左に{ $steps }つ
log-stayed =
    { COUNT($turns) ->
        [0] { $name }はパスしました。
       *[other] { $name }は{ LIST($turns) }回しました。
    }
log-reveal = { $name }：{ $choice }
log-standIn = { $name }：{ $choice }（くじ）
log-throw = { LIST($reveals, separator: "、") }。

## narration

narration-title = ボードを文字で読む
narration-rotation =
    { COUNT($turns) ->
        [0] リングは回していません。
       *[other] ためしに{ LIST($turns) }回しています。
    }
narration-reach = 行けるマスは{ $count }こ{ COUNT($among) ->
        [0] { "" }
       *[other] ：{ LIST($among) }
    }。
narration-stands = { $what }：{ $space }、{ $hour }時の方向。
narration-corridor =
    { LIST($spaces, separator: "、") }{ COUNT($outward) ->
        [0] { "" }
       *[other] 。外へのとびらは{ LIST($outward, separator: "時、") }時の方向
    }{ COUNT($inward) ->
        [0] { "" }
       *[other] 。内へのとびらは{ LIST($inward, separator: "時、") }時の方向
    }。
narration-band = { $letter }：{ LIST($corridors, separator: " ") }

## keys

keys-title = キーそうさ
keys-turn-key = 1 2 3
keys-turn-effect = 外・中・内のリングを回す（Shiftといっしょなら反対回り）
keys-select-key = ← →
keys-select-effect = マスを選ぶ
keys-confirm-key = Enter
keys-confirm-effect = その手に決める
keys-reset-key = Esc
keys-reset-effect = リングを元にもどす
keys-hint-key = H
keys-hint-effect = ヒント
keys-play-key = スペース
keys-play-effect = 動かす・止める
keys-step-key = ← →
keys-step-effect = 1つもどる・進む
keys-jump-key = Home、End
keys-jump-effect = 最初や最後へ行く

## learn

learn-step = { $step }/{ $count }：{ $title }
learn-next = 次のレッスン
learn-retry = もう一度
learn-missed = おしい！こまったら、電球をおすとヒントが出るよ。
learn-lessons-walk-title = カードを取ろう
learn-lessons-walk-task = あなたは赤い三角。光っているマスならどこへでも行けるよ。中心に出ているカードの絵まで行こう。
learn-lessons-walk-done = 取れたね！トロールかおたからを6まい集めたら勝ちだよ。
learn-lessons-ring-title = リングを回そう
learn-lessons-ring-task = オレンジのとびらの先は、かべだね。緑の外リングを右回り（時計回り）に1つ動かして、とびらどうしを合わせよう。
learn-lessons-ring-done = 自分の番には、外リングか中リングを1つか2つ回せるよ。
learn-lessons-inner-title = 内リング
learn-lessons-inner-task = 青いリングを左に1つ回そう。次に、道がつながるまで、むらさきのリングを回そう。
learn-lessons-inner-done = ほかのリングを1つだけ回すとき、内リングはいくつでも回せるよ。2回に1回は道がないから、そのときは近づこう。
learn-lessons-creature-title = せいれい
learn-lessons-creature-task = ユニコーンを取ろう。それを使って追加ターンをもらい、次のカードも取ろう。
learn-lessons-creature-done = せいれいを使うと、相手のカードを見ないで1まい引くこともできるよ。あとで使ってもいいよ。
learn-lessons-duel-title = 対決
learn-lessons-duel-task = カードにはとどかないね。黄色い丸のAriadneがいるマスを選んで進み、対決しよう。
learn-lessons-duel-done = かけたカードは、勝ったほうがもらうよ。相手のほうがたくさん持っているときがチャンス！
learn-lessons-hunt-title = 追いかけよう
learn-lessons-hunt-task = 山ふだはもうないよ。6まい目のトロールは、Ariadneが持っている。追いかけて勝とう！今日はチョキしか出さないよ。
learn-won =
    { $group ->
        [treasure] おたから
       *[troll] トロール
    }が6まい、あなたの勝ち！遊び方はこれで全部だよ。

## rules

rules-open = ルール
rules-title = 遊び方
rules-wall = かべ
rules-door = しまったとびら
rules-passage = 通路
rules-sections-goal-title = 目標
rules-sections-goal-body = トロール6まいか、おたから6まいを先に集めた人の勝ちです。テーブルによっては、3まいなど、もっと少ないこともあります。今めざすカードは、中心に出ています。その絵のマスに止まると、カードがもらえます。
rules-sections-turn-title = 1. 回す（回さなくてもOK）
rules-sections-turn-body = 外リングか中リングを、1つか2つ回します。1つだけ回したときは、内リングも好きなだけ回せます。コマはリングといっしょに動きます。
rules-sections-walk-title = 2. 歩く（歩かなくてもOK）
rules-sections-walk-body = 金色の光の中なら、どこまでも歩けます。とびらどうしが合うと、通路ができます。白い星は、カードへ続く道のしるしです。自分の光を星につなげましょう。ほかのコマがいても通れます。
rules-sections-waiting-title = 道がない？よくあることです
rules-sections-waiting-body = 2回に1回は、だれがやってもカードにとどきません。次の番のために近づいたり、次の人がとどかないようにリングを回したりしましょう。電球をおすと、そんな手を教えてくれます。
rules-sections-duel-title = 3. 対決
rules-sections-duel-body = ほかの人のいるマスへ進むと、じゃんけんで対決できます。トロールかおたからを選び、1まいかけるか、サイコロの目の数だけかけるかを決めます。勝った人が、負けた人からそのカードをもらいます。
rules-sections-creatures-title = せいれい
rules-sections-creatures-body = せいれいは、集めても勝ちにはなりません。自分の手のあとに使うと、追加ターンをもらうか、相手のカードを見ないで1まい引くことができます。
rules-sections-end-title = ゲームの終わり
rules-sections-end-body = 山ふだがなくなっても、対決とせいれいでゲームは続きます。最後のラウンドが終わったら、同じ種類をいちばん多く集めた人の勝ちです。同じ数なら、もう一方の種類でくらべます。
rules-sections-clock-title = 時計
rules-sections-clock-body = 時計のあるテーブルで時間切れになると、その番はお休みです。3回続くか、合わせて6回になるとアウトです。対決で時間切れになると、くじで手が決まります。とちゅうでいなくなると、ほかの人がボットに代わりをさせたり、レート戦ではゲームから外したりできます。
rules-sections-stir-title = ハウスルール：うずまき
rules-sections-stir-body = { stir-about }まん中のまわりにある5つの印が、その回数を表します。レート戦にはかならずうずまきがあります。ほかのゲームでは、テーブルを作る人が選びます。
rules-sections-ours-title = もとのルールと、ここだけのルール
rules-sections-ours-body = 6まい集める目標、回す、進む、対決、せいれいは、もとの説明書のルールです。めいろ、少ない目標、ラウンド数の上限、持ち時間、うずまきは、ここだけのルールです。

## errors

errors-bad_message = サーバーにうまく伝わりませんでした。ページを読みこみ直してね。
errors-not_seated = あなたは、このテーブルのプレイヤーではありません。
errors-stale = ゲームはもう先に進んでいました。
errors-not_your_turn = 今はあなたの番ではありません。
errors-wrong_phase = それはもうできません。
errors-already_seated = もう席についています。
errors-illegal_rotation = その回し方はできません。
errors-unreachable = そこへ行く道はありません。
errors-no_duel = 今は、その対決はできません。
errors-empty_group = ふたりとも、その種類のカードを持っていません。
errors-no_creature = せいれいを持っていません。
errors-nothing_to_draw = その人はカードを持っていません。
errors-already_committed = もう選んであります。
errors-already_revealed = あなたの手は、もうとどいています。
errors-bad_reveal = ほぞんした手が、ふういんと合いません。対決の負けをみとめると、先へ進めます。
errors-seat_held = 空いている席は、ほかの人のためにとってあります。
errors-removed = ホストがあなたをこのテーブルから外しました。
errors-not_host = それができるのはホストだけです。
errors-no_such_seat = その席の様子が変わりました。
errors-too_few = ゲームには2人以上必要です。
errors-rated_table = レート戦にボットは入れません。
errors-not_away = その人がいなくなってから、まだあまりたっていません。少し待ってね。
errors-unavailable = サーバーにつながりません。もう一度ためしてね。
errors-rate_limited = 一度にたくさん送りすぎました。少し待ってからためしてね。
errors-bad_name = 名前は1〜24文字です。見えない文字は使えません。
errors-refused_name = その名前はここでは使えません。別の名前にしてね。
errors-unknown_token = サーバーがあなたのことをわすれてしまいました。ページを読みこみ直してね。
errors-unknown_room = このコードのテーブルはありません。
errors-unknown_code = そのコードは、まちがっているか、もう使ったか、古くなっています。
errors-banned = このサーバーの管理人が、あなたの利用を止めています。
errors-no_spectators = このゲームは、そのプレイヤーしか開けません。
errors-not_found = 見つかりませんでした。
errors-not_allowed = それはできません。
errors-not_over = ゲームはまだ終わっていません。
errors-too_large = 長すぎます。

## fairness

fairness-title = このゲームは公平だった？
fairness-marks-checked = チェックOK
fairness-marks-unseen = 一部チェック
fairness-marks-false = 問題あり
fairness-alarm = カードやサイコロの出方が、シードと合いません。このサーバーは信用できません。
fairness-summaries-checked = 運で決まることをブラウザが全部計算し直して、すべて合っていました。
fairness-summaries-unseen = おかしなところは見つかりませんでしたが、全部はチェックできませんでした。このブラウザが最初からいなかったか、メモをなくしたか、サーバーからの知らせを受け取れなかったためです。読みこみ直すと、直るかもしれません。
fairness-summaries-false = 画面に出たことが、サーバーの約束と合いません。記録とこのページの写真をほぞんして、ほかのプレイヤーに知らせてください。
fairness-verdicts-checked = 正しい：
fairness-verdicts-unseen = チェックできず：
fairness-verdicts-false = まちがい：
fairness-claims-seed = シードは、サーバーが約束したとおりのものです。
fairness-claims-entropy = あなたのランダムな数が使われ、ボットの数は使われていません。
fairness-claims-deal = めいろ、リング、最初の人は、シードのとおりです。
fairness-claims-cards = めくったカードも、すべてシードのとおりです。
fairness-claims-dice = サイコロの目も、すべてシードのとおりです。
fairness-claims-stirs = うずまきの回り方も、すべてシードのとおりです。
fairness-claims-draws = 見ないで引いたカードと、時間切れでくじになった対決の手も、すべてシードのとおりです。
fairness-claims-goal = 目標はとちゅうで変わらず、そろったところでゲームが終わりました。
fairness-claims-duels = ブラウザがふういんを見た対決の手は、どれもそのまま出されました。
fairness-yourself = 自分でたしかめる
fairness-compare = このコマンドは、ゲーム全体をルールどおりにやり直します。ここにある数と同じものが出るはずです。
fairness-seedHash = 最初に見たシードのハッシュ
fairness-ownEntropy = あなたのランダムな数（entropy）
fairness-seed = シード（seed）
fairness-proves-title = これで分かること
fairness-proves-how = だれかが席につく前に、サーバーはひみつの数「シード」を決めて、その指もんにあたる「ハッシュ」を見せました。そのあと、みんなのブラウザが、それぞれランダムな数を足しました。カードもサイコロの目も、これらの数を合わせて決まっています。
fairness-proves-result = だからサーバーは、カードのならびを選ぶことも、あとからカードやサイコロの目を変えることもできません。
fairness-limits-title = これでは分からないこと
fairness-limits-host = サーバーの管理人は、山ふだをのぞけます。管理人も遊ぶときは、最後に席につけば、カードのならびを選べます。それでも、あなたの対決の手を先に見ることはできません。
fairness-limits-players = だれかが手伝ってもらったかどうかや、ふたりがわざと対決に負け合ったかどうかは分かりません。
fairness-limits-page = このページも同じサーバーから来ています。信用できないときは、自分のプログラムでたしかめてください。

## replay

replay-title = リプレイ
replay-controls = リプレイのそうさ
replay-play = スタート
replay-pause = ストップ
replay-back = 1つもどる
replay-forward = 1つ進む
replay-progress = 目標までの競争（1手ごと）
replay-share = シェア
replay-link = この手へのリンク
replay-kept = サーバーのゲームは、しばらくすると消えます。ダウンロードした記録は、いつまでも開けます。
replay-private = このゲームは、そのプレイヤーしか開けません。ほかの人に見せるには、記録をダウンロードしてね。
replay-download = 記録をダウンロード
replay-open = 記録を開く
replay-openWhy = サーバーが記録をチェックして、リプレイにします。サーバーには何も残りません。
replay-namesUnchecked = 名前はチェックなし
replay-namesUncheckedWhy = 記録の中の名前はチェックしていません。だれかが書きかえたかもしれません。
replay-file = ダウンロードした記録
replay-opening = 記録をチェックしています…
replay-gone = そのゲームは、サーバーにないか、もう消えています。記録を持っていたら、ここで開けます。
replay-none = このリプレイは見られません
replay-toTable = テーブルへ
replay-refused = このファイルはリプレイできません。
replay-tooLarge = ファイルが大きすぎます。ここで開ける記録は4MBまでです。
replay-standings = ラウンド{ $round }：{ LIST($standings, separator: "、") }
replay-result = { $outcome }。{ $reason }

## recordFault

recordFault-not_a_record = このファイルは、ゲームの記録ではありません。
recordFault-cut_off = 記録がとちゅうで切れています。もう一度ダウンロードしてね。
recordFault-encoding = 記録が、読めない形でほぞんされています。もう一度ダウンロードしてね。
recordFault-damaged = 記録がこわれています。もう一度ダウンロードしてね。
recordFault-newer = このサーバーは古いので、この記録を読めません。
recordFault-wrong_ending = 記録の結果が、動かした手と合いません。
recordFault-never_started = このテーブルは始まる前に中止になったので、リプレイはありません。
recordFaultAt-changed =
    { $step ->
        [0] この記録は、最初のところが書きかえられています。
       *[other] この記録は、ステップ{ $step }が書きかえられています。
    }
recordFaultAt-illegal = この記録のステップ{ $step }は、ルールに合いません。
recordFaultAt-unfinished = ステップ{ $step }がありません。記録がゲームのとちゅうで終わっています。

## review

review-title = ふりかえり
review-player = プレイヤー
review-tally =
    { $ways ->
        [0] { $name }には、カードへの道がなかったよ
       *[other] { $name }が見つけた道：{ $ways }本中{ $found }本
    }
review-about = 「道」は、カードにとどくことができた番のことです。わざと取らないほうがよいときもあります。ボットが動かした番と、ヒントで道を見た番は数えません。
review-allHelped = どの道もボットかヒントが手伝ったよ
review-help-bot = ボットが動かした
review-help-hint = ヒントで見た
review-round = ラウンド{ $round }
review-extraTurn = ラウンド{ $round }の追加ターン
review-taken = 道を見つけた
review-missed = 道があった
review-noWay = 道はなかった
review-watch = 見る
review-retry = もう一度
review-retryAll =
    { $count ->
        [1] 見のがした道をさがす
       *[other] 見のがした{ $count }本の道をさがす
    }
review-heading = ラウンド{ $round }：{ $name }
review-task = 道があったよ。見つけられるかな？
review-showAnswer = 答えを見る
review-answer =
    { COUNT($turns) ->
        [0] 答え：歩くだけ
       *[other] 答え：{ LIST($turns, separator: "、") }
    }
review-foundIt = 見つけたね！
review-thatIsIt = これがその道だよ。
review-notYet = その手では、カードにとどかないよ。
review-next = 次へ
review-back = もどる
review-ownTally =
    { $ways ->
        [0] カードへの道はなかったよ
       *[other] 見つけた道：{ $ways }本中{ $found }本
    }
review-actionLabel = { $action }：{ $round }

## link previews

preview-front-title = { title }
preview-front-about = リングを回して、道を見つけて、対決に勝とう。登録はいりません。
preview-table-title = いっしょに遊ぼう：{ title }
preview-table-about = ブラウザですぐに遊べます。登録はいりません。
preview-tournament-title = 大会に出よう：{ title }
preview-tournament-about = ブラウザで遊べます。登録はいりません。
preview-learn-title = 遊び方をおぼえよう：{ title }
preview-learn-about = 本物のボードで、6つの短いレッスン。
preview-puzzle-title = 道を見つけられるかな？{ title }
preview-puzzle-about = 1分でできるパズルです。
preview-replay-title = リプレイを見よう：{ title }
preview-replay-about = 終わったゲームを1手ずつ見られます。
preview-player-title = プレイヤーのページ：{ title }
preview-player-about = レートと、これまでのゲーム。
preview-leaders-title = ランキング：{ title }
preview-leaders-about = このサーバーのトッププレイヤーたち。
preview-watch-title = ゲームを見学しよう：{ title }
preview-watch-about = 今いちばん注目のゲームを見られます。

## stakes

stakes-troll = トロール{ $count }まい
stakes-treasure = おたから{ $count }まい

## brief

brief-moved = { $name }が進んだ
brief-turned = { $name }がリングを回した
brief-passed = { $name }がパスした
brief-took = { $name }がゲット
brief-duel = { $name }が{ $other }と対決
brief-beat = { $name }が{ $other }に勝った
brief-extraTurn = { $name }の追加ターン
brief-drew = { $name }が{ $other }から引いた

## puzzles

puzzle-undoKey = U
puzzle-rival = ライバル
puzzle-reach = { $turns }ターンで{ INFLECT($card) }を取ろう
puzzle-block = ライバルから{ INFLECT($card) }を守ろう
puzzle-turn = ターン{ $turn }/{ $turns }
puzzle-adviceOne = リングを回して、光を星につなげよう。
puzzle-adviceEarly = ターン{ $turn }/{ $turns }：リングを回して、待つマスを選ぼう。
puzzle-adviceLast = 最後のターン：カードへの道をつなげよう。
puzzle-adviceBlock = 黄色がどう回しても道ができないように、リングを回そう。
puzzle-hintWalk = 今回は回さないで、歩くだけ。もう一度おすと、行き先が分かるよ。
puzzle-hintLost = ここからでは間に合わないよ。1手もどそう。
puzzle-answerAndStop = { $answer }。それから点をたどろう。
puzzle-hinted = ヒントを使ってクリア！
puzzle-blocked = 守れたね！ライバルに道はないよ。
puzzle-rivalThrough = ライバルはまだ通れるよ：{ LIST($turns, separator: "、") }
puzzle-rivalWalks = ライバルは、歩くだけでカードを取れるよ。
puzzle-shown = これが答えだよ。自分でもやってみよう！
puzzle-skipped = スキップしたよ。
puzzle-heading = パズル・レベル{ $level }
puzzle-loading = パズルを用意しています…
puzzle-unknown = そのパズルはありません。リンクがとちゅうで切れていないか、たしかめてね。
puzzle-more = ほかのパズル
puzzle-share = シェア
puzzle-shareText = 友だちに送る文
puzzle-challenge = このパズル、とけるかな？
puzzle-unsent = 結果はここにほぞんして、サーバーにつながったら送ります。
puzzles-title = パズル
daily-title = 今日のパズル
daily-of = { $date }のパズル
daily-turns = { $turns }ターン
daily-streak = { $days }日連続
daily-result =
    { $tries ->
        [1] 一発でクリア
       *[other] { $tries }回目でクリア
    }
daily-withHelp = { $result }（手助けあり）
daily-solved = クリア
daily-tried = まだクリアしていない
daily-about = 毎日新しいパズルが出るよ。月曜日から日曜日へ、だんだんむずかしくなるよ。
daily-tomorrow = 夜の12時に新しいパズルが出るよ。
daily-play = 今日のパズルをとく
daily-notYet = その日は、まだ来ていません。
daily-failed = 今日のパズルを読みこめませんでした。もう一度ためす
calendar-title = これまでのパズル
calendar-earlier = 前の月
calendar-later = 次の月
training-title = 練習
training-about = あなたの力に合ったパズルと、ゲームで見のがした道が出るよ。
training-start = 練習する
training-heading = 練習・レベル{ $level }
training-missed = 本当のゲームで見のがした道だよ。
training-levelUp = レベル{ $level }になったよ！
run-title = 3分タイムアタック
run-about = 何問とけるかな？だんだんむずかしくなるよ。答えられるのは1問に1回だけで、ヒントはないよ。
run-start = スタート
run-resume = 続きから
run-again = もう一回
run-skip = スキップ
run-score = クリア：{ $score }問
run-over = そこまで！
run-best = 自分のベスト：{ $score }問
run-newBest = 新記録だよ！
run-unsent = 通信が切れています。時間内にとどいた答えだけを数えます。
run-shareText = { $title }：3分で{ $score }問クリア！これより多くとけるかな？
progress-streak = 連続日数
progress-bestStreak = 最高の連続
progress-level = レベル
progress-bestRun = 3分のベスト
progress-solved = クリアしたパズル：{ $count }問{ $hinted ->
        [0] { "" }
       *[other] （手助けありは{ $hinted }問）
    }
progress-bots = ボットとの対戦
progress-record = { $won }勝{ $lost }敗{ $drawn }引き分け
progress-mastered = マスター
progress-nudge = 次は{ $bot }と対戦
progress-ways = 見つけた道
progress-waysChart = 1ゲームで見つけた道のわりあいは、{ $from }%から{ $to }%になりました。

## presets

presets-family = ファミリー
presets-classic = クラシック
presets-days = のんびり
presets-timed = 時計あり

## tournament

tournament-title = 大会
tournament-note = クラスやクラブで
tournament-name = 大会の名前
tournament-seats = 1テーブルの人数
tournament-rounds = 何回戦まで
tournament-roundTime = 1試合の時間
tournament-noLimit = 決めない
tournament-automatic = 2回戦からは自動で始める
tournament-programs = プログラムも参加できる
tournament-create = 大会を作る
tournament-tooMany = 参加している大会が多すぎます。先にどれかを終えるか、ぬけてね。
tournament-unknown = このコードの大会はありません。
tournament-code = 大会のコード
tournament-minutes = 1試合{ $minutes }分
tournament-clock = 1手{ $seconds }秒
tournament-past = これまでの大会
tournament-nextIn = 次の試合まであと
tournament-timeUp = 時間です
tournament-lastTurns = 時間です！これが最後の番です。
tournament-outOfTime = 時間になったので、カードの数で決まります。
tournament-enter = 参加する
tournament-full = この大会が満員か、参加している大会が多すぎます。
tournament-leave = 大会からぬける
tournament-leaveWhy = 次からは試合に入りません。点はそのまま残り、あとでもどることもできます。
tournament-ownPlace = あなたは{ $points }点で{ $place }位です。
tournament-toTable = 自分のテーブルへ
tournament-called = テーブル{ $table }で、みんなが待っています。
tournament-next = { $round }回戦を始める
tournament-tooFew = 2人そろうのを待っています
tournament-projector = プロジェクター画面を開く
tournament-controls = ボットなど
tournament-fill = 空いた席をうめる
tournament-noMoreBots = これ以上ボットは入れません。
tournament-finish = 大会をここで終える
tournament-finishWhy = すべてのゲームを終わりにして、今のカードで結果を決めます。次の試合はありません。
tournament-here = { $count }人が参加
tournament-standings = 順位表
tournament-scoring = テーブルで1位なら6点、最下位なら0点です。同点のときは、対戦した相手の点（かっこの中の数）で決まります。
tournament-find = 名前でさがす
tournament-showAll = { $count }人全員を見る
tournament-csv = 順位表をダウンロード（CSV）
tournament-edit = { $name }の名前を変える・外す
tournament-entrantName = この大会での名前
tournament-rename = 名前を変える
tournament-remove = 外す
tournament-removeWhy = この人は大会から外れて、もうもどれません。
tournament-tables = テーブル
tournament-table = テーブル{ $table }
tournament-round = 何回戦
tournament-seating = { $round }回戦・テーブル{ $table }
tournament-absent = いません
tournament-end = ゲームを終える
tournament-endWhy = テーブル{ $table }をここで止めて、今のカードで結果を決めます。
tournament-goTo = { $address } を開いて、このコードを入れよう
tournament-starts = 全員がそろうか、時間になると始まります。
tournament-back = 順位表へ
tournament-ended = 大会の係がゲームを止めました。そのときのカードで結果が決まります。
tournament-alone = ほかにだれも来なかったので、6点もらえます。
tournament-tooFewCame = 時間までに人数がそろいませんでした。来なかった人は0点です。
tournamentPhase-waiting = 全{ $count }回戦
tournamentPhase-playing = { $round }回戦（全{ $count }回戦）
tournamentPhase-between = { $round }回戦が終わりました（全{ $count }回戦）
tournamentPhase-over = 最終結果
tournamentEntry-in = 参加できました！試合が始まったら、テーブルへ案内します。
tournamentEntry-late = 参加できました！次の試合から遊べます。
tournamentEntry-bye = 今回の試合はお休みです。代わりに6点もらえます。
tournamentEntry-done = あなたの試合は全部終わりました。ほかの人はまだ対戦中です。
tournamentEntry-out = あなたは、もうこの大会に参加していません。
tournamentEntry-removed = 大会の係が、あなたをこの大会から外しました。
tournamentEntry-closed = 最後の試合がもう始まっていますが、見学はできます。
tournamentOut-bye = お休み
tournamentOut-left = ぬけた
tournamentOut-removed = 外された

## days

days-left = 残り{ $time }
days-recap = 前に来たときからの動き
days-skip = スキップ
days-next = 次のゲーム（{ $count }）
days-mayLeave = このページはとじてもだいじょうぶです。席が全部うまると、ゲームは自動で始まります。
days-tooMany = のんびり対戦は、これ以上ふやせません。先にどれかを終わらせてね。
days-missedFirstMove = 最初の1手が、時間に間に合いませんでした。
days-notify = 自分の番になったら知らせる
days-cannotNotify = ここでは通知できません
days-withoutPush = 通知なしで遊ぶ
days-finishHere = じゃんけんの続きは、またこのブラウザで開いてね。
days-choiceOn =
    { $device ->
        [phone] スマホ
        [tablet] タブレット
       *[computer] パソコン
    }で対決の続きをしよう：残り{ $time }
days-choiceElsewhere =
    あなたの手は、選んだときの{ $device ->
        [phone] スマホ
        [tablet] タブレット
       *[computer] パソコン
    }にふういんされています。そちらでゲームを開いてね。残りは{ $time }です。
days-choiceElsewhereLater =
    あなたの手は、選んだときの{ $device ->
        [phone] スマホ
        [tablet] タブレット
       *[computer] パソコン
    }にふういんされています。ふたりとも選んだら、{ $time }以内にそちらでゲームを開いてね。

## challenge

challenge-title = 対戦のおさそい
challenge-people = いっしょに遊んだ人
challenge-here = オンライン
challenge-everyone = { $count }人全員を見る
challenge-whom = { $name }をさそう
challenge-live = 今すぐ対戦
challenge-days = のんびり対戦
challenge-sent = さそいました
challenge-withdraw = おさそいを取り消す
challengeRefused-not_allowed = 今はさそえません。前のおさそいの返事がまだか、のんびり対戦が多すぎるのかもしれません。
challengeRefused-rate_limited = 今日のおさそいはここまで。また明日さそってね。
challengeRefused-not_found = このプレイヤーは、もういません。
challengeEnded-declined = おさそいの返事は「やめておく」でした。
challengeEnded-no_show = おさそいの返事が、時間までに来ませんでした。
challengeEnded-withdrawn = おさそいは取り消されました。

## push

pushObstacles-insecure = 通知には、httpsで始まるアドレスが必要です。このサイトの管理人に聞いてみてね。それまでは、トップページでだれの番か分かります。
pushObstacles-iosTab = iPhoneやiPadでは、アプリからしか通知できません。マイページで、別のスマホやパソコン用のリンクを作ってコピーします。「共有」から「ホーム画面に追加」をタップします。そのアプリを開いて、マイページにリンクをはりつけてね。
pushObstacles-unsupported = このブラウザでは通知を出せません。別のブラウザか、プライベートではないウィンドウでためしてね。
pushObstacles-denied = このサイトの通知はブロックされています。ブラウザや本体のせっていで通知をオンにしてから、もどってきてね。
pushObstacles-failed = 通知をオンにできませんでした。通信をたしかめて、メニューからもう一度ためしてね。ブラウザのせっていでオフになっていることもあります。

## offline

offline-title = つながりません
offline-wait = 今はラビリンスにつながりません。つながったら、自動で元にもどります。

## loading

loading-slow = ページがまだ読みこめていません。ネットのつながりをたしかめるか、読みこみ直してね。
loading-failed = ページの一部を読みこめませんでした。つながりが弱いか、サイトがこんでいるようです。自動でもう一度ためします。
loading-tooOld = このブラウザは古いので、ゲームが動きません。アップデートするか、別のスマホやパソコンを使ってね。
loading-browsers = Safari（iOS）{ $safari }、ChromeかEdge { $chrome }、Firefox { $firefox }のどれか、またはそれより新しいものが必要です。
