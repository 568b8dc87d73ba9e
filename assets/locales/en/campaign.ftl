# The campaign's chapters and levels, by id.
# A level has a name, a townsperson's line for the road, and a note that opens it. A touch note replaces the note on a touch screen.

## give

chapter-place-give = Little Giving
chapter-title-give = Give
chapter-idea-give = A give sends $1 to each neighbour.

level-name-two-friends = Two friends
level-line-two-friends = I only borrowed a dollar. Could my friend see to it?
level-note-two-friends = Red means debt. Click the friend who has $1 to give it away.
level-touch-note-two-friends = Red means debt. Tap the friend who has $1 to give it away.
level-lesson-two-friends = Nobody is in debt, and that is the whole goal.

level-name-pass-it-on = Pass it on
level-line-pass-it-on = There's money in the village, just never at my end.
level-note-pass-it-on = Money travels one road at a time. Start with whoever has some.
level-lesson-pass-it-on = Going into debt on the way is fine. Only the end counts.

level-name-kite = Kite
level-line-kite = I spent my last dollar on string. Worth it, on the whole.
level-note-kite = Everybody must reach $0 or more. Par is the fewest moves that do it, and earns three stars.

## take

chapter-place-take = Borrowdale
chapter-title-take = Take
chapter-idea-take = A take collects $1 from each neighbour.

level-name-whip-round = Whip-round
level-line-whip-round = A dollar from each of you, and we'll say no more about it.
level-note-whip-round = Right-click the debtor to take $1 from each neighbour. Scrolling or swiping down takes too.
level-touch-note-whip-round = Swipe down on the debtor to take $1 from each neighbour.
level-lesson-whip-round = A take is a give in reverse. One take here does the work of four gives.

level-name-arrow = Arrow
level-line-arrow = I borrow from her, and she from him. It all points one way.
level-note-arrow = A take may push a neighbour into debt. That is allowed: only the end counts.
level-lesson-arrow = Letting debtors take is often a way to win. It won't always be the shortest.

level-name-square-dance = Square dance
level-line-square-dance = It doesn't matter who leads, as long as we all end up home.
level-note-square-dance = Only who moves and how often matters. Make the moves in any order that you like.
level-lesson-square-dance = Order never matters, so a give and a take by one person cancel. At par, nobody does both.

## padlocks

chapter-place-padlocks = Stickleby
chapter-title-padlocks = Padlocks
chapter-idea-padlocks = Look for the debtor who has only one way to be paid.

level-name-flag = Flag
level-line-flag = They have locked my purse, so I am flying the flag of distress.
level-note-flag = A padlock, at a person's upper right, means that they can't give or take. Who else can pay that debt?
level-lesson-flag = The padlocked debtor had one neighbour, who had to give. Start where there is no choice.

level-name-handbag = Handbag
level-line-handbag = Both of my neighbours have lost the key to the clasp.
level-note-handbag = Padlocked people never give, but you can take from them. If you are stuck, Hint gives the reason.
level-lesson-handbag = Between two padlocks, a debtor has to take. That made a new debt, with only one way to pay it.

level-name-watchdog = Watchdog
level-line-watchdog = He guards the money beautifully. Nobody can get at it.
level-note-watchdog = Begin at the paws, and follow each new debt to the only person who can pay it.
level-lesson-watchdog = Each move forced the next, from the paws all the way up to the nose.

level-name-street-lamp = Street lamp
level-line-street-lamp = It is darkest just under the lamp, and so are the accounts.
level-note-street-lamp = Follow the debt down from the top. Where will the last dollar come from?
level-lesson-street-lamp = The last dollar came from somebody who began in debt.

## pride

chapter-place-pride = Upper Crust
chapter-title-pride = The proud and the stingy
chapter-idea-pride = Some never take, and some never give. Cross those moves off, and see what is left.

level-name-cocktail = Cocktail
level-line-cocktail = My friend won't ask for money, and would sooner drink tap water.
level-note-cocktail = A struck-through ↓ means too proud to take. They may give, but their debts are for the neighbours to pay.
level-lesson-cocktail = A proud debtor has to wait for gives, so see who is there to make them.

level-name-necktie = Necktie
level-line-necktie = It is a tight knot, and he is tighter.
level-note-necktie = A struck-through ↑ means never gives. They may take, and others may take from them.
level-lesson-necktie = Somebody who never gives can still pass money on: the neighbours take it, and they take it back.

level-name-swan = Swan
level-line-swan = Serene above the water, and paddling hard below.
level-note-swan = Three debtors. Which of them has the fewest ways to be paid?
level-lesson-swan = No debtor moved. The gives that the proud needed paid most of the biggest debt on the way.

