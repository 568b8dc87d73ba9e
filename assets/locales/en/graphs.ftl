### Named graphs, and the questions that can be asked of a graph.

named-family-path = Path
named-family-cycle = Cycle
named-family-complete = Complete graph
named-family-bipartite = Complete bipartite
named-family-wheel = Wheel
named-family-grid = Grid
named-family-torus = Torus
named-family-rook = Rook's graph
named-family-hypercube = Hypercube
named-family-tetrahedron = Tetrahedron
named-family-cube = Cube
named-family-octahedron = Octahedron
named-family-dodecahedron = Dodecahedron
named-family-icosahedron = Icosahedron
named-family-petersen = Petersen graph
named-family-heawood = Heawood graph
named-title-one-size = { $family } { $size }
named-title-two-sizes = { $family } { $first } × { $second }

named-size-people = People
named-size-rows = Rows
named-size-columns = Columns
named-size-above = People above
named-size-below = People below
named-size-dimensions = Dimensions

named-unknown = no graph is called “{ $name }”; the names are { $names }
named-miswritten =
    { $sizes ->
        [0] this graph takes no size: write { $example }
        [one] this graph takes a whole number as its size, as in { $example }
       *[other] this graph takes { $sizes } whole numbers as its size, as in { $example }
    }
named-out-of-range = “{ $size }” of { $family } must be from { $least } to { $most }
named-too-large = { $name } is past the limit of { $people } people or { $edges } edges
insure-test = Test it
insurance = Insurance
insure-rules =
    Somebody is about to get a bill for $1, and you don't know who. Place as few dollars as you can, so that giving and taking could clear that debt wherever it lands.
    Test it drops the debt where it hurts most. Par is the fewest dollars that survive, which mathematicians call the gonality. Par earns three stars, and one dollar more earns two.
insure-mouse =
    Click, or scroll up | Place a dollar
    Right-click, or scroll down | Take one back
    ← →, then ↑ ↓ | The same by keyboard
insure-touch =
    Tap | Place a dollar
    Swipe down | Take one back
insure-par = PAR
insure-par-about = The fewest dollars that survive a debt anywhere.
insure-placed = PLACED
insure-placed-about = The dollars that you have placed.
insure-survived = Insured with ${ $dollars }!
insure-invite-touch = Somebody will get a bill for $1. Tap people to place the fewest dollars that could pay it.
insure-invite = Somebody will get a bill for $1. Click people to place the fewest dollars that could pay it.
insure-again = Place again
insure-none-left = A dollar each is always enough, so there are no more to place.
insure-has-none = That person has no dollar to take back.
insure-nothing-placed = Place a dollar first.
insure-debt-lands = A bill for $1 lands where it hurts most: on { $who }.

## Insurance

insure-verdict =
    { $over ->
        [0] That is par: no fewer will do
       *[other] That is ${ $over } over par
    }
insure-in-test = This is the test. Choose “Place again” to change the dollars.
insure-hint-place = Place a dollar with { $who }. Hint again does it.
insure-hint-remove = Take a dollar back from { $who }. Hint again does it.
insure-hint-test = These dollars are enough, and no fewer will do. Test it.
