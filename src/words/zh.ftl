### Simplified Chinese · 简体中文
###
### Glossary · 术语表
### FreeCell 空当接龙 · cell 空当 · foundation 回收区 · column 列 · empty column, space 空列 · run 顺子
### table, deal 牌局（第617局） · to deal 发牌 · move 步（a possible move 走法） · home, to send home 回收
### parent 落脚牌 · clean win 完胜 · par 标准步数 · puzzle 残局 · rating 等级分 · Tour 织锦之旅
### lost position 死局 · solver 电脑 · Outlook lamp 胜负灯 · review 复盘 · club book 战绩簿
### evening table 晚间牌局 · private play 无痕模式 · Undo 撤销 · Redo 重做 · Restart 重来 · Rewind 倒回

## The language

language-name = 简体中文
language-tag = zh-Hans
sentence-gap = {""}
list-gap = 、
first-of-month = 1

## Names

card = { suit }{ $rank ->
    [1] A
    [2] 2
    [3] 3
    [4] 4
    [5] 5
    [6] 6
    [7] 7
    [8] 8
    [9] 9
    [10] 10
    [11] J
    [12] Q
   *[13] K
  }
suit = { $suit ->
    [0] 梅花
    [1] 方块
    [2] 红桃
   *[3] 黑桃
  }
pile = { $pile ->
    [column] 第{ $name }列
    [cell] 空当{ $name }
   *[foundation] { suit }回收区
  }
quoted = “{ $text }”
count-moves = { $moves }步
count-games = { $games }局
count-cards = { $cards }张牌

game = { $game ->
   *[freecell] 空当接龙
    [bakers] 贝克接龙
    [eight-off] 八格接龙
    [seahaven] 海港塔接龙
    [forecell] 满格接龙
  }

count-cells = { $cells ->
    [0] 没有空当
   *[other] { $cells }个空当
  }
short-game = { $game ->
   *[freecell] 空当接龙
    [bakers] 贝克
    [eight-off] 八格
    [seahaven] 海港塔
    [forecell] 满格
  }
variant = { $hasOwnCells ->
    [true] { short-game }
   *[false] { $cells }空当{ $game ->
        [freecell] {""}
       *[other] { short-game }
      }
  }

table-variant = { $name } { $deal }
table-classic = 第{ $deal }局
table-easy = 简单局{ $deal }
table-hard = 困难局{ $deal }
table-evening = { $date }晚间局
table-shuffle = 随机局
table-board = 自摆局

kind-classic = 经典
kind-easy = 简单
kind-hard = 困难
kind-evening = 晚间
kind-shuffle = 随机
kind-all = 全部
grade-easy = 简单
grade-medium = 中等
grade-tough = 较难
grade-expert = 高手
grade-lesson = 教学
grades = 难度与标准步数
grades-text = 难度取决于模拟玩家赢下这局的频率。每一局都能赢，规则也都一样。
grades-easy = 新手通常能赢
grades-medium = 最常见，需要动点脑筋
grades-tough = 需要提前计划
grades-expert = 所有牌局中最难的十分之一
grades-par = 标准步数是电脑用较短解法获胜的步数。很少有人能达到，而且不管走多少步，赢了都算数。
par = 标准{ $par }步

## The table

game-name = Golden Thread 空当接龙
club-name = Golden Thread
game-short-name = 空当接龙
game-description = 局局都能赢的空当接龙，每个提示都通向胜利。
start-needs-script = 空当接龙需要启用 JavaScript。
start-old = 浏览器版本太旧，无法运行游戏。请使用 Safari 16.4、Chrome 或 Edge 111、Firefox 115，或更新的版本。
start-unfetched = 游戏有一部分没能加载。请检查网络后重试。您的牌局都还在。
start-slow = 游戏加载有点慢，还在继续尝试。
screens-coming = 正在加载页面…
start-failed = 游戏出了故障，牌没能摆好。您的牌局都还在。
inlay-motto = { $game ->
   *[freecell] 空当接龙
    [bakers] 贝克接龙
    [eight-off] 八格接龙
    [seahaven] 海港塔接龙
    [forecell] 满格接龙
  }
inlay-reminder = { $onlyKingsFill ->
    [true]
      同花色从大到小接。
      空列只能放K。
   *[false] 同花色从大到小接。
  }
inlay-cells = 空当
inlay-foundations = 回收区

control-menu = 菜单
control-new = 新一局
control-restart = 重来
control-hint = 提示
control-undo = 撤销
control-redo = 重做
control-resume = 继续
control-stop = 停止
control-clear = 取消选择
control-instead = 玩第{ $deal }局
control-finish = 收牌
control-rewind = 倒回
control-one-card = 只移一张
welcome-guide = 第一次玩？
welcome-guide-note = 跟着教学局学一遍
veteran = 已是老手？
welcome-veteran-note = 按您的习惯来设置
control-rules = 规则
control-leave-guide = 退出教学
control-show = 观看解法
control-retry = 重试
control-update = 更新
control-backup = 继续备份
control-table-only = 自己玩这局
control-answer = 发送回应
control-lesson = 复盘上一局
control-learn = 继续学习
control-skip = 跳过
control-again = 再试
control-next = 下一题
control-solution = 答案
control-play-out = 玩完这局
control-with-key = { $label }（{ $key }）

plate-pause = 暂停
plate-choose = { $table }。按局号另选一局
plate-estimate = 难度约{ $rating }分
plate-private = 无痕
plate-moves = 步

lamp-title = 显示当前局面还能不能赢（O）
lamp-label = 胜负灯：{ $light }
light-off = 胜负灯
light-winnable = 能赢
light-lost = 死局
light-unknown = 不确定
light-thinking = 思考中
light-won = 赢了
light-error = 出错

## What a screen reader hears of the cards

twin-cards = 牌面。用方向键选牌，按 Enter 拿起，再按 Enter 放下。
twin-pile = { $isFoundation ->
    [true] { suit }回收区
   *[false] { PILE($pile) }
  }
twin-pile-with-cards = { twin-pile }：{ $cards }
twin-target = { $isTarget ->
    [true] ，可以放这里
   *[false] {""}
  }
twin-empty = 空{ twin-target }
twin-card = { CARD($card) }{ $isFrozen ->
    [true] ，永远动不了
   *[false] {""}
  }{ twin-target }
twin-face-down = 背面朝上

## Why a move is refused

refusal-none-safe = 还没有能放心回收的牌。
refusal-by-hand-only = 残局里每一步都算数，请自己一张张回收。
refusal-on-ladder = 天梯上没有任何帮助，只能立即撤回手滑的那一步。
refusal-puzzle-over = 这道残局不能再走了。
refusal-no-free-cell = 空当都满了。
refusal-empty = { PILE($pile) }没有牌。
refusal-not-a-king = 空列只能放K。
refusal-no-such-pile = 这局没有{ PILE($pile) }。
refusal-cell-taken = { PILE($pile) }已经有牌了。
refusal-buried = { CARD($card) }被压住了。
refusal-same-pile = { CARD($card) }已经在那里了。
refusal-not-next = { CARD($card) }还不能回收。
refusal-one-at-a-time = 空当和回收区一次只能放一张牌。
refusal-nowhere = { CARD($card) }没有地方可放。
refusal-no-fit = { CARD($card) }不能接在{ CARD($parent) }上{ $buildsBySuit ->
    [true] ：要同花色从大到小接
   *[false] {""}
  }。
refusal-too-few = { PILE($pile) }不够{ count-cards }。
refusal-too-long = 现在最多只能移{ $limit }张过去，这组顺子有{ $length }张。
refusal-rule-no-fit = 每列要红黑相间、从大到小接。
refusal-rule-buried = 先把压在上面的牌移开。
refusal-rule-not-next = 每种花色要从A起依次回收。
refusal-rule-too-long = 空当越多，一次能移的牌越多。

## The status line

status-dealt = { $table }，{ $moves ->
    [0] 牌已发好
   *[other] 已走{ count-moves }
  }{ $isPrivate ->
    [true] （无痕模式）
   *[false] {""}
  }。
status-practice = 这是练习局。
status-evening-won = 这局您已经赢过，那次胜利依然有效。这一次另算一局。
status-left-guide = 接着玩吧。这是练习局，不计入战绩。
status-welcome = 把所有的牌从A到K依次回收。点一下或拖动即可走牌。
status-keys = 方向键选牌，Enter 拿起，按 ? 查看所有按键。
status-redo-plays = 点“重做”可以一步步走下去。
status-put-aside = { $table }已暂存，可以从菜单里继续。
status-resumed = 已回到{ $table }。
status-restarted = 已回到开局。点“重做”可以把刚才的几步再走一遍。
status-puzzle-restarted = 已回到开头。
status-retried = 重新挑战{ $table }。上次的成绩不变。
status-put-back = 已放回。
status-slip = 已撤销。手滑不算用了帮助。
status-bookmarked = 书签已添加。
status-unmarked = 书签已删除。
status-jumped = 已回到书签处。
status-paused = 已暂停。
status-play-on = 接着玩吧。
status-update = 游戏的新版本准备好了。
status-ready = 可以收牌了。
status-lamp-lost = 胜负灯显示：死局。
status-all-home = 所有的牌都回收了。
status-won = 您赢了！用时{ $time }，共{ count-moves }。
status-storage-failed = 浏览器的存储空间已满或被禁用，牌局可能存不下来。您可以接着玩。
status-caught-up = 这局在别的标签页或导入的文件里有了新进度，这里已同步。
status-ended-elsewhere = { $outcome ->
    [won] 这局已在别的标签页或别的设备上赢了，成绩已记入战绩簿。
   *[lost] 这局已在别的标签页或别的设备上放弃了，成绩已记入战绩簿。点“重来”可以重新挑战。
  }
status-carried-on = { $form ->
    [phone] 已接上您手机上的牌局
    [tablet] 已接上您平板上的牌局
   *[desktop] 已接上您电脑上的牌局
  }
status-carried-on-named = 已接上{ QUOTE($name) }上的牌局
status-game-waiting = 来自另一台设备的牌局已放在“{ menu-aside }”里
status-sync-asking = 您的战绩簿已在另一台设备上清空。这里的记录还在。
status-sync-closed = 关联码已更换，本设备不再关联。战绩簿仍然保留。
status-sync-full = 本站已没有空间存放更多牌局。它们在本机上是安全的。
status-erased = { $isPrivate ->
    [true] 本次访问的牌局已清除。浏览器里保存的战绩簿没有变动。
   *[false] 战绩簿已清空。
  }

run = { CARD($card) }{ $others ->
    [0] {""}
   *[other] 和另外{ $others }张牌
  }
turn = { $place ->
    [home] 回收{ CARD($card) }
    [parent] { run }移到{ PILE($to) }，接在{ CARD($parent) }上
   *[pile] { run }移到{ PILE($to) }
  }{ $followers ->
    [0] {""}
   *[other] ，另有{ $followers }张牌随后回收
  }
status-moved = { turn }。
status-redone = 已重做：{ turn }。
status-undone = 已撤销：{ $moves ->
    [1] { CARD($card) }回到{ PILE($from) }
   *[other] { count-moves }
  }。

