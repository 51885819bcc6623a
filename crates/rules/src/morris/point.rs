use std::fmt;

/// One of the 24 points.
///
/// Its index is its bit in a bitboard. Each square of the board is a byte, the outer one lowest,
/// and runs clockwise from its top left corner. So odd bits are the middles of the sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point(u8);

/// A bitboard of every point.
pub const BOARD: u32 = 0xff_ffff;
const CORNERS: u32 = 0x55_5555;
const MIDDLES: u32 = 0xaa_aaaa;

/// The sixteen lines of three, as bitboards.
pub const MILLS: [u32; 16] = {
    let mut mills = [0; 16];
    let mut index = 0;
    while index < 12 {
        let corner = 1 << (2 * index);
        mills[index] = corner | clockwise(corner) | clockwise(clockwise(corner));
        index += 1;
    }
    while index < 16 {
        mills[index] = 0x02_0202 << (2 * (index - 12));
        index += 1;
    }
    mills
};

impl Point {
    /// The point's bit number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// A bitboard of this point alone.
    #[inline]
    pub const fn bit(self) -> u32 {
        1 << self.0
    }

    /// The column from the left and the row from the top, each from 0 to 6.
    pub const fn grid(self) -> (u8, u8) {
        let (near, far) = (self.0 / 8, 6 - self.0 / 8);
        let place = (self.0 % 8) as usize;
        ([near, 3, far, far, far, 3, near, near][place], [near, near, near, 3, far, far, far, 3][place])
    }

    /// The points row by row from the top left, as position text lists them.
    pub fn reading_order() -> [Point; 24] {
        let mut points = std::array::from_fn(|index| Point(index as u8));
        points.sort_unstable_by_key(|point| (point.grid().1, point.grid().0));
        points
    }

    /// Reads a name from `a1` to `g7`.
    pub fn parse(name: &str) -> Option<Point> {
        let [file, rank] = *name.as_bytes() else { return None };
        let grid = (file.to_ascii_lowercase().wrapping_sub(b'a'), b'7'.wrapping_sub(rank));
        points(BOARD).find(|point| point.grid() == grid)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (column, row) = self.grid();
        write!(f, "{}{}", char::from(b'a' + column), 7 - row)
    }
}

/// The points of a bitboard, lowest first.
#[inline]
pub fn points(bits: u32) -> impl Iterator<Item = Point> {
    let mut bits = bits & BOARD;
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let point = Point(bits.trailing_zeros() as u8);
            bits &= bits - 1;
            point
        })
    })
}

#[inline(always)]
const fn clockwise(bits: u32) -> u32 {
    (bits << 1) & 0xfe_fefe | (bits >> 7) & 0x01_0101
}

#[inline(always)]
const fn anticlockwise(bits: u32) -> u32 {
    (bits >> 1) & 0x7f_7f7f | (bits << 7) & 0x80_8080
}

/// The points next to any of `bits`.
#[inline(always)]
pub const fn neighbours(bits: u32) -> u32 {
    clockwise(bits) | anticlockwise(bits) | ((bits << 8) | (bits >> 8)) & MIDDLES
}

/// Every slide of one of `men` to an `empty` point, as where it starts and ends.
///
/// The board has 64 slides, so one loop over one word finds them, with few branches to mispredict.
#[inline(always)]
pub(super) fn slides(men: u32, empty: u32) -> impl Iterator<Item = (Point, Point)> {
    const SLIDES: [(Point, Point); 64] = {
        let mut slides = [(Point(0), Point(0)); 64];
        let mut index = 0;
        while index < 64 {
            let (from, to) = match index {
                0..24 => (index, clockwise(1 << index).trailing_zeros() as u8),
                24..48 => (clockwise(1 << (index - 24)).trailing_zeros() as u8, index - 24),
                _ if index % 2 == 1 => (index - 48, index - 40),
                _ => (index - 39, index - 47),
            };
            slides[index as usize] = (Point(from), Point(to));
            index += 1;
        }
        slides
    };
    let across = men & empty >> 8 & MIDDLES | (empty & men >> 8 & MIDDLES) >> 1;
    let mut bits = u64::from(men & anticlockwise(empty))
        | u64::from(empty & anticlockwise(men)) << 24
        | u64::from(across) << 48;
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let slide = SLIDES[bits.trailing_zeros() as usize];
            bits &= bits - 1;
            slide
        })
    })
}

/// The points, taken or not, whose line has `men` on both of its other points.
#[inline(always)]
pub(super) const fn completing(men: u32) -> u32 {
    let (behind, ahead) = (clockwise(men), anticlockwise(men));
    let sides =
        behind & ahead & MIDDLES | (behind & clockwise(behind) | ahead & anticlockwise(ahead)) & CORNERS;
    let spokes = (men << 8 | men >> 16) & (men >> 8 | men << 16) & MIDDLES;
    sides | spokes
}

/// Those of the [`completing`] points that one of `men` can slide to from outside that line.
#[inline(always)]
pub(super) const fn completing_by_slide(men: u32) -> u32 {
    let (behind, ahead) = (clockwise(men), anticlockwise(men));
    let corners = behind & ahead & (clockwise(behind) | anticlockwise(ahead)) & CORNERS;
    let sides = behind & ahead & (men << 8 | men >> 8);
    let spokes = (men << 8 | men >> 16) & (men >> 8 | men << 16) & (behind | ahead);
    corners | (sides | spokes) & MIDDLES
}

/// Those of `men` that stand in a mill.
#[inline(always)]
pub const fn in_mills(men: u32) -> u32 {
    completing(men) & men
}
