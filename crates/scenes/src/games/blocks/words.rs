gridplay_ui::phrases! {
    TITLE = "Blocks" | "方块" | "方塊";
    TAGLINE = "Fit the falling pieces." | "拼好落下的方块。" | "拼好落下的方塊。";
    MARATHON = "Marathon" | "马拉松" | "馬拉松";
    SPRINT = "Sprint" | "40 行" | "40 行";
    ULTRA = "Ultra" | "限时打分" | "限時得分";
    DIG = "Dig" | "挖掘" | "挖掘";
    PRACTICE = "Practice" | "练习" | "練習";
    VERSUS = "Versus" | "对战" | "對戰";
    RETRO = "Retro" | "怀旧" | "復古";
    MARATHON_BLURB = "Score all you can in 150 lines, or without end. Every ten lines it gets faster."
        | "在 150 行内（或无尽地）争取高分。每消十行速度加快。" | "在 150 行內（或無盡地）爭取高分。每消十行速度加快。";
    SPRINT_BLURB = "Clear 40 lines as fast as you can." | "尽快消除 40 行。" | "盡快消除 40 行。";
    ULTRA_BLURB = "Score all you can in two minutes." | "在两分钟内争取高分。" | "在兩分鐘內爭取高分。";
    DIG_BLURB = "Clear the rows of garbage as fast as you can." | "尽快挖穿垃圾行。" | "盡快挖穿垃圾行。";
    PRACTICE_BLURB = "Nothing falls until you drop it. It has undo, and shows the shortest keys after a finesse fault."
        | "方块不会自己下落。可以撤销，出现多余操作时会显示最少按键。" | "方塊不會自己落下。可以復原，出現多餘操作時會顯示最少按鍵。";
    VERSUS_BLURB = "Win three rounds against the coach. Strength 1 is for beginners, and 5 is for nobody."
        | "与教练对战，先赢三局者胜。强度 1 适合新手，强度 5 无人能敌。" | "與教練對戰，先贏三局者勝。強度 1 適合新手，強度 5 無人能敵。";
    RETRO_BLURB = "A wide well and simple rules: one preview, no hold, no ghost."
        | "更宽的场地，简单的规则：一个预览，没有暂存和影子。" | "更寬的場地，簡單的規則：一個預覽，沒有保留和影子。";
    STARTING_LEVEL = "Starting level" | "起始等级" | "起始等級";
    ENDLESS = "Endless" | "无尽" | "無盡";
    GARBAGE = "Rows of garbage" | "垃圾行数" | "垃圾行數";
    STRENGTH = "Rival's strength" | "对手强度" | "對手強度";
    LEVEL_NUMBER = "Level {0}" | "等级 {0}" | "等級 {0}";
    ROW_COUNT = "{0} rows" | "{0} 行" | "{0} 行";
    STRENGTH_NUMBER = "Strength {0}" | "强度 {0}" | "強度 {0}";

    HOLD = "Hold" | "暂存" | "保留";
    TURN_BACK = "Turn left" | "反转" | "反轉";
    NEXT = "Next" | "下一个" | "下一個";
    LEVEL = "Level" | "等级" | "等級";
    LINES = "Lines" | "行数" | "行數";
    TO_DIG = "To dig" | "剩余" | "剩餘";
    PIECES = "Pieces" | "块数" | "塊數";
    ROUNDS = "Rounds" | "比分" | "比數";
    PIECES_A_SECOND = "Pieces a second" | "每秒块数" | "每秒塊數";
    ATTACK_A_MINUTE = "Attack a minute" | "每分钟攻击" | "每分鐘攻擊";
    FAULTS = "Faults" | "多余操作" | "多餘操作";
    FINESSE = "Finesse" | "极简率" | "極簡率";
    PACE = "{0} on your best" | "比最佳 {0}" | "比最佳 {0}";

    SINGLE = "Single" | "消一" | "消一";
    DOUBLE = "Double" | "消二" | "消二";
    TRIPLE = "Triple" | "消三" | "消三";
    QUAD = "Quad" | "消四" | "消四";
    SPIN = "T-spin {0}" | "T 旋{0}" | "T 轉{0}";
    MINI_SPIN = "Mini spin {0}" | "迷你 T 旋{0}" | "迷你 T 轉{0}";
    PERFECT_CLEAR = "Perfect clear" | "全消" | "全消";
    BACK_TO_BACK = "Back-to-back × {0}" | "B2B × {0}" | "B2B × {0}";
    COMBO = "Combo × {0}" | "连击 × {0}" | "連擊 × {0}";
    ROUND_LOST = "Round lost" | "输掉一局" | "輸掉一局";
    ROUND_WON = "Round won" | "赢下一局" | "贏下一局";

    LEFT = "Move left" | "左移" | "左移";
    RIGHT = "Move right" | "右移" | "右移";
    SOFT_DROP = "Soft drop" | "软降" | "緩降";
    HARD_DROP = "Hard drop" | "硬降" | "瞬降";
    CW = "Turn clockwise" | "顺时针旋转" | "順時針旋轉";
    CCW = "Turn the other way" | "逆时针旋转" | "逆時針旋轉";
    FLIP = "Flip" | "旋转 180 度" | "旋轉 180 度";
    MILLISECONDS = "{0} ms" | "{0} 毫秒" | "{0} 毫秒";
    DAS = "Repeat delay (DAS)" | "自动移动延迟（DAS）" | "自動移動延遲（DAS）";
    ARR = "Repeat time (ARR)" | "自动移动间隔（ARR）" | "自動移動間隔（ARR）";
    DCD = "Repeat pause (DCD)" | "自动移动暂停（DCD）" | "自動移動暫停（DCD）";
    SOFT_DROP_SPEED = "Soft drop speed" | "软降速度" | "緩降速度";
    INSTANT = "Instant" | "瞬间" | "瞬間";
    AT_SPAWN = "Held keys act on a new piece" | "按住的键对新方块生效" | "按住的鍵對新方塊生效";
    RESTART_DAS = "A change of direction restarts DAS" | "换向时重新计算 DAS" | "換向時重新計算 DAS";
    REDO_FAULTS = "Practice: redo a finesse fault" | "练习：多余操作后重放" | "練習：多餘操作後重放";

    PROMPT_MOVE = "{0} and {1} move, {2} turns and {3} drops. Or swipe and tap."
        | "{0} 和 {1} 移动，{2} 旋转，{3} 落下。也可以滑动和点按。" | "{0} 和 {1} 移動，{2} 旋轉，{3} 落下。也可以滑動和點按。";
    PROMPT_HOLD = "{0}, or a swipe up, keeps a piece for later." | "按 {0} 或上滑可暂存方块。" | "按 {0} 或上滑可保留方塊。";

    HELP_ROWS_TITLE = "Fill rows" | "填满一行" | "填滿一行";
    HELP_ROWS = "Steer each piece so that rows fill. A full row vanishes, and the game ends when the stack reaches the top."
        | "操控方块填满整行。满行会消除，堆到顶则游戏结束。" | "操控方塊填滿整行。滿行會消除，堆到頂則遊戲結束。";
    LEFT_TAP = "A tap on the left turns back" | "点按左侧反向旋转" | "點按左側反向旋轉";
    HELP_TOUCH_TITLE = "Touch and mouse" | "触屏与鼠标" | "觸控與滑鼠";
    HELP_TOUCH = "Drag sideways or down to move, and tap to turn. Flick down to drop and up to hold. The right button turns the other way, and the middle one or two fingers flip."
        | "左右或向下拖动来移动，点按旋转。快速下滑落下，上滑暂存。右键反向旋转，中键或双指点按旋转 180 度。"
        | "左右或向下拖曳來移動，點按旋轉。快速下滑落下，上滑保留。右鍵反向旋轉，中鍵或雙指點按旋轉 180 度。";
    HELP_TOUCH_RETRO = "Drag sideways or down to move, and tap to turn. Flick down to drop."
        | "左右或向下拖动来移动，点按旋转。快速下滑落下。" | "左右或向下拖曳來移動，點按旋轉。快速下滑落下。";
    HELP_SPIN_TITLE = "T-spins" | "T 旋" | "T 轉";
    HELP_SPIN = "Turn a T into a slot with three of its corners filled. Two lines cleared that way score more than four plain ones."
        | "把 T 块旋入有三个角被占的槽。这样消两行比普通消四行得分还高。" | "把 T 塊轉入有三個角被佔的槽。這樣消兩行比普通消四行得分還高。";
    HELP_CHAIN_TITLE = "Back-to-back and combos" | "B2B 与连击" | "B2B 與連擊";
    HELP_CHAIN = "Quads and T-spins with no plain clear between them score half as much again. Clearing with piece after piece is a combo."
        | "消四和 T 旋之间没有普通消行时，得分多一半。连续每块都消行即为连击。"
        | "消四和 T 轉之間沒有普通消行時，得分多一半。連續每塊都消行即為連擊。";
    HELP_ATTACK_TITLE = "Attack" | "攻击" | "攻擊";
    HELP_ATTACK = "Large clears send garbage. The red meter shows what waits for you: clear to cancel it, or it rises."
        | "大的消行会送出垃圾行。红色条表示等待你的垃圾行：消行可抵消，否则就会升起。"
        | "大的消行會送出垃圾行。紅色條表示等待你的垃圾行：消行可抵銷，否則就會升起。";

    FALLING = "Falling {0}" | "下落中的 {0}" | "落下中的 {0}";
    GARBAGE_CELL = "Garbage" | "垃圾块" | "垃圾塊";

    PROMPT_MOVE_TOUCH = "Drag sideways to move, tap to turn, and flick down to drop." | "左右拖动来移动，点按旋转，快速下滑落下。" | "左右拖曳來移動，點按旋轉，快速下滑落下。";
    PROMPT_HOLD_TOUCH = "Tap Hold, or swipe up, to keep a piece for later." | "点“暂存”或上滑，可把方块留到以后。" | "點「保留」或上滑，可把方塊留到以後。";
}