place-foundation = 回收区
place-cell = 空当
status-held = 已拿起{ run }，可以放到{ $places }。
status-held-stuck = 已拿起{ run }，但没有地方可放。
status-typed = 从{ PILE($from) }移到{ $places }？
status-typed-stuck = { PILE($from) }没有能移动的牌。

find-which-rank = 找哪个点数？请按 A、2 到 9、T、J、Q 或 K。
find-card = { CARD($card) }：{ $isHome ->
    [true] 已回收
   *[false] { PILE($pile) }
  }。

report-lost-deal = 第{ $deal }局{ $cells ->
    [3] 只用三个空当
   *[other] {""}
  }赢不了：已证明是死局，所以永远不会发这局。下一局是第{ $next }局。
report-lost-variant = { $table }赢不了：已证明是死局，所以永远不会发这局。试试第{ $next }局吧。
report-hopeless = 已经证明这局赢不了。只当练习，不计成绩。
report-ended-before = { $outcome ->
    [won] 那一局已经赢了，成绩已记入战绩簿。
   *[lost] 那一局已经放弃了，成绩已记入战绩簿。
  }
report-unchecked = 电脑没能确认这局是否能赢。
report-take-back = 这局只有把牌从回收区取回才能赢。不允许取回的名单把它列为无解。
report-unopened = 游戏出了故障，无法打开。您的牌局没有变化。
report-no-game = 此浏览器的战绩簿中没有那一局。
report-screens-failed = 游戏的这部分没能加载。请检查网络后重试。

## The coach

with-run = { $isRun ->
    [true] 连同顺子
   *[false] {""}
  }
move = { $place ->
    [home] 回收{ CARD($card) }{ with-run }
    [parent] 把{ CARD($card) }{ with-run }接到{ CARD($parent) }上
   *[pile] 把{ CARD($card) }{ with-run }移到{ PILE($to) }
  }

hint = 提示：{ move }。
hint-next = 下一步：{ move }。
hint-at-stake = 请在走完前点“停止”，否则算输。
hint-looking = 正在想提示…
hint-unsure = 电脑不确定这个局面能不能赢。
hint-promising = 不确定能不能赢。最有希望的一步：{ move }。
solver-silent = 电脑没能开始计算，不确定这个局面能不能赢。点“提示”可以再试。
solver-error = 游戏出了故障，电脑计算出错。您可以接着玩，点“提示”可以再试。

solver-awaited = 电脑没能开始计算，还不知道结果。正在重试。

goal-card = { $moves ->
    [1] {""}
   *[other] 目标：用{ count-moves }回收{ CARD($card) }。
  }
goal-far = 这步的好处在后头。
goal-column = { $moves ->
    [1] 这样能清空一列。
   *[other] 目标：用{ count-moves }清空一列。
  }
goal-cell = { $moves ->
    [1] 这样能腾出一个空当。
   *[other] 目标：用{ count-moves }腾出一个空当。
  }
plan-card = 计划：回收{ CARD($card) }
plan-column = 计划：清空一列
plan-cell = 计划：腾出一个空当
plan-length = { count-moves }
plan-heard = { $title }。
plan-move = 第{ $number }步：{ move }。
role-goes-home = 达成目标。
role-empties = 清空这一列。
role-frees-cell = 腾出一个空当。
role-comes-back = 从回收区取回。
role-makes-place = 给{ CARD($card) }准备落脚处。
role-uncovers = 露出{ CARD($card) }。
role-uncovers-place = 露出{ CARD($card) }给{ CARD($child) }。
role-digs = 挖{ CARD($card) }。
role-frees = 解放{ $cards }。
role-lets-follow = 让{ CARD($card) }能跟上。

to-cell = 空当
to-home = 回收
to-space = 空列
to-others = +{ $others }

loss-stuck = 已经无牌可走了。
loss-proved = 这是死局，赢不了了。
loss-card = { $isAfterMove ->
    [true] 这样走之后，
   *[false] {""}
  }{ CARD($card) }永远无法{ $isTrapped ->
    [true] 脱身
   *[false] 回收
  }。
loss-trap = 压着它的{ CARD($trap) }永远动不了。
loss-never-uncovered = 无论怎么走，它都露不出来。
loss-too-late = { CARD($before) }一旦回收，它就再也脱不了身。
loss-no-room = { $lacks ->
    [cell] 永远腾不出任何一个空当。
    [column] 永远清不空任何一列。
   *[both] 永远腾不出任何空当，也清不空任何一列。
  }
loss-none-home = 往后一张牌也回收不了了。
loss-reach = 最多只能回收到{ $cards }。
loss-reach-card = { CARD($card) }
loss-frozen = 永远动不了了
harm-last-cell = 这一步占掉了最后一个空当。
harm-one-cell-left = 这一步之后只剩一个空当。
harm-last-space = 这一步占掉了最后一个空列。
harm-buries = 这一步把{ CARD($card) }压得更深了。
harm-covers = 这一步压住了{ CARD($card) }，而{ CARD($trap) }本可以接在它上面。
harm-removes = 这一步拿走了{ CARD($card) }，而{ CARD($trap) }本可以接在它上面。
loss-go-back = 可以点“倒回”“撤销”或“重来”。
loss-ladder = 本次攀登到此为止。放弃之后，教练会告诉您原因。
loss-deal-again = 换一局新的吧。

rewind-looking = 正在找输在哪一步…
rewind-found = 已回到最后一个能赢的局面。输在这一步：{ move }。
rewind-fatal = 走这一步会输：{ move }。
rewind-saving = { $moves ->
    [1] 这步能赢
   *[other] 这些能赢
  }
rewind-saving-heard = { rewind-saving }：{ $list }。
rewind-proved = 已回到最后一个确定能赢的局面。之后的几步还能不能赢，电脑不确定。
rewind-never = 已回到开局。这局从一开始就不可能赢。
rewind-unsure = 已回到开局。电脑不确定这局能不能赢。

## The guided game

lesson-count = 第{ $step }步，共{ $steps }步。
lesson-by-key = 也可按 Shift+Enter 走这一步。
lesson-goal = 目标是把所有的牌从A到K依次回收。请点一下黑桃A。
lesson-build-up = 每种花色从小到大回收，现在轮到黑桃2了。点它一下。
lesson-build-down = 每列要红黑相间、从大到小接。点一下红色的9，或把它拖到黑色的10上。
lesson-cell = 每个空当能放任意一张牌。把红桃6放进去，露出它压着的4。
lesson-pair = 现在把方块2接到梅花3上。
lesson-run = 按顺序接好的牌叫顺子，可以一起移动。点梅花3，把两张一起接到4上。
lesson-queen = 接下来清空一整列。先把方块Q接到K上。
lesson-jack = 黑桃J跟着接到Q上。
lesson-full-cells = 方块8没有黑色的9可接，只好放进空当。空当占得越多，一次能移动的顺子就越短。
lesson-clear = 把红桃J接到黑桃Q上，这一列就空了。
lesson-space = 空列能放任意一张牌或一组顺子，比空当更有用。把梅花K连同顺子移过去。
lesson-farewell = 各种走法您都会了。现在把其余的A挖出来吧。“提示”会指路，“撤销”可退回一步。
lesson-own-way = 您找到了自己的走法，我们就从这里接着来。
lesson-way-back = 点“撤销”可回到教学。
lesson-own-farewell = 您已经入门了。现在把A挖出来，按花色依次回收吧。“提示”会指路，“撤销”可退回一步。

## Review

review = 复盘
review-note = 和教练一起看您的走法
review-warning = 牌局结束前查看，算用了帮助
review-slider = 步数
review-back = 上一步
review-forward = 下一步
review-play = 播放
review-pause = 暂停
review-play-on = 从这继续
review-close = 关闭复盘
review-first = 到开头
review-last = 到结尾
review-next-key = 下一个关键步
review-previous-key = 上一个关键步
review-expand = 显示全部步骤
review-start = 开局。
review-step = 第{ $step }步，共{ $steps }步。{ move }。
review-side-step = 第{ $step }步，试走，不在原局中。{ move }。
review-next = 下一步：{ move }。
review-place = { $step }/{ $steps }
review-thinking = 思考中…
review-to-win = { $moves ->
    [0] 所有的牌都回收了。
   *[other] 再走{ $moves }步就能赢。
  }
review-winnable = 还能赢。
review-lost = 死局。
review-safety = { $moves }种走法中，{ $isSure ->
    [true] {""}
   *[false] 至少
  }有{ $wins }种还能赢。
review-best = 已知最快的赢法：{ move }。
review-fatal = 输在第{ $step }步。
review-only = 第{ $step }步是唯一还能赢的走法。
review-costly = 第{ $step }步让已知最短的赢法多了{ $cost }步。
preview-winnable = { move }，还能赢。
preview-wins-in = { move }，{ $moves }步能赢。
preview-lost = { move }，会输。
preview-unknown = { move }：电脑不确定。
preview-thinking = { move }：思考中…

graph = 图表
graph-chances = 胜率
graph-chances-note = 估计值
graph-proved-lost = 已证明是死局
graph-stretch = { $isOne ->
    [true] 第{ $first }步
   *[false] 第{ $first }至{ $last }步
  }
bar-summary = 总结
bar-bookmarks = 书签
bar-share = 分享
bar-moves = 步骤
bar-back = 后退
bar-forward = 前进
graph-safety = 安全度
graph-safety-note = 还能赢的走法所占比例
graph-length = 还需步数
graph-length-note = 已知最短的赢法
graph-deal = 开局
graph-lost = 死局

moves = 您的走法
moves-row = 第{ $step }步：{ move }。
moves-earlier = 前面的步骤
moves-later = 后面的步骤
moves-seconds = { $seconds }秒
moves-took = 用了{ $seconds }秒。
moves-undone = 试过又撤销了
moves-tried = 在这里试过
mark-fatal = 输在这步
mark-only = 唯一走法
mark-costly = 多{ $cost }步
mark-bookmark = 书签

options = 现在的走法
options-count = { $moves }种中{ $wins }种能赢
options-none = 已经无牌可走了。
option-wins-in = { $moves }步能赢
option-winnable = 能赢
option-lost = 会输
option-unknown = 不确定
option-thinking = 思考中

