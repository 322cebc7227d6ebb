// Writes the felt's grain: a tile of faint light and dark specks, as a PNG with a palette of four.
import { writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';

const SIZE = 128;

function chunk(type, bytes) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(bytes)]);
  const length = Buffer.alloc(4);
  const check = Buffer.alloc(4);
  length.writeUInt32BE(bytes.length);
  check.writeUInt32BE(crc32(body));
  return Buffer.concat([length, body, check]);
}

let seed = 6729;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

// A byte holds four specks.
const row = () => [0, ...Array.from({ length: SIZE / 4 }, () => Math.floor(random() * 256))];
const levels = [-4.5, -1.5, 1.5, 4.5];
const png = Buffer.concat([
  Buffer.from('89504e470d0a1a0a', 'hex'),
  chunk('IHDR', [0, 0, 0, SIZE, 0, 0, 0, SIZE, 2, 3, 0, 0, 0]),
  chunk(
    'PLTE',
    levels.flatMap((level) => (level < 0 ? [0, 0, 0] : [190, 255, 215])),
  ),
  // On dark felt, black needs more opacity than white to move as many levels.
  chunk(
    'tRNS',
    levels.map((level) => Math.round(Math.abs(level) * (level < 0 ? 2.2 : 0.9))),
  ),
  chunk('IDAT', deflateSync(Buffer.from(Array.from({ length: SIZE }, row).flat()))),
  chunk('IEND', []),
]);
writeFileSync(new URL('../assets/generated/grain.png', import.meta.url), png);
