### Glossary / 用語集
###
### cell = フリーセル (セル where room is short); foundation = ホームセル; column = 列; run = 連続カード
### table, deal = ゲーム (by number, No.617; the cards as dealt, 配り); to deal = 配る
### move = 手; position = 局面; home = ホーム; parent = 重ね先; suit = マーク; rank = 数字
### win = 勝ち; loss = 負け; clean win = 自力勝ち; par = パー; puzzle = パズル; rating = レート
### Tour = ツアー; evening table = 夜の部; shuffle = 運試し; club book = 記録帳
### solver = コンピューター; coach = コーチ; outlook = 見通し; review = 復習; bookmark = しおり
### Undo = 戻す; Redo = 進む; Restart = 最初から; Rewind = 巻き戻し; Show me = お手本; Finish = 仕上げ

## The language

language-name = 日本語
language-tag = ja
sentence-gap = {""}
list-gap = 、
first-of-month = 1

## Names

card = { suit }の{ $rank ->
    [1] エース
    [2] 2
    [3] 3
    [4] 4
    [5] 5
    [6] 6
    [7] 7
    [8] 8
    [9] 9
    [10] 10
    [11] ジャック
    [12] クイーン
   *[13] キング
  }
suit = { $suit ->
    [0] クラブ
    [1] ダイヤ
    [2] ハート
   *[3] スペード
  }
pile = { $pile ->
    [column] { $name }列目
    [cell] フリーセル{ $name }
   *[foundation] { suit }のホームセル
  }
quoted = 「{ $text }」
count-moves = { $moves }手
count-games = { $games }ゲーム
count-cards = { $cards }枚

game = { $game ->
   *[freecell] フリーセル
    [bakers] ベーカーズ・ゲーム
    [eight-off] エイトオフ
    [seahaven] シーヘブン・タワー
    [forecell] フォアセル
  }

count-cells = { $cells ->
    [0] セルなし
   *[other] セル{ $cells }個
  }
short-game = { $game ->
   *[freecell] フリーセル
    [bakers] ベーカーズ
    [eight-off] エイトオフ
    [seahaven] シーヘブン
    [forecell] フォアセル
  }
variant = { $hasOwnCells ->
    [true] { short-game }
   *[false] { $cells }セル{ $game ->
        [freecell] {""}
       *[other] {" "}{ short-game }
      }
  }

table-variant = { $name } { $deal }
table-classic = No.{ $deal }
table-easy = 初級 { $deal }
table-hard = 難関 { $deal }
table-evening = 夜の部 { $date }
table-shuffle = 運試し
table-board = 自作盤面

kind-classic = 定番
kind-easy = 初級
kind-hard = 難関
kind-evening = 夜の部
kind-shuffle = 運試し
kind-all = 全部
grade-easy = 初級
grade-medium = 中級
grade-tough = 上級
grade-expert = 達人
grade-lesson = レッスン
grades = 難易度とパー
grades-text = 難易度は、シミュレーションのプレイヤーがどれだけ勝てるかで決まります。ルールは同じで、どれも必ず勝てます。
grades-easy = 初心者でもたいてい勝てます
grades-medium = 標準的で、少し考える必要があります
grades-tough = 計画が必要です
grades-expert = 全体でもっとも難しい1割です
grades-par = パーは、コンピューターが短く勝ったときの手数です。届く人はわずかで、何手かかっても勝ちは勝ちです。
par = パー{ $par }

## The table

game-name = Golden Thread フリーセル
club-name = Golden Thread
game-short-name = フリーセル
game-description = どのゲームにも勝ち方があり、どのヒントも勝ちにつながるフリーセルです。
start-needs-script = フリーセルで遊ぶにはJavaScriptが必要です。
start-old = このブラウザーは古いため、ゲームが動きません。Safari 16.4、ChromeかEdge 111、Firefox 115、またはそれ以降が必要です。
start-unfetched = ゲームの一部を読み込めませんでした。接続を確かめて、もう一度お試しください。記録は無事です。
start-slow = 読み込みに時間がかかっています。もう少しお待ちください。
screens-coming = 画面を読み込んでいます…
start-failed = ゲームの不具合で、カードを並べられませんでした。記録は無事です。
inlay-motto = { $game ->
   *[freecell] フリーセル
    [bakers] ベーカーズ・ゲーム
    [eight-off] エイトオフ
    [seahaven] シーヘブン・タワー
    [forecell] フォアセル
  }
inlay-reminder = { $onlyKingsFill ->
    [true]
      同じマークで大きい順
      空いた列はキングだけ
   *[false] 同じマークで大きい順
  }
inlay-cells = フリーセル
inlay-foundations = ホームセル

control-menu = メニュー
control-new = 新ゲーム
control-restart = 最初から
control-hint = ヒント
control-undo = 戻す
control-redo = 進む
control-resume = 再開
control-stop = 停止
control-clear = 選択をやめる
control-instead = No.{ $deal }へ
control-finish = 仕上げ
control-rewind = 巻き戻し
control-one-card = 1枚だけ動かす
welcome-guide = はじめての方は
welcome-guide-note = ガイドつきで1ゲーム
veteran = 経験者の方は
welcome-veteran-note = 慣れた操作に合わせる
control-rules = ルール
control-leave-guide = ガイドをやめる
control-show = 解き方を見る
control-retry = もう一度
control-update = 更新
control-backup = 保存を再開
control-table-only = ふつうに遊ぶ
control-answer = 返事を送る
control-lesson = 今のゲームを復習
control-learn = もっと学ぶ
control-skip = とばす
control-again = もう一度
control-next = 次の問題
control-solution = 答え
control-play-out = 最後まで
control-with-key = { $label } ({ $key })

plate-pause = 一時停止
plate-choose = { $table }。番号でほかのゲームを選びます
plate-estimate = レート約{ $rating }
plate-private = 保存なし
plate-moves = 手

lamp-title = この局面からまだ勝てるかを示します (O)
lamp-label = 見通し：{ $light }
light-off = 見通し
light-winnable = 勝てます
light-lost = 負け
light-unknown = 不明
light-thinking = 考え中
light-won = 勝ち
light-error = 異常

## What a screen reader hears of the cards

twin-cards = カード。矢印キーでカードを選びます。Enterで持ち上げ、もう一度Enterで置きます。
twin-pile = { $isFoundation ->
    [true] { suit }のホームセル
   *[false] { PILE($pile) }
  }
twin-pile-with-cards = { twin-pile }：{ $cards }
twin-target = { $isTarget ->
    [true] 、ここに置けます
   *[false] {""}
  }
twin-empty = 空き{ twin-target }
twin-card = { CARD($card) }{ $isFrozen ->
    [true] 、もう二度と動かせません
   *[false] {""}
  }{ twin-target }
twin-face-down = 裏向き

## Why a move is refused

refusal-none-safe = 安全にホームへ送れるカードは、まだありません。
refusal-by-hand-only = パズルでは1手ずつ数えます。ホームへはご自分で送ってください。
refusal-on-ladder = はしごでは手助けを使えません。戻せるのは、指が滑った直後だけです。
refusal-puzzle-over = このパズルでは、もう動かせません。
refusal-no-free-cell = フリーセルに空きがありません。
refusal-empty = { PILE($pile) }にはカードがありません。
refusal-not-a-king = 空いた列に置けるのはキングだけです。
refusal-no-such-pile = このゲームに{ PILE($pile) }はありません。
refusal-cell-taken = { PILE($pile) }はふさがっています。
refusal-buried = { CARD($card) }は下に埋もれています。
refusal-same-pile = { CARD($card) }は、もうそこにあります。
refusal-not-next = { CARD($card) }は、まだホームへ送れません。
refusal-one-at-a-time = フリーセルとホームセルには、1枚ずつしか置けません。
refusal-nowhere = { CARD($card) }は、置ける場所がありません。
refusal-no-fit = { CARD($card) }は{ CARD($parent) }に重ねられません。{ $buildsBySuit ->
    [true] 列には同じマークで大きい順に重ねます。
   *[false] {""}
  }
refusal-too-few = { PILE($pile) }のカードは{ count-cards }に足りません。
refusal-too-long = 今そこへ動かせるのは{ $limit }枚までです。この連続カードは{ $length }枚あります。
refusal-rule-no-fit = 列には赤と黒を交互に、大きい順に重ねます。
refusal-rule-buried = 先に上のカードをどけましょう。
refusal-rule-not-next = マークごとに、エースから順に送ります。
refusal-rule-too-long = 空いたセルが多いほど、多く動かせます。

## The status line

status-dealt = { $table }{ $moves ->
    [0] を配りました
   *[other] 、{ count-moves }まで進んでいます
  }{ $isPrivate ->
    [true] （保存なしモード）
   *[false] {""}
  }。
status-practice = これは練習です。
status-evening-won = このゲームはすでに勝っていて、その結果は残ります。今回は別の1ゲームとして記録されます。
status-left-guide = 続きをどうぞ。このゲームは練習なので、記録帳の成績には入りません。
status-welcome = エースから順に全部ホームへ送りましょう。カードはタップかドラッグで動きます。
status-keys = 矢印キーで選び、Enterで持ち上げます。「?」でキーの一覧が出ます。
status-redo-plays = 「進む」で手順を再生できます。
status-put-aside = { $table }は中断しました。メニューから再開できます。
status-resumed = { $table }に戻りました。
status-restarted = 最初に戻りました。「進む」で同じ手をたどれます。
status-puzzle-restarted = 最初に戻りました。
status-retried = { $table }に再挑戦です。前回の結果はそのまま残ります。
status-put-back = 元に戻しました。
status-slip = 戻しました。指がすべっただけなので、自力のままです。
status-bookmarked = しおりをはさみました。
status-unmarked = しおりを外しました。
status-jumped = しおりの局面に戻りました。
status-paused = 一時停止中です。
status-play-on = 続きをどうぞ。
status-update = ゲームの新しいバージョンが届いています。
status-ready = あとは仕上げだけです。
status-lamp-lost = この局面からは、もう勝てない見通しです。
status-all-home = すべてのカードがホームに入りました。
status-won = { $time }、{ count-moves }で勝ちました。
status-storage-failed = ブラウザーの保存領域がいっぱいか使えないため、ゲームが保存されないかもしれません。このまま遊ぶことはできます。
status-caught-up = このゲームは別のタブか取り込んだファイルで進んでいたため、盤面をそちらに合わせました。
status-ended-elsewhere = { $outcome ->
    [won] このゲームは、別のタブか別の端末ですでに勝っています。結果は記録帳にあります。
   *[lost] このゲームは、別のタブか別の端末ですでに降参しています。結果は記録帳にあります。「最初から」で再挑戦できます。
  }
status-carried-on = { $form ->
    [phone] スマートフォンの続きです
    [tablet] タブレットの続きです
   *[desktop] パソコンの続きです
  }
status-carried-on-named = { QUOTE($name) }の続きです
status-game-waiting = 別の端末のゲームが「{ menu-aside }」にあります
status-sync-asking = 別の端末で記録帳が消されました。この端末にはすべて残っています。
status-sync-closed = コードが変更されたため、この端末の連携は解除されました。記録帳は残っています。
status-sync-full = このサイトの保存領域がいっぱいです。ゲームはこの端末に残っています。
status-erased = { $isPrivate ->
    [true] 今回遊んだゲームを消しました。このブラウザーにある記録帳はそのままです。
   *[false] 記録帳を消しました。
  }

run = { CARD($card) }{ $others ->
    [0] {""}
   *[other] とほか{ $others }枚
  }
turn = { $place ->
    [home] { CARD($card) }をホームへ
    [parent] { run }を{ PILE($to) }の{ CARD($parent) }の上へ
   *[pile] { run }を{ PILE($to) }へ
  }{ $followers ->
    [0] {""}
   *[other] 、続けて{ $followers }枚をホームへ
  }
status-moved = { turn }動かしました。
status-redone = 進めました：{ turn }。
status-undone = { $moves ->
    [1] { CARD($card) }を{ PILE($from) }へ
   *[other] { count-moves }
  }戻しました。

place-foundation = ホームセル
place-cell = フリーセル
status-held = { run }を持っています。{ $places }に置けます。
status-held-stuck = { run }を持っています。置ける場所はありません。
status-typed = { PILE($from) }からどこへ動かしますか？{ $places }に置けます。
status-typed-stuck = { PILE($from) }から動かせるカードはありません。

