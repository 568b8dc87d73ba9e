### Named graphs, and the questions that can be asked of a graph.

named-family-path = 路径图
named-family-cycle = 圈图
named-family-complete = 完全图
named-family-bipartite = 完全二部图
named-family-wheel = 轮图
named-family-grid = 网格图
named-family-torus = 环面网格
named-family-rook = 车图
named-family-hypercube = 超立方体
named-family-tetrahedron = 正四面体
named-family-cube = 立方体
named-family-octahedron = 正八面体
named-family-dodecahedron = 正十二面体
named-family-icosahedron = 正二十面体
named-family-petersen = 彼得森图
named-family-heawood = 希伍德图
named-title-one-size = { $family } { $size }
named-title-two-sizes = { $family } { $first } × { $second }

named-size-people = 人数
named-size-rows = 行数
named-size-columns = 列数
named-size-above = 上排人数
named-size-below = 下排人数
named-size-dimensions = 维数

named-unknown = 没有叫“{ $name }”的图；可用的名称有 { $names }
named-miswritten =
    { $sizes ->
        [0] 这种图不用指定大小，请写成 { $example }
       *[other] 这种图要用 { $sizes } 个整数指定大小，例如 { $example }
    }
named-out-of-range = { $family } 的{ $size }应为 { $least } 至 { $most }
named-too-large = { $name } 超出了 { $people } 人或 { $edges } 条连线的上限
insure-test = 检验
insurance = 保险
insure-rules =
    有人马上会收到一张 $1 的账单，可你不知道是谁。请放下尽量少的钱，让这笔债不管落到谁头上，都能靠发钱和收钱还清。
    点“检验”，债就会落在最要命的地方。经得住检验的最少钱数就是最优，也叫保底数，数学上称为 gonality。达到最优得三颗星，多用一块钱得两颗。
insure-mouse =
    点击，或滚轮向上 | 放一块钱
    右键，或滚轮向下 | 取回一块钱
    先 ← →，再 ↑ ↓ | 用键盘选人、放钱或取回
insure-touch =
    轻点 | 放一块钱
    下滑 | 取回一块钱
insure-par = 最优
insure-par-about = 至少放这么多，债落到哪儿才都还得清。
insure-placed = 已放
insure-placed-about = 你已经放下的钱数。
insure-survived = 用 ${ $dollars } 投保成功！
insure-invite-touch = 有人会收到 $1 的账单。轻点一个人给他放钱，用最少的钱确保付得起。
insure-invite = 有人会收到 $1 的账单。点击一个人给他放钱，用最少的钱确保付得起。
insure-again = 重新放
insure-none-left = 每人一块钱就一定够了，不用再放了。
insure-has-none = 这个人手里没有钱可以取回。
insure-nothing-placed = 先放一块钱吧。
insure-debt-lands = $1 的账单落在了最要命的地方：{ $who }头上。

## Insurance

insure-verdict =
    { $over ->
        [0] 这就是最优，不可能更少了
       *[other] 比最优多用了 ${ $over }
    }
insure-in-test = 这是检验过程。想改动的话，点“重新放”。
insure-hint-place = 给{ $who }放 $1。再点“提示”就替你放上。
insure-hint-remove = 从{ $who }那里拿回 $1。再点“提示”就替你拿回。
insure-hint-test = 这些钱够了，再少就不行。检验一下吧。
