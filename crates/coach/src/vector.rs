//! Using the processor's wider instructions from a binary that runs anywhere.

/// Runs `work` with wider vector instructions where the processor has them, which reach whatever
/// is inlined into it. The arithmetic is the same, so the result is too.
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;

        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn wide<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
            // SAFETY: the processor has every feature that `wide` is compiled for.
            #[expect(unsafe_code, reason = "docs/performance.md has the measured gain")]
            return unsafe { wide(work) };
        }
    }
    work()
}
