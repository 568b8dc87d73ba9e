# Goods Exchange in the window.

## Refusals

pairs-empty = type each person with their item, as in "1 3, 2 1", by number or by name
pairs-not-a-pair = can't read "{ $text }" as a person and an item
pairs-no-such-person = nobody here is called "{ $text }"
pairs-no-such-item = there is no item "{ $text }"
pairs-twice = "{ $text }" is in two different pairs
swap-still-telling = Hear the whole story first.
swap-told = The whole story has been told.
swap-checked = This answer has been checked.
swap-not-checked = The replay comes after you check.
swap-no-such-item = No item has that number.
swap-must-remember = In the memory variant, you must remember that too.
swap-complete = Everybody has an item.
swap-incomplete = Give everybody an item first.
swap-nothing-placed = No item has been placed.

## The screen

exchange-rival = Another window is on a puzzle too. Both are kept: see More.
exchange-had =
    { $in_chinese ->
        [1] 起初：{ $item }
       *[other] had { $item }
    }
exchange-you-said =
    { $in_chinese ->
        [1] 你选了{ $item }
       *[other] you said { $item }
    }
check = Check
keep-rest = Rest unchanged
take-rival-puzzle = The other window's puzzle
switch-language = English or Chinese
new-puzzle = New puzzle
exchange-rules =
    Everybody starts with one item. Follow the story, and put each item with whoever has it at the end. Refusals, wishes and searches change nothing.
    After you check, a replay shows every step, and points to the one where each misplaced item last moved.
    In the memory variant you see one step at a time, and can't go back.
    Cases turn the puzzle round: they show the ending, and you work out what happened.
exchange-mouse =
    Drag an item to a person, or click one and then the other | Put it with them
    Right-click, or Backspace | Take it back
    ↑ ↓ | Choose a person
    An item's number, or ← → | Put it with the chosen person
    Click a step | Tick it off
    T | Type pairs of a person and an item, by name or number
    PageUp, PageDown | Scroll the story
    ← → | Step through the replay
exchange-touch =
    Drag an item to a person, or tap one and then the other | Put it with them
    Tap a step | Tick it off
    Drag it away | Take it back
    Drag a person | Scroll to the others
exchange-others =
    { $below ->
        [0] Top
       *[other] { $below } more
    }
worked-example = The worked example
exchange-custom = Custom
exchange-subtitle = { $level } · streak { $streak }
exchange-remember = Remember who has what. You won't see it again.
exchange-keep-track = Keep track in your head.
exchange-digits = Item { $digits }… type on, or press Space
exchange-pick-person = Now pick the person who ends up with it.
exchange-complete = Everybody has an item. Check your answer.
exchange-pick-or-type = Pick the item that they end up with, or type its number.
exchange-pick-item = Now pick the item that they end up with.
exchange-drag = Drag each item to whoever has it at the end of the story.
exchange-right =
    All { $count } are right!{ $streak ->
        [0] { "" }
        [1] { "" }
       *[other] { " " }That is { $streak } in a row.
    }
exchange-wrong = { $wrong } of { $count } were misplaced. The story shows where they last moved.
exchange-answer = Answer
keep-rest-tip = Everybody with no item yet keeps their own.
next-puzzle = Next puzzle
previous-puzzle = Previous puzzle
pairs-hint = Or type pairs: 1-2, 2-3 (T)
start = Start
how-many-steps = Steps
memory = Memory
memory-about = One step at a time, and no going back
tally-here = At this setting
tally-overall = In all
tally = { $scope }: won { $won } of { $played } · streak { $streak } · best { $best }
story-start = The start
story-start-line = Look at who has what. The steps then come one at a time.
story-step = Step { $step } of { $steps }
story-end = The end
story-end-line = That was the whole story. Who has what now?
story-title = What happened
story-last-move = Last move: { $name }
story-page = Page { $page } of { $pages }
story-earlier = Earlier
story-later = Later
story-misplaced = Misplaced
story-pointer =
    { $name }: { $step ->
        [0] never moved
       *[other] step { $step }
    }
story-size-easy = Easy
story-size-medium = Medium
story-size-hard = Hard
story-size-expert = Expert
story-smaller = Less story
story-larger = More story
story-more-misplaced = And { $more } more, beside their people.

## The graded cases' titles, and what to say of those that bring in something new

case-title-1 = A tall tale
case-tip-1 = One of these swaps is made up. Without it, the rest lead from Start to End.
case-title-2 = Covered tracks
case-tip-2 = Follow one item from Start to End. Which steps does it need?
case-title-3 = No deal
case-tip-3 = A swap that is called off moves nothing, but what was offered shows who held it just then.
case-title-4 = The smudge
case-tip-4 = Now every step is true, but one has lost its names.
case-title-5 = From both ends
case-tip-5 = Work forwards to the smudge, then backwards to it from End. Who differs?
case-title-6 = Presents
case-tip-6 = Two gifts that cross are a swap. Any item that is named shows who had it then.
case-title-7 = A fair trade
case-tip-7 = Nobody can trade away an item that they don't have.
case-title-8 = Wishful thinking
case-tip-8 = A wish moves nothing, but it may let slip what somebody holds.
case-title-9 = Market day
case-title-10 = No names
case-tip-10 = When two items are swapped, it is by whoever has them at that moment.
case-title-11 = Hearsay
case-title-12 = A wild goose chase
case-tip-12 = A search moves nothing.
case-title-13 = Whoever has it
case-tip-13 = Who that is depends on all that went before.
case-title-14 = The wrong hands
case-title-15 = Strangers
case-title-16 = Round the table
case-tip-16 = Three items move at once. To go backwards, pass them the other way.
case-title-17 = Merry-go-round
case-title-18 = The first owner
case-tip-18 = Find who had that item under Start. It doesn't matter where it is now.
case-title-19 = Old owners
case-tip-19 = Both people are found under Start.
case-title-20 = The whole fair
case-title-21 = Spilt tea
case-title-22 = Two smudges
case-tip-22 = The step between them shows what the first one must have done.
case-title-23 = Receipts
case-title-24 = Thin evidence
case-tip-24 = Little is said outright here. Try a pair, and see whether one more swap could mend the rest.
case-title-25 = The false witness
case-title-26 = Left in the rain
case-title-27 = A cold trail
case-title-28 = Torn pages
case-title-29 = The perfect alibi
case-title-30 = The last case