level-name-piggy-bank = Piggy bank
level-line-piggy-bank = Plenty goes in. I have never seen any come out.
level-note-piggy-bank = Three people never give. Whose neighbours are all like that?
level-lesson-piggy-bank = The richest person never moved. Money that won't be given has to be fetched.

## one-move

chapter-place-one-move = Oncebury
chapter-title-one-move = One move
chapter-idea-one-move = When one move isn't enough, the neighbours must make up the rest.

level-name-candle = Candle
level-line-candle = We have one match each, so don't sneeze.
level-note-candle = 1× means one move: a single give or a single take. Who can't get clear with their own move alone?
level-lesson-candle = One take wasn't enough, so the neighbour had to give, and then needed two gives in return.

level-name-table-lamp = Table lamp
level-line-table-lamp = One pull on the cord, and that's your lot.
level-note-table-lamp = Add up all that the neighbours could give a debtor. If it falls short, the debtor must take.
level-lesson-table-lamp = Each debtor took just once, and gives had to do the rest.

level-name-teacup = Teacup
level-line-teacup = One sip each, and pass it round.
level-note-teacup = Start at the saucer. One move there sets off a storm in the whole cup.
level-lesson-teacup = Seven of the eight had to move. The debtor on the handle only had to wait.

## dead-ends

chapter-place-dead-ends = The Harbour
chapter-title-dead-ends = Dead ends
chapter-idea-dead-ends = Rule out any move that leaves somebody with no way out of debt.

level-name-fish-hook = Fish hook
level-line-fish-hook = Two neighbours have offered to help. One of them is bait.
level-note-fish-hook = Two people could pay the padlocked debtor. Picture each one giving: could they ever get the dollar back?
level-lesson-fish-hook = A give from the point of the hook could never be repaid. That is a dead end, so the other neighbour pays.

level-name-ballot-box = Ballot box
level-line-ballot-box = One person, one vote, and the same goes for payments.
level-note-ballot-box = Who would be stuck in debt if they gave? Mark them "won't give" with the Pencil (M), and see what is left.
level-touch-note-ballot-box = Who would be stuck in debt if they gave? Mark them "won't give" with the Pencil, and see what is left.
level-lesson-ballot-box = No debtor could afford to give, so all four had to take.

level-name-jellyfish = Jellyfish
level-line-jellyfish = Borrow from the wrong side, and it stings.
level-note-jellyfish = A take can be a dead end too. Before taking from a padlock, ask who would fill it up again.
level-lesson-jellyfish = The deepest debtor sat still: a take would have left a padlocked neighbour in debt for good.

level-name-whale = Whale
level-line-whale = The money is in the tail, and the appetite is at the other end.
level-note-whale = Money could reach the padlock by the belly or by the back. One of those ways runs dry.
level-lesson-whale = The belly was a dead end, so every dollar had to be handed along the back.

level-name-submarine = Submarine
level-line-submarine = We are under water in more ways than one.
level-note-submarine = Settle the keel first. Then ask whether the debtor at the propeller can afford to take.
level-lesson-submarine = The debtor at the propeller could neither give nor take, so both neighbours had to pay.

level-name-seashell = Seashell
level-line-seashell = Hold it to your ear, and you can hear the bailiffs.
level-note-seashell = Mark everybody who can't afford to give. Then see what is left to pay each debt.
level-lesson-seashell = Somebody who began with money had to take as well.

## counting

chapter-place-counting = Clockhouse Halt
chapter-title-counting = Counting moves
chapter-idea-counting = Par leaves only so many moves, so a slow way to pay is no way at all.

level-name-alarm-clock = Alarm clock
level-line-alarm-clock = The bill is due in three ticks.
level-note-alarm-clock = No limits here, but par is only 3. Could three gives pay a debt of $4?
level-lesson-alarm-clock = A give brings a debtor just $1. When a debt is more than the moves that are left, its owner must take.

level-name-bicycle = Bicycle
level-line-bicycle = Two flat tyres, and only one pump.
level-note-bicycle = No move helps both wheels, so they must share the four moves. How many can each have?
level-lesson-bicycle = Debtors who share no helper need separate moves. What one of them uses, the other can't have.

level-name-steam-engine = Steam engine
level-line-steam-engine = Five stops, and the timetable allows no sixth.
level-note-steam-engine = Make the move that is forced. Then count what the front needs, and what that leaves for the cab.
level-lesson-steam-engine = The front used up so many moves that the debtor in the cab had time for just one take.

