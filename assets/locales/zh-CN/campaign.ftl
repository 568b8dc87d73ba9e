# The campaign's chapters and levels, by id. Terms and style: docs/glossary.md.

chapter-place-give = 乐施村
chapter-title-give = 发钱
chapter-idea-give = 发一次钱，就是给每位邻居 $1。
chapter-place-take = 借光谷
chapter-title-take = 收钱
chapter-idea-take = 收一次钱，就是向每位邻居要 $1。
chapter-place-order = 老港口
chapter-title-order = 不分先后
chapter-idea-order = 要紧的是谁动、动几次，先后顺序无所谓。
chapter-place-groups = 赶集镇
chapter-title-groups = 一起行动
chapter-idea-groups = 一群人一起行动，只有边界上的钱会真正进出。
chapter-place-everyone = 大家坪
chapter-title-everyone = 全动等于没动
chapter-idea-everyone = 一些人收钱，就等于其余的人都发钱。
chapter-place-trees = 古树林
chapter-title-trees = 树
chapter-idea-trees = 只要没有环，一块钱想送到哪儿都行。
chapter-place-cycles = 回环湖
chapter-title-cycles = 环与亏格
chapter-idea-cycles = 亏格就是环的个数，每个环都可能困住一块钱。
chapter-place-bank-equals-genus = 大都会
chapter-title-bank-equals-genus = 总额 = 亏格
chapter-idea-bank-equals-genus = 每个环备一块钱，就一定够用。
chapter-place-below-genus = 高山口
chapter-title-below-genus = 钱少也能赢
chapter-idea-below-genus = 总额小于亏格时，有没有解要看钱在谁手里。
chapter-place-can-it-be-won = 疑云峡
chapter-title-can-it-be-won = 有解还是无解？
chapter-idea-can-it-be-won = 让欠债的人不停收钱，要是人人都收过了，那就无解。
chapter-place-spare = 丰收庄
chapter-title-spare = 打破套路
chapter-idea-spare = 钱有富余，终局就不止一种，套路未必最省步数。
chapter-place-trim = 针线巷
chapter-title-trim = 裁剪套路
chapter-idea-trim = 先按套路算一遍，再找出哪些钱根本不必发。
chapter-place-hubs = 八方镇
chapter-title-hubs = 枢纽
chapter-idea-hubs = 连线最多的那个人，净次数值得再想想。
chapter-place-backwards = 倒流湾
chapter-title-backwards = 反其道而行
chapter-idea-backwards = 有时欠债的反而该发钱，有钱的反而该收钱。
chapter-place-far = 观星台
chapter-title-far = 远离套路
chapter-idea-far = 换一个终局，可能比套路少走五步，甚至更多。
chapter-place-bylaws = 规矩镇
chapter-title-bylaws = 镇规
chapter-idea-bylaws = 新规矩：有的人上了锁，有的街上谁都不许动两次。
chapter-place-insurance = 天涯角
chapter-title-insurance = 保险
chapter-idea-insurance = 放最少的钱，让债落到谁头上都还得清。
chapter-place-extras = 番外
chapter-title-extras = 小街小巷
chapter-idea-extras = 这里还有些关卡。星星照算，不玩也不耽误赶路。

level-name-two-friends = 两个朋友
level-line-two-friends = 我就借了一块钱，朋友能帮着还上吗？
level-note-two-friends = 红色表示欠债。点击有 $1 的那位朋友，把钱发出去。
level-touch-note-two-friends = 红色表示欠债。轻点有 $1 的那位朋友，把钱发出去。

level-name-in-the-middle = 中间人
level-line-in-the-middle = 我们两头都紧巴巴的，中间那位倒挺宽裕。
level-note-in-the-middle = 发钱时，每条连线都会同时送出 $1。滚轮向上或上滑也能发钱。
level-touch-note-in-the-middle = 发钱时，每条连线都会同时送出 $1。上滑也能发钱。

level-name-tripod = 三脚架
level-line-tripod = 三家人靠一个钱袋撑着，可别塌了。
level-note-tripod = 人人都不少于 $0 就行，最后谁富无所谓。

level-name-pass-it-on = 击鼓传花
level-line-pass-it-on = 村里不是没钱，就是总传不到我这头。
level-note-pass-it-on = 钱一次只能走一条连线。从有钱的人开始吧。