summary = 小结
summary-working = 正在分析这一局…
summary-unknown = 电脑没能计算，看不出这局在哪一步定了胜负。
turning-untouched = 一步都还没走。
turning-never = 这局从一开始就赢不了。
turning-unsure = 电脑不确定这局在哪一步定了胜负。
turning-fatal = 胜负定在第{ $step }步，当时{ $moves }种走法中有{ $wins }种还能赢。
turning-narrow = 最险的是第{ $step }步，当时{ $moves }种走法中有{ $wins }种还能赢。
turning-safe = 这局从未有过危险：每一步无论怎么走都还能赢。
summary-decided = 第{ $step }步之后，就只剩收牌了。
summary-open = 这局还能赢。
habit-stranding-advice = 挖牌之前，先数清挡路的牌，想好每张之后的去处。
habit-chasing = 为下一张跟不上的牌花掉空间
habit-chasing-advice = 为小牌花空间之前，先看看同花色的下一张在哪里。
habit-parking = 牌在列里有地方接，却占用空间
habit-parking-advice = 用空当或空列之前，先找找已经露出或快要露出的落脚牌。
habit-early-parking = 过早占用空当
habit-early-parking-advice = 挪动没有好处时，就让牌留在原处。
habit-rushing = 把还能用来接牌的牌回收了
habit-rushing-advice = 回收一张牌之前，先看看能接在它上面的两张牌在哪里。
habit-burying = 压住正等着回收的牌
habit-burying-advice = 往一列上接牌之前，先看看里面有没有小牌。
habit-spoiling = 毁掉别的牌需要的落脚处
habit-spoiling-advice = 把牌放进空当或压住之前，先看看还有什么牌能接在它上面。
habit-pinning = 往该先挪走的牌上接牌
habit-pinning-advice = 接牌之前，先想想那张牌或那组顺子是不是得先挪走。
habit-stranding = 挖牌时没想好怎样腾出空当
habit-squandering = 把最后的空间给错了牌
habit-squandering-advice = 占用空列或最后一个空当之前，先比较放哪张牌最划算。
habit-missing-column = 没看到可以清空的列
habit-missing-column-advice = 决定走法之前，先找找有没有能清空的列。
habit-wrong-column = 挖错了列
habit-wrong-column-advice = 即使别的牌看起来更近，也要挖挡路的牌有去处的那一列。
habit-hurrying = 有不花空间的走法却先用空间
habit-hurrying-advice = 用掉空间之前，先看看不花空间的走法能走到哪里。
habit-keeping-parked = 让牌一直留在空当里
habit-keeping-parked-advice = 空当快满时，去挖能让这些牌落脚的牌。
habit-giving-up = 放弃还能赢的牌局
habit-giving-up-advice = 放弃之前，把每组顺子以及空当里和已回收的牌，都在各列上试一试。

## Puzzles

puzzles = 残局
puzzles-play = 下一道残局
puzzles-solved = 独立解出，共{ $all }道
puzzles-number = 残局编号
puzzles-open = 打开
puzzles-day = 每日残局
puzzles-day-note = { $date }，{ $isSolved ->
    [true] 已解出
   *[false] 大家同解一道
  }
puzzles-day-share = 分享每日残局
puzzles-day-lines = { $isSolved ->
    [true] 我解开了{ $date }的空当接龙残局，您呢？
   *[false] 您能解开{ $date }的空当接龙残局吗？
  }
rating-note = 分数是根据每道残局的解法估算的，并非来自玩家的成绩。
rating-history = 最近{ $count }道残局，您的等级分从{ $first }变为{ $last }
own = 来自您的牌局
own-due = 有{ $count }局输掉的牌等您扳回
own-waiting = { $days }天内有{ $count }道会再出现
own-none = 输掉的牌局的转折点会出现在这里
puzzle-numbered = 残局{ $number }
puzzle-lesson = 第{ $number }课
puzzle-posed = { $name }。{ $task }。
task-card = 在{ count-moves }内回收{ CARD($card) }
task-column = 在{ count-moves }内清空一列
puzzle-left = 还剩{ $left }步
puzzle-is-solved = 已解出
puzzle-is-failed = 未解出
puzzle-moves-left = 还剩{ count-moves }。
puzzle-step = { $step }/{ $steps }
puzzle-your-rating = 您的等级分
puzzle-warm-up = 热身
puzzle-leave = 离开残局
puzzle-advice = 教练
puzzle-judging = 正在确认这局还能不能赢…
puzzle-unsure = 电脑不确定这局能不能赢，所以这次不计成绩。
puzzle-solved = 解出来了。
puzzle-out-of-moves = 步数用完了。
puzzle-no-way = 剩下的步数已经不够了。
puzzle-lost = 这样走就输了。
puzzle-met-but-lost = 目标达成了，可是成了死局。
puzzle-slip = 错在第{ $step }步：{ move }。
puzzle-gain = { $usedUndo ->
    [true] 因为撤销过，加分减半：
   *[false] {""}
  }您的等级分{ $change ->
    [0] 仍是
   *[other] 加{ $change }分，升到
  }{ $rating }。
puzzle-loss = 您的等级分减{ $change }分，降到{ $rating }。
puzzle-unrated-hint = 用了提示，不计分。
puzzle-unrated-first = 第一题不计分，从下一题开始计分。
puzzle-unrated-again = 每道残局只有第一次打开时计分。
puzzle-unrated-retry = 只有第一次尝试计分。
puzzle-lesson-progress = { $left ->
    [0] 这是本课的最后一题。
   *[other] 同样的思路还有{ $left }题。
  }
puzzle-course-done = 课程全部学完了。接下来试试残局吧。

themes = 专项练习
theme-count = { $solved }/{ $tried }
form-strong = 拿手
form-weak = 还要多练
theme-digging = 挖出一张牌
theme-digging-note = 给压着它的牌都找好去处
theme-digging-point = 只要顺序对，每张挡路的牌都有去处。
theme-column = 清空一列
theme-column-note = 最短的列未必清得最快
theme-column-point = 多一个空列，能移动的顺子就长一倍。
theme-run = 借空当移顺子
theme-run-note = 先数好空位，再往里放
theme-run-point = 移动这组顺子，得用上所有的空位。
theme-room = 腾地方
theme-room-note = 腾出空当，再用一次
theme-room-point = 有张牌必须看准时机离开空当。
theme-parent = 选对落脚牌
theme-parent-note = 两张都能接，只有一张对
theme-parent-point = 有张牌能接在两处，但只有一处行得通。
theme-hold-back = 留牌不收
theme-hold-back-note = 虽然能回收，留着还有用
theme-hold-back-point = 有张牌本可以回收，但得留下当落脚牌。
theme-take-back = 取回一张牌
theme-take-back-note = 回收了也能再拿回来
theme-take-back-point = 有张牌必须从回收区取回。
theme-trap = 避开陷阱
theme-trap-note = 有一条路能达成目标，却会输
theme-trap-point = 另一条路也能达成目标，却会输掉这局。

## The course

learn = 学玩空当接龙
learn-all = 本课进度
learn-title = { $number }. { $title }
learn-next = 开始第{ $number }课
learn-play = { $done ->
    [0] 试试第{ $number }课
   *[other] 第{ $number }课：已解出{ $done }/{ $all }题
  }
course-home = 回收
course-home-tip = 每种花色从A开始依次回收。轮到哪张牌，点一下就能收上去。
course-build = 从大到小接牌
course-build-tip = 一张牌可以接在比它大1点、红黑相反的牌上。把挡路的牌移开吧。
course-cells = 空当
course-cells-tip = 在列里没处接的牌，可以先放进空当。空当要留给这样的牌。
course-cells-text = 尽量留着空当。放牌进去之前，先想好它怎么出来。
course-runs = 顺子
course-runs-tip = 按顺序接好的牌可以一起移动：张数最多是空着的空当数加一，另有一个空列时还能翻倍。
course-spaces = 空列
course-spaces-tip = 找找哪一列的每张牌都有去处。
course-spaces-text = 争取清空一列，再放上一张大牌，好往下接。
course-room = 腾地方
course-room-tip = 空当不够用时，看看里面有没有哪张牌能接回列里。
course-room-text = 空当只是借用一下。里面的牌一有落脚牌就移过去，空当便又能用了。
course-parent = 选对落脚牌
course-parent-tip = 有张牌能接在两处。想想哪张落脚牌以后还要用。可以拖过去，或再点一下换一处。
course-parent-text = 除了K，每张牌都有两张落脚牌。压住哪一张，它和它压着的牌就都动不了，所以要压不太急用的那张。
course-hold-back = 留牌不收
course-hold-back-tip = 这里有张牌马上就能回收。先留着：另一张牌要接在它上面。
course-hold-back-text = 别急着只收一种花色，小牌也许还要用来接牌。能接在它上面的两张牌都回收了，这张牌就可以放心回收。
course-take-back = 取回
course-take-back-tip = 您要用的落脚牌已经回收了。把它从回收区拖回来。
course-take-back-text = 回收区最上面的牌可以取回到列里或空当里。虽然多花一步，却可能是某张牌唯一的出路。
course-look-ahead = 多看几步
course-look-ahead-tip = 达成目标的走法，不是每种都还能赢。动手之前，先看看后面还能怎么走。
course-look-ahead-text =
    先看再走。找到A和2，想好怎么把它们挖出来。
    发出的每一局都能赢，“撤销”随便用。卡住了？“提示”会告诉您能赢的一步。“胜负灯”显示还能不能赢，“倒回”带您回到还能赢的地方。

## Bookmarks

bookmarks = 书签
bookmarks-note = 记下这个局面，方便以后回来
bookmarks-name = 起个名字（可不填）
bookmarks-add = 给这个局面加书签
bookmarks-none-yet = 先走一步，就可以给局面加书签，方便以后回来。
bookmarks-place = { $moves ->
    [0] 开局
   *[other] 第{ $moves }步
  }
bookmarks-rename = { $place }的书签名称
bookmarks-jump = 跳到{ $place }
bookmarks-remove = 删除{ $place }的书签

## What is wrong with a board, a move, a link or a file

lines = { $isOneLine ->
    [true] 第{ $first }行
   *[false] 第{ $first }至{ $last }行
  }
table-range = 局号从1到{ $highest }。
fault-too-large = 输入的内容超过1 MB，远远大于任何牌面或解法。
fault-too-many-lines = 输入的内容超过{ $most }行，远远多于任何牌面或解法。
fault-no-number = 缺少局号。{ table-range }
fault-not-a-number = { QUOTE($text) }不是局号。{ table-range }
fault-no-such-table = 没有{ QUOTE($text) }这一局。{ table-range }
fault-other-deal = { QUOTE($text) }是 { $program } 独有的牌局，这里没有相同的局号。请改为粘贴牌面。
fault-no-such-puzzle = 没有{ QUOTE($text) }这道残局。残局编号从1到{ $highest }。
fault-no-such-lesson = 没有{ QUOTE($text) }这一课。课程编号从1到{ $highest }。
fault-no-such-theme = 没有{ QUOTE($text) }这个专项。可选的有：{ $themes }。
fault-not-a-card = 第{ $line }行：{ QUOTE($text) }不是一张牌。
fault-no-cards = 没有找到牌。牌面应有八行，每行像“JD KD 2S 4C”这样写。
fault-doubled = 第{ $line }行：{ $code }（{ CARD($card) }）出现了两次，第一次在第{ $first }行。
fault-missing = { lines }：{ missing-cards }
missing-cards = { $count ->
    [1] 缺少{ $codes }（{ CARD($card) }）。
   *[other] 缺少{ $codes }{ $more ->
        [0] {""}
       *[other] ，以及另外{ $more }张
      }。
  }
fault-column-count = { $count ->
    [0] 内容里有0列
    [1] 第{ $first }行有1列
   *[other] 第{ $first }至{ $last }行共有{ $count }列
  }，而牌面应有{ $columns }列。{ $count ->
    [10] 如果是海港塔接龙，请在第一行写“Game: seahaven”。
   *[other] {""}
  }空列请写一个半角冒号。如果每行写的是横排，请以“Row”开头，空位写成短横线。