level-name-paper-plane = Paper plane
level-line-paper-plane = I folded the final demand. It flies rather well.
level-note-paper-plane = Before you make a big move, count the moves that it would take to repay it.
level-lesson-paper-plane = The person with the most roads sat still. A give from there costs more than there is time to repay.

## what-if

chapter-place-what-if = Maybe Wood
chapter-title-what-if = What if?
chapter-idea-what-if = Try a move in your head, and follow what it forces. It may end badly.

level-name-fox = Fox
level-line-fox = He offered to lend me a dollar. I am waiting for the catch.
level-note-fox = Nothing is ruled out at first sight. Picture a move, and then the move that it forces.
level-lesson-fox = A give from the nose looks safe, and fails only a move later. A dead end can lie round a corner.

level-name-bat = Bat
level-line-bat = Hang on. It all looks better upside down.
level-note-bat = Two padlocks to pay. Before you choose who gives, ask who would have to pay next.
level-lesson-bat = The give that paid both padlocks was a trap. Each had to be paid from its own wing.

level-name-bell = Bell
level-line-bell = Each of us gets one pull on the rope.
level-note-bell = The deepest debtor can take only once, so a neighbour must give. Which one?
level-lesson-bell = Denied a second take, the debtor is paid by five people giving together.

level-name-hedgehog = Hedgehog
level-line-hedgehog = Every way that I turn, somebody gets prickly.
level-note-hedgehog = There are two ways for the money to come. Follow each to its end before you move.
level-lesson-hedgehog = Handing money back only went round in circles. It had to come the long way, under the belly.

level-name-rabbit = Rabbit
level-line-rabbit = We started with two small debts. You know how it is.
level-note-rabbit = Settle the chin first, and then the ear that is in debt.
level-lesson-rabbit = A debtor had to give, and somebody with money had to take.

## groups

chapter-place-groups = Market Town
chapter-title-groups = Moving together
chapter-idea-groups = When a group moves together, money crosses only its border.

level-name-dumbbell = Dumbbell
level-line-dumbbell = Their side of the bridge has plenty. Ours has opinions.
level-note-dumbbell = Let the marked person give, and then the rest of that triangle. Watch which dollars really move.
level-lesson-dumbbell = Three people gave, and all that changed is that $1 crossed the bridge.

level-name-toffee = Toffee
level-line-toffee = The two of us at this end are stuck together.
level-note-toffee = Two debtors side by side gain nothing from each other. Move them as one, and see where the debt goes.
level-lesson-toffee = One pair took together and another gave together. Inside each pair, nothing changed hands.

level-name-carrot = Carrot
level-line-carrot = It has been dangled in front of us for years.
level-note-carrot = Nobody can afford to give alone. Must they be alone?
level-lesson-carrot = Three gave together, and paid only along the roads that leave their triangle.

level-name-trolley = Trolley
level-line-trolley = It only goes straight if we all push at once.
level-note-trolley = One group can push while another pulls. Find the border that the money has to cross.
level-lesson-trolley = Three gave and two took. Where a giver meets a taker, $2 crosses the road.

## everyone

chapter-place-everyone = The Commons
chapter-title-everyone = Everyone moving does nothing
chapter-idea-everyone = Some people taking is the same as all the others giving.

level-name-four-friends = Four friends
level-line-four-friends = We split the bill four ways, and it still didn't add up.
level-note-four-friends = If all four took once, nothing would change. So three takes do what one give does.
level-lesson-four-friends = Two gives instead of six takes: always ask which side has fewer people to move.

level-name-padlock = Padlock
level-line-padlock = My account is frozen. My debt, I notice, is not.
level-note-padlock = Two takes would do it, but one debtor is padlocked. What comes to the same as those two taking?
level-lesson-padlock = When some can't take, all the others can give instead. It comes to the same.

level-name-swing = Swing
level-line-swing = Back and forth all day, and never any further on.
level-note-swing = Takes would only swing the debt to and fro. Four debtors, four moves: some give must pay two at once.
level-lesson-swing = Four gives did what twelve takes would have done.

level-name-bandstand = Bandstand
level-line-bandstand = When we all play at once, nobody hears a thing.
level-note-bandstand = This time the givers would be the crowd. Who are the few that could take instead?
level-lesson-bandstand = Four takes did what ten gives would have done, and one of the takers began with money.

## still

chapter-place-still = The High Pass
chapter-title-still = Who sits still?
chapter-idea-still = With no padlocks to guide you, work out who can't afford a move.

level-name-cable-car = Cable car
level-line-cable-car = We are all hanging on one thread, and it is overdrawn.
level-note-cable-car = The cable and the floor share no helper. How few moves can the cable manage with?
level-lesson-cable-car = The debtors on the cable took. Those on the floor sat still, and were paid from above.

