// How a page carries its large files: five characters for four bytes. In Base64, which takes four for
// three, the page with Python would be larger than 12 MB.

/** The digits are the 85 characters from `(` on. Without `!` among them, none can begin an HTML comment. */
const FIRST_DIGIT = 40;
const BASE = 85;

/**
 * @param {Uint8Array} bytes They are padded with zeros to a multiple of four.
 * @returns {string}
 */
export function encode(bytes) {
  const groups = Math.ceil(bytes.length / 4);
  const padded = new Uint8Array(4 * groups);
  padded.set(bytes);
  const numbers = new DataView(padded.buffer);
  const digits = new Uint8Array(5 * groups);
  for (let group = 0; group < groups; group++) {
    let number = numbers.getUint32(4 * group);
    for (let place = 4; place >= 0; place--) {
      digits[5 * group + place] = FIRST_DIGIT + (number % BASE);
      number = Math.floor(number / BASE);
    }
  }
  return new TextDecoder().decode(digits);
}

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function decode(text) {
  const groups = text.length / 5;
  const numbers = new DataView(new ArrayBuffer(4 * groups));
  for (let group = 0; group < groups; group++) {
    let number = 0;
    for (let place = 0; place < 5; place++) {
      number = number * BASE + text.charCodeAt(5 * group + place) - FIRST_DIGIT;
    }
    numbers.setUint32(4 * group, number);
  }
  return new Uint8Array(numbers.buffer);
}
