//! Vector levels, for holding a kernel to one of them.

pub use fearless_simd::Level;

/// Every vector level that this CPU can run, with its name, the best first.
///
/// ```
/// assert!(!grid_core::simd::levels().is_empty());
/// ```
pub fn levels() -> Vec<(&'static str, Level)> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let levels = [
        best.as_avx512().map(|simd| ("avx512", Level::Avx512(simd))),
        best.as_avx2().map(|simd| ("avx2", Level::Avx2(simd))),
        best.as_sse4_2().map(|simd| ("sse4.2", Level::Sse4_2(simd))),
        best.as_sse2().map(|simd| ("sse2", Level::Sse2(simd))),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let levels = [Some(("native", best))];
    levels.into_iter().flatten().collect()
}
