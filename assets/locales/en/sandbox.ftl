# The sandbox.

## Refusals

sandbox-empty = The board is empty
sandbox-apart = Not connected: there are { $parts } parts
sandbox-no-debt = Nobody is in debt yet
sandbox-never-saved = This board has not been saved yet.

## The screen

sandbox-copy = This is a copy. Undo brings back what was here before.
sandbox-cleared = Cleared. Undo brings it back.
sandbox-rival = Another window drew something else. Both are kept: see More.
draw-choose-first = First point at a person, or choose one with ← and →.
draw-too-close = That is too close to somebody.
draw-no-room = There is no room; zoom out first.
generate-title = Generate a board
how-many-people = People
generate-density = Density
generate-slack = BANK − GENUS
generate-slack-about = Less to spare is harder. Every result can be won.
generate-reasoned = Limits, so that par needs no guess
generate-plain = None
generate-seed = Seed: any text, or none for a new board
draw-remove-edge = Let go to remove this road
draw-add-edge = Let go to add a road
draw-drag-on = Drag to another person
draw-choose-other = Choose another person with ← →, then press C again
draw-adjust = Pick a person to change; drag to move them
draw-parallel = Drag between two people to add one more road
draw-touch = Tap to add or remove · drag to connect
draw-hover = Scroll or type: value · drag: connect · Shift-drag: move · right-click: name · click: remove
draw-mouse = Click to add a person · drag between two to connect
clear = Clear
generate = Generate
famous-graphs = Named graphs
take-rival-drawing = The other window's drawing
sandbox-rules =
    Draw a connected board with somebody in debt, and the solver says whether it can be won. Repeating an action undoes it: pick a person to remove them, and drag along a road to remove that.
    BANK is all the money added up, and GENUS counts the board's loops. When BANK is at least GENUS and nobody has a limit, there is always a win.
sandbox-mouse =
    Click empty space, or N | Add a person
    Click a person, or Delete | Remove them
    ← → | Choose a person
    Wheel, ↑ ↓, or type a number | Change a value
    Drag between people | Add or remove a road
    C, choose another, C | The same by keyboard
    Ctrl-drag, or Shift+C to end | Add a parallel road
    Shift-drag, or Shift+arrows | Move a person
    Right-click, or R | Name a person
sandbox-touch =
    Draw: tap | Add or remove a person
    Draw: drag between people | Add or remove a road
    Adjust: tap a person | Set their value and name
    Adjust: drag a person | Move them
    Parallel: drag between people | Add one more road
named-draw = Draw it
sandbox-saved = Saved as game { $number }
sandbox-changed = Game { $number }, changed
sandbox-draft = Draft
sandbox-invite-touch = Tap here to add a person, or try Generate
sandbox-invite = Click here to add a person, or try Generate
working = Working…
sandbox-unwinnable = Can't be won: Play, then Solve, shows why
sandbox-winnable =
    Winnable in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
sandbox-winnable-so-far = Winnable in { $moves } moves, perhaps fewer…
sandbox-winnable-known = Winnable in { $moves } moves (best known)
sandbox-save-over = Save over game { $number }
sandbox-arrange = Arrange: { $layout }
tool-draw = Draw
tool-adjust = Adjust
tool-parallel = Parallel
sandbox-name = Name this game
sandbox-person-name = Name #{ $index }
sandbox-value = Value
sandbox-remove = Remove this person
explore = Explore
topic-reduced = Reduced
topic-rank = Rank
topic-gonality = Gonality
topic-jacobian = Jacobian
show-me = Show me
show-nothing = There is nothing to show for this one.
sandbox-removed = Removed. Undo brings them back, and Adjust changes people.
show-end = My board
