# The road and the ending

play = 开始
road-back = 上一关
road-on = 下一关
road-earlier = 上一章
road-later = 下一章
worksheet = 练习卷
campaign-rules =
    每章讲一个道理。最好按顺序玩，不过所有关卡都是开放的。
    过关得一星，接近最优步数得两星，达到最优步数得三星。用了提示最多两星，求解器过的关没有星。
    番外在最后一章之后。“练习卷”可以打印一整章，附答案。
campaign-touch =
    轻点一站 | 听听这一关的故事
    再点一次 | 开始这一关
road-chapter = 第 { $number } 章，共 { $chapters } 章
road-totals = 已得 { $stars }/{ $most } 颗星，已过 { $finished }/{ $levels } 关
road-aside = 主线之外
road-ends = 路到这里就是尽头了。
road-stop = 第 { $number } 关：{ $name }，{ $stars } 颗星
road-thanks = 多亏了你，我们无债一身轻！还能再少走几步吗？
road-perfect = 债还清了，一步都没浪费！
people = { $people } 人
ending-perfect = 一步都没浪费
ending-perfect-line = 从乐施村到天涯角，能还的债都还清了，步数也少到不能再少。这段佳话，乡亲们会传上好多年。
ending = 万家灯火又亮了
ending-line = 从乐施村到天涯角，能还的债都还清了。乡亲们睡得又香又甜，只是一路上还挂着 { $stars } 颗星，等你去摘。
ending-early = 你来到了天涯角
ending-early-line = 路尽头的这笔债也了结了。在你身后，还有 { $levels } 条街盼着你去帮忙。
ending-road = 回到地图
insure-par-is = 最优 ${ $dollars }
road-no-win = 你证明了这笔债还不清，我们总算可以死心了。
road-insured = 我们有保障了，{ $stars ->
    [3] 一块钱都没多花！
   *[other] 多亏了你。还能再省一点吗？
}
