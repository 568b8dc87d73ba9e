### A printed worksheet and its answer key. These are HTML: <b> is bold.

# The page's language tag.
worksheet-language = en
worksheet-name = Name
worksheet-read-picture = Each circle is a person with some money. A minus sign means debt: −$2 owes two dollars.
worksheet-read-table = This board is too crowded to draw, so each row gives a person, their money and their roads.
worksheet-rules =
    In one move, one person <b>gives</b> $1 along <b>each</b> of their roads, or <b>takes</b> $1 along each.
    Anybody may move, even if it puts somebody in debt for a while.
worksheet-goal = <b>Get everybody out of debt</b> in as few moves as you can. Par is the fewest that will do it.
worksheet-goal-riddles = <b>Get everybody out of debt</b> in as few moves as you can, or explain why it can't be done.
worksheet-scan = Scan to play these boards
worksheet-scan-code = Scan it, and paste it into The Dollar Game
worksheet-example = Example
worksheet-example-words = { $middle } has two roads, so giving costs $2, and { $first } and { $last } get $1 each. Then { $last } takes $1 from { $middle }. Nobody is in debt, after 2 moves. Write one move on each row, with what everybody has after it.
worksheet-picture = The people and their roads
worksheet-aim = Par: aim for <b>{ $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }</b>
worksheet-can-it = Can it be done?
worksheet-start = Start
worksheet-column-move = Move
worksheet-heading = { $number }. { $name }
worksheet-part = Overlap the pages to join them: this is row { $row } of { $rows }, column { $column } of { $columns }
worksheet-moves = Moves
worksheet-column-person = Person
worksheet-column-money = Money
worksheet-column-lines = Roads to
worksheet-lines-to = { $lines ->
        [one] { $person }
       *[other] { $person } ×{ $lines }
    }

## The key

worksheet-key = { $title }: answer key
worksheet-key-about = Moves can be made in any order, and there may be other wins that are as short.
worksheet-unwinnable = <b>It can't be won.</b>
worksheet-no-moves = <b>No moves are needed:</b> nobody is in debt.
worksheet-win = { $moves ->
        [one] <b>1 move</b>
       *[other] <b>{ $moves } moves</b>
    }, { $standing ->
        [proven] the fewest possible
       *[found] the fewest found
    }: { $steps }.
worksheet-balances = <b>At the end:</b> { $held }.
worksheet-why = <b>Why each move is needed:</b>
worksheet-why-some = <b>Why some of the moves are needed:</b>

## Lines of a proof, which are plain text

worksheet-has = { $person } has { $value }
worksheet-money = { $others ->
        [0] The money: { $held }.
       *[other] The money: { $held }; the rest have $0.
    }
