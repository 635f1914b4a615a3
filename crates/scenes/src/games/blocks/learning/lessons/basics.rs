//! The first lessons: steering, hold, stacking, the well, digging and finesse.

use crate::games::blocks::about;
use crate::{Lesson, LessonStep};

gridplay_ui::phrases! {
    FIRST_CLEAR_TITLE = "First clear" | "第一次消行" | "第一次消行";
    DROP_IT = "A full row vanishes. Press {0} to drop the piece into the gap."
        | "填满的行会消除。按 {0} 让方块落进缺口。" | "填滿的行會消除。按 {0} 讓方塊落進缺口。";
    DROP_IT_TOUCH = "A full row vanishes. Flick down to drop the piece into the gap."
        | "填满的行会消除。快速下滑，让方块落进缺口。" | "填滿的行會消除。快速下滑，讓方塊落進缺口。";
    MOVE_IT = "{0} and {1} move the piece, and its outline shows where it will land. Drop it with {2}."
        | "{0} 和 {1} 移动方块，影子显示它的落点。按 {2} 落下。" | "{0} 和 {1} 移動方塊，影子顯示它的落點。按 {2} 落下。";
    MOVE_IT_TOUCH = "Drag sideways to move the piece. Its outline shows where it will land. Then flick down."
        | "左右拖动来移动方块，影子显示它的落点。然后快速下滑。" | "左右拖曳來移動方塊，影子顯示它的落點。然後快速下滑。";
    TURN_IT = "{0} turns the piece. Stand it upright, move it over the gap, and drop it."
        | "按 {0} 旋转。把它竖起来，移到缺口上方再落下。" | "按 {0} 旋轉。把它豎起來，移到缺口上方再落下。";
    TURN_IT_TOUCH = "Tap to turn the piece. Stand it upright, move it over the gap, and flick down."
        | "点按来旋转。把它竖起来，移到缺口上方再下滑。" | "點按來旋轉。把它豎起來，移到缺口上方再下滑。";

    HOLDING_TITLE = "Hold" | "暂存" | "保留";
    PUT_ASIDE = "The S does not fit, but the next piece does. Press {0} to put the S aside."
        | "S 块放不进去，下一块却可以。按 {0} 暂存 S 块。" | "S 塊放不進去，下一塊卻可以。按 {0} 保留 S 塊。";
    PUT_ASIDE_TOUCH = "The S does not fit, but the next piece does. Tap Hold, or swipe up, to put the S aside."
        | "S 块放不进去，下一块却可以。点“暂存”或上滑，先收起 S 块。" | "S 塊放不進去，下一塊卻可以。點「保留」或上滑，先收起 S 塊。";
    TAKE_BACK = "A piece on hold waits until you want it. Hold again to swap it in."
        | "暂存的方块会一直等着。再暂存一次就能把它换出来。" | "保留的方塊會一直等著。再保留一次就能把它換出來。";

    STACKING_TITLE = "Flat stacking" | "平整堆叠" | "平整堆疊";
    USE_STEPS = "A covered cell is a hole, and its row cannot clear. An S or a Z needs a step to lie on."
        | "被盖住的空格是空洞，那一行就消不掉。S 和 Z 要放在台阶上。" | "被蓋住的空格是空洞，那一行就消不掉。S 和 Z 要放在台階上。";
    LEAVE_ROOM = "Look at the next pieces, and leave each a place. The O needs two level cells."
        | "看看后面的方块，给每块留好位置。O 块需要两格平地。" | "看看後面的方塊，給每塊留好位置。O 塊需要兩格平地。";
    WHOLE_BAG = "Each set of seven has one of every piece. Stack a whole set, and fill the low places first."
        | "每七块里各种方块都有一个。堆好一整包，先填低处。" | "每七塊裡各種方塊都有一個。堆好一整包，先填低處。";

    WELL_TITLE = "The well" | "深井" | "深井";
    KEEP_WELL = "Four rows at once score twice as much as four singles. Fill all but the last column, then use the I."
        | "一次消四行，得分是四次消一的两倍。填满最右列以外的地方，再用 I 块。" | "一次消四行，得分是四次消一的兩倍。填滿最右欄以外的地方，再用 I 塊。";
    SAVE_I = "The I has come too soon. Hold it until four rows are ready."
        | "I 块来早了。先暂存，等四行就绪。" | "I 塊來早了。先保留，等四行就緒。";

    DIGGING_TITLE = "Digging" | "挖掘" | "挖掘";
    KEEP_OPEN = "Grey rows are garbage. Fill the top gap so that nothing is left over the next one."
        | "灰色的行是垃圾行。填最上面的洞时，别挡住下一个洞。" | "灰色的行是垃圾行。填最上面的洞時，別擋住下一個洞。";
    UNCOVER = "This gap is covered. Clear the row above it first."
        | "这个洞被盖住了。先消掉它上面的那一行。" | "這個洞被蓋住了。先消掉它上面的那一行。";
    PLAN_DIG = "Read the gaps from the top down, and give each one a piece."
        | "从上往下看每个洞，给每个洞安排一块。" | "從上往下看每個洞，給每個洞安排一塊。";

    FINESSE_TITLE = "Finesse" | "极简操作" | "極簡操作";
    TO_WALL = "Fewer presses make you faster. Keep {0} down until the piece reaches the wall: that is one press."
        | "按键越少越快。按住 {0} 直到方块靠墙，这只算一次。" | "按鍵越少越快。按住 {0} 直到方塊靠牆，這只算一次。";
    TO_WALL_TOUCH = "Fewer moves make you faster. Take the piece to the wall in one drag."
        | "操作越少越快。一次拖动就把方块移到墙边。" | "操作越少越快。一次拖曳就把方塊移到牆邊。";
    STEP_BACK = "Three taps would get there. Two presses do too: keep {0} down to the wall, then tap {1}."
        | "连按三次能到，但两次就够：按住 {0} 到墙边，再按一下 {1}。" | "連按三次能到，但兩次就夠：按住 {0} 到牆邊，再按一下 {1}。";
    STEP_BACK_TOUCH = "Keep your finger down until the outline is on the marks. You can drag back without lifting it."
        | "影子对准标记之前别松手，拖过头可以直接拖回来。" | "影子對準標記之前別鬆手，拖過頭可以直接拖回來。";
    SHORT_WAY = "Never turn three times. {0} turns the other way in one press."
        | "不要连转三次。按一下 {0} 就能反向旋转。" | "不要連轉三次。按一下 {0} 就能反向旋轉。";
    SHORT_WAY_TOUCH = "Never turn three times. Tap Turn left, beside the field, to turn the other way."
        | "不要连转三次。点场地旁的“反转”就能反向旋转。" | "不要連轉三次。點場地旁的「反轉」就能反向旋轉。";
    WALL_FIRST = "Go to the wall first and turn there. The turn leaves the piece one column out."
        | "先靠墙再旋转，方块正好离墙一列。" | "先靠牆再旋轉，方塊正好離牆一欄。";
    ALL_THREE = "No place in the open takes more than two moves and two turns. These take two presses at most."
        | "没有遮挡的位置，最多移动两次、旋转两次。这三块每块最多两次操作。" | "沒有遮擋的位置，最多移動兩次、旋轉兩次。這三塊每塊最多兩次操作。";
}

