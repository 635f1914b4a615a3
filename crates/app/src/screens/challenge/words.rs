gridplay_ui::phrases! {
    CHALLENGE = "Challenge a friend" | "挑战朋友" | "挑戰朋友";
    A_CHALLENGE = "A challenge" | "挑战" | "挑戰";
    ANSWER = "Answer" | "回应" | "回應";
    RACE = "Race" | "比一局" | "比一局";
    RACE_AGAIN = "Race again" | "再比一局" | "再比一局";
    GHOST = "Ghost" | "影子" | "影子";
    A_FRIEND = "A friend" | "朋友" | "朋友";
    YOU = "You" | "你" | "你";

    CHALLENGES_YOU = "{0} challenges you" | "{0} 向你挑战" | "{0} 向你挑戰";
    YOUR_RESULT = "Your result" | "你的成绩" | "你的成績";
    ANSWER_WON = "{0} beat the challenge of {1}" | "{0} 胜过了 {1} 的挑战" | "{0} 勝過了 {1} 的挑戰";
    ANSWER_LOST = "{0} did not beat the challenge of {1}" | "{0} 没能胜过 {1} 的挑战" | "{0} 沒能勝過 {1} 的挑戰";
    ANSWER_DREW = "{0} matched the challenge of {1}" | "{0} 追平了 {1} 的挑战" | "{0} 追平了 {1} 的挑戰";
    OUT_AT = "Out at {0}" | "{0} 出局" | "{0} 出局";
    WITH_HELP = "with help" | "有辅助" | "有輔助";
    KNEW_BOARD = "on a known board" | "见过此局" | "見過此局";
    PACE = "Pace" | "进度" | "進度";
    HOW_TO_RACE = "You get the same board, and race their pace." | "你会拿到同一局，和对方当时的进度比赛。" | "你會拿到同一局，和對方當時的進度比賽。";
    WHAT_IS_SENT = "It holds the board, your name, your result and its pace." | "其中包含盘面、你的名字、成绩和进度。" | "其中包含盤面、你的名字、成績和進度。";
    TOO_LARGE = "This board is too large for a link. Export its replay in Review: a friend can race that." | "这个盘面太大，放不进链接。可以在复盘中导出回放，朋友能用回放比赛。" | "這個盤面太大，放不進連結。可以在覆盤中匯出回放，朋友能用回放比賽。";
    SHARE_LINK = "Share the link" | "分享链接" | "分享連結";
    COPY_LINK = "Copy the link" | "复制链接" | "複製連結";
    COPY_CODE = "Copy the code" | "复制挑战码" | "複製挑戰碼";
    LINK_COPIED = "Copied. Send it to a friend." | "已复制，发给朋友吧。" | "已複製，傳給朋友吧。";
    CODE_COPIED = "Copied. A friend pastes it into Gridplay." | "已复制，朋友粘贴到 Gridplay 即可。" | "已複製，朋友貼到 Gridplay 即可。";

    YOU_BEAT = "You beat {0}" | "你赢了 {0}" | "你贏了 {0}";
    THEY_WON = "{0} won" | "{0} 赢了" | "{0} 贏了";
    DRAW = "A draw" | "平局" | "平手";
    BETTER_THAN = "{0} better than {1}" | "比 {1} 好 {0}" | "比 {1} 好 {0}";
    SHORT_OF = "{0} behind {1}" | "距 {1} 差 {0}" | "距 {1} 差 {0}";
    THEIR_RESULT = "{0}: {1}" | "{0}：{1}" | "{0}：{1}";
    CAME_FURTHER = "Neither finished; distance decides" | "都没完成，走得更远的获胜。" | "都沒完成，走得更遠的獲勝。";
}
