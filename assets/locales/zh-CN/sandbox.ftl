# The sandbox.

## Refusals

sandbox-empty = 棋盘是空的
sandbox-apart = 还没连通：分成了 { $parts } 块
sandbox-alone = 至少要有两个人
sandbox-no-debt = 还没有人欠债
sandbox-never-saved = 这个棋盘还没保存过。

## The screen

sandbox-copy = 这是一份副本。点“撤销”可以找回之前的草稿。
sandbox-cleared = 已清空。点“撤销”可以找回。
sandbox-rival = 另一个窗口画了不同的内容。两份都已保留，见“更多”。
draw-choose-first = 先把指针移到一个人身上，或用 ← → 选人。
draw-too-close = 离别人太近了。
draw-no-room = 放不下了，请先缩小画面。
generate-title = 生成棋盘
how-many-people = 人数
generate-density = 密度
generate-slack = 总额 − 亏格
generate-slack-about = 余量越少越难。生成的棋盘都有解。
generate-reasoned = 加上限制，不用猜就能推出最优解
generate-plain = 不加
generate-seed = 种子：任意文字，留空则随机
draw-remove-edge = 松手删除这条路
draw-add-edge = 松手添加路
draw-pick-other = 请选路另一头的人
draw-grow = 松手在这里添加一个人
draw-drag-on = 拖到另一个人身上，或拖到空白处
draw-box = 松手选中框里的人
draw-moving = 按住 Alt 可以不对齐
draw-touch-selected = 拖动可以移动 · 再点一次删除
draw-hover-select = 点击选中 · 滚轮或数字：金额
draw-hover-selected = 点击：删除 · 拖动：移动 · 滚轮：金额
draw-selected = 已选 { $people } 人 · 拖动可以移动 · 点空白处取消
draw-choose-other = 选好另一个人再按 C，或按 N 连到新的人
draw-touch = 从一个人拖出路 · 轻点一个人来修改
draw-hover = 点击：删除 · 拖动：修路 · 滚轮：金额 · 右键：选中
draw-mouse = 点击添加一个人 · 从一个人拖出路 · 拖出方框来选人
clear = 清空
generate = 生成
famous-graphs = 经典图
take-rival-drawing = 另一窗口的草稿
sandbox-rules =
    画一个连通的棋盘，让其中有人欠债，求解器就会告诉你有没有解。也可以只画人和路，再用“分钱”来定金额。同样的操作再做一次就是取消：点一个人会删除他，沿着路再拖一次会删除路。
    总额是所有的钱加在一起，亏格是棋盘上环的个数。只要总额不小于亏格，而且没有人受限制，就一定有解。
    “文本”把棋盘写成可以修改的文字：“甲 - 乙”是一条路，“甲 = -2”是金额。限制写在金额后面：padlock 是上锁，gives 2 是最多发钱两次，takes 0 是不能收钱。
sandbox-mouse =
    点击空白处，或 N | 添加一个人
    点击头像，或 Delete | 删除这个人
    从一个人拖到空白处 | 添加一个人和一条路
    在两人之间拖动 | 添加或删除路
    按 C，选另一个人，再按 C；或按 C、N | 用键盘修路
    Ctrl+拖动，或最后按 Shift+C | 添加并行路
    ← → | 选一个人
    滚轮、↑ ↓，或输入数字 | 修改金额
    L、Shift+L | 切换限制
    右键，或点击金额 | 选中一个人
    拖出方框、Shift+点击，或 S | 选中多个人
    拖动选中的人、Shift+拖动，或 Shift+方向键 | 移动；按住 Alt 不对齐
    Ctrl+滚轮、PageUp、PageDown、Home | 缩放，或显示整个棋盘
    右键拖动 | 平移
    没有选中人时按 Ctrl+C | 复制分享码
sandbox-touch =
    轻点空白处 | 添加一个人
    从一个人拖到空白处 | 添加一个人和一条路
    在两人之间拖动 | 添加或删除路
    轻点一个人 | 选中，再设置金额、限制或名字
    再点一次 | 删除这个人
    拖出方框，再轻点 | 选中多个人，再增减
    拖动选中的人 | 移动位置
    双指 | 缩放和平移
named-draw = 画出来
sandbox-saved = 已保存为第 { $number } 题
sandbox-changed = 第 { $number } 题，有改动
sandbox-draft = 草稿
sandbox-invite-touch = 轻点这里添加一个人，或试试“生成”
sandbox-invite = 点击这里添加一个人，或试试“生成”
working = 正在计算…
sandbox-unwinnable = 无解：点“开始”再点“求解”，可以看原因
sandbox-winnable = 有解，最少 { $moves } 步
sandbox-winnable-so-far = { $moves } 步可解，也许还能更少…
sandbox-winnable-known = { $moves } 步可解（已知最优）
sandbox-reasoned = { $verdict } · 可以推出（最难的一步：{ $reason }）
sandbox-guessed = { $verdict } · 要靠猜
sandbox-save-over = 覆盖第 { $number } 题
sandbox-arrange = 排列：{ $layout }
sandbox-name = 给这道题起名
sandbox-person-name = 给{ $index }号起名
sandbox-value = 金额
explore = 探索
topic-reduced = 约化
topic-rank = 秩
topic-gonality = 保底数
topic-jacobian = 雅可比群
show-me = 演示
show-nothing = 这一项没有可演示的内容。
show-end = 回到棋盘

## The selected people

select-count = { $people } 人
select-all = 全选
select-name = 起名
select-road = 修路到……
select-duplicate = 再来一份
select-copy = 复制
select-cut = 剪切
select-paste = 粘贴
select-remove = 删除
select-menu = 编辑
select-nothing-copied = 没有可粘贴的内容。
select-copied = 已复制。可以粘贴到这里，或作为文字粘贴到别处。
select-said = 已选 { $people } 人
select-removed = 已删除 { $people } 人
select-limit = 限制
select-no-limit = 没有限制
select-padlock = 上锁
select-never-takes = 不能收钱
select-never-gives = 不能发钱
select-one-move = 只走一步
speech-selected = 已选中

## Deal

deal = 分钱
deal-title = 重新分钱
deal-par = 最优步数
deal-any = 不限
deal-grade = 推出最优解要用的最难的理由
deal-limits-kept = 保持原样
deal-limits-chosen = 自动添加
deal-nearest = 这是最接近的分法。多加几个人或自动添加限制，选择会更多。

## The board as text

listing = 文本
listing-label = 棋盘的文本
listing-example =
    在这里输入，例如：
    甲 - 乙 - 丙
    甲 = 2
    丙 = -1
listing-help = “甲 - 乙”是一条路，“甲 = -2”是金额。
listing-at = 第 { $line } 行：{ $cause }
listing-shape = 路写作“甲 - 乙”，金额写作“甲 = -2”
listing-value = = 后面要写整数，不超过 ±{ $most }
listing-limit = { $word } 在这里不是限制；请写 padlock、gives 2 或 takes 0
listing-twice = 这个人在第 { $line } 行已经有金额了
