gridplay_ui::phrases! {
    FRIENDS = "Friends" | "好友" | "好友";
    MAKE_ROOM = "Make a room" | "创建房间" | "建立房間";
    WHAT_A_ROOM_IS = "Race up to seven friends on the same board, or take one on in Blocks. They join by your link, with no account."
        | "最多与七位好友在同一局上竞速，或在方块中一对一对战。好友通过你的链接加入，无需账号。"
        | "最多與七位好友在同一局上競速，或在方塊中一對一對戰。好友透過你的連結加入，無需帳號。";
    PLAY_AS = "Play as" | "昵称" | "暱稱";
    NAMELESS = "Player" | "玩家" | "玩家";
    SERVER = "Server" | "服务器" | "伺服器";
    HOW_TO_SERVE = "No server yet? Run this in Gridplay's source folder. It prints its address."
        | "还没有服务器？在 Gridplay 的源代码文件夹中运行这条命令，它会显示地址。"
        | "還沒有伺服器？在 Gridplay 的原始碼資料夾中執行這個指令，它會顯示位址。";
    NOT_A_SERVER = "A server's address looks like 192.168.1.20:8000." | "服务器地址形如 192.168.1.20:8000。" | "伺服器位址形如 192.168.1.20:8000。";
    JOIN_ROOM = "Join a room" | "加入房间" | "加入房間";
    HOW_TO_JOIN = "Paste the link that your friend sent, or scan their QR code with a phone's camera."
        | "粘贴好友发来的链接，或用手机相机扫描对方的二维码。" | "貼上好友傳來的連結，或用手機相機掃描對方的 QR 碼。";
    ROOM_LINK = "Room link" | "房间链接" | "房間連結";
    JOIN = "Join" | "加入" | "加入";
    NOT_A_LINK = "A room's link looks like http://HOST:PORT/#room=NAME." | "房间链接形如 http://HOST:PORT/#room=NAME。" | "房間連結形如 http://HOST:PORT/#room=NAME。";
    CHALLENGES = "Challenges need no server" | "挑战无需服务器" | "挑戰無需伺服器";
    HOW_TO_CHALLENGE = "Finish any game and choose Challenge a friend. They race your ghost on the same board, whenever they like."
        | "完成任意一局后选择挑战好友，对方随时可以在同一局上与你的影子比赛。"
        | "完成任意一局後選擇挑戰好友，對方隨時可以在同一局上與你的影子比賽。";

    ROOM = "Room" | "房间" | "房間";
    INVITE = "Invite" | "邀请" | "邀請";
    QR_CODE = "QR code of the room's link" | "房间链接的二维码" | "房間連結的 QR 碼";
    SCAN = "Scan the code, or send the link." | "扫码加入，或发送链接。" | "掃碼加入，或傳送連結。";
    WAYS_IN = "Friends scan the code with a phone, or open the link in a browser. In a Gridplay window they paste it under Friends."
        | "好友可以用手机扫码，或在浏览器中打开链接。在 Gridplay 窗口中，把链接粘贴到“好友”页即可。"
        | "好友可以用手機掃碼，或在瀏覽器中開啟連結。在 Gridplay 視窗中，把連結貼到「好友」頁即可。";
    ONLY_HERE = "This link works only on this computer. To let friends in, start the server with --listen 0.0.0.0."
        | "此链接仅在本机有效。要让好友加入，请用 --listen 0.0.0.0 启动服务器。"
        | "此連結僅在本機有效。要讓好友加入，請用 --listen 0.0.0.0 啟動伺服器。";
    SHARE_LINK = "Share the link" | "分享链接" | "分享連結";
    LINK_COPIED = "The link is copied." | "已复制链接。" | "已複製連結。";
    PLAYERS = "Players" | "玩家" | "玩家";
    NOBODY_YET = "Waiting for friends…" | "等待好友加入…" | "等待好友加入…";
    YOU = "you" | "你" | "你";
    HOST = "host" | "房主" | "房主";
    BOT = "bot" | "机器人" | "機器人";
    READY_MARK = "ready" | "已准备" | "已準備";
    WATCHING_MARK = "watching" | "观战" | "觀戰";
    AWAY_MARK = "offline" | "掉线" | "斷線";
    GONE_MARK = "has left" | "已离开" | "已離開";
    WINS = "{0} {0:win/wins}" | "{0} 胜" | "{0} 勝";
    JUST_WATCH = "Just watch" | "只观战" | "只觀戰";
    GAME = "Game" | "游戏" | "遊戲";
    VERSUS = "One against one: clear lines to send garbage. With more in the room, you take turns." | "一对一：消行向对手送垃圾行。人多时轮流上场。" | "一對一：消行向對手送垃圾行。人多時輪流上場。";
    RACE_RULES = "All start together on the same board, with no hints, undo or pause. Each win adds to the tally."
        | "所有人在同一局上同时开始，没有提示、撤销和暂停。每次获胜都计入战绩。" | "所有人在同一局上同時開始，沒有提示、復原和暫停。每次獲勝都計入戰績。";
    VERSUS_RULES = "The first to win three rounds takes the match. There are no hints and no pause."
        | "先赢三局者获胜，没有提示和暂停。" | "先贏三局者獲勝，沒有提示和暫停。";
    START = "Start" | "开始" | "開始";
    READY = "Ready" | "准备" | "準備";
    NEEDS_TWO = "A game needs two players." | "至少需要两位玩家。" | "至少需要兩位玩家。";
    HOST_STARTS = "Waiting for {0} to start." | "等待 {0} 开始。" | "等待 {0} 開始。";
    NEXT_MATCH = "Next: {0} and {1}" | "下一场：{0} 对 {1}" | "下一場：{0} 對 {1}";
    READY_COUNT = "{0} of {1} ready" | "{0}/{1} 人已准备" | "{0}/{1} 人已準備";
    WATCH = "Watch" | "观战" | "觀戰";
    RESULTS = "Results" | "结果" | "結果";

    JOINED = "{0} has joined." | "{0} 加入了。" | "{0} 加入了。";
    HAS_LEFT = "{0} has left." | "{0} 离开了。" | "{0} 離開了。";
    DROPPED = "{0} has lost the connection." | "{0} 掉线了。" | "{0} 斷線了。";
    IS_BACK = "{0} is back." | "{0} 回来了。" | "{0} 回來了。";
    HAS_ENDED = "{0}: {1}" | "{0}：{1}" | "{0}：{1}";
    BACK_IN_ROOM = "You are connected again." | "已重新连接。" | "已重新連線。";
    RECONNECTING = "Reconnecting…" | "正在重新连接…" | "正在重新連線…";
    WAITING_FOR = "{0} is offline…" | "{0} 掉线中…" | "{0} 斷線中…";
    TIME_LEFT = "{0} left to finish" | "还剩 {0}" | "還剩 {0}";

    MENU = "Menu" | "菜单" | "選單";
    NO_PAUSE = "The game goes on while this is open." | "菜单打开时比赛仍在继续。" | "選單開啟時比賽仍在繼續。";
    PLAY_ON = "Play on" | "继续" | "繼續";
    GIVE_UP = "Give up" | "认输" | "認輸";
    REALLY_LEAVE = "Leave the room?" | "要离开房间吗？" | "要離開房間嗎？";
    WINS_ARE_LOST = "The link lets you back in, but not with your wins." | "可以用链接再次加入，但战绩不会保留。" | "可以用連結再次加入，但戰績不會保留。";
    STAY = "Stay" | "留下" | "留下";
    LEAVE = "Leave the room" | "离开房间" | "離開房間";

    YOU_WON = "You won!" | "你赢了！" | "你贏了！";
    WON = "{0} won" | "{0} 获胜" | "{0} 獲勝";
    DRAW = "A draw" | "平局" | "平手";
    STILL_PLAYING = "Others are playing" | "比赛进行中" | "比賽進行中";
    WATCHING = "You are watching" | "观战中" | "觀戰中";
    OTHERS_PLAY_ON = "The places are final when all have finished." | "所有人结束后确定名次。" | "所有人結束後確定名次。";
    PLAY_NEXT = "You can play in the next game." | "下一局你就可以参加。" | "下一局你就可以參加。";
    PLACE = "Place {0}" | "第 {0} 名" | "第 {0} 名";
    ROUNDS = "{0} {0:round/rounds}" | "{0} 局" | "{0} 局";
    WON_MATCH = "Won" | "获胜" | "獲勝";
    OUT = "Out" | "出局" | "出局";
    OUT_AT = "Out at {0}" | "{0} 时出局" | "{0} 時出局";
    GAVE_UP = "Gave up" | "认输" | "認輸";
    LEFT = "Left" | "已离开" | "已離開";
    TIMED_OUT = "Time up" | "超时" | "逾時";
    BROKE_RULES = "Invalid" | "无效" | "無效";
    REMATCH = "Rematch" | "再来一局" | "再來一局";
    LOBBY = "Lobby" | "大厅" | "大廳";

    CONNECTING = "Connecting…" | "正在连接…" | "正在連線…";
    NO_SERVER = "No server answers" | "服务器没有响应" | "伺服器沒有回應";
    NO_SERVER_AT = "Nothing at {0} relays rooms. Check the address and the network, or start a server with cargo xtask serve."
        | "{0} 上没有房间服务器。请检查地址和网络，或用 cargo xtask serve 启动一个。"
        | "{0} 上沒有房間伺服器。請檢查位址和網路，或用 cargo xtask serve 啟動一個。";
    SERVER_GONE = "The server is gone" | "服务器已断开" | "伺服器已中斷";
    SERVER_GONE_WHY = "It was stopped, or it can no longer be reached." | "服务器已停止，或已无法连接。" | "伺服器已停止，或已無法連線。";
    ROOM_FULL = "The room is full" | "房间已满" | "房間已滿";
    ROOM_FULL_WHY = "Every seat is taken. Try again when someone has left." | "位置已坐满，有人离开后再试。" | "位置已坐滿，有人離開後再試。";
    SERVER_FULL = "The server is full" | "服务器已满" | "伺服器已滿";
    SERVER_FULL_WHY = "It has all the players that it allows. Try again later." | "人数已达上限，请稍后再试。" | "人數已達上限，請稍後再試。";
    OTHER_VERSION = "Another version" | "版本不同" | "版本不同";
    OTHER_VERSION_WHY = "The room plays Gridplay {0}, and this is {1}. All need the same."
        | "房间使用 Gridplay {0}，而你的是 {1}。所有人的版本必须相同。" | "房間使用 Gridplay {0}，而你的是 {1}。所有人的版本必須相同。";
    OTHER_PROTOCOL_WHY = "The server speaks protocol {0}, and this Gridplay speaks {1}. Update the older one."
        | "服务器使用协议 {0}，而你的 Gridplay 使用协议 {1}。请更新较旧的一方。" | "伺服器使用協定 {0}，而你的 Gridplay 使用協定 {1}。請更新較舊的一方。";
    OUT_OF_ROOM = "You are out of the room" | "你已不在房间中" | "你已不在房間中";
    SEAT_LOST_WHY = "You were offline for too long." | "你掉线的时间太长了。" | "你斷線的時間太長了。";
    REPLACED_WHY = "Your seat is now played from another tab. Join again to be a second player."
        | "你的位置已被另一个标签页接手。重新加入即可成为另一位玩家。" | "你的位置已被另一個分頁接手。重新加入即可成為另一位玩家。";
    IDLE_WHY = "It was closed, since nobody had played for a long time." | "长时间无人游戏，房间已关闭。" | "長時間無人遊戲，房間已關閉。";
    RECORD_KEPT = "Your game is kept under Replays." | "你的对局已保存在“回放”中。" | "你的對局已儲存在「重播」中。";
    JOIN_AGAIN = "Join again" | "重新加入" | "重新加入";
    TRY_AGAIN = "Try again" | "重试" | "重試";
}
