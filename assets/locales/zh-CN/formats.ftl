### Why a file or a share code was refused.

## Any file

file-broken-link = { $link } 是指向 { $target } 的链接，但目标不存在
format-at = { $place }：{ $cause }
format-line = 第 { $line } 行
format-column = 第 { $line } 行第 { $column } 列
format-edge-place = { $path } 的第 { $number } 条边
format-node-place = { $path } 的第 { $number } 个顶点
format-too-large = 文件超出了 16 MB 的上限
format-empty = 内容是空的
format-no-level = 闯关里没有这个 id；可以用 `dollar-game levels` 查看全部
format-not-text = 第 { $line } 行：不是文本，或者编码无法读取；请另存为 UTF-8
format-guessed-text = 第 { $line } 行不是 UTF-8，因此按 { $encoding } 读取；如果名字出现乱码，请把文件另存为 UTF-8
format-unknown = 无法识别为题目或图（支持 RON、JSON、DOT、GraphML、graph6、chipfiring 文本、边列表和矩阵）
format-foreign = 这是 { $format } 格式，无法读取；请把图另存为 GraphML、DOT 或 CSV 边列表
format-spreadsheet = 这是电子表格；请另存为 CSV 后再读取
format-later-version = 它的格式版本是 { $version }，来自本程序较新的版本；请升级后再读取
format-too-deep = 括号嵌套太深
format-repeated-key = 键 { $key } 重复出现且内容不同；请删去其中一个
format-not-an-integer = 顶点 { $person } 的金额 { $value } 不是整数
format-play-left-out = 已略过第 { $number } 条过关记录：{ $cause }
export-too-large = 导出为 { $format } 会超出单个文件 16 MB 的上限，之后无法再读入；请换一种格式
format-many-graphs = 里面有 { $count } 个图，但这里只需要一个

## Boards

board-empty = 棋盘上没有人
board-too-many-people = 共有 { $count } 人，超出了 { $most } 人的上限
board-too-many-edges = 共有 { $count } 条连线，超出了 { $most } 条的上限
board-value-too-large = 顶点 { $person } 的金额 { $value } 超出了 ±{ $most } 的范围
board-bad-position = 顶点 { $person } 的坐标不是有限的数
board-same-person-twice = 有两个人都叫 { $person }
board-self-loop = 有一条边把顶点 { $person } 连向了自己（自环）
board-edge-to-nobody = 有一条边连向 { $person }，但棋盘上没有这个人
board-disconnected = 图不连通：它分成了 { $parts } 块，从顶点 { $from } 走不到顶点 { $to }

## Share codes

code-not-a-code = 这不是分享码：分享码以“dg1-”或“dg2-”开头，题包的以“dgp1-”开头
code-other-version = 这个分享码的版本是 { $found }，本程序只能读取版本 1 和 2
code-bad-character = 分享码有误：第 { $place } 个字符 { $found } 不该出现在分享码里
code-typo = 分享码有误，或者不完整
code-malformed = 分享码里没有棋盘，或者棋盘超出了上限
code-bad-board = 分享码里的棋盘无法使用：{ $cause }

## RON

ron-bad-date = { $found } 不是日期，应形如 "2025-12-31 23:59:00"
ron-bad-help = { $found } 既不是 "hinted" 也不是 "solver"
ron-bad-move = { $found } 不是一步走法，应形如 "4 gives" 或 "4 takes x2"
ron-version-0 = 版本号从 1 开始

## JSON

json-bad = JSON 有误：{ $cause }
json-ends-early = 文件不完整
json-expected-value = 应为数字或带引号的文本
json-expected-list = 应为列表，实际却是：{ $found }
json-expected-object = 应为对象，实际却是：{ $found }
json-a-list = 列表
json-an-object = 对象
json-no-game = 缺少这个键，所以文件里没有题目
json-bad-index = { $found } 不是人的编号，编号应为从 0 起的整数
json-bad-position = 顶点 { $person } 的坐标 { $found } 不是一对数
json-bad-edge = 第 { $number } 条边 { $found } 不是两个人的编号
json-bad-game-date = 已略过题目的日期：{ $found } 不符合“日/月/年 时:分:秒”的格式
json-bad-play-date = 已略过第 { $number } 条过关记录的日期：{ $found } 不符合“日/月/年 时:分:秒”的格式
json-no-moves = 其中没有走法列表
json-bad-move = 第 { $number } 步 { $found } 不是编号加 "give" 或 "take"
node-link-both-lists = 同时含有 "edges" 和 "links"；请删去其中一个

## chipfiring

chipfiring-bad-line = 应为 GRAPH_VERTICES:、GRAPH_EDGE: 或 DEGREE:，实际却是 { $found }
chipfiring-bad-name = { $found } 不是名字
chipfiring-bad-edge = 一条边应为两个名字加一个重数
chipfiring-bad-multiplicity = 从 { $a } 到 { $b } 的边，重数 { $found } 不是正整数
chipfiring-bad-degree = degree 应为一个名字加一个整数，实际却是 { $found }
chipfiring-degree-of-nobody = { $name } 有 degree，却不在顶点之中
chipfiring-two-degrees = { $name } 有两个 degree
chipfiring-no-degree = { $name } 没有 degree，初始金额按 0 计

