### Every word of the game, in Fluent: https://projectfluent.org
###
### CARD(n) and PILE(n) give a name from the messages below. CARD(n, case: "x") sets $case there, which is
### otherwise "nom". RANK(n) is a card's rank from 1 to 13, for words that must agree with it.
### CAP(text) begins with a capital. QUOTE(text) cuts a player's own text short, and quotes it.
### A table's number comes as text, so that it is not grouped in thousands.

## The language

# In the language itself.
language-name = English
# The tag that numbers, dates and plurals follow.
language-tag = en-GB
# Between two sentences, and between the items of a plain list.
sentence-gap = {" "}
list-gap = ,{" "}
first-of-month = 1

## Names

card = { $rank ->
    [1] ace
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] jack
    [12] queen
   *[13] king
  } of { suit }
suit = { $suit ->
    [0] clubs
    [1] diamonds
    [2] hearts
   *[3] spades
  }
pile = { $pile ->
    [column] column { $name }
    [cell] cell { $name }
   *[foundation] the { suit } foundation
  }
quoted = “{ $text }”
count-moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
  }
count-games = { $games ->
    [one] { $games } game
   *[other] { $games } games
  }
count-cards = { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
  }

game = { $game ->
   *[freecell] FreeCell
    [bakers] Baker’s Game
    [eight-off] Eight Off
    [seahaven] Seahaven Towers
    [forecell] ForeCell
  }

count-cells = { $cells ->
    [0] no cells
    [one] { $cells } cell
   *[other] { $cells } cells
  }
short-game = { $game ->
   *[freecell] FreeCell
    [bakers] Baker’s
    [eight-off] Eight Off
    [seahaven] Seahaven
    [forecell] ForeCell
  }
variant = { $hasOwnCells ->
    [true] { short-game }
   *[false] { $cells }-cell{ $game ->
        [freecell] {""}
       *[other] {" "}{ short-game }
      }
  }

# A table's name on the plate: about twelve letters with its number.
table-variant = { $name } { $deal }
table-classic = Table { $deal }
table-easy = Easy { $deal }
table-hard = Hard { $deal }
table-evening = Evening { $date }
table-shuffle = Shuffle
table-board = Own board

# Six tabs in one row on a phone.
kind-classic = Classic
kind-easy = Easy
kind-hard = Hard
kind-evening = Evening
kind-shuffle = Shuffle
kind-all = All
grade-easy = Easy
grade-medium = Medium
grade-tough = Tough
grade-expert = Expert
grade-lesson = Lesson
grades = Grade and par
grades-text = The grade says how often simulated players win a table. Every one can be won, by the same rules.
grades-easy = A beginner usually wins
grades-medium = The usual table, which needs some thought
grades-tough = It needs a plan
grades-expert = The hardest tenth of all tables
grades-par = Par is the number of moves in a short win by the computer. Few people match it, and a win counts however long it takes.
par = par{"\u00a0"}{ $par }

## The table

game-name = Golden Thread FreeCell
club-name = Golden Thread
game-short-name = FreeCell
game-description = FreeCell where every table can be won and every hint leads to a win.
start-needs-script = FreeCell needs JavaScript.
start-old = This browser is too old for the game. It needs Safari 16.4, Chrome or Edge 111, Firefox 115, or anything later.
start-unfetched = Part of the game could not be fetched. Check the connection, and try again. Your games are safe.
start-slow = The game is slow to come. It is still trying.
screens-coming = Fetching that screen…
start-failed = The table could not be laid, which is a fault in the game. Your games are safe.
inlay-motto = { $game ->
   *[freecell] FREECELL
    [bakers] BAKER’S GAME
    [eight-off] EIGHT OFF
    [seahaven] SEAHAVEN TOWERS
    [forecell] FORECELL
  }
# Each line is drawn as one.
inlay-reminder = { $onlyKingsFill ->
    [true]
      Build down by suit.
      Kings fill spaces.
   *[false] Build down by suit.
  }
inlay-cells = FREE CELLS
inlay-foundations = FOUNDATIONS

# Buttons on the table. The first six have about nine letters' room on a phone, and the others about sixteen.
control-menu = Menu
control-new = New game
control-restart = Restart
control-hint = Hint
control-undo = Undo
control-redo = Redo
control-resume = Resume
control-stop = Stop
control-clear = Clear selection
control-instead = Play { $deal }
control-finish = Finish
control-rewind = Rewind
control-one-card = Only one card
welcome-guide = New to FreeCell?
welcome-guide-note = Learn in one guided game
veteran = Played for years?
welcome-veteran-note = Make yourself at home
control-rules = The rules
control-leave-guide = Leave the guide
control-show = Watch the solution
control-retry = Try again
control-update = Update
control-backup = Resume backup
control-table-only = Play the table
control-answer = Send your answer
control-lesson = Review that game
control-learn = Learn more
control-skip = Skip
control-again = Retry
control-next = Next
control-solution = Solution
control-play-out = Play it out
control-with-key = { $label } ({ $key })

plate-pause = Pause
plate-choose = { $table }. Choose another by its number
plate-estimate = rated about { $rating }
plate-private = Private
# The number stands before it.
plate-moves = { $moves ->
    [one] move
   *[other] moves
  }

lamp-title = Shows whether this position can still be won (O)
lamp-label = Outlook: { $light }
# About nine letters.
light-off = Outlook
light-winnable = Winnable
light-lost = Lost
light-unknown = Not sure
light-thinking = Thinking
light-won = Won
light-error = Error

## What a screen reader hears of the cards

twin-cards = Cards. Arrow keys choose a card. Enter picks it up, and Enter again puts it down.
twin-pile = { $isFoundation ->
    [true] { CAP(suit) } foundation
   *[false] { CAP(PILE($pile)) }
  }
twin-pile-with-cards = { twin-pile }: { $cards }
twin-target = { $isTarget ->
    [true] , legal move
   *[false] {""}
  }
twin-empty = Empty{ twin-target }
twin-card = { CAP(CARD($card)) }{ $isFrozen ->
    [true] , can never move
   *[false] {""}
  }{ twin-target }
twin-face-down = Face down

## Why a move is refused

refusal-none-safe = No card is safe to go home yet.
refusal-by-hand-only = In a puzzle every move counts, so send each card home yourself.
refusal-on-ladder = On the Ladder there is no help. Only a slip of the thumb can be taken back, and only at once.
refusal-puzzle-over = There are no more moves to make in this puzzle.
refusal-no-free-cell = No cell is free.
refusal-empty = { CAP(PILE($pile)) } is empty.
refusal-not-a-king = Only a king can fill an empty column.
refusal-no-such-pile = This table has no { PILE($pile) }.
refusal-cell-taken = { CAP(PILE($pile)) } is taken.
refusal-buried = The { CARD($card) } is buried.
refusal-same-pile = The { CARD($card) } is already there.
refusal-not-next = The { CARD($card) } cannot go home yet.
refusal-one-at-a-time = Cells and foundations take one card at a time.
refusal-nowhere = The { CARD($card) } has nowhere to go.
refusal-no-fit = The { CARD($card) } does not go on the { CARD($parent) }{ $buildsBySuit ->
    [true] : columns build down by suit
   *[false] {""}
  }.
refusal-too-few = { CAP(PILE($pile)) } does not hold { count-cards }.
refusal-too-long = Only { $limit ->
    [one] { $limit } card
   *[other] { $limit } cards
  } can move there now, and that run has { $length }.
refusal-rule-no-fit = Columns build down, in alternating colours.
refusal-rule-buried = Move the cards on it first.
refusal-rule-not-next = Each suit goes in order, from its ace.
refusal-rule-too-long = Each free cell lets more move.

## The status line

status-dealt = { $table }{ $moves ->
    [0] {" "}is dealt
   *[other] , after { count-moves }
  }{ $isPrivate ->
    [true] , in private play
   *[false] {""}
  }.
status-practice = This is practice.
status-evening-won = You have won this table, and that win stands. This try counts as another game.
status-left-guide = Play on. This table is practice, and does not count in the book.
status-welcome = Send every card home, from ace to king. Tap a card, or drag it.
status-keys = Arrows choose a card, Enter picks it up, and ? lists the keys.
status-redo-plays = Redo plays its moves.
status-put-aside = { $table } is put aside, and the menu resumes it.
status-resumed = Back at { $table }.
status-restarted = Back at the deal. Redo replays your moves.
status-puzzle-restarted = Back at the start.
status-retried = A new attempt at { $table }. The last one keeps its result.
status-put-back = Put back.
status-slip = Taken back. A slip of the thumb does not count as help.
status-bookmarked = The bookmark is set.
status-unmarked = The bookmark is removed.
status-jumped = Back at the bookmark.
status-paused = Paused.
status-play-on = Play on.
status-update = A new version of the game is ready.
status-ready = Ready to finish.
status-lamp-lost = The outlook is lost.
status-all-home = All the cards are home.
status-won = You won in { $time }, with { count-moves }.
status-storage-failed = This browser’s storage is full or denied, so games may not be saved. You can play on.
status-caught-up = This game has gone on in another tab or in an imported file, and the table has caught up.
status-ended-elsewhere = { $outcome ->
    [won] This game has been won in another tab or on another device. The book has its result.
   *[lost] This game has been given up in another tab or on another device. The book has its result, and Restart begins a new attempt.
  }
status-carried-on = { $form ->
    [phone] Carried on from your phone
    [tablet] Carried on from your tablet
   *[desktop] Carried on from your desktop
  }
status-carried-on-named = Carried on from { QUOTE($name) }
status-game-waiting = A game from another device is waiting under “{ menu-aside }”
status-sync-asking = Your book was erased on another device. It is still whole here.
status-sync-closed = The code was changed, so this device is no longer linked. It keeps its book.
status-sync-full = This site has no room for more of your games. They are safe here.
status-erased = { $isPrivate ->
    [true] The games of this visit are gone. The club book that this browser keeps is as it was.
   *[false] The club book is erased.
  }

run = { CARD($card) }{ $others ->
    [0] {""}
   *[other] {" "}and { $others } more
  }
turn = { $place ->
    [home] { CARD($card) } home
    [parent] { run } to { PILE($to) }, on the { CARD($parent) }
   *[pile] { run } to { PILE($to) }
  }{ $followers ->
    [0] {""}
    [one] , and { $followers } more card home
   *[other] , and { $followers } more cards home
  }