level-name-goat = Goat
level-line-goat = He ate the bill. They sent another.
level-note-goat = Could the shoulder afford to give? Settle the front leg, and then count what is left for the back.
level-lesson-goat = The shoulder sat still, and a debtor gave: the tail was overpaid, and handed a dollar back.

level-name-eagle = Eagle
level-line-eagle = From up here I can see every debt in the valley.
level-note-eagle = Many roads make a give dear. Who can afford one, in the moves that par allows?
level-lesson-eagle = Both people in the middle sat still, and so did the deepest debtor.

level-name-mitten = Mitten
level-line-mitten = My fingers are warm, but there is a hole in the cuff.
level-note-mitten = The cuff needs most of the moves. Which one move could pay both debtors on the thumb?
level-lesson-mitten = Three of the four debtors sat still. With no moves to spare, one give had to pay two of them.

level-name-sledge = Sledge
level-line-sledge = It has been downhill ever since we bought it.
level-note-sledge = The two ends share no helper. One debtor must take, but must the other?
level-lesson-sledge = One debtor took twice. The other sat still, and was paid by the gives that covered those takes.

level-name-mountain = Mountain
level-line-mountain = Why pay it off? Because it is there.
level-note-mountain = Two debts, far apart, and six moves. Share the moves out before you make any.
level-lesson-mountain = The person with the most roads sat still, while one side took and the other gave.

## genus

chapter-place-genus = Roundwater
chapter-title-genus = GENUS and BANK
chapter-idea-genus = With no limits, a dollar for each loop is always enough for a win.

level-name-bulrush = Bulrushes
level-line-bulrush = Money doesn't grow here, but it does travel up the stalks.
level-note-bulrush = BANK is all the money added up. Here it is 0, so everybody must end on exactly $0.
level-lesson-bulrush = There are no loops here, so GENUS is 0. Then a dollar can be carried anywhere.

level-name-duck = Duck
level-line-duck = Everywhere I go, there is a bill in front of me.
level-note-duck = GENUS counts the loops, and BANK has $1 for each. The two deepest debtors share no helper: count moves.
level-lesson-duck = With no limits, BANK ≥ GENUS always has a win. Matthew Baker and Serguei Norine proved it.

level-name-lily = Water lily
level-line-lily = Three petals, two dollars, and we stay afloat somehow.
level-note-lily = BANK is below GENUS, so no win is promised. There is one here: which debtor has nobody rich next door?
level-lesson-lily = Below GENUS, a win depends on where the money lies. In the next town, it may lie badly.

## can-it-be-won

chapter-place-can-it-be-won = Doubtful Sound
chapter-title-can-it-be-won = Can it be won?
chapter-idea-can-it-be-won = If debtors keep taking until everybody has taken, there is no win.

level-name-merry-go-round = Merry-go-round
level-line-merry-go-round = The debt goes round and round. Does it ever get off?
level-note-merry-go-round = Some boards can't be won. Try this one for a while, then give your answer.
level-lesson-merry-go-round = Everybody taking once changes nothing. If the debt makes everybody take, it will never get off.

level-name-magnifying-glass = Magnifying glass
level-line-magnifying-glass = I have looked very closely, and I still can't see a spare dollar.
level-note-magnifying-glass = A test, free in a Plan (under More): let debtors take. If everybody has had to take, there is no win.
level-lesson-magnifying-glass = One loop and no spare dollar, and yet it can be won. BANK and GENUS alone can't tell you.

level-name-mask = Mask
level-line-mask = It looks solvent from here, but then it would.
level-note-mask = Win it, or say that it can't be won. Keep an eye on who has yet to take.
level-lesson-mask = The fire reached everybody, so no group can spare a dollar for the debtor.

level-name-wizards-hat = Wizard's hat
level-line-wizards-hat = I can make a debt vanish. It comes back somewhere else.
level-note-wizards-hat = The last riddle. Does the debt only move about, or does it vanish in the end?
level-lesson-wizards-hat = It can be won, with one dollar for two loops. The test always tells, if you see it through.

## insurance

chapter-place-insurance = Land's End
chapter-title-insurance = Insurance
chapter-idea-insurance = Place the fewest dollars that can clear a debt wherever it lands.

level-name-insurance-lane = Country lane
level-line-insurance-lane = A bill is coming for one of us. The postman won't say who.
level-note-insurance-lane = Press “Test it” when you think that the dollars could reach anybody.
level-lesson-insurance-lane = With no loops, a dollar can walk anywhere.

