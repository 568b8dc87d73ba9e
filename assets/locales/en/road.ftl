# The road and the ending

play = Play
road-back = The level before
road-on = The next level
road-earlier = The chapter before
road-later = The next chapter
worksheet = Worksheet
campaign-rules =
    Each chapter teaches one idea. The levels are best played in order, but all are open.
    A win earns one star, a win near par two, and a win at par three. Hints keep it to two, and a win by the solver earns none.
    Extras lie past the last chapter. Worksheet prints a chapter, with its answer key.
campaign-touch =
    Tap a stop | Hear about its level
    Tap it again | Play it
road-chapter = Chapter { $number } of { $chapters }
road-totals = { $stars } of { $most } stars, and { $finished } of { $levels } levels
road-aside = Off the road
road-ends = The road ends here.
road-stop =
    Level { $number }: { $name }, { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
road-thanks = We're out of debt, thanks to you. Could it be done in fewer?
road-perfect = Out of debt, and not a move wasted!
people =
    { $people ->
        [one] { $people } person
       *[other] { $people } people
    }
ending-perfect = Not a move wasted
ending-perfect-line = From Little Giving to Land's End, every debt that could be paid is paid, and in the fewest moves there are. The townspeople will talk of it for years.
ending = The lights are on again
ending-line =
    From Little Giving to Land's End, every debt that could be paid is paid. The townspeople sleep soundly, though { $stars ->
        [one] { $stars } star still hangs
       *[other] { $stars } stars still hang
    } over the road.
ending-early = You have reached Land's End
ending-early-line =
    The last debt on the road is settled. Behind you, { $levels ->
        [one] { $levels } street still waits
       *[other] { $levels } streets still wait
    } for your help.
ending-road = The road
insure-par-is = Par ${ $dollars }
road-no-win = You showed that it can't be paid. At least we can stop trying.
road-insured = We're covered, { $stars ->
    [3] and not a dollar too many!
   *[other] thanks to you. Could it be done with less?
}
