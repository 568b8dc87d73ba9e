# The campaign's chapters and levels, by id.
# A level has a name, a townsperson's line for the road, and a note that opens it. A touch note replaces the note on a touch screen.

chapter-place-give = Little Giving
chapter-title-give = Give
chapter-idea-give = A give sends $1 to each neighbour.
chapter-place-take = Borrowdale
chapter-title-take = Take
chapter-idea-take = A take collects $1 from each neighbour.
chapter-place-order = The Harbour
chapter-title-order = Order doesn't matter
chapter-idea-order = Only who moves and how often matters, never the order.
chapter-place-groups = Market Town
chapter-title-groups = Moving together
chapter-idea-groups = When a group moves together, money crosses only its border.
chapter-place-everyone = The Commons
chapter-title-everyone = Everyone moving does nothing
chapter-idea-everyone = Some people taking is the same as all the others giving.
chapter-place-trees = The Old Forest
chapter-title-trees = Trees
chapter-idea-trees = With no loops, a dollar can be carried anywhere.
chapter-place-cycles = Roundwater
chapter-title-cycles = Cycles and GENUS
chapter-idea-cycles = GENUS counts the loops, and each loop can trap a dollar.
chapter-place-bank-equals-genus = The City
chapter-title-bank-equals-genus = BANK = GENUS
chapter-idea-bank-equals-genus = A dollar for each loop is always enough.
chapter-place-below-genus = The High Pass
chapter-title-below-genus = Winning below GENUS
chapter-idea-below-genus = When BANK is below GENUS, a win depends on where the money lies.
chapter-place-can-it-be-won = Doubtful Sound
chapter-title-can-it-be-won = Can it be won?
chapter-idea-can-it-be-won = If debtors keep taking until everybody has taken, there is no win.
chapter-place-spare = Plenty
chapter-title-spare = Breaking the recipe
chapter-idea-spare = Spare dollars allow several endings, and the recipe's is not always the nearest.
chapter-place-trim = Threadneedle
chapter-title-trim = Trimming the recipe
chapter-idea-trim = Work out the recipe, then look for gives that nobody needs.
chapter-place-hubs = The Junction
chapter-title-hubs = Hubs
chapter-idea-hubs = Question the tally of whoever has the most edges.
chapter-place-backwards = Contrary Bay
chapter-title-backwards = Against the grain
chapter-idea-backwards = Sometimes a debtor should give, or somebody with money should take.
chapter-place-far = The Observatory
chapter-title-far = Far from the recipe
chapter-idea-far = The nearest ending can be five moves or more short of the recipe's.
chapter-place-bylaws = Stickleby
chapter-title-bylaws = Bylaws
chapter-idea-bylaws = New rules: some people are locked, and in some streets nobody moves twice.
chapter-place-insurance = Land's End
chapter-title-insurance = Insurance
chapter-idea-insurance = Place the fewest dollars that can clear a debt wherever it lands.
chapter-place-extras = Extras
chapter-title-extras = Side streets
chapter-idea-extras = More boards to play. Their stars count, but the road doesn't wait for them.

level-name-two-friends = Two friends
level-line-two-friends = I only borrowed a dollar. Could my friend see to it?
level-note-two-friends = Red means debt. Click the friend who has $1 to give it away.
level-touch-note-two-friends = Red means debt. Tap the friend who has $1 to give it away.

level-name-in-the-middle = In the middle
level-line-in-the-middle = Two of us are short, and the one between us has plenty.
level-note-in-the-middle = A give sends $1 along every edge at once. Scrolling up gives too, and so does swiping up.
level-touch-note-in-the-middle = A give sends $1 along every edge at once. Swiping up gives too.

level-name-tripod = Tripod
level-line-tripod = Three of us lean on one purse. It had better hold.
level-note-tripod = Everybody must reach $0 or more. It doesn't matter who ends up rich.

level-name-pass-it-on = Pass it on
level-line-pass-it-on = There's money in the village, just never at my end.
level-note-pass-it-on = Money travels one edge at a time. Start with whoever has some.

level-name-kite = Kite
level-line-kite = I spent my last dollar on string. Worth it, on the whole.
level-note-kite = Everybody must reach $0 or more. Par is the fewest moves that do it, and earns three stars.

