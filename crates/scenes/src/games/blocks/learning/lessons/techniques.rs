//! Lessons on tucks, spins, combos and perfect clears.

use crate::games::blocks::about;
use crate::{Lesson, LessonStep};

gridplay_ui::phrases! {
    TUCKS_TITLE = "Tucks" | "塞入" | "塞入";
    SLIDE_IN = "A gap under a roof is not lost. Lower the piece beside it with {0}, slide it in, then drop it."
        | "屋檐下的空隙还能补救。按 {0} 把方块降到旁边，移进去再落下。" | "屋簷下的空隙還能補救。按 {0} 把方塊降到旁邊，移進去再落下。";
    SLIDE_IN_TOUCH = "A gap under a roof is not lost. Drag the piece slowly down beside it, slide it in, then flick down."
        | "屋檐下的空隙还能补救。把方块慢慢拖到旁边，移进去再下滑。" | "屋簷下的空隙還能補救。把方塊慢慢拖到旁邊，移進去再下滑。";
    PICK_PIECE = "Only a piece with a thin end fits under this roof."
        | "只有一端细的方块才能塞到这个屋檐下。" | "只有一端細的方塊才能塞到這個屋簷下。";

    T_SPIN_DOUBLE_TITLE = "T-spin double" | "T 旋消二" | "T 轉消二";
    TURN_IN = "The T cannot fall into this slot, but it can turn in. Press {0}, lower it all the way with {1}, and press {0} again."
        | "T 块落不进这个槽，却能转进去。按 {0}，用 {1} 降到底，再按 {0}。" | "T 塊落不進這個槽，卻能轉進去。按 {0}，用 {1} 降到底，再按 {0}。";
    TURN_IN_TOUCH = "The T cannot fall into this slot, but it can turn in. Tap, drag it slowly to the bottom, and tap again."
        | "T 块落不进这个槽，却能转进去。点按，慢慢拖到底，再点按。" | "T 塊落不進這個槽，卻能轉進去。點按，慢慢拖到底，再點按。";
    ADD_ROOF = "Without a roof it is no spin. Cover one side of the slot, and leave the rest open."
        | "没有屋檐就不算 T 旋。盖住槽的一侧，其余留空。" | "沒有屋簷就不算 T 轉。蓋住槽的一側，其餘留空。";
    FILL_AND_ROOF = "Hold the T. One piece can fill the row and make the roof at once."
        | "先暂存 T 块。一个方块就能同时填行和搭屋檐。" | "先保留 T 塊。一個方塊就能同時填行和搭屋簷。";

    BACK_TO_BACK_TITLE = "Back-to-back" | "B2B" | "B2B";
    CHAIN = "A quad or a T-spin that follows another scores half as much again. Make both."
        | "消四或 T 旋接连出现，得分多一半。把两个都做出来。" | "消四或 T 轉接連出現，得分多一半。把兩個都做出來。";
    NO_PLAIN_CLEAR = "A plain clear would end the chain. After the quad, build the roof without clearing a row."
        | "普通消行会中断 B2B。消四之后搭好屋檐，不要消行。" | "普通消行會中斷 B2B。消四之後搭好屋簷，不要消行。";

    COMBOS_TITLE = "Combos" | "连击" | "連擊";
    FOUR_WIDE = "Clearing with piece after piece is a combo. In a well four wide, each piece can finish a row."
        | "连续每块都消行就是连击。在四列宽的井里，每块都能补满一行。" | "連續每塊都消行就是連擊。在四欄寬的井裡，每塊都能補滿一行。";
    THREE_CELLS = "Three cells always stay in the well. Leave them in a shape that suits the next piece, or hold."
        | "井里总会剩下三格。让它们的形状适合下一块，或者用暂存。" | "井裡總會剩下三格。讓它們的形狀適合下一塊，或者用保留。";

    OTHER_SPINS_TITLE = "S and Z spins" | "S 旋与 Z 旋" | "S 轉與 Z 轉";
    S_SPIN = "Other pieces spin too. Turn the S with {0}, lower its foot into the gap, and press {0} again."
        | "别的方块也能旋入。按 {0} 竖起 S 块，把下端降进缺口，再按 {0}。" | "別的方塊也能轉入。按 {0} 豎起 S 塊，把下端降進缺口，再按 {0}。";
    S_SPIN_TOUCH = "Other pieces spin too. Tap to turn the S, lower its foot into the gap, and tap again."
        | "别的方块也能旋入。点按竖起 S 块，把下端降进缺口，再点按。" | "別的方塊也能轉入。點按豎起 S 塊，把下端降進缺口，再點按。";
    Z_SPIN = "The Z is its mirror image, so both turns go the other way, with {0}."
        | "Z 块是它的镜像，所以两次都用 {0} 反向旋转。" | "Z 塊是它的鏡像，所以兩次都用 {0} 反向旋轉。";
    Z_SPIN_TOUCH = "The Z is its mirror image, so both turns go the other way, with Turn left."
        | "Z 块是它的镜像，所以两次都用“反转”。" | "Z 塊是它的鏡像，所以兩次都用「反轉」。";

    T_SPIN_TRIPLE_TITLE = "T-spin triple" | "T 旋消三" | "T 轉消三";
    KICK_DOWN = "Lower the T flat, slide it under the roof, and turn it clockwise. It jumps down into the slot."
        | "把 T 块平着降下，移到屋檐下，再顺时针旋转。它会跳进槽里。" | "把 T 塊平著降下，移到屋簷下，再順時針旋轉。它會跳進槽裡。";
    HIGH_ROOF = "The roof goes over the slot, with one empty row between them. Build it with the J."
        | "屋檐要盖在槽的上方，中间空一行。用 J 块搭出来。" | "屋簷要蓋在槽的上方，中間空一行。用 J 塊搭出來。";
    MIRRORED = "Now the mirror image. Hold the T, build the roof, and turn the other way."
        | "现在是镜像。暂存 T 块，搭好屋檐，再反向旋转。" | "現在是鏡像。保留 T 塊，搭好屋簷，再反向旋轉。";

    PERFECT_CLEAR_TITLE = "Perfect clear" | "全消" | "全消";
    EMPTY_IT = "Emptying the field earns the biggest bonus. Two pieces fill this gap exactly."
        | "清空场地的奖励最高。两块正好填满这个缺口。" | "清空場地的獎勵最高。兩塊正好填滿這個缺口。";
    COUNT_CELLS = "Twelve empty cells take three pieces. Find how they fit, then which must go first."
        | "十二个空格需要三块。先想怎么拼，再想谁先放。" | "十二個空格需要三塊。先想怎麼拼，再想誰先放。";
}

