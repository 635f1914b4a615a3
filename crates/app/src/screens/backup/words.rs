gridplay_ui::phrases! {
    YOUR_DATA = "Your data" | "你的数据" | "你的資料";
    BACK_UP = "Back up" | "备份" | "備份";
    RESTORE = "Restore" | "恢复" | "還原";
    STOP = "Stop" | "停止" | "停止";
    DONE = "Done" | "完成" | "完成";
    MAY_BE_CLEARED = "This browser may clear your games. A backup keeps them safe."
        | "这个浏览器可能会清除你的对局，备份一份才稳妥。" | "這個瀏覽器可能會清除你的對局，備份一份才保險。";

    PACKING = "Packing your games, scores, progress and settings into one file."
        | "正在把对局、成绩、进度和设置打包成一个文件。" | "正在把對局、成績、進度和設定打包成一個檔案。";
    PACKED = "It holds {0} {0:game/games}, with your scores, progress and settings. Restore it on any device."
        | "其中有 {0} 局，以及你的成绩、进度和设置，可在任何设备上恢复。"
        | "其中有 {0} 局，以及你的成績、進度和設定，可在任何裝置上還原。";
    NOTHING_TO_BACK_UP = "There is nothing to back up yet." | "还没有可备份的内容。" | "還沒有可備份的內容。";
    NOT_BACKED_UP = "No backup was made: {0}" | "备份失败：{0}" | "備份失敗：{0}";

    MERGING = "Adding what the backup has and this device lacks. Nothing here is removed or replaced."
        | "正在加入备份中有而本机没有的内容，不会删除或替换现有内容。"
        | "正在加入備份中有而本機沒有的內容，不會刪除或取代現有內容。";
    NOTHING_NEW = "Everything in this backup is here already." | "这份备份的内容本机都已经有了。" | "這份備份的內容本機都已經有了。";
    RESTORED = "The backup is restored." | "备份已恢复。" | "備份已還原。";
    NEW_RESULTS = "{0} new {0:result/results}" | "新增 {0} 条成绩" | "新增 {0} 筆成績";
    NEW_REPLAYS = "{0} new {0:replay/replays}" | "新增 {0} 个回放" | "新增 {0} 個重播";
    NEW_SAVES = "{0} new {0:game/games} in progress" | "新增 {0} 局进行中的对局" | "新增 {0} 局進行中的對局";
    ADVANCED = "{0} {0:game/games} brought up to date" | "{0} 局已更新到最新一步" | "{0} 局已更新到最新一步";
    NEW_NOTES = "Progress in reviews and learning" | "复盘和学习的进度" | "覆盤和學習的進度";
    NEW_SETTINGS = "Settings that you had not chosen here" | "本机尚未选过的设置" | "本機尚未選過的設定";
    LEFT_DELETED = "{0} {0:game stays/games stay} under Deleted."
        | "有 {0} 局仍留在“已删除”中。" | "有 {0} 局仍留在「已刪除」中。";
    LEFT_OPEN = "{0} {0:game is/games are} open in another window. Close that, and restore again."
        | "有 {0} 局正在另一个窗口中打开，请关闭后再恢复一次。" | "有 {0} 局正在另一個視窗中開啟，請關閉後再還原一次。";
    LEFT_SETTINGS = "The settings were left out, since settings.toml is damaged here or in the backup."
        | "本机或备份中的 settings.toml 已损坏，因此未恢复设置。" | "本機或備份中的 settings.toml 已損毀，因此未還原設定。";
    REFUSED = "Nothing was restored: {0}" | "未恢复任何内容：{0}" | "未還原任何內容：{0}";
    STOPPED = "The restore has stopped: {0}. What it added is kept, and restoring again adds the rest."
        | "恢复已中断：{0}。已加入的内容会保留，再恢复一次即可补齐。"
        | "還原已中斷：{0}。已加入的內容會保留，再還原一次即可補齊。";
    NOT_A_BACKUP = "this is not a Gridplay backup" | "这不是 Gridplay 的备份" | "這不是 Gridplay 的備份";
    NEWER_BACKUP = "a newer Gridplay wrote this backup" | "这份备份来自更新版本的 Gridplay" | "這份備份來自較新版本的 Gridplay";
    DAMAGED_BACKUP = "the backup is damaged ({0})" | "备份已损坏（{0}）" | "備份已損毀（{0}）";
}