## Graphs from other tools. Words that start with -- are flags, and stay as they are.

network-no-name = 有个人的名字是空的
network-missing-key = 缺少 "{ $key }"
network-edge-to-nobody = 有一条边连向 { $name }，但没有这个顶点
network-too-many-people = 人数超出了 { $most } 的上限
network-too-many-edges = 边数（含重边）超出了 { $most } 的上限
network-bad-multiplicity = 重数 { $found } 不能当作边的条数
network-bad-weight = 权重 { $found } 不能当作重边的条数
network-bad-value = { $cause }；请删去这些金额，或加上 --values
network-weights = 权重可能是重边的条数，也可能另有所指
network-both-ways = 有的边是双向列出的，如从 { $a } 到 { $b } 再返回，分不清是一条还是两条
network-directions-dropped = 这是有向图，每条有向边都已按无向边读取
network-letter-case = { $a } 和 { $b } 只有大小写不同，已按两个人读取

## Edge lists and matrices

table-read-as = 已按{ $kind ->
        [matrix] 矩阵
        [adjacency] 邻接表
       *[edges] 边列表
    }读取：{ $people } 人，{ $edges } 条边
table-too-large = 表格超出了 { $most } 个单元格的上限
table-no-edges = 表格只有表头，没有边
table-unclosed-quote = 从这里开始的引号没有闭合
table-matrix-or-edges = 分不清这是矩阵还是边列表
table-adjacency-or-edges = 分不清这是带权的边还是邻接表
table-header-or-edge = 分不清 { $found } 是表头，还是一条与其余部分不相连的边
table-sizes-or-edge = 分不清 { $found } 是人数和边数，还是一条边
table-numbers-or-edge = 分不清 { $found } 是一条边，还是给各列编号的表头
table-key-or-weight = 分不清 { $found } 里的 0 是边的编号，还是表示没有边的权重
table-comment-skipped = 第 { $line } 行 { $found } 被当作注释{ $more ->
        [0] {""}
       *[other] ，另有 { $more } 处也一样
    }；如果它是名字，请加上引号
table-heading-skipped = 第 { $line } 行 { $found } 被当作表头，已略过
table-not-an-edge = 一条边应为两个名字，实际却是 { $found }
table-too-wide = 一条边应为两个名字，最多再加一个权重，实际却是 { $found }（带空格或逗号的名字要加引号）
table-wider-than-header = { $found } 的格数比表头多；请给每一列加上表头，并给带空格或逗号的名字加上引号
matrix-not-a-number = 矩阵里的 { $found } 不是数字
matrix-ragged = 矩阵的这一行有 { $found } 格，第一行却有 { $width } 格
matrix-names-differ = 矩阵顶部的名字与侧边的名字不一致
matrix-not-square = 这不是方阵：它有 { $rows } 行 { $columns } 列
matrix-not-symmetric = 矩阵不对称：从 { $a } 到 { $b } 是 { $there }，反过来却是 { $back }

## Files that can be read two ways

choice-needed = { $cause }；请加上 { $flags } 来指定读法
choice-or = { $a } 或 { $b }
choice-assumed = { $cause }；已按 { $taken } 读取，另一种读法请加上 { $other }
choice-title = 要怎么读取？
choice-header = 第一行是表头
choice-no-header = 没有表头
choice-edges = 每行是一条边
choice-matrix = 这是矩阵
choice-neighbours = 这是邻接表
choice-count-weights = 权重是边的条数
choice-ignore-weights = 不用权重
choice-one-edge = 算一条边
choice-two-edges = 算两条边

## DOT and GraphML

dot-expected-name = 应为名字，实际却是 { $found }
dot-expected-mark = 应为 { $mark }，实际却是 { $found }
dot-ends-early = 图还没写完，文件就结束了
dot-unclosed = 从这里开始的引号或注释没有闭合
dot-too-many-subgraphs = 子图的个数超出了 { $most } 的上限
dot-after-the-end = 图结束之后还有 { $found }；一个文件只能有一个图
export-renamed = 名字 { $name } 写成了 { $key }{ $more ->
        [0] {""}
       *[other] ，另有 { $more } 个名字也有改动
    }；RON 和 JSON 会原样保留名字
graphml-bad-xml = XML 有误：{ $cause }
graphml-no-graph = 这份 GraphML 里没有 <graph>
graphml-hyperedge = 超边不能作为棋盘的连线

## graph6 and sparse6

graph6-parallel = graph6 无法表示 { $a } 和 { $b } 之间的重边；请改用 sparse6、dot 或 graphml
graph6-other-kind = 无法读取 digraph6 和增量 sparse6；请把文件转换为 graph6 或 sparse6
graph6-bad-letter = { $line } 不是 graph6，它只能包含从 ? 到 ~ 的字符
graph6-no-count = 这一行还没给出人数就结束了
graph6-length = { $people } 人的 graph6 在人数之后应有 { $needed } 个字符，这一行却有 { $found } 个

## --values

values-count = --values 给出了 { $given } 个金额，棋盘上却有 { $people } 人
values-mixed = { $item } 没有写名字；要么每个金额都带名字，要么都不带
values-nobody = --values 提到了 { $name }，但棋盘上没有这个人
values-twice = --values 两次提到了 { $name }
