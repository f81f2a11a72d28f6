// A canvas draws only the first frame of an animated image, so the frames are decoded separately.

interface Frame {
  readonly image: CanvasImageSource & { close?(): void };
  readonly ms: number;
}

/** Browsers show a frame that claims to last 10 ms or less for 100 ms. */
const delayOf = (ms: number): number => (ms > 10 ? ms : 100);

async function* decodeFrames(data: ArrayBuffer, type: string): AsyncGenerator<Frame> {
  // Each repetition has its own decoder, because Firefox cannot decode a frame that was once closed.
  for (let play = 0, plays = 1; play < plays; play++) {
    const decoder = new ImageDecoder({ data, type });
    try {
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount = 1, repetitionCount = 0 } = decoder.tracks.selectedTrack ?? {};
      if (frameCount < 2) return;
      plays = repetitionCount + 1;
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        yield { image, ms: (image.duration ?? 0) / 1000 };
      }
    } finally {
      decoder.close();
    }
  }
}

/**
 * Decodes a GIF without `ImageDecoder`, which Safari and pages served without HTTPS lack.
 * Each frame is wrapped as a GIF of its own, which the browser can decode.
 */
async function* decodeGifFrames(data: ArrayBuffer): AsyncGenerator<Frame> {
  const bytes = new Uint8Array(data);
  const word = (at: number): number => bytes[at] + 256 * bytes[at + 1];
  const paletteSize = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  const skipBlocks = (start: number): number => {
    let at = start;
    while (bytes[at]) at += bytes[at] + 1;
    return at + 1;
  };
  const headerEnd = 13 + paletteSize(bytes[10]);
  const frames: { control: Uint8Array<ArrayBuffer>; start: number; end: number }[] = [];
  let [control, plays] = [new Uint8Array(), 1];
  // A block starts with 0x21 for an extension, or with 0x2c for an image.
  for (let at = headerEnd; bytes[at] === 0x21 || bytes[at] === 0x2c; ) {
    const isImage = bytes[at] === 0x2c;
    const end = skipBlocks(isImage ? at + 11 + paletteSize(bytes[at + 9]) : at + 2);
    if (isImage) frames.push({ control, start: at, end });
    else if (bytes[at + 1] === 0xf9) control = bytes.subarray(at, end);
    else if (bytes[at + 1] === 0xff && bytes[at + 14] === 3)
      plays = word(at + 16) ? word(at + 16) + 1 : Infinity;
    at = end;
  }
  const canvas = new OffscreenCanvas(word(6), word(8));
  const context = canvas.getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  for (let index = 0; frames.length > 1 && index < frames.length * plays; index++) {
    const { control, start, end } = frames[index % frames.length];
    const parts = [bytes.subarray(0, headerEnd), control, bytes.subarray(start, end), ';'];
    const bitmap = await createImageBitmap(new Blob(parts, { type: 'image/gif' }));
    if (index % frames.length === 0) context.clearRect(0, 0, canvas.width, canvas.height);
    // After its time, a frame's area is cleared (2), put back as it was (3), or left as it is.
    const disposal = (control[3] >> 2) & 7;
    const before = disposal === 3 && context.getImageData(0, 0, canvas.width, canvas.height);
    context.drawImage(bitmap, 0, 0);
    bitmap.close();
    yield { image: canvas, ms: 10 * (control[4] + 256 * control[5]) };
    if (before) context.putImageData(before, 0, 0);
    if (disposal === 2)
      context.clearRect(word(start + 1), word(start + 3), word(start + 5), word(start + 7));
  }
}

/**
 * Calls `show` with each frame of an animated image in its turn, until `signal` aborts. It does
 * nothing for a still image, or for one that the page may not fetch or the browser cannot decode.
 */
export async function playAnimatedImage(
  url: string,
  show: (frame: CanvasImageSource) => void,
  signal: AbortSignal,
): Promise<void> {
  if (/\.jpe?g([?#]|$)|^data:image\/jpeg|^file:/i.test(url)) return;
  try {
    // A Content Security Policy may allow a data URL as an image, and yet forbid fetching it.
    const [, dataType, base64] = /^data:([^;,]+);base64,(.*)/.exec(url) ?? [];
    const file = base64
      ? new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], {
          type: dataType,
        })
      : await (await fetch(url, { signal })).blob();
    const data = await file.arrayBuffer();
    const isGif = new TextDecoder().decode(data.slice(0, 3)) === 'GIF';
    const frames = isGif ? decodeGifFrames(data) : decodeFrames(data, file.type);
    let due = performance.now();
    for await (const { image, ms } of frames) {
      if (!signal.aborted) show(image);
      image.close?.();
      if (signal.aborted) return;
      due = Math.max(due + delayOf(ms), performance.now());
      await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
    }
  } catch {
    // The frame that was last shown stays.
  }
}