fault-two-readings = 第{ $first }至{ $last }行有两种读法。如果每行是一列，请以半角冒号开头；如果是横排，请以“Row”开头，空位写成短横线。
fault-loose-rows = 第{ $first }至{ $last }行的横排凑不成{ $columns }列。每排请写满{ $columns }个位置，空位写成短横线。
fault-no-such-game = 没有{ QUOTE($text) }这种玩法。可选的有：{ $games }。
fault-not-a-cell-count = { QUOTE($text) }不是空当的个数。
fault-cell-count = { game }有{ $fewest ->
    [0] 0到{ $most }
   *[other] { $most }
  }个空当，不能是{ $cells }个。
fault-cells-overfull = 第{ $line }行：{ $cells }个空当放不下{ $cards }张牌。
fault-eight-cells = 第{ $line }行有八个空当。请在第一行写明玩法，如“Game: eight-off”或“Cells: 8”。
fault-illegal-move = 第{ $step }步{ QUOTE($text) }不合规则。
fault-not-a-move = 第{ $step }步{ QUOTE($text) }无法识别。每步要写起点和终点，如2h、3a或52，备注请放在括号里。
fault-no-moves = 没有找到走法。走法的写法如2h、3a或52。
fault-no-table = 没有找到牌面或局号。请粘贴八列牌，或局号（如#617）和走法。
fault-two-numbers = { $first }和{ $second }都可能是局号。请只粘贴对的那个，有走法也可以带上。
fault-kpat-save = 这是 KPat 的存档，其中的走法无法读取。如果是空当接龙，粘贴 #{ $deal } 即可从头玩起。
fault-nothing-to-watch = 没有可观看的走法。请在牌面或局号后面粘贴解法。
fault-not-a-date = { QUOTE($text) }不是日期。请按年、月、日来写：2026-12-25。
fault-garbled-link = 链接在{ QUOTE($text) }处不完整或有乱码。
fault-no-such-mode = 没有{ QUOTE($text) }这种模式。可选的有：{ $modes }。
fault-no-such-screen = 没有{ QUOTE($text) }这个页面。可选的有：{ $screens }。
fault-too-many-moves = 链接里的走法超过{ $most }步，远远多于任何一局。
fault-moves-without-table = 链接里有走法，却没有局号或牌面。
fault-cut-off-challenge = 挑战链接不完整或有乱码。请让朋友把完整的链接再发一次。
fault-false-challenge = 挑战里的走法赢不了那一局，所以没有成绩可比。
fault-cut-off-game = 牌局链接不完整或有乱码。请从另一台设备把完整的链接再发一次。
fault-code-length = 关联码应有 { $length } 个字母和数字，这里有 { $count } 个。
fault-code-character = 关联码输错了：其中不会有{ QUOTE($text) }。
fault-code-mistyped = 关联码输错了，请逐组核对。
fault-code-for-circle = 这是圈子的邀请码，或是输入有误。加入圈子请到“朋友”页。
fault-code-for-devices = 这是关联设备用的关联码，或是输入有误，并非圈子的邀请码。
fault-list-empty = 没有找到局号。请写成“1-3000, 3002”这样，或每行写一个。
fault-list-binary = 这不是文本文件。请把表格另存为 CSV，或复制那一列粘贴到这里。
fault-list-encoding = 表格中有些文字无法读取。请另存为“CSV UTF-8”，或复制单元格粘贴到这里。
fault-list-comma = 第{ $line }行：{ QUOTE($text) }可能是{ QUOTE($one) }，也可能是{ QUOTE($two) }。请去掉逗号，或在逗号后加个空格。
fault-list-backward = 第{ $line }行：范围{ QUOTE($text) }前后写反了。
fault-not-a-count = { QUOTE($text) }不是局数。
fault-played-alone = 请再填写赢的局数或输的局数。
fault-totals-disagree = 赢和输的局数之和应等于玩的局数。三项中填两项即可。
fault-streak-over-wins = 连胜局数不能多于获胜局数。
fault-streak-over-best = 当前连胜不能多于最长连胜。
fault-file-too-large = 这个文件超过500 MB，太大了，不会是战绩簿。
fault-file-empty = 这个文件是空的。
fault-file-damaged = 这份战绩簿不完整或已损坏。请重新导出。
fault-file-foreign = 这个文件不是战绩簿。
fault-file-newer = 这份战绩簿来自更新版本的游戏。请先更新游戏。
fault-false-win = 记录上写着赢了，但照它的走法并没有赢。

## The lobby

lobby-standing = { $standing ->
    [fresh] 可以开始
    [over] 已结束
    [open] 已在桌上
   *[playing] 进行中
  }
lobby-continue = 继续
lobby-progress = { $time } · { count-moves }
choose-any = 随便来一局
lobby-learn = 学习
box-freecell = 减少空当
lobby-evening-note = { $streak ->
    [0] 今天大家同玩一局
    [1] 今天大家同玩一局
   *[other] 今日牌局 · 连赢{ $streak }晚
  }
lobby-evening-won = 今晚这局已赢。
lobby-tour-note = 已赢{ $won }局，共{ $all }局
lobby-rating = 等级分 { $rating }
lobby-puzzles-note = 几步就能解
choose = 选择玩法
choose-note = 各种难度，各种规则
choose-any-note = { $all }局经典牌局中的一局
choose-number-note = 输入局号发牌
choose-shuffle-note = 从没有人玩过的一局
other-rules = 其他规则
box-hard = 困难空当接龙
box-freecell-note = 也可增加
box-bakers-note = 按花色接牌
box-eight-off-note = 八个空当
box-seahaven-note = 十列
box-forecell-note = 开局空当已满
close = 关闭
menu = 菜单
menu-private = 菜单（无痕模式）
menu-aside = 暂存的牌局
menu-aside-count = { menu-aside }（{ $games }）
menu-aside-none = 没有其他暂存的牌局。
menu-resume = 继续{ $table }
menu-progress = { count-moves }，{ $time }{ $isPractice ->
    [true] ，练习
   *[false] {""}
  }
menu-give-up = 放弃
menu-give-up-table = 放弃{ $table }
box-hard-note = 三个空当
menu-evening = 晚间牌局
menu-this-game = 本局
menu-show-note = 看电脑怎么走
menu-show-warning = 让电脑走完就算输
menu-club = 俱乐部
menu-book = 战绩簿
menu-book-note = 统计
menu-code-licences = 代码许可
menu-art-licences = 美术许可
menu-full-screen = 全屏
menu-leave-full-screen = 退出全屏
menu-go-private = 无痕模式
menu-go-private-note = 不留任何记录。现在这局会在这里等您
menu-leave-private = 退出无痕模式
menu-leave-private-note = 本次访问的牌局将被清除

family-cells = { game }的空当数
cells-note = 要几个？越少越难，不过发出的每一局都能赢。
family-reminder = { $buildsBySuit ->
    [true] 同花色从大到小接。
   *[false] 红黑相间，从大到小接。
  }{ $onlyKingsFill ->
    [true] 空列只能放K。
   *[false] {""}
  }

## Settings

settings = 设置
setting-language = 语言
language-auto = 跟随浏览器
report-no-language = 这种语言没能加载。请检查网络后再选一次。
settings-room = 牌室
settings-cards = 纸牌
settings-motion = 动画和声音
settings-visit = 本次访问
room-green = 绿绒厅
room-night = 夜色厅
room-linen = 亚麻厅
room-claret = 酒红书房
room-claret-feat = 完胜10局
room-harbour = 海港厅
room-harbour-feat = 在织锦之旅中赢25局
room-observatory = 观星台
room-observatory-feat = 登上天梯第5级
room-plum = 紫梅厅
room-plum-feat = 在日历中获得一枚月度奖牌
room-locked = { $name }：{ backs-progress }
setting-followsSystem = 夜色跟随系统
setting-followsSystem-note = 设备用深色模式时，换到夜色厅
setting-face = 牌面样式
face-house = 招牌
face-jumbo = 大字
face-minimal = 简洁
setting-cascade = 胜利动画
cascade-any = 随牌局变化
cascade-wheel = 转轮
cascade-bounce = 纸牌弹跳
cascade-fountain = 喷泉
cascade-ribbon = 彩带
settings-play = 操作
setting-windowsHabits = Windows 习惯
setting-windowsHabits-note = 先点牌再点去处，双击放进空当，用不着的牌自动回收
setting-lightsNextCards = 点亮该收的牌
setting-lightsNextCards-note = 回收区接下来要的四张
setting-shadesBuried = 压住的牌变暗
setting-shadesBuried-note = 只有能拿起的牌和顺子保持明亮
setting-hidesNarration = 隐藏解说
setting-hidesNarration-note = 仍会显示提示和不能走的原因
setting-tapSelects = 点一下先选中
setting-tapSelects-note = 先点牌，再点要放的地方
setting-sendsSafeHome = 自动回收
setting-sendsSafeHome-note = 别的牌都用不着它时才收
setting-letterKeys = 单键操作
setting-letterKeys-note = 输入52这样的走法，按 Z 撤销
setting-allowsUnchecked = 允许未经验证的随机局
setting-allowsUnchecked-note = 其中有少数赢不了
setting-largeCards = 放大纸牌
setting-largeCards-note = 左右滑动查看牌桌
setting-liesLow = 牌桌靠下
setting-liesLow-note = 竖屏时把牌摆低，方便拇指操作
setting-leftHanded = 左手模式
setting-fourColours = 四色牌
setting-hidesClock = 隐藏计时
setting-hidesRace = 隐藏竞速
setting-hidesRace-note = 不显示朋友当时的进度条
setting-speed = 动画速度
setting-sound = 声音
setting-volume = 音量
setting-vibrates = 振动
setting-vibrates-note = 牌落下时轻振一下（需手机支持）
speed-slow = 慢
speed-normal = 适中
speed-fast = 快

## Questions

keep-playing = 接着玩
leave = 要离开这局吗？
leave-unfinished = { $table }还没玩完。
leave-practice = 这是练习局，离开不影响成绩。
leave-unstarted = 您自己还没走过牌，离开不影响成绩。
leave-loss = 离开算输一局{ $streak ->
    [0] {""}
    [1] ，连胜记录（1局）也会中断
   *[other] ，您的{ $streak }连胜也会中断
  }。
leave-ladder = 离开算输，本次攀登将止于第{ $rung }级。
leave-match = 与{ $name }的对决也将判负。
leave-confirm = 开新一局

give-up = 要放弃{ $table }吗？
give-up-keep = 留着
give-up-confirm = 放弃

show-me = 让电脑来走吗？
show-me-stakes = { $table }如果由电脑走完，就算您输。及时停下，您仍然可以赢，只是不计入用时和步数的最佳纪录。
show-me-one = 只想走提示的这一步，请点发光的牌。
show-me-confirm = 让电脑走
outlook = 打开胜负灯？
outlook-text = 每走一步，灯都会显示还能不能赢。这算用了帮助，赢了也不算完胜。之后的牌局里它会一直亮着，直到您关掉。
outlook-confirm = 打开

## A table by number, or pasted