level-name-insurance-ring-road = Ring road
level-line-insurance-ring-road = We'd pass a dollar round, but it never gets far alone.
level-note-insurance-ring-road = Join the ends of the lane. Will one dollar still do?
level-lesson-insurance-ring-road = A lone dollar is stuck on a loop. Two can walk round it, in opposite directions.

level-name-insurance-two-banks = Two banks
level-line-insurance-two-banks = Five shops and two banks. Where should the spare cash sit?
level-note-insurance-two-banks = A bank's give costs $5. Is there a cheaper way for money to reach a shop?
level-lesson-insurance-two-banks = When everybody else gives, one shop collects $1 from each bank.

level-name-insurance-city-blocks = City blocks
level-line-insurance-city-blocks = Trouble could knock on any of twelve doors.
level-note-insurance-city-blocks = Which group could give together, and leave its dollars ready to move again?
level-lesson-insurance-city-blocks = A line of dollars can march, if it goes from wall to wall.

level-name-insurance-strongbox = Strongbox
level-line-insurance-strongbox = Cover all eight corners, and the whole land can sleep.
level-note-insurance-strongbox = Eight corners, and each has three roads. Is $3 enough?
level-lesson-insurance-strongbox = Cut the box in two, and you cut four roads. Each needs a dollar.

## extras

chapter-place-extras = Extras
chapter-title-extras = Side streets
chapter-idea-extras = More boards to play. Their stars count, but the road doesn't wait for them.

level-name-in-the-middle = In the middle
level-line-in-the-middle = Two of us are short, and the one between us has plenty.
level-note-in-the-middle = A give sends $1 along every road at once. Scrolling up gives too, and so does swiping up.
level-touch-note-in-the-middle = A give sends $1 along every road at once. Swiping up gives too.
level-lesson-in-the-middle = A give costs $1 for each road, and you can't leave a neighbour out.

level-name-tripod = Tripod
level-line-tripod = Three of us lean on one purse. It had better hold.
level-note-tripod = Everybody must reach $0 or more. It doesn't matter who ends up rich.

level-name-cottage = Cottage
level-line-cottage = The roof leaks, and so does the housekeeping.
level-note-cottage = The more roads somebody has, the more each take brings in.

level-name-sailboat = Sailboat
level-line-sailboat = We'll pay the chandler when the wind changes.
level-note-sailboat = Plan who moves and how often. The order will look after itself.

level-name-key = Key
level-line-key = All our trade goes through one narrow gate.
level-note-key = Find the narrow place that the money must cross, and move everybody on one side of it.

level-name-umbrella = Umbrella
level-line-umbrella = We saved for a rainy day. It is raining on the others.
level-note-umbrella = Money can be pushed from one side or pulled from the other. Move the smaller side.

level-name-dancer = Dancer
level-line-dancer = One step out, one step back, and I'm still in the red.
level-note-dancer = Cut any road and add up one side. That many dollars must cross it.

level-name-tulip = Tulip
level-line-tulip = They said the price of bulbs could only rise.
level-note-tulip = Stems add nothing to GENUS. Settle them as you would a tree.

level-name-butterfly = Butterfly
level-line-butterfly = I spent one dollar, and now the whole town is in a storm.
level-note-butterfly = There is just enough money, so few dollars can be left lying idle.

level-name-turtle = Turtle
level-line-turtle = Slow and steady would do it, but I'd like to be home for tea.
level-note-turtle = Debtors taking still finds a win if there is one. It just won't be short.

## old-town

chapter-place-old-town = The Old Town
chapter-title-old-town = Tallies and groups
chapter-idea-old-town = Only who moves and how often matters, never the order.

level-name-bow-tie = Bow tie
level-line-bow-tie = I dressed up for the bank. The bank didn't notice.
level-note-bow-tie = A take counts as one move, just as a give does.

level-name-envelope = Envelope
level-line-envelope = Another brown envelope. I've stopped opening them.
level-note-envelope = When in doubt, let a debtor take. If a board can be won, that always gets there.

level-name-fish = Fish
level-line-fish = No catch this week. Could you tide me over?
level-note-fish = Each person's tally counts their gives or takes. The same tallies always mean the same position.

level-name-crown = Crown
level-line-crown = The Crown runs a slate, and we are all on it.
level-note-crown = A give and a take by the same person cancel, however far apart they are.

level-name-big-dipper = Big Dipper
level-line-big-dipper = I steer by the stars. My accounts could use one.
level-note-big-dipper = In a shortest win, each person only gives, only takes, or sits still.

level-name-spectacles = Spectacles
level-line-spectacles = I can't find my money without my glasses, or my glasses either.
level-note-spectacles = When a group moves together, money crosses only the roads that leave it.

level-name-cherries = Cherries
level-line-cherries = Two stalls, one stalk, and nobody has change.
level-note-cherries = A group can take together, too.