level-name-kite = 风筝
level-line-kite = 最后一块钱买了风筝线。想想还是值的。
level-note-kite = 让人人都不少于 $0。用最少的步数做到，就是“最优”，能得三颗星。

level-name-whip-round = 凑份子
level-line-whip-round = 一人出一块，这事就算翻篇了。
level-note-whip-round = 右键点击欠债的人，向每位邻居收 $1。滚轮向下或下滑也能收钱。
level-touch-note-whip-round = 按住欠债的人向下滑，向每位邻居收 $1。

level-name-bow-tie = 领结
level-line-bow-tie = 我特意打扮了去银行，人家看都没看一眼。
level-note-bow-tie = 收钱和发钱一样，都算一步。

level-name-arrow = 箭头
level-line-arrow = 我找她借，她找他借，全奔着一个方向去。
level-note-arrow = 收钱可能害得邻居欠债。没关系，让邻居接着收就是了。

level-name-envelope = 信封
level-line-envelope = 又来一封催款信。我早就不拆了。
level-note-envelope = 拿不准时，就让欠债的人收钱。只要有解，这招总能过关。

level-name-cottage = 小屋
level-line-cottage = 屋顶漏雨，钱包漏钱。
level-note-cottage = 连线越多，一次收到的钱就越多。

level-name-square-dance = 广场舞
level-line-square-dance = 谁领舞都行，最后各回各位就好。
level-note-square-dance = 先过一次关，再重来一遍，把同样的几步换个顺序试试。

level-name-fish = 小鱼
level-line-fish = 这礼拜网网落空，能接济一下吗？
level-note-fish = 净次数是每个人发钱与收钱的次数之差。净次数相同，局面就一定相同。

level-name-sailboat = 帆船
level-line-sailboat = 万事俱备，只欠东风，还有船钱。
level-note-sailboat = 想好谁动、动几次就行，顺序不用操心。

level-name-crown = 王冠
level-line-crown = 王冠酒馆有本赊账簿，我们个个榜上有名。
level-note-crown = 同一个人的一发一收会互相抵消，隔多少步都一样。

level-name-big-dipper = 北斗七星
level-line-big-dipper = 夜里行船我看北斗，一算账就找不着北。
level-note-big-dipper = 在最优解里，每个人要么只发，要么只收，要么不动。

level-name-dumbbell = 哑铃
level-line-dumbbell = 桥这头有的是钱，桥那头有的是意见。
level-note-dumbbell = 让标出的三个人各发一次钱，看看哪些钱真的挪了地方。

level-name-spectacles = 眼镜
level-line-spectacles = 不戴眼镜，我找不着钱，也找不着眼镜。
level-note-spectacles = 一群人一起行动时，钱只在通往外面的连线上进出。

level-name-cherries = 樱桃
level-line-cherries = 一根梗上两个摊，谁都找不开零钱。
level-note-cherries = 一群人也可以一起收钱。

level-name-key = 钥匙
level-line-key = 我们的买卖，全得过那一道窄门。
level-note-key = 找到钱必经的窄口，让其中一侧的人全都行动。

level-name-rocket = 火箭
level-line-rocket = 面粉价又蹿上天了，街坊们能凑一凑吗？
level-note-rocket = 大组里还能套小组：有人动两次，旁边的人只动一次。

level-name-four-friends = 四个朋友
level-line-four-friends = 四个人平摊饭钱，摊完还是对不上账。
level-note-four-friends = 四个人各收一次，什么都不会变。所以三个人收钱，等于第四个人发钱。

level-name-wagon-wheel = 车轮
level-line-wagon-wheel = 人人都在推，车却纹丝不动。
level-note-wagon-wheel = 要是多数人都得收钱，不如让其余的人发钱。

level-name-diamond = 钻石
level-line-diamond = 钻是假的，贷款可是真的。
level-note-diamond = 教你个套路：在“推演”里让欠债的人收钱，直到没人欠债。再让全员发钱，只要步数还在变少就继续。

level-name-umbrella = 雨伞
level-line-umbrella = 我们攒钱防着下雨天，雨却下在了别人头上。
level-note-umbrella = 钱可以从这边推，也可以从那边拉。哪边人少就动哪边。

