//! Turns the bytes of a file into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8, UTF-16 of either byte order, Windows-1252, or the code page of another script.
///
/// A byte order mark stays at the start of the text, as `\u{feff}`, so that a caller that writes
/// the file back can tell whether it had one. Bytes that are no character become `\u{fffd}`.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = encoding_of(bytes);
    // A tool that appends a one-byte line end to UTF-16 leaves half a character, which is dropped.
    let is_utf16 = encoding == UTF_16LE || encoding == UTF_16BE;
    let len = if is_utf16 { bytes.len() - bytes.len() % 2 } else { bytes.len() };
    let (text, _had_errors) = encoding.decode_without_bom_handling(&bytes[..len]);
    text
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _mark_len)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    match bytes {
        // The detector does not know UTF-16, in which a first letter in ASCII has one zero byte.
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ if may_be_another_script(bytes) => guess_code_page(bytes),
        _ => WINDOWS_1252,
    }
}

/// Returns whether the bytes, read as Windows-1252, have three accented letters in a row.
///
/// Russian or Greek words do, and Western text hardly ever does. Other texts are kept from the
/// detector, because it takes a board that is drawn with `·`, `×` and `•` for Chinese or Russian.
fn may_be_another_script(bytes: &[u8]) -> bool {
    let is_accented_letter = |&byte: &u8| byte >= 0xc0 && char::from(byte).is_alphabetic();
    bytes.windows(3).any(|three| three.iter().all(is_accented_letter))
}

fn guess_code_page(bytes: &[u8]) -> &'static Encoding {
    // Naming a Western European domain makes the detector prefer Windows-1252 when in doubt.
    const WESTERN_DOMAIN: &[u8] = b"fr";
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Deny)
}