status-moved = { CAP(turn) }.
status-redone = Redone: { turn }.
status-undone = Undone: { $moves ->
    [1] { CARD($card) } back to { PILE($from) }
   *[other] { count-moves }
  }.

place-foundation = its foundation
place-cell = a cell
status-held = { CAP(run) } in hand. It can go to { $places }.
status-held-stuck = { CAP(run) } in hand. It has nowhere to go.
status-typed = From { PILE($from) } to { $places }?
status-typed-stuck = From { PILE($from) }, nothing can move.

find-which-rank = Which rank? Type A, 2 to 9, T, J, Q or K.
find-card = { CAP(CARD($card)) }: { $isHome ->
    [true] home
   *[false] { PILE($pile) }
  }.

report-lost-deal = Table { $deal } cannot be won{ $cells ->
    [3] {" "}with three cells
   *[other] {""}
  }: it is proved lost, so it is never dealt. The next is { $next }.
report-lost-variant = { $table } cannot be won: it is proved lost, so it is never dealt. Try { $next }.
report-hopeless = This table cannot be won: that is proved. It is practice, and does not count.
report-ended-before = { $outcome ->
    [won] That game has been won already, and the book has its result.
   *[lost] That game has been given up already, and the book has its result.
  }
report-unchecked = The solver could not check that this table can be won.
report-take-back = This table can be won only by taking a card back from home. Lists that forbid that call it impossible.
report-unopened = That could not be opened, because of a fault in the game. Your games are as they were.
report-no-game = That game is not in this browser’s book.
report-screens-failed = That part of the game could not be fetched. Check the connection, and try again.

## The coach

with-run = { $isRun ->
    [true] , with its run,
   *[false] {""}
  }
move = { CARD($card) }{ with-run } { $place ->
    [home] home
    [parent] onto the { CARD($parent) }
   *[pile] to { PILE($to) }
  }

hint = Hint: { move }.
hint-next = Next: { move }.
hint-at-stake = Stop before the end, or it counts as a loss.
hint-looking = Looking for a hint…
hint-unsure = The solver is not sure about this position.
hint-promising = Not sure this can be won. Most promising: { move }.
solver-silent = The solver would not start, so it is not sure about this position. Hint tries again.
solver-error = The solver failed with an error, which is a fault in the game. You can play on, and Hint tries again.

solver-awaited = The solver would not start, so it does not know. It is being tried again.

goal-card = { $moves ->
    [1] {""}
   *[other] Goal: the { CARD($card) } home in { count-moves }.
  }
goal-far = It pays off later.
goal-column = { $moves ->
    [1] That empties a column.
   *[other] Goal: an empty column in { count-moves }.
  }
goal-cell = { $moves ->
    [1] That frees a cell.
   *[other] Goal: a cell freed in { count-moves }.
  }
plan-card = The plan: { CARD($card) } home
plan-column = The plan: empty a column
plan-cell = The plan: free a cell
plan-length = { count-moves }
plan-heard = { $title }.
plan-move = { $number }: { move }.
role-goes-home = Reaches the goal.
role-empties = Empties the column.
role-frees-cell = Frees a cell.
role-comes-back = Comes back from home.
role-makes-place = Makes a place for the { CARD($card) }.
role-uncovers = Uncovers the { CARD($card) }.
role-uncovers-place = Opens the { CARD($card) } for the { CARD($child) }.
role-digs = Digs for the { CARD($card) }.
role-frees = Frees { $cards }.
role-lets-follow = Lets the { CARD($card) } follow.

# Beside a card's picture, these say where it goes.
to-cell = cell
to-home = home
to-space = space
to-others = +{ $others }

loss-stuck = No legal move remains.
loss-proved = This position is lost: it cannot be won.
loss-card = { $isAfterMove ->
    [true] After this, the
   *[false] The
  } { CARD($card) } can never { $isTrapped ->
    [true] be freed
   *[false] get home
  }.
loss-trap = It lies under the { CARD($trap) }, which can never move.
loss-never-uncovered = No play ever uncovers it.
loss-too-late = No play leaves it uncovered while the { CARD($before) } is home.
loss-no-room = { $lacks ->
    [cell] No cell can ever be freed.
    [column] No column can ever be emptied.
   *[both] No cell or column can ever be emptied.
  }
loss-none-home = No card can ever go home from here.
loss-reach = At best, the foundations get as far as { $cards }.
loss-reach-card = the { CARD($card) }
loss-frozen = Can never move again
harm-last-cell = The move fills the last free cell.
harm-one-cell-left = The move leaves only one cell free.
harm-last-space = The move fills the last empty column.
harm-buries = The move buries the { CARD($card) } deeper.
harm-covers = The move covers the { CARD($card) }, a place for the { CARD($trap) }.
harm-removes = The move takes away the { CARD($card) }, a place for the { CARD($trap) }.
loss-go-back = Rewind, Undo or Restart.
loss-ladder = The run ends here. Give up, and the coach will show you why.
loss-deal-again = Deal a new game.

rewind-looking = Looking for the move that lost it…
rewind-found = Back at the last position that can be won. The move that lost it: { move }.
rewind-fatal = { CAP(move) } would lose the game.
rewind-saving = { $moves ->
    [one] This keeps the win
   *[other] These keep the win
  }
rewind-saving-heard = { rewind-saving }: { $list }.
rewind-proved = Back at the last position proved winnable. The solver is not sure of the moves just after it.
rewind-never = Back at the start. This table could never be won.
rewind-unsure = Back at the start. The solver is not sure that it can be won.

## The guided game

lesson-count = { $step } of { $steps }.
lesson-by-key = Shift+Enter plays it.
lesson-goal = The aim is to send every card home, from ace to king. Tap or click the ace of spades.
lesson-build-up = Each suit builds up in order, so the two of spades can follow. Tap it.
lesson-build-down = Columns build down, in alternating colours. Tap the red nine, or drag it onto the black ten.
lesson-cell = A free cell holds any one card. Park the six of hearts in one, to reach the four behind it.
lesson-pair = Now put the two of diamonds on the three of clubs.
lesson-run = Cards in order form a run, which moves as one. Tap the three of clubs to carry both onto the four.
lesson-queen = Next, clear a whole column. Start with the queen of diamonds, onto the king.
lesson-jack = The jack of spades follows the queen.
lesson-full-cells = The eight of diamonds has no black nine to go on, so it takes a cell. Full cells shorten the runs of ordered cards that you can move at once.
lesson-clear = Put the jack of hearts on the queen of spades, and the column is empty.
lesson-space = An empty column takes any card or run, and is worth more than a cell. Move the king of clubs there, with its run.
lesson-farewell = That is every kind of move. Now dig out the other aces. Hint shows a way, and Undo takes a move back.
lesson-own-way = You have found your own way, and the thread goes on from here.
lesson-way-back = Undo returns to the guide.
lesson-own-farewell = You have the idea. Now dig out the aces, and build each suit up. Hint shows a way, and Undo takes a move back.

## Review

review = Review
review-note = Your moves, with the coach
review-warning = Before the game is over, it counts as help
review-slider = Move
review-back = Step back
review-forward = Step forward
review-play = Play
review-pause = Pause
review-play-on = Play on from here
review-close = Close the review
review-first = To the start
review-last = To the end
review-next-key = Next key move
review-previous-key = Previous key move
review-expand = Show all moves
review-start = The start.
review-step = Move { $step } of { $steps }. { CAP(move) }.
review-side-step = Move { $step }, off the game’s line. { CAP(move) }.
review-next = Next: { move }.
review-place = { $step } of { $steps }
review-thinking = Thinking…
review-to-win = { $moves ->
    [0] All the cards are home.
   *[other] It can be won in { $moves } more.
  }
review-winnable = It can still be won.
review-lost = Lost.
review-safety = { $isSure ->
    [true] {""}
   *[false] {"At least "}
  }{ $wins } of { count-moves } { $wins ->
    [one] keeps
   *[other] keep
  } the win.
review-best = Shortest known: { move }.
review-fatal = Move { $step } lost the game.
review-only = Move { $step } was the only one that kept the win.
review-costly = Move { $step } added { $cost } to the shortest win known.
preview-winnable = { CAP(move) } keeps the win.
preview-wins-in = { CAP(move) } wins in { $moves }.
preview-lost = { CAP(move) } loses.
preview-unknown = { CAP(move) }: the solver is not sure.
preview-thinking = { CAP(move) }: thinking…

graph = Chart
graph-chances = Chances
graph-chances-note = an estimate
graph-proved-lost = Proved lost
graph-stretch = { $isOne ->
    [true] Move { $first }
   *[false] Moves { $first } to { $last }
  }
bar-summary = Summary
bar-bookmarks = Bookmarks
bar-share = Share
bar-moves = Moves
bar-back = Back
bar-forward = Forward
graph-safety = Safety
graph-safety-note = Share of moves that still won
graph-length = Moves to win
graph-length-note = The shortest win known
graph-deal = Deal
graph-lost = Lost

moves = Your moves
moves-row = Move { $step }: { move }.
moves-earlier = Earlier moves
moves-later = Later moves
moves-seconds = { $seconds } s
moves-took = It took { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
  }.
moves-undone = Tried and undone
moves-tried = Tried here
mark-fatal = Lost the game
mark-only = Only move
mark-costly = Cost { $cost }
mark-bookmark = Bookmark

options = Moves from here
options-count = { $wins } of { $moves } { $wins ->
    [one] wins
   *[other] win
  }
options-none = No legal move remains.
# These stand on small buttons.
option-wins-in = wins in { $moves }
option-winnable = wins
option-lost = loses
option-unknown = not sure
option-thinking = thinking

