gridplay_ui::phrases! {
    PLAY = "Play" | "开始" | "開始";
    CONTINUE = "Continue" | "继续" | "繼續";
    START = "Start" | "开始游戏" | "開始遊戲";
    BEST_IN = "{0} · best {1}" | "{0} · 最佳 {1}" | "{0} · 最佳 {1}";

    SET_ASIDE = "Set aside" | "搁置的对局" | "擱置的對局";
    SET_ASIDE_COUNT = "Set aside ({0})" | "搁置（{0}）" | "擱置（{0}）";
    NONE_SET_ASIDE = "No game is set aside." | "没有搁置的对局。" | "沒有擱置的對局。";
    DELETE = "Delete" | "删除" | "刪除";
    DELETE_ALL = "Delete all {0}" | "删除全部 {0} 局" | "刪除全部 {0} 局";
    BRING_BACK = "Bring back {0}" | "恢复 {0} 局" | "還原 {0} 局";
    DELETE_QUESTION = "Delete {0} {0:game/games}?" | "要删除 {0} 局吗？" | "要刪除 {0} 局嗎？";
    KEPT_FOR_A_WEEK = "You can bring them back from Deleted for a week, unless their space is needed."
        | "一周内可在“已删除”中恢复，除非需要腾出空间。" | "一週內可在「已刪除」中還原，除非需要騰出空間。";
    NO_ROOM_TO_KEEP = "The storage cannot keep deleted games now, so there will be no way back."
        | "目前无法保留已删除的对局，删除后不能恢复。" | "目前無法保留已刪除的對局，刪除後不能還原。";
    NO_WAY_BACK = "There will be no way back." | "删除后不能恢复。" | "刪除後不能還原。";
    YES_DELETE = "Yes, delete" | "确定删除" | "確定刪除";
    DELETE_FOR_GOOD = "Delete for good" | "永久删除" | "永久刪除";
    DELETED = "Deleted" | "已删除" | "已刪除";
    DELETED_ON = "Deleted {0}" | "{0} 删除" | "{0} 刪除";
    NONE_DELETED = "No deleted game is kept." | "没有已删除的对局。" | "沒有已刪除的對局。";
    HOW_TO_BRING_BACK = "Choose a game to bring it back. Each is kept for a week, unless its space is needed."
        | "选择一局即可恢复。每局保留一周，除非需要腾出空间。" | "選擇一局即可還原。每局保留一週，除非需要騰出空間。";
    BROUGHT_BACK = "Brought back {0} {0:game/games}." | "已恢复 {0} 局。" | "已還原 {0} 局。";

    BEFORE_YOU_GO = "Before you go" | "退出之前" | "結束之前";
    UNSAVED_GAMES = "{0} {0:game/games} could not be saved, and would be lost. Free some space, or keep a copy among your downloads."
        | "有 {0} 局未能保存，退出后将丢失。请腾出空间，或在下载文件夹中另存一份。"
        | "有 {0} 局未能儲存，結束後將遺失。請騰出空間，或在下載資料夾中另存一份。";
    EXPORT_UNDER_WAY = "A file is still being written…" | "文件仍在写入…" | "檔案仍在寫入…";
    SAVE_ELSEWHERE = "Save to downloads" | "另存到下载文件夹" | "另存到下載資料夾";
    QUIT_ANYWAY = "Quit anyway" | "仍然退出" | "仍然結束";

    REPLAYS = "Replays" | "回放" | "重播";
    NO_REPLAYS = "Each game that you finish is kept here." | "每一局结束后都会保存在这里。" | "每一局結束後都會儲存在這裡。";
    ALL_GAMES = "All" | "全部" | "全部";
    ALL_MODES = "All modes" | "全部模式" | "全部模式";
    ANY_RESULT = "Any result" | "不限结果" | "不限結果";
    WINS = "Wins" | "获胜" | "獲勝";
    LOSSES = "Losses" | "失败" | "失敗";

    PROGRESS = "Progress" | "进步" | "進步";

    OPEN = "Open" | "打开" | "開啟";
    GO = "Go" | "确定" | "確定";
    YOUR_NAME = "Your name" | "你的名字" | "你的名字";
    TYPE_A_CODE = "Type a share code" | "输入分享码" | "輸入分享碼";
    NOT_A_CODE = "That is not a share code." | "这不是分享码。" | "這不是分享碼。";
    CHOOSE_FILE = "Choose a file" | "选择文件" | "選擇檔案";
    FOLDER_ABOVE = "Folder above" | "上一级文件夹" | "上一層資料夾";
    NO_FILES = "There is nothing here that Gridplay opens." | "这里没有 Gridplay 能打开的文件。" | "這裡沒有 Gridplay 能開啟的檔案。";
    WHAT_OPENS = "Gridplay opens its own backups, records and positions, Minesweeper replays and boards (AVF, RMV, EVF, RAWVF, MBF), and fumen."
        | "Gridplay 能打开自己的备份、对局记录和局面、扫雷录像和雷区（AVF、RMV、EVF、RAWVF、MBF），以及 fumen。"
        | "Gridplay 能開啟自己的備份、對局紀錄和局面、踩地雷錄影和雷區（AVF、RMV、EVF、RAWVF、MBF），以及 fumen。";

    PRACTISE = "Practise" | "练习" | "練習";

    GENERAL = "General" | "通用" | "一般";
    KEYS = "Keys" | "按键" | "按鍵";
    CLASH = "Same key as: {0}" | "与此项按键冲突：{0}" | "與此項按鍵衝突：{0}";
    RESET_KEYS = "Reset these keys" | "恢复默认按键" | "還原預設按鍵";
    PRESS_A_KEY = "Press a key. Delete leaves it without one, and Esc cancels."
        | "请按一个键。按 Delete 清除，按 Esc 取消。" | "請按一個鍵。按 Delete 清除，按 Esc 取消。";
    GAMEPAD = "Gamepad" | "手柄" | "手把";
    GAMEPAD_IN_REPLAYS = "Gamepad in replays" | "回放中的手柄" | "重播中的手把";
    RESET_BUTTONS = "Reset these buttons" | "恢复默认按钮" | "還原預設按鈕";
    PRESS_A_BUTTON = "Press a button on the gamepad. Select goes to the choices below."
        | "请按手柄上的按钮。按 Select 可选择下面的选项。" | "請按手把上的按鈕。按 Select 可選擇下面的選項。";
    NO_KEY = "No key" | "清除" | "清除";
    CANCEL = "Cancel" | "取消" | "取消";
    COLOUR_NUMBER = "Colour {0}" | "颜色 {0}" | "顏色 {0}";
    RED = "Red" | "红" | "紅";
    GREEN = "Green" | "绿" | "綠";
    BLUE = "Blue" | "蓝" | "藍";
    PIECE_NAMED = "Piece {0}" | "{0} 方块" | "{0} 方塊";
    USUAL_COLOURS = "Usual colours" | "常见配色" | "常見配色";
    RESET_COLOURS = "Reset the colours" | "恢复默认颜色" | "還原預設顏色";
    TRY_HERE = "Click the board, or {0} to it, to try these." | "点击场地或按 {0} 移到场地即可试玩。" | "點擊場地或按 {0} 移到場地即可試玩。";
    TRYING = "{0} leaves the board." | "按 {0} 离开场地。" | "按 {0} 離開場地。";

    EXPORTING = "Exporting…" | "正在导出…" | "正在匯出…";
    PICTURE = "Picture of this moment (.{0})" | "此刻的图片（.{0}）" | "此刻的圖片（.{0}）";
    ANIMATION = "Animation (.{0})" | "动画（.{0}）" | "動畫（.{0}）";
    DRAW_LIST = "Draw list (.{0})" | "绘制列表（.{0}）" | "繪製清單（.{0}）";
    RECORD = "Record (.{0})" | "对局记录（.{0}）" | "對局紀錄（.{0}）";
    SAVE_AS = "Save as .{0}" | "保存为 .{0}" | "儲存為 .{0}";
    COPY_AS = "Copy as {0}" | "复制为 {0}" | "複製為 {0}";

    PAGES = "Pages" | "页" | "頁";
}
