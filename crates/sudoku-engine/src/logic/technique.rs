use std::fmt;

use super::Rating;

macro_rules! techniques {
    ($($variant:ident, $tenths:literal, $id:literal, $name:literal;)*) => {
        /// A way of making progress.
        ///
        /// ```
        /// use sudoku_engine::logic::Technique;
        ///
        /// let wing = Technique::XyWing;
        /// assert_eq!((wing.id(), wing.name()), ("xy-wing", "XY-Wing"));
        /// assert_eq!(wing.base_rating().to_string(), "4.2");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Technique {
            $(
                #[doc = concat!($name, ", `", $id, "`.")]
                #[cfg_attr(feature = "serde", serde(rename = $id))]
                $variant,
            )*
        }

        impl Technique {
            /// Every technique, in the order in which they are tried.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// A name for programs, which never changes.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$variant => $id),* }
            }

            /// A name for people.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            /// The rating of its simplest form. Size and length add to it.
            #[inline]
            pub const fn base_rating(self) -> Rating {
                Rating(match self { $(Self::$variant => $tenths),* })
            }
        }
    };
}

techniques! {
    WrongEntry, 0, "wrong-entry", "Wrong entry";
    ErasedMark, 0, "erased-mark", "Wrongly erased mark";
    LastCell, 10, "last-cell", "Last cell";
    HiddenSingle, 12, "hidden-single", "Hidden single";
    DirectPointing, 17, "direct-pointing", "Direct pointing";
    DirectClaiming, 19, "direct-claiming", "Direct claiming";
    DirectHiddenPair, 20, "direct-hidden-pair", "Direct hidden pair";
    NakedSingle, 23, "naked-single", "Naked single";
    DirectHiddenTriple, 25, "direct-hidden-triple", "Direct hidden triple";
    Pointing, 26, "pointing", "Pointing";
    Claiming, 28, "claiming", "Claiming";
    NakedPair, 30, "naked-pair", "Naked pair";
    XWing, 32, "x-wing", "X-Wing";
    HiddenPair, 34, "hidden-pair", "Hidden pair";
    NakedTriple, 36, "naked-triple", "Naked triple";
    Swordfish, 38, "swordfish", "Swordfish";
    HiddenTriple, 40, "hidden-triple", "Hidden triple";
    Skyscraper, 40, "skyscraper", "Skyscraper";
    TwoStringKite, 41, "two-string-kite", "Two-string kite";
    TurbotFish, 41, "turbot-fish", "Turbot fish";
    GroupedSkyscraper, 43, "grouped-skyscraper", "Grouped skyscraper";
    GroupedTwoStringKite, 43, "grouped-two-string-kite", "Grouped two-string kite";
    GroupedTurbotFish, 43, "grouped-turbot-fish", "Grouped turbot fish";
    XyWing, 42, "xy-wing", "XY-Wing";
    XyzWing, 44, "xyz-wing", "XYZ-Wing";
    UniqueRectangle1, 45, "unique-rectangle-1", "Unique rectangle type 1";
    UniqueRectangle2, 45, "unique-rectangle-2", "Unique rectangle type 2";
    UniqueRectangle3, 45, "unique-rectangle-3", "Unique rectangle type 3";
    UniqueRectangle4, 45, "unique-rectangle-4", "Unique rectangle type 4";
    UniqueLoop1, 46, "unique-loop-1", "Unique loop type 1";
    UniqueLoop2, 46, "unique-loop-2", "Unique loop type 2";
    UniqueLoop3, 46, "unique-loop-3", "Unique loop type 3";
    UniqueLoop4, 46, "unique-loop-4", "Unique loop type 4";
    NakedQuad, 50, "naked-quad", "Naked quad";
    Jellyfish, 52, "jellyfish", "Jellyfish";
    HiddenQuad, 54, "hidden-quad", "Hidden quad";
    ThreeStrongLinks, 54, "three-strong-links", "Three strong links";
    WxyzWing, 55, "wxyz-wing", "WXYZ-Wing";
    Bug1, 56, "bug-1", "BUG type 1";
    Bug2, 57, "bug-2", "BUG type 2";
    Bug4, 57, "bug-4", "BUG type 4";
    Bug3, 58, "bug-3", "BUG type 3";
    FourStrongLinks, 58, "four-strong-links", "Four strong links";
    VwxyzWing, 62, "vwxyz-wing", "VWXYZ-Wing";
    AlignedPair, 62, "aligned-pair", "Aligned pair exclusion";
    UvwxyzWing, 66, "uvwxyz-wing", "UVWXYZ-Wing";
    XCycle, 65, "x-cycle", "X-cycle";
    YCycle, 65, "y-cycle", "Y-cycle";
    XChain, 66, "x-chain", "X-chain";
    Cycle, 70, "cycle", "Cycle";
    Chain, 70, "chain", "Chain";
    TuvwxyzWing, 75, "tuvwxyz-wing", "TUVWXYZ-Wing";
    AlignedTriple, 75, "aligned-triple", "Aligned triple exclusion";
    Nishio, 75, "nishio", "Nishio";
    CellForcingChains, 80, "cell-forcing-chains", "Cell forcing chains";
    UnitForcingChains, 80, "unit-forcing-chains", "Unit forcing chains";
    DynamicForcingChains, 85, "dynamic-forcing-chains", "Dynamic forcing chains";
    DynamicForcingChainsPlus, 90, "dynamic-forcing-chains-plus", "Dynamic forcing chains plus";
    NestedForcingChains, 95, "nested-forcing-chains", "Nested forcing chains";
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