summary = Summary
summary-working = Analysing the game…
summary-unknown = Without the solver, it is not known where this game was decided.
turning-untouched = No move has been made.
turning-never = This table could not be won from the start.
turning-unsure = The solver is not sure where this game was decided.
turning-fatal = The game was decided at move { $step }, where { $wins } of { count-moves } still won.
turning-narrow = The tightest moment was move { $step }, where { $wins } of { count-moves } kept the win.
turning-safe = The win was never in danger: every move open to you kept it.
summary-decided = After move { $step }, the cards had only to go home.
summary-open = The game can still be won.
habit-stranding-advice = Before you dig, count the cards in the way, and see where each will go afterwards.
habit-chasing = Spending room on a card that nothing can follow
habit-chasing-advice = Before you spend room on a low card, look where the next of its suit lies.
habit-parking = Spending room on a card that has a place in a column
habit-parking-advice = Before you use a cell or an empty column, look for a parent that is exposed, or nearly so.
habit-early-parking = Filling a cell before it is needed
habit-early-parking-advice = Leave a card where it is until moving it gains something.
habit-rushing = Sending home a card that others still need
habit-rushing-advice = Before a card goes home, look where the two cards that fit on it are.
habit-burying = Building over a card that goes home next
habit-burying-advice = Look up a column for low cards before you build on it.
habit-spoiling = Taking away a place that another card needs
habit-spoiling-advice = Before you park or cover a card, look for what else could be built on it where it lies.
habit-pinning = Building on cards that must move first
habit-pinning-advice = Before you build on a card or a run, ask whether it has to move first.
habit-stranding = Digging with no way back out of the cells
habit-squandering = Giving the last room to the wrong card
habit-squandering-advice = Before you fill an empty column or the last cell, compare what each card would gain you there.
habit-missing-column = Overlooking a column that can be emptied
habit-missing-column-advice = Before you choose a move, look for a column that you could empty.
habit-wrong-column = Digging in the wrong column
habit-wrong-column-advice = Dig where the cards in the way have places to go, even if another card looks nearer.
habit-hurrying = Spending room while a free move is open
habit-hurrying-advice = Before you spend room, see where the moves that cost none would lead.
habit-keeping-parked = Leaving cards in the cells
habit-keeping-parked-advice = When the cells are filling up, dig for the cards that will take yours back out.
habit-giving-up = Giving up a game that can still be won
habit-giving-up-advice = Before you give up, try each run and each card in the cells or at home on every column.
summary-habit = A habit to watch: “{ $habit }”.
summary-side = A line that you went back on was lost.
point-when = { $isOne ->
    [true] At move { $first }
   *[false] In moves { $first } to { $last }
  }
summary-slide = { point-when }, the estimated chances fell from { $high } to { $low }.
point = The turning point
point-looking = Looking for the turning point…
point-side = This is a line that you went back on.
point-slim = The win was already very hard to find.
point-cells = { $cells ->
    [one] one cell
   *[other] { $cells } cells
  }
point-spaces = { $spaces ->
    [one] an empty column
   *[other] { $spaces } empty columns
  }
point-card = the { CARD($card) }
point-many-cards = { count-cards }
point-spent = { point-when }, you spent { $room }.
point-unspent = { point-when }, you spent no room.
point-only-freed = { point-when }, you freed { $cards }.
point-freed = That freed { $cards }.
point-freed-none = That let no card go home.
point-gained = That won { $room }.
point-back-all = The room was back after move { $step }.
point-back-some = Later, only some of that room came back.
point-back-none = You never had that much room again.
point-lost = After move { $step }, the game could no longer be won.
point-still-open = It could still be won when you gave it up.
point-left = It could still be won
point-left-detail = The game was given up here, with a win still open. The estimated chances were { $chance }.
point-played = What you played
point-leave = Look through the moves
reason-covered-place = The { CARD($card) } covered the { CARD($parent) }, a place that the { CARD($child) } needed.
reason-removed-place = The { CARD($parent) } left its column, where the { CARD($child) } could have been built on it.
reason-parked = The { CARD($card) } went to a cell, though it fitted on the { CARD($parent) }.
reason-place-near = The { CARD($card) } took { $isCell ->
    [true] a cell
   *[false] an empty column
  }, though the { CARD($parent) } could have been uncovered for it.
reason-needless = The { CARD($card) } did not have to move yet, and it went on holding a cell.
reason-too-long = The { CARD($card) } made the run from the { CARD($other) } too long to move: { $count } cards, with room for { $limit }.
reason-pinned = The { CARD($card) } was built on the { CARD($other) }, which had to move first.
reason-overlooked = The { CARD($card) } fitted on the { CARD($parent) }, which would have cost no room.
reason-last-cell = The last cell went to the { CARD($card) }. Giving it to the { CARD($other) } leads to freeing { $cards }.
reason-last-space = The empty column went to the { CARD($card) }. Giving it to the { CARD($other) } leads to freeing { $cards }.
reason-other-space = The empty column went to the { CARD($card) }, and the { CARD($other) } needed it first.
reason-buried = The { CARD($card) } goes home next, and now lies under { $count ->
    [one] { $count } card
   *[other] { $count } cards
  }.
reason-undug = The dig for the { CARD($card) } stopped { $count ->
    [one] { $count } card
   *[other] { $count } cards
  } short, with too little room to go on.
reason-rushed = The { CARD($card) } went home, and the { CARD($child) } had no other card to lie on.
reason-stranded = You put { $cards } in the cells, with nowhere to go from there.
reason-chased = The { CARD($card) } could have waited, since the { CARD($next) } lay under { $count } cards and could not follow it.
reason-plugged = { $isKing ->
    [true] The { CARD($card) } took an empty column for good, and nothing was built on it.
   *[false] The { CARD($card) } took an empty column. Nothing was built on it, and no exposed card could take it back.
  }
reason-missed-cards = Other moves would have freed { $cards }.
reason-missed-column = The column with the { CARD($card) } could have been emptied.
reason-way-out = Uncovering the { CARD($parent) } would have given the { CARD($card) } a way out of its cell.
reason-take-back = The { CARD($card) } could come back from home, as a place for the { CARD($child) }.
reason-better-dig = The better dig was for the { CARD($card) }: places could be made for { $isAll ->
    [true] all
   *[false] most
  } of what lay on it.
praise = Well played
praise-narrow = You came through a narrow place. { $isDeal ->
    [true] At the deal
   *[false] After move { $first }
  }, the estimated chances were only { $low }, and by move { $last } they were { $high }.
better-plan = A better plan
aim-column = It empties { $count ->
    [one] a column
   *[other] { $count } columns
  }.
aim-column-for = It empties a column for the { CARD($card) }.
aim-frees = It frees { $cards }.
aim-unparks = It gets { $cards } out of the cells.
plan-stays-hard = It is proved to keep the win, though the table stays hard.
balance-change = { $before } → { $after }
balance-played = You played
balance-plan = This plan
balance-cells = Cells free
balance-spaces = Empty columns
balance-freed = Cards freed
balance-chances = Estimated chances
chance-heard = { balance-chances }: { $chance }.
trial = Trying again
trial-begin = Try again from here
trial-restart = Try once more
trial-leave = Back to the review
trial-task = Play on until the danger has passed
trial-aim = Bring the meter up to the flag. It may dip on the way.
trial-headway = The chances are good. Keep them so until one more card can safely go home.
trial-spent = That cost { $room }.
trial-unspent = That cost no room.
trial-passed = The danger has passed
trial-passed-detail = You reached a proved win that careful play seldom loses.
trial-last-time = Last time { $chance }
trial-safe-at = Safe at { $chance }

## Puzzles

puzzles = Puzzles
puzzles-play = Next puzzle
# Under a number.
puzzles-solved = solved unaided, of { $all }
puzzles-number = Puzzle number
puzzles-open = Open
puzzles-day = Puzzle of the day
puzzles-day-note = { $date }, { $isSolved ->
    [true] solved
   *[false] the same for everyone
  }
puzzles-day-share = Share the puzzle of the day
puzzles-day-lines = { $isSolved ->
    [true] I solved the FreeCell puzzle of { $date }. Can you?
   *[false] Can you solve the FreeCell puzzle of { $date }?
  }
rating-note = Ratings are estimated from each puzzle’s solutions, and not drawn from people’s play.
rating-history = Over your last { $count ->
    [one] puzzle
   *[other] { $count } puzzles
  }, your rating went from { $first } to { $last }
own = From your own games
own-due = { $count ->
    [one] { $count } lost game
   *[other] { $count } lost games
  } to put right
own-waiting = { $count ->
    [one] { $count } returns
   *[other] { $count } return
  } within { $days } days
own-none = The turning point of a lost game comes back here
puzzle-numbered = Puzzle { $number }
puzzle-lesson = Lesson { $number }
puzzle-posed = { $name }. { $task }.
task-card = Send the { CARD($card) } home in { count-moves }
task-column = Empty a column in { count-moves }
puzzle-left = { $left } left
puzzle-is-solved = Solved
puzzle-is-failed = Not solved
puzzle-moves-left = { count-moves } left.
puzzle-step = { $step } of { $steps }
puzzle-your-rating = your rating
puzzle-warm-up = A warm-up
puzzle-leave = Leave the puzzle
puzzle-advice = The coach
puzzle-judging = Checking that the table can still be won…
puzzle-unsure = The solver is not sure that this table can be won, so nothing is counted.
puzzle-solved = Solved.
puzzle-out-of-moves = Out of moves.
puzzle-no-way = From here it cannot be done in time.
puzzle-lost = That loses the game.
puzzle-met-but-lost = The goal is reached, but the game is lost.
puzzle-slip = It went wrong at move { $step }: { move }.
puzzle-gain = { $usedUndo ->
    [true] After going back you gain half: your
   *[false] Your
  } rating { $change ->
    [0] stays at
   *[other] rises by { $change }, to
  } { $rating }.
puzzle-loss = Your rating falls by { $change }, to { $rating }.
puzzle-unrated-hint = With a hint it is not rated.
puzzle-unrated-first = Your first puzzle is not rated. The next ones are.
puzzle-unrated-again = Only your first visit to a puzzle is rated.
puzzle-unrated-retry = Only the first try is rated.
puzzle-lesson-progress = { $left ->
    [0] That was this lesson’s last position.
    [one] One more position has the same idea.
   *[other] { $left } more positions have the same idea.
  }
puzzle-course-done = That was the last lesson. The puzzles go on from here.