find-which-rank = どの数字ですか？A、2〜9、T、J、Q、Kのどれかを押してください。
find-card = { CARD($card) }：{ $isHome ->
    [true] ホーム
   *[false] { PILE($pile) }
  }。

report-lost-deal = No.{ $deal }は{ $cells ->
    [3] フリーセル3個では
   *[other] {""}
  }勝てないと証明されているため、配られることはありません。次はNo.{ $next }です。
report-lost-variant = { $table }は勝てないと証明されているため、配られることはありません。No.{ $next }をお試しください。
report-hopeless = このゲームは勝てないと証明されています。練習なので、成績には入りません。
report-ended-before = { $outcome ->
    [won] そのゲームはすでに勝っています。結果は記録帳にあります。
   *[lost] そのゲームはすでに降参しています。結果は記録帳にあります。
  }
report-unchecked = このゲームに勝てるかどうか、コンピューターは確かめられませんでした。
report-take-back = このゲームは、ホームからカードを戻さないと勝てません。戻す手を認めない一覧では「勝てない」とされています。
report-unopened = ゲームの不具合で開けませんでした。これまでのゲームはそのままです。
report-no-game = そのゲームはこのブラウザーの記録帳にありません。
report-screens-failed = ゲームのその部分を読み込めませんでした。接続を確かめて、もう一度お試しください。

## The coach

with-run = { $isRun ->
    [true] 連続カードごと
   *[false] {""}
  }
move = { CARD($card) }を{ with-run }{ $place ->
    [home] ホームへ
    [parent] { CARD($parent) }の上へ
   *[pile] { PILE($to) }へ
  }

hint = ヒント：{ move }。
hint-next = 次：{ move }。
hint-at-stake = 終わる前に止めないと、負けになります。
hint-looking = ヒントを探しています…
hint-unsure = この局面で勝てるかどうか、コンピューターにはわかりません。
hint-promising = 勝てるかどうかはわかりません。いちばん有望な手：{ move }。
solver-silent = コンピューターの計算が始まらず、この局面で勝てるかはわかりません。「ヒント」でもう一度試せます。
solver-error = ゲームの不具合で、コンピューターの計算がエラーになりました。このまま遊べます。「ヒント」でもう一度試せます。

solver-awaited = コンピューターの計算が始まらず、まだわかりません。もう一度試しています。

goal-card = { $moves ->
    [1] {""}
   *[other] ねらい：{ count-moves }で{ CARD($card) }をホームへ。
  }
goal-far = あとで効いてきます。
goal-column = { $moves ->
    [1] これで列が1つ空きます。
   *[other] ねらい：{ count-moves }で列を1つ空けます。
  }
goal-cell = { $moves ->
    [1] これでフリーセルが1つ空きます。
   *[other] ねらい：{ count-moves }でフリーセルを1つ空けます。
  }
plan-card = 作戦：{ CARD($card) }をホームへ
plan-column = 作戦：列を空ける
plan-cell = 作戦：フリーセルを空ける
plan-length = { count-moves }
plan-heard = { $title }。
plan-move = { $number }：{ move }。
role-goes-home = 達成。
role-empties = 列が空く。
role-frees-cell = セルが空く。
role-comes-back = 場に戻す。
role-makes-place = { CARD($card) }の置き場。
role-uncovers = { CARD($card) }を出す。
role-uncovers-place = { CARD($child) }用に{ CARD($card) }を出す。
role-digs = { CARD($card) }を掘り出す。
role-frees = { $cards }をホームへ。
role-lets-follow = 次は{ CARD($card) }。

to-cell = セル
to-home = ホーム
to-space = 空列
to-others = +{ $others }

loss-stuck = もう動かせるカードがありません。
loss-proved = この局面は負けです。勝つ方法はありません。
loss-card = { $isAfterMove ->
    [true] この手のあとは、
   *[false] {""}
  }{ CARD($card) }を{ $isTrapped ->
    [true] もう取り出せません
   *[false] もうホームへ送れません
  }。
loss-trap = 上の{ CARD($trap) }が、どうしても動かせないからです。
loss-never-uncovered = どう動かしても、上のカードをどけられません。
loss-too-late = { CARD($before) }がホームに入ったあとでは、もう取り出せません。
loss-no-room = { $lacks ->
    [cell] フリーセルは、もう二度と空きません。
    [column] 列は、もう二度と空きません。
   *[both] フリーセルも列も、もう二度と空きません。
  }
loss-none-home = ここからは、もう1枚もホームへ送れません。
loss-reach = ホームセルに積めるのは、よくても{ $cards }までです。
loss-reach-card = { CARD($card) }
loss-frozen = 二度と動かせないカード
harm-last-cell = この手で、最後のフリーセルがふさがります。
harm-one-cell-left = この手で、フリーセルの空きが1つだけになります。
harm-last-space = この手で、最後の空いた列がふさがります。
harm-buries = この手で、{ CARD($card) }がさらに深く埋もれます。
harm-covers = この手で、{ CARD($trap) }の置き場になる{ CARD($card) }がふさがります。
harm-removes = この手で、{ CARD($trap) }の置き場になる{ CARD($card) }がなくなります。
loss-go-back = 「巻き戻し」「戻す」「最初から」でやり直せます。
loss-ladder = 挑戦はここまでです。降参すると、コーチが理由を教えます。
loss-deal-again = 新しいゲームを配りましょう。

rewind-looking = 負けを決めた手を探しています…
rewind-found = 勝てる最後の局面に戻りました。負けを決めた手：{ move }。
rewind-fatal = { move }動かすと負けになります。
rewind-saving = 勝てる手
rewind-saving-heard = { rewind-saving }：{ $list }。
rewind-proved = 勝てると証明できた最後の局面に戻りました。その直後の手については、コンピューターにもわかりません。
rewind-never = 最初に戻りました。このゲームは、もともと勝てないものでした。
rewind-unsure = 最初に戻りました。勝てるかどうか、コンピューターにはわかりません。

## The guided game

lesson-count = （{ $step }/{ $steps }）
lesson-by-key = Shift+Enterでも動かせます。
lesson-goal = エースからキングまで、全部のカードをホームへ送れば勝ちです。スペードのエースをタップかクリックしてください。
lesson-build-up = ホームにはマークごとに小さい順に積みます。次はスペードの2をタップしましょう。
lesson-build-down = 列には赤と黒を交互に、大きい順に重ねます。赤の9をタップするか、黒の10の上へドラッグしましょう。
lesson-cell = フリーセルには、どのカードでも1枚置けます。ハートの6を置いて、その下の4を出しましょう。
lesson-pair = 次は、ダイヤの2をクラブの3に重ねましょう。
lesson-run = 順に並んだ連続カードは、まとめて動かせます。クラブの3をタップして、2枚とも4の上へ運びましょう。
lesson-queen = 今度は列をまるごと空けます。まず、ダイヤのクイーンをキングに重ねましょう。
lesson-jack = スペードのジャックを、クイーンに重ねましょう。
lesson-full-cells = ダイヤの8は、重ね先の黒の9がないのでフリーセルへ。フリーセルがふさがるほど、一度に動かせる枚数は減ります。
lesson-clear = ハートのジャックをスペードのクイーンに重ねると、列が空きます。
lesson-space = 空いた列には、どのカードも連続カードも置けて、フリーセルより便利です。クラブのキングを連続カードごと移しましょう。
lesson-farewell = 動かし方はこれで全部です。残りのエースを掘り出しましょう。「ヒント」が道を教えます。「戻す」で1手戻れます。
lesson-own-way = ご自分なりの手を見つけましたね。ここから案内を続けます。
lesson-way-back = 「戻す」で元の手順に戻れます。
lesson-own-farewell = その調子です。エースを掘り出して、マークごとに積みましょう。「ヒント」が道を教えます。「戻す」で1手戻れます。

## Review

review = 復習
review-note = コーチと手順を振り返ります
review-warning = 終わる前に見ると、自力勝ちになりません
review-slider = 手数
review-back = 1手戻る
review-forward = 1手進む
review-play = 再生
review-pause = 一時停止
review-play-on = ここから遊ぶ
review-close = 復習を閉じる
review-first = 最初へ
review-last = 最後へ
review-next-key = 次の勝負どころ
review-previous-key = 前の勝負どころ
review-expand = すべての手を表示
review-start = 最初の局面です。
review-step = { $steps }手中の{ $step }手目。{ move }。
review-side-step = { $step }手目、実際とは別の手順です。{ move }。
review-next = 次：{ move }。
review-place = { $step }/{ $steps }
review-thinking = 考えています…
review-to-win = { $moves ->
    [0] すべてのカードがホームに入りました。
   *[other] あと{ $moves }手で勝てます。
  }
review-winnable = まだ勝てます。
review-lost = 負けです。
review-safety = { $moves }通りの手のうち、勝ちが残るのは{ $isSure ->
    [true] {""}
   *[false] 少なくとも
  }{ $wins }通りです。
review-best = 最短の候補：{ move }。
review-fatal = { $step }手目で負けが決まりました。
review-only = { $step }手目は、勝ちを残すただ1つの手でした。
review-costly = { $step }手目で、勝ちまでの道のりが、わかっている最短より{ $cost }手延びました。
preview-winnable = { move }動かすと、勝ちが残ります。
preview-wins-in = { move }動かすと、{ $moves }手で勝てます。
preview-lost = { move }動かすと、負けになります。
preview-unknown = { move }：勝てるかどうか、コンピューターにはわかりません。
preview-thinking = { move }：考えています…

graph = グラフ
graph-chances = 勝率
graph-chances-note = 目安
graph-proved-lost = 負けが確定
graph-stretch = { $isOne ->
    [true] { $first }手目
   *[false] { $first }〜{ $last }手目
  }
bar-summary = まとめ
bar-bookmarks = しおり
bar-share = 共有
bar-moves = 手順
bar-back = 前へ
bar-forward = 次へ
graph-safety = 安全度
graph-safety-note = 勝ちが残る手の割合
graph-length = 勝ちまでの手数
graph-length-note = わかっている最短の勝ち
graph-deal = 開始
graph-lost = 負け

moves = あなたの手順
moves-row = { $step }手目：{ move }。
moves-earlier = 前の手順
moves-later = あとの手順
moves-seconds = { $seconds }秒
moves-took = { $seconds }秒かかりました。
moves-undone = 試して戻した手
moves-tried = ここで試した手
mark-fatal = 負けの一手
mark-only = 唯一の手
mark-costly = { $cost }手損
mark-bookmark = しおり

options = ここで選べる手
options-count = { $moves }通り中{ $wins }通りで勝ち
options-none = もう動かせるカードがありません。
option-wins-in = { $moves }手で勝ち
option-winnable = 勝ち
option-lost = 負け
option-unknown = 不明
option-thinking = 考え中

