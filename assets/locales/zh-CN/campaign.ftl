# The campaign's chapters and levels, by id. Terms and style: docs/glossary.md.

## give

chapter-place-give = 乐施村
chapter-title-give = 发钱
chapter-idea-give = 发一次钱，就是给每位邻居 $1。

level-name-two-friends = 两个朋友
level-line-two-friends = 我就借了一块钱，朋友能帮着还上吗？
level-note-two-friends = 红色表示欠债。点击有 $1 的那位朋友，把钱发出去。
level-touch-note-two-friends = 红色表示欠债。轻点有 $1 的那位朋友，把钱发出去。
level-lesson-two-friends = 没有人欠债了，目标就这么简单。

level-name-pass-it-on = 击鼓传花
level-line-pass-it-on = 村里不是没钱，就是总传不到我这头。
level-note-pass-it-on = 钱一次只能走一条道路。从有钱的人开始吧。
level-lesson-pass-it-on = 中途欠债没关系，只看最后的结果。

level-name-kite = 风筝
level-line-kite = 最后一块钱买了风筝线。想想还是值的。
level-note-kite = 让人人都不少于 $0。用最少的步数做到，就是“最优”，能得三颗星。

## take

chapter-place-take = 借光谷
chapter-title-take = 收钱
chapter-idea-take = 收一次钱，就是向每位邻居要 $1。

level-name-whip-round = 凑份子
level-line-whip-round = 一人出一块，这事就算翻篇了。
level-note-whip-round = 右键点击欠债的人，向每位邻居收 $1。滚轮向下或下滑也能收钱。
level-touch-note-whip-round = 按住欠债的人向下滑，向每位邻居收 $1。
level-lesson-whip-round = 收钱就是把发钱倒过来。在这里收一次钱，顶得上四次发钱。

level-name-arrow = 箭头
level-line-arrow = 我找她借，她找他借，全奔着一个方向去。
level-note-arrow = 收钱可能害得邻居欠债。没关系，只看最后的结果。
level-lesson-arrow = 让欠债的人收钱，常常就能过关，但不一定最省步数。

level-name-square-dance = 广场舞
level-line-square-dance = 谁领舞都行，最后各回各位就好。
level-note-square-dance = 要紧的只是谁动、动几次。先走哪一步都行。
level-lesson-square-dance = 顺序无所谓，同一个人的一发一收总会抵消。所以最优解里没有人又发又收。

## padlocks

chapter-place-padlocks = 规矩镇
chapter-title-padlocks = 上锁
chapter-idea-padlocks = 先找只有一个办法能还清债的人。

level-name-flag = 旗子
level-line-flag = 钱包给锁上了，我只好挂旗求救。
level-note-flag = 右上角有锁的人，不能发钱也不能收钱。他的债还能靠谁？
level-lesson-flag = 上锁的人只有一位邻居，这位邻居非发钱不可。从没得选的地方下手。

level-name-handbag = 手提包
level-line-handbag = 我的两位邻居，都把钥匙弄丢了。
level-note-handbag = 上锁的人不会发钱，但别人可以向他收钱。卡住了就点“提示”，它会讲出理由。
level-lesson-handbag = 夹在两把锁中间，欠债的人只能自己收钱。这又带出一笔新债，也只有一个办法能还。

level-name-watchdog = 看门狗
level-line-watchdog = 钱他看得可真牢，谁都拿不着。
level-note-watchdog = 从爪子开始，每冒出一笔新债，就找唯一还得上它的人。
level-lesson-watchdog = 一步逼出一步，从爪子一直传到鼻尖。

level-name-street-lamp = 路灯
level-line-street-lamp = 都说灯下黑，账本也一样。
level-note-street-lamp = 从顶上顺着债往下找。最后那一块钱会从哪儿来？
level-lesson-street-lamp = 最后那一块钱，出自一个起初欠债的人。

## pride

chapter-place-pride = 体面坊
chapter-title-pride = 要面子的和小气的
chapter-idea-pride = 有人从不收钱，有人从不发钱。划掉这些走法，看看还剩什么。

level-name-cocktail = 鸡尾酒
level-line-cocktail = 我那位朋友不肯开口要钱，宁可喝白开水。
level-note-cocktail = 划掉的 ↓ 表示要面子，从不收钱。他可以发钱，欠的债却只能等邻居来还。
level-lesson-cocktail = 要面子的人欠了债，只能等别人发钱，所以先看看他身边有谁。

level-name-necktie = 领带
level-line-necktie = 领带系得紧，他的手更紧。
level-note-necktie = 划掉的 ↑ 表示小气，从不发钱。他可以收钱，别人也可以向他收钱。
level-lesson-necktie = 从不发钱的人也留不住钱：邻居会来收，他只好再收回去。

level-name-swan = 天鹅
level-line-swan = 水面上端着架子，水底下拼命扑腾。
level-note-swan = 三个人欠债。谁的还法最少？
level-lesson-swan = 欠债的人谁都没动。发给要面子的人的钱，顺路把最大的那笔债还了大半。