pub const TUCKS: Lesson = Lesson {
    id: "holes",
    title: TUCKS_TITLE,
    picture: "
        LLL....ZZ.
        L.......ZZ",
    steps: &[
        LessonStep::new(
            SLIDE_IN,
            "goal: no-holes 1
             moves: 1
             queue: L
             LLL.......
             L.........",
        )
        .naming(const { &[&about::DOWN] })
        .on_touch(SLIDE_IN_TOUCH),
        LessonStep::new(
            PICK_PIECE,
            "goal: no-holes 1
             moves: 1
             queue: OT
             ......ZZ..
             .......ZZ.",
        ),
    ],
};

pub const T_SPIN_DOUBLE: Lesson = Lesson {
    id: "t-spin",
    title: T_SPIN_DOUBLE_TITLE,
    picture: "
        OOSS......
        OOS...ZZJJ
        IIII.LLZZJ",
    steps: &[
        LessonStep::new(
            TURN_IN,
            "goal: t-spin-double
             moves: 1
             queue: T
             OOSS......
             OOS...ZZJJ
             IIII.LLZZJ",
        )
        .naming(const { &[&about::CW, &about::DOWN] })
        .on_touch(TURN_IN_TOUCH),
        LessonStep::new(
            ADD_ROOF,
            "goal: t-spin-double
             moves: 2
             queue: JT
             OOS...ZZJJ
             IIII.LLZZJ",
        ),
        LessonStep::new(
            FILL_AND_ROOF,
            "goal: t-spin-double
             moves: 2
             queue: TZ
             L.........
             L.....JJOO
             LL.IIIIJOO",
        ),
    ],
};