themes = Practise a theme
theme-count = { $solved } of { $tried }
form-strong = A strength
form-weak = Needs work
theme-digging = Digging out a card
theme-digging-note = Find a place for all that lies on it
theme-digging-point = Every card in the way had its place, in the right order.
theme-column = Clearing a column
theme-column-note = The shortest is not always the quickest
theme-column-point = An empty column doubles the run that you can move.
theme-run = A run through the cells
theme-run-note = Count the room before you fill it
theme-run-point = The run needed all the room that there was.
theme-room = Making room
theme-room-note = Empty a cell, and use it again
theme-room-point = A card had to leave its cell at the right moment.
theme-parent = Choosing the right parent
theme-parent-note = Two cards fit, and one will do
theme-parent-point = A card had two parents, and only one would do.
theme-hold-back = Holding a card back
theme-hold-back-note = It can go home, and is needed here
theme-hold-back-point = A card that could have gone home was needed as a parent.
theme-take-back = Taking a card back
theme-take-back-note = Home is not always for good
theme-take-back-point = A card had to come back from home.
theme-trap = Avoiding a trap
theme-trap-note = One way to the goal loses the game
theme-trap-point = Another way to the goal would have lost the game.

## The course

learn = Learn FreeCell
learn-all = in this lesson
learn-title = { $number }. { $title }
learn-next = Play lesson { $number }
learn-play = { $done ->
    [0] Try lesson { $number }
   *[other] Lesson { $number }: { $done } of { $all } solved
  }
course-home = Going home
course-home-tip = Each suit goes home in order, from its ace. A tap sends a card there, once it is the next of its suit.
course-build = Building down
course-build-tip = A card goes onto the next higher card of the other colour. Move those that are in the way.
course-cells = Free cells
course-cells-tip = A card with no place in a column can wait in a cell. Keep the cells for those.
course-cells-text = Keep cells free. Before you fill one, know how its card will get out.
course-runs = Runs
course-runs-tip = Cards in order move as one: as many as the free cells, plus one, and twice that with an empty column to spare.
course-spaces = Empty columns
course-spaces-tip = Look for the column whose every card has somewhere to go.
course-spaces-text = Work toward an empty column, and fill it with a high card that you can build on.
course-room = Making room
course-room-tip = When the cells run short, look for a card in a cell that has a place in a column.
course-room-text = A cell is only lent. Once its card has a parent, move it there and the cell can serve again.
course-parent = The right parent
course-parent-tip = One card here has two parents. Ask which of the two you will need again. Drag it, or tap it once more to try the other.
course-parent-text = Every card but a king has two parents. The one that you cover is out of play, with all that lies under it, so cover the one that you need less.
course-hold-back = Holding back
course-hold-back-tip = One card here could go home at once. Leave it: another needs to lie on it.
course-hold-back-text = Do not rush one suit home. Its low cards may still be needed to build on. A card is safe at home once both cards that could lie on it are there.
course-take-back = Taking back
course-take-back-tip = A parent that you need has gone home. Drag it back from its foundation.
course-take-back-text = The top card of a foundation can come back to a column or a cell. It costs a move, and may give a card the only place that it has.
course-look-ahead = Looking ahead
course-look-ahead-tip = Not every way to this goal leaves a game that can be won. Before you move, see what you could play afterwards.
course-look-ahead-text =
    Look before you move. Find the aces and twos, and plan how to reach them.
    Every table that is dealt can be won, and Undo is free. Stuck? Hint shows a move that wins. The Outlook lamp says whether you can still win, and Rewind goes back to where you could.

## Bookmarks

bookmarks = Bookmarks
bookmarks-note = Mark this position, to come back to it
bookmarks-name = A name, if you like
bookmarks-add = Bookmark this position
bookmarks-none-yet = Make a move, and you can mark the position to come back to it.
bookmarks-place = { $moves ->
    [0] The deal
   *[other] Move { $moves }
  }
bookmarks-rename = Name of the bookmark at { $place }
bookmarks-jump = Go to { $place }
bookmarks-remove = Remove the bookmark at { $place }

## What is wrong with a board, a move, a link or a file

lines = { $isOneLine ->
    [true] Line { $first }
   *[false] Lines { $first } to { $last }
  }
table-range = Tables run from 1 to { $highest }.
fault-too-large = The input is over 1 MB, far more than any board or solution.
fault-too-many-lines = The input has over { $most } lines, far more than any board or solution.
fault-no-number = The table number is missing. { table-range }
fault-not-a-number = { QUOTE($text) } is not a table number. { table-range }
fault-no-such-table = There is no table { QUOTE($text) }. { table-range }
fault-other-deal = { QUOTE($text) } is a deal that only { $program } makes, so no table here has its cards. Paste them as a board instead.
fault-no-such-puzzle = There is no puzzle { QUOTE($text) }. Puzzles run from 1 to { $highest }.
fault-no-such-lesson = There is no lesson { QUOTE($text) }. Lessons run from 1 to { $highest }.
fault-no-such-theme = There is no theme { QUOTE($text) }. The themes are { $themes }.
fault-not-a-card = Line { $line }: { QUOTE($text) } is not a card.
fault-no-cards = No cards were found. A board is eight lines such as “JD KD 2S 4C”.
fault-doubled = Line { $line }: { $code } ({ CARD($card) }) appears twice, first on line { $first }.
fault-missing = { lines }: { missing-cards }
missing-cards = { $count ->
    [1] { $codes } ({ CARD($card) }) is missing.
   *[other] { $codes }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
      } are missing.
  }
fault-column-count = { $count ->
    [0] It holds 0 columns
    [1] Line { $first } holds 1 column
   *[other] Lines { $first } to { $last } hold { $count } columns
  }, and a board has { $columns }. { $count ->
    [10] For Seahaven Towers, begin with the line “Game: seahaven”.{" "}
   *[other] {""}
  }Write an empty column as a colon. If the lines are rows, begin each with “Row”, and write each gap as a dash.
fault-two-readings = Lines { $first } to { $last } can be read in two ways. Begin each line with a colon if it is a column. If it is a row, begin it with “Row”, and write each gap as a dash.
fault-loose-rows = The rows on lines { $first } to { $last } do not stack into { $columns } columns. Give each row { $columns } places, and write each gap as a dash.
fault-no-such-game = There is no game { QUOTE($text) }. The games are { $games }.
fault-not-a-cell-count = { QUOTE($text) } is not a number of cells.
fault-cell-count = { game } has { $fewest ->
    [0] from 0 to { $most }
   *[other] { $most }
  } cells, not { $cells }.
fault-cells-overfull = Line { $line }: { $cards } cards do not fit in { $cells } cells.
fault-eight-cells = Line { $line } has eight cells. Begin with a line that names the game, such as “Game: eight-off” or “Cells: 8”.
fault-illegal-move = Move { $step }, { QUOTE($text) }, is illegal.
fault-not-a-move = Move { $step }, { QUOTE($text) }, cannot be read. A move is a source and a destination, such as 2h, 3a or 52, and a remark goes in brackets.
fault-no-moves = No moves were found. Moves look like 2h, 3a or 52.
fault-no-table = No board or table number was found. Paste eight columns of cards, or a number such as #617 and its moves.
fault-two-numbers = Both { $first } and { $second } could be the table. Paste only the right one, with any moves.
fault-kpat-save = That is a game saved by KPat, and its moves cannot be read. If it is FreeCell, paste #{ $deal } to play it from the deal.
fault-nothing-to-watch = There are no moves to watch. Paste a solution after the board or number.
fault-not-a-date = { QUOTE($text) } is not a date. Write it as year, month and day: 2026-12-25.
fault-garbled-link = The link is cut short or garbled at { QUOTE($text) }.
fault-no-such-mode = There is no mode { QUOTE($text) }. The modes are { $modes }.
fault-no-such-screen = There is no screen { QUOTE($text) }. The screens are { $screens }.
fault-too-many-moves = The link has over { $most } moves, far more than any game.
fault-moves-without-table = The link has moves, but no deal or board to play them on.
fault-cut-off-challenge = That challenge’s link is cut off or garbled. Ask your friend to send all of it.
fault-false-challenge = The moves in that challenge do not win its table, so there is nothing to beat.
fault-cut-off-game = That game’s link is cut off or garbled. Send all of it again from the other device.
fault-code-length = A code has { $length } letters and digits, and this has { $count }.
fault-code-character = That code is mistyped: no code has { QUOTE($text) } in it.
fault-code-mistyped = That code is mistyped. Check it group by group.
fault-code-for-circle = That is an invitation to a circle, or else mistyped. To join a circle, use it under Friends.
fault-code-for-devices = That code links devices to one book, or else is mistyped. It is no invitation to a circle.
fault-list-empty = No table numbers were found. Write them as 1-3000, 3002, or one to a line.
fault-list-binary = That is not a text file. Save the sheet as CSV, or copy its column and paste it here.
fault-list-encoding = Some words in that sheet cannot be read. Save it as “CSV UTF-8”, or copy its cells and paste them here.
fault-list-comma = Line { $line }: { QUOTE($text) } could mean { QUOTE($one) } or { QUOTE($two) }. Leave the comma out, or put a space after it.
fault-list-backward = Line { $line }: the range { QUOTE($text) } runs backward.
fault-not-a-count = { QUOTE($text) } is not a number of games.
fault-played-alone = Give the games won or the games lost as well.
fault-totals-disagree = The games won and lost must add up to the games played. Any two of the three are enough.
fault-streak-over-wins = A streak cannot be longer than the number of games won.
fault-streak-over-best = The current streak cannot be longer than the best one.
fault-file-too-large = That file is over 500 MB, which is too large to be a club book.
fault-file-empty = That file is empty.
fault-file-damaged = That club book is cut off or damaged. Export it again.
fault-file-foreign = That file is not a club book.
fault-file-newer = That club book comes from a newer version of the game. Update the game first.
fault-false-win = It claims a win that its moves do not reach.

## The lobby

lobby-standing = { $standing ->
    [fresh] Ready to play
    [over] Finished
    [open] On the table
   *[playing] In progress
  }
lobby-continue = Continue
lobby-progress = { $time } · { count-moves }
choose-any = Any table
lobby-learn = Learn
box-freecell = Fewer cells
lobby-evening-note = { $streak ->
    [0] Today’s deal for everyone
    [1] Today’s deal for everyone
   *[other] Today’s deal · { $streak } in a row
  }
