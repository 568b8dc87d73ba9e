# Millionaire.

## Words and hints

word-unbeaten =
    No word is { $better ->
        [closer] closer
       *[higher] higher
    }.
word-nearly-unbeaten =
    Only { $words ->
        [one] { $words } word is
       *[other] { $words } words are
    } { $better ->
        [closer] closer
       *[higher] higher
    }.
word-beaten =
    { $words } words are { $better ->
        [closer] closer
       *[higher] higher
    }.
word-goal-million = Find a word worth { $target }, or as close as you can.
word-goal-highest = Find the word that is worth the most.
word-goal-highest-within =
    Find the word of up to { $limit ->
        [one] { $limit } letter
       *[other] { $limit } letters
    } that is worth the most.
word-rule = Multiply the values of its letters: CAT is { $working } = { $value }.
word-no-more-hints = There are no more hints.
word-only-rare-left = No common word beats yours. Only rare words are left, and hints don't cover those.
word-round-over = This round is over.
word-hint-length =
    The best common word has { $length ->
        [one] { $length } letter
       *[other] { $length } letters
    }.
word-hint-letters = It uses { $letters } and no other letter.
word-hint-first = It starts with { $letter }.
word-empty = Type a word first.
word-too-long = That has { $letters } letters, and the limit is { $limit }.
word-repeat = You have already tried “{ $word }”.
word-unknown = “{ $word }” isn't in the dictionary. If it is a real word, sorry: the list lacks some.
word-space = A space has no value: one word at a time, please.
word-accent = An accent has no value: type the plain letter instead.
word-hyphen = A hyphen
word-apostrophe = An apostrophe
word-digit = The digit “{ $character }”
word-foreign-letter = The accented or foreign letter “{ $character }”
word-symbol = The symbol “{ $character }”
word-invisible = The invisible character U+{ $code }
word-not-a-letter = { $stranger } has no value: use only the letters A to Z.
word-over = { $gap } over
word-under = { $gap } under
word-spot-on = spot on
word-seed-of-daily = That seed is a daily puzzle's. Play it under Daily puzzles first.

## The screen

play-word = Play the word
erase = Erase a letter
give-up = Give up
new-round = New round
previous-round = Previous round
nothing-put-aside = There is no unfinished one to go back to.
tab-before = The previous kind of round
tab-after = The next kind of round
millionaire-rules =
    Every letter has a value, and a word is worth their product: with A = 1 to Z = 26, CAT is 3 × 1 × 20 = 60.
    The Ladder: make each target exactly, up to a million. The balls are the target's prime factors, and a letter fills those of its own value. Gold keys are the letters that still fit. Hints spell out an answer, and your record counts the rungs that took none.
    Classic: come as close to 1,000,000 as you can. Only one word is exact, and it is rare. A million is six 2s times six 5s, so only the gold letters can make it. Hints describe the best common word, and then the exact one.
    Score Attack: find the word that is worth the most, within a limit on length. Each word is ranked among all words, and among common ones.
    Shuffled: the letters get new values, and a common word is always worth exactly a million. The first one wins. Then find them all: each blank is a common word, your rank rises from Millionaire to Billionaire, and rarer words are a bonus.
    A repeat, or a word that the dictionary lacks, costs no guess.
millionaire-keys =
    A to Z | Type a word
    Esc | Clear the word
word-arrows = Backspace edits the word, and Esc clears it.
word-revealed = { $standing } It was revealed, so it sets no record.
word-new-best = A new personal best! { $standing }
word-new-high = A new high score! { $standing }
tab-classic = Classic
tab-score-attack = Score Attack
tab-shuffled = Shuffled
your-words = Words
give-up-title = Give up this round?
give-up-cost = You will see the best words, and the round ends as lost.
give-up-yes = Show the answers
new-round-title = Start a new round?
new-round-cost = This round's words are put away. Your records stay.
new-round-yes = Start afresh
keep-playing = Keep playing
most-letters = Limit on letters
any-length = Any
shuffle = Shuffle the values
shuffle-about = New values for the letters
seed-is = Seed: { $seed }
seed-play = Play this seed
seed-empty = Type any text as a seed first.
seed-about = The same seed gives the same round.
answers-common = Best common words
answers-all = Best of all
words-closest = Your closest words
words-highest = Your highest words
words-none = The words that you play are ranked here.
words-gold = Only gold letters divide a million, so only they can make it exactly.
personal-best = Personal best
high-score = High score
record-elsewhere = { $value }, under other letter values
aim-million = Make a word worth
aim-beat =
    { $limit ->
        [0] Beat your best
       *[other] With up to { $limit } letters, beat
    }
