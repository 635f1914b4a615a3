gridplay_ui::phrases! {
    WON = "You won" | "你赢了" | "你贏了";
    LOST = "Game over" | "游戏结束" | "遊戲結束";
    NEW_BEST = "A new best" | "新纪录" | "新紀錄";
    WON_WITH_NEW_BEST = "You won · A new best" | "你赢了 · 新纪录" | "你贏了 · 新紀錄";
    FASTER = "{0} faster than your best" | "比原纪录快 {0}" | "比原紀錄快 {0}";
    HIGHER = "{0} over your best" | "比原纪录多 {0}" | "比原紀錄多 {0}";
    FIRST_RESULT = "Your first result in this mode" | "本模式的第一个成绩" | "本模式的第一個成績";
    RANK_BEHIND = "Rank {0} · {1} behind your best" | "第 {0} 名 · 距纪录 {1}" | "第 {0} 名 · 距紀錄 {1}";
    BEHIND = "{0} behind your best" | "距纪录 {0}" | "距紀錄 {0}";
    EQUALS_BEST = "Level with your best" | "追平纪录" | "追平紀錄";
    YOUR_BEST = "Your best is {0}" | "你的纪录是 {0}" | "你的紀錄是 {0}";
    ASSISTED_RANK = "Rank {0} among your assisted games" | "在有辅助的成绩中排第 {0}" | "在有輔助的成績中排第 {0}";
    UNRANKED = "This game does not enter the scores." | "本局不计入成绩。" | "本局不計入成績。";

    NEXT_STEP = "Next step" | "下一步" | "下一步";
    LAST_MOVE = "The last move" | "最后一步" | "最後一步";
    REVIEWING = "Reviewing your game…" | "正在复盘…" | "正在覆盤…";
    REVIEWING_WHY = "The coach is looking for what cost you most." | "教练正在找你损失最大的地方。" | "教練正在找你損失最大的地方。";
    LONG_GAME = "A long game" | "这一局很长" | "這一局很長";
    LONG_GAME_WHY = "Review finds what cost you most." | "复盘可以找出你损失最大的地方。" | "覆盤可以找出你損失最大的地方。";

    SAME_BOARD = "Same board" | "重玩此局" | "重玩此局";
    COPY_RESULT = "Copy result" | "复制成绩" | "複製成績";
    PAR_MET = "{0}, met" | "已达{0}" | "已達{0}";
}