lobby-evening-won = Tonight’s is won.
lobby-tour-note = { $won } of { $all } won
lobby-rating = Rating { $rating }
lobby-puzzles-note = A few moves each
choose = Choose a game
choose-note = Any level, any rules
choose-any-note = One of the { $all } classic deals
choose-number-note = Type a deal’s number
choose-shuffle-note = A deal that nobody has played
other-rules = Other rules
box-hard = FreeCell Hard
box-freecell-note = Or more
box-bakers-note = Build by suit
box-eight-off-note = Eight cells
box-seahaven-note = Ten columns
box-forecell-note = Cells start full
close = Close
menu = Menu
menu-private = Menu, in private
menu-aside = Put aside
menu-aside-count = { menu-aside } ({ $games })
menu-aside-none = No other game is waiting.
menu-resume = Resume { $table }
menu-progress = { count-moves }, { $time }{ $isPractice ->
    [true] , practice
   *[false] {""}
  }
menu-give-up = Give up
menu-give-up-table = Give up { $table }
box-hard-note = Three cells
menu-evening = Evening table
menu-this-game = This game
menu-show-note = Watch the solver play
menu-show-warning = If the solver finishes, it counts as a loss
menu-club = The club
menu-book = Club book
menu-book-note = Statistics
menu-code-licences = Code licences
menu-art-licences = Art licences
menu-full-screen = Full screen
menu-leave-full-screen = Leave full screen
menu-go-private = Private play
menu-go-private-note = Stores nothing. Your game waits for you here
menu-leave-private = Leave private play
menu-leave-private-note = The games of this visit will be gone

family-cells = Cells in { game }
cells-note = How many? Fewer are harder, and each table that is dealt can be won.
family-reminder = { $buildsBySuit ->
    [true] Build down by suit.
   *[false] Build down in alternating colours.
  }{ $onlyKingsFill ->
    [true] {" "}Kings fill spaces.
   *[false] {""}
  }

## Settings

settings = Settings
setting-language = Language
language-auto = As the browser
report-no-language = That language could not be fetched. Check the connection, and choose it again.
settings-room = Room
settings-cards = Cards
settings-motion = Motion and sound
settings-visit = This visit
room-green = Green club
room-night = Night room
room-linen = Linen room
room-claret = Claret library
room-claret-feat = Win 10 games with no help
room-harbour = Harbour room
room-harbour-feat = Win 25 tables of the Tour
room-observatory = Observatory
room-observatory-feat = Reach rung 5 of the Ladder
room-plum = Plum salon
room-plum-feat = Earn a month’s medal in the calendar
room-locked = { $name }: { backs-progress }
setting-followsSystem = Night follows the system
setting-followsSystem-note = The night room, whenever the device is dark
setting-face = Card face
face-house = House
face-jumbo = Jumbo
face-minimal = Minimal
setting-cascade = Cascade
cascade-any = By the table
cascade-wheel = Wheel
cascade-bounce = Bouncing cards
cascade-fountain = Fountain
cascade-ribbon = Ribbon
settings-play = Play
setting-windowsHabits = Windows habits
setting-windowsHabits-note = Click and click to move, double click for a cell, and safe cards go home
setting-lightsNextCards = Light the next cards
setting-lightsNextCards-note = The four that the foundations need
setting-shadesBuried = Shade buried cards
setting-shadesBuried-note = All that are outside a run that can be lifted
setting-hidesNarration = Hide the narration
setting-hidesNarration-note = Refusals and hints still show
setting-tapSelects = Tap selects
setting-tapSelects-note = Tap a card, then tap where it goes
setting-sendsSafeHome = Send safe cards home
setting-sendsSafeHome-note = Once no other card can need them
setting-letterKeys = Single-letter keys
setting-letterKeys-note = Type moves such as 52, and Z to undo
setting-allowsUnchecked = Allow unchecked shuffles
setting-allowsUnchecked-note = A few such decks cannot be won
setting-largeCards = Large cards
setting-largeCards-note = Swipe the table sideways
setting-liesLow = Table within reach
setting-liesLow-note = Lays the cards low on an upright phone
setting-leftHanded = Left-handed
setting-fourColours = Four-colour deck
setting-hidesClock = Hide the clock
setting-hidesRace = Hide the race
setting-hidesRace-note = No bars show how far your friends had got
setting-speed = Animation speed
setting-sound = Sound
setting-volume = Volume
setting-vibrates = Vibration
setting-vibrates-note = A tick as a card lands, on phones that can
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast

## Questions

keep-playing = Keep playing
leave = Leave this table?
leave-unfinished = { $table } is not finished.
leave-practice = It is practice, so leaving costs nothing.
leave-unstarted = You have made no move of your own, so leaving costs nothing.
leave-loss = Leaving counts as a loss{ $streak ->
    [0] {""}
    [one] , and ends your streak of { $streak } win
   *[other] , and ends your streak of { $streak } wins
  }.
leave-ladder = Leaving counts as a loss, and ends your run on the Ladder at rung { $rung }.
leave-match = It also loses the match against { $name }.
leave-confirm = Deal a new game

give-up = Give up { $table }?
give-up-keep = Keep it
give-up-confirm = Give it up

show-me = Let the solver play?
show-me-stakes = If the solver finishes { $table }, it counts as a loss. Stop it in time and you can still win, though that win sets no record for time or moves.
show-me-one = To play only the hint, tap the card that glows.
show-me-confirm = Let it play
outlook = Turn on Outlook?
outlook-text = The lamp shows after each move whether you can still win. That is help, so a win with it is not a clean win. It stays on for your next games too, until you turn it off.
outlook-confirm = Turn it on

## A table by number, or pasted

number = Choose a table
number-label = Table number
number-note = From 1 to { $highest }
number-deal = Deal
number-instead = Play table { $deal }

paste = Paste a game
paste-label = A board or a table number,
paste-note = and its moves if you have them
paste-links = A challenge, an invitation, a game from another device or the code for your devices works here too.
paste-watch = Watch
paste-play = Play

## Sharing

share = Share
share-table = Link to the table
share-table-note = The same cards, from the deal
share-position = Link to the position
share-position-note = The cards as they lie now
share-replay = Link to the replay
share-replay-note = All your moves, to be watched
share-puzzle = Link to the puzzle
share-puzzle-note = The same position and goal, with none of your moves
share-step = Link to this step
share-step-note = The moves up to the one shown, on the analysis board
share-board = Board as text
share-board-note = In Freecell Solver’s format
share-board-with-rules = As text, under the name of its rules
share-moves = Moves as text
share-moves-note = In standard notation
share-copied = { $what }: copied.
share-failed = This browser would not copy it. It is selected above, for you to copy.
share-text = Text to copy

## Another device

hand-over = Continue on another device
hand-over-note = A code and a link that carry this game
hand-over-text = Scan the code, or open the link there. The game goes on with its clock and still counts. When you import one book into the other, the two copies become one.
hand-over-code = A QR code of the link
hand-over-link = The link to this game
hand-over-too-long = This game is too long for a code, so send the link.
hand-over-no-link = This game is too long for a link. Export the club book here, and import it on the other device.
hand-over-no-game = No game is in progress. Make a move first, and the game can go on elsewhere.
the-link = The link
copy-link = Copy the link
link-local-only = No other device can open this computer’s links. For that, start the game with --host 0.0.0.0 on a network.
link-on-iphone = On an iPhone, links open in Safari. For the installed game, copy the link into its “{ set-up } → { set-up-paste }”.

## Challenges

challenge = Challenge a friend
challenge-answer = Send your answer
challenge-named = Challenge { $name }
challenge-answer-text = The link holds both games at { $table }. It shows { $name } who won, and adds the match to their score.
challenge-private = This is private play, so your friend will see a new rival, and no score lasts past this visit.
challenge-how = A challenge is a table that you have won. Your friend plays the same cards, and answers.
challenge-new-table = Play a new table
challenge-new-table-note = Win it, and then send the link
challenge-last-win = Send your last win
challenge-in-circle = In your circles
challenge-by-link = Anyone, by link
circles = Circles
circles-note = Groups who play the evening table
circles-private = Private play is in no circle. To start or join one, leave private play in Settings.
circles-no-relay = This site has no relay, so it has no circles. Challenges by link work without one.
circle-unnamed = Your circle
circle-played = Played tonight: { $played } of { $members }
circle-closed = It has a new invitation
circle-your-name = Your name
circle-title = The circle’s name, if you like
circle-needs-name = Type your name, so that the others know you.
circle-start = Start a circle
circle-have-invitation = I have an invitation
circle-join = Join a circle
circle-join-text = A circle plays the same table each evening, and compares results. You need no account.
circle-shares = The circle gets your name, your first attempt at each evening table from today on, and your challenges with its members. It never gets your book, and this site can read none of it.
circle-code-field = The invitation’s link or code
circle-join-confirm = Join
circle-joining = Joining…
circle-already = You are in this circle already: { $title }.
circle-open = Open it
circle-gone = You are not in that circle.
circle-tab-tonight = Tonight
circle-tab-month = This month
circle-earlier = Earlier evening
circle-later = Later evening
circle-members = { $members ->
    [one] { $members } member
   *[other] { $members } members
  }
circle-won = Won
circle-not-won = Did not win
circle-not-played = Not played yet
circle-locked = Moves are shown once you have played.
circle-tap-row = A row shows that game beside yours.
circle-rule = Only a first attempt counts. Less help ranks higher, and then the quicker time.
circle-evenings-won = Evenings won
circle-month-note = { $played } played · { $clean } with no help
circle-month-rule = Each evening table that was won at the first attempt counts. Then more wins with no help rank higher, and then less time in all.
circle-play = Play tonight’s table
circle-place = Place { $rank } of { $played } so far
circle-see-standings = See the standings
circle-invite = Invite
circle-invite-text = One link is for everyone, up to { $most } members.
circle-or-type = or type it under “{ circle-have-invitation }”
circle-invite-note = Whoever has it can join, and see the circle’s results. It opens nobody’s book. For another device of your own, link your devices instead.
circle-challenge = Challenge a member
circle-settings = Names and membership
circle-renew = Change the invitation
circle-renew-note = To leave someone out
circle-renew-text = The old link stops working for everyone. Send the new one to those who are to stay. Their results come back as each of them joins.
circle-leave = Leave the circle
circle-leave-text = Your name and your results leave its standings, on all your devices and everyone else’s. Your games and your rivals stay in your book. If you join again, your results start from that day.
circle-standing-offline = No connection. These are the last standings that came, and your results will follow.
circle-standing-refusing = This site’s relay is busy or switched off. Your results will follow. If this lasts, change the invitation.
circle-standing-full = The circle has no more room on this site. Changing the invitation gives it a fresh start.
circle-standing-no-storage = This browser would not store the standings. Its storage may be full or blocked.
circle-standing-closed = A member has changed the invitation. Ask for the new one. Your results come with you when you join.
circle-passed-over = Files that were damaged or forged, and count for nothing: { $count }.
challenge-text = The link holds { $table } and your win in { $time }, with { count-moves }. Your friend sees what to beat, and none of your moves until their game is over.
challenge-not-own = Only a win that you played move by move can be raced against. This link gives your friend the same table.
challenge-too-long = This win is too long for a link. This link gives your friend the same table.
challenge-name = Your name, if you like
rival-unnamed = A friend
rival-you = You
rival-challenges = { $name } challenges you to beat { $time } ({ $help }). Less help counts before time.
rival-awaits = Win this table to challenge { $name }.
rival-to-beat = To beat: { $time }
race-home = home
race-begins = You are racing { $names }, at the pace they played this table.
race-unscored = You are racing { $name }, who took { $time }. This game changes no score.
rival-level = To the second
rival-by-seconds = By { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
  }