level-name-piggy-bank = 存钱罐
level-line-piggy-bank = 只见钱进去，没见钱出来。
level-note-piggy-bank = 有三个人从不发钱。谁的邻居全是这种人？
level-lesson-piggy-bank = 最有钱的人一动没动。人家不肯发的钱，只好自己去收。

## one-move

chapter-place-one-move = 一回村
chapter-title-one-move = 限走一步
chapter-idea-one-move = 自己走一步还不够，剩下的就得靠邻居。

level-name-candle = 蜡烛
level-line-candle = 每人只有一根火柴，可别打喷嚏。
level-note-candle = 1× 表示限走一步：发一次或收一次。谁光靠自己那一步还不清债？
level-lesson-candle = 收一次不够，邻居只好发钱，接着又得有两个人发钱给这位邻居。

level-name-table-lamp = 台灯
level-line-table-lamp = 灯绳只许拉一下，多了没有。
level-note-table-lamp = 把邻居最多能发来的钱加一加。要是不够，欠债的人就非收钱不可。
level-lesson-table-lamp = 欠债的人各收了一次，剩下的全靠别人发钱。

level-name-teacup = 茶杯
level-line-teacup = 一人一口，喝完往下传。
level-note-teacup = 从茶碟开始。那里动一步，整个杯子都要起风浪。
level-lesson-teacup = 八个人里有七个非动不可。杯把上欠债的那位，等着就行。

## dead-ends

chapter-place-dead-ends = 老港口
chapter-title-dead-ends = 死路
chapter-idea-dead-ends = 哪一步会害得别人再也还不清债，就排除哪一步。

level-name-fish-hook = 鱼钩
level-line-fish-hook = 两位邻居都说要帮忙，其中一位是鱼饵。
level-note-fish-hook = 有两个人能替上锁的人还债。想想他们各自发钱之后，亏空还补得上吗？
level-lesson-fish-hook = 钩尖上的人一发钱，就再也补不回来。这是死路，所以只能由另一位邻居来还。

level-name-ballot-box = 投票箱
level-line-ballot-box = 一人一票，付钱也是这个规矩。
level-note-ballot-box = 谁一发钱就再也还不清债？用“铅笔”（M）给他标上“不发钱”，看看还剩什么。
level-touch-note-ballot-box = 谁一发钱就再也还不清债？用“铅笔”给他标上“不发钱”，看看还剩什么。
level-lesson-ballot-box = 欠债的人谁都发不起钱，所以四个人都得收钱。

level-name-jellyfish = 水母
level-line-jellyfish = 借错了人，是要挨扎的。
level-note-jellyfish = 收钱也可能是死路。向上锁的人收钱之前，先问问谁来给他补上。
level-lesson-jellyfish = 欠得最多的人没有动：他一收钱，上锁的邻居就再也还不清债了。

level-name-whale = 鲸鱼
level-line-whale = 钱在尾巴上，胃口却在另一头。
level-note-whale = 钱可以顺着肚子送给上锁的人，也可以顺着脊背送。有一条路会断流。
level-lesson-whale = 肚子那边是死路，所以每块钱都得沿着脊背传过去。

level-name-submarine = 潜水艇
level-line-submarine = 船在水下，账也在水下。
level-note-submarine = 先结清船底的账，再想想螺旋桨上欠债的人收不收得起钱。
level-lesson-submarine = 螺旋桨上欠债的人发不得也收不得，只好由两位邻居一起来还。

level-name-seashell = 贝壳
level-line-seashell = 贴在耳边，能听见讨债的脚步声。
level-note-seashell = 把发不起钱的人都标出来，再看看每笔债还剩什么还法。
level-lesson-seashell = 有个起初有钱的人，也非收钱不可。

## counting

chapter-place-counting = 钟楼站
chapter-title-counting = 数着步子走
chapter-idea-counting = 最优步数就那么多，还得太慢的办法不算办法。

level-name-alarm-clock = 闹钟
level-line-alarm-clock = 再响三下，账就到期了。
level-note-alarm-clock = 这里没有限制，但最优只有 3 步。发三次钱，还得清 $4 的债吗？
level-lesson-alarm-clock = 发一次钱只能给欠债的人 $1。欠的钱比剩下的步数还多，他就非收钱不可。

level-name-bicycle = 自行车
level-line-bicycle = 两个轮子都没气，打气筒只有一个。
level-note-bicycle = 没有哪一步能同时帮到两个轮子，四步得分着用。每边能分到几步？
level-lesson-bicycle = 没有共同帮手的人，得各花各的步数。数清一边，就知道另一边还剩几步。

level-name-steam-engine = 火车头
level-line-steam-engine = 一共五站，时刻表上没有第六站。
level-note-steam-engine = 先走非走不可的那一步，再数数车头要几步，还能给驾驶室留几步。
level-lesson-steam-engine = 车头用掉的步数太多，驾驶室里欠债的人只来得及收一次钱。