number = 选局
number-label = 局号
number-note = 从1到{ $highest }
number-deal = 发牌
number-instead = 玩第{ $deal }局

paste = 粘贴牌局
paste-label = 牌面或局号，
paste-note = 有走法也可以一起贴上
paste-links = 挑战、邀请、其他设备上的牌局或设备关联码也可以粘贴在这里。
paste-watch = 观看
paste-play = 开始玩

## Sharing

share = 分享
share-table = 牌局链接
share-table-note = 同样的牌，从开局玩起
share-position = 局面链接
share-position-note = 牌现在的样子
share-replay = 回放链接
share-replay-note = 可以观看您走的每一步
share-puzzle = 残局链接
share-puzzle-note = 同样的局面和目标，不含您的走法
share-step = 这一步的链接
share-step-note = 在复盘中打开，走到当前这一步
share-board = 牌面文本
share-board-note = Freecell Solver 格式
share-board-with-rules = 文本，开头注明规则
share-moves = 走法文本
share-moves-note = 标准记法
share-copied = { $what }：已复制。
share-failed = 浏览器没能复制。上面的内容已选中，请自己复制一下。
share-text = 要复制的文本

## Another device

hand-over = 换台设备接着玩
hand-over-note = 用二维码或链接带走这一局
hand-over-text = 在另一台设备上扫码或打开链接，就能接着玩，继续计时，成绩照算。把一边的战绩簿导入另一边时，这局的两份记录会合成一份。
hand-over-code = 链接的二维码
hand-over-link = 本局的链接
hand-over-too-long = 这局太长，二维码装不下，请发送链接。
hand-over-no-link = 这局太长，链接装不下。请在这里导出战绩簿，再到另一台设备上导入。
hand-over-no-game = 现在没有进行中的牌局。先走一步，就能到别的设备上继续。
the-link = 链接
copy-link = 复制链接
link-local-only = 其他设备打不开这台电脑的链接。请连上网络，并加上 --host 0.0.0.0 启动游戏。
link-on-iphone = 在 iPhone 上，链接会用 Safari 打开。若要用已安装的游戏，请把链接复制到其中的“{ set-up } → { set-up-paste }”。

## Challenges

challenge = 向朋友挑战
challenge-answer = 回应挑战
challenge-named = 挑战{ $name }
challenge-answer-text = 链接包含{ $table }双方的走法。{ $name }会看到谁赢了，比分也会随之更新。
challenge-private = 当前是无痕模式，朋友会看到一位新对手，比分只在本次访问中有效。
challenge-how = 挑战就是您赢过的一局。朋友用同样的牌来打，然后回应。
challenge-new-table = 打一局新的
challenge-new-table-note = 获胜后发送链接
challenge-last-win = 发送上一场胜局
challenge-in-circle = 您的圈子成员
challenge-by-link = 用链接发给任何人
circles = 圈子
circles-note = 一起玩晚间牌局的小组
circles-private = 无痕模式不能使用圈子。请先在设置中退出无痕模式。
circles-no-relay = 本站没有中转服务，因此没有圈子。用链接挑战不受影响。
circle-unnamed = 您的圈子
circle-played = 今晚已玩：{ $played }/{ $members }
circle-closed = 已更换邀请
circle-your-name = 您的名字
circle-title = 圈子名称（可不填）
circle-needs-name = 请填写名字，方便其他人认出您。
circle-start = 创建圈子
circle-have-invitation = 我有邀请
circle-join = 加入圈子
circle-join-text = 圈子成员每晚玩同一局并比较成绩，无需账号。
circle-shares = 圈子只会得到您的名字、从今天起每个晚间牌局的首次尝试，以及您与成员之间的挑战。战绩簿不会共享，本站也无法读取任何内容。
circle-code-field = 邀请链接或邀请码
circle-join-confirm = 加入
circle-joining = 正在加入…
circle-already = 您已在这个圈子里：{ $title }。
circle-open = 打开
circle-gone = 您不在那个圈子里。
circle-tab-tonight = 今晚
circle-tab-month = 本月
circle-earlier = 前一晚
circle-later = 后一晚
circle-members = { $members }位成员
circle-won = 胜
circle-not-won = 未获胜
circle-not-played = 还没玩
circle-locked = 您玩过之后才会显示走法。
circle-tap-row = 点选一行，可与您的牌局并排对比。
circle-rule = 只计首次尝试。用的帮助少者在前，其次比用时。
circle-evenings-won = 获胜的晚数
circle-month-note = 玩了{ $played }晚，完胜{ $clean }晚
circle-month-rule = 首次尝试即获胜的晚间牌局计入成绩。相同时比完胜次数，再比总用时。
circle-play = 玩今晚的牌局
circle-place = 暂列{ $played }人中第{ $rank }名
circle-see-standings = 查看排名
circle-invite = 邀请
circle-invite-text = 同一个链接人人可用，最多{ $most }位成员。
circle-or-type = 或在“{ circle-have-invitation }”中输入
circle-invite-note = 持有链接的人都能加入并查看圈子的成绩，但看不到任何人的战绩簿。您自己的其他设备请用“{ devices-link }”。
circle-challenge = 挑战一位成员
circle-settings = 名称与成员身份
circle-renew = 更换邀请
circle-renew-note = 用于移出某人
circle-renew-text = 旧链接将对所有人失效。请把新链接发给要留下的人。他们加入后，各自的成绩会恢复。
circle-leave = 退出圈子
circle-leave-text = 您的名字和成绩会从所有人的排名中移除。您的牌局和对手仍留在战绩簿中。如果重新加入，成绩从那天起计算。
circle-standing-offline = 没有连接。这是最近收到的排名，您的成绩稍后会发出。
circle-standing-refusing = 本站的中转服务繁忙或已关闭，您的成绩稍后会发出。如持续如此，请更换邀请。
circle-standing-full = 圈子在本站已没有空间。更换邀请即可重新开始。
circle-standing-no-storage = 浏览器无法保存排名，存储空间可能已满或被禁用。
circle-standing-closed = 有成员更换了邀请。请索取新的邀请，加入后您的成绩会一并带过去。
circle-passed-over = 已忽略的损坏或伪造文件：{ $count }个。
challenge-text = 链接里有{ $table }和您的成绩：用时{ $time }，共{ count-moves }。朋友能看到这个成绩，但要玩完才能看您的走法。
challenge-not-own = 只有您自己一步步赢下的牌局才能用来比赛。这个链接可以让朋友玩同一局。
challenge-too-long = 这次胜局太长，链接装不下。这个链接可以让朋友玩同一局。
challenge-name = 您的名字（可不填）
rival-unnamed = 朋友
rival-you = 您
rival-challenges = { $name }向您挑战：{ $time }（{ $help }）。先比谁用的帮助少，再比用时。
rival-awaits = 赢下这一局，即可向{ $name }发起挑战。
rival-to-beat = 目标：{ $time }
race-home = 张
race-begins = 您在与{ $names }竞速，进度按其当时的节奏重现。
race-unscored = 您在与{ $name }竞速，对方用时{ $time }。这局不计入比分。
rival-level = 一秒不差
rival-by-seconds = 相差{ $seconds }秒
rival-by-time = 相差{ $time }
friends = 朋友
lobby-your-turn = 轮到您了
rivals = 对手
rivals-none = 把您赢过的一局发给朋友，俱乐部会为你们记分。
rival-them = 对方
rival-your-turn = 轮到您了
rival-waiting = 等待{ $name }
rival-last = { $winner ->
    [first] 您赢了
    [second] 您输了
   *[neither] 平局
  } · { $day }
rival-remove = 移除对手
rival-remove-text = 比分和待回应的挑战将被永久删除。您的牌局仍留在战绩簿中，对方不会收到通知。
rival-remove-one = 移除
rival-remove-confirm = 确认移除
match-rule = 获胜优于放弃。都获胜时，先比谁用的帮助少，再比用时。撤销算的帮助比提示少。
match-trust = 胜局会重放核对。用时和帮助以各自申报为准。
match-evening = 您在那晚牌局的首次尝试就是您的回应。
match-you-won = 您赢了
match-won = { $name }赢了
match-level = 平局
match-by-outcome = 一方获胜，一方放弃
match-by-help = 用的帮助更少
match-gave-up = 已放弃
match-after-moves = 走了{ count-moves }
match-gave-up-after = { count-moves }后放弃
help-none = 未用帮助
help-undo = 用了撤销
help-hint = 用了提示
help-solver = 用了电脑
match-score = 您 { $wins }，{ $name } { $losses }
match-no-score = 只比速度，不计比分
match-answered = { $name }已回应
match-against = 对阵{ $name }
match-result = 查看结果
match-rematch = 再战
match-send-challenge = 发送挑战
match-needs-link = 发出链接后就轮到对方。
match-by-circle = 挑战由圈子转达，无需发送链接。
match-gone = 战绩簿中没有这场对决
match-not-yours = 该挑战不是从此浏览器发出的，因此不计比分。如果是您发出的，请在当时所用的浏览器中打开此链接。
compare = 并排对比
compare-race = 已回收张数
compare-moment = 显示的时刻
compare-watch = 看对方怎么走
evening-lines = 您的成绩
evening-lines-copy = 复制发给朋友
evening-lines-title = Golden Thread，{ $date }晚间牌局
evening-lines-figures = 赢了，用时{ $time }，共{ count-moves }{ $par ->
    [0] {""}
   *[other] （标准{ $par }步）
  }{ $isClean ->
    [true] ，完胜
   *[false] {""}
  }
evening-lines-attempt = 本局第{ $number }次尝试

## A win

win = 您赢了！
win-well-played = 打得漂亮
win-again = 再玩一次
win-not-counted = 这局在战绩簿里不算赢。
win-practice = 这是练习局，不计入战绩。
win-guided = 教学局到此结束。从下一局起，胜局会记入战绩簿。
win-streak = 连胜{ $streak }{ $isEvenings ->
    [true] 晚
   *[false] 局
  }
win-best-time = 这是您最快的一次。
win-fewest-moves = 这是您步数最少的一次。
win-solver-helped = 电脑代走了{ count-moves }，不计最佳纪录。
win-hinted = 您借助提示获胜。
win-prize = 获得新牌背
win-new-room = 开启新牌室
seal-won = 获胜
seal-clean = 完胜
seal-par = 达标
win-by-solver = 电脑走完了
win-all-home = 所有的牌都回收了
win-time = 用时
win-par = 标准步数
win-under-par = 您比标准步数还少{ count-moves }！
win-on-par = 正好是标准步数。
win-over-par = 电脑赢这局用{ $par }步。
win-next = 下一局
win-rating = 您的等级分现在是{ $rating }（{ $change }）。
win-use-back = 换上
win-back-in-use = 使用中

## The club book

book = 战绩簿
book-record = 战绩
book-progress = 进步
book-tour = 织锦之旅
book-log = 牌局记录
book-devices = 设备
book-opening = 正在打开战绩簿…

