crate::phrases! {
    SHARE = "Share" | "分享" | "分享";
    PREVIOUS = "Previous" | "上一个" | "上一個";
    NEXT = "Next" | "下一个" | "下一個";
    BOARD = "Board" | "棋盘" | "棋盤";
}
