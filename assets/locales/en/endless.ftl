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
endless-needs-giving = Par can be made with gives alone.
endless-needs-taking = Letting the debtors take makes par here.
endless-needs-recipe =
    Par needs both gives and takes: that saves { $saves ->
        [one] { $saves } move
       *[other] { $saves } moves
    } on letting debtors take.
endless-needs-choosing =
    Of { $endings } endings, { $best ->
        [one] one makes
       *[other] { $best } make
    } par. The one that debtors reach by taking needs { $misses_by } more.