record-variant = 其他玩法
record-played = 已玩
record-won = 获胜
record-rate = 胜率
record-streak = 当前连胜
record-best-streak = 最长连胜
record-wins-in-a-row = 连续获胜的局数
record-evenings-in-a-row = 连续获胜的天数
record-clean = 完胜
record-clean-note = 没用任何帮助
record-helped = 借力获胜
record-helped-note = 用过撤销或提示等
record-carried = 含从以前的程序转入的{ $won }胜{ $lost }负。
history-count = 这局您玩过{ count-played }，赢了{ $won }次。
count-played = { $played }次
history-best = 您的最佳成绩：用时{ $time }，{ count-moves }。
trend-recent = 最近的牌局
trend-recent-note = 每局用了几分钟
trend-rate = 胜率
trend-rate-note = 从您在这里的头几局到最近
trend-time = 用时
trend-time-note = 获胜用时的中位数，从最早到最近
trend-par = 多走步数
trend-par-note = 抽取部分胜局，看比标准步数多几步，从最早到最近
trend-blank = 满六局才能看走势。
trend-label = { $trend }：从{ $first }到{ $last }
record-best-time = 最快用时
record-median = 用时中位数
record-median-note = 只算胜局
record-fewest = 最少步数

chart-blank = 您的牌局会在这里画成图表。
chart-label = 最近{ count-games }，赢了{ $won }局
chart-bar = { $table }：{ $outcome ->
    [won] 胜
   *[lost] 负
  }，{ $time }
chart-won = 胜
chart-lost = 负
chart-best = 最佳
chart-latest = 最近

calendar = 日历
calendar-earlier = 上个月
calendar-later = 下个月
calendar-day = { $date }{ $mark ->
    [won] ，晚间牌局已赢
    [played] ，晚间牌局已玩
   *[none] {""}
  }{ $isSolved ->
    [true] ，残局已解
   *[false] {""}
  }
medal-marks = { $marks }个标记
medal-more = 再得{ $marks }个可获{ $metal ->
    [bronze] 铜牌
    [silver] 银牌
   *[gold] 金牌
  }
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
medal-none = 没有奖牌
progress-rating = 您的整局等级分
progress-too-few = 再玩{ $games }局就会显示。
progress-rule = 只计算每个分级牌局的第一次尝试。完胜算全胜，用过撤销算一半，用过提示算输。
progress-month = 本月 { $change }
progress-history = 您的等级分从{ $first }变为{ $last }
progress-grade = 按难度
progress-won = 获胜
progress-clean = 完胜
progress-over-par = 超出标准
habit-title = 最近{ $games }局中代价最大的习惯
habit-count = 在输掉或用了帮助的{ $games }局中，有{ $cases }局的转折点与它有关。
habit-move = 第{ $step }步
habit-practise = 练习
habit-none = 暂时没有。同一个习惯左右了三局之后，才会列在这里。
habit-working = 教练正在查看您的牌局：{ $done }/{ $all }。
suits = 适合您
suits-note = 按您的等级分发一局新牌
ladder = 天梯
ladder-rule = 不能撤销，没有帮助。一局比一局难。
ladder-rung = 第{ $rung }级
ladder-note-open = 从第{ $rung }级继续攀登
ladder-note-best = 不能撤销，没有帮助。最好成绩是第{ $rung }级
ladder-reached = 登上第{ $rung }级
ladder-here = 您在这里
ladder-next = { ladder-rung }：{ $grade }
ladder-best = 最好成绩：{ $rung }
ladder-top = 您已登上天梯之顶。
ladder-climb = 攀登第{ $rung }级
ladder-again = 重新攀登
ladder-rest = 歇一歇
ladder-helped = 这局用了帮助，本次攀登到此结束。
ladder-ended-elsewhere = 本次攀登已在另一台设备上结束。
status-ladder = 天梯不能撤销，也没有帮助，输一局即告结束。

backs = 牌背
backs-earned = 已获得{ $earned }款，共{ $all }款
backs-rule = 在这里玩的各类牌局都算。练习局和转入的成绩不算。
backs-progress = { $feat }（{ $done }/{ $needs }）
back-house = 招牌
back-house-feat = 一开始就有
back-saffron = 橙黄
back-saffron-feat = 赢1局
back-claret = 酒红
back-claret-feat = 赢10局
back-midnight = 午夜
back-midnight-feat = 同类牌局连胜5局
back-pearl = 珍珠
back-pearl-feat = 完胜3局
back-regatta = 赛船
back-regatta-feat = 3分钟内获胜，不让电脑代走
back-ember = 炭火
back-ember-feat = 困难局赢5局
back-amethyst = 紫晶
back-amethyst-feat = 晚间牌局累计赢7天
back-onyx = 黑玛瑙
back-onyx-feat = 同类牌局连胜20局
back-laurel = 桂冠
back-laurel-feat = 赢100局

log-blank = 您玩过的每一局都会列在这里。
log-find = 查找牌局
log-csv = 存为 CSV
log-previous = 上一页
log-next = 下一页
log-range = 第{ $first }–{ $last }条，共{ $all }条
log-by-date = 日期
log-by-table = 牌局
log-by-result = 结果
log-by-time = 用时
log-by-moves = 步数
log-result = { $outcome ->
    [won] { $manner ->
        [clean] 完胜
       *[plain] 胜
      }
    [lost] 负
   *[open] 未完
  }{ $manner ->
    [practice] ·练习
   *[plain] {""}
  }
log-unloadable = 这一局打不开。
log-resume = 继续
log-resume-practice = 当作练习继续
log-retry = 再试

games-and-open = { count-games }，{ $open ->
    [0] 没有进行中的牌局
   *[other] 其中{ $open }局还在进行
  }
keep-holds = 战绩簿里有{ games-and-open }。
backup-heading = 备份文件
export-done = 已导出{ games-and-open }。
backup-never = 还没有在这个浏览器里备份过。
backup-last = 上次备份是在{ $date }。{ $games ->
    [0] 之后还没有新结束的牌局。
   *[other] 之后又结束了{ $games }局。
  }
backup-reminder = 您有{ count-games }只保存在这个浏览器里。
backup-now = 立即备份
not-now = 以后再说
backup-send-label = 发到稳妥的地方
backup-send-note = 用这台设备的分享功能
backup-send = 发送…
backup-send-failed = 没能分享出去。可以点“导出”存成文件。
backup-file-label = 自动更新备份文件
backup-file-note = 每局结束后保存到您选的文件夹。那里已有的备份会并入战绩簿
backup-file-choose = 选择文件夹…
backup-existing-label = 沿用已有的备份
backup-existing-note = 其中的牌局会并入战绩簿，此后自动更新该文件
backup-existing-choose = 选择文件…
backup-file-resume = 继续
backup-file-state = { $standing ->
    [working] 每局结束后都会重新保存{ QUOTE($name) }。
    [failed] 无法写入备份{ QUOTE($name) }，它可能已被移动。
    [unreadable] 备份{ QUOTE($name) }无法作为战绩簿读取，因此保持原样。
   *[other] 备份已暂停，需要您再次允许。
  }
keep-where = { $isPrivate ->
    [true] 现在是无痕模式，页面一关，记录就没有了。
   *[false] 它只保存在这个浏览器里。
  }
keep-unreadable = 有{ $count }条记录当前版本读不了，会照样保留，并一起导出。
export = 导出
export-label = 存成文件
export-note = 留个备份，或转到另一台设备
export-partial = 浏览器没能读取已保存的战绩簿，可能缺少以前的牌局。
import = 导入
import-label = 从文件添加牌局
import-note = 不会重复计算
import-reading = 正在读取文件…
import-done = 已导入{ count-games }。
import-tries = 已导入{ $count }次残局练习记录。
import-matches = 与对手的比分已更新。
import-carried = 已导入从以前的程序转入的成绩。
import-removal = 您在别处删除的转入成绩，这里也已删除。
import-settings = 已采用文件中的设置。
import-none = 没有导入任何牌局。
import-nothing-new = 没有新内容：文件里的牌局都已在战绩簿里了。
import-on-table = 桌上这局的进度已同步。
import-aside = 有{ $games }局还没玩完，放在菜单的“暂存的牌局”里。
import-unreadable = 已搁置{ $count }条读不了的记录。
import-false-wins = 已搁置{ $count }条记录：上面写着赢了，但照它的走法并没有赢。
import-private = 现在是无痕模式，导入的内容只在本次访问中保留。
import-failed = 浏览器没能读取或保存它（{ $error }）。
import-unchanged = 没有任何改动。
erase-label = 清空全部记录
erase-open = 清空…
erase = { $isPrivate ->
    [true] 要清空本次访问的牌局吗？
   *[false] 要清空战绩簿吗？
  }
erase-warning = { $isPrivate ->
    [true] 现在是无痕模式，只会清除本次访问的牌局。要清空浏览器里保存的战绩簿，请先退出无痕模式。
   *[false] 所有牌局（不论是否玩完）、残局等级分和已获得的牌背都会被清除。只有靠导出的文件才能找回。
  }
erase-circles = 您还会退出所有圈子，且无法用文件恢复。
erase-circles-untold = 您已退出圈子，但还未能通知其他成员。如果现在清空，您的名字和成绩会留在排名中。
erase-export = 先导出
erase-keep = 留着
erase-confirm = 全部清空
erase-here = 只清空本设备
erase-everywhere = 清空所有设备
erase-here-text = 只清空本设备会解除关联。其他设备仍保留战绩簿，用关联码可以找回。
erase-here-unsent = 您最近的牌局可能还没同步过去。
erase-everywhere-text = 若清空所有设备，其他每台设备都会先询问。
erase-failed = 浏览器没能清空战绩簿（{ $error }）。

safekeeping = 保管好您的战绩
safekeeping-warning = 使用 Safari，或 iPhone、iPad 上的任何浏览器时，如果上网满七天都没打开过某个网站，浏览器就会清除该网站保存的内容。您的战绩簿也会因此丢失。
safekeeping-code = 最稳妥的办法是关联码。把它记下来，就能在空的浏览器里找回整本战绩簿。
safekeeping-get-code = 获取关联码
safekeeping-install = 安装游戏后，记录就不会被清除。先点这里的“导出”，再点浏览器的“共享”，选“添加到主屏幕”（Mac 上选“添加到程序坞”）。刚装好的游戏没有记录，请到它的“战绩簿”里导入您的文件。不安装也行，隔些日子导出一次就好。
safekeeping-close = 接着玩

## Linked devices

