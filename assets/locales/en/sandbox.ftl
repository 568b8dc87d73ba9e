# The sandbox.

## Refusals

sandbox-empty = The board is empty
sandbox-apart = Not connected: there are { $parts } parts
sandbox-alone = It takes at least two people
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
draw-pick-other = Pick the person at the other end
draw-grow = Let go to add a person here
draw-drag-on = Drag to somebody, or into empty space
draw-box = Let go to select those in the box
draw-moving = Hold Alt to move without snapping
draw-touch-selected = Drag to move · tap again to remove
draw-hover-select = Click to select · scroll or type to set the value
draw-hover-selected = Click: remove · drag: move · scroll: value
draw-selected = { $people } selected · drag to move · pick empty space to let go
draw-choose-other = Choose the other end and press C, or N for somebody new
draw-touch = Drag from a person to draw · tap one to change them
draw-hover = Click: remove · drag: road · scroll: value · right-click: select
draw-mouse = Click to add a person · drag from one to draw · drag a box to select
clear = Clear
generate = Generate
famous-graphs = Named graphs
take-rival-drawing = The other window's drawing
sandbox-rules =
    Draw a connected board with somebody in debt, and the solver says whether it can be won. Or draw only the people and roads, and Deal chooses the money. Repeating an action undoes it: pick a person to remove them, and drag along a road to remove that.
    BANK is all the money added up, and GENUS counts the board's loops. When BANK is at least GENUS and nobody has a limit, there is always a win.
    Text shows the board as lines that you can edit: "Ann - Bo" is a road, and "Ann = -2" a value. Limits follow the value: "padlock", "gives 2" or "takes 0".
sandbox-mouse =
    Click empty space, or N | Add a person
    Click a face, or Delete | Remove them
    Drag from a person to empty space | Add a person with a road
    Drag between people | Add or remove a road
    C, choose another, C; or C, N | The same by keyboard
    Ctrl-drag, or Shift+C to end | Add a parallel road
    ← → | Choose a person
    Wheel, ↑ ↓, or type a number | Change a value
    L, Shift+L | Go through the limits
    Right-click, or click a value | Select a person
    Drag a box, Shift-click, or S | Select several
    Drag the selected, Shift-drag, or Shift+arrows | Move; Alt stops the snapping
    Ctrl+wheel, PageUp, PageDown, Home | Zoom, or fit the board
    Right-drag | Pan
    Ctrl+C with nobody selected | Copy the share code
sandbox-touch =
    Tap empty space | Add a person
    Drag from a person to empty space | Add a person with a road
    Drag between people | Add or remove a road
    Tap a person | Select them, to set their value, limit or name
    Tap them again | Remove them
    Drag a box, then tap | Select several, then more or fewer
    Drag the selected | Move them
    Two fingers | Zoom and pan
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
sandbox-reasoned = { $verdict } · can be reasoned out (hardest step: { $reason })
sandbox-guessed = { $verdict } · par takes a guess
sandbox-save-over = Save over game { $number }
sandbox-arrange = Arrange: { $layout }
sandbox-name = Name this game
sandbox-person-name = Name #{ $index }
sandbox-value = Value
explore = Explore
topic-reduced = Reduced
topic-rank = Rank
topic-gonality = Gonality
topic-jacobian = Jacobian
show-me = Show me
show-nothing = There is nothing to show for this one.
show-end = My board

## The selected people

select-count = { $people } people
select-all = Select everybody
select-name = Name
select-road = Add a road to…
select-duplicate = Duplicate
select-copy = Copy
select-cut = Cut
select-paste = Paste
select-remove = Remove
select-menu = Edit
select-nothing-copied = There is nothing to paste.
select-copied = Copied. Paste it here, or anywhere as text.
select-said = { $people } selected
select-removed = { $people } removed
select-limit = Limit
select-no-limit = No limit
select-padlock = Padlock
select-never-takes = Never takes
select-never-gives = Never gives
select-one-move = One move
speech-selected = selected

## Deal

deal = Deal
deal-title = Deal the money
deal-par = Par
deal-any = Any
deal-grade = The hardest reason that par needs
deal-limits-kept = As they are
deal-limits-chosen = Deal them
deal-nearest = This is the nearest deal. More people, or dealt limits, allow more.

## The board as text

listing = Text
listing-label = The board as text
listing-example =
    Type here, for example:
    Ann - Bo - Cy
    Ann = 2
    Cy = -1
listing-help = "Ann - Bo" is a road, and "Ann = -2" a value.
listing-at = Line { $line }: { $cause }
listing-shape = write a road as Ann - Bo, or a value as Ann = -2
listing-value = a whole number must follow =, within ±{ $most }
listing-limit = { $word } is no limit here; write padlock, gives 2 or takes 0
listing-twice = this person has a value on line { $line } already