level-name-whip-round = Whip-round
level-line-whip-round = A dollar from each of you, and we'll say no more about it.
level-note-whip-round = Right-click the debtor to take $1 from each neighbour. Scrolling or swiping down takes too.
level-touch-note-whip-round = Swipe down on the debtor to take $1 from each neighbour.

level-name-bow-tie = Bow tie
level-line-bow-tie = I dressed up for the bank. The bank didn't notice.
level-note-bow-tie = A take counts as one move, just as a give does.

level-name-arrow = Arrow
level-line-arrow = I borrow from her, and she from him. It all points one way.
level-note-arrow = Taking may push a neighbour into debt. Then they can take in turn.

level-name-envelope = Envelope
level-line-envelope = Another brown envelope. I've stopped opening them.
level-note-envelope = When in doubt, let a debtor take. If a board can be won, that always gets there.

level-name-cottage = Cottage
level-line-cottage = The roof leaks, and so does the housekeeping.
level-note-cottage = The more edges somebody has, the more each take brings in.

level-name-square-dance = Square dance
level-line-square-dance = It doesn't matter who leads, as long as we all end up home.
level-note-square-dance = Win this one, then restart and try the same moves in another order.

level-name-fish = Fish
level-line-fish = No catch this week. Could you tide me over?
level-note-fish = Each person's tally counts their gives or takes. The same tallies always mean the same position.

level-name-sailboat = Sailboat
level-line-sailboat = We'll pay the chandler when the wind changes.
level-note-sailboat = Plan who moves and how often. The order will look after itself.

level-name-crown = Crown
level-line-crown = The Crown runs a slate, and we are all on it.
level-note-crown = A give and a take by the same person cancel, however far apart they are.

level-name-big-dipper = Big Dipper
level-line-big-dipper = I steer by the stars. My accounts could use one.
level-note-big-dipper = In a shortest win, each person only gives, only takes, or sits still.

level-name-dumbbell = Dumbbell
level-line-dumbbell = Our side of the bridge has plenty. Theirs has opinions.
level-note-dumbbell = Let all three in the marked triangle give once each. Watch which dollars really move.

level-name-spectacles = Spectacles
level-line-spectacles = I can't find my money without my glasses, or my glasses either.
level-note-spectacles = When a group moves together, money crosses only the edges that leave it.

level-name-cherries = Cherries
level-line-cherries = Two stalls, one stalk, and nobody has change.
level-note-cherries = A group can take together, too.

level-name-key = Key
level-line-key = All our trade goes through one narrow gate.
level-note-key = Find the narrow place that the money must cross, and move everybody on one side of it.

level-name-rocket = Rocket
level-line-rocket = Flour has shot up again. Could the whole street chip in?
level-note-rocket = Groups can sit inside groups: some people move twice while their neighbours move once.

level-name-four-friends = Four friends
level-line-four-friends = We split the bill four ways, and it still didn't add up.
level-note-four-friends = If all four took once, nothing would change. So three takes do what one give does.

level-name-wagon-wheel = Wagon wheel
level-line-wagon-wheel = Everybody pushes, and the cart stays where it is.
level-note-wagon-wheel = If most people would have to take, let the others give instead.

level-name-diamond = Diamond
level-line-diamond = It's only glass, but the loan was real.
level-note-diamond = A recipe: in a Plan, let debtors take until nobody owes. Then have everybody give while that shortens it.

level-name-umbrella = Umbrella
level-line-umbrella = We saved for a rainy day. It is raining on the others.
level-note-umbrella = Money can be pushed from one side or pulled from the other. Move the smaller side.

level-name-pyramid = Pyramid
level-line-pyramid = The scheme sounded better from the top.
level-note-pyramid = The recipe again: debtors take, then shift every tally alike until the median is 0, and play what is left.

level-name-sapling = Sapling
level-line-sapling = Money doesn't grow on trees, but it does travel along them.
level-note-sapling = A tree has no loops. With BANK at 0, everybody must end on exactly $0.

level-name-cactus = Cactus
level-line-cactus = Asking the neighbours for a loan is a prickly business.
level-note-cactus = Start at the tips: each has only one edge to settle up along.

