//! Unpacks the records of a match. An `.xg` is a header, a picture, and zlib streams one after another.

use std::io::{self, Read};

use flate2::bufread::ZlibDecoder;

use super::record::Record;
use crate::cause::Cause;

const HEADER_SIZE_AT: usize = 8;
const PICTURE_SIZE_AT: usize = 20;
/// The match, its index, its rollouts and its comments.
const MOST_STREAMS: usize = 4;

fn streams(file: &[u8]) -> Option<&[u8]> {
    let size_at = |at: usize| usize::try_from(u32::from_le_bytes(*file.get(at..)?.first_chunk()?)).ok();
    file.get(size_at(HEADER_SIZE_AT)?..)?.get(size_at(PICTURE_SIZE_AT)?..)
}

/// Hands each record of the match to `add`, and tells whether its stream was whole. The list of streams
/// at the file's end is not asked, so that a file which has lost its end still gives its first games.
pub(super) fn unpack(file: &[u8], most_bytes: usize, mut add: impl FnMut(&Record)) -> Result<bool, Cause> {
    let mut rest = streams(file).ok_or(Cause::Damaged)?;
    let mut room = most_bytes;
    for _ in 0..MOST_STREAMS {
        let mut stream = ZlibDecoder::new(rest);
        let mut first = None;
        let mut is_match = false;
        let end = loop {
            let record = match next_record(&mut stream) {
                Ok(Some(record)) => record,
                end => break end,
            };
            room = room.checked_sub(Record::SIZE).ok_or(Cause::TooLarge { megabytes: most_bytes >> 20 })?;
            // The index opens as the match does, but has no game.
            if let Some(first) =
                first.take().filter(|first: &Record| first.opens_match() && record.opens_game())
            {
                is_match = true;
                add(&first);
            }
            if is_match {
                add(&record);
            } else {
                first = Some(record);
            }
        };
        if is_match {
            return Ok(end.is_ok());
        }
        rest = stream.into_inner();
    }
    Err(Cause::Damaged)
}

/// `None` at the end of a whole stream.
fn next_record(stream: &mut impl Read) -> io::Result<Option<Record>> {
    let mut bytes = [0; Record::SIZE];
    if stream.read(&mut bytes[..1])? == 0 {
        return Ok(None);
    }
    stream.read_exact(&mut bytes[1..])?;
    Ok(Some(Record::new(bytes)))
}

#[test]
fn unpacking_stops_at_the_limit() {
    let mut file = b"RGMH\x01\0\0\0\x18\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0".to_vec();
    let zeros = io::repeat(0).take(2 << 20);
    flate2::read::ZlibEncoder::new(zeros, flate2::Compression::fast()).read_to_end(&mut file).unwrap();
    assert_eq!(unpack(&file, 1 << 20, |_| {}), Err(Cause::TooLarge { megabytes: 1 }));
}