summary = まとめ
summary-working = ゲームを調べています…
summary-unknown = コンピューターの計算が使えないため、どこで勝負が決まったかはわかりません。
turning-untouched = まだ1手も動かしていません。
turning-never = このゲームは、最初から勝てないものでした。
turning-unsure = どこで勝負が決まったか、コンピューターにはわかりません。
turning-fatal = 勝負が決まったのは{ $step }手目です。そこでは{ $moves }通りの手のうち{ $wins }通りで、まだ勝てました。
turning-narrow = いちばんきわどかったのは{ $step }手目です。勝ちが残るのは、{ $moves }通りの手のうち{ $wins }通りでした。
turning-safe = 危ない場面は一度もありませんでした。どの手を選んでも勝ちが残りました。
summary-decided = { $step }手目のあとは、カードをホームへ送るだけでした。
summary-open = このゲームはまだ勝てます。
habit-stranding-advice = 掘る前に、じゃまなカードを数え、それぞれの行き先を確かめましょう。
habit-chasing = 後が続かないカードに空きを使う
habit-chasing-advice = 小さいカードに空きを使う前に、同じマークの次のカードがどこにあるか見ましょう。
habit-parking = 列に置けるカードに空きを使う
habit-parking-advice = セルや空いた列を使う前に、すぐ出せる重ね先がないか探しましょう。
habit-early-parking = 必要になる前にセルを使う
habit-early-parking-advice = 動かして得になるまでは、カードをそのままにしておきましょう。
habit-rushing = まだ使えるカードをホームへ送る
habit-rushing-advice = ホームへ送る前に、その上に重ねられる2枚がどこにあるか確かめましょう。
habit-burying = 次にホームへ送るカードの上に重ねる
habit-burying-advice = 重ねる前に、その列に小さいカードが埋もれていないか見ましょう。
habit-spoiling = ほかのカードに必要な置き場をなくす
habit-spoiling-advice = カードをセルに置いたりふさいだりする前に、そこへ重ねたいカードがないか見ましょう。
habit-pinning = 先に動かすべきカードに重ねる
habit-pinning-advice = 重ねる前に、そのカードを先に動かす必要がないか考えましょう。
habit-stranding = セルから戻すあてなく掘る
habit-squandering = 最後の空きに置くカードをまちがえる
habit-squandering-advice = 空いた列や最後のセルを使う前に、どのカードを置けばいちばん得か比べましょう。
habit-missing-column = 空けられる列を見落とす
habit-missing-column-advice = 手を決める前に、空けられる列がないか探しましょう。
habit-wrong-column = 掘る列をまちがえる
habit-wrong-column-advice = ほかが近く見えても、じゃまなカードに行き先のある列を掘りましょう。
habit-hurrying = 空きを使わない手があるのに空きを使う
habit-hurrying-advice = 空きを使う前に、空きを使わない手の先を読みましょう。
habit-keeping-parked = セルにカードを置いたままにする
habit-keeping-parked-advice = セルが埋まってきたら、そのカードの重ね先を掘り出しましょう。
habit-giving-up = まだ勝てるゲームで降参する
habit-giving-up-advice = 降参する前に、連続カードと、セルやホームのカードを、すべての列に当ててみましょう。

## Puzzles

puzzles = パズル
puzzles-play = 次のパズル
puzzles-solved = 自力で正解（全{ $all }問）
puzzles-number = パズルの番号
puzzles-open = 開く
puzzles-day = 今日のパズル
puzzles-day-note = { $date }、{ $isSolved ->
    [true] 正解済み
   *[false] みんな同じ問題です
  }
puzzles-day-share = 今日のパズルを共有
puzzles-day-lines = { $isSolved ->
    [true] { $date }のフリーセルのパズルを解きました。あなたは解けますか？
   *[false] { $date }のフリーセルのパズル、解けますか？
  }
rating-note = レートは各パズルの解き方から見積もったもので、人が遊んだ結果によるものではありません。
rating-history = 最近の{ $count }問で、レートは{ $first }から{ $last }になりました
own = ご自分のゲームから
own-due = 解き直したい負けが{ $count }件
own-waiting = { $days }日以内に{ $count }問がまた出ます
own-none = 負けたゲームの分かれ目が、ここに出てきます
puzzle-numbered = パズル{ $number }
puzzle-lesson = レッスン{ $number }
puzzle-posed = { $name }。{ $task }。
task-card = { count-moves }で{ CARD($card) }をホームへ
task-column = { count-moves }で列を1つ空ける
puzzle-left = あと{ $left }手
puzzle-is-solved = 正解
puzzle-is-failed = 不正解
puzzle-moves-left = あと{ count-moves }です。
puzzle-step = { $step }/{ $steps }
puzzle-your-rating = あなたのレート
puzzle-warm-up = 腕ならし
puzzle-leave = パズルを閉じる
puzzle-advice = コーチ
puzzle-judging = まだ勝てるかどうか確かめています…
puzzle-unsure = 勝てるかどうかコンピューターにもわからないため、成績には入りません。
puzzle-solved = 正解です。
puzzle-out-of-moves = 手数を使い切りました。
puzzle-no-way = ここからでは、残りの手数で間に合いません。
puzzle-lost = その手では負けになります。
puzzle-met-but-lost = 目標には届きましたが、ゲームは負けになります。
puzzle-slip = まちがえたのは{ $step }手目です：{ move }。
puzzle-gain = { $usedUndo ->
    [true] 手を戻したので、上がり幅は半分です。
   *[false] {""}
  }レートは{ $change ->
    [0] { $rating }のままです
   *[other] { $change }上がって、{ $rating }になりました
  }。
puzzle-loss = レートは{ $change }下がって、{ $rating }になりました。
puzzle-unrated-hint = ヒントを使うと、レートは変わりません。
puzzle-unrated-first = 最初のパズルはレートに入りません。次から入ります。
puzzle-unrated-again = レートが変わるのは、そのパズルを初めて開いたときだけです。
puzzle-unrated-retry = レートが変わるのは、1回目の挑戦だけです。
puzzle-lesson-progress = { $left ->
    [0] このレッスンは、これで最後です。
   *[other] 同じ考え方の問題が、あと{ $left }問あります。
  }
puzzle-course-done = これで最後のレッスンも終わりです。続きはパズルでお楽しみください。

themes = テーマ別の練習
theme-count = { $solved }/{ $tried }
form-strong = 得意
form-weak = 要練習
theme-digging = カードを掘り出す
theme-digging-note = 上のカードすべてに置き場を探します
theme-digging-point = 正しい順に動かせば、じゃまなカードすべてに置き場がありました。
theme-column = 列を空ける
theme-column-note = 短い列が早いとは限りません
theme-column-point = 空いた列が1つあると、一度に動かせる枚数は2倍になります。
theme-run = 連続カードを運ぶ
theme-run-note = ふさぐ前に空きを数えます
theme-run-point = この連続カードを運ぶには、空きがすべて必要でした。
theme-room = 空きを作る
theme-room-note = フリーセルを空けて、また使います
theme-room-point = ちょうどよいときに、フリーセルからカードを出す必要がありました。
theme-parent = 重ね先を選ぶ
theme-parent-note = 候補は2枚、正解は1枚です
theme-parent-point = 重ね先は2枚ありましたが、うまくいくのは片方だけでした。
theme-hold-back = 送らずに残す
theme-hold-back-note = ホームへ送れても、まだ出番があります
theme-hold-back-point = ホームへ送れるカードが、重ね先として必要でした。
theme-take-back = ホームから戻す
theme-take-back-note = 送ったカードも呼び戻せます
theme-take-back-point = カードをホームから戻す必要がありました。
theme-trap = わなを避ける
theme-trap-note = 目標に届いても負ける道があります
theme-trap-point = 別の道で目標に向かうと、負けになるところでした。

## The course

learn = フリーセルを学ぶ
learn-all = このレッスン
learn-title = { $number }. { $title }
learn-next = レッスン{ $number }へ
learn-play = { $done ->
    [0] レッスン{ $number }に挑戦
   *[other] レッスン{ $number }：{ $all }問中{ $done }問正解
  }
course-home = ホームへ送る
course-home-tip = マークごとに、エースから順にホームへ送ります。順番が来たカードは、タップするとホームへ行きます。
course-build = 列に重ねる
course-build-tip = カードは、色ちがいで1つ大きい数のカードに重ねられます。じゃまなカードを動かしましょう。
course-cells = フリーセル
course-cells-tip = 列に置き場のないカードは、フリーセルで待たせられます。フリーセルはそのために取っておきましょう。
course-cells-text = フリーセルはなるべく空けておきます。置く前に、あとでどう出すかを考えましょう。
course-runs = 連続カード
course-runs-tip = 順に並んだカードは、まとめて動かせます。枚数はフリーセルの空きの数＋1までで、ほかに空いた列が1つあればその2倍です。
course-spaces = 空いた列
course-spaces-tip = どのカードにも行き先がある列を探しましょう。
course-spaces-text = 列を空けることを目指しましょう。空いたら、あとから重ねやすい大きな数のカードを置きます。
course-room = 空きを作る
course-room-tip = フリーセルが足りなくなったら、フリーセルから列へ出せるカードを探しましょう。
course-room-text = フリーセルは仮の置き場です。重ね先ができたらカードを移しましょう。そのフリーセルがまた使えます。
course-parent = 正しい重ね先
course-parent-tip = 重ね先が2枚あるカードがあります。あとで必要になるのはどちらでしょう。ドラッグするか、もう一度タップすると、もう片方を試せます。
course-parent-text = キング以外のカードには、重ね先が2枚あります。重ねられたカードは、その下のカードともども使えなくなります。出番の少ないほうに重ねましょう。
course-hold-back = 送らずに残す
course-hold-back-tip = すぐホームへ送れるカードがありますが、残しておきましょう。別のカードを重ねるのに必要です。
course-hold-back-text = 1つのマークだけを急いでホームへ送らないようにしましょう。小さい数のカードは、重ね先としてまだ必要かもしれません。その上に重ねられる2枚がどちらもホームに入れば、送っても安全です。
course-take-back = ホームから戻す
course-take-back-tip = 必要な重ね先がホームに入っています。ホームセルからドラッグして戻しましょう。
course-take-back-text = ホームセルのいちばん上のカードは、列やフリーセルに戻せます。1手かかりますが、ほかのカードのただ1つの置き場になることがあります。
course-look-ahead = 先を読む
course-look-ahead-tip = 目標に届いても、勝ちが残るとは限りません。動かす前に、そのあとの手を考えましょう。
course-look-ahead-text =
    動かす前に、よく見ましょう。エースと2を探して、どう取り出すかを考えます。
    配られるゲームはどれも勝てますし、「戻す」も自由に使えます。困ったら「ヒント」が勝てる手を教えます。まだ勝てるかは「見通し」のランプでわかり、「巻き戻し」で勝てる局面まで戻れます。

## Bookmarks

bookmarks = しおり
bookmarks-note = あとで戻れるよう、この局面に印をつけます
bookmarks-name = 名前（なくてもかまいません）
bookmarks-add = ここにしおりをはさむ
bookmarks-none-yet = 1手動かすと、あとで戻れるようにしおりをはさめます。
bookmarks-place = { $moves ->
    [0] 最初の局面
   *[other] { $moves }手目
  }
bookmarks-rename = { $place }のしおりの名前
bookmarks-jump = { $place }へ移動
bookmarks-remove = { $place }のしおりを外す

## What is wrong with a board, a move, a link or a file

lines = { $isOneLine ->
    [true] { $first }行目
   *[false] { $first }〜{ $last }行目
  }
table-range = 番号は1〜{ $highest }です。
fault-too-large = 入力が1 MBを超えています。盤面や手順にしては大きすぎます。
fault-too-many-lines = 入力が{ $most }行を超えています。盤面や手順にしては長すぎます。
fault-no-number = ゲーム番号がありません。{ table-range }
fault-not-a-number = { QUOTE($text) }はゲーム番号ではありません。{ table-range }
fault-no-such-table = { QUOTE($text) }というゲームはありません。{ table-range }
fault-other-deal = { QUOTE($text) }は{ $program }独自の配り方なので、同じカードのゲーム番号はありません。代わりにカードの並びを貼り付けてください。
fault-no-such-puzzle = { QUOTE($text) }というパズルはありません。番号は1〜{ $highest }です。
fault-no-such-lesson = { QUOTE($text) }というレッスンはありません。番号は1〜{ $highest }です。
fault-no-such-theme = { QUOTE($text) }というテーマはありません。テーマは{ $themes }です。
fault-not-a-card = { $line }行目：{ QUOTE($text) }はカードではありません。
fault-no-cards = カードが見つかりません。盤面は「JD KD 2S 4C」のような8行で書きます。
fault-doubled = { $line }行目：{ $code }（{ CARD($card) }）が2回出てきます。1回目は{ $first }行目です。
fault-missing = { lines }：{ missing-cards }
missing-cards = { $count ->
    [1] { $codes }（{ CARD($card) }）がありません。
   *[other] { $codes }{ $more ->
        [0] {""}
       *[other] とほか{ $more }枚
      }がありません。
  }
fault-column-count = { $count ->
    [0] 列が1つもありません
    [1] { $first }行目に1列あります
   *[other] { $first }〜{ $last }行目に{ $count }列あります
  }が、盤面に必要なのは{ $columns }列です。{ $count ->
    [10] シーヘブン・タワーなら、最初の行に「Game: seahaven」と書いてください。
   *[other] {""}
  }空いた列はコロン（:）で表します。各行が横の段なら、行の頭に「Row」をつけ、すき間はハイフン（-）で表してください。