rival-by-time = By { $time }
friends = Friends
lobby-your-turn = Your turn
rivals = Rivals
rivals-none = Send a friend a table that you have won, and the club keeps the score between you.
rival-them = Them
rival-your-turn = Your turn to play
rival-waiting = Waiting for { $name }
rival-last = { $winner ->
    [first] You won
    [second] You lost
   *[neither] Level
  } · { $day }
rival-remove = Remove a rival
rival-remove-text = The score goes for good, with any challenge that is waiting. Your games stay in the book, and the rival is not told.
rival-remove-one = Remove
rival-remove-confirm = Yes, remove
match-rule = A win beats a game given up. Between two wins, less help decides, and then the quicker time. Undo is less help than a hint.
match-trust = Every win is checked. Times and help are taken on trust.
match-evening = Your first attempt at that evening’s table is your answer.
match-you-won = You won
match-won = { $name } won
match-level = Level
match-by-outcome = A win over a game given up
match-by-help = With less help
match-gave-up = Gave up
match-after-moves = after { count-moves }
match-gave-up-after = Gave up after { count-moves }
help-none = No help
help-undo = With Undo
help-hint = With hints
help-solver = With the solver
match-score = You { $wins }, { $name } { $losses }
match-no-score = A race, with no score
match-answered = { $name } has answered
match-against = Against { $name }
match-result = See the result
match-rematch = Rematch
match-send-challenge = Send the challenge
match-needs-link = Send the link, and it is their turn.
match-by-circle = Your circle carries the challenge, so there is no link to send.
match-gone = That match is not in your book
match-not-yours = This browser did not send that challenge, so it keeps no score. If the challenge was yours, open this link where you played it.
compare = Side by side
compare-race = Cards home
compare-moment = The moment shown
compare-watch = Watch their game
evening-lines = Your result
evening-lines-copy = Copy for a chat
evening-lines-title = Golden Thread, evening of { $date }
evening-lines-figures = Won in { $time } with { count-moves }{ $par ->
    [0] {""}
   *[other] {" "}(par { $par })
  }{ $isClean ->
    [true] , clean
   *[false] {""}
  }
evening-lines-attempt = Attempt { $number } at this table

## A win

win = You won.
win-well-played = Well played
win-again = Play again
win-not-counted = It is not a win in the book.
win-practice = Practice, so it does not count in the book.
win-guided = That was the guided game. From the next table on, your wins go in the club book.
win-streak = { $streak } { $isEvenings ->
    [true] evenings
   *[false] wins
  } in a row
win-best-time = Your best time.
win-fewest-moves = Your fewest moves.
win-solver-helped = The solver played { count-moves }, so no records.
win-hinted = You won with hints.
win-prize = A new card back
win-new-room = A new room
seal-won = Won
seal-clean = Clean
seal-par = Par
win-by-solver = The solver finished
win-all-home = All the cards are home
# These two stand under their figures.
win-time = time
win-par = par
win-under-par = You beat par by { count-moves }!
win-on-par = You matched par.
win-over-par = The computer wins this table in { $par }.
win-next = Next table
win-rating = Your rating is now { $rating } ({ $change }).
win-use-back = Use it
win-back-in-use = In use

## The club book

book = The Club Book
# Four tabs in one row on a phone.
book-record = Record
book-progress = Progress
book-tour = The Tour
book-log = Game log
book-devices = Devices
book-opening = Opening the book…

record-variant = Another game of the family
record-played = Played
record-won = Won
record-rate = Win rate
record-streak = Current streak
record-best-streak = Best streak
record-wins-in-a-row = wins in a row
record-evenings-in-a-row = evenings in a row
record-clean = Clean wins
record-clean-note = with no help
record-helped = Helped wins
record-helped-note = by Undo or the coach
record-carried = With { $won } won and { $lost } lost carried over from your earlier program.
history-count = You have won { $won } of { count-played } at this table.
count-played = { $played ->
    [one] { $played } game
   *[other] { $played } games
  }
history-best = Your best: { $time }, and { count-moves }.
trend-recent = Recent games
trend-recent-note = Minutes at the table
trend-rate = Win rate
trend-rate-note = From your first games here to your latest
trend-time = Time
trend-time-note = The median of your wins, from the first to the latest
trend-par = Over par
trend-par-note = Moves over par in a sample of your wins, from the first to the latest
trend-blank = A trend needs six games.
trend-label = { $trend }: from { $first } to { $last }
record-best-time = Best time
record-median = Median time
record-median-note = of a win
record-fewest = Fewest moves

chart-blank = Your games will be charted here.
chart-label = Of the last { count-games }, { $won } won
chart-bar = { $table }: { $outcome ->
    [won] won
   *[lost] lost
  }, { $time }
chart-won = Won
chart-lost = Lost
chart-best = Best
chart-latest = Latest

calendar = Calendar
calendar-earlier = Earlier month
calendar-later = Later month
calendar-day = { $date }{ $mark ->
    [won] , evening table won
    [played] , evening table played
   *[none] {""}
  }{ $isSolved ->
    [true] , puzzle solved
   *[false] {""}
  }
medal-marks = { $marks ->
    [one] { $marks } mark
   *[other] { $marks } marks
  }
medal-more = { $marks } more for { $metal ->
    [bronze] bronze
    [silver] silver
   *[gold] gold
  }
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-none = No medal
progress-rating = Your rating for whole games
progress-too-few = It shows after { $games ->
    [one] { $games } more game
   *[other] { $games } more games
  }.
progress-rule = Your first attempt at each graded table is rated. A clean win counts in full, a win with Undo as half, and a win with a hint as a loss.
progress-month = { $change } this month
progress-history = Your rating went from { $first } to { $last }
progress-grade = By grade
progress-won = Won
progress-clean = Clean
progress-over-par = Over par
habit-title = Your costliest habit in the last { $games } games
habit-count = It was at the turning point of { $cases } of the { $games } games that you lost or needed help in.
habit-move = move { $step }
habit-practise = Practise
habit-none = None stands out. A habit is named once it has turned three games.
habit-working = The coach is going through your games: { $done } of { $all }.
suits = Suits you
suits-note = A new table for your rating
ladder = The Ladder
ladder-rule = No Undo and no help. Each table is harder than the last.
ladder-rung = Rung { $rung }
ladder-note-open = Your run goes on at rung { $rung }
ladder-note-best = No Undo and no help. Your best is rung { $rung }
ladder-reached = Rung { $rung } reached
ladder-here = You are here
ladder-next = { ladder-rung }: { $grade }
ladder-best = Your best: { $rung }
ladder-top = You have reached the top of the Ladder.
ladder-climb = Climb to rung { $rung }
ladder-again = Begin a new run
ladder-rest = Rest here
ladder-helped = This table had help, so the run on the Ladder ends here.
ladder-ended-elsewhere = This run on the Ladder had already ended on another device.
status-ladder = On the Ladder there is no Undo and no help, and a loss ends the run.

backs = Card backs
backs-earned = { $earned } of { $all } earned
backs-rule = Counted from games of any kind that were played here. Practice and carried-over games earn nothing.
backs-progress = { $feat } ({ $done }{"\u00a0"}of{"\u00a0"}{ $needs })
back-house = House
back-house-feat = Yours from the start
back-saffron = Saffron
back-saffron-feat = Win a game
back-claret = Claret
back-claret-feat = Win 10 games
back-midnight = Midnight
back-midnight-feat = Win 5 of one kind in a row
back-pearl = Pearl
back-pearl-feat = Win 3 games with no help
back-regatta = Regatta
back-regatta-feat = Win in under 3 minutes, making every move yourself
back-ember = Ember
back-ember-feat = Win 5 games of Hard
back-amethyst = Amethyst
back-amethyst-feat = Win the evening table of 7 dates
back-onyx = Onyx
back-onyx-feat = Win 20 of one kind in a row
back-laurel = Laurel
back-laurel-feat = Win 100 games

log-blank = Every game that you play will be listed here.
log-find = Find a table
log-csv = Save as CSV
log-previous = Previous
log-next = Next
log-range = { $first }–{ $last } of { $all }
log-by-date = Date
log-by-table = Table
log-by-result = Result
log-by-time = Time
log-by-moves = Moves
log-result = { $outcome ->
    [won] Won
    [lost] Lost
   *[open] Open
  }{ $manner ->
    [practice] , practice
    [clean] {" "}clean
   *[plain] {""}
  }
log-unloadable = This game cannot be loaded.
log-resume = Resume
log-resume-practice = Resume as practice
log-retry = Retry

games-and-open = { count-games }, { $open ->
    [0] none
   *[other] { $open } of them
  } in progress
keep-holds = The book holds { games-and-open }.
backup-heading = Backup file
export-done = Exported { count-games }.{ $open ->
    [0] {""}
    [one] {" "}{ $open } of them is in progress.
   *[other] {" "}{ $open } of them are in progress.
  }
backup-never = No backup has been made in this browser.
backup-last = The last backup was made on { $date }. { $games ->
    [0] No game has ended since.
    [one] { $games } game has ended since.
   *[other] { $games } games have ended since.
  }