level-name-pyramid = 金字塔
level-line-pyramid = 这门生意，只有在塔尖上听着才划算。
level-note-pyramid = 还是那个套路：欠债的人收钱，再把每人的净次数都减去中位数，按算出的结果走。

level-name-sapling = 小树苗
level-line-sapling = 世上没有摇钱树，钱倒是会顺着树枝走。
level-note-sapling = 树上没有环。总额是 0，所以最后人人都得正好是 $0。

level-name-cactus = 仙人掌
level-line-cactus = 向邻居开口借钱，这事真棘手。
level-note-cactus = 从末梢的人算起：他们各只有一条连线。

level-name-dancer = 舞者
level-line-dancer = 进一步，退一步，转完一圈还是赤字。
level-note-dancer = 随便剪断一条连线，把一侧的钱加起来，就知道有多少钱得从这里过。

level-name-family-tree = 家谱
level-line-family-tree = 欠姑奶奶的那笔钱，已经传到第三代了。
level-note-family-tree = 在中间附近挑一个人不动，从他往外推算。

level-name-snowflake = 雪花
level-line-snowflake = 世上没有两笔相同的债。
level-note-snowflake = 只要总额不小于 0，任何一棵树都有解。

level-name-necklace = 项链
level-line-necklace = 同一块钱，已经绕湖转了两圈。
level-note-necklace = 有一个环，亏格就是 1。现在钱有两条路可绕，多备一块钱就够了。

level-name-heart = 爱心
level-line-heart = 我俩从不为钱吵架，因为压根没有。
level-note-heart = 在环上，连成一段的人一起发钱，两头会各送出 $1。

level-name-domino = 多米诺
level-line-domino = 面包店一倒，我们全得跟着倒。
level-note-domino = 要剪断几条连线才能变成树，亏格就是几。这里是两条。

level-name-tulip = 郁金香
level-line-tulip = 他们都说，郁金香的价钱只涨不跌。
level-note-tulip = 枝条不会增加亏格，照树的办法结账就好。

level-name-honeycomb = 蜂巢
level-line-honeycomb = 采得百花成蜜后，兜里还是没有钱。
level-note-honeycomb = 连线不交叉时，数数有几个格子，亏格就是几。

level-name-ladder = 梯子
level-line-ladder = 我也想往上爬，可总得有人扶梯子呀。
level-note-ladder = 只要总额不小于亏格，不管钱在谁手里，都一定有解。

level-name-butterfly = 蝴蝶
level-line-butterfly = 我只花了一块钱，全城就刮起了风暴。
level-note-butterfly = 钱刚刚够用，几乎每块都得用上。

level-name-cat = 小猫
level-line-cat = 这猫吃的是百家饭，一家的账也不结。
level-note-cat = 先想办法过关，再看看哪几步换别人来走更省。

level-name-railway-bridge = 铁路桥
level-line-railway-bridge = 铁路修到了头，账还没还到头。
level-note-railway-bridge = 每多一条连线，亏格就加一，确保有解的总额也跟着加一。

level-name-gold-star = 金星奖章
level-line-gold-star = 两位教授打了包票，说一定能行。
level-note-gold-star = Matthew Baker 和 Serguei Norine 证明了：总额 ≥ 亏格就一定有解。至于要几步，他们可没说。

level-name-prism = 三棱镜
level-line-prism = 横看竖看，钱袋里都没几个钱。
level-note-prism = 总额小于亏格，就不保证有解了。不过这一关还是能过的。

level-name-cube = 立方体
level-line-cube = 人家四处碰壁，我们六面碰壁。
level-note-cube = 钱这么少，可能的终局只有寥寥几种。

level-name-turtle = 乌龟
level-line-turtle = 慢慢爬总能到，可我还想赶回家吃晚饭。
level-note-turtle = 只要有解，让欠债的人收钱照样能过关，就是快不了。

level-name-castle = 城堡
level-line-castle = 国库见了底，护城河还等着清淤。
level-note-castle = 先算出有多少钱要过城门，再一座塔一座塔地结账。

level-name-rose-window = 玫瑰花窗
level-line-rose-window = 窗子真漂亮。玻璃钱到现在还没还完。
level-note-rose-window = 十二个环，只有八块钱。慢慢来。