fault-two-readings = { $first }〜{ $last }行目は2通りに読めます。縦の列なら、行の頭にコロン（:）をつけてください。横の段なら、行の頭に「Row」をつけ、すき間はハイフン（-）で表してください。
fault-loose-rows = { $first }〜{ $last }行目の段は、{ $columns }列にそろいません。どの段も{ $columns }か所分を書き、すき間はハイフン（-）で表してください。
fault-no-such-game = { QUOTE($text) }という種類のゲームはありません。種類は{ $games }です。
fault-not-a-cell-count = { QUOTE($text) }はフリーセルの数として読めません。
fault-cell-count = { game }のセルの数は{ $fewest ->
    [0] 0〜{ $most }
   *[other] { $most }
  }個です。{ $cells }個にはできません。
fault-cells-overfull = { $line }行目：{ $cards }枚のカードは、{ $cells }個のフリーセルに入りません。
fault-eight-cells = { $line }行目にフリーセルが8個あります。最初の行に「Game: eight-off」や「Cells: 8」のように、ゲームの種類を書いてください。
fault-illegal-move = { $step }手目の{ QUOTE($text) }は、ルールに合いません。
fault-not-a-move = { $step }手目の{ QUOTE($text) }が読めません。手は2h、3a、52のように移動元と移動先で書き、メモはかっこに入れます。
fault-no-moves = 手順が見つかりません。手は2h、3a、52のように書きます。
fault-no-table = 盤面もゲーム番号も見つかりません。8列分のカードか、#617のような番号とその手順を貼り付けてください。
fault-two-numbers = { $first }と{ $second }のどちらもゲーム番号に見えます。正しいほうだけを、手順があれば一緒に貼り付けてください。
fault-kpat-save = これはKPatの保存データで、手順は読み取れません。フリーセルなら、#{ $deal }を貼り付けると最初から遊べます。
fault-nothing-to-watch = 再生する手順がありません。盤面か番号のあとに、手順を貼り付けてください。
fault-not-a-date = { QUOTE($text) }は日付ではありません。2026-12-25のように、年、月、日の順に書いてください。
fault-garbled-link = リンクが{ QUOTE($text) }のところで切れているか、壊れています。
fault-no-such-mode = { QUOTE($text) }というモードはありません。モードは{ $modes }です。
fault-no-such-screen = { QUOTE($text) }という画面はありません。画面は{ $screens }です。
fault-too-many-moves = リンクの手順が{ $most }手を超えています。1ゲームにしては長すぎます。
fault-moves-without-table = リンクに手順はありますが、ゲーム番号も盤面もありません。
fault-cut-off-challenge = 挑戦状のリンクが切れているか、壊れています。お友だちに、リンク全体を送ってもらってください。
fault-false-challenge = この挑戦状の手順では勝ちにならないため、競う記録がありません。
fault-cut-off-game = ゲームのリンクが切れているか、壊れています。元の端末から、リンク全体を送り直してください。
fault-code-length = コードは英数字{ $length }文字ですが、これは{ $count }文字です。
fault-code-character = 入力に誤りがあります。コードに{ QUOTE($text) }は使われません。
fault-code-mistyped = コードの入力に誤りがあります。5文字ずつ確かめてください。
fault-code-for-circle = これはサークルへの招待コードか、入力ミスです。サークルには「友だち」から参加できます。
fault-code-for-devices = これは端末を連携するコードか、入力ミスです。サークルへの招待ではありません。
fault-list-empty = ゲーム番号が見つかりません。「1-3000, 3002」のように書くか、1行に1つずつ書いてください。
fault-list-binary = これはテキストファイルではありません。表をCSVで保存するか、番号の列をコピーしてここに貼り付けてください。
fault-list-encoding = この表には読めない文字があります。「CSV UTF-8」で保存し直すか、セルをコピーしてここに貼り付けてください。
fault-list-comma = { $line }行目：{ QUOTE($text) }は、{ QUOTE($one) }とも{ QUOTE($two) }とも読めます。カンマを取るか、カンマのあとに空白を入れてください。
fault-list-backward = { $line }行目：範囲{ QUOTE($text) }の順番が逆です。
fault-not-a-count = { QUOTE($text) }はゲームの回数として読めません。
fault-played-alone = 勝った回数か負けた回数も入力してください。
fault-totals-disagree = 勝った回数と負けた回数の合計が、遊んだ回数と合いません。3つのうち2つを入力すれば十分です。
fault-streak-over-wins = 連勝の数は、勝った回数より多くできません。
fault-streak-over-best = 現在の連勝は、最多連勝より多くできません。
fault-file-too-large = このファイルは500 MBを超えています。記録帳にしては大きすぎます。
fault-file-empty = このファイルには何も入っていません。
fault-file-damaged = この記録帳は途中で切れているか、壊れています。もう一度書き出してください。
fault-file-foreign = このファイルは記録帳ではありません。
fault-file-newer = この記録帳は、新しいバージョンで作られています。先にゲームを更新してください。
fault-false-win = 勝ちと記されていますが、その手順では勝ちになりません。

## The lobby

lobby-standing = { $standing ->
    [fresh] 準備完了
    [over] 終了
    [open] 表示中
   *[playing] プレイ中
  }
lobby-continue = 続ける
lobby-progress = { $time } · { count-moves }
choose-any = おまかせ
lobby-learn = 学ぶ
box-freecell = セル少なめ
lobby-evening-note = { $streak ->
    [0] 全員共通の今日の配り
    [1] 全員共通の今日の配り
   *[other] 今日の配り・{ $streak }夜連続
  }
lobby-evening-won = 今夜は勝ちました
lobby-tour-note = { $won }勝／{ $all }
lobby-rating = レート{ $rating }
lobby-puzzles-note = 数手で解けます
choose = ゲームを選ぶ
choose-note = 難易度もルールも自由に
choose-any-note = 定番の{ $all }ゲームから1つ
choose-number-note = 番号を入力して配ります
choose-shuffle-note = まだ誰も遊んでいない配り
other-rules = ほかのルール
box-hard = フリーセル難関
box-freecell-note = 多めも選べます
box-bakers-note = 同じマークで
box-eight-off-note = セル8個
box-seahaven-note = 10列
box-forecell-note = セルが満杯
close = 閉じる
menu = メニュー
menu-private = メニュー（保存なし）
menu-aside = 中断したゲーム
menu-aside-count = { menu-aside }（{ $games }）
menu-aside-none = 中断したゲームはありません。
menu-resume = { $table }を再開
menu-progress = { count-moves }、{ $time }{ $isPractice ->
    [true] 、練習
   *[false] {""}
  }
menu-give-up = 降参
menu-give-up-table = { $table }で降参する
box-hard-note = セル3個
menu-evening = 夜の部
menu-this-game = このゲーム
menu-show-note = コンピューターの手を見ます
menu-show-warning = 最後まで任せると、負けになります
menu-club = クラブ
menu-book = 記録帳
menu-book-note = 成績
menu-code-licences = ソフトの利用許諾
menu-art-licences = 絵柄の利用許諾
menu-full-screen = 全画面表示
menu-leave-full-screen = 全画面をやめる
menu-go-private = 保存なしモード
menu-go-private-note = 何も保存しません。今のゲームはここに残ります
menu-leave-private = 保存なしモードをやめる
menu-leave-private-note = 今回遊んだゲームは消えます

family-cells = { game }のセルの数
cells-note = いくつにしますか？少ないほど難しくなりますが、配られるゲームは必ず勝てます。
family-reminder = { $buildsBySuit ->
    [true] 同じマークで大きい順に重ねます。
   *[false] 赤と黒を交互に、大きい順に重ねます。
  }{ $onlyKingsFill ->
    [true] 空いた列に置けるのはキングだけです。
   *[false] {""}
  }

## Settings

settings = 設定
setting-language = 言語
language-auto = ブラウザーに合わせる
report-no-language = その言語を読み込めませんでした。接続を確かめて、もう一度選んでください。
settings-room = 部屋
settings-cards = カード
settings-motion = 動きと音
settings-visit = 今回のプレイ
room-green = 緑のクラブ
room-night = 夜の部屋
room-linen = 麻の部屋
room-claret = えんじの書斎
room-claret-feat = 自力で10勝する
room-harbour = 港の間
room-harbour-feat = ツアーで25ゲーム勝つ
room-observatory = 天文台
room-observatory-feat = はしごの5段目に到達する
room-plum = 紫の間
room-plum-feat = カレンダーで月のメダルを取る
room-locked = { $name }：{ backs-progress }
setting-followsSystem = 端末に合わせて暗くする
setting-followsSystem-note = 端末がダークモードのときは、夜の部屋にします
setting-face = カードの絵柄
face-house = 標準
face-jumbo = 大きな字
face-minimal = シンプル
setting-cascade = 勝利の演出
cascade-any = おまかせ
cascade-wheel = 車輪
cascade-bounce = はずむカード
cascade-fountain = 噴水
cascade-ribbon = リボン
settings-play = 操作
setting-windowsHabits = Windows風の操作
setting-windowsHabits-note = カード、移動先の順にクリック。ダブルクリックでフリーセルへ。安全なカードは自動でホームへ
setting-lightsNextCards = 次のカードを光らせる
setting-lightsNextCards-note = 次にホームセルへ送る4枚です
setting-shadesBuried = 埋もれたカードを暗くする
setting-shadesBuried-note = 持ち上げられる連続カード以外を暗くします
setting-hidesNarration = 実況を隠す
setting-hidesNarration-note = 動かせない理由とヒントは表示します
setting-tapSelects = タップで選ぶ
setting-tapSelects-note = カードをタップしてから、移動先をタップします
setting-sendsSafeHome = 安全なカードは自動でホームへ
setting-sendsSafeHome-note = 重ね先として要らなくなったら送ります
setting-letterKeys = 文字キーで操作
setting-letterKeys-note = 52のように入力して動かし、Zで戻します
setting-allowsUnchecked = 「運試し」で未確認の配りも使う
setting-allowsUnchecked-note = まれに勝てない配りがあります
setting-largeCards = 大きなカード
setting-largeCards-note = 盤面を横にスワイプして見ます
setting-liesLow = 場を手前に寄せる
setting-liesLow-note = 縦向きのとき、カードを下のほうに並べます
setting-leftHanded = 左利き用
setting-fourColours = 4色のカード
setting-hidesClock = 時計を隠す
setting-hidesRace = 競走を隠す
setting-hidesRace-note = 友だちの進み具合のバーを表示しません
setting-speed = 動きの速さ
setting-sound = 音
setting-volume = 音量
setting-vibrates = 振動
setting-vibrates-note = カードを置くと軽く振動します（対応機種のみ）
speed-slow = ゆっくり
speed-normal = ふつう
speed-fast = 速い

## Questions

keep-playing = 続けて遊ぶ
leave = ゲームを途中でやめますか？
leave-unfinished = { $table }はまだ途中です。
leave-practice = 練習なので、やめても成績には響きません。
leave-unstarted = まだご自分では動かしていないので、やめても成績には響きません。
leave-loss = やめると負けになります。{ $streak ->
    [0] {""}
    [1] 連勝の数も0に戻ります。
   *[other] { $streak }連勝もここで止まります。
  }
leave-ladder = やめると負けになり、はしごの挑戦は{ $rung }段目で終わります。
leave-match = { $name }さんとの対戦も負けになります。
leave-confirm = 新しく配る

give-up = { $table }は降参しますか？
give-up-keep = 残しておく
give-up-confirm = 降参する

show-me = コンピューターに任せますか？
show-me-stakes = コンピューターが{ $table }を最後まで解くと、負けになります。途中で止めればまだ勝てますが、その勝ちは時間や手数の最高記録にはなりません。
show-me-one = ヒントの1手だけなら、光っているカードをタップしてください。
show-me-confirm = 任せる
outlook = 見通しをオンにしますか？
outlook-text = 1手ごとに、まだ勝てるかをランプで示します。手助けにあたるため、自力勝ちにはなりません。オフにするまで、次のゲームでもオンのままです。
outlook-confirm = オンにする

## A table by number, or pasted

