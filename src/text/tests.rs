//! Tests of decoding, and of numbers and foreign text as they are shown.

use encoding_rs::{GBK, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

use super::*;

const WESTERN_TEXTS: [&str; 12] = [
    "·Q··\n···Q\nQ···\n··Q·",
    "·×··\n···×\n×···\n··×·",
    "•·••\n•••·\n·•••\n••·•",
    "“Café” – José’s\n× • × ×\n× × × •\n• × × ×\n× × • ×",
    "Lösung für 4×4\n····\n····\n····\n····",
    "Student,ID\r\nMüller,1\r\n",
    "Student,ID\r\nJosé,1\r\n",
    "Student,ID\r\nHélène Lemaître,1\r\n",
    "Student,ID\r\nCONCEIÇÃO,1\r\n",
    "Student,ID\r\nÞórður Þýðandi,1\r\n",
    "caption: “These two are safe” – aren’t they…",
    "caption: 5 €",
];

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn unicode_is_decoded_with_or_without_a_mark_and_the_mark_is_kept() {
    for text in WESTERN_TEXTS {
        for text in [format!("1 ♛ {text}"), format!("\u{feff}{text}")] {
            assert_eq!(decode(text.as_bytes()), text);
            assert_eq!(decode(&utf16(&text, u16::to_le_bytes)), text);
            assert_eq!(decode(&utf16(&text, u16::to_be_bytes)), text);
        }
    }
    assert_eq!(decode(b""), "");
}

#[test]
fn half_a_character_at_the_end_of_utf16_is_dropped() {
    assert_eq!(decode(b"Q\0.\0\n"), "Q.");
}

#[test]
fn short_texts_in_windows_1252_are_not_taken_for_another_code_page() {
    for text in WESTERN_TEXTS {
        let (bytes, ..) = WINDOWS_1252.encode(text);
        assert_eq!(decode(&bytes), text);
    }
}

#[test]
fn the_code_pages_of_other_scripts_are_detected() {
    for (encoding, name) in
        [(WINDOWS_1251, "Иван Петров"), (WINDOWS_1253, "Γιώργος Παπαδόπουλος"), (GBK, "王小明")]
    {
        let text = format!("Student,ID\r\n{name},1\r\n");
        let (bytes, ..) = encoding.encode(&text);
        assert_eq!(decode(&bytes), text);
    }
}

#[test]
fn numbers_are_counted_with_their_noun() {
    assert_eq!(counted(1_234_567, "game"), "1,234,567 games");
    assert_eq!(counted(1, "queen"), "1 queen");
}

#[test]
fn large_numbers_are_abbreviated() {
    assert_eq!(abbreviated(9999), "9999");
    assert_eq!(abbreviated(10_000), "10k");
    assert_eq!(abbreviated(999_499), "999k");
    assert_eq!(abbreviated(999_700), "1.0M");
    assert_eq!(abbreviated(1_234_567), "1.2M");
    assert_eq!(abbreviated(999_500_000), "1.0G");
}

#[test]
fn foreign_text_loses_its_control_characters_and_is_cut() {
    assert_eq!(printable("a\x1b[31m\nbcdef", 9), "a [31m bc…");
    assert_eq!(printable("abc", 3), "abc");
}
