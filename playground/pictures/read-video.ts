import {
  ALL_FORMATS,
  BlobSource,
  type EncodedPacket,
  EncodedPacketSink,
  Input,
  type InputVideoTrack,
  VideoSampleSink,
} from 'mediabunny';
import type { DrawFrame, Footage } from './footage.js';
import { CUT_SHORT } from './is-complete.js';

/** Containers round their times to milliseconds at worst. */
const TIME_TOLERANCE = 0.002;
/** A whole file's tracks may end this many seconds before the length that its header states. */
const LENGTH_TOLERANCE = 0.1;

export function openInput(file: File): Input {
  return new Input({ source: new BlobSource(file), formats: ALL_FORMATS });
}

/** Reads the times of the frames that are shown, without their data. */
async function listFrames(track: InputVideoTrack): Promise<EncodedPacket[]> {
  const packets: EncodedPacket[] = [];
  const sink = new EncodedPacketSink(track);
  for await (const packet of sink.packets(undefined, undefined, { metadataOnly: true }))
    packets.push(packet);
  // A clip that was trimmed without encoding it again keeps its earlier frames, at negative times.
  return packets
    .filter(({ timestamp, duration }) => timestamp >= 0 || timestamp + duration > TIME_TOLERANCE)
    .sort((first, second) => first.timestamp - second.timestamp);
}

/**
 * An MP4 that was cut short still lists every packet, but lacks the data of the last. A WebM lists
 * only what is left, which ends before the length in its header.
 */
async function isComplete(input: Input): Promise<boolean> {
  for (const track of await input.getTracks()) {
    const sink = new EncodedPacketSink(track);
    const last = await sink.getPacket(Number.POSITIVE_INFINITY, { metadataOnly: true });
    if (last && !(await sink.getPacket(last.timestamp))) return false;
  }
  const stated = (await input.getDurationFromMetadata()) ?? 0;
  return (await input.computeDuration()) > stated - LENGTH_TOLERANCE;
}

async function* decodeFrom(
  track: InputVideoTrack,
  startTimes: readonly number[],
  firstIndex: number,
): AsyncGenerator<DrawFrame> {
  let index = firstIndex;
  try {
    for await (const sample of new VideoSampleSink(track).samples(startTimes[index])) {
      try {
        // Frames are matched by time, so that a frame that the decoder drops shifts no others.
        for (; startTimes[index] <= sample.timestamp + TIME_TOLERANCE; index++) {
          yield (context, { x, y, width, height }) => sample.draw(context, x, y, width, height);
        }
      } finally {
        sample.close();
      }
    }
  } catch (cause) {
    const seconds = (startTimes[index] - startTimes[0]).toFixed(1);
    throw new Error(`The video is damaged: it cannot be decoded after ${seconds} s.`, { cause });
  }
}

/** Replaces the demuxer's own words for a file that it cannot parse. */
function throwUnreadable(cause: unknown): never {
  const message = 'It is damaged or cut short, or of a kind that this page cannot read.';
  throw new Error(`${message} Try an MP4, a MOV or a WebM.`, { cause });
}

export async function openVideo(file: File): Promise<Footage> {
  const input = openInput(file);
  const [track, sound] = await Promise.all([
    input.getPrimaryVideoTrack(),
    input.getPrimaryAudioTrack(),
  ]).catch(throwUnreadable);
  if (!track && !sound) throwUnreadable(undefined);
  if (!track) throw new Error('It has sound, but no picture.');
  const frames = await listFrames(track).catch(throwUnreadable);
  if (frames.length === 0 || !(await isComplete(input).catch(throwUnreadable)))
    throw new Error(CUT_SHORT);
  if (!(await track.canDecode())) {
    throw new Error(
      isSecureContext
        ? 'This browser cannot decode its video. Try H.264 in an MP4, or the command line.'
        : 'Browsers decode video only on a page that is opened over HTTPS or on localhost.',
    );
  }
  const startTimes = frames.map(({ timestamp }) => timestamp);
  const start = Math.max(0, startTimes[0]);
  const last = frames[frames.length - 1];
  // A recording may give its last frame no duration.
  const lastDuration = last.duration || (last.timestamp - start) / frames.length || 1;
  const ends = [...startTimes.slice(1), last.timestamp + lastDuration];
  return {
    kind: 'video',
    file,
    width: await track.getDisplayWidth(),
    height: await track.getDisplayHeight(),
    endTimes: ends.map((end) => end - start),
    soundStart: sound ? start : undefined,
    decode: (firstIndex) => decodeFrom(track, startTimes, firstIndex),
  };
}
