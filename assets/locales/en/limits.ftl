## Limits on people

limit-padlock = Padlocked: never gives or takes
limit-one-move = One move: may give once or take once
limit-gives = { $gives ->
    [0] Never gives
    [1] Gives at most once
   *[other] Gives at most { $gives } times
}
limit-takes = { $takes ->
    [0] Too proud to take
    [1] Takes at most once
   *[other] Takes at most { $takes } times
}
limit-both = { $gives ->
    [0] Never gives
    [1] Gives at most once
   *[other] Gives at most { $gives } times
}, and { $takes ->
    [0] never takes
    [1] takes at most once
   *[other] takes at most { $takes } times
}
limit-refuse-padlock = { $who } is padlocked, and can't give or take.
limit-refuse-give = { $most ->
    [0] { $who } never gives.
    [1] { $who } may give only once.
   *[other] { $who } may give only { $most } times.
}
limit-refuse-take = { $most ->
    [0] { $who } is too proud to take.
    [1] { $who } may take only once.
   *[other] { $who } may take only { $most } times.
}
board-limit-too-large = the limit on person { $person } is more than { $most }

## Limits in files

limit-not-a-count = the limit on person { $person }, { $found }, is not a whole number from 0 to { $most }
limit-bad-shape = the limits on person { $person } are an object with "gives", "takes" or both, but found { $found }
limit-on-nobody = there is a limit on person { $person }, who is not on the board
limit-stray-key = the key { $key } is not read there; limits go in graph.limits
limit-play-forbidden = it breaks the limit on person { $index }
limit-cant-export = { $format } can't hold limits on people; use ron, json, code or link

## Limits in the console, on a worksheet and in Explore

limit-on = { $who } ({ $limits })
limit-label = Limits
# HTML
limit-worksheet = <b>Limits:</b> { $limits }.
limit-ignored = Limits are ignored here.
limit-console-help = Limit gives or takes; MOST is a number or any
limit-console-changed = person { $person } is now limited. { $limits }.
limit-console-lifted = person { $person } now has no limits.

## Why no win keeps the limits

limit-proof-blameless-title = Forget the limits
limit-proof-blameless = This board can't be won even without its limits. So forget them for now.
limit-proof-past-help-title = Too little help
limit-proof-past-help = Let { $who } take all that the limits allow, and let every neighbour give all that they allow. { $who } would still owe ${ $owed }.
limit-proof-stuck = Nothing else can help { $who }. This board can't be won.
limit-proof-test = Here is the test: let debtors keep taking, limits or not. Then see whether somebody had to take more than they may.
limit-proof-too-long = On this board the test is too long to show. It ends with somebody taking more than they may, so there is no win.
limit-proof-round-title = First, everybody gives
limit-proof-round = { $times ->
    [1] Everybody gives once, unless a limit forbids it.
   *[other] Everybody gives { $times } times, or as often as their limit allows.
}
limit-proof-taken = { $what }, to get out of debt.
limit-proof-forced = Whoever could have given more has had to take instead. More gives would only have been taken back. So nobody can do with fewer takes.
limit-proof-no-win = In all, { $who } must take { $needed ->
    [1] once
   *[other] { $needed } times
}, but { $most ->
    [0] may not
    [1] may take only once
   *[other] may take only { $most } times
}. This board can't be won.
