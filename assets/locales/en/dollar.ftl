# A Dollar Game: its moves, refusals, review and proof, and its screen.

## Moves

person = Person { $index }
cast-names = Abe Bea Cleo Dee Eli Finn Gia Hal Ivy Jon Kai Liv Mia Nia Otto Paz Quin Raj Sue Tom Uri Val Wyn Xia Yan Zac
move-gives =
    { $who } gives{ $times ->
        [1] { "" }
        [2] { " " }twice
       *[other] { " " }{ $times } times
    }
move-takes =
    { $who } takes{ $times ->
        [1] { "" }
        [2] { " " }twice
       *[other] { " " }{ $times } times
    }
move-already-won = the game is won; undo or restart to play on
move-no-such-person = there is no such person
move-none = a move must be made at least once
move-too-large = that many moves would make the sums too large
play-stranger = it moves person { $index }, who is not on the board
play-too-large = its sums grow too large
play-no-win = it doesn't win
refuse-in-replay = This is a replay. Go back and open the game to play it.
refuse-in-review = This is a review. Choose “Try from here” to play on.
refuse-in-proof = Close the proof to play on.
refuse-already-showing = This is the solver's answer. End skips to its end.
refuse-no-move-yet = No move has been made yet.
refuse-won = Nobody is in debt: the game is won.
refuse-answered = You have answered: it can't be won.
refuse-no-riddle = Solve shows whether this board can be won.
refuse-not-won = Win first, and then review your moves.
refuse-no-steps = There are no steps to go through.

## The review

review-cancelled = This cancelled move { $number }
review-taken-back = Move { $number } took this back
review-farther =
    The win went from { $from ->
        [one] { $from } move
       *[other] { $from } moves
    } away to { $to }
review-no-closer =
    The win was still { $from ->
        [one] { $from } move
       *[other] { $from } moves
    } away
review-too-far =
    This went too far, bringing the win only from { $from ->
        [one] { $from } move
       *[other] { $from } moves
    } away to { $to }
review-cost =
    { $cause }, so it cost { $wasted ->
        [one] { $wasted } extra move
       *[other] { $wasted } extra moves
    }.
review-cost-about =
    { $cause }, so it cost about { $wasted ->
        [one] { $wasted } extra move
       *[other] { $wasted } extra moves
    }.

## The proof that there is no win

proof-bank-title = Add up the money
proof-bank = Add up everybody's money: BANK is −${ $owed }. Moves only pass dollars around.
proof-bank-no-win = So the total stays below zero, and somebody is always in debt. It can't be won.
proof-test-title = Let the debtors take
proof-test = Here is the test: let debtors keep taking. If everybody ends up having to take, there is no win.
proof-shrink-title = Shrink the sums
proof-shrink = Any move can be undone, so moves never spoil a win. These { $moves } make the sums small, and the test short.
proof-too-long-title = Everybody must take
proof-too-long = On this board the test is too long to show. It ends with everybody having had to take.
proof-takes = Debtors take { $takes } times
proof-taken =
    { $what }. { $left ->
        [0] Now everybody has had to take.
        [one] One person has not had to take yet.
       *[other] { $left } people have not had to take yet.
    }
proof-still-title = Somebody can sit still
proof-still = Why does that settle it? A give is the same as everybody else taking, and everybody taking changes nothing. So any win can be made of takes alone, with somebody never taking.
proof-forced-title = No take was a choice
proof-forced = But a debtor has to take, or stay in debt. So that win would need every take that you just saw.
proof-no-win-title = There is no win
proof-no-win = Everybody had to take, so nobody can sit still. This board can't be won.

## The screen

zoom-mouse =
    Ctrl+wheel, PageUp, PageDown | Zoom; drag empty space to pan
    Home | Fit the board to the field
zoom-touch = Pinch | Zoom; drag empty space to pan
zoom-out = Zoom out
zoom-in = Zoom in
zoom-fit = Fit the board
figures-promise = When BANK ≥ GENUS on a connected board, a win always exists. Below that it may or may not, and with BANK below 0 it never does.
genus-about =
    GENUS counts the board's independent loops: { $edges ->
        [one] { $edges } road
       *[other] { $edges } roads
    } − { $people ->
        [one] { $people } person
       *[other] { $people } people
    } + 1.
