gridplay_ui::phrases! {
    GAMEPAD_FOUND = "Gamepad: A presses, and Select goes to the next button."
        | "手柄：A 确认，Select 移到下一个按钮。" | "手把：A 確認，Select 移到下一個按鈕。";
    GAMEPAD_GONE = "The gamepad was unplugged." | "手柄已断开。" | "手把已中斷連線。";
    BOARD_AFTER = "The board is now as after {0} {0:move/moves}." | "棋盘现在是第 {0} 步之后的样子。" | "棋盤現在是第 {0} 步之後的樣子。";
    DISMISS = "Dismiss" | "知道了" | "知道了";
    COPIED = "Copied: {0}" | "已复制：{0}" | "已複製：{0}";
    CANNOT_START = "That game cannot be started: {0}" | "无法开始这一局：{0}" | "無法開始這一局：{0}";
    CANNOT_OPEN = "{0} cannot be opened: {1}" | "无法打开 {0}：{1}" | "無法開啟 {0}：{1}";
    CANNOT_PASTE = "That is no share code, position or fumen: {0}"
        | "这不是分享码、局面或 fumen：{0}" | "這不是分享碼、局面或 fumen：{0}";
    LEAVE_ROOM_FIRST = "Leave the room to open something else"
        | "请先离开房间，再打开其他内容" | "請先離開房間，再開啟其他內容";
    OLD_FILES_LEFT = "Your games from the earlier version are safe, but could not all be moved over: {0}"
        | "旧版本的对局仍在，但未能全部移入：{0}" | "舊版本的對局仍在，但未能全部移入：{0}";
    NOTHING_TO_PASTE = "The clipboard holds no text." | "剪贴板里没有文字。" | "剪貼簿裡沒有文字。";
    TYPO = "The share code has a typo, or a part of it is missing." | "分享码有错字或不完整。" | "分享碼有錯字或不完整。";
    OTHER_VERSION = "The share code is from another version of Gridplay."
        | "这个分享码来自另一个版本的 Gridplay。" | "這個分享碼來自另一個版本的 Gridplay。";
    EXPORTED = "Saved as {0}" | "已保存为 {0}" | "已儲存為 {0}";
    NOT_EXPORTED = "The export failed: {0}" | "导出失败：{0}" | "匯出失敗：{0}";
    FAILED = "That did not work: {0}" | "操作失败：{0}" | "操作失敗：{0}";

    NOT_SAVED = "Games are not being saved: {0}. Saving will catch up when it can."
        | "游戏目前未被保存：{0}。恢复后会自动补存。" | "遊戲目前未被儲存：{0}。恢復後會自動補存。";
    CAUGHT_UP = "Everything is saved again." | "已全部补存。" | "已全部補存。";
    FULL = "there is no space left" | "存储空间已满" | "儲存空間已滿";
    DENIED = "permission was denied" | "没有权限" | "沒有權限";
    TOO_LARGE = "the file is too large" | "文件太大" | "檔案太大";
    IN_USE = "That game is open in another window." | "这一局已在另一个窗口中打开。" | "這一局已在另一個視窗中開啟。";
    IN_USE_ASIDE = "Another window is playing this game, so this one is saved among those set aside."
        | "另一个窗口正在玩这个游戏，本局将保存在搁置的对局中。" | "另一個視窗正在玩這個遊戲，本局將儲存在擱置的對局中。";
    GONE = "That game has changed, or is no longer there." | "这一局已有变动，或已不存在。" | "這一局已有變動，或已不存在。";
    DAMAGED = "A saved game is damaged ({1}). It is kept as {0}"
        | "有一个存档已损坏（{1}），原文件保留为 {0}" | "有一個存檔已損毀（{1}），原檔保留為 {0}";
    DAMAGED_IN_PART = "A saved game is damaged ({1}). You can continue from its last good move. It is kept as {0}"
        | "有一个存档已损坏（{1}），可从最后完好的一步继续。原文件保留为 {0}"
        | "有一個存檔已損毀（{1}），可從最後完好的一步繼續。原檔保留為 {0}";
    OPENED_IN_PART = "{0} is damaged ({1}). It is open up to its last good move."
        | "{0} 已损坏（{1}），已打开到最后完好的一步。" | "{0} 已損毀（{1}），已開啟到最後完好的一步。";
    NEWER = "A newer Gridplay wrote {0}, so it is left alone." | "{0} 来自更新版本的 Gridplay，未作改动。" | "{0} 來自較新版本的 Gridplay，未作更動。";
    NEWER_RECORD = "A newer Gridplay wrote that game." | "这一局来自更新版本的 Gridplay。" | "這一局來自較新版本的 Gridplay。";
    UNREADABLE = "{0} cannot be read: {1}" | "无法读取 {0}：{1}" | "無法讀取 {0}：{1}";
    DAMAGED_RESULTS = "The scores leave out {0} damaged {0:result/results}." | "有 {0} 条成绩已损坏，未计入。" | "有 {0} 筆成績已損毀，未計入。";
    BAD_SETTING = "settings.toml, line {0}: {1} cannot have that value, so its default is used."
        | "settings.toml 第 {0} 行：{1} 的值无效，已使用默认值。" | "settings.toml 第 {0} 行：{1} 的值無效，已使用預設值。";
    UNSUPPORTED = "Gridplay does not read {0}. It reads share codes, fumens, positions, its records, AVF, RMV, EVF, RAWVF and MBF."
        | "Gridplay 无法读取 {0}。它能读取分享码、fumen、局面、对局记录，以及 AVF、RMV、EVF、RAWVF、MBF。"
        | "Gridplay 無法讀取 {0}。它能讀取分享碼、fumen、局面、對局紀錄，以及 AVF、RMV、EVF、RAWVF、MBF。";
    SETTINGS_NOT_UTF_8 = "settings.toml is in UTF-16 or another encoding. It is neither used nor changed until it is saved as UTF-8."
        | "settings.toml 是 UTF-16 或其他编码。保存为 UTF-8 之前不会使用或改写此文件。"
        | "settings.toml 是 UTF-16 或其他編碼。儲存為 UTF-8 之前不會使用或改寫此檔案。";
    UNPARSABLE_SETTINGS = "settings.toml, line {0}: this is not TOML. The file is neither used nor changed until it is mended."
        | "settings.toml 第 {0} 行不是有效的 TOML。修正之前不会使用或改写此文件。"
        | "settings.toml 第 {0} 行不是有效的 TOML。修正之前不會使用或改寫此檔案。";
    SETTINGS_NOT_KEPT = "The settings are not being saved: {0}" | "设置目前未被保存：{0}" | "設定目前未被儲存：{0}";

    LEARN = "Learn" | "学习" | "學習";
    TRAIN = "Train" | "训练" | "訓練";
    UNSAVED_NOTES = "Your latest puzzles and lessons could not be saved." | "最近的谜题和课程进度未能保存。" | "最近的謎題和課程進度未能儲存。";
    LEARNING_NOT_SAVED = "Puzzles and lessons are not being saved: {0}. Saving will catch up when it can."
        | "谜题和课程的进度未能保存：{0}。恢复后会自动补存。" | "謎題和課程的進度未能儲存：{0}。恢復後會自動補存。";

    COACH_FAILED = "The coach has stopped: {0}" | "教练已停止：{0}" | "教練已停止：{0}";
    MODES = "Modes" | "模式" | "模式";
    SETTINGS = "Settings" | "设置" | "設定";
    POINTS = "{0} {0:point/points}" | "{0} 分" | "{0} 分";
    LOST_AT = "Lost at {0}" | "{0} 时失败" | "{0} 時失敗";
    PAR = "par {0}" | "标准 {0}" | "標準 {0}";
    PLAYED_LATE = "Played later" | "补玩" | "補玩";
    RESULT_COPIED = "Copied. It gives away nothing of the board." | "已复制，不会透露盘面。" | "已複製，不會透露盤面。";
    DAILY = "Daily" | "每日" | "每日";
    ASSISTED = "Assisted" | "有辅助" | "有輔助";
    PLAY_AGAIN = "Play again" | "再来一局" | "再來一局";
    REVIEW = "Review" | "复盘" | "覆盤";
    CLOSE = "Close" | "关闭" | "關閉";

    EXPORT = "Export" | "导出" | "匯出";

    NEW_GAME = "New game" | "新游戏" | "新遊戲";
    NOT_RANKED = "Not ranked" | "不计成绩" | "不計成績";
    SEEN_ELSEWHERE = "This board has been seen in another game, so this one now counts as assisted."
        | "这一局已在别处被看过，因此记为有辅助。" | "這一局已在別處被看過，因此記為有輔助。";
    NO_SPACE_TO_SAVE = "Games are not being saved. Free some space, as by deleting replays."
        | "游戏目前未被保存。请腾出存储空间，例如删除回放。"
        | "遊戲目前未被儲存。請騰出儲存空間，例如刪除重播。";
    DELETED_GAMES_REMOVED = "The deleted games were removed for good, to make room for saving."
        | "为腾出空间，已删除的对局已被永久清除。" | "為騰出空間，已刪除的對局已被永久清除。";
}