devices-headline = 一本战绩簿，所有设备通用
devices-text = 手机和电脑共用一份战绩，牌局也能从停下的地方接着玩。
devices-sealed = 数据在发出前就已加密，只有您自己的设备能读取。
devices-link = 关联我的设备
devices-have-code = 我有关联码
devices-no-relay = 本站没有中转服务，无法关联设备。整本战绩簿可用备份文件转移，单个牌局可用链接转移。
devices-private = 无痕模式从不同步。要关联本设备，请先在设置中退出无痕模式。
devices-closed = 本设备已不再关联
devices-closed-text = 关联码已在另一台设备上更换。本机的战绩簿完好。要重新关联，请使用那台设备上的新码。
devices-standing-synced = 已是最新
devices-standing-working = 正在更新
devices-standing-offline = 没有连接。您的牌局在本机上是安全的
devices-standing-refusing = 等待本站响应
devices-refusing-text = 中转服务正忙或已关闭。您的牌局在本机上是安全的，恢复后会自动同步。
devices-standing-full = 本站空间已满
devices-full-text = 您的牌局在本机上是安全的，站点管理者腾出空间后会自动同步。
devices-standing-no-storage = 这个浏览器没能保存您的牌局
devices-standing-asking = 也清空本机的战绩簿吗？
devices-asking-text = 您的另一台设备清空了战绩簿，并请其他设备照做。尚未同步给它的牌局会保留。若留着战绩簿，本设备将解除关联。
devices-asking-keep = 保留并解除关联
devices-asking-erase = 本机也清空
devices-alone = 这里没有其他设备使用此关联码。如果您在找战绩簿，请确认这就是当初生成关联码的网址。
devices-only-one = 还没有其他设备加入。如果别的设备上已有关联码，请选“{ devices-have-code }”。
devices-passed-over = 来自其他设备的 { $count } 个文件无法读取，已跳过。请在那些设备上打开游戏，并更新本机的游戏。
devices-yours = 您的设备
devices-last-seen = 最近使用
devices-add = 添加设备
devices-unlink = 解除本设备的关联
devices-lost = 设备丢了？
relay-failed-offline = 连不上本站，所以没有任何改动。请联网后再试。
relay-failed-refusing = 本站的中转服务正忙或已关闭，请稍后再试。
relay-failed-full = 本站空间已满，请稍后再试。
relay-failed-no-storage = 浏览器没能保存这项改动，存储空间可能已满或被禁用。
relay-failed-closed = 这个关联码已被更换。请使用更换它的那台设备上的新码。
relay-failed-invitation-closed = 该邀请已被更换，请向成员索取新的邀请。
relay-failed-circle-full = 该圈子已满，共有50位成员。
device-phone = 手机
device-tablet = 平板
device-desktop = 电脑
device-this = 本设备
device-now = 刚刚
device-name = 设备名称
device-remove = 从列表中移除
device-remove-text = 移除只是整理列表。要禁止某台设备访问，请选“{ devices-lost }”
device-gone = 该设备已不在列表中。
code = 您的关联码
code-point = 用另一台设备的相机对准这里。
code-or-type = 或在“{ devices-have-code }”中输入
code-copy = 复制关联码
code-copied = 已复制
code-keep = 请保管好关联码
code-keep-text = 设备丢失时，也能用它找回战绩簿。请把它记下来，不要给别人看。
code-on-iphone = 在 iPhone 上，链接会用 Safari 打开。要关联已安装的游戏，请打开它，在战绩簿的“{ book-devices }”里输入关联码。
code-none = 没有可显示的关联码。
code-done = 完成
link-question = 关联本设备吗？
link-field = 另一台设备上的关联码
link-text = 本机的战绩簿会与此关联码下的战绩簿合二为一。持有关联码的人都能看到全部内容，所以请只用您自己的码。
link-leaves = 本设备会与目前关联的设备解除关联。
link-already = 本设备已使用此码关联。
link-takes-links = 这里也可以粘贴链接：设备关联、挑战或要接着玩的牌局。
link-confirm = 关联本设备
parting-unlink = 解除本设备的关联吗？
parting-unlink-text = 战绩簿会留在本设备和其他设备上，只是新的牌局不再互通。用同一个码可以重新关联。
parting-unlink-confirm = 解除关联
parting-change-code = 更换关联码吗？
parting-change-code-text = 旧码将永久失效，其他设备全部解除关联。它们保留现有的战绩簿，但不再收到新内容。之后请用新码关联您手头的设备。
parting-change-code-confirm = 更换关联码

## An earlier program's history

carry = 转入以前的成绩
carry-note = 旧程序的战绩和赢过的局号
carry-kept = 已转入：{ $won }胜{ $lost }负，以及{ $tables }个局号
carry-open = 转入…
carry-correct = 修改…
carry-played = 玩的局数
carry-won = 赢的局数
carry-lost = 输的局数
carry-streak = 当前连胜
carry-bestStreak = 最长连胜
carry-list = 赢过的局号，
carry-list-note = 如“1-3000, 3002”，或每行写一个
carry-file = 打开文件…
carry-understood = 识别结果
carry-totals = { $won }胜{ $lost }负，当前连胜{ $streak }局，最长连胜{ $bestStreak }局。
carry-no-tables = 没有局号。
carry-tables = { $count }个局号：{ $list }{ $isCut ->
    [true] 等
   *[false] {""}
  }。
carry-beyond = 有{ $count }个局号超过32000：会保留，但不计入织锦之旅。
carry-impossible = 第11982局赢不了，已略过。
carry-left-out-words = 已略过第{ $line }行，因为其中不只有局号：{ QUOTE($text) }。
carry-left-out-heading = 已略过第{ $line }行，因为上方的标题未必表示赢：{ QUOTE($text) }。如果是赢的，请删去那个标题。
carry-left-out-count = 已略过第{ $line }行，因为这个数可能是局数：{ QUOTE($text) }。如果是局号，请只写数字。
carry-more-skipped = 另有{ $count }行也已略过。
carry-keep = 保存
carry-remove-surely = 彻底删除
carry-remove = 删除
grid = 您的表格
grid-keep = 保留
grid-keep-row = 保留第{ $number }行
grid-column = 第{ $number }列：{ QUOTE($text) }
grid-which-tables = 哪一列是局号？
grid-choose = 请选择…
grid-which-results = 哪一列表示输赢？
grid-all-wins = 没有：每一行都是赢的
grid-which-wins = 哪些表示赢？
grid-which-kinds = 保留{ QUOTE($text) }为以下值的行
grid-blank = 空白
grid-any-figure = 任意日期或数字
grid-as-list = 按普通列表读取
grid-unanswered = 请回答表格下方的问题，指明哪些局是赢的。

## The Tour

tour-of = 局已赢，共{ $all }局
tour-note = 把有编号的牌局一局局赢下来。每赢一局，这幅图就填上一格。
milestones = 里程碑
milestone-next = 下一个里程碑是{ $next }局，还差{ $more }局。
milestone-reached = 织锦之旅的里程碑：已赢{ $won }局。
tour-won = 已赢{ $won }局
tour-blocks = 织锦，每格一千局
tour-hundreds = 其中的每一百局
tour-thousands = { $thousands }k
tour-tables = 第{ $first }至{ $last }局
tour-span = { tour-tables }，{ tour-won }
tour-square = 第{ $deal }局：{ $stitch }。
tour-deal = 发这局
tour-not-yet-won = 还没赢的牌局
tour-losses = { $count }局
tour-none-lost = 输掉的牌局会留在这里，等您赢回来。
tour-lost-on = { $date }{ $times ->
    [1] {""}
    [2] ，输过两次
   *[other] ，输过{ $times }次
  }
tour-more-losses = 显示更多
stitch-unplayed = 没玩过
stitch-lost = 输了
stitch-carried = 转入
stitch-won = 赢了
stitch-clean = 完胜
stitch-impossible = 赢不了
famous = 有名的牌局
famous-617 = 90年代起有名的难局
famous-1941 = 见牌就收反而输
famous-14239 = 52张牌一气收完
famous-11982 = 唯一的死局
hopeless = 第11982局赢不了
hopeless-warning = 32000局中只有这一局赢不了，这已得到证明。您可以当作练习试试，一律不计成绩。
hopeless-confirm = 当作练习打开

## Keys

keys = 快捷键
keycap = { $key ->
    [Enter] Enter
    [Space] 空格
    [Esc] Esc
    [Shift] Shift
    [Ctrl] Ctrl
    [PgUp] PgUp
    [PgDn] PgDn
    [Home] Home
    [End] End
   *[other] { $key }
  }
key-pile = 焦点在牌上时，选一摞牌
key-card = 选一张牌，或选最上面一排
key-pick = 拿起，再放下
key-best = 走提示的一步，或把选中的牌送到最合适的位置
key-put-back = 放回
key-notation = 列或空当。输入52，就从第5列移到第2列
key-more-piles = 第9、10列和第5至8个空当。有空当F时，收牌按 Shift+F
key-home = 回收，如2H
key-hint = 提示，再按一次显示计划
key-best-move = 显示最佳走法
key-foundation = 拿起回收区最上面的牌
key-rewind = 倒回（有此选项时）
key-safe = 回收所有能放心收的牌
key-find = 按点数找牌：先按 L，再按 A、2 到 9、T、J、Q 或 K
key-count = 移到空列后，指定移几张，如52V3
key-lamp = 胜负灯
key-help = 显示本列表

## Rules

rules-of-game = { game }规则
rule-deal = 发牌
rule-deal-text = { $game ->
   *[freecell] 52张牌全部正面朝上，排成八列，{ cells-beside }。
    [bakers] 52张牌全部正面朝上，排成八列，{ cells-beside }。空当接龙就是从这种玩法演变来的。
    [eight-off] 共八列，每列六张。剩下的四张分别放进八个空当中的四个。
    [seahaven] 共十列，每列五张。剩下的两张分别放进四个空当中的两个。
    [forecell] 共八列，每列六张。剩下的四张正好放满四个空当。
  }
cells-beside = { $cells ->
    [0] {""}
   *[other] 另有
  }{ count-cells }
rule-suit-moves = 走法
rule-suit-moves-text = 每列最后一张牌，可以接在同花色、比它大1点的牌上，所以它只有一张落脚牌。能回收的牌，以后绝不会再用到。点一下牌，它会移到最合适的地方，也可以拖动。
rule-kings = 空列
rule-kings-text = 空列只能放K，单张或连同顺子都可以。
rule-suit-runs = 顺子
rule-suit-runs-text = 同花色从大到小接好的牌叫顺子。只要空位够一张张倒过去，就能一起移动：张数最多是空着的空当数加一，每有一个空列再翻一倍（要移去的那列不算）。
rule-short-runs = 顺子
rule-short-runs-text = 一张张按规则接好的牌叫顺子。只要空位够一张张倒过去，就能一起移动。张数最多是空着的空当数加一。空列帮不上忙，因为只有K能放。
rule-goal = 目标
rule-goal-text = 把52张牌全部收进四个回收区，每种花色从A收到K。
rule-moves = 走法
rule-moves-text = 每列最后一张牌，可以接在比它大1点、红黑相反的牌上。点一下牌，它会移到最合适的地方，也可以拖动。
rule-cells = 空当
rule-cells-text = 每个空当能暂放任意一张牌，等有了去处再移走。
rule-spaces = 空列
rule-spaces-text = 空列能放任意一张牌，也能放按顺序接好的几张。
rule-runs = 顺子
rule-runs-text =
    红黑相间、从大到小接好的牌叫顺子。只要空位够一张张倒过去，就能一起移动。
    张数最多是空着的空当数加一，每有一个空列再翻一倍（要移去的那列不算）。
    有两个空当：2 + 1 = 3张，正好够移这组8-7-6。没有空当，有一个空列：1 × 2 = 2张。有一个空当、两个空列：2 × 2 × 2 = 8张。