bank = BANK
bank-about = BANK is everybody's money added up. No move changes it.
genus = GENUS
undo = Undo
redo = Redo
restart = Restart
hint = Hint
solve = Solve
peek = Peek
save = Save
review = Review
claim = It can't be won
take-rival-moves = The other window's moves
go-on = Go on to the next game
edit-copy = Edit a copy
share = Share
copy-result = Copy result
pause-or-play = Pause or play
change-speed = Change speed
step-back = Step back
step-on = Next step
skip = Skip to the end
try-from-here = Try from here
compare = Shortest
name-of-copy = { $name } (copy)
game-resumed = You are back where you left off. Restart begins afresh.
game-no-move-helps = Hint: no move brings a win any closer.
game-claim-wrong = This one can be won, so keep looking. Knowing that counts as a hint.
game-rival = Another window played this game differently. Both are kept: see More.
game-removed = Game { $number } has been deleted. Save keeps this board as a new game.
hint-tip = Where to look, then why, then the move. After a hint, a win earns at most two stars.
peek-tip = Lists the solver's moves for you to play. It counts as a hint.
solve-tip = Plays the shortest win for you. Undo takes it back, but it counts as a hint.
next-level = Next level
next-game = Next game
next-chapter = Travel on
to-ending = Journey's end
see-streak = Your streak
done = Done
speed-is = Speed ×{ $speed }
your-moves = Your moves
settle = Use the best so far
settle-none = None is known yet.
play-again = Play again
see-proof = See the proof
game-solving = Looking for a shorter win, or a proof…
hint-who = { $who } moves in a shortest win from here.
hint-way = { $step }.
watch-coins = Watch the coins.
beat-start = The start
beat-these = These { $count ->
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
beat-group =
    { $who } { $gives ->
        [1] give
       *[other] take
    }{ $times ->
        [0] , some more than others
        [1] { "" }
        [2] { " " }twice
       *[other] { " " }{ $times } times
    }
beat-run = { $moves } moves are made
beat =
    { $what }, and { $roads ->
        [0] no money moves
        [1] ${ $dollars } crosses the { $movers ->
            [1] road
           *[other] bridge
        }
       *[other] ${ $dollars } crosses { $roads } roads
    }.
beat-whole-title = The whole picture
beat-whole = Each arrow shows the dollars that crossed that road.
timeline = Timeline
timeline-at = { $at } of { $last }
proof-working = Working out why…
review-good = { $step }, as in the shortest win.
review-still = { $step }. In the shortest win, { $who } sits still.
review-fewer =
    { $step }. In the shortest win, { $who } { $gives ->
        [1] gives
       *[other] takes
    } only { $times ->
        [1] once
        [2] twice
       *[other] { $times } times
    }.
review-other = { $step }. In the shortest win it is the other way: { $theirs }.
intent-let-go-give = Drag up to give ${ $dollars }
intent-let-go-take = Let go to take ${ $dollars }
intent-keys = { $who }: ↑ gives ${ $dollars } · ↓ takes ${ $dollars }
intent-click = Click to give ${ $dollars } · right-click to take ${ $dollars }
intent-shift-click = Click to take ${ $dollars }
invite-unwinnable = This board can't be won. Solve shows why.
invite-touch = Clear every debt: swipe a person up to give, or down to take
invite-mouse = Clear every debt: click a person to give, right-click to take
game-choose-first = First type a person's index, or choose one with ← and →.
game-no-such-index = There is no person { $index }. Backspace edits the number.
game-return-when-won = The game is won. Space goes on.
game-return-after-index = ↑ makes this person give, and ↓ take. Return is for solving.
game-return-echo = Return solves the board for you. If you want that, press it again in a moment.
meter-best = Best { $best }
meter-hinted = hinted
moves = MOVES
moves-about = The moves that you have made. Undo takes them off again.
par-proven-about = Par is the fewest moves that win: the solver has proved that no win is shorter. The stars over the meter are what a win earns on each stretch. After a hint, two is the most.
par-in-reach = Par { $moves } in reach
par-out-of-reach = Par { $moves } out of reach
par = Par { $moves }
par-best-known = Par { $moves } or less
par-best-known-about = That is the best known win. The solver ran out of time, so a shorter one may exist.
par-none = Can't be won
par-none-about = No moves clear every debt. Solve shows why.
par-finding = Finding par…
par-finding-about = The solver is looking for the fewest moves.
game-rules =
    Get everybody out of debt, in as few moves as you can. A move is one person giving $1 along each of their roads, or taking $1 along each.
    MOVES runs along a meter. Its first stretch earns three stars and ends at par, the fewest moves that win. The next earns two. Best is your own shortest win.
    A badge at somebody's upper right is a limit. With a padlock they never move, with a struck ↓ they never take, with a struck ↑ they never give, and with 1× they move once. Pencil makes such marks of your own.
    Hint shows where to look, then gives the reason, then plays the move. Gold arrows are the moves that could pay, and violet ones the ghost of a dead end. Review after a long win shows a shorter one, which counts as a hint for your next. Peek lists the solver's moves, and Solve plays them. Once you have seen any of that, your next win of this board earns at most two stars.
    The order of moves never matters, only each person's tally: ↑2 is two more gives than takes. Group moves several people at once. In a Plan, moves are free and an opposite move cancels, until you play it out.
    BANK is all the money added up, and GENUS counts the board's loops. When BANK is at least GENUS and nobody has a limit, there is always a win.
    In Endless, your first win on a board moves your RATING. Par raises it; Hint and Solve show what they would cost.
game-mouse =
    Click, scroll up or drag up | A person gives
    Right-click, scroll down or drag down | A person takes
    Type an index, or ← → | Choose a person
    ↑ or ↓ | The chosen person gives or takes
    Space | The chosen person joins a group, or catches fire
game-touch =
    Tap, or swipe up | A person gives
    Swipe down | A person takes
    Tap a figure | It explains itself
game-level = { $place } · level { $number }
game-number = Game { $number }
game-not-in-library = Not in your library
result-right = Right: it can't be won
result-solved =
    Solved for you in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
result-perfect =
    Perfect! Won in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
result-won =
    Won in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
result-no-win = No group can afford to help the last debtor
result-no-debt = So there is nothing to play yet
result-par = That is par: no win is shorter
result-best-known = That is the best known
result-over-par = { $over } over par of { $par }
result-over-known = { $over } over the best known, { $par }
result-not-counted = not counted
result-hinted = with hints, so two stars at most
result-new-best = a new best
result-unsaved = Save keeps it
steps-peek =
    From here: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
steps-replay =
    Replay: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
steps-proven =
    Fewest, proven: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
steps-best-known =
    Best known: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
steps-right = Right! Here is why
steps-why = Why it can't be won
solving = Solving…
steps-shortest =
    Shortest: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
steps-own =
    Yours: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
costs-a-star = −★
add-debts = Add debts
result-nothing = Nobody is in debt
group = Group
plan = Plan
group-tip = Moves several people at once, at one move each.
plan-tip = Try moves for free: an opposite move cancels. Then play the plan out.
fire-show-proof = Prove it for me
group-take = All take
group-give = All give
plan-play = Play it out
plan-drop = Drop the plan
plan-wins =
    This plan wins in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }. { $asks ->
        [1] Would it be shorter if everybody gave, or took, once more?
       *[other] Play it out.
    }