number = ゲームを選ぶ
number-label = ゲーム番号
number-note = 1〜{ $highest }
number-deal = 配る
number-instead = No.{ $deal }で遊ぶ

paste = ゲームの貼り付け
paste-label = 盤面またはゲーム番号
paste-note = （あれば手順も）
paste-links = 挑戦状、招待、別の端末のゲーム、端末のコードも貼り付けられます。
paste-watch = 見る
paste-play = 遊ぶ

## Sharing

share = 共有
share-table = ゲームへのリンク
share-table-note = 同じ配りを最初から
share-position = 局面へのリンク
share-position-note = 今のカードの並び
share-replay = 再生用のリンク
share-replay-note = あなたの手順をすべて見られます
share-puzzle = パズルへのリンク
share-puzzle-note = 同じ局面と目標です。あなたの手順は入りません
share-step = この手へのリンク
share-step-note = 表示中の手までを、復習の画面で開きます
share-board = 盤面を文字で
share-board-note = Freecell Solverの形式です
share-board-with-rules = ルール名つきのテキスト
share-moves = 手順を文字で
share-moves-note = 標準の書き方です
share-copied = コピーしました：{ $what }。
share-failed = このブラウザーではコピーできませんでした。上に選択してありますので、ご自分でコピーしてください。
share-text = コピーする文字

## Another device

hand-over = 別の端末で続ける
hand-over-note = QRコードかリンクで、このゲームを移します
hand-over-text = 別の端末でQRコードを読み取るか、リンクを開いてください。時間も引き継がれ、成績にも入ります。片方の記録帳をもう片方に取り込むと、2つのゲームは1つにまとまります。
hand-over-code = リンクのQRコード
hand-over-link = このゲームへのリンク
hand-over-too-long = このゲームは長すぎてQRコードにできません。リンクを送ってください。
hand-over-no-link = このゲームは長すぎてリンクにできません。ここで記録帳を書き出し、もう一方の端末で取り込んでください。
hand-over-no-game = 進行中のゲームがありません。1手動かすと、ほかの端末で続けられます。
the-link = リンク
copy-link = リンクをコピー
link-local-only = このパソコンのリンクは、ほかの端末では開けません。ネットワークにつなぎ、--host 0.0.0.0 を付けて起動してください。
link-on-iphone = iPhoneではリンクがSafariで開きます。インストールしたゲームでは、「{ set-up } → { set-up-paste }」にリンクを貼り付けてください。

## Challenges

challenge = 友だちに挑戦状
challenge-answer = 返事を送る
challenge-named = { $name }さんに挑戦
challenge-answer-text = リンクには{ $table }の二人のゲームが入っています。{ $name }さんに勝敗が伝わり、成績に加わります。
challenge-private = 保存なしモード中のため、相手には新しいライバルとして表示され、成績は今回限りです。
challenge-how = 勝ったゲームを挑戦状として送ります。友だちは同じカードで遊んで返事をします。
challenge-new-table = 新しく遊ぶ
challenge-new-table-note = 勝ってからリンクを送ります
challenge-last-win = 直前の勝ちを送る
challenge-in-circle = サークルのメンバー
challenge-by-link = リンクで誰にでも
circles = サークル
circles-note = 夜の部を一緒に遊ぶ集まり
circles-private = 保存なしモードではサークルを使えません。設定で終了してください。
circles-no-relay = このサイトには中継サーバーがないため、サークルは使えません。リンクの挑戦状は使えます。
circle-unnamed = サークル
circle-played = 今夜は{ $members }人中{ $played }人がプレイ
circle-closed = 招待が新しくなりました
circle-your-name = お名前
circle-title = サークル名（なくてもかまいません）
circle-needs-name = ほかのメンバーにわかるよう、お名前を入力してください。
circle-start = サークルを作る
circle-have-invitation = 招待コードを入力
circle-join = サークルに参加
circle-join-text = サークルでは毎晩同じゲームを遊び、結果をくらべます。アカウントは不要です。
circle-shares = サークルに届くのは、お名前、今日以降の夜の部の最初の挑戦、メンバーとの挑戦状だけです。記録帳は届かず、このサイトは内容を読めません。
circle-code-field = 招待のリンクまたはコード
circle-join-confirm = 参加する
circle-joining = 参加しています…
circle-already = このサークル（{ $title }）には参加済みです。
circle-open = 開く
circle-gone = そのサークルには参加していません。
circle-tab-tonight = 今夜
circle-tab-month = 今月
circle-earlier = 前の夜
circle-later = 次の夜
circle-members = { $members }人
circle-won = 勝ち
circle-not-won = 勝てず
circle-not-played = 未プレイ
circle-locked = 手順は、あなたが遊んだあとに見られます。
circle-tap-row = 行を選ぶと、あなたのゲームとくらべられます。
circle-rule = 最初の挑戦だけが記録されます。手助けが少ない順、次にタイム順です。
circle-evenings-won = 勝った夜の数
circle-month-note = プレイ{ $played }回、自力勝ち{ $clean }回
circle-month-rule = 最初の挑戦で勝った夜を数えます。同数なら自力勝ちの多い順、次に合計タイム順です。
circle-play = 今夜のゲームを遊ぶ
circle-place = 現在{ $played }人中{ $rank }位
circle-see-standings = 順位を見る
circle-invite = 招待
circle-invite-text = 同じリンクで{ $most }人まで参加できます。
circle-or-type = または「{ circle-have-invitation }」から参加
circle-invite-note = リンクを持つ人は誰でも参加でき、サークルの結果を見られます。記録帳は見られません。ご自分の別の端末には、端末の連携を使ってください。
circle-challenge = メンバーに挑戦
circle-settings = 名前と参加の設定
circle-renew = 招待を変更
circle-renew-note = 誰かを外したいときに
circle-renew-text = 古いリンクは全員使えなくなります。残ってほしい人に新しいリンクを送ってください。参加すると、その人の結果も戻ります。
circle-leave = サークルを抜ける
circle-leave-text = お名前と結果は、全員の順位表から消えます。ゲームとライバルは記録帳に残ります。入り直した場合、結果はその日からになります。
circle-standing-offline = 接続がありません。最後に届いた順位を表示しています。あなたの結果はあとで送られます。
circle-standing-refusing = 中継サーバーが混雑中か停止中です。結果はあとで送られます。続く場合は招待を変更してください。
circle-standing-full = このサイトにサークル用の保存領域が残っていません。招待を変更すると、やり直せます。
circle-standing-no-storage = 順位を保存できませんでした。保存領域がいっぱいか、使えない可能性があります。
circle-standing-closed = メンバーが招待を変更しました。新しい招待をもらってください。参加すると結果も引き継がれます。
circle-passed-over = 破損または偽造のため無視したファイル：{ $count }件
challenge-text = このリンクには、{ $table }でのあなたの記録（{ $time }、{ count-moves }）が入ります。お友だちに見えるのは目標の記録だけで、手順は相手のゲームが終わるまで見えません。
challenge-not-own = 競えるのは、ご自分で1手ずつ動かした勝ちだけです。このリンクでは、お友だちに同じゲームが配られます。
challenge-too-long = この勝ちは長すぎてリンクにできません。このリンクでは、お友だちに同じゲームが配られます。
challenge-name = お名前（なくてもかまいません）
rival-unnamed = お友だち
rival-you = あなた
rival-challenges = { $name }さんから挑戦状：{ $time }（{ $help }）。手助けの少なさがタイムより優先です。
rival-awaits = このゲームに勝つと、{ $name }さんに挑戦できます。
rival-to-beat = 目標：{ $time }
race-home = 枚
race-begins = 競走相手は{ $names }。遊んだときのペースで進みます。
race-unscored = { $name }さんのタイム{ $time }と競走します。このゲームは対戦成績に入りません。
rival-level = 秒まで同じ
rival-by-seconds = { $seconds }秒差
rival-by-time = { $time }の差
friends = 友だち
lobby-your-turn = あなたの番
rivals = ライバル
rivals-none = 勝ったゲームを友だちに送ると、二人の対戦成績が記録されます。
rival-them = 相手
rival-your-turn = あなたの番です
rival-waiting = { $name }さん待ち
rival-last = { $winner ->
    [first] 勝ち
    [second] 負け
   *[neither] 引き分け
  } · { $day }
rival-remove = ライバルを削除
rival-remove-text = 対戦成績と未回答の挑戦状が消え、元には戻せません。ゲームは記録帳に残り、相手には通知されません。
rival-remove-one = 削除
rival-remove-confirm = 削除する
match-rule = 勝ちは降参より上です。次に手助けの少なさ（「戻す」はヒントより軽い）、その次にタイムで決まります。
match-trust = 勝ちは手順を再生して確かめます。タイムと手助けは自己申告です。
match-evening = その日の夜の部への最初の挑戦が、あなたの返事になります。
match-you-won = あなたの勝ち
match-won = { $name }さんの勝ち
match-level = 引き分け
match-by-outcome = 降参で決着
match-by-help = 手助けの差で決着
match-gave-up = 降参
match-after-moves = { count-moves }で
match-gave-up-after = { count-moves }で降参
help-none = 手助けなし
help-undo = 戻すを使用
help-hint = ヒントを使用
help-solver = コンピューターを使用
match-score = あなた { $wins }、{ $name } { $losses }
match-no-score = 成績に入らない競走
match-answered = { $name }さんから返事
match-against = 対 { $name }
match-result = 結果を見る
match-rematch = 再戦
match-send-challenge = 挑戦状を送る
match-needs-link = リンクを送ると、相手の番になります。
match-by-circle = 挑戦状はサークルが届けます。リンクは不要です。
match-gone = その対戦は記録帳にありません
match-not-yours = この挑戦状はこのブラウザーから送られていないため、成績には入りません。ご自分の挑戦状なら、遊んだブラウザーでこのリンクを開いてください。
compare = くらべる
compare-race = ホームの枚数
compare-moment = 表示する時点
compare-watch = 相手の手順を見る
evening-lines = あなたの結果
evening-lines-copy = チャット用にコピー
evening-lines-title = Golden Thread { $date }の夜の部
evening-lines-figures = { $time }、{ count-moves }で勝ち{ $par ->
    [0] {""}
   *[other] （パー{ $par }）
  }{ $isClean ->
    [true] 、自力
   *[false] {""}
  }
evening-lines-attempt = このゲーム{ $number }回目の挑戦

## A win

win = あなたの勝ちです。
win-well-played = お見事です
win-again = もう一度
win-not-counted = 記録帳では勝ちになりません。
win-practice = 練習なので、記録帳の成績には入りません。
win-guided = 入門ガイドはこれで終わりです。次のゲームから、勝ちが記録帳に残ります。
win-streak = { $streak }{ $isEvenings ->
    [true] 夜連続
   *[false] 連勝
  }
win-best-time = 自己最短タイムです。
win-fewest-moves = 自己最少の手数です。
win-solver-helped = コンピューターが{ count-moves }動かしたので、最高記録にはなりません。
win-hinted = ヒントを使って勝ちました。
win-prize = 新しい裏模様
win-new-room = 新しい部屋
seal-won = 勝ち
seal-clean = 自力
seal-par = パー
win-by-solver = コンピューターが解きました
win-all-home = すべてのカードがホームに入りました
win-time = 時間
win-par = パー
win-under-par = パーより{ count-moves }少ない手数で勝ちました！
win-on-par = パーと同じ手数です。
win-over-par = コンピューターなら、このゲームは{ $par }手で解きます。
win-next = 次のゲーム
win-rating = レートは{ $rating }（{ $change }）になりました。
win-use-back = 使う
win-back-in-use = 使用中

## The club book

book = 記録帳
book-record = 成績
book-progress = 上達
book-tour = ツアー
book-log = 履歴
book-devices = 端末
book-opening = 開いています…