level-name-merry-go-round = 旋转木马
level-line-merry-go-round = 这笔债转了一圈又一圈，几时才肯下来？
level-note-merry-go-round = 有些棋盘是无解的。先试一会儿，再下结论。

level-name-hourglass = 沙漏
level-line-hourglass = 是还来得及，还是已经晚了？
level-note-hourglass = 总额小于亏格，有解无解都说不准。要么过关，要么断定它无解。

level-name-lantern = 灯笼
level-line-lantern = 灯举高些。前头到底有没有路？
level-note-lantern = 有个检验办法：让欠债的人收钱。要是人人都不得不收，那就无解。

level-name-spiders-web = 蜘蛛网
level-line-spiders-web = 越是挣扎，欠得越多。
level-note-spiders-web = 十个格子，七块钱。够不够？

level-name-pinwheel = 纸风车
level-line-pinwheel = 转得倒挺欢，有没有进展就另说了。
level-note-pinwheel = 每个叶片都是一道小题。它们全都解得开吗？

level-name-petersens-star = 彼得森之星
level-line-petersens-star = 这儿的债，是出了名的难还。
level-note-petersens-star = 最后一道谜题，出在一张著名的图上。相信你的方法。

## The levels that break the recipe

level-name-bucket = 水桶
level-line-bucket = 全是照着套路来的，怎么还漏呢。
level-note-bucket = 这一关按套路要走四步，最优却只要两步。
level-lesson-bucket = 最优解里，最有钱的人一动不动。闲钱就让它闲着吧。

level-name-barn = 谷仓
level-line-barn = 收成是不错，可全堆在一个角落里。
level-note-barn = 钱有富余时，别光往里拉，试试往外推。
level-lesson-barn = 最优解里，最有钱的人比套路多发一次，谁都不用收钱了。

level-name-watering-can = 洒水壶
level-line-watering-can = 最远的那块地，一滴水也浇不着。
level-note-watering-can = 只靠发钱就能达到最优。谁能把钱传下去？
level-lesson-watering-can = 最优解里，有个从 $0 起步的人也发了钱。口袋空空，照样能帮着送钱。

level-name-acorn = 橡果
level-line-acorn = 两家囤足了冬粮，三家忘了个干净。
level-note-acorn = 谁都不必正好停在 $0。
level-lesson-acorn = 最优解里，一个欠债的人最后成了首富。多还一些，反倒是捷径。

level-name-wheelbarrow = 独轮车
level-line-wheelbarrow = 人人都会出主意，可谁来推车呢？
level-note-wheelbarrow = 套路让大半个农庄都忙了起来。最少几个人就够？
level-lesson-wheelbarrow = 最优解里只有两个人行动。人选对了，每笔债都顾得上。

level-name-mushroom = 蘑菇
level-line-mushroom = 一夜之间，债全冒出来了。
level-note-mushroom = 最鼓的那个钱袋，能掏出多少？
level-lesson-mushroom = 最优解里，最有钱的人散尽了家财。套路可不会让他这么做。

level-name-scarecrow = 稻草人
level-line-scarecrow = 我站了一整天，鸟没来，账单来了。
level-note-scarecrow = 三个人欠债，套路一上来就让他们去讨钱。要是原地等着呢？
level-lesson-scarecrow = 最优解里，欠债的人谁都没动，钱自己送上了门。

level-name-thimble = 顶针
level-line-thimble = 我娘说过，量体裁衣，量入为出。
level-note-thimble = 先算出套路的净次数，再看最后谁手里还有余钱。
level-lesson-thimble = 让相邻两人各比套路少发一次，就是最优解。那两步只是给闲钱挪了个地方。

level-name-top-hat = 高礼帽
level-line-top-hat = 帽子挺高，底下空空。
level-note-top-hat = 套路里有个人，白白大方了一场。
level-lesson-top-hat = 让套路里的一个人干脆别发钱，就是最优解。其他人一切照旧。

level-name-boot = 靴子
level-line-boot = 鞋跟都磨穿了，鞋尖倒还挺风光。
level-note-boot = 最大的那个钱袋，非打开不可吗？
level-lesson-boot = 把最有钱的人发的那几次剪掉。最优解里，他一动不动。

