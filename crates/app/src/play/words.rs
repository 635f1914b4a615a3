gridplay_ui::phrases! {
    COACH = "Coach" | "教练" | "教練";
    IDLE = "Stuck? Ask for a hint ({0})." | "卡住了？可以要个提示（{0}）。" | "卡住了？可以要個提示（{0}）。";
    IDLE_OVER = "The game is over. Its review is in the menu."
        | "本局已结束，可在菜单中复盘。" | "本局已結束，可在選單中覆盤。";
    THINKING = "Thinking…" | "思考中…" | "思考中…";
    NO_ADVICE = "There is nothing to do here." | "这里没有可走的步。" | "這裡沒有可走的步。";
    ASSIST_TITLE = "Use the coach?" | "要请教练吗？" | "要請教練嗎？";
    ASSIST = "This game will count as assisted. Press again to go ahead."
        | "本局将记为有辅助。再按一次即可继续。" | "本局將記為有輔助。再按一次即可繼續。";
    UNDO_TITLE = "Take the move back?" | "要撤销这一步吗？" | "要復原這一步嗎？";
    GO_AHEAD = "Go ahead" | "继续" | "繼續";
    SHOW_WHY = "Show why" | "看理由" | "看理由";
    PLAY_IT = "Play it" | "就这么走" | "就這麼走";
    TEACH_ME = "Teach me" | "教教我" | "教教我";
    WATCH = "Watch" | "看教练玩" | "看教練玩";
    STOP = "Stop" | "停止" | "停止";
    RIVAL_FAILED = "The match has ended, since the rival stopped: {0}" | "对手已停止，比赛结束：{0}" | "對手已停止，比賽結束：{0}";

    MENU = "Menu" | "菜单" | "選單";
    PAUSED = "Paused" | "已暂停" | "已暫停";
    RESUME = "Resume" | "继续" | "繼續";
    RESTART = "Restart" | "重开" | "重來";
    REPLAY = "Replay, export" | "回放与导出" | "重播與匯出";
    RESIGN = "Give up" | "认输" | "認輸";
    REALLY_RESIGN = "Yes, give up" | "确定认输" | "確定認輸";
    HOME = "Home" | "主页" | "首頁";
    SET_ASIDE = "The last game is set aside on the home screen." | "上一局已搁置，可在主页继续。" | "上一局已擱置，可在首頁繼續。";
    ABANDONED = "The last game is under Replays, Deleted." | "上一局在“回放”的“已删除”中。" | "上一局在「重播」的「已刪除」中。";
    NEW_BOARD = "A new board." | "新的一局。" | "新的一局。";
    SAME_POSITION = "The same position again." | "重玩同一局面。" | "重玩同一局面。";
    SAME_BOARD_AGAIN = "The same board again, not ranked." | "重玩同一局，不计成绩。" | "重玩同一局，不計成績。";
    RESTARTED = "{0} {1}" | "{0}{1}" | "{0}{1}";
    ONE_TRY = "The daily game has one try. Finish it or give up to play it again."
        | "每日挑战只有一次机会，结束或认输后才能重玩。" | "每日挑戰只有一次機會，結束或認輸後才能重玩。";
    COPY_OF_RUNNING = "You have a game on this board in progress. A move here marks that one as assisted."
        | "你有一局相同的对局尚未结束。在这里走一步，那一局就会记为有辅助。"
        | "你有一局相同的對局尚未結束。在這裡走一步，那一局就會記為有輔助。";
    READY = "Ready" | "准备" | "預備";

    PASSED_BEST = "You have passed your best!" | "已超过你的纪录！" | "已超過你的紀錄！";

    IDLE_TOUCH = "Stuck? Tap Hint, at the top." | "卡住了？点上方的提示。" | "卡住了？點上方的提示。";
    KEYS_ELSEWHERE = "Paused while the keys are on the buttons. Come back with {0}, or click." | "焦点在按钮上，游戏已暂停。按 {0} 或点击这里继续。" | "焦點在按鈕上，遊戲已暫停。按 {0} 或點擊這裡繼續。";
    COPY_POSITION = "Copy position" | "复制局面" | "複製局面";
    POSITION_COPIED = "Copied the starting position." | "已复制起始局面。" | "已複製起始局面。";
}