level-name-dancer = Dancer
level-line-dancer = One step out, one step back, and I'm still in the red.
level-note-dancer = Cut any edge and add up one side. That many dollars must cross it.

level-name-family-tree = Family tree
level-line-family-tree = We have owed Aunt Edith for three generations.
level-note-family-tree = Leave somebody near the middle still, and work outwards.

level-name-snowflake = Snowflake
level-line-snowflake = No two debts are alike.
level-note-snowflake = Any tree can be won, as long as BANK isn't below 0.

level-name-necklace = Necklace
level-line-necklace = The same dollar has been round the lake twice.
level-note-necklace = One loop makes GENUS 1. Money now has two ways round, and one spare dollar is enough.

level-name-heart = Heart
level-line-heart = We never quarrel about money. We haven't any.
level-note-heart = On a ring, a stretch of people giving together sends $1 out of each end.

level-name-domino = Domino
level-line-domino = If the baker goes under, we all go.
level-note-domino = GENUS counts the edges that you would have to cut to leave a tree. Here, two.

level-name-tulip = Tulip
level-line-tulip = They said the price of bulbs could only rise.
level-note-tulip = Stems add nothing to GENUS. Settle them as you would a tree.

level-name-honeycomb = Honeycomb
level-line-honeycomb = We're busy as bees, and about as rich.
level-note-honeycomb = With no crossings, GENUS is simply the number of cells.

level-name-ladder = Ladder
level-line-ladder = I'd get on the ladder, if somebody held it steady.
level-note-ladder = If BANK is at least GENUS, a win exists, however the money is spread.

level-name-butterfly = Butterfly
level-line-butterfly = I spent one dollar, and now the whole town is in a storm.
level-note-butterfly = There is just enough money, so few dollars can be left lying idle.

level-name-cat = Cat
level-line-cat = The cat eats at nine houses and pays at none.
level-note-cat = Find any win first. Then ask which moves the others could have made for less.

level-name-railway-bridge = Railway bridge
level-line-railway-bridge = The line is finished. Paying for it is not.
level-note-railway-bridge = Every new edge raises GENUS by one, and with it the BANK that is sure to be enough.

level-name-gold-star = Gold star
level-line-gold-star = Two professors swear that it can be done.
level-note-gold-star = Matthew Baker and Serguei Norine proved that BANK ≥ GENUS always wins. They didn't say how fast.

level-name-prism = Prism
level-line-prism = However you turn it, there isn't much in the purse.
level-note-prism = BANK is below GENUS, so nothing is promised. This board can be won all the same.

level-name-cube = Cube
level-line-cube = We're boxed in on six sides.
level-note-cube = With so little money, only a few final positions are possible.

level-name-turtle = Turtle
level-line-turtle = Slow and steady would do it, but I'd like to be home for tea.
level-note-turtle = Debtors taking still finds a win if there is one. It just won't be short.

level-name-castle = Castle
level-line-castle = The treasury is bare, and the moat wants dredging.
level-note-castle = Work out what must cross the gate, then settle each tower.

level-name-rose-window = Rose window
level-line-rose-window = A beautiful window. We are still paying for the glass.
level-note-rose-window = Twelve loops and only eight dollars. Take your time.

level-name-merry-go-round = Merry-go-round
level-line-merry-go-round = The debt goes round and round. Does it ever get off?
level-note-merry-go-round = Some boards can't be won. Try this one for a while, then give your answer.

level-name-hourglass = Hourglass
level-line-hourglass = Is there time, or has it run out already?
level-note-hourglass = BANK is below GENUS, so it could go either way. Win it, or say that it can't be won.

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
level-note-petersens-star = The last riddle, on a famous graph. Trust your method.

## The levels that break the recipe. A test holds each lesson to its board.

level-name-bucket = Bucket
level-line-bucket = We followed the recipe to the letter, and it still leaks.
level-note-bucket = The recipe needs four moves here. Par is two.
level-lesson-bucket = At par, the richest person sits still. Spare money can stay where it lies.