backup-reminder = { count-games } of yours are only in this browser.
backup-now = Make a backup
not-now = Not now
backup-send-label = Send it somewhere safe
backup-send-note = Through this device’s share sheet
backup-send = Send…
backup-send-failed = The share sheet would not take it. Export saves it as a file instead.
backup-file-label = Keep a file up to date
backup-file-note = Written again after every game, in a folder that you choose. A backup that is there already is merged in
backup-file-choose = Choose a folder…
backup-existing-label = Go on with an existing backup
backup-existing-note = Its games join your book, and the file is kept up to date
backup-existing-choose = Choose a file…
backup-file-resume = Resume
backup-file-state = { $standing ->
    [working] { QUOTE($name) } is written again after every game.
    [failed] The backup { QUOTE($name) } could not be written. It may have been moved.
    [unreadable] The backup { QUOTE($name) } cannot be read as a book, so it is left as it is.
   *[other] Your backup is paused until you allow it again.
  }
keep-where = { $isPrivate ->
    [true] This is private play, so it lasts only as long as this page.
   *[false] It lives in this browser alone.
  }
keep-unreadable = { $count ->
    [one] { $count } record
   *[other] { $count } records
  } that this version cannot read will be kept, and exported with the rest.
export = Export
export-label = Save it as a file
export-note = To keep a copy, or to move to another device
export-partial = The browser would not read the stored book, so earlier games may be missing.
import = Import
import-label = Add the games from a file
import-note = None is counted twice
import-reading = Reading the file…
import-done = Imported { count-games }.
import-tries = Imported { $count ->
    [one] { $count } try at a puzzle
   *[other] { $count } tries at puzzles
  }.
import-matches = The scores against your rivals have caught up.
import-carried = Imported what was carried over from an earlier program.
import-removal = A carried-over history that you removed elsewhere is removed here too.
import-settings = The file’s settings are now in use.
import-none = No game was imported.
import-nothing-new = Nothing new: every game in that file is already in the book.
import-on-table = The game on the table has caught up.
import-aside = { $games ->
    [one] { $games } game in progress waits
   *[other] { $games } games in progress wait
  } under Put aside in the menu.
import-unreadable = Set aside { $count ->
    [one] { $count } unreadable record
   *[other] { $count } unreadable records
  }.
import-false-wins = Set aside { $count ->
    [one] { $count } record that claims a win which its moves do not reach
   *[other] { $count } records that claim a win which their moves do not reach
  }.
import-private = This is private play, so what you import lasts only for this visit.
import-failed = The browser could not read or store it ({ $error }).
import-unchanged = Nothing was changed.
erase-label = Start afresh
erase-open = Erase…
erase = { $isPrivate ->
    [true] Erase this visit’s games?
   *[false] Erase the club book?
  }
erase-warning = { $isPrivate ->
    [true] This is private play, so only the games of this visit will be gone. To erase the club book that this browser keeps, leave private play first.
   *[false] Every game, finished or not, your puzzle rating, and every card back that you have earned will be gone. Only an exported file can bring them back.
  }
erase-circles = You also leave your circles, and no file brings those back.
erase-circles-untold = You have left your circles, but they could not be told yet. If you erase now, your name and results stay in their standings.
erase-export = Export first
erase-keep = Keep it
erase-confirm = Erase everything
erase-here = Erase this device
erase-everywhere = Erase all devices
erase-here-text = Erasing this device unlinks it. Your other devices keep the book, and your code brings it back.
erase-here-unsent = Your latest games may not have reached them yet.
erase-everywhere-text = If you erase all devices, each of the others asks before it does.
erase-failed = The browser would not erase the book ({ $error }).

safekeeping = Keep your games safe
safekeeping-warning = Safari, and any browser on an iPhone or iPad, erases what a site has stored after seven days of browsing without a visit to it. That would take your club book.
safekeeping-code = The surest way is a code. Write it down, and it brings your whole book back to an empty browser.
safekeeping-get-code = Get a code
safekeeping-install = An installed game is spared. Press Export here, then Share and Add to Home Screen, or Add to Dock on a Mac. The installed game starts empty, so import your file in its Club book. Or just export now and then.
safekeeping-close = Play on

## Linked devices

devices-headline = One book, on every device
devices-text = Keep the same record on your phone and your computer, and carry on a game from where you left it.
devices-sealed = It is encrypted before it leaves here, so only your own devices can read it.
devices-link = Link my devices
devices-have-code = I have a code
devices-no-relay = This site has no relay, so it cannot link devices. A backup file moves your whole book, and a link carries one game.
devices-private = Private play never syncs. To link this device, leave private play in Settings.
devices-closed = This device is no longer linked
devices-closed-text = The code was changed on another device. Your book here is whole. To link again, use the new code from that device.
devices-standing-synced = Up to date
devices-standing-working = Updating
devices-standing-offline = No connection. Your games are safe here
devices-standing-refusing = Waiting for this site
devices-refusing-text = Its relay is busy or switched off. Your games are safe here, and will follow when it is back.
devices-standing-full = No more room on this site
devices-full-text = Your games are safe here, and will follow when whoever runs this site makes room.
devices-standing-no-storage = This browser is not storing your games
devices-standing-asking = Erase the book here too?
devices-asking-text = Another of your devices has erased the book, and asks the others to follow. Games that it never saw will stay. If you keep the book, this device is unlinked.
devices-asking-keep = Keep it, and unlink
devices-asking-erase = Erase it here too
devices-alone = No other device is linked with this code here. If you expected your book, check that this is the address where you made the code.
devices-only-one = No other device has joined yet. If one of them has a code already, choose “{ devices-have-code }”.
devices-passed-over = { $count ->
    [one] { $count } file from your other devices could not be read, and was passed over.
   *[other] { $count } files from your other devices could not be read, and were passed over.
  } Open the game on them, and update it here.
devices-yours = Your devices
devices-last-seen = Last seen
devices-add = Add a device
devices-unlink = Unlink this device
devices-lost = Lost a device?
relay-failed-offline = There is no connection to this site, so nothing has changed. Try again when you are online.
relay-failed-refusing = This site’s relay is busy or switched off. Try again later.
relay-failed-full = This site has no more room. Try again later.
relay-failed-no-storage = This browser would not store the change. Its storage may be full or blocked.
relay-failed-closed = That code has been replaced. Use the new one, from the device that changed it.
relay-failed-invitation-closed = That invitation has been replaced. Ask a member for the new one.
relay-failed-circle-full = That circle is full: it has 50 members.
device-phone = Phone
device-tablet = Tablet
device-desktop = Desktop
device-this = This device
device-now = Now
device-name = Its name
device-remove = Remove from the list
device-remove-text = Removing only tidies the list. To shut a device out, choose “{ devices-lost }”
device-gone = That device is no longer in the list.
code = Your code
code-point = Point your other device’s camera here.
code-or-type = or type it under “{ devices-have-code }”
code-copy = Copy the code
code-copied = Copied
code-keep = Keep this code
code-keep-text = It also brings your book back if you lose a device. Write it down, and show it to nobody else.
code-on-iphone = On an iPhone, links open in Safari. To link the installed game, open it and give it the code, in the club book under “{ book-devices }”.
code-none = There is no code to show.
code-done = Done
link-question = Link this device?
link-field = The code from your other device
link-text = The book here and the book under this code become one. Whoever holds the code will have it all, so link only with a code of your own.
link-leaves = This device leaves the ones that it is linked with now.
link-already = This device is linked with that code already.
link-takes-links = You can also paste a link here: for your devices, a challenge or a game to continue.
link-confirm = Link this device
parting-unlink = Unlink this device?
parting-unlink-text = The book stays on this device, and on your others. New games no longer pass between them. The same code links it again.
parting-unlink-confirm = Unlink
parting-change-code = Change the code?
parting-change-code-text = The old code stops working for good, and every other device is unlinked. Each keeps the book that it has, and gets no more. Then link the ones that you still have with the new code.
parting-change-code-confirm = Change the code

## An earlier program's history

carry = Bring your history
carry-note = Totals and tables won, from an earlier program
carry-kept = Carried over: { $won } won, { $lost } lost, and { $tables ->
    [one] { $tables } table
   *[other] { $tables } tables
  }
carry-open = Bring it…
carry-correct = Correct…
carry-played = Games played
carry-won = Games won
carry-lost = Games lost
carry-streak = Current winning streak
carry-bestStreak = Best winning streak
carry-list = Tables won,
carry-list-note = such as 1-3000, 3002, or one to a line
carry-file = Open a file…
carry-understood = What was understood
carry-totals = { $won } won and { $lost } lost, with a streak of { $streak } and a best streak of { $bestStreak }.
carry-no-tables = No tables.
carry-tables = { $count ->
    [one] { $count } table
   *[other] { $count } tables
  }: { $list }{ $isCut ->
    [true] , and more
   *[false] {""}
  }.
carry-beyond = { $count ->
    [one] { $count } is
   *[other] { $count } are
  } beyond the 32,000: kept, but not on the Tour.
carry-impossible = 11982 is left out, since it cannot be won.
carry-left-out-words = Line { $line } is left out, since it holds more than table numbers: { QUOTE($text) }.
carry-left-out-heading = Line { $line } is left out, since the heading above it may not mean wins: { QUOTE($text) }. If it does, delete that heading.
carry-left-out-count = Line { $line } is left out, since its number may be a count of games: { QUOTE($text) }. If it is a table, write the number alone.
carry-more-skipped = So { $count ->
    [one] is { $count } more line
   *[other] are { $count } more lines
  }.
carry-keep = Keep it
carry-remove-surely = Remove it for good
carry-remove = Remove it
grid = Your spreadsheet
grid-keep = Keep
grid-keep-row = Keep row { $number }
grid-column = Column { $number }: { QUOTE($text) }
grid-which-tables = Which column has the table’s number?
grid-choose = Choose…
grid-which-results = Which column says whether you won?
grid-all-wins = None: every row is a win
grid-which-wins = Which of these mean a win?
grid-which-kinds = Keep the rows where { QUOTE($text) } is
grid-blank = an empty cell
grid-any-figure = any date or number
grid-as-list = Read it as a plain list
grid-unanswered = Answer the questions under your spreadsheet, to say which tables you won.