level-name-paper-plane = 纸飞机
level-line-paper-plane = 我把催款单折了起来，飞得还挺远。
level-note-paper-plane = 花大钱之前，先数数把亏空补上要几步。
level-lesson-paper-plane = 道路最多的人没有动。他发一次钱花得太多，来不及补上。

## what-if

chapter-place-what-if = 也许林
chapter-title-what-if = 假如呢？
chapter-idea-what-if = 在心里试走一步，再看它逼出哪几步。结果也许走不通。

level-name-fox = 狐狸
level-line-fox = 他说要借我一块钱，我等着看他打什么主意。
level-note-fox = 乍一看，哪一步都排除不了。先设想一步，再看它逼出的下一步。
level-lesson-fox = 鼻尖上的人发钱，看着没事，再走一步才露出破绽。死路也会藏在拐角后面。

level-name-bat = 飞鼠
level-line-bat = 别急，倒过来看就顺眼多了。
level-note-bat = 两个上锁的人都欠着债。选谁发钱之前，先想想接下来该谁掏钱。
level-lesson-bat = 一举两得的那一步是个圈套。两个上锁的人，得各靠各的翅膀。

level-name-bell = 大钟
level-line-bell = 这口钟，每人只许敲一下。
level-note-bell = 欠得最多的人只能收一次，所以得有一位邻居发钱。是哪一位？
level-lesson-bell = 欠债的人不能再收第二次，就由五个人一起发钱给他补上。

level-name-hedgehog = 豪猪
level-line-hedgehog = 不管往哪边转，总有人扎手。
level-note-hedgehog = 钱有两条路可以过来。动手之前，把每条路都想到底。
level-lesson-hedgehog = 把钱送回去只是原地打转。钱得绕远路，从肚子底下过来。

level-name-rabbit = 兔子
level-line-rabbit = 起初只有两笔小债。兔子嘛，你懂的。
level-note-rabbit = 先结清下巴的账，再管欠债的那只耳朵。
level-lesson-rabbit = 欠债的人得发钱，有钱的人反倒得收钱。

## groups

chapter-place-groups = 赶集镇
chapter-title-groups = 一起行动
chapter-idea-groups = 一群人一起行动，只有边界上的钱会真正进出。

level-name-dumbbell = 哑铃
level-line-dumbbell = 桥那头有的是钱，桥这头有的是意见。
level-note-dumbbell = 让标出的人发钱，再让那个三角形里的另外两个人发钱，看看哪些钱真的挪了地方。
level-lesson-dumbbell = 三个人都发了钱，到头来只是 $1 过了桥。

level-name-toffee = 奶糖
level-line-toffee = 我们这头的两个，粘在一起分不开了。
level-note-toffee = 两个欠债的人挨在一起，互相讨钱没有用。让他们一起行动，看看债去了哪儿。
level-lesson-toffee = 一对人一起收钱，另一对人一起发钱。每一对里面，钱都没有易手。

level-name-carrot = 胡萝卜
level-line-carrot = 这根胡萝卜在我们眼前吊了好多年。
level-note-carrot = 谁都没钱单独发一次。可是非得单独发吗？
level-lesson-carrot = 三个人一起发钱，只有通往三角形外面的道路才真的花钱。

level-name-trolley = 购物车
level-line-trolley = 大家一起推，它才肯走直线。
level-note-trolley = 可以一组人推，另一组人拉。找出钱必须越过的那条边界。
level-lesson-trolley = 三个人发钱，两个人收钱。发钱的和收钱的相邻时，那条路上会过 $2。

## everyone

chapter-place-everyone = 大家坪
chapter-title-everyone = 全动等于没动
chapter-idea-everyone = 一些人收钱，就等于其余的人都发钱。

level-name-four-friends = 四个朋友
level-line-four-friends = 四个人平摊饭钱，摊完还是对不上账。
level-note-four-friends = 四个人各收一次，什么都不会变。所以三个人收钱，等于第四个人发钱。
level-lesson-four-friends = 发两次，顶得上收六次。记得先看看哪边要动的人少。

level-name-padlock = 挂锁
level-line-padlock = 账户给冻结了，债倒是没冻上。
level-note-padlock = 本来收两次就行，可有个欠债的人上了锁。怎么走才等于这两个人收钱？
level-lesson-padlock = 有人不能收钱，就让其余的人都发钱，结果是一样的。

level-name-swing = 秋千
level-line-swing = 荡了一整天，还在原地。
level-note-swing = 收钱只会让债荡来荡去。四个人欠债，只有四步：总得有一次发钱同时帮到两个人。
level-lesson-swing = 发四次钱，顶得上收十二次。

level-name-bandstand = 音乐亭
level-line-bandstand = 大家一齐吹，就谁也听不见谁。
level-note-bandstand = 这一回，要发钱的人才是多数。哪几个人可以改成收钱？
level-lesson-bandstand = 收四次钱，顶得上发十次，其中一个收钱的人起初还有钱。