record-variant = ほかの種類のゲーム
record-played = 遊んだ回数
record-won = 勝った回数
record-rate = 勝率
record-streak = 現在の連勝
record-best-streak = 最多連勝
record-wins-in-a-row = 続けて勝った回数
record-evenings-in-a-row = 続けて勝った夜の数
record-clean = 自力勝ち
record-clean-note = 手助けなし
record-helped = 手助けありの勝ち
record-helped-note = 「戻す」やコーチを使用
record-carried = 以前のソフトから引き継いだ{ $won }勝{ $lost }敗を含みます。
history-count = このゲームは、{ count-played }遊んで{ $won }勝です。
count-played = { $played }回
history-best = 自己ベストは{ $time }、{ count-moves }です。
trend-recent = 最近のゲーム
trend-recent-note = かかった時間（分）
trend-rate = 勝率
trend-rate-note = ここで遊び始めてから最近まで
trend-time = 時間
trend-time-note = 勝ったときの中央値（最初から最近まで）
trend-par = パー超過
trend-par-note = 勝ちの一部で見た、パーを超えた手数（最初から最近まで）
trend-blank = 6ゲーム以上必要です。
trend-label = { $trend }：{ $first }から{ $last }へ
record-best-time = 最短時間
record-median = 時間の中央値
record-median-note = 勝ったゲーム
record-fewest = 最少手数

chart-blank = 遊んだゲームが、ここでグラフになります。
chart-label = 最近の{ count-games }で{ $won }勝
chart-bar = { $table }：{ $outcome ->
    [won] 勝ち
   *[lost] 負け
  }、{ $time }
chart-won = 勝ち
chart-lost = 負け
chart-best = 最短
chart-latest = 最新

calendar = カレンダー
calendar-earlier = 前の月
calendar-later = 次の月
calendar-day = { $date }{ $mark ->
    [won] 、夜の部は勝ち
    [played] 、夜の部はプレイ済み
   *[none] {""}
  }{ $isSolved ->
    [true] 、パズルは正解
   *[false] {""}
  }
medal-marks = 印{ $marks }個
medal-more = { $metal ->
    [bronze] 銅
    [silver] 銀
   *[gold] 金
  }メダルまであと{ $marks }個
medal-bronze = 銅
medal-silver = 銀
medal-gold = 金
medal-none = メダルなし
progress-rating = ゲームのレート
progress-too-few = あと{ $games }ゲームで表示されます。
progress-rule = 難易度のあるゲームの、初回だけが対象です。自力勝ちは1勝、「戻す」を使った勝ちは半分、ヒントを使った勝ちは負けとして数えます。
progress-month = 今月 { $change }
progress-history = レートは{ $first }から{ $last }になりました
progress-grade = 難易度別
progress-won = 勝ち
progress-clean = 自力
progress-over-par = パー差
habit-title = 最近{ $games }ゲームでいちばん損をしたくせ
habit-count = 負けたか手助けを使った{ $games }ゲームのうち、{ $cases }ゲームの分かれ目に出ています。
habit-move = { $step }手目
habit-practise = 練習する
habit-none = 目立つくせはありません。同じくせが3ゲームの分かれ目に出ると、ここに表示されます。
habit-working = コーチがゲームを調べています（{ $done }/{ $all }）。
suits = あなた向け
suits-note = レートに合った新しいゲーム
ladder = はしご
ladder-rule = 「戻す」も手助けもなし。1段ごとに難しくなります。
ladder-rung = { $rung }段目
ladder-note-open = { $rung }段目から続けられます
ladder-note-best = 「戻す」も手助けもなし。最高は{ $rung }段目
ladder-reached = { $rung }段目に到達
ladder-here = 現在地
ladder-next = { ladder-rung }：{ $grade }
ladder-best = 最高：{ $rung }段目
ladder-top = はしごを登りきりました。
ladder-climb = { $rung }段目へ
ladder-again = もう一度登る
ladder-rest = ひと休み
ladder-helped = 手助けを使ったので、はしごの挑戦はここまでです。
ladder-ended-elsewhere = このはしごの挑戦は、別の端末ですでに終わっています。
status-ladder = はしごでは「戻す」も手助けも使えず、負けると終わりです。

backs = カードの裏模様
backs-earned = { $all }種類中{ $earned }種類を獲得
backs-rule = ここで遊んだゲームなら、どの種類でも数えます。練習と、引き継いだゲームは数えません。
backs-progress = { $feat }（{ $done }/{ $needs }）
back-house = 標準
back-house-feat = 最初から使えます
back-saffron = サフラン
back-saffron-feat = 1勝する
back-claret = えんじ
back-claret-feat = 10勝する
back-midnight = 真夜中
back-midnight-feat = 同じ種類で5連勝する
back-pearl = 真珠
back-pearl-feat = 自力で3勝する
back-regatta = レガッタ
back-regatta-feat = コンピューターに頼らず3分を切る
back-ember = 残り火
back-ember-feat = 「難関」で5勝する
back-amethyst = 紫水晶
back-amethyst-feat = 「夜の部」で7日分勝つ
back-onyx = オニキス
back-onyx-feat = 同じ種類で20連勝する
back-laurel = 月桂樹
back-laurel-feat = 100勝する

log-blank = 遊んだゲームは、すべてここに並びます。
log-find = ゲームを探す
log-csv = CSVで保存
log-previous = 前へ
log-next = 次へ
log-range = { $all }件中{ $first }〜{ $last }
log-by-date = 日付
log-by-table = ゲーム
log-by-result = 結果
log-by-time = 時間
log-by-moves = 手数
log-result = { $manner ->
    [practice] 練習
    [clean] 自力
   *[plain] {""}
  }{ $outcome ->
    [won] 勝ち
    [lost] 負け
   *[open] 途中
  }
log-unloadable = このゲームは読み込めません。
log-resume = 再開
log-resume-practice = 練習として再開
log-retry = 再挑戦

games-and-open = { count-games }（{ $open ->
    [0] 途中のものはなし
   *[other] うち{ $open }ゲームは途中
  }）
keep-holds = 記録帳には{ games-and-open }が入っています。
backup-heading = バックアップファイル
export-done = { games-and-open }を書き出しました。
backup-never = このブラウザーでは、まだバックアップを取っていません。
backup-last = 前回のバックアップは{ $date }です。{ $games ->
    [0] そのあとに終えたゲームはありません。
   *[other] そのあと{ $games }ゲームを終えています。
  }
backup-reminder = { count-games }の記録が、このブラウザーにしかありません。
backup-now = バックアップする
not-now = あとで
backup-send-label = 安全な場所へ送る
backup-send-note = この端末の共有メニューを使います
backup-send = 送る…
backup-send-failed = 共有メニューでは送れませんでした。代わりに「書き出す」でファイルに保存できます。
backup-file-label = ファイルに自動保存
backup-file-note = 選んだフォルダーに、ゲームが終わるたびに保存します。すでにあるバックアップは記録帳に取り込みます
backup-file-choose = 保存先を選ぶ…
backup-existing-label = 手元のバックアップを引き継ぐ
backup-existing-note = 中のゲームを記録帳に加え、以後はそのファイルに自動保存します
backup-existing-choose = ファイルを選ぶ…
backup-file-resume = 再開
backup-file-state = { $standing ->
    [working] ゲームが終わるたびに{ QUOTE($name) }を上書きします。
    [failed] バックアップ{ QUOTE($name) }に保存できませんでした。移動されたのかもしれません。
    [unreadable] バックアップ{ QUOTE($name) }は記録帳として読めないため、そのままにしてあります。
   *[other] もう一度許可するまで、バックアップは止まっています。
  }
keep-where = { $isPrivate ->
    [true] 保存なしモードなので、残るのはこのページを開いている間だけです。
   *[false] 記録はこのブラウザーの中だけにあります。
  }
keep-unreadable = このバージョンで読めない記録{ $count }件も残しておき、ほかの記録と一緒に書き出します。
export = 書き出す
export-label = ファイルに保存する
export-note = 控えを取るときや、別の端末へ移すときに
export-partial = 保存してある記録帳をブラウザーが読めなかったため、以前のゲームが抜けているかもしれません。
import = 取り込む
import-label = ファイルから追加
import-note = 同じゲームを二重には数えません
import-reading = ファイルを読んでいます…
import-done = { count-games }を取り込みました。
import-tries = パズルの挑戦{ $count }回分を取り込みました。
import-matches = ライバルとの対戦成績を更新しました。
import-carried = 以前のソフトから引き継いだ記録を取り込みました。
import-removal = ほかの場所で削除した引き継ぎの記録は、ここでも削除しました。
import-settings = ファイルの設定を反映しました。
import-none = 取り込んだゲームはありません。
import-nothing-new = 新しいものはありません。このファイルのゲームは、すべて記録帳に入っています。
import-on-table = 今のゲームを、最新の局面に合わせました。
import-aside = 途中の{ $games }ゲームは、メニューの「中断したゲーム」にあります。
import-unreadable = 読めない記録{ $count }件は、別に分けました。
import-false-wins = 勝ちと記されているのに手順では勝ちにならない記録{ $count }件は、別に分けました。
import-private = 保存なしモードなので、取り込んだものが残るのは今回だけです。
import-failed = ブラウザーで読み込みか保存ができませんでした（{ $error }）。
import-unchanged = 何も変更していません。
erase-label = まっさらに戻す
erase-open = 消す…
erase = { $isPrivate ->
    [true] 今回遊んだゲームを消しますか？
   *[false] 記録帳を消しますか？
  }
erase-warning = { $isPrivate ->
    [true] 保存なしモードなので、消えるのは今回遊んだゲームだけです。このブラウザーにある記録帳を消すには、先に保存なしモードをやめてください。
   *[false] 終えたゲームも途中のゲームも、パズルのレートも、獲得した裏模様も、すべて消えます。元に戻すには、書き出したファイルが必要です。
  }
erase-circles = サークルからも抜けます。これはファイルでは戻せません。
erase-circles-untold = サークルを抜けましたが、まだ知らせることができていません。いま消すと、お名前と結果が順位表に残ります。
erase-export = 先に書き出す
erase-keep = 残しておく
erase-confirm = すべて消す
erase-here = この端末だけ消す
erase-everywhere = すべての端末で消す
erase-here-text = この端末だけ消すと、連携も解除されます。ほかの端末には記録帳が残り、コードで取り戻せます。
erase-here-unsent = ただし、最近のゲームはまだ届いていないかもしれません。
erase-everywhere-text = すべての端末で消す場合、ほかの端末では消す前に確認が出ます。
erase-failed = ブラウザーが記録帳を消せませんでした（{ $error }）。

safekeeping = 記録をなくさないために
safekeeping-warning = Safariと、iPhoneやiPadのすべてのブラウザーは、あるサイトを開かないまま7日間使うと、そのサイトが保存したデータを消します。記録帳も消えてしまいます。
safekeeping-code = いちばん確実なのはコードです。書き留めておけば、空のブラウザーにも記録帳をまるごと戻せます。
safekeeping-get-code = コードを作る
safekeeping-install = インストールしたゲームなら消えません。ここで「書き出す」を押してから、ブラウザーの「共有」で「ホーム画面に追加」（Macでは「Dockに追加」）を選んでください。インストールした直後は記録がないので、「記録帳」でファイルを取り込みます。ときどき書き出しておくだけでもかまいません。
safekeeping-close = 続けて遊ぶ

## Linked devices

