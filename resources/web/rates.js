// Finds at what rate an MP4 was filmed and at what rate it plays, which a video element does not tell.

const mostIndexBytes = 32 * 2 ** 20;

const wordAt = (view, place, length = 4) =>
  new TextDecoder().decode(new Uint8Array(view.buffer, view.byteOffset + place, length));

/** The boxes from `start` on, each as its four letters, those as a number, and a view of its body. */
function* boxesIn(view, start = 0) {
  for (let place = start; place + 8 <= view.byteLength;) {
    const size = view.getUint32(place);
    if (size < 8 || place + size > view.byteLength) return;
    yield {type: wordAt(view, place + 4), number: view.getUint32(place + 4),
           body: new DataView(view.buffer, view.byteOffset + place + 8, size - 8)};
    place += size;
  }
}

/** The body at the end of a path of boxes, if there is one. */
function find(view, ...path) {
  return path.reduce((body, wanted) => {
    // Only some writers give a meta box a version.
    const start = body?.byteLength >= 4 && body.getUint32(0) === 0 ? 4 : 0;
    return body && [...boxesIn(body, start)].find(({type}) => type === wanted)?.body;
  }, view);
}

async function indexOf(file) {
  const read = async (start, end) => new DataView(await file.slice(start, end).arrayBuffer());
  for (let place = 0; place + 16 <= file.size;) {
    const head = await read(place, place + 16);
    const size = head.getUint32(0) === 1 ? Number(head.getBigUint64(8)) : head.getUint32(0);
    if (size < 8) break;
    if (wordAt(head, 4) === "moov" && size < mostIndexBytes) return read(place + 8, place + size);
    place += size;
  }
  return null;
}

function filmedRate(index) {
  const meta = [find(index, "meta"), find(index, "udta", "meta")].find((body) => find(body, "keys"));
  const keys = meta ? [...boxesIn(find(meta, "keys"), 8)] : [];
  const wanted = 1 + keys.findIndex(({body}) => wordAt(body, 0, body.byteLength) === "com.android.capture.fps");
  if (wanted === 0) return 0;
  const data = find([...boxesIn(find(meta, "ilst"))].find(({number}) => number === wanted).body, "data");
  const isFloat = data.getUint32(0) === 23;
  return isFloat ? data.getFloat32(8) : Number(wordAt(data, 8, data.byteLength - 8));
}

function playedRate(index) {
  const media = [...boxesIn(index)].filter(({type}) => type === "trak").map(({body}) => find(body, "mdia"))
    .find((body) => wordAt(find(body, "hdlr"), 8) === "vide");
  const header = find(media, "mdhd");
  const steps = find(media, "minf", "stbl", "stts");
  let [frames, ticks] = [0, 0];
  for (let place = 8; place < steps.byteLength; place += 8) {
    frames += steps.getUint32(place);
    ticks += steps.getUint32(place) * steps.getUint32(place + 4);
  }
  return frames * header.getUint32(header.getUint8(0) === 1 ? 20 : 12) / ticks;
}

/** In frames a second. Both are zero unless the camera has left its tag. */
export async function ratesOf(file) {
  try {
    const index = await indexOf(file);
    const filmed = index ? filmedRate(index) : 0;
    return {filmedRate: filmed, playedRate: filmed && playedRate(index)};
  } catch {
    return {filmedRate: 0, playedRate: 0}; // Whether such a file plays is for the browser to say.
  }
}