## still

chapter-place-still = 高山口
chapter-title-still = 谁该不动？
chapter-idea-still = 没有锁来指路，就自己找出谁不该动。

level-name-cable-car = 缆车
level-line-cable-car = 我们全挂在一根绳上，绳子还透支了。
level-note-cable-car = 缆绳和车底没有共同的帮手。缆绳上最少要花几步？
level-lesson-cable-car = 缆绳上欠债的人收了钱。车底欠债的人没有动，钱从上面送了下来。

level-name-goat = 山羊
level-line-goat = 他把账单吃了，人家又寄来一张。
level-note-goat = 肩膀上的人发得起钱吗？先结清前腿的账，再数数还能给后半身留几步。
level-lesson-goat = 肩膀上的人没有动，欠债的人却发了钱：尾巴多拿了一块，又还了回去。

level-name-eagle = 老鹰
level-line-eagle = 从这么高望下去，山谷里的债一目了然。
level-note-eagle = 道路越多，发一次钱花得越多。步数只有这么几步，谁发得起？
level-lesson-eagle = 中间两个人都没有动，欠得最多的人也没有动。

level-name-mitten = 手套
level-line-mitten = 手指头挺暖和，袖口却漏着风。
level-note-mitten = 袖口要花掉大半步数。哪一步能让拇指上的两个人同时进账？
level-lesson-mitten = 四个欠债的人里有三个没动。步数一点不富余，只好发一次钱还两笔债。

level-name-sledge = 雪橇
level-line-sledge = 自从买了它，日子一路下坡。
level-note-sledge = 两头没有共同的帮手。一个欠债的人非收钱不可，另一个也是吗？
level-lesson-sledge = 一个欠债的人收了两次。另一个没有动，别人补亏空时发的钱也有他一份。

level-name-mountain = 高山
level-line-mountain = 为什么要还债？因为债就在那里。
level-note-mountain = 两笔债隔得很远，一共只有六步。先分好步数，再动手。
level-lesson-mountain = 道路最多的人一动不动，一边的人收钱，另一边的人发钱。

## genus

chapter-place-genus = 回环湖
chapter-title-genus = 亏格与总额
chapter-idea-genus = 只要没有限制，每个环备一块钱，就一定有解。

level-name-bulrush = 芦苇
level-line-bulrush = 这儿不长钱，钱倒是会顺着秆往上走。
level-note-bulrush = 总额就是所有人的钱加在一起。这里是 0，所以最后人人都得正好是 $0。
level-lesson-bulrush = 这里没有环，所以亏格是 0。这时一块钱想送到哪儿都行。

level-name-duck = 鸭子
level-line-duck = 欠的账太多，我只剩下嘴硬了。
level-note-duck = 亏格就是环的个数，总额正好每个环一块钱。欠得最多的两个人没有共同的帮手，数数步数吧。
level-lesson-duck = 只要没有限制，总额 ≥ 亏格就一定有解。这是 Matthew Baker 和 Serguei Norine 证明的。

level-name-lily = 睡莲
level-line-lily = 三片花瓣两块钱，居然还没沉下去。
level-note-lily = 总额小于亏格，就不保证有解了。不过这一关有解：哪个欠债的人身边没有富人？
level-lesson-lily = 总额小于亏格时，有没有解要看钱在谁手里。到了下一个镇子，就未必这么走运了。

## can-it-be-won

chapter-place-can-it-be-won = 疑云峡
chapter-title-can-it-be-won = 有解还是无解？
chapter-idea-can-it-be-won = 让欠债的人不停收钱，要是人人都收过了，那就无解。

level-name-merry-go-round = 旋转木马
level-line-merry-go-round = 这笔债转了一圈又一圈，几时才肯下来？
level-note-merry-go-round = 有些棋盘是无解的。先试一会儿，再下结论。
level-lesson-merry-go-round = 人人各收一次，什么都不会变。要是这笔债逼得人人都收过钱，它就永远下不来了。

level-name-magnifying-glass = 放大镜
level-line-magnifying-glass = 我仔仔细细看过了，一块闲钱也没有。
level-note-magnifying-glass = 有个检验办法，在“更多”的“推演”里试，不算步数：让欠债的人收钱。要是人人都收过了，那就无解。
level-lesson-magnifying-glass = 有一个环，没有闲钱，却照样有解。光看总额和亏格是说不准的。

level-name-mask = 面具
level-line-mask = 看着像是还得起，面具嘛。
level-note-mask = 要么过关，要么断定它无解。留意还有谁没收过钱。
level-lesson-mask = 火烧到了每个人，说明哪一群人都匀不出钱来还这笔债。

level-name-wizards-hat = 巫师帽
level-line-wizards-hat = 我能把债变没，就是它会从别处再冒出来。
level-note-wizards-hat = 最后一道谜题。这笔债是只会挪地方，还是终究会消失？
level-lesson-wizards-hat = 两个环只有一块钱，照样有解。只要检验到底，总能得出答案。