level-name-barn = Barn
level-line-barn = A good harvest, and all of it in one corner.
level-note-barn = With dollars to spare, try pushing money instead of pulling it.
level-lesson-barn = At par, the richest person gives once more than the recipe says, and nobody has to take.

level-name-watering-can = Watering can
level-line-watering-can = The far bed never gets a drop.
level-note-watering-can = Gives alone make par. Who could pass the money on?
level-lesson-watering-can = At par, somebody who starts with $0 gives. Empty pockets can still carry money.

level-name-acorn = Acorn
level-line-acorn = Two of us buried plenty. Three of us forgot to.
level-note-acorn = Nobody has to land on exactly $0.
level-lesson-acorn = At par, a debtor ends up the richest of all. Overpaying can be the short way.

level-name-wheelbarrow = Wheelbarrow
level-line-wheelbarrow = Everybody has advice. Who is going to push?
level-note-wheelbarrow = The recipe sets most of the farm to work. How few could do the job?
level-lesson-wheelbarrow = At par, only two people move. The right two reach every debt.

level-name-mushroom = Mushroom
level-line-mushroom = The debts came up overnight.
level-note-mushroom = How much can the fullest purse afford to send?
level-lesson-mushroom = At par, the richest person gives until nothing is left, which the recipe never asks.

level-name-scarecrow = Scarecrow
level-line-scarecrow = I stand here all day, and the bills still land.
level-note-scarecrow = Three debts, and the recipe starts by chasing them. What if they waited?
level-lesson-scarecrow = At par, no debtor moves at all. The money comes to them.

level-name-thimble = Thimble
level-line-thimble = Measure twice and pay once, my mother said.
level-note-thimble = Find the recipe's tallies. Then see who would end with money left over.
level-lesson-thimble = Par is the recipe less two gives, by two neighbours. They only moved spare money about.

level-name-top-hat = Top hat
level-line-top-hat = All hat, and nothing under it.
level-note-top-hat = Somebody in the recipe is being generous for nothing.
level-lesson-top-hat = Par is the recipe with one person's gives left out. Everybody else moves just as before.

level-name-boot = Boot
level-line-boot = We're down at heel, though the toe is doing nicely.
level-note-boot = Does the biggest purse have to open at all?
level-lesson-boot = Trim the richest person's gives from the recipe. At par, they sit still.

level-name-shirt = Shirt
level-line-shirt = I'd give you the shirt off my back, but it's on credit.
level-note-shirt = A group that gives together can stop together.
level-lesson-shirt = Par is the recipe less one give by a whole group. Only its border feels the difference.

level-name-scissors = Scissors
level-line-scissors = They told us to make cuts. They didn't say where.
level-note-scissors = The recipe has a debtor giving money away. Is that needed?
level-lesson-scissors = Trim the debtor's give, and the give that paid for it. At par, no debtor gives.

level-name-cotton-reel = Cotton reel
level-line-cotton-reel = Pull one loose thread, and you find another.
level-note-cotton-reel = When you have trimmed one corner, keep looking.
level-lesson-cotton-reel = The recipe wastes gives in two separate places. Each can be trimmed without the other.

level-name-fan = Fan
level-line-fan = Whenever I stir, everybody feels the draught.
level-note-fan = The hub has the most edges, so its moves disturb the most people.
level-lesson-fan = At par, the hub sits still, though the recipe moves it. The rim can settle up by itself.

level-name-compass = Compass
level-line-compass = North, south, east and west: we owe in most directions.
level-note-compass = The recipe leaves the middle alone. Should you?
level-lesson-compass = At par, the hub gives. One move there pays four people at once.

level-name-parachute = Parachute
level-line-parachute = Every string leads to me, and I'd rather not pull any.
level-note-parachute = The hub is the richest here. That doesn't mean that it should move.
level-lesson-parachute = At par, the rich hub sits still, and its neighbours help themselves.

level-name-signpost = Signpost
level-line-signpost = All roads lead here, and each has brought a bill.
level-note-signpost = The hub has to take. How often?
level-lesson-signpost = At par, the hub takes less than the recipe says, and gives by its neighbours make it up.