aim-highest =
    { $limit ->
        [0] Make a word worth
       *[other] With up to { $limit } letters, score
    }
aim-most = as much as you can
ending-gave-up = The best common word was { $word }.
ending-revealed = Right, but giving up showed you that word, so this win isn't counted. The next one will be.
words-and-settings = Words, rules
word-too-many = Red means too many: a million has just six 2s and six 5s.
word-balls = A million is six 2s times six 5s. Only gold letters bring nothing else.
hunt-given-up = Your win stands, with the rank of { $rank }.
hunt-left =
    { $left ->
        [one] The last common word has
       *[other] { $left } common words are left. The shortest has
    } { $letters } letters.
hunt-standing = { $rank } · { $found } of { $all } common words
hunt-complete =
    You are a billionaire: that is every common word!{ $rare ->
        [0] { "" }
        [one] { " " }One rare word is left, as a bonus.
       *[other] { " " }{ $rare } rare ones are left, as a bonus.
    }
hunt-invitation =
    { $word } makes you a millionaire! Now find them all: { $left ->
        [one] { $left } more common word is
       *[other] { $left } more common words are
    } exact.
hunt-bonus-found = { $word } is a bonus word!
hunt-found = { $word } is exact! { $more } more for { $rank }.
hunt-next-rank =
    { $more ->
        [one] { $more } more common word
       *[other] { $more } more common words
    } for { $rank }
hunt-missed = ({ $word })
hunt-bonus = Bonus
hunt-bonus-count = { $found } of { $all } rarer words
ladder-title = The Ladder · rung { $rung } of { $rungs }
ladder-won = You are a millionaire! { $unaided } of { $rungs } rungs took no hint.
word-clue = One answer is { $blanks }
ladder-shuffled = This ladder has letter values of its own.
ladder-new-values = For the million, the letters have new values!
ladder-guide = Fill every ball. Gold keys still fit.
aim-exactly = Make a word worth exactly
ladder-others = So do { $others }.
ladder-climbed = { $word } makes { $target }! { $more }
word-hinted = { $word } (hinted)
ladder-record =
    { $wins ->
        [one] { $wins } ladder
       *[other] { $wins } ladders
    } climbed. Your best: { $unaided } of { $rungs } rungs without a hint.
tab-ladder = Ladder
hunt-title = { $name } · Find them all
ladder-rungs = Rungs
hunt-reveal = Show the rest
next-ladder = Next ladder
previous-ladder = Previous ladder
hunt-reveal-title = Show the other words?
hunt-reveal-cost = Your win stands, but the search ends.
aim-classic = Come close, or find the one rare word worth
word-hints-go-on = Later hints lead to the exact word.
ending-millionaire = You are a millionaire!
ending-highest = No word is worth more!
words-go-on = The first exact word wins. Then you can find them all.
words-common-rank = Among common words, your best ranks number { $rank }.
record-found =
    { $words ->
        [one] { $words } exact word
       *[other] { $words } exact words
    } in one round, without hints
record-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }{ $unaided ->
        [0] { "" }
       *[other] , { $unaided } without a hint
    }
wanted-nothing = Spot on. If it is a word, play it!
wanted-still = Still wanted: { $factors }
wanted-misfit = { $letter } doesn't divide the { $rest } that was left.
word-among-common =
    { $words ->
        [0] No common word beats it.
        [one] Just { $words } common word beats it.
       *[other] { $words } common words beat it.
    }
word-hint-rare = The exact word is rare, and has { $length } letters.
word-hint-opening = Its first letters are { $letters }.
rank-millionaire = Millionaire
rank-tycoon = Tycoon
rank-magnate = Magnate
rank-billionaire = Billionaire
word-exact-is-rare = Only one word is exact, and it is a rare one.
word-inexact = { $word } is worth { $value }, not { $target }.
ladder-no-giving-up = No need to give up: hints spell out a word in the end.
ladder-misfit = Erase the red letter, and try a gold one.