pub const BACK_TO_BACK: Lesson = Lesson {
    id: "back-to-back",
    title: BACK_TO_BACK_TITLE,
    picture: "
        OOSS......
        OOS...ZZJJ
        IIII.LLZZJ
        GGGG.GGGGG
        GGGG.GGGGG
        GGGG.GGGGG
        GGGG.GGGGG",
    steps: &[
        LessonStep::new(
            CHAIN,
            "goal: back-to-back
             moves: 2
             queue: TI
             OOSS......
             OOS...ZZJJ
             IIII.LLZZJ
             GGGG.GGGGG
             GGGG.GGGGG
             GGGG.GGGGG
             GGGG.GGGGG",
        ),
        LessonStep::new(
            NO_PLAIN_CLEAR,
            "goal: back-to-back
             moves: 3
             queue: ILT
             OOS...ZZJJ
             IIII.LLZZJ
             GGGG.GGGGG
             GGGG.GGGGG
             GGGG.GGGGG
             GGGG.GGGGG",
        ),
    ],
};

pub const COMBOS: Lesson = Lesson {
    id: "combo",
    title: COMBOS_TITLE,
    picture: "
        OOJJJI....
        OOLLJI....
        SZZLTI....
        SSZLTT....
        JSOOTL....
        JJJOOLLLL.",
    steps: &[
        LessonStep::new(
            FOUR_WIDE,
            "goal: combo 2
             moves: 3
             queue: IJL
             SZZLTI....
             SSZLTT....
             JSOOTL....
             JJJOOLLLL.",
        ),
        LessonStep::new(
            THREE_CELLS,
            "goal: combo 4
             moves: 5
             queue: LJTSI
             OOJJJI....
             OOLLJI....
             SZZLTI....
             SSZLTT....
             JSOOTL....
             JJJOOLLLL.",
        ),
    ],
};

pub const OTHER_SPINS: Lesson = Lesson {
    id: "spins",
    title: OTHER_SPINS_TITLE,
    picture: "
        JJJL..OOLL
        JII..IOOLL",
    steps: &[
        LessonStep::new(
            S_SPIN,
            "goal: double
             moves: 1
             queue: S
             JJJL..OOLL
             JII..IOOLL",
        )
        .naming(const { &[&about::CW] })
        .on_touch(S_SPIN_TOUCH),
        LessonStep::new(
            Z_SPIN,
            "goal: double
             moves: 1
             queue: Z
             LLOO..JLLL
             LLOOI..IIJ",
        )
        .naming(const { &[&about::CCW] })
        .on_touch(Z_SPIN_TOUCH),
    ],
};

pub const T_SPIN_TRIPLE: Lesson = Lesson {
    id: "t-spin-triple",
    title: T_SPIN_TRIPLE_TITLE,
    picture: "
        JJ........
        J.........
        J.SSZZLLOO
        I..SSZZLOO
        I.TTTJJLII",
    steps: &[
        LessonStep::new(
            KICK_DOWN,
            "goal: t-spin-triple
             moves: 1
             queue: T
             JJ........
             J.........
             J.SSZZLLOO
             I..SSZZLOO
             I.TTTJJLII",
        ),
        LessonStep::new(
            HIGH_ROOF,
            "goal: t-spin-triple
             moves: 2
             queue: JT
             ..SSZZLLOO
             I..SSZZLOO
             I.TTTJJLII",
        ),
        LessonStep::new(
            MIRRORED,
            "goal: t-spin-triple
             moves: 2
             queue: TL
             OOJJSSZZ..
             OOJSSZZ..I
             IIJLLTTT.I",
        ),
    ],
};

pub const PERFECT_CLEAR: Lesson = Lesson {
    id: "perfect-clear",
    title: PERFECT_CLEAR_TITLE,
    picture: "
        IIIIOO....
        IIIIOO....",
    steps: &[
        LessonStep::new(
            EMPTY_IT,
            "goal: perfect-clear
             moves: 2
             queue: JJ
             IIIIOO....
             IIIIOO....",
        ),
        LessonStep::new(
            COUNT_CELLS,
            "goal: perfect-clear
             moves: 3
             queue: OJL
             ILLL...SSJ
             ILTT...SZJ
             IOOT...ZZJ
             IOOT...ZJJ",
        ),
    ],
};
