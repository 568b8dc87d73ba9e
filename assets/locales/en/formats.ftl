### Why a file or a share code was refused, and the worksheet.

## Any file

file-broken-link = { $link } is a link to { $target }, which isn't there
format-at = { $place }: { $cause }
format-line = line { $line }
format-column = line { $line }, column { $column }
format-edge-place = { $path }, edge { $number }
format-node-place = { $path }, node { $number }
format-too-large = it is larger than the limit of 16 MB a file
format-empty = it is empty
format-no-level = the campaign has nothing with that id; `dollar-game levels` lists them
format-not-text = line { $line }: this is not text, or not in an encoding that can be read; save it as UTF-8
format-guessed-text = line { $line } is not UTF-8, so the text is read as { $encoding }; if names look wrong, save it as UTF-8
format-unknown = this is not a game or a graph in any format that is read (RON, JSON, DOT, GraphML, graph6, chipfiring's text, or plainly an edge list or a matrix)
format-foreign = this is { $format }, which is not read; save the graph as GraphML, DOT or a CSV of edges
format-spreadsheet = this is a spreadsheet; save the sheet as CSV, and read that
format-later-version = it is in version { $version } of the format, from a later release of this program; upgrade to read it
format-too-deep = the brackets go too deep
format-repeated-key = the key { $key } is repeated with something else; remove one of the two
format-not-an-integer = the value of person { $person }, { $value }, is not an integer
format-play-left-out = play { $number } is left out: { $cause }
export-too-large = as { $format } the game would pass the limit of 16 MB a file, and couldn't be read back; try another format
format-many-graphs = it holds { $count } graphs, where one is needed

## Boards

board-empty = the board has no people
board-too-many-people = { $count } people are more than the limit of { $most }
board-too-many-edges = { $count } edges are more than the limit of { $most }
board-value-too-large = the value of person { $person }, { $value }, is past the limit of ±{ $most }
board-bad-position = the position of person { $person } is not a finite number
board-same-person-twice = two people are both called { $person }
board-self-loop = an edge joins person { $person } to themselves (a self-loop)
board-edge-to-nobody = an edge leads to person { $person }, who is not on the board
board-disconnected = the graph is not connected: it has { $parts } parts, and no path leads from person { $from } to person { $to }

## Share codes

code-not-a-code = this is not a share code: those begin with "dg1-" or "dg2-", and a pack's with "dgp1-"
code-other-version = the share code is of version { $found }, and this program reads only versions 1 and 2
code-bad-character = the share code has a typo: character { $place }, { $found }, is never used in one
code-typo = the share code has a typo, or a part of it is missing
code-malformed = the share code holds no board, or one past the limits
code-bad-board = the share code's board is refused: { $cause }

## RON

ron-bad-date = { $found } is not a date like "2025-12-31 23:59:00"
ron-bad-help = { $found } is not "hinted" or "solver"
ron-bad-move = { $found } is not a move like "4 gives" or "4 takes x2"
ron-version-0 = versions start at 1

## JSON

json-bad = bad JSON: { $cause }
json-ends-early = the file ends too soon
json-expected-value = expected a number, or text in quotes
json-expected-list = expected a list, but found { $found }
json-expected-object = expected an object, but found { $found }
json-a-list = a list
json-an-object = an object
json-no-game = this key is missing, so the file holds no game
json-bad-index = { $found } is not a person's index, a whole number from 0
json-bad-position = the position of person { $person }, { $found }, is not a pair of numbers
json-bad-edge = edge { $number }, { $found }, is not a pair of people's indices
json-bad-game-date = the date of the game is left out: { $found } is not day/month/year hour:minute:second
json-bad-play-date = the date of play { $number } is left out: { $found } is not day/month/year hour:minute:second
json-no-moves = it has no list of moves
json-bad-move = move { $number }, { $found }, is not an index and "give" or "take"
node-link-both-lists = it has both "edges" and "links"; remove one of the two

## chipfiring

chipfiring-bad-line = expected GRAPH_VERTICES:, GRAPH_EDGE: or DEGREE:, but found { $found }
chipfiring-bad-name = { $found } is not a name
chipfiring-bad-edge = an edge is two names and a multiplicity
chipfiring-bad-multiplicity = the multiplicity of the edge from { $a } to { $b }, { $found }, is not a positive integer
chipfiring-bad-degree = a degree is a name and an integer, but found { $found }
chipfiring-degree-of-nobody = { $name } has a degree, but is not among the vertices
chipfiring-two-degrees = { $name } has two degrees
chipfiring-no-degree = { $name } has no degree, and starts with 0

## Graphs from other tools. Words that start with -- are flags, and stay as they are.

network-no-name = a person's name is empty
network-missing-key = "{ $key }" is missing
network-edge-to-nobody = an edge leads to { $name }, who is not among the vertices
network-too-many-people = there are more people than the limit of { $most }
network-too-many-edges = there are more edges than the limit of { $most }, counting parallel ones
network-bad-multiplicity = the multiplicity { $found } is not a whole number of edges
network-bad-weight = the weight { $found } is not a whole number of parallel edges
network-bad-value = { $cause }; remove the values, or give --values
network-weights = each weight may count that many parallel edges, or mean something else
network-both-ways = an edge is given both ways, from { $a } to { $b } and back, which may mean one edge or two parallel ones
network-directions-dropped = the graph is directed, and each arrow is read as a plain edge
network-letter-case = { $a } and { $b } differ only in letter case, and are read as two people

## Edge lists and matrices

table-read-as = read as { $kind ->
        [matrix] a matrix
        [adjacency] an adjacency list
       *[edges] an edge list
    }: { $people ->
        [one] 1 person
       *[other] { $people } people
    }, { $edges ->
        [one] 1 edge
       *[other] { $edges } edges
    }
table-too-large = the table has more than the limit of { $most } cells
table-no-edges = the table has a header, but no edges
table-unclosed-quote = a quote starts here and is never closed
table-matrix-or-edges = this may be a matrix or an edge list
table-adjacency-or-edges = this may be weighted edges, or each person with their neighbours
table-header-or-edge = { $found } may be a header, or an edge that is not connected to the rest
table-sizes-or-edge = { $found } may be the numbers of people and of edges, or an edge
table-numbers-or-edge = { $found } may be an edge, or a header that numbers the columns
table-key-or-weight = the 0 in { $found } may be the edge's key, or a weight that means no edge
table-comment-skipped = line { $line }, { $found }, is taken for a comment{ $more ->
        [0] {""}
       *[other] , with { $more } more like it
    }; if it is a name, put quotes around it
table-heading-skipped = line { $line }, { $found }, is taken for a heading, and left out
table-not-an-edge = an edge is two names, but found { $found }
table-too-wide = an edge is two names and perhaps a weight, but found { $found } (a name with spaces or commas needs quotes)
table-wider-than-header = { $found } has more cells than the header; give each column a heading, and put quotes around a name with spaces or commas
matrix-not-a-number = { $found } in the matrix is not a number
matrix-ragged = this row of the matrix has { $found } cells, but the first has { $width }
matrix-names-differ = the names along the top of the matrix differ from those down its side
matrix-not-square = the matrix is not square: it has { $rows } rows of { $columns }
matrix-not-symmetric = the matrix is not symmetric: from { $a } to { $b } it has { $there }, but { $back } the other way

## Files that can be read two ways

choice-needed = { $cause }; to say how to read it, give { $flags }
choice-or = { $a } or { $b }
choice-assumed = { $cause }; { $taken } is assumed, and { $other } reads it the other way
choice-title = How should it be read?
choice-header = It has a header
choice-no-header = It has no header
choice-edges = Rows are edges
choice-matrix = It is a matrix
choice-neighbours = Rows list neighbours
choice-count-weights = Count the weights
choice-ignore-weights = Ignore the weights
choice-one-edge = One edge
choice-two-edges = Two edges

## DOT and GraphML

dot-expected-name = expected a name, but found { $found }
dot-expected-mark = expected { $mark }, but found { $found }
dot-ends-early = the file ends before the graph is closed
dot-unclosed = a quote or a comment starts here and is never closed
dot-too-many-subgraphs = there are more subgraphs than the limit of { $most }
dot-after-the-end = { $found } follows the end of the graph; a file holds one graph
export-renamed = the name { $name } is written as { $key }{ $more ->
        [0] {""}
       *[other] , and { $more } more change too
    }; RON and JSON keep names exactly
graphml-bad-xml = bad XML: { $cause }
graphml-no-graph = there is no <graph> in this GraphML
graphml-hyperedge = a hyperedge can't be an edge of a board

## graph6 and sparse6

graph6-parallel = graph6 can't hold the parallel edges between { $a } and { $b }; use sparse6, dot or graphml
graph6-other-kind = digraph6 and incremental sparse6 can't be read; convert the file to graph6 or sparse6
graph6-bad-letter = { $line } is not graph6, which has only the characters from ? to ~
graph6-no-count = the line ends before it says how many people there are
graph6-length = graph6 for { $people } people has { $needed ->
        [one] 1 character
       *[other] { $needed } characters
    } after their number, but this line has { $found }

## --values

values-count = --values gives { $given ->
        [one] 1 value
       *[other] { $given } values
    }, but the board has { $people ->
        [one] 1 person
       *[other] { $people } people
    }
values-mixed = { $item } names nobody; give a name with every value, or with none
values-nobody = --values names { $name }, who is not on the board
values-twice = --values names { $name } twice
