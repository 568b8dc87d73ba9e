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