level-name-windmill = Windmill
level-line-windmill = I grind for the whole valley, and the valley pays late.
level-note-windmill = A hub in debt is tempted to take. Count who would then be short.
level-lesson-windmill = At par, the hub clears its debt without moving. Many edges mean many ways to be paid.

level-name-anchor = Anchor
level-line-anchor = Nothing shifts here unless I do.
level-note-anchor = The hub owes nothing, and the recipe leaves it be. Look again.
level-lesson-anchor = At par, the hub takes though it isn't in debt, and several gives are saved.

level-name-clover = Clover
level-line-clover = Three leaves. Just our luck.
level-note-clover = Four debtors could be paid by one move. Whose?
level-lesson-clover = At par, the hub gives though it starts in debt. Fill it from one side, and it pays the rest.

level-name-teapot = Teapot
level-line-teapot = I'm the emptiest cup at the table, and they ask me to pour.
level-note-teapot = Try the move that looks worst.
level-lesson-teapot = At par, the deepest debtor gives. Rich neighbours pay enough to cover it.

level-name-spinning-top = Spinning top
level-line-spinning-top = It only stays up while it goes the wrong way round.
level-note-spinning-top = Not only debtors may take.
level-lesson-spinning-top = At par, somebody with money takes, to fetch it for a neighbour in debt.

level-name-see-saw = See-saw
level-line-see-saw = When one end is up, it asks for more.
level-note-see-saw = The recipe leaves the richest person alone. They could help, but not by giving.
level-lesson-see-saw = At par, the richest person takes, so that the debtors next door have more to draw on.

level-name-snail = Snail
level-line-snail = The money will get here. It is coming the long way.
level-note-snail = Money may have to pass through people who need it themselves.
level-lesson-snail = At par, two debtors give. They are the road by which the money travels.

level-name-crab = Crab
level-line-crab = Forwards never worked for us.
level-note-crab = Forget who is rich and who is poor. Which way must the money flow?
level-lesson-crab = At par, a debtor gives and somebody with money takes. Position matters more than purse.

level-name-crescent = Crescent
level-line-crescent = Half a moon is plenty to see by.
level-note-crescent = The recipe needs ten moves. Start afresh instead of mending it.
level-lesson-crescent = Par is half of the recipe. A different ending can be that much nearer.

level-name-telescope = Telescope
level-line-telescope = From here, the money looks closer than it is.
level-note-telescope = Who is best placed to pay? Lean on them harder than seems fair.
level-lesson-telescope = At par, one person gives more often than anybody does in the recipe, and most of its takes vanish.

level-name-balloon = Balloon
level-line-balloon = We are sinking, and I'm told I'm the ballast.
level-note-balloon = The biggest debt isn't always the place to start.
level-lesson-balloon = At par, the deepest debtor sits still. One neighbour's gives are enough to lift them.

level-name-orion = Orion
level-line-orion = A fine belt, and we have tightened it twice.
level-note-orion = Don't trust even the direction of the recipe's tallies.
level-lesson-orion = At par, somebody gives whom the recipe has taking. No trimming would have found that.

level-name-satellite = Satellite
level-line-satellite = One wing is in the sun, and the other is in the red.
level-note-satellite = Look at the people whom the recipe leaves out.
level-lesson-satellite = At par, two people move whom the recipe leaves still, and most of its movers rest.

level-name-comet = Comet
level-line-comet = Money comes by here once in seventy years.
level-note-comet = The recipe spends six gives on sending money down one tail. Is there a cheaper source?
level-lesson-comet = At par, somebody with $0 takes. That one move replaces a whole chain of gives.

## The levels of Bylaws

level-name-padlock = Padlock
level-line-padlock = My account is frozen. My debt, I notice, is not.
level-note-padlock = A locked person can't give or take, but money still comes and goes along their edges.
level-lesson-padlock = When some can't take, all the others can give instead. It comes to the same.

level-name-garden-gate = Garden gate
level-line-garden-gate = The richest of us has lost the key to the cash box.
level-note-garden-gate = The fullest purse is locked. How else can money leave it?
level-lesson-garden-gate = A locked person's give can be made for them: everybody else takes.

