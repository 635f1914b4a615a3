//! The embedded fonts, and fonts that a host adds.

use std::fmt;
use std::sync::{Arc, LazyLock};

use gridplay_parts::{Part, with_coach};
use swash::{CacheKey, FontRef};

/// A font face. Clones share its bytes.
#[derive(Clone)]
pub struct Font {
    bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    index: u32,
    offset: u32,
    key: CacheKey,
}

/// Which region's forms of Chinese characters come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HanStyle {
    /// Mainland China and Singapore.
    #[default]
    Simplified,
    /// Taiwan, Hong Kong and Macau.
    Traditional,
}

impl Font {
    /// Face number `index` of a TrueType or OpenType file, if there is one.
    pub fn new(bytes: impl AsRef<[u8]> + Send + Sync + 'static, index: usize) -> Option<Self> {
        let FontRef { offset, key, .. } = FontRef::from_index(bytes.as_ref(), index)?;
        Some(Self { bytes: Arc::new(bytes), index: index as u32, offset, key })
    }

    /// The embedded faces, in the order in which they are tried. The web page gets the Chinese ones
    /// last of all, and until then draws with the browser's.
    pub(crate) fn embedded(style: HanStyle) -> Vec<Self> {
        static LATIN: LazyLock<Option<Font>> =
            LazyLock::new(|| Font::new(&include_bytes!("../fonts/nunito-bold.ttf")[..], 0));
        static HAN: LazyLock<[Option<Font>; 2]> = LazyLock::new(|| {
            [
                Font::new(&include_bytes!("../fonts/noto-sans-sc-bold.otf")[..], 0),
                Font::new(&include_bytes!("../fonts/noto-sans-tc-bold.otf")[..], 0),
            ]
        });
        let mut faces = vec![LATIN.clone()];
        if Part::Coach.is_loaded() {
            let [simplified, traditional] = with_coach(|| HAN.clone());
            faces.extend(match style {
                HanStyle::Simplified => [simplified, traditional],
                HanStyle::Traditional => [traditional, simplified],
            });
        }
        faces.into_iter().flatten().collect()
    }

    /// The face's tables, for a backend to take outlines from.
    pub fn tables(&self) -> Option<ttf_parser::Face<'_>> {
        ttf_parser::Face::parse((*self.bytes).as_ref(), self.index).ok()
    }

    /// The face, as the shaper reads it. Its `key` is unique within the process.
    pub fn face(&self) -> FontRef<'_> {
        FontRef { data: (*self.bytes).as_ref(), offset: self.offset, key: self.key }
    }

    /// Whether it has a glyph for `letter`.
    pub fn has(&self, letter: char) -> bool {
        self.face().charmap().map(letter) != 0
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Font({})", self.key.value())
    }
}