level-name-shirt = 衬衫
level-line-shirt = 衬衫脱给你都行，可惜它也是赊来的。
level-note-shirt = 能一起发钱，也就能一起停手。
level-lesson-shirt = 让整组人都比套路少发一次，就是最优解。受影响的只有边界两侧。

level-name-scissors = 剪刀
level-line-scissors = 都说要裁减开支，没人说往哪儿下剪子。
level-note-scissors = 套路让一个欠债的人往外发钱。有这个必要吗？
level-lesson-scissors = 剪掉欠债的人发的那次，再剪掉替他垫钱的那次。最优解里，欠债的人都不发钱。

level-name-cotton-reel = 线轴
level-line-cotton-reel = 扯掉一个线头，又冒出一个。
level-note-cotton-reel = 剪完一个角，别忘了接着找。
level-lesson-cotton-reel = 套路在两个地方多发了钱。两处各剪各的，互不相干。

level-name-fan = 折扇
level-line-fan = 我稍微一动，人人都觉得有风。
level-note-fan = 连线最多的叫枢纽，他一动，牵动的人最多。
level-lesson-fan = 套路要枢纽行动，最优解却让他歇着。外圈自己就能把账结清。

level-name-compass = 罗盘
level-line-compass = 东南西北，差不多哪边都有债主。
level-note-compass = 套路没动中间那位。该不该动他？
level-lesson-compass = 最优解里，枢纽发了钱。只这一步，四个人同时进账。

level-name-parachute = 降落伞
level-line-parachute = 每根绳都拴在我身上，可我哪根也不想拉。
level-note-parachute = 这里数枢纽最有钱，但不见得就该他动。
level-lesson-parachute = 最优解里，有钱的枢纽坐着不动，邻居们自己来取。

level-name-signpost = 路标
level-line-signpost = 条条大路通这里，条条都捎来账单。
level-note-signpost = 枢纽非收钱不可。收几次呢？
level-lesson-signpost = 最优解里，枢纽收得比套路少，差额由邻居发钱补上。

level-name-windmill = 风车磨坊
level-line-windmill = 全山谷的面都是我磨的，全山谷的账都拖着。
level-note-windmill = 枢纽欠了债，总想马上收钱。先数数这会害几个人欠债。
level-lesson-windmill = 最优解里，枢纽没动就还清了债。连线多，来钱的路也多。

level-name-anchor = 船锚
level-line-anchor = 我不动，这儿谁也别想动。
level-note-anchor = 枢纽不欠债，套路也就没管他。再仔细看看。
level-lesson-anchor = 最优解里，枢纽不欠债却收了钱，省下了好几次发钱。

level-name-clover = 三叶草
level-line-clover = 只有三片叶子。我们就这运气。
level-note-clover = 只要一步，四个欠债的人都能进账。该谁走？
level-lesson-clover = 最优解里，枢纽起初欠着债，却发了钱。从一侧给他补足，其余的就交给他。

level-name-teapot = 茶壶
level-line-teapot = 满桌就数我的杯子空，还让我给大家倒茶。
level-note-teapot = 试试看起来最糟的那一步。
level-lesson-teapot = 最优解里，欠得最多的人发了钱。有富邻居撑着，亏空补得上。

level-name-spinning-top = 陀螺
level-line-spinning-top = 这东西只有反着转才不倒。
level-note-spinning-top = 不是只有欠债的人才能收钱。
level-lesson-spinning-top = 最优解里，有钱的人也收了钱，那是替欠债的邻居取的。

level-name-see-saw = 跷跷板
level-line-see-saw = 翘得高的那头，还嫌不够高。
level-note-see-saw = 套路没动最有钱的人。他帮得上忙，但不是靠发钱。
level-lesson-see-saw = 最优解里，最有钱的人收了钱，好让隔壁欠债的人有更多可拿。

level-name-snail = 蜗牛
level-line-snail = 钱会到的，只是绕了点远路。
level-note-snail = 有时候，钱得从同样缺钱的人手里过。
level-lesson-snail = 最优解里，两个欠债的人发了钱。他们正是钱的必经之路。