level-name-rocket = Rocket
level-line-rocket = Flour has shot up again. Could the whole street chip in?
level-note-rocket = Groups can sit inside groups: some people move twice while their neighbours move once.

level-name-wagon-wheel = Wagon wheel
level-line-wagon-wheel = Everybody pushes, and the cart stays where it is.
level-note-wagon-wheel = If most people would have to take, let the others give instead.

level-name-diamond = Diamond
level-line-diamond = It's only glass, but the loan was real.
level-note-diamond = If everybody gives once more, no purse changes. Can that make your win shorter?

## spare

chapter-place-spare = Plenty
chapter-title-spare = Money to spare
chapter-idea-spare = With dollars to spare, gives alone can make par.

level-name-bucket = Bucket
level-line-bucket = We bail and we bail, and it still leaks.

level-name-barn = Barn
level-line-barn = A good harvest, and all of it in one corner.
level-note-barn = With dollars to spare, try pushing money instead of pulling it.

level-name-watering-can = Watering can
level-line-watering-can = The far bed never gets a drop.
level-note-watering-can = Gives alone make par. Who could pass the money on?

level-name-acorn = Acorn
level-line-acorn = Two of us buried plenty. Three of us forgot to.
level-note-acorn = Nobody has to land on exactly $0.

level-name-wheelbarrow = Wheelbarrow
level-line-wheelbarrow = Everybody has advice. Who is going to push?

level-name-mushroom = Mushroom
level-line-mushroom = The debts came up overnight.
level-note-mushroom = How much can the fullest purse afford to send?

level-name-scarecrow = Scarecrow
level-line-scarecrow = I stand here all day, and the bills still land.

## trees

chapter-place-trees = The Old Forest
chapter-title-trees = Trees
chapter-idea-trees = With no loops, a dollar can be carried anywhere.

level-name-sapling = Sapling
level-line-sapling = Money doesn't grow on trees, but it does travel along them.
level-note-sapling = A tree has no loops. With BANK at 0, everybody must end on exactly $0.

level-name-cactus = Cactus
level-line-cactus = Asking the neighbours for a loan is a prickly business.
level-note-cactus = Start at the tips: each has only one road to settle up along.

level-name-family-tree = Family tree
level-line-family-tree = We have owed Aunt Edith for three generations.
level-note-family-tree = Leave somebody near the middle still, and work outwards.

level-name-snowflake = Snowflake
level-line-snowflake = No two debts are alike.
level-note-snowflake = Any tree can be won, as long as BANK isn't below 0.

## trim

chapter-place-trim = Threadneedle
chapter-title-trim = Trimming
chapter-idea-trim = Find any win, then look for moves that nobody needs.

level-name-thimble = Thimble
level-line-thimble = Measure twice and pay once, my mother said.

level-name-top-hat = Top hat
level-line-top-hat = All hat, and nothing under it.

level-name-boot = Boot
level-line-boot = We're down at heel, though the toe is doing nicely.
level-note-boot = Does the biggest purse have to open at all?

level-name-shirt = Shirt
level-line-shirt = I'd give you the shirt off my back, but it's on credit.
level-note-shirt = A group that gives together can stop together.

level-name-scissors = Scissors
level-line-scissors = They told us to make cuts. They didn't say where.

level-name-cotton-reel = Cotton reel
level-line-cotton-reel = Pull one loose thread, and you find another.
level-note-cotton-reel = When you have trimmed one corner, keep looking.

## hubs

chapter-place-hubs = The Junction
chapter-title-hubs = Hubs
chapter-idea-hubs = Whoever has the most roads moves the most money. Settle what they do first.

level-name-fan = Fan
level-line-fan = Whenever I stir, everybody feels the draught.
level-note-fan = The hub has the most roads, so its moves disturb the most people.

level-name-compass = Compass
level-line-compass = North, south, east and west: we owe in most directions.

level-name-parachute = Parachute
level-line-parachute = Every string leads to me, and I'd rather not pull any.
level-note-parachute = The hub is the richest here. That doesn't mean that it should move.

level-name-signpost = Signpost
level-line-signpost = All roads lead here, and each has brought a bill.
level-note-signpost = The hub has to take. How often?

level-name-windmill = Windmill
level-line-windmill = I grind for the whole valley, and the valley pays late.
level-note-windmill = A hub in debt is tempted to take. Count who would then be short.

level-name-anchor = Anchor
level-line-anchor = Nothing shifts here unless I do.

level-name-clover = Clover
level-line-clover = Three leaves. Just our luck.
level-note-clover = Four debtors could be paid by one move. Whose?