## insurance

chapter-place-insurance = 天涯角
chapter-title-insurance = 保险
chapter-idea-insurance = 放最少的钱，让债落到谁头上都还得清。

level-name-insurance-lane = 乡间小路
level-line-insurance-lane = 有张账单要寄给我们中的一个，邮差不肯说是谁。
level-note-insurance-lane = 觉得这些钱到得了每个人手里，就来检验一下。
level-lesson-insurance-lane = 只要没有环，一块钱哪儿都去得了。

level-name-insurance-ring-road = 环城路
level-line-insurance-ring-road = 我们也想把一块钱传一圈，可它自己走不远。
level-note-insurance-ring-road = 把小路的两头接上。一块钱还够用吗？
level-lesson-insurance-ring-road = 孤零零的一块钱，在环上寸步难行。两块钱却能一左一右绕着走。

level-name-insurance-two-banks = 两家银行
level-line-insurance-two-banks = 五家铺子，两家银行。闲钱该放在哪儿？
level-note-insurance-two-banks = 银行发一次钱要花 $5。有没有更省钱的办法，把钱送到铺子里？
level-lesson-insurance-two-banks = 其他人都发钱，就等于一家铺子向两家银行各收 $1。

level-name-insurance-city-blocks = 街区
level-line-insurance-city-blocks = 十二扇门，麻烦敲哪一扇都说不准。
level-note-insurance-city-blocks = 哪一群人一起发钱之后，钱还能接着往前走？
level-lesson-insurance-city-blocks = 钱排成一排，从这头顶到那头，就能齐步前进。

level-name-insurance-strongbox = 保险箱
level-line-insurance-strongbox = 八个角都保住了，天下人就能睡个安稳觉。
level-note-insurance-strongbox = 八个角，每个角三条道路。$3 够不够？
level-lesson-insurance-strongbox = 把箱子切成两半，要切断四条道路，每条都得有一块钱。

## extras

chapter-place-extras = 番外
chapter-title-extras = 小街小巷
chapter-idea-extras = 这里还有些关卡。星星照算，不玩也不耽误赶路。

level-name-in-the-middle = 中间人
level-line-in-the-middle = 我们两头都紧巴巴的，中间那位倒挺宽裕。
level-note-in-the-middle = 发钱时，每条道路都会同时送出 $1。滚轮向上或上滑也能发钱。
level-touch-note-in-the-middle = 发钱时，每条道路都会同时送出 $1。上滑也能发钱。
level-lesson-in-the-middle = 发钱时每条道路都要花 $1，哪位邻居也不能落下。

level-name-tripod = 三脚架
level-line-tripod = 三家人靠一个钱袋撑着，可别塌了。
level-note-tripod = 人人都不少于 $0 就行，最后谁富无所谓。

level-name-cottage = 小屋
level-line-cottage = 屋顶漏雨，钱包漏钱。
level-note-cottage = 道路越多，一次收到的钱就越多。

level-name-sailboat = 帆船
level-line-sailboat = 万事俱备，只欠东风，还有船钱。
level-note-sailboat = 想好谁动、动几次就行，顺序不用操心。

level-name-key = 钥匙
level-line-key = 我们的买卖，全得过那一道窄门。
level-note-key = 找到钱必经的窄口，让其中一侧的人全都行动。

level-name-umbrella = 雨伞
level-line-umbrella = 我们攒钱防着下雨天，雨却下在了别人头上。
level-note-umbrella = 钱可以从这边推，也可以从那边拉。哪边人少就动哪边。

level-name-dancer = 舞者
level-line-dancer = 进一步，退一步，转完一圈还是赤字。
level-note-dancer = 随便剪断一条道路，把一侧的钱加起来，就知道有多少钱得从这里过。

level-name-tulip = 郁金香
level-line-tulip = 他们都说，郁金香的价钱只涨不跌。
level-note-tulip = 枝条不会增加亏格，照树的办法结账就好。

level-name-butterfly = 蝴蝶
level-line-butterfly = 我只花了一块钱，全城就刮起了风暴。
level-note-butterfly = 钱刚刚够用，几乎每块都得用上。

level-name-turtle = 乌龟
level-line-turtle = 慢慢爬总能到，可我还想赶回家吃晚饭。
level-note-turtle = 只要有解，让欠债的人收钱照样能过关，就是快不了。

## old-town

chapter-place-old-town = 老城区
chapter-title-old-town = 净次数与小组
chapter-idea-old-town = 要紧的是谁动、动几次，先后顺序无所谓。

level-name-bow-tie = 领结
level-line-bow-tie = 我特意打扮了去银行，人家看都没看一眼。
level-note-bow-tie = 收钱和发钱一样，都算一步。

level-name-envelope = 信封
level-line-envelope = 又来一封催款信。我早就不拆了。
level-note-envelope = 拿不准时，就让欠债的人收钱。只要有解，这招总能过关。