rule-finish = 收牌
rule-finish-text = 只要没有哪张牌压着比它小的牌，这局就赢了。点“收牌”，剩下的牌会全部回收。
advice = 给新手的建议
advice-text =
    先看再走。找到A和2，想好怎么把它们挖出来。
    { $cells ->
        [0] 没有空当，每一步都得接在别的牌上或放进空列。先算好再走。
       *[other] 尽量留着空当。放牌进去之前，先想好它怎么出来。
      }
    { $onlyKingsFill ->
        [true] 没有K可放，空列就没用。找出压着小牌的K，为其中一张清空一列。
       *[false] 争取清空一列，再放上一张大牌，好往下接。
      }
    { $buildsBySuit ->
        [true] 顺子长了就很难再移动。别让它压住同花色的小牌。
       *[false] 别急着只收一种花色，小牌也许还要用来接牌。
      }
    发出的每一局都能赢，“撤销”随便用。
    卡住了？“提示”会告诉您能赢的一步。“胜负灯”显示还能不能赢，“倒回”带您回到还能赢的地方。
rules-guide = 玩一局教学局
summary-habit = 要留意的习惯：“{ $habit }”。
summary-side = 您撤销过的一条路线是死局。
point-when = { $isOne ->
    [true] 第{ $first }步
   *[false] 第{ $first }至{ $last }步
  }
summary-slide = { point-when }，估计胜率从{ $high }降到了{ $low }。
point = 转折点
point-looking = 正在寻找转折点…
point-side = 这是您撤销过的一条路线。
point-slim = 此时胜路已经很难找到。
point-cells = { $cells }个空当
point-spaces = { $spaces }个空列
point-card = { CARD($card) }
point-many-cards = { $cards }张牌
point-spent = { point-when }用掉了{ $room }。
point-unspent = { point-when }没有用掉空间。
point-only-freed = { point-when }解放了{ $cards }。
point-freed = 这解放了{ $cards }。
point-freed-none = 但没有牌因此得以回收。
point-gained = 这腾出了{ $room }。
point-back-all = 第{ $step }步之后空间才收回来。
point-back-some = 这些空间只收回了一部分。
point-back-none = 此后再也没有这么多空间。
point-lost = 第{ $step }步之后，这局已无法获胜。
point-still-open = 您放弃时，这局仍然能赢。
point-left = 这局还能赢
point-left-detail = 这局在还能赢的时候被放弃了。当时的估计胜率是{ $chance }。
point-played = 您的走法
point-leave = 浏览各步
reason-covered-place = { CARD($card) }压住了{ CARD($parent) }，而{ CARD($child) }需要接在那里。
reason-removed-place = { CARD($parent) }离开了所在的列，而{ CARD($child) }本可以接在它上面。
reason-parked = { CARD($card) }本可以接在{ CARD($parent) }上，却放进了空当。
reason-place-near = { CARD($card) }占了{ $isCell ->
    [true] 一个空当
   *[false] 一个空列
  }，其实可以露出{ CARD($parent) }给它落脚。
reason-needless = { CARD($card) }还不必挪动，却一直占着一个空当。
reason-too-long = 接上{ CARD($card) }后，从{ CARD($other) }开始的顺子有{ $count }张，而空间只够移动{ $limit }张。
reason-pinned = { CARD($card) }接到了{ CARD($other) }上，而那张牌本该先移走。
reason-overlooked = { CARD($card) }本可以接在{ CARD($parent) }上，不用花任何空间。
reason-last-cell = 最后一个空当给了{ CARD($card) }。若给{ CARD($other) }，就能解放{ $cards }。
reason-last-space = 空列给了{ CARD($card) }。若给{ CARD($other) }，就能解放{ $cards }。
reason-other-space = 空列给了{ CARD($card) }，而{ CARD($other) }本该先用它。
reason-buried = { CARD($card) }正等着回收，现在却被{ $count }张牌压着。
reason-undug = 挖{ CARD($card) }还差{ $count }张，空间却不够了。
reason-rushed = { CARD($child) }没有别的落脚牌，{ CARD($card) }却被回收了。
reason-stranded = 放进空当的{ $cards }没有露出的落脚牌可接。
reason-chased = { CARD($card) }本可以等一等：{ CARD($next) }压在{ $count }张牌下，跟不上去。
reason-plugged = { $isKing ->
    [true] { CARD($card) }一直占着一个空列，上面却没有接任何牌。
   *[false] { CARD($card) }占了一个空列，上面没有接牌，也没有露出的落脚牌可去。
  }
reason-missed-cards = 换一种走法，本可以解放{ $cards }。
reason-missed-column = { CARD($card) }所在的那一列本可以清空。
reason-way-out = 露出{ CARD($parent) }，{ CARD($card) }就能离开空当。
reason-take-back = 可以把{ CARD($card) }取回来，给{ CARD($child) }落脚。
reason-better-dig = 更该挖的是{ CARD($card) }：压着它的牌{ $isAll ->
    [true] 全都
   *[false] 大多
  }能安排去处。
praise = 打得好
praise-narrow = 您闯过了一道难关。{ $isDeal ->
    [true] 开局时
   *[false] 第{ $first }步之后
  }估计胜率只有{ $low }，到第{ $last }步已是{ $high }。
better-plan = 更好的计划
aim-column = 清空{ $count }列。
aim-column-for = 为{ CARD($card) }清空一列。
aim-frees = 解放{ $cards }。
aim-unparks = 把{ $cards }移出空当。
plan-stays-hard = 已证明这样仍能获胜，不过这局依然很难。
balance-change = { $before } → { $after }
balance-played = 您的走法
balance-plan = 这个计划
balance-cells = 可用空当
balance-spaces = 空列
balance-freed = 解放的牌
balance-chances = 估计胜率
chance-heard = { balance-chances }：{ $chance }。
trial = 再试一次
trial-begin = 从这里再试
trial-restart = 再来一次
trial-leave = 返回复盘
trial-task = 继续走，直到脱离险境
trial-aim = 把进度条推到旗子处，途中可能会回落。
trial-headway = 胜率不错。保持下去，直到又有一张牌可以放心回收。
trial-spent = 这用掉了{ $room }。
trial-unspent = 这没有用掉空间。
trial-passed = 已脱离险境
trial-passed-detail = 您走到了已证明能赢的局面，只要细心就很少会输。
trial-last-time = 上次 { $chance }
trial-safe-at = { $chance }即安全

## From another app

set-up = 来自其他应用
set-up-note = 截图、手动摆牌或链接
set-up-headline = 在别的应用里卡住了？
set-up-promise = 把牌局带到这里，看看能不能赢、怎么赢。
set-up-ends-run = 您正在攀登。把当前这一级的牌带到这里算作帮助，攀登会就此结束。
set-up-or = 或
set-up-by-hand = 自己摆牌
set-up-resume = 继续刚才的牌
set-up-afresh = 清空，重新摆牌
set-up-paste = 粘贴文字或链接
set-up-leave = 离开这副牌
set-up-game = 玩法
set-up-cells = 空当数
set-up-entering = 摆牌
set-up-left = { $cards ->
    [0] 所有的牌都摆好了
   *[other] 还剩{ $cards }张
  }
set-up-left-out = 没摆的牌算作已回收。
set-up-complete = 点“完成”，或点一张牌来修改。
set-up-keys = 也可以输入点数和花色，如 8s、10h、qd。梅花、方块、红桃、黑桃是 C、D、H、S。Enter 换到下一列，Ctrl+Enter 完成。
set-up-deck = 整副牌
set-up-spent-key = { CARD($card) }，已摆
set-up-gap = { PILE($pile) }第{ $number }张。
set-up-cell-gap = { PILE($pile) }。
set-up-lane = 加到{ PILE($pile) }
set-up-spent = { CARD($card) }已经在{ PILE($pile) }。
set-up-taken = { CARD($card) }已放回。
set-up-missing = { CARD($lower) }在桌上，却少了{ CARD($card) }。
set-up-nothing = 桌上还没有牌。
set-up-back = 退一张
set-up-next-column = 下一列
set-up-next-cell = 下一个空当
set-up-previous-column = 上一列
set-up-done = 完成
set-up-checking = 核对牌面
set-up-clear = 其余{ $cards }张已识别。
set-up-which = 这是哪张牌？
set-up-twice = { CARD($card) }不可能同时在这里。
set-up-unseen = 没找到{ CARD($card) }。它在空当里吗？
set-up-in-cell = 对，在空当里
set-up-elsewhere = 不，我来摆
set-up-cut-out = 截图中的这一处
set-up-whole-picture = 整张图
set-up-likeliest = 最可能
set-up-another = 是别的牌
set-up-no-card = 那里没有牌
set-up-undo-answer = 修改上一个回答
set-up-deal = 这是第{ $deal }局。
set-up-deal-note = 在 Windows 里也是这个局号。
set-up-winnable = { $isNumbered ->
    [true] {""}
   *[false] 这个局面
  }{ $moves }步可以赢。
set-up-lost = { $isNumbered ->
    [true] 这局
   *[false] 这个局面
  }赢不了。
set-up-lost-note = 就这些牌和这套规则而言，已经证明。
set-up-lost-advice = 请在那个应用里撤销几步，再把牌带过来。
set-up-unknown = 电脑不确定能不能赢。
set-up-thinking = 还在思考…
set-up-solver-error = 游戏出错，电脑停止了计算。
set-up-take-back-proved = 要赢必须把牌从回收区取回，那个应用可能不允许。
set-up-take-back-this = 这个解法要把牌从回收区取回，那个应用可能不允许。电脑没找到不用取回的解法。
set-up-solution = 逐步查看解法
set-up-correct = 改一张牌
set-up-to-verdict = 关闭解法
set-up-next-move = 下一步
set-up-progress = 步骤{ $step }／{ $steps }
set-up-step = { PILE($from) }：{ move }。
set-up-followers = 然后回收：{ $cards }。
set-up-by-itself = 那个应用可能会自动完成。
screenshot-choose = 选择截图
screenshot-another = 换一张截图
screenshot-private = 图片不会离开这台设备。
screenshot-paste = 也可以粘贴或拖到这里。
screenshot-working = 正在识别…
screenshot-no-table = 这张图里没找到空当接龙的牌局。请换一张能看到所有列的截图，或者自己摆牌。
screenshot-no-picture = 文件已损坏，或不是这个浏览器能打开的图片。PNG 和 JPEG 都可以。
screenshot-too-large = 图片太大了。上限是 { $megabytes } MB 和 { $megapixels } 百万像素。
screenshot-unfetched = 识别功能没能启动。请检查网络后重试，或者自己摆牌。
screenshot-help = 怎么截图？
screenshot-help-whole = 请露出整张牌桌，别让菜单挡住牌。对着屏幕拍的照片不行。
screenshot-help-iphone = iPhone 或 iPad：同时按侧边或顶部按钮和调高音量键；有主屏幕按钮的机型用它代替音量键。
screenshot-help-android = Android：同时按电源键和调低音量键。
screenshot-help-windows = Windows：按 Print Screen 或 Windows+Shift+S，然后粘贴到这里。
screenshot-help-mac = Mac：按 Shift+Command+3，图片会出现在桌面上。
screenshot-help-ways = 图片可以选择、粘贴或拖到这里。在 Android 上还可以分享给已安装的游戏。