level-name-tent = Tent
level-line-tent = The one with the sandwiches won't get out of the sleeping bag.
level-note-tent = Weigh each debt against the moves that are left, and see who is never needed.
level-lesson-tent = The richest person sat still, and the neighbours helped themselves.

## backwards

chapter-place-backwards = Contrary Bay
chapter-title-backwards = Against the grain
chapter-idea-backwards = Sometimes a debtor should give, or somebody with money should take.

level-name-teapot = Teapot
level-line-teapot = I'm the emptiest cup at the table, and they ask me to pour.
level-note-teapot = Try the move that looks worst.

level-name-spinning-top = Spinning top
level-line-spinning-top = It only stays up while it goes the wrong way round.
level-note-spinning-top = Not only debtors may take.

level-name-see-saw = See-saw
level-line-see-saw = When one end is up, it asks for more.

level-name-snail = Snail
level-line-snail = The money will get here. It is coming the long way.
level-note-snail = Money may have to pass through people who need it themselves.

level-name-crab = Crab
level-line-crab = Forwards never worked for us.
level-note-crab = Forget who is rich and who is poor. Which way must the money flow?

## far

chapter-place-far = The Observatory
chapter-title-far = The long view
chapter-idea-far = The first win that you find may be far from the shortest.

level-name-crescent = Crescent
level-line-crescent = Half a moon is plenty to see by.

level-name-telescope = Telescope
level-line-telescope = From here, the money looks closer than it is.
level-note-telescope = Who is best placed to pay? Lean on them harder than seems fair.

level-name-balloon = Balloon
level-line-balloon = We are sinking, and I'm told I'm the ballast.
level-note-balloon = The biggest debt isn't always the place to start.

level-name-orion = Orion
level-line-orion = A fine belt, and we have tightened it twice.

level-name-satellite = Satellite
level-line-satellite = One wing is in the sun, and the other is in the red.

level-name-comet = Comet
level-line-comet = Money comes by here once in seventy years.

## cycles

chapter-place-cycles = The City
chapter-title-cycles = Loops
chapter-idea-cycles = A dollar for each loop is always enough.

level-name-necklace = Necklace
level-line-necklace = The same dollar has been round the lake twice.
level-note-necklace = One loop makes GENUS 1. Money now has two ways round, and one spare dollar is enough.

level-name-pyramid = Pyramid
level-line-pyramid = The scheme sounded better from the top.

level-name-heart = Heart
level-line-heart = We never quarrel about money. We haven't any.
level-note-heart = On a ring, a stretch of people giving together sends $1 out of each end.

level-name-domino = Domino
level-line-domino = If the baker goes under, we all go.
level-note-domino = GENUS counts the roads that you would have to cut to leave a tree. Here, two.

level-name-ladder = Ladder
level-line-ladder = I'd get on the ladder, if somebody held it steady.
level-note-ladder = If BANK is at least GENUS, a win exists, however the money is spread.

level-name-honeycomb = Honeycomb
level-line-honeycomb = We're busy as bees, and about as rich.
level-note-honeycomb = With no crossings, GENUS is simply the number of cells.

level-name-cat = Cat
level-line-cat = The cat eats at nine houses and pays at none.
level-note-cat = Find any win first. Then ask which moves the others could have made for less.

level-name-railway-bridge = Railway bridge
level-line-railway-bridge = The line is finished. Paying for it is not.
level-note-railway-bridge = Every new road raises GENUS by one, and with it the BANK that is sure to be enough.

level-name-gold-star = Gold star
level-line-gold-star = Two professors swear that it can be done.
level-note-gold-star = Matthew Baker and Serguei Norine proved that BANK ≥ GENUS always wins. They didn't say how fast.

## below-genus

chapter-place-below-genus = Thin Air
chapter-title-below-genus = Winning below GENUS
chapter-idea-below-genus = When BANK is below GENUS, a win depends on where the money lies.

level-name-prism = Prism
level-line-prism = However you turn it, there isn't much in the purse.
level-note-prism = BANK is below GENUS, so nothing is promised. This board can be won all the same.

level-name-cube = Cube
level-line-cube = We're boxed in on six sides.
level-note-cube = With so little money, few dollars can be left lying idle.

level-name-castle = Castle
level-line-castle = The treasury is bare, and the moat wants dredging.
level-note-castle = Work out what must cross the gate, then settle each tower.

level-name-rose-window = Rose window
level-line-rose-window = A beautiful window. We are still paying for the glass.
level-note-rose-window = Twelve loops and only eight dollars. Take your time.

## bylaws