level-name-fish = 小鱼
level-line-fish = 这礼拜网网落空，能接济一下吗？
level-note-fish = 净次数是每个人发钱与收钱的次数之差。净次数相同，局面就一定相同。

level-name-crown = 王冠
level-line-crown = 王冠酒馆有本赊账簿，我们个个榜上有名。
level-note-crown = 同一个人的一发一收会互相抵消，隔多少步都一样。

level-name-big-dipper = 北斗七星
level-line-big-dipper = 夜里行船我看北斗，一算账就找不着北。
level-note-big-dipper = 在最优解里，每个人要么只发，要么只收，要么不动。

level-name-spectacles = 眼镜
level-line-spectacles = 不戴眼镜，我找不着钱，也找不着眼镜。
level-note-spectacles = 一群人一起行动时，钱只在通往外面的道路上进出。

level-name-cherries = 樱桃
level-line-cherries = 一根梗上两个摊，谁都找不开零钱。
level-note-cherries = 一群人也可以一起收钱。

level-name-rocket = 火箭
level-line-rocket = 面粉价又蹿上天了，街坊们能凑一凑吗？
level-note-rocket = 大组里还能套小组：有人动两次，旁边的人只动一次。

level-name-wagon-wheel = 车轮
level-line-wagon-wheel = 人人都在推，车却纹丝不动。
level-note-wagon-wheel = 要是多数人都得收钱，不如让其余的人发钱。

level-name-diamond = 钻石
level-line-diamond = 钻是假的，贷款可是真的。
level-note-diamond = 人人都多发一次，谁的钱都不会变。这能让你的解法更短吗？

## spare

chapter-place-spare = 丰收庄
chapter-title-spare = 钱有富余
chapter-idea-spare = 钱有富余时，只靠发钱也能达到最优。

level-name-bucket = 水桶
level-line-bucket = 补了又补，怎么还漏呢。

level-name-barn = 谷仓
level-line-barn = 收成是不错，可全堆在一个角落里。
level-note-barn = 钱有富余时，别光往里拉，试试往外推。

level-name-watering-can = 洒水壶
level-line-watering-can = 最远的那块地，一滴水也浇不着。
level-note-watering-can = 只靠发钱就能达到最优。谁能把钱传下去？

level-name-acorn = 橡果
level-line-acorn = 两家囤足了冬粮，三家忘了个干净。
level-note-acorn = 谁都不必正好停在 $0。

level-name-wheelbarrow = 独轮车
level-line-wheelbarrow = 人人都会出主意，可谁来推车呢？

level-name-mushroom = 蘑菇
level-line-mushroom = 一夜之间，债全冒出来了。
level-note-mushroom = 最鼓的那个钱袋，能掏出多少？

level-name-scarecrow = 稻草人
level-line-scarecrow = 我站了一整天，鸟没来，账单来了。

## trees

chapter-place-trees = 古树林
chapter-title-trees = 树
chapter-idea-trees = 只要没有环，一块钱想送到哪儿都行。

level-name-sapling = 小树苗
level-line-sapling = 世上没有摇钱树，钱倒是会顺着树枝走。
level-note-sapling = 树上没有环。总额是 0，所以最后人人都得正好是 $0。

level-name-cactus = 仙人掌
level-line-cactus = 向邻居开口借钱，这事真棘手。
level-note-cactus = 从末梢的人算起：他们各只有一条道路。

level-name-family-tree = 家谱
level-line-family-tree = 欠姑奶奶的那笔钱，已经传到第三代了。
level-note-family-tree = 在中间附近挑一个人不动，从他往外推算。

level-name-snowflake = 雪花
level-line-snowflake = 世上没有两笔相同的债。
level-note-snowflake = 只要总额不小于 0，任何一棵树都有解。

## trim

chapter-place-trim = 针线巷
chapter-title-trim = 裁剪
chapter-idea-trim = 先想办法过关，再找出哪几步根本不必走。

level-name-thimble = 顶针
level-line-thimble = 我娘说过，量体裁衣，量入为出。

level-name-top-hat = 高礼帽
level-line-top-hat = 帽子挺高，底下空空。

level-name-boot = 靴子
level-line-boot = 鞋跟都磨穿了，鞋尖倒还挺风光。
level-note-boot = 最大的那个钱袋，非打开不可吗？

level-name-shirt = 衬衫
level-line-shirt = 衬衫脱给你都行，可惜它也是赊来的。
level-note-shirt = 能一起发钱，也就能一起停手。

level-name-scissors = 剪刀
level-line-scissors = 都说要裁减开支，没人说往哪儿下剪子。

level-name-cotton-reel = 线轴
level-line-cotton-reel = 扯掉一个线头，又冒出一个。
level-note-cotton-reel = 剪完一个角，别忘了接着找。

## hubs

chapter-place-hubs = 八方镇
chapter-title-hubs = 枢纽
chapter-idea-hubs = 道路最多的人，一动就牵动最多的钱。先想好他该怎么走。