devices-headline = どの端末でも、同じ記録帳
devices-text = スマートフォンとパソコンで同じ成績を使い、ゲームも途中から続けられます。
devices-sealed = 送る前に暗号化するので、読めるのは自分の端末だけです。
devices-link = 端末を連携する
devices-have-code = コードを入力する
devices-no-relay = このサイトには中継サーバーがないため、端末を連携できません。記録帳はバックアップファイルで、ゲーム1つならリンクで移せます。
devices-private = 保存なしモードでは同期しません。この端末を連携するには、設定でこのモードを終えてください。
devices-closed = この端末の連携は解除されました
devices-closed-text = 別の端末でコードが変更されました。この端末の記録帳はそのままです。もう一度連携するには、その端末の新しいコードを使ってください。
devices-standing-synced = 最新の状態です
devices-standing-working = 更新しています
devices-standing-offline = 接続できません。ゲームはこの端末に残っています
devices-standing-refusing = サイトの応答を待っています
devices-refusing-text = 中継サーバーが混雑しているか、停止しています。ゲームはこの端末に残っており、復旧すると送られます。
devices-standing-full = サイトの保存領域がいっぱいです
devices-full-text = ゲームはこの端末に残っており、運営者が空きを作ると送られます。
devices-standing-no-storage = このブラウザーはゲームを保存できていません
devices-standing-asking = この端末の記録帳も消しますか？
devices-asking-text = 別の端末で記録帳が消され、ほかの端末でも消すよう求められています。その端末に届いていなかったゲームは残ります。記録帳を残すと、この端末の連携は解除されます。
devices-asking-keep = 残して連携を解除
devices-asking-erase = この端末でも消す
devices-alone = このコードで連携している端末は、ほかにありません。記録帳が見つからない場合は、コードを作ったときと同じアドレスか確かめてください。
devices-only-one = ほかの端末はまだ連携していません。別の端末にすでにコードがある場合は、「{ devices-have-code }」を選んでください。
devices-passed-over = ほかの端末からのファイル{ $count }件が読めなかったため、飛ばしました。その端末でゲームを開き、この端末ではゲームを更新してください。
devices-yours = 連携中の端末
devices-last-seen = 最終利用
devices-add = 端末を追加する
devices-unlink = この端末の連携を解除
devices-lost = 端末をなくしたら
relay-failed-offline = サイトに接続できないため、何も変更していません。オンラインのときにもう一度お試しください。
relay-failed-refusing = このサイトの中継サーバーは混雑しているか、停止しています。あとでお試しください。
relay-failed-full = このサイトの保存領域がいっぱいです。あとでお試しください。
relay-failed-no-storage = ブラウザーが変更を保存できませんでした。保存領域がいっぱいか、ブロックされている可能性があります。
relay-failed-closed = このコードは変更済みです。変更した端末の新しいコードを使ってください。
relay-failed-invitation-closed = この招待は変更されています。メンバーから新しい招待をもらってください。
relay-failed-circle-full = このサークルは満員です（50人）。
device-phone = スマートフォン
device-tablet = タブレット
device-desktop = パソコン
device-this = この端末
device-now = たった今
device-name = 端末の名前
device-remove = 一覧から外す
device-remove-text = 外しても一覧から消えるだけです。端末を締め出すには「{ devices-lost }」を選んでください。
device-gone = この端末はもう一覧にありません。
code = あなたのコード
code-point = もう一方の端末のカメラを向けてください。
code-or-type = または「{ devices-have-code }」から入力
code-copy = コードをコピー
code-copied = コピーしました
code-keep = コードは大切に
code-keep-text = 端末をなくしても、これで記録帳を取り戻せます。書き留めて、ほかの人には見せないでください。
code-on-iphone = iPhoneではリンクがSafariで開きます。インストールしたゲームを連携するには、その記録帳の「{ book-devices }」でコードを入力してください。
code-none = 表示できるコードがありません。
code-done = 完了
link-question = この端末を連携しますか？
link-field = もう一方の端末のコード
link-text = この端末の記録帳と、このコードの記録帳が1つになります。コードを知っている人はすべて見られるので、自分のコードだけを使ってください。
link-leaves = いま連携している端末との連携は解除されます。
link-already = この端末は、すでにこのコードで連携しています。
link-takes-links = 端末連携、挑戦状、続きのゲームのリンクも貼り付けられます。
link-confirm = 連携する
parting-unlink = 連携を解除しますか？
parting-unlink-text = 記録帳はこの端末にも、ほかの端末にも残ります。新しいゲームは共有されなくなります。同じコードでまた連携できます。
parting-unlink-confirm = 解除する
parting-change-code = コードを変更しますか？
parting-change-code-text = 古いコードは二度と使えなくなり、ほかの端末の連携はすべて解除されます。各端末の記録帳は残りますが、新しい記録は届きません。手元の端末は新しいコードで連携し直してください。
parting-change-code-confirm = コードを変更

## An earlier program's history

carry = 成績の引き継ぎ
carry-note = 以前のソフトの通算成績と、勝ったゲーム番号
carry-kept = 引き継ぎ済み：{ $won }勝{ $lost }敗、ゲーム番号{ $tables }件
carry-open = 引き継ぐ…
carry-correct = 直す…
carry-played = 遊んだ回数
carry-won = 勝った回数
carry-lost = 負けた回数
carry-streak = 現在の連勝
carry-bestStreak = 最多連勝
carry-list = 勝ったゲーム番号
carry-list-note = （例：1-3000, 3002。1行に1つずつでも可）
carry-file = ファイルを開く…
carry-understood = 読み取った内容
carry-totals = { $won }勝{ $lost }敗、現在の連勝は{ $streak }、最多連勝は{ $bestStreak }です。
carry-no-tables = ゲーム番号はありません。
carry-tables = ゲーム番号{ $count }件：{ $list }{ $isCut ->
    [true] など
   *[false] {""}
  }。
carry-beyond = { $count }件は32,000番よりあとの番号です。記録には残しますが、ツアーには入りません。
carry-impossible = No.11982は勝てないゲームなので、除きます。
carry-left-out-words = { $line }行目は、ゲーム番号以外のものがあるため除きます：{ QUOTE($text) }。
carry-left-out-heading = { $line }行目は、上の見出しが勝ちを指すとは限らないため除きます：{ QUOTE($text) }。勝ちなら、その見出しを消してください。
carry-left-out-count = { $line }行目は、回数かもしれないため除きます：{ QUOTE($text) }。ゲーム番号なら、番号だけを書いてください。
carry-more-skipped = ほかに{ $count }行を除きます。
carry-keep = 保存する
carry-remove-surely = 本当に削除する
carry-remove = 削除する
grid = 読み込んだ表
grid-keep = 使う
grid-keep-row = { $number }行目を使う
grid-column = { $number }列目：{ QUOTE($text) }
grid-which-tables = ゲーム番号はどの列ですか？
grid-choose = 選択…
grid-which-results = 勝ち負けはどの列ですか？
grid-all-wins = なし（すべて勝ち）
grid-which-wins = 勝ちを表すのはどれですか？
grid-which-kinds = { QUOTE($text) }が次の値の行を使う
grid-blank = 空欄
grid-any-figure = 日付や数
grid-as-list = 番号の並びとして読む
grid-unanswered = 表の下の質問に答えて、勝ったゲームを教えてください。

## The Tour

tour-of = / { $all } 勝利
tour-note = 番号のついたゲームを1つずつ勝ち進みます。1勝ごとに、この絵のマスが1つ埋まります。
milestones = 節目
milestone-next = 次の節目は{ $next }ゲーム。あと{ $more }です。
milestone-reached = ツアーの節目、{ $won }ゲーム勝利です。
tour-won = { $won }ゲーム勝利
tour-blocks = タペストリー（1000番ごと）
tour-hundreds = その中の100番ごと
tour-thousands = { $thousands }k
tour-tables = No.{ $first }〜{ $last }
tour-span = { tour-tables }、{ tour-won }
tour-square = No.{ $deal }：{ $stitch }。
tour-deal = 配る
tour-not-yet-won = まだ勝っていないゲーム
tour-losses = { $count }ゲーム
tour-none-lost = 負けたゲームは、勝つまでここで待っています。
tour-lost-on = { $date }{ $times ->
    [1] {""}
   *[other] 、{ $times }回
  }
tour-more-losses = もっと見る
stitch-unplayed = 未挑戦
stitch-lost = 負け
stitch-carried = 引き継ぎ
stitch-won = 勝ち
stitch-clean = 自力勝ち
stitch-impossible = 勝てません
famous = 有名なゲーム
famous-617 = 90年代からの難問
famous-1941 = ホームへ急ぐと負け
famous-14239 = 52枚が一気にホームへ
famous-11982 = ただ1つ勝てない
hopeless = No.11982は勝てません
hopeless-warning = 32,000ゲームのうち、これだけは勝てないと証明されています。練習として試せますが、成績には入りません。
hopeless-confirm = 練習として開く

## Keys

keys = キー操作
keycap = { $key ->
    [Enter] Enter
    [Space] Space
    [Esc] Esc
    [Shift] Shift
    [Ctrl] Ctrl
    [PgUp] PgUp
    [PgDn] PgDn
    [Home] Home
    [End] End
   *[other] { $key }
  }
key-pile = カードにフォーカスがあるとき、列やセルを選びます
key-card = カード、または上の段を選びます
key-pick = 持ち上げます。もう一度押すと置きます
key-best = ヒントどおり動かすか、選んだカードを最適な場所へ送ります
key-put-back = 選択をやめます
key-notation = 列かフリーセルを指定します。52と打つと、5列目から2列目へ動かします
key-more-piles = 9列目、10列目と、5〜8個目のフリーセルです。Fがフリーセルのときは、Shift+Fで仕上げます
key-home = 2Hのように打つとホームへ送ります
key-hint = ヒント。もう一度押すと作戦を表示します
key-best-move = 最善手を表示
key-foundation = ホームセルのいちばん上のカードを持ち上げます
key-rewind = 「巻き戻し」（表示されているとき）
key-safe = 安全なカードをすべてホームへ送ります
key-find = 数字でカードを探します。Lに続けて、A、2〜9、T、J、Q、Kのどれかを押します
key-count = 空いた列へ動かしたあと、52V3のように運ぶ枚数を指定します
key-lamp = 「見通し」のランプ
key-help = この一覧

## Rules

rules-of-game = { game }のルール
rule-deal = 配り方
rule-deal-text = { $game ->
   *[freecell] 52枚すべてを表向きで8列に並べ、{ count-cells }で遊びます。
    [bakers] 52枚すべてを表向きで8列に並べ、{ count-cells }で遊びます。フリーセルのもとになったゲームです。
    [eight-off] 8列に6枚ずつ配ります。残りの4枚は、8個あるフリーセルのうち4個に置きます。
    [seahaven] 10列に5枚ずつ配ります。残りの2枚は、4個あるフリーセルのうち2個に置きます。
    [forecell] 8列に6枚ずつ配ります。残りの4枚で、4個のフリーセルが埋まります。
  }
rule-suit-moves = 動かし方
rule-suit-moves-text = 列のいちばん手前のカードは、同じマークで1つ大きい数のカードに重ねられます。重ね先は1枚だけです。ホームへ送れるカードが、あとで必要になることはありません。タップするといちばんよい場所へ動きます。ドラッグでも動かせます。
rule-kings = 空いた列
rule-kings-text = 空いた列に置けるのはキングだけです。1枚でも、連続カードごとでも置けます。
rule-suit-runs = 連続カード
rule-suit-runs-text = 同じマークで大きい順に続くカードを、連続カードといいます。1枚ずつ移せるだけの空きがあれば、まとめて動かせます。枚数はフリーセルの空きの数＋1までで、移動先以外の空いた列1つごとに2倍になります。
rule-short-runs = 連続カード
rule-short-runs-text = ルールどおり順に重なったカードを、連続カードといいます。1枚ずつ移せるだけの空きがあれば、まとめて動かせます。枚数はフリーセルの空きの数＋1までです。空いた列にはキングしか置けないので、枚数は増えません。
rule-goal = 目的
rule-goal-text = マークごとにエースからキングの順で、52枚すべてを4つのホームセルへ送ります。
rule-moves = 動かし方
rule-moves-text = 列のいちばん手前のカードは、色ちがいで1つ大きい数のカードに重ねられます。タップするといちばんよい場所へ動きます。ドラッグでも動かせます。
rule-cells = フリーセル
rule-cells-text = 置き場が見つかるまで、どのカードでも1枚ずつ置いておけます。
rule-spaces = 空いた列
rule-spaces-text = 空いた列には、どのカードでも置けます。順に並んだ数枚も置けます。
rule-runs = 連続カード
rule-runs-text =
    赤と黒が交互で大きい順に続くカードを、連続カードといいます。1枚ずつ移せるだけの空きがあれば、まとめて動かせます。
    動かせる枚数はフリーセルの空きの数＋1までで、移動先以外の空いた列1つごとに2倍になります。
    フリーセルの空きが2つなら2 + 1 = 3枚で、この8-7-6を動かせます。空きがなく、空いた列が1つなら1 × 2 = 2枚。空きが1つで、空いた列が2つなら2 × 2 × 2 = 8枚です。
