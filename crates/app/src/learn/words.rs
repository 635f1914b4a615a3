gridplay_ui::phrases! {
    PUZZLES = "Puzzles" | "谜题" | "謎題";
    PUZZLE = "Puzzle" | "谜题" | "謎題";
    SOLVE = "Solve" | "解题" | "解題";
    RUSH = "Rush" | "冲刺" | "衝刺";
    RUSH_BEST = "Rush · best {0}" | "冲刺 · 最佳 {0}" | "衝刺 · 最佳 {0}";
    THIS_WEEK = "{0} this week" | "本周 {0}" | "本週 {0}";
    PUZZLE_RATING = "Puzzle rating" | "谜题等级分" | "謎題等級分";
    UNRATED = "Each puzzle is picked to suit your rating." | "每道题都按你的等级分挑选。" | "每道題都按你的等級分挑選。";
    YOUR_MISTAKES = "Your mistakes" | "你的错题" | "你的錯題";
    DUE = "{0} to retry today" | "今天有 {0} 道要重做" | "今天有 {0} 道要重做";
    FROM_GAMES = "From {0} of your games" | "来自你的 {0} 局游戏" | "來自你的 {0} 局遊戲";
    NONE_DUE = "None to retry today" | "今天没有要重做的" | "今天沒有要重做的";
    STUDYING = "Looking through your last games…" | "正在查看你最近的对局…" | "正在查看你最近的對局…";
    HOW_MISTAKES_COME = "Costly moves and long pauses in your games come back here."
        | "对局中代价大的步和长时间的停顿会在这里重现。" | "對局中代價大的步和長時間的停頓會在這裡重現。";
    NEXT_DUE = "The next one comes back on {0}." | "下一道将在 {0} 重现。" | "下一道將在 {0} 重現。";
    LESSONS_DONE = "Lessons · {0} of {1}" | "课程 · {0}/{1}" | "課程 · {0}/{1}";
    FINISHED = "Finished" | "已完成" | "已完成";
    THEMES = "Themes · your weakest first" | "主题 · 最薄弱的在前" | "主題 · 最薄弱的在前";


    RATING = "Rating" | "等级分" | "等級分";
    LEVEL = "Level" | "难度" | "難度";
    TIME_LEFT = "Time" | "时间" | "時間";
    STEP = "Step" | "步骤" | "步驟";
    LESSON = "Lesson" | "课程" | "課程";
    MISTAKE = "Mistake" | "错题" | "錯題";
    MOVES_LEFT = "{0} {0:move/moves} left" | "还剩 {0} 步" | "還剩 {0} 步";
    MAKING = "Making a puzzle…" | "正在出题…" | "正在出題…";
    NOT_MADE = "There is no puzzle" | "没有题目" | "沒有題目";
    SOLVED = "Solved" | "已解出" | "已解出";
    WELL_DONE = "Well done" | "做得好" | "做得好";
    SHOWN = "That is one way" | "这是一种解法" | "這是一種解法";
    NOW_YOU = "Now retry it yourself" | "现在自己重试一遍" | "現在自己重試一遍";
    THEME_TIP = "{0}. {1}" | "{0}。{1}" | "{0}。{1}";
    OUT_OF_MOVES = "Out of moves" | "步数用完了" | "步數用完了";
    GAME_OVER = "The game ended first" | "游戏先结束了" | "遊戲先結束了";
    GOAL_WAS = "The goal: {0}. {1}" | "目标：{0}。{1}" | "目標：{0}。{1}";
    NO_WAY = "The goal cannot be met from here. Retry." | "从这里已无法达成目标，请重试。" | "從這裡已無法達成目標，請重試。";
    WAS_CHOICE = "Move {0} of your game on {1} cost a lot." | "你 {1} 那局的第 {0} 步代价很大。" | "你 {1} 那局的第 {0} 步代價很大。";
    WAS_PAUSE = "You stopped for long at move {0} of your game on {1}."
        | "你在 {1} 那局的第 {0} 步停顿了很久。" | "你在 {1} 那局的第 {0} 步停頓了很久。";
    WAS_WASTE = "Move {0} of your game on {1} took more inputs than it needs."
        | "你 {1} 那局的第 {0} 步多用了操作。" | "你 {1} 那局的第 {0} 步多用了操作。";
    RUSH_RULES = "Three minutes from your first move. A miss costs ten seconds."
        | "从第一步起计时三分钟。答错一题扣十秒。" | "從第一步起計時三分鐘。答錯一題扣十秒。";

    RETRY = "Retry" | "重试" | "重試";
    SHOW = "Show" | "看答案" | "看答案";
    NEXT = "Next" | "下一个" | "下一個";
    SKIP = "Skip" | "跳过" | "跳過";
    SKIP_LESSON = "Skip and play" | "跳过，直接玩" | "跳過，直接玩";
    MENU = "Menu" | "菜单" | "選單";
    COPY_LINK = "Copy as a link" | "复制为链接" | "複製為連結";
    COPY_CODE = "Copy as a code" | "复制为分享码" | "複製為分享碼";
    COPY_TEXT = "Copy as text" | "复制为文本" | "複製為文字";
    COPIED = "Copied this puzzle." | "已复制这道题。" | "已複製這道題。";

    LESSON_DONE = "Lesson done" | "本课完成" | "本課完成";
    UP_NEXT = "Next: {0}." | "下一课：{0}。" | "下一課：{0}。";
    LAST_LESSON = "That was the last lesson. Puzzles never run out." | "这是最后一课。谜题永远做不完。" | "這是最後一課。謎題永遠做不完。";
    NEXT_LESSON = "Next lesson" | "下一课" | "下一課";
    PLAY = "Play a game" | "玩一局" | "玩一局";
    DONE = "Done" | "完成" | "完成";
    AGAIN = "Again" | "再来一次" | "再來一次";
    TIME_IS_UP = "Time is up: {0} solved" | "时间到：解出 {0} 道" | "時間到：解出 {0} 道";
    RUSH_RECORD = "That is your best yet." | "这是你的最好成绩。" | "這是你的最佳成績。";
    RUSH_BEHIND = "Your best is {0}." | "你的最好成绩是 {0}。" | "你的最佳成績是 {0}。";
    MISTAKES_DONE = "{0} of {1} put right" | "{1} 道中改对了 {0} 道" | "{1} 道中改對了 {0} 道";
    THEY_COME_BACK = "Each comes back, later and later, until you solve it with ease."
        | "每道题都会以越来越长的间隔重现，直到你能轻松解出。" | "每道題都會以越來越長的間隔重現，直到你能輕鬆解出。";
}