level-name-fan = 折扇
level-line-fan = 我稍微一动，人人都觉得有风。
level-note-fan = 道路最多的叫枢纽，他一动，牵动的人最多。

level-name-compass = 罗盘
level-line-compass = 东南西北，差不多哪边都有债主。

level-name-parachute = 降落伞
level-line-parachute = 每根绳都拴在我身上，可我哪根也不想拉。
level-note-parachute = 这里数枢纽最有钱，但不见得就该他动。

level-name-signpost = 路标
level-line-signpost = 条条大路通这里，条条都捎来账单。
level-note-signpost = 枢纽非收钱不可。收几次呢？

level-name-windmill = 风车磨坊
level-line-windmill = 全山谷的面都是我磨的，全山谷的账都拖着。
level-note-windmill = 枢纽欠了债，总想马上收钱。先数数这会害几个人欠债。

level-name-anchor = 船锚
level-line-anchor = 我不动，这儿谁也别想动。

level-name-clover = 三叶草
level-line-clover = 只有三片叶子。我们就这运气。
level-note-clover = 只要一步，四个欠债的人都能进账。该谁走？

level-name-tent = 帐篷
level-line-tent = 带干粮的那位，怎么也不肯钻出睡袋。
level-note-tent = 把每笔债和剩下的步数比一比，看看谁根本用不着动。
level-lesson-tent = 最有钱的人一动不动，邻居们自己来取。

## backwards

chapter-place-backwards = 倒流湾
chapter-title-backwards = 反其道而行
chapter-idea-backwards = 有时欠债的反而该发钱，有钱的反而该收钱。

level-name-teapot = 茶壶
level-line-teapot = 满桌就数我的杯子空，还让我给大家倒茶。
level-note-teapot = 试试看起来最糟的那一步。

level-name-spinning-top = 陀螺
level-line-spinning-top = 这东西只有反着转才不倒。
level-note-spinning-top = 不是只有欠债的人才能收钱。

level-name-see-saw = 跷跷板
level-line-see-saw = 翘得高的那头，还嫌不够高。

level-name-snail = 蜗牛
level-line-snail = 钱会到的，只是绕了点远路。
level-note-snail = 有时候，钱得从同样缺钱的人手里过。

level-name-crab = 螃蟹
level-line-crab = 直着走？我们家从来没走通过。
level-note-crab = 别管谁穷谁富。钱该往哪边流？

## far

chapter-place-far = 观星台
chapter-title-far = 看远一点
chapter-idea-far = 最先找到的解法，可能离最优还差得远。

level-name-crescent = 月牙
level-line-crescent = 半个月亮，也够照路了。

level-name-telescope = 望远镜
level-line-telescope = 从这儿望过去，钱好像伸手就够得着。
level-note-telescope = 谁的位置最适合掏钱？别客气，让他多掏几回。

level-name-balloon = 热气球
level-line-balloon = 气球直往下掉，他们说我就是那个沙袋。
level-note-balloon = 不一定要从最大的那笔债下手。

level-name-orion = 猎户座
level-line-orion = 腰带是条好腰带，已经勒紧两回了。

level-name-satellite = 卫星
level-line-satellite = 一边翅膀晒着太阳，一边翅膀挂着赤字。

level-name-comet = 彗星
level-line-comet = 钱打这儿路过，七十年才一回。

## cycles

chapter-place-cycles = 大都会
chapter-title-cycles = 环
chapter-idea-cycles = 每个环备一块钱，就一定够用。

level-name-necklace = 项链
level-line-necklace = 同一块钱，已经绕湖转了两圈。
level-note-necklace = 有一个环，亏格就是 1。现在钱有两条路可绕，多备一块钱就够了。

level-name-pyramid = 金字塔
level-line-pyramid = 这门生意，只有在塔尖上听着才划算。

level-name-heart = 爱心
level-line-heart = 我俩从不为钱吵架，因为压根没有。
level-note-heart = 在环上，连成一段的人一起发钱，两头会各送出 $1。

level-name-domino = 多米诺
level-line-domino = 面包店一倒，我们全得跟着倒。
level-note-domino = 要剪断几条道路才能变成树，亏格就是几。这里是两条。

level-name-ladder = 梯子
level-line-ladder = 我也想往上爬，可总得有人扶梯子呀。
level-note-ladder = 只要总额不小于亏格，不管钱在谁手里，都一定有解。

level-name-honeycomb = 蜂巢
level-line-honeycomb = 采得百花成蜜后，兜里还是没有钱。
level-note-honeycomb = 道路不交叉时，数数有几个格子，亏格就是几。

level-name-cat = 小猫
level-line-cat = 这猫吃的是百家饭，一家的账也不结。
level-note-cat = 先想办法过关，再看看哪几步换别人来走更省。

level-name-railway-bridge = 铁路桥
level-line-railway-bridge = 铁路修到了头，账还没还到头。
level-note-railway-bridge = 每多一条道路，亏格就加一，确保有解的总额也跟着加一。