level-name-crab = 螃蟹
level-line-crab = 直着走？我们家从来没走通过。
level-note-crab = 别管谁穷谁富。钱该往哪边流？
level-lesson-crab = 最优解里，欠债的发钱，有钱的收钱。位置比钱袋更要紧。

level-name-crescent = 月牙
level-line-crescent = 半个月亮，也够照路了。
level-note-crescent = 套路要走十步。与其修修补补，不如另起炉灶。
level-lesson-crescent = 最优步数只有套路的一半。换个终局，就能省这么多。

level-name-telescope = 望远镜
level-line-telescope = 从这儿望过去，钱好像伸手就够得着。
level-note-telescope = 谁的位置最适合掏钱？别客气，让他多掏几回。
level-lesson-telescope = 最优解里，有个人发钱的次数比套路里谁都多，收钱的步数就省掉了大半。

level-name-balloon = 热气球
level-line-balloon = 气球直往下掉，他们说我就是那个沙袋。
level-note-balloon = 不一定要从最大的那笔债下手。
level-lesson-balloon = 最优解里，欠得最多的人一动不动。一位邻居发的钱，就足够把他托起来。

level-name-orion = 猎户座
level-line-orion = 腰带是条好腰带，已经勒紧两回了。
level-note-orion = 套路算出的净次数，连方向都别轻信。
level-lesson-orion = 套路里收钱的一个人，在最优解里却要发钱。光靠裁剪是找不到的。

level-name-satellite = 卫星
level-line-satellite = 一边翅膀晒着太阳，一边翅膀挂着赤字。
level-note-satellite = 看看那些被套路晾在一边的人。
level-lesson-satellite = 最优解里，套路没用上的两个人动了，原先忙活的人大多歇着。

level-name-comet = 彗星
level-line-comet = 钱打这儿路过，七十年才一回。
level-note-comet = 套路发了六次钱，才把钱沿一条尾巴送过去。有没有更省事的来路？
level-lesson-comet = 最优解里，一个只有 $0 的人收了钱。这一步，顶得上一长串发钱。

## The levels of Bylaws

level-name-padlock = 挂锁
level-line-padlock = 账户给冻结了，债倒是没冻上。
level-note-padlock = 上锁的人不能发钱也不能收钱，但钱照样会沿他的连线进出。
level-lesson-padlock = 有人不能收钱，就让其余的人都发钱，结果是一样的。

level-name-garden-gate = 花园门
level-line-garden-gate = 我们的首富把钱箱钥匙弄丢了。
level-note-garden-gate = 最鼓的钱袋上了锁。里面的钱还能怎么出来？
level-lesson-garden-gate = 上锁的人发不了钱，大家可以代劳：其余的人各收一次就行。

level-name-wishing-well = 许愿井
level-line-wishing-well = 我们有两位，只能站着许愿。
level-note-wishing-well = 两个人上了锁，有些终局就到不了了。
level-lesson-wishing-well = 两个上锁的人净次数始终相同，所以只能找符合这一点的解法。

level-name-toll-bridge = 收费桥
level-line-toll-bridge = 两个守桥的，一个有钱，一个欠钱，谁都不许离岗。
level-note-toll-bridge = 要是没有锁，三步就够了。现在钱只好绕路走。
level-lesson-toll-bridge = 一上锁，原来的捷径可能就走不通了。这一关的最优步数是原来的三倍多。

level-name-ballot-box = 投票箱
level-line-ballot-box = 一人一票，付钱也是这个规矩。
level-note-ballot-box = 谁都不许动两次。替每个人选好：发钱、收钱，还是不动。
level-lesson-ballot-box = 不许发两次，可以改让周围的人来收。

level-name-bell = 大钟
level-line-bell = 这口钟，每人只许敲一下。
level-note-bell = 欠得最多的人很想收两次，可惜不行。
level-lesson-bell = 欠债的人不能再收第二次，就由五个人一起发钱给他补上。

level-name-scales = 天平
level-line-scales = 两条规矩一齐压下来，真够沉的。
level-note-scales = 有一把锁，每人还限走一步。先摆平一头，再看另一头该怎么办。
level-lesson-scales = 这一关只有一种解法，而且要让一个有钱的人收钱。