## Cases and working

daily-case-task = A case: work out what happened
daily-case-solved = Case solved
daily-case-hinted = Case solved, with a hint
daily-case-missed = Case missed
case-endless = Endless · rank { $rank }
case-list-about = Open any. A star is for solving it without the hint. Each gives a new story when you play it again.
case-notes-to-start = Notes from the start
case-notes-to-end = Notes from the end
story-tick-next = Tick off the next step
story-untick-last = Take the last tick back
case-list = All cases
case-stories = Plain stories
cases = Cases
case-rules =
    A case shows who had what at the start and at the end. Either one of its steps never happened, or the names in one or two swaps are smudged. Everything else is true, and exactly one answer fits.
    The Notes column is yours to think with: swap its items as you follow the story, forwards or backwards. It is no part of your answer.
    You answer once. After a miss you see what happened, and get another case like it.
    After the 30 graded cases they go on for ever. Your rank rises with each that you solve without the hint, and falls with each miss.
case-mouse =
    Click a step, or ↑ ↓ | Pick it as the false one, or turn to that smudge
    Click a face, or ← → and Space | Name them in the smudge
    Click two items in Notes, drag one, or type two people's numbers | Swap them in your notes
    Click Start or End | Begin your notes again from there
    Click a step's box | Tick it off
    PageUp, PageDown | Scroll the story
    ← → after checking | Go through what happened
case-touch =
    Tap a step | Pick it as the false one, or turn to that smudge
    Tap a face | Name them in the smudge
    Tap two items in Notes | Swap them in your notes
    Tap Start or End | Begin your notes again from there
    Tap a step's box | Tick it off
case-of-the-day = The day's case
case-number = Case { $number } of { $count }
case-flaw-step = No: then step { $step } could not have happened.
case-flaw-ending = No: then { $who } would end with the { $item }.
case-swap-with = Now pick the item to swap it with.
case-hint-false = The false step would have moved the { $item }.
case-hint-smudge = The { $item } changed hands in step { $step }.
case-invite-false = Pick the sentence that is false. The boxes and Notes are only to help you think.
case-invite-smudge = Pick the two who swapped in step { $step }.
case-ready-hinted = Does that move the { $item }? Then check it.
case-ready = Sure? You can check only once.
case-solved-rank = Solved! Your rank is { $rank }.
case-solved-last = Solved, and that was the last! Endless cases come next.
case-solved = Solved! Nothing else fits.
case-hint-tip = Names an item to follow. The case then earns no star and no rank.
case-another = Try another
case-next = Next case
case-skip = Skip ahead
case-skip-tip = Too easy? Go on to a harder case. You can come back under All cases.
case-ask-false = Which step never happened?
case-ask-smudge = Who swapped in the smudge?
case-ask-smudges = Who swapped in each smudge?
case-pair = { $first } and { $second }
case-pick-step = Pick step { $step }
story-show-step = Show step { $step }
case-it-was = It was { $pair }.
case-you-said = You said { $pair }.
case-never-happened = This never happened.
case-did-happen = You picked this, but it is true.
case-holds =
    { $who } { $is_end ->
        [0] starts
       *[other] ends
    } with the { $item }
case-notes = Notes
case-after =
    { $step ->
        [0] At first
       *[other] After { $step }
    }
case-start = Start
case-end = End
case-named-in = in { $steps }
case-has = { $who } has the { $item }
example-try = Try it myself
example-start = Everybody starts with one item. Who ends up with what?
example-end = That was the last step, so this is the answer.
example-step = This is who has what after step { $step }.
example-to-cases = Solve a case
story-tick = Tick off step { $step }
working-first-owner = { $who } started with the { $item }, so that means { $who }.
working-transfer = { $from } hands { $to } the { $item }.
working-nothing = Nothing changes hands.
case-closed = This case is closed.
case-still-open = Check your answer first.
case-not-here = Nobody and no step has that number.
case-not-smudged = That step isn't smudged.
case-asks-for-step = This case asks for a step: pick one in the story.
case-no-step = Pick the step that never happened first.
case-names-missing = Pick two people for each smudge first.
case-hinted = A case has just the one hint.
case-nothing-to-skip = The easy cases are behind you. All cases opens any other.
swap-still-working = This one is being worked for you. "Try it myself" lets you answer.
swap-not-working = This one is already yours to answer.