rule-finish = 仕上げ
rule-finish-text = どの列でも、小さい数の上に大きい数のカードが乗っていなければ、もう勝ちです。「仕上げ」で残りをホームへ送れます。
advice = はじめての方へ
advice-text =
    動かす前に、よく見ましょう。エースと2を探して、どう取り出すかを考えます。
    { $cells ->
        [0] フリーセルがないので、動かす先はほかのカードの上か、空いた列だけです。先に手順を読みましょう。
       *[other] フリーセルはなるべく空けておきます。置く前に、あとでどう出すかを考えましょう。
      }
    { $onlyKingsFill ->
        [true] 置くキングがなければ、列を空けても役に立ちません。小さい数をふさいでいるキングを探して、そのために列を空けましょう。
       *[false] 列を空けることを目指しましょう。空いたら、あとから重ねやすい大きな数のカードを置きます。
      }
    { $buildsBySuit ->
        [true] 長い連続カードは、あとで動かしにくくなります。同じマークの小さい数の上には作らないようにしましょう。
       *[false] 1つのマークだけを急いでホームへ送らないようにしましょう。小さい数のカードは、重ね先としてまだ必要かもしれません。
      }
    配られるゲームはどれも勝てますし、「戻す」も自由に使えます。
    困ったら「ヒント」が勝てる手を教えます。まだ勝てるかは「見通し」のランプでわかり、「巻き戻し」で勝てる局面まで戻れます。
rules-guide = 入門ガイドで遊ぶ
summary-habit = 気をつけたいくせ：「{ $habit }」。
summary-side = 途中で戻した手順は、負けになっていました。
point-when = { $isOne ->
    [true] { $first }手目で
   *[false] { $first }〜{ $last }手目で
  }
summary-slide = { point-when }、勝率の目安が{ $high }から{ $low }に下がりました。
point = 勝負の分かれ目
point-looking = 勝負の分かれ目を探しています…
point-side = これは途中で戻した手順です。
point-slim = この時点で、勝ち筋はとても見つけにくくなっていました。
point-cells = セル{ $cells }個
point-spaces = 空いた列{ $spaces }つ
point-card = { CARD($card) }
point-many-cards = カード{ $cards }枚
point-spent = { point-when }、{ $room }を使いました。
point-unspent = { point-when }、空きは減らしていません。
point-only-freed = { point-when }、{ $cards }がホームへ行けるようになりました。
point-freed = { $cards }がホームへ行けるようになりました。
point-freed-none = ホームへ行けるカードは増えませんでした。
point-gained = { $room }が手に入りました。
point-back-all = 空きは{ $step }手目のあとに戻りました。
point-back-some = その空きは一部しか戻りませんでした。
point-back-none = その後、空きが元の数に戻ることはありませんでした。
point-lost = { $step }手目のあとは、もう勝てませんでした。
point-still-open = 降参した時点でも、まだ勝てました。
point-left = まだ勝てる局面でした
point-left-detail = 勝ち筋が残ったまま、ここで降参しました。勝率の目安は{ $chance }でした。
point-played = 実際の手を見る
point-leave = 手順を見る
reason-covered-place = { CARD($child) }に必要な置き場の{ CARD($parent) }を、{ CARD($card) }がふさぎました。
reason-removed-place = { CARD($child) }の置き場になる{ CARD($parent) }が、列からなくなりました。
reason-parked = { CARD($card) }は{ CARD($parent) }に重ねられたのに、セルに置きました。
reason-place-near = { CARD($card) }に{ $isCell ->
    [true] セル
   *[false] 空いた列
  }を使いましたが、重ね先の{ CARD($parent) }を出すことができました。
reason-needless = { CARD($card) }はまだ動かす必要がなく、セルをふさいだままになりました。
reason-too-long = { CARD($card) }を重ねたため、{ CARD($other) }からの連続カードが{ $count }枚になりました。動かせるのは{ $limit }枚までです。
reason-pinned = 先に動かすべき{ CARD($other) }の上に、{ CARD($card) }を重ねました。
reason-overlooked = { CARD($card) }は、空きを使わずに{ CARD($parent) }に重ねることができました。
reason-last-cell = 最後のセルは{ CARD($card) }に使いました。{ CARD($other) }に使えば、{ $cards }をホームへ送れます。
reason-last-space = 空いた列は{ CARD($card) }に使いました。{ CARD($other) }に使えば、{ $cards }をホームへ送れます。
reason-other-space = 空いた列は{ CARD($card) }に使いましたが、先に{ CARD($other) }に必要でした。
reason-buried = 次にホームへ送る{ CARD($card) }が、{ $count }枚の下に埋もれました。
reason-undug = { CARD($card) }まであと{ $count }枚のところで、空きが足りなくなりました。
reason-rushed = { CARD($child) }の重ね先がほかにないのに、{ CARD($card) }をホームへ送りました。
reason-stranded = セルに置いた{ $cards }には、戻せる重ね先がありませんでした。
reason-chased = { CARD($card) }は後回しにできました。続く{ CARD($next) }が{ $count }枚の下にあったからです。
reason-plugged = { $isKing ->
    [true] 空いた列に置いた{ CARD($card) }は列をふさいだままで、上には何も重ねませんでした。
   *[false] 空いた列に置いた{ CARD($card) }には何も重ねず、移せる重ね先もありませんでした。
  }
reason-missed-cards = 別の手順なら、{ $cards }をホームへ送れました。
reason-missed-column = { CARD($card) }のある列は、空けることができました。
reason-way-out = { CARD($parent) }を出せば、{ CARD($card) }をセルから戻せました。
reason-take-back = { CARD($card) }をホームから戻せば、{ CARD($child) }の置き場になりました。
reason-better-dig = 掘るなら{ CARD($card) }でした。上のカード{ $isAll ->
    [true] のすべてに
   *[false] の大半に
  }行き先を作れました。
praise = お見事
praise-narrow = 難所を切り抜けました。勝率の目安は{ $isDeal ->
    [true] 配られた時点で
   *[false] { $first }手目のあとで
  }わずか{ $low }でしたが、{ $last }手目には{ $high }になりました。
better-plan = よりよい手順
aim-column = 列を{ $count }つ空けます。
aim-column-for = { CARD($card) }のために列を空けます。
aim-frees = { $cards }をホームへ送ります。
aim-unparks = { $cards }をセルから出します。
plan-stays-hard = これで勝ち筋が残ることは証明済みですが、難しい局面が続きます。
balance-change = { $before } → { $after }
balance-played = 実際の手
balance-plan = この手順
balance-cells = 空きセル
balance-spaces = 空いた列
balance-freed = 送れるカード
balance-chances = 勝率の目安
chance-heard = { balance-chances }：{ $chance }。
trial = やり直し
trial-begin = ここからやり直す
trial-restart = もう一度
trial-leave = 復習に戻る
trial-task = 危機を脱するまで続けましょう
trial-aim = メーターを旗まで上げましょう。途中で下がることもあります。
trial-headway = 勝率は十分です。あと1枚を安全にホームへ送れるまで保ちましょう。
trial-spent = { $room }を使いました。
trial-unspent = 空きは減っていません。
trial-passed = 危機を脱しました
trial-passed-detail = 勝てることが証明され、ていねいに進めればまず負けない局面になりました。
trial-last-time = 前回 { $chance }
trial-safe-at = { $chance }で安全

## From another app

set-up = ほかのアプリから
set-up-note = スクリーンショット、手入力、リンク
set-up-headline = 別のアプリで手詰まり？
set-up-promise = その局面をここへ。勝てるかどうかと、勝ち方がわかります。
set-up-ends-run = はしごに挑戦中です。今の段のカードを持ち込むと手助けとみなされ、挑戦は終わります。
set-up-or = または
set-up-by-hand = カードを自分で入力
set-up-resume = さっきのカードの続きから
set-up-afresh = 破棄して最初から入力
set-up-paste = テキストやリンクを貼り付け
set-up-leave = この局面を閉じる
set-up-game = ゲームの種類
set-up-cells = セルの数
set-up-entering = カードの入力
set-up-left = { $cards ->
    [0] すべて置きました
   *[other] 残り{ $cards }枚
  }
set-up-left-out = 置かないカードはホーム扱いです。
set-up-complete = 「完了」を押すか、直すカードをタップします。
set-up-keys = 8s、10h、qd のように数字とマークでも入力できます。クラブ、ダイヤ、ハート、スペードは C、D、H、S です。Enter で次の列へ、Ctrl+Enter で完了です。
set-up-deck = カード一覧
set-up-spent-key = { CARD($card) }、配置済み
set-up-gap = { PILE($pile) }の{ $number }枚目。
set-up-cell-gap = { PILE($pile) }。
set-up-lane = { PILE($pile) }に追加
set-up-spent = { CARD($card) }はすでに{ PILE($pile) }にあります。
set-up-taken = { CARD($card) }を戻しました。
set-up-missing = { CARD($lower) }が場にあるのに、{ CARD($card) }がありません。
set-up-nothing = まだカードがありません。
set-up-back = 1枚戻す
set-up-next-column = 次の列
set-up-next-cell = 次のセル
set-up-previous-column = 前の列
set-up-done = 完了
set-up-checking = カードの確認
set-up-clear = ほかの{ $cards }枚は読み取れました。
set-up-which = このカードは？
set-up-twice = { CARD($card) }が2枚になってしまいます。
set-up-unseen = { CARD($card) }が見つかりません。セルにありますか？
set-up-in-cell = はい、セルです
set-up-elsewhere = いいえ、自分で置く
set-up-cut-out = 画像の該当部分
set-up-whole-picture = 画像全体
set-up-likeliest = 第一候補
set-up-another = 別のカードです
set-up-no-card = カードはありません
set-up-undo-answer = 直前の答えを変える
set-up-deal = No.{ $deal }のゲームです。
set-up-deal-note = Windowsでも同じ番号です。
set-up-winnable = { $isNumbered ->
    [true] {""}
   *[false] この局面は
  }{ $moves }手で勝てます。
set-up-lost = { $isNumbered ->
    [true] このゲーム
   *[false] この局面
  }は勝てません。
set-up-lost-note = この配置とルールでは、証明済みです。
set-up-lost-advice = 元のアプリで何手か戻してから、もう一度お試しください。
set-up-unknown = 勝てるかどうか、コンピューターにもわかりません。
set-up-thinking = 考え中…
set-up-solver-error = ゲームの不具合で、コンピューターが止まりました。
set-up-take-back-proved = 勝つにはホームからカードを戻す必要があります。元のアプリではできないかもしれません。
set-up-take-back-this = この手順はホームからカードを戻します。元のアプリではできないかもしれません。戻さない手順は見つかりませんでした。
set-up-solution = 解き方を順に見る
set-up-correct = カードを直す
set-up-to-verdict = 解き方を終了
set-up-next-move = 次の手
set-up-progress = 手順{ $step }／{ $steps }
set-up-step = { PILE($from) }：{ move }。
set-up-followers = 続けてホームへ：{ $cards }。
set-up-by-itself = 元のアプリが自動で動かすこともあります。
screenshot-choose = スクリーンショットを選ぶ
screenshot-another = 別の画像を選ぶ
screenshot-private = 画像はこの端末の外に出ません。
screenshot-paste = 貼り付けやドロップもできます。
screenshot-working = カードを読み取り中…
screenshot-no-table = この画像にフリーセルの盤面は見つかりませんでした。すべての列が写った画像を選ぶか、カードを自分で入力してください。
screenshot-no-picture = ファイルが壊れているか、このブラウザーでは開けない形式です。PNGとJPEGなら開けます。
screenshot-too-large = 画像が大きすぎます。上限は{ $megabytes } MB、{ $megapixels }メガピクセルです。
screenshot-unfetched = 読み取りを開始できませんでした。接続を確かめてやり直すか、カードを自分で入力してください。
screenshot-help = 画面の撮り方
screenshot-help-whole = カードがメニューに隠れないよう、盤面全体を写してください。画面をカメラで撮った写真は使えません。
screenshot-help-iphone = iPhone、iPad：サイドボタンかトップボタンと、音量を上げるボタン（ホームボタンがあればホームボタン）を同時に押します。
screenshot-help-android = Android：電源ボタンと音量を下げるボタンを同時に押します。
screenshot-help-windows = Windows：Print Screen か Windows+Shift+S を押し、ここに貼り付けます。
screenshot-help-mac = Mac：Shift+Command+3 を押すと、デスクトップに保存されます。
screenshot-help-ways = 画像は、選ぶほかに貼り付けやドロップもできます。Androidでは、インストールしたこのゲームに共有することもできます。