level-name-town-hall = 镇公所
level-line-town-hall = 每条镇规都是我们自己定的，当时还觉得挺英明。
level-note-town-hall = 两把锁，每人限走一步。排除行不通的，看看还剩什么。
level-lesson-town-hall = 6,561 种选法里只有一种能过关，被你找到了。

## The walkthroughs

walk-middle-2 = 发一次钱，两位邻居都有份，所以花了 $2。再发一次吧。
walk-pass-2 = 中间的人一次要往四条连线发钱，得有 $4。再给他送一块：滚轮向上或上滑也能发钱。
walk-pass-3 = 再来一次，暂时欠点债也不怕。
walk-pass-4 = 现在中间的人能给大家发钱了，刚才垫钱的那位也有份。
walk-dumbbell-2 = 轮到这一组的下一位。
walk-dumbbell-3 = 还剩最后一位。组里的钱马上就会各归原主。
walk-friends-2 = 这一步顶得上三次收钱。再来一次。
walk-long-way = 这一步绕远了。点“撤销”退回来吧。
walk-lost = “撤销”退一步，“重来”从头开始。接着走也行，怎么过关都算数。
walk-other-order = 这个顺序也行。现在让这个人发钱。
walk-other-way = 这样走也一样快，继续吧。
level-lesson-two-friends = 没有人欠债了，目标就这么简单。
level-lesson-in-the-middle = 发钱时每条连线都要花 $1，哪位邻居也不能落下。
level-lesson-pass-it-on = 中途欠债没关系，只看最后的结果。
level-lesson-whip-round = 收钱就是把发钱倒过来。这一次收钱，顶得上四次发钱。
level-lesson-dumbbell = 三个人都发了钱，到头来只是 $1 过了桥。
level-lesson-four-friends = 发两次，顶得上收六次。记得先看看哪边要动的人少。
level-lesson-diamond = 每人的净次数都加同一个数，钱不会变，步数却能大减。
level-lesson-pyramid = 到现在为止，套路每一关都能达到最优。下一个镇子可不服气。

level-name-insurance-lane = 乡间小路
level-line-insurance-lane = 有张账单要寄给我们中的一个，邮差不肯说是谁。
level-note-insurance-lane = 只要没有环，一块钱哪儿都去得了。

level-name-insurance-ring-road = 环城路
level-line-insurance-ring-road = 我们也想把一块钱传一圈，可它自己走不远。
level-note-insurance-ring-road = 孤零零的一块钱，在环上寸步难行。

level-name-insurance-two-banks = 两家银行
level-line-insurance-two-banks = 五家铺子，两家银行。闲钱该放在哪儿？
level-note-insurance-two-banks = 其他人都发钱，就等于一个人收钱。

level-name-insurance-city-blocks = 街区
level-line-insurance-city-blocks = 十二扇门，麻烦敲哪一扇都说不准。
level-note-insurance-city-blocks = 钱排成一排，从这头顶到那头，就能齐步前进。

level-name-insurance-strongbox = 保险箱
level-line-insurance-strongbox = 八个角，各有一把钥匙。里头最少得存多少？
level-note-insurance-strongbox = 把箱子切成两半，数数切断了几条连线。

level-name-insurance-big-wheel = 摩天轮
level-line-insurance-big-wheel = 风水轮流转，今天在顶上，明天就到底下。
level-note-insurance-big-wheel = 把外圈隔成几小段，也别忘了中间的枢纽。

level-name-insurance-star = 彼得森的保单
level-line-insurance-star = 保险公司说要五块钱。我看里头有水分。
level-note-insurance-star = 用五块钱很容易。想只用四块，得有两个人一起发钱。

level-name-insurance-diamond = 钻石原石
level-line-insurance-diamond = 这儿谁都认识谁，人情一多就费钱。
level-note-insurance-diamond = 人人都有五位邻居，想想谁可以不放钱。

level-name-insurance-web = 希伍德之网
level-line-insurance-web = 朋友的朋友，从来不是我们的朋友。出了事可真难办。
level-note-insurance-web = 最短的环也有六条连线。从小处起步，让发钱的队伍慢慢壮大。

level-name-insurance-globe = 环游世界
level-line-insurance-globe = 保下这一单，天下人都能睡个安稳觉。
level-note-insurance-globe = 二十个人，六块钱，得让钱一直走得动。
