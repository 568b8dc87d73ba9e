# The sandbox.

## Refusals

sandbox-empty = 棋盘是空的
sandbox-apart = 还没连通：分成了 { $parts } 块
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
draw-drag-on = 拖到另一个人身上
draw-choose-other = 用 ← → 选另一个人，再按一次 C
draw-adjust = 选一个人来修改，拖动可以挪位置
draw-parallel = 在两人之间拖动，再加一条路
draw-touch = 轻点加人或删人 · 拖出路
draw-hover = 滚轮或数字：金额 · 拖动：修路 · Shift+拖动：移动 · 右键：起名 · 点击：删除
draw-mouse = 点击添加一个人 · 在两人之间拖动来修路
clear = 清空
generate = 生成
famous-graphs = 经典图
take-rival-drawing = 另一窗口的草稿
sandbox-rules =
    画一个连通的棋盘，让其中有人欠债，求解器就会告诉你有没有解。同样的操作再做一次就是取消：点一个人会删除他，沿着路再拖一次会删除路。
    总额是所有的钱加在一起，亏格是棋盘上环的个数。只要总额不小于亏格，而且没有人受限制，就一定有解。
sandbox-mouse =
    点击空白处，或 N | 添加一个人
    点击一个人，或 Delete | 删除这个人
    ← → | 选一个人
    滚轮、↑ ↓，或输入数字 | 修改金额
    在两人之间拖动 | 添加或删除路
    按 C，选另一个人，再按 C | 用键盘添加或删除路
    Ctrl+拖动，或最后按 Shift+C | 添加并行路
    Shift+拖动，或 Shift+方向键 | 移动一个人
    右键，或 R | 给人起名
sandbox-touch =
    绘制：轻点 | 添加或删除一个人
    绘制：在两人之间拖动 | 添加或删除路
    调整：轻点一个人 | 设置金额和名字
    调整：拖动一个人 | 移动位置
    并行路：在两人之间拖动 | 再加一条路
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
sandbox-save-over = 覆盖第 { $number } 题
sandbox-arrange = 排列：{ $layout }
tool-draw = 绘制
tool-adjust = 调整
tool-parallel = 并行路
sandbox-name = 给这道题起名
sandbox-person-name = 给{ $index }号起名
sandbox-value = 金额
sandbox-remove = 删除这个人
explore = 探索
topic-reduced = 约化
topic-rank = 秩
topic-gonality = 保底数
topic-jacobian = 雅可比群
show-me = 演示
show-nothing = 这一项没有可演示的内容。
sandbox-removed = 已删除。点“撤销”可以找回；想修改一个人，请用“调整”。
show-end = 回到棋盘