chapter-place-bylaws = Lock Lane
chapter-title-bylaws = The long way round
chapter-idea-bylaws = When a padlock shuts the short way, the money must go round.

level-name-garden-gate = Garden gate
level-line-garden-gate = The richest of us has lost the key to the cash box.
level-note-garden-gate = The fullest purse is locked. How else can money leave it?
level-lesson-garden-gate = A locked person's give can be made for them: everybody else takes.

level-name-wishing-well = Wishing well
level-line-wishing-well = Two of us may only stand and wish.

level-name-toll-bridge = Toll bridge
level-line-toll-bridge = One keeper has money and one owes it, and neither may leave their post.
level-note-toll-bridge = Without the locks, three moves would do. Now the money must go round.

level-name-town-hall = Town hall
level-line-town-hall = We passed every bylaw ourselves. It seemed wise at the time.
level-note-town-hall = Two padlocks, and one move each. Rule out what can't work, and count what is left.
level-lesson-town-hall = Of 6,561 ways to choose, exactly one wins, and you found it.

level-name-scales = Scales
level-line-scales = The law weighs on us twice over.
level-note-scales = A padlock, and one move each. What if the padlock's pan were paid from above?
level-lesson-scales = Only one set of moves wins here, and in it somebody with money takes.

## riddles

chapter-place-riddles = Far Doubtful
chapter-title-riddles = Harder riddles
chapter-idea-riddles = If debtors keep taking until everybody has taken, there is no win.

level-name-hourglass = Hourglass
level-line-hourglass = Is there time, or has it run out already?
level-note-hourglass = BANK is below GENUS, so it could go either way. Win it, or say that it can't be won.

level-name-dice = Dice
level-line-dice = Feeling lucky? Luck has nothing to do with it.
level-note-dice = Two dollars for three loops. The fire catches only those with fewer dollars than roads to it.
level-lesson-dice = Somebody with a dollar holds out against one burning road, but not against two.

level-name-lantern = Lantern
level-line-lantern = Hold up the light. Is there a way through at all?
level-note-lantern = A test: let debtors take. If everybody has had to take, there is no win.

level-name-spiders-web = Spider's web
level-line-spiders-web = The more we struggle, the more we owe.
level-note-spiders-web = Seven dollars for ten cells. Is that enough?

level-name-pinwheel = Pinwheel
level-line-pinwheel = It spins nicely. Whether it gets anywhere is another matter.
level-note-pinwheel = Each blade is a small puzzle of its own. Do they all work out?

level-name-petersens-star = Petersen's star
level-line-petersens-star = Famous, they say. Famously hard to pay off.
level-note-petersens-star = A riddle on a famous graph. Trust your method.

## more-insurance

chapter-place-more-insurance = Overseas
chapter-title-more-insurance = More insurance
chapter-idea-more-insurance = Bigger towns, and still as few dollars as will clear any debt.

level-name-insurance-big-wheel = Big wheel
level-line-insurance-big-wheel = Whoever is at the top today may be at the bottom tomorrow.
level-note-insurance-big-wheel = Fence the rim into short stretches, and don't forget the hub.

level-name-insurance-star = Petersen's policy
level-line-insurance-star = The underwriter says five dollars. I say he is padding it.
level-note-insurance-star = Five dollars are easy. Four take a pair who give together.

level-name-insurance-diamond = Rough diamond
level-line-insurance-diamond = Everybody knows everybody here, and that makes it dear.
level-note-insurance-diamond = Everyone has five neighbours, so choose who can go without.

level-name-insurance-web = Heawood's web
level-line-insurance-web = Our friends' friends are never our friends. Awkward, in a crisis.
level-note-insurance-web = No loop is shorter than six. Start small, and let the givers grow.

level-name-insurance-globe = Round the world
level-line-insurance-globe = Twenty ports, and a bill could wash up at any of them.
level-note-insurance-globe = Twenty people, and six dollars that must keep moving.

## The walkthroughs

walk-middle-2 = One give paid both neighbours, so it cost $2. Give once more.
walk-pass-2 = The middle gives along all four roads at once, so needs $4. Send another: scrolling or swiping up gives too.
walk-pass-3 = One more, even though it means debt for a moment.
walk-pass-4 = Now the middle can pay everybody, the lender too.
walk-dumbbell-2 = Now the next one in the group.
walk-dumbbell-3 = And the last. Inside the group, every dollar is about to be paid back.
walk-friends-2 = That did what three takes would have done. Once more.
walk-long-way = That move leads the long way round. Press Undo to take it back.
walk-lost = Undo steps back, and Restart starts afresh. Or play on: any win counts.
walk-other-order = That order works too. Now this person gives.
walk-other-way = That way is just as short. Keep going.
