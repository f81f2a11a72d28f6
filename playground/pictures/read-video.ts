import type { Pixels, Size } from 'blitfx';
import { ALL_FORMATS, BlobSource, CanvasSink, Input } from 'mediabunny';
import { rasterize } from '../art/paint.js';
import { type Clip, createClip } from './clip.js';
import { budgetedFrameSize } from './frame-budget.js';

export async function readVideo(file: File, bounds: Size): Promise<Clip> {
  const input = new Input({ source: new BlobSource(file), formats: ALL_FORMATS });
  try {
    const track = await input.getPrimaryVideoTrack().catch((cause) => {
      throw new Error(
        'It is damaged, or of a kind that this page cannot read. Try an MP4 or a WebM.',
        { cause },
      );
    });
    if (!track) throw new Error('It has no picture.');
    if (!(await track.canDecode())) {
      throw new Error('This browser cannot decode its video. Try H.264 in an MP4, or a WebM.');
    }
    const { packetCount } = await track.computePacketStats();
    const fullSize = {
      width: await track.getDisplayWidth(),
      height: await track.getDisplayHeight(),
    };
    const size = budgetedFrameSize(fullSize, packetCount, bounds);
    const sink = new CanvasSink(track, { ...size, fit: 'fill', alpha: true, poolSize: 1 });
    const [frames, endTimes]: [Pixels[], number[]] = [[], []];
    let start: number | undefined;
    for await (const { canvas, timestamp, duration } of sink.canvases()) {
      start ??= timestamp;
      frames.push(rasterize(size.width, size.height, (context) => context.drawImage(canvas, 0, 0)));
      endTimes.push(timestamp + duration - start);
    }
    if (frames.length === 0) throw new Error('It has no frames.');
    return createClip(frames, frames.length > 1 ? endTimes : []);
  } finally {
    input.dispose();
  }
}