pub const FIRST_CLEAR: Lesson = Lesson {
    id: "first-clear",
    title: FIRST_CLEAR_TITLE,
    picture: "
        J........L
        JJJ....LLL",
    steps: &[
        LessonStep::new(
            DROP_IT,
            "goal: lines 1
             moves: 1
             queue: I
             J........L
             JJJ....LLL",
        )
        .naming(const { &[&about::DROP] })
        .on_touch(DROP_IT_TOUCH),
        LessonStep::new(
            MOVE_IT,
            "goal: lines 2
             moves: 1
             queue: O
             JIIIILL..T
             JJJSSSL..T",
        )
        .naming(const { &[&about::LEFT, &about::RIGHT, &about::DROP] })
        .on_touch(MOVE_IT_TOUCH),
        LessonStep::new(
            TURN_IT,
            "goal: lines 3
             moves: 1
             queue: I
             JJ.LLLOOSS
             JT.LZZOSSL
             JT.TIZZLLL",
        )
        .naming(const { &[&about::CW] })
        .on_touch(TURN_IT_TOUCH),
    ],
};

pub const HOLDING: Lesson = Lesson {
    id: "hold",
    title: HOLDING_TITLE,
    picture: "
        JJJLLLOOS.
        IIJLZZOOS.
        TTTSSZZLL.
        ITSSIIIIL.",
    steps: &[
        LessonStep::new(
            PUT_ASIDE,
            "goal: quad
             moves: 1
             queue: SI
             JJJLLLOOS.
             IIJLZZOOS.
             TTTSSZZLL.
             ITSSIIIIL.",
        )
        .naming(const { &[&about::HOLD] })
        .on_touch(PUT_ASIDE_TOUCH),
        LessonStep::new(
            TAKE_BACK,
            "goal: lines 2
             moves: 1
             queue: Z
             hold: O
             JIIII..LLL
             JJJTT..LSS",
        ),
    ],
};