## The Tour

# The number of tables won stands before it.
tour-of = of { $all } won
tour-note = Win the numbered tables one by one. Each win fills in a square of this picture.
milestones = Milestones
milestone-next = The next milestone is { $next } tables, with { $more } to go.
milestone-reached = A milestone of the Tour: { $won } tables won.
tour-won = { $won } won
tour-blocks = The tapestry, by thousands
tour-hundreds = Its hundreds
tour-thousands = { $thousands }k
tour-tables = Tables { $first } to { $last }
tour-span = { tour-tables }, { tour-won }
tour-square = Table { $deal }: { $stitch }.
tour-deal = Deal it
tour-not-yet-won = Not yet won
tour-losses = { $count ->
    [one] { $count } table
   *[other] { $count } tables
  }
tour-none-lost = A table that you lose waits here until you win it.
tour-lost-on = { $date }{ $times ->
    [1] {""}
    [2] , twice
   *[other] , { $times } times
  }
tour-more-losses = Show more
stitch-unplayed = Unplayed
stitch-lost = Lost
stitch-carried = Carried over
stitch-won = Won
stitch-clean = Clean
stitch-impossible = Cannot be won
famous = Famous tables
famous-617 = On lists of hard tables since the 1990s
famous-1941 = Lost if every card goes home at once
famous-14239 = Known for its flourish of all 52 cards
famous-11982 = The one that cannot be won
hopeless = Table 11982 cannot be won
hopeless-warning = Of the 32,000 it is the only one, and that is proved. You can try it as practice, which never counts.
hopeless-confirm = Open it as practice

## Keys

keys = Keys
# As printed on a keyboard.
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
key-pile = From a card in focus, choose a pile
key-card = Choose a card, or the top row
key-pick = Pick up, then put down
key-best = Play the hint, or send the chosen card to its best place
key-put-back = Let go
key-notation = A column or a cell. Type 52 to move from column 5 to column 2
key-more-piles = Column 9, column 10, and the fifth to eighth cells. Where F is a cell, Shift+F finishes
key-home = Home, as in 2H
key-hint = A hint, and then its plan
key-best-move = Show the best move
key-foundation = Pick up a foundation’s top card
key-rewind = Rewind, when it is offered
key-safe = Send every safe card home
key-find = Find the cards of a rank: L, then A, 2 to 9, T, J, Q or K
key-count = After a move into an empty column, how many cards it carries, as in 52V3
key-lamp = The outlook lamp
key-help = This list

## Rules

rules-of-game = Rules of { game }
rule-deal = The deal
rule-deal-text = { $game ->
   *[freecell] All 52 cards lie face up in eight columns, with { count-cells }.
    [bakers] All 52 cards lie face up in eight columns, with { count-cells }. This is the game that FreeCell grew from.
    [eight-off] Eight columns get six cards each. The last four cards go to four of the eight cells.
    [seahaven] Ten columns get five cards each. The last two cards go to two of the four cells.
    [forecell] Eight columns get six cards each. The last four cards fill the four cells.
  }
rule-suit-moves = Moves
rule-suit-moves-text = The last card of a column can go onto the next higher card of its own suit, so it has only one parent. A card that can go home is never needed again. Tap a card to send it to its best place, or drag it.
rule-kings = Empty columns
rule-kings-text = Only a king can fill an empty column, alone or with its run.
rule-suit-runs = Runs
rule-suit-runs-text = Cards that descend in one suit are a run, and move together if there is room to pass them one by one: the free cells plus one, doubled for each empty column that it is not going to.
rule-short-runs = Runs
rule-short-runs-text = Cards that each fit on the one beneath are a run, and move together if there is room to pass them one by one. The longest run is the free cells plus one. Empty columns do not help, since only kings can use them.
rule-goal = The goal
rule-goal-text = Send all 52 cards home to the four foundations, each suit from ace to king.
rule-moves = Moves
rule-moves-text = The last card of a column can go onto the next higher card of the other colour. Tap a card to send it to its best place, or drag it.
rule-cells = Free cells
rule-cells-text = Each cell holds any one card, until you have a place for it.
rule-spaces = Empty columns
rule-spaces-text = An empty column takes any card, or several that are in order.
rule-runs = Runs
# Each line is a paragraph.
rule-runs-text =
    Cards that descend in alternating colours are a run, and move together if there is room to pass them one by one.
    The longest run is the free cells plus one, doubled for each empty column that it is not going to.
    Two free cells: 2 + 1 = 3 cards, enough for this 8-7-6. No free cell and one empty column: 1 × 2 = 2 cards. One cell and two empty columns: 2 × 2 × 2 = 8 cards.
rule-finish = Finish
rule-finish-text = Once no card lies on a lower one, the game is won. Finish sends the rest home.
advice = Advice for a beginner
# Each line is an item of a list.
advice-text =
    Look before you move. Find the aces and twos, and plan how to reach them.
    { $cells ->
        [0] With no cells, every move must land on another card or in an empty column. Count them out first.
       *[other] Keep cells free. Before you fill one, know how its card will get out.
      }
    { $onlyKingsFill ->
        [true] An empty column is worth nothing without a king to put there. Find the kings that cover low cards, and clear a column for one of them.
       *[false] Work toward an empty column, and fill it with a high card that you can build on.
      }
    { $buildsBySuit ->
        [true] A long run is hard to move again. Do not build one over a lower card of the same suit.
       *[false] Do not rush one suit home. Its low cards may still be needed to build on.
      }
    Every table that is dealt can be won, and Undo is free.
    Stuck? Hint shows a move that wins. The Outlook lamp says whether you can still win, and Rewind goes back to where you could.
rules-guide = Play the guided game

## From another app

set-up = From another app
set-up-note = A screenshot, your own cards or a link
set-up-headline = Stuck in another app?
set-up-promise = Bring the cards here. See whether the game can be won, and how.
set-up-ends-run = You are on the Ladder. Bringing the cards of your rung counts as help, and ends your run.
set-up-or = or
set-up-by-hand = Enter the cards myself
set-up-resume = Go on with my last cards
set-up-afresh = Drop them and start again
set-up-paste = Paste text or a link
set-up-leave = Leave these cards
set-up-game = Game
set-up-cells = Cells
set-up-entering = Enter the cards
set-up-left = { $cards ->
    [0] Every card is placed
    [one] { $cards } card to place
   *[other] { $cards } cards to place
  }
set-up-left-out = Cards that you leave out count as home.
set-up-complete = Press Done, or tap a card to correct it.
set-up-keys = Or type each card as rank and suit, such as 8s, 10h or qd. The suits are C, D, H and S. Enter goes to the next column, and Ctrl+Enter ends.
set-up-deck = The deck
set-up-spent-key = { CARD($card) }, placed
set-up-gap = { CAP(PILE($pile)) }, card { $number }.
set-up-cell-gap = { CAP(PILE($pile)) }.
set-up-lane = Add to { PILE($pile) }
set-up-spent = The { CARD($card) } is already in { PILE($pile) }.
set-up-taken = The { CARD($card) } is back in the deck.
set-up-missing = The { CARD($card) } is missing, but the { CARD($lower) } is on the table.
set-up-nothing = No card is on the table yet.
set-up-back = Back one card
set-up-next-column = Next column
set-up-next-cell = Next cell
set-up-previous-column = Previous column
set-up-done = Done
set-up-checking = Check the cards
set-up-clear = { $cards ->
    [one] The other card is clear.
   *[other] The other { $cards } cards are clear.
  }
set-up-which = Which card is this?
set-up-twice = The { CARD($card) } cannot be here as well.
set-up-unseen = The { CARD($card) } was not found. Is it in a cell?
set-up-in-cell = Yes, in a cell
set-up-elsewhere = No, I will place it
set-up-cut-out = From your screenshot
set-up-whole-picture = Whole picture
set-up-likeliest = Most likely
set-up-another = It is another card
set-up-no-card = No card is there
set-up-undo-answer = Change my last answer
set-up-deal = This is table { $deal }.
set-up-deal-note = Windows gives this deal the same number.
set-up-winnable = { $isNumbered ->
    [true] It
   *[false] This position
  } can be won in { count-moves }.
set-up-lost = { $isNumbered ->
    [true] It
   *[false] This position
  } cannot be won.
set-up-lost-note = That is proved, for these cards and these rules.
set-up-lost-advice = Undo some moves in the other app, and bring the cards again.
set-up-unknown = The solver is not sure whether this can be won.
set-up-thinking = Still thinking…
set-up-solver-error = The solver failed with an error, which is a fault in the game.
set-up-take-back-proved = Every win takes a card back from home, which the other app may not allow.
set-up-take-back-this = This win takes a card back from home, which the other app may not allow. The solver found none that does without.
set-up-solution = Step through the solution
set-up-correct = Correct a card
set-up-to-verdict = Close the solution
set-up-next-move = Next move
set-up-progress = Step { $step } of { $steps }
set-up-step = { CAP(PILE($from)) }: { move }.
set-up-followers = Then send home: { $cards }.
set-up-by-itself = The other app may do that by itself.
screenshot-choose = Choose a screenshot
screenshot-another = Another screenshot
screenshot-private = It never leaves this device.
screenshot-paste = You can also paste it, or drop it here.
screenshot-working = Reading the cards…
screenshot-no-table = No FreeCell table was found in that picture. Try a screenshot that shows every column, or enter the cards yourself.
screenshot-no-picture = That file is damaged, or is not a picture that this browser can open. PNG and JPEG always work.
screenshot-too-large = That picture is too large. The limits are { $megabytes } MB and { $megapixels } megapixels.
screenshot-unfetched = The screenshot reader would not start. Check the connection and try again, or enter the cards yourself.
screenshot-help = How do I take a screenshot?
screenshot-help-whole = Show the whole table, with no menu over the cards. A photograph of a screen will not do.
screenshot-help-iphone = iPhone or iPad: press the side or top button together with volume up, or with the Home button if there is one.
screenshot-help-android = Android: press power and volume down together.
screenshot-help-windows = Windows: press Print Screen, or Windows+Shift+S. Then paste here.
screenshot-help-mac = Mac: press Shift+Command+3. The picture appears on the desktop.
screenshot-help-ways = You can choose the picture, paste it or drop it here. On Android, you can also share it to the installed game.
