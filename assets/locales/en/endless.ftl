# Endless: boards at the player's level, and the rating.

endless = Endless
subject-endless = your Endless rating
menu-endless =
    { $boards ->
        [0] A board at your level
       *[other] Rating { $rating }
    }
endless-board-name = Board { $number }
endless-invite = Your first win is rated. Make par without help to climb.
endless-solve-tip = Shows the shortest win. Your rating takes that as a loss.
endless-next = Next board
endless-rating = RATING
endless-rating-about =
    Your first win on each board moves your rating, and the next board follows it. Par raises it, hints never do, and Solve is a loss. Undo and leaving cost nothing.
    Highest: { $best }, over { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    }.
endless-moved = Rating { $rating } ({ $change })
endless-moved-earlier = Rating { $rating } ({ $change }, from your first try)
endless-needs-only-way = Par needed no guess: each move was the only way to pay somebody.
endless-needs-dead-end = Par needed no guess, once you rule out the moves that leave somebody stuck in debt.
endless-needs-counting = Par needed no guess, once you count the moves that each debtor needs.
endless-needs-too-slow = Par needed no guess, once you rule out the moves that leave too much to pay in time.
endless-needs-what-if = Par needed no guess, but some wrong moves fail only after the moves that they force.
endless-needs-moves = The shortest win here has { $par } moves.