pub const STACKING: Lesson = Lesson {
    id: "stacking",
    title: STACKING_TITLE,
    picture: "
        ....ZZ....
        JOOSSZZ.L.
        JOOTSSLLL.
        JJTTTIIII.",
    steps: &[
        LessonStep::new(
            USE_STEPS,
            "goal: no-holes 2
             moves: 2
             queue: SZ
             IIII..LLL.",
        ),
        LessonStep::new(
            LEAVE_ROOM,
            "goal: no-holes 4
             moves: 4
             queue: TOZS
             J...T...L.
             JJ.TTTLLL.",
        ),
        LessonStep::new(
            WHOLE_BAG,
            "goal: no-holes 7
             moves: 7
             queue: LSOZJTI",
        ),
    ],
};

pub const WELL: Lesson = Lesson {
    id: "well",
    title: WELL_TITLE,
    picture: "
        JJJLLLOOS.
        IIJLZZOOS.
        TTTSSZZLL.
        ITSSIIIIL.",
    steps: &[
        LessonStep::new(
            KEEP_WELL,
            "goal: quad
             moves: 2
             queue: OI
             JJJ..LLLS.
             IIJ..LZZS.
             TTTSSOOZZ.
             ITSSJOOLL.",
        ),
        LessonStep::new(
            SAVE_I,
            "goal: quad
             moves: 3
             queue: ILJ
             OO......S.
             OO.ZZTT.S.
             JJJSZZTLL.
             IIJSSIIIL.",
        ),
    ],
};

pub const DIGGING: Lesson = Lesson {
    id: "dig",
    title: DIGGING_TITLE,
    picture: "
        GGGG.GGGGG
        GGGGG.GGGG
        GG.GGGGGGG",
    steps: &[
        LessonStep::new(
            KEEP_OPEN,
            "goal: dig 2
             moves: 2
             queue: JL
             GGGG.GGGGG
             GGGGG.GGGG
             GG.GGGGGGG",
        ),
        LessonStep::new(
            UNCOVER,
            "goal: dig 1
             moves: 2
             queue: TI
             LLL...OOJJ
             G.GGGGGGGG
             GGGGGG.GGG",
        ),
        LessonStep::new(
            PLAN_DIG,
            "goal: dig 3
             moves: 3
             queue: LJI
             GG.GGGGGGG
             GGGGG.GGGG
             GGGG.GGGGG
             GGGGGGGG.G",
        ),
    ],
};

pub const FINESSE: Lesson = Lesson {
    id: "finesse",
    title: FINESSE_TITLE,
    picture: "
        .OO.....J.
        .OO.....J.
        IIII...JJ.",
    steps: &[
        LessonStep::new(
            TO_WALL,
            "goal: finesse OO......../OO........
             moves: 1
             queue: O",
        )
        .naming(const { &[&about::LEFT] })
        .on_touch(TO_WALL_TOUCH),
        LessonStep::new(
            STEP_BACK,
            "goal: finesse .OO......./.OO.......
             moves: 1
             queue: O",
        )
        .naming(const { &[&about::LEFT, &about::RIGHT] })
        .on_touch(STEP_BACK_TOUCH),
        LessonStep::new(
            SHORT_WAY,
            "goal: finesse ....T...../...TT...../....T.....
             moves: 1
             queue: T
             IIII......",
        )
        .naming(const { &[&about::CCW] })
        .on_touch(SHORT_WAY_TOUCH),
        LessonStep::new(
            WALL_FIRST,
            "goal: finesse .T......../.TT......./.T........
             moves: 1
             queue: T
             ..IIII....",
        ),
        LessonStep::new(
            ALL_THREE,
            "goal: finesse .........I/.J.......I/.J.....OOI/JJ.....OOI
             moves: 3
             queue: JOI",
        ),
    ],
};