level-name-gold-star = 金星奖章
level-line-gold-star = 两位教授打了包票，说一定能行。
level-note-gold-star = Matthew Baker 和 Serguei Norine 证明了：总额 ≥ 亏格就一定有解。至于要几步，他们可没说。

## below-genus

chapter-place-below-genus = 云上岭
chapter-title-below-genus = 钱少也能赢
chapter-idea-below-genus = 总额小于亏格时，有没有解要看钱在谁手里。

level-name-prism = 三棱镜
level-line-prism = 横看竖看，钱袋里都没几个钱。
level-note-prism = 总额小于亏格，就不保证有解了。不过这一关还是能过的。

level-name-cube = 立方体
level-line-cube = 人家四处碰壁，我们六面碰壁。
level-note-cube = 钱这么少，几乎每块都得用上。

level-name-castle = 城堡
level-line-castle = 国库见了底，护城河还等着清淤。
level-note-castle = 先算出有多少钱要过城门，再一座塔一座塔地结账。

level-name-rose-window = 玫瑰花窗
level-line-rose-window = 窗子真漂亮。玻璃钱到现在还没还完。
level-note-rose-window = 十二个环，只有八块钱。慢慢来。

## bylaws

chapter-place-bylaws = 铁锁巷
chapter-title-bylaws = 绕远路
chapter-idea-bylaws = 近路上了锁，钱就只好绕着走。

level-name-garden-gate = 花园门
level-line-garden-gate = 我们的首富把钱箱钥匙弄丢了。
level-note-garden-gate = 最鼓的钱袋上了锁。里面的钱还能怎么出来？
level-lesson-garden-gate = 上锁的人发不了钱，大家可以代劳：其余的人各收一次就行。

level-name-wishing-well = 许愿井
level-line-wishing-well = 我们有两位，只能站着许愿。

level-name-toll-bridge = 收费桥
level-line-toll-bridge = 两个守桥的，一个有钱，一个欠钱，谁都不许离岗。
level-note-toll-bridge = 要是没有锁，三步就够了。现在钱只好绕路走。

level-name-town-hall = 镇公所
level-line-town-hall = 每条镇规都是我们自己定的，当时还觉得挺英明。
level-note-town-hall = 两把锁，每人限走一步。排除行不通的，再数数还剩几步。
level-lesson-town-hall = 6,561 种选法里只有一种能过关，被你找到了。

level-name-scales = 天平
level-line-scales = 两条规矩一齐压下来，真够沉的。
level-note-scales = 有一把锁，每人还限走一步。假如上锁的那个秤盘靠上面的人来还债呢？
level-lesson-scales = 这一关只有一种解法，而且要让一个有钱的人收钱。

## riddles

chapter-place-riddles = 迷雾湾
chapter-title-riddles = 更难的谜题
chapter-idea-riddles = 让欠债的人不停收钱，要是人人都收过了，那就无解。

level-name-hourglass = 沙漏
level-line-hourglass = 是还来得及，还是已经晚了？
level-note-hourglass = 总额小于亏格，有解无解都说不准。要么过关，要么断定它无解。

level-name-dice = 色子
level-line-dice = 想碰碰运气？这事跟运气没关系。
level-note-dice = 三个环，两块钱。钱比通向火的道路少，才会着火。
level-lesson-dice = 有一块钱的人，挡得住一条着火的路，却挡不住两条。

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
level-note-petersens-star = 这道谜题出在一张著名的图上。相信你的方法。

## more-insurance

chapter-place-more-insurance = 海外
chapter-title-more-insurance = 更多保险
chapter-idea-more-insurance = 镇子更大了，还是要用最少的钱，让谁的债都还得清。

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
level-note-insurance-web = 最短的环也有六条道路。从小处起步，让发钱的队伍慢慢壮大。

level-name-insurance-globe = 环游世界
level-line-insurance-globe = 二十个港口，账单漂到哪个都说不准。
level-note-insurance-globe = 二十个人，六块钱，得让钱一直走得动。

## The walkthroughs

walk-middle-2 = 发一次钱，两位邻居都有份，所以花了 $2。再发一次吧。
walk-pass-2 = 中间的人一次要往四条道路发钱，得有 $4。再给他送一块：滚轮向上或上滑也能发钱。
walk-pass-3 = 再来一次，暂时欠点债也不怕。
walk-pass-4 = 现在中间的人能给大家发钱了，刚才垫钱的那位也有份。
walk-dumbbell-2 = 轮到这一组的下一位。
walk-dumbbell-3 = 还剩最后一位。组里的钱马上就会各归原主。
walk-friends-2 = 这一步顶得上三次收钱。再来一次。
walk-long-way = 这一步绕远了。点“撤销”退回来吧。
walk-lost = “撤销”退一步，“重来”从头开始。接着走也行，怎么过关都算数。
walk-other-order = 这个顺序也行。现在让这个人发钱。
walk-other-way = 这样走也一样快，继续吧。