level-name-wishing-well = Wishing well
level-line-wishing-well = Two of us may only stand and wish.
level-note-wishing-well = With two people locked, some endings are out of reach.
level-lesson-wishing-well = Two locked people keep the same tally, so the win must be one in which they do.

level-name-toll-bridge = Toll bridge
level-line-toll-bridge = One keeper has money and one owes it, and neither may leave their post.
level-note-toll-bridge = Without the locks, three moves would do. Now the money must go round.
level-lesson-toll-bridge = Locks can put the nearest ending out of reach. Par here is more than three times as long.

level-name-ballot-box = Ballot box
level-line-ballot-box = One person, one vote, and the same goes for payments.
level-note-ballot-box = Nobody may move twice. For each person, choose: give, take or sit still.
level-lesson-ballot-box = When nobody may give twice, the people around can take instead.

level-name-bell = Bell
level-line-bell = Each of us gets one pull on the rope.
level-note-bell = The deepest debtor would like to take twice, and can't.
level-lesson-bell = Denied a second take, the debtor is paid by five people giving together.

level-name-scales = Scales
level-line-scales = The law weighs on us twice over.
level-note-scales = A lock, and one move each. Settle one pan, then see what that asks of the other.
level-lesson-scales = Only one set of moves wins here, and in it somebody with money takes.

level-name-town-hall = Town hall
level-line-town-hall = We passed every bylaw ourselves. It seemed wise at the time.
level-note-town-hall = Two locks, and one move each. Rule out what can't work, and see what is left.
level-lesson-town-hall = Of 6,561 ways to choose, exactly one wins, and you found it.

## The walkthroughs

walk-middle-2 = One give paid both neighbours, so it cost $2. Give once more.
walk-pass-2 = The middle gives along all four edges at once, so needs $4. Send another: scrolling or swiping up gives too.
walk-pass-3 = One more, even though it means debt for a moment.
walk-pass-4 = Now the middle can pay everybody, the lender too.
walk-dumbbell-2 = Now the next one in the group.
walk-dumbbell-3 = And the last. Inside the group, every dollar is about to be paid back.
walk-friends-2 = That did what three takes would have done. Once more.
walk-long-way = That move leads the long way round. Press Undo to take it back.
walk-lost = Undo steps back, and Restart starts afresh. Or play on: any win counts.
walk-other-order = That order works too. Now this person gives.
walk-other-way = That way is just as short. Keep going.
level-lesson-two-friends = Nobody is in debt, and that is the whole goal.
level-lesson-in-the-middle = A give costs $1 for each edge, and you can't leave a neighbour out.
level-lesson-pass-it-on = Going into debt on the way is fine. Only the end counts.
level-lesson-whip-round = A take is a give in reverse. One take did the work of four gives.
level-lesson-dumbbell = Three people gave, and all that changed is that $1 crossed the bridge.
level-lesson-four-friends = Two gives instead of six takes: always ask which side has fewer people to move.
level-lesson-diamond = Shifting every tally alike changes no purse, and it turns a long win into a short one.
level-lesson-pyramid = The recipe has made par on every board so far. The next town would like a word.

level-name-insurance-lane = Country lane
level-line-insurance-lane = A bill is coming for one of us. The postman won't say who.
level-note-insurance-lane = With no loops, a dollar can walk anywhere.

level-name-insurance-ring-road = Ring road
level-line-insurance-ring-road = We'd pass a dollar round, but it never gets far alone.
level-note-insurance-ring-road = A lone dollar is stuck on a loop.

level-name-insurance-two-banks = Two banks
level-line-insurance-two-banks = Five shops and two banks. Where should the spare cash sit?
level-note-insurance-two-banks = When everyone else gives, one person collects.

level-name-insurance-city-blocks = City blocks
level-line-insurance-city-blocks = Trouble could knock on any of twelve doors.
level-note-insurance-city-blocks = A line of dollars can march, if it goes from wall to wall.

level-name-insurance-strongbox = Strongbox
level-line-insurance-strongbox = Eight corners, and a key to each. How little can we keep in it?
level-note-insurance-strongbox = Cut the box in two, and count the edges that you cut.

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
level-line-insurance-globe = Cover this, and the whole land can sleep.
level-note-insurance-globe = Twenty people, and six dollars that must keep moving.
