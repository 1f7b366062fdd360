// The least MP4 file (ISO/IEC 14496-12 and -15) around one H.264 track at a steady frame rate.

const u16 = (value) => [(value >> 8) & 255, value & 255];
const u32 = (value) => [...u16(value >>> 16), ...u16(value)];
const text = (letters) => [...letters].map((letter) => letter.charCodeAt(0));
const zeros = (count) => Array(count).fill(0);
const identity = [0x10000, 0, 0, 0, 0x10000, 0, 0, 0, 0x40000000].flatMap(u32);

function box(type, ...parts) {
  const body = parts.flat();
  return [u32(8 + body.length), text(type), body].flat();
}

const fullBox = (type, flags, ...parts) => box(type, u32(flags), ...parts);
const table = (type, rows) => fullBox(type, 0, u32(rows.length), rows.flat().flatMap(u32));

/** With the codes of ITU-T H.273; 2 is "not said". */
function colourBox({primaries, transfer, matrix, fullRange} = {}) {
  const code = (name) => ({bt709: 1, bt470bg: 5, smpte170m: 6, "iec61966-2-1": 13})[name] ?? 2;
  return box("colr", text("nclx"), [primaries, transfer, matrix].map(code).flatMap(u16), [fullRange ? 128 : 0]);
}

/** The encoder's record for the decoder. Firefox writes the first byte of each parameter set twice. */
export function decoderRecord(description) {
  const given = [...new Uint8Array(description)];
  // No profile has the number of a sequence parameter set's own first byte.
  if (given[8] !== given[9]) return given;
  const record = [...given.slice(0, 4), given[4] | 0xfc];
  let place = 5;
  for (const reserved of [0xe0, 0]) {
    const count = given[place++] & ~reserved;
    record.push(count | reserved);
    for (let index = 0; index < count; ++index) {
      const end = place + 2 + (given[place] << 8 | given[place + 1]);
      const set = given.slice(place + (given[place + 2] === given[place + 3] ? 3 : 2), end);
      record.push(...u16(set.length), ...set);
      place = end;
    }
  }
  return [...record, ...given.slice(place)];
}

function sampleTable({width, height, samples, decoder}, offset) {
  const dotsPerInch = u32(72 << 16);
  const description = box("avc1", zeros(6), u16(1), zeros(16), u16(width), u16(height), dotsPerInch, dotsPerInch,
                          zeros(4), u16(1), zeros(32), u16(24), u16(0xffff),
                          box("avcC", decoderRecord(decoder.description)), colourBox(decoder.colorSpace));
  return box("stbl",
    fullBox("stsd", 0, u32(1), description),
    table("stts", [[samples.length, 1]]),
    table("stss", samples.flatMap(({isKey}, index) => (isKey ? [index + 1] : []))),
    table("stsc", [[1, samples.length, 1]]),
    fullBox("stsz", 0, u32(0), u32(samples.length), samples.flatMap(({bytes}) => u32(bytes.length))),
    table("stco", [offset]));
}

/** Time is counted in frames. `offset` is where in the file the samples start. */
function movieBox(track, offset) {
  const duration = u32(track.samples.length);
  const times = [zeros(8), u32(track.framesPerSecond), duration].flat();
  return box("moov",
    fullBox("mvhd", 0, times, u32(0x10000), u16(0x100), zeros(10), identity, zeros(24), u32(2)),
    box("trak",
      fullBox("tkhd", 3, zeros(8), u32(1), zeros(4), duration, zeros(16), identity,
              u32(track.width << 16), u32(track.height << 16)),
      box("mdia",
        fullBox("mdhd", 0, times, u16(0x55c4), zeros(2)),
        fullBox("hdlr", 0, zeros(4), text("vide"), zeros(13)),
        box("minf",
          fullBox("vmhd", 1, zeros(8)),
          box("dinf", fullBox("dref", 0, u32(1), fullBox("url ", 1))),
          sampleTable(track, offset)))));
}

/** The index comes first, so that a player can start before it has the whole file. */
export function mp4File(track) {
  const dataBytes = track.samples.reduce((sum, {bytes}) => sum + bytes.length, 0);
  const head = (offset) => [box("ftyp", text("isom"), u32(0), text("isomavc1mp41")), movieBox(track, offset),
                            u32(8 + dataBytes), text("mdat")].flat();
  let place = head(0).length;
  const file = new Uint8Array(place + dataBytes);
  file.set(head(place));
  for (const {bytes} of track.samples) {
    file.set(bytes, place);
    place += bytes.length;
  }
  return file;
}