group-choose-touch = Tap the people who should move together.
group-choose = Click the people who should move together, or type an index and Space.
group-chosen =
    Money crosses only the group's border. It costs { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } each time.
plan-about = Planning: nothing counts yet, and an opposite move cancels.
planned = PLAN
steps-plan =
    Your plan: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
plan-shift-up = Everybody gives
plan-shift-down = Everybody takes
review-tip = Shows a shorter win, so your next win on this board counts as hinted.
refuse-no-marks = There are no pencil marks.
figures-no-promise = This board has limits, so BANK ≥ GENUS promises no win.
hint-look = Look at { $who }, who owes ${ $dollars }. Which moves could pay that, and which of them can work?
hint-look-at-several = Look at the glowing debtors, and count the moves that are left to par.
hint-strayed = Move { $number }, “{ $step }”, put par out of reach.
hint-why = Why?
hint-which-way = Which way?
hint-play = Play it
hint-go-back = Go back to it
hint-play-on = Hint from here
keep-trying = Keep trying
price-star = Solve costs this board's third star. Return again solves it.
price-rating = Solve costs { $points } rating points. Return again solves it.
price-or-move = { $price } To move { $who }, press ↑ or ↓.
price-claim = If it can be won after all, this answer costs a star. If not, you will show why.
pencil = Pencil
pencil-down = Pencil down
erase-marks = Rub all out
pencil-tip = Note that somebody won't give, or won't take. Marks are free, and forbid nothing.
pencil-mouse = Click marks “won't give”, and right-click “won't take”. The same again rubs it out.
pencil-touch = Tap marks “won't give”, and a swipe down “won't take”. The same again rubs it out.
light-in-reach = Par in reach
light-out-of-reach = Par out of reach
intent-limited = { $who } · { $limits }{ $ways ->
    [0] { "" }
    [1] { " " }· can take ${ $dollars }
    [2] { " " }· can give ${ $dollars }
   *[other] { " " }· can give or take ${ $dollars }
}
