// The sound that a video carries over from another file.
import { fileUrl, flags, inputArgs, runToWrite } from '../ffmpeg.js';
import { isPicture, probe, probeVideo, type Stream } from '../read/video-probe.js';
import type { Job } from './format.js';

export interface SoundCodec {
  encoder: string;
  /** Absent for a codec that does not compress. */
  bitRate?: string;
  /** Brings a track to what the encoder takes. */
  filter: string;
  /** The codecs that the container takes as they are. */
  asItIs: string[];
}

/** Gives the arguments that add so many seconds of sound, as ffmpeg's second input. */
export type SoundPlan = (seconds: number) => Promise<string[]>;

/** An iPhone's spatial track repeats the stereo one, in a codec that ffmpeg cannot decode. */
function isSound({ codec_type, codec_name = 'unknown' }: Stream): boolean {
  return codec_type === 'audio' && !['unknown', 'apple_apac'].includes(codec_name);
}

function seek(seconds: number): string[] {
  return seconds > 0 ? ['-ss', seconds.toFixed(6)] : [];
}

/** ffmpeg counts from the earliest stream, and the caller from the first frame that shows. */
async function leadOf(path: string, streams: Stream[], signal?: AbortSignal): Promise<number> {
  const startOf = ({ start_time }: Stream): number => Math.max(0, Number(start_time) || 0);
  const earliest = Math.min(...streams.filter(({ start_time }) => start_time).map(startOf));
  const first = streams.some(isPicture)
    ? (await probeVideo(path, signal)).start
    : startOf(streams.filter(isSound)[0]);
  return first - earliest > 1e-5 ? first - earliest : 0;
}

export async function planSound(
  { path, staging, settings }: Job,
  codec: SoundCodec,
): Promise<SoundPlan> {
  const { audio, signal } = settings;
  const entries = 'stream=index,codec_type,codec_name,start_time:stream_disposition=attached_pic';
  const { streams } = audio ? await probe(audio.path, entries, signal) : { streams: [] };
  const tracks = streams.filter(isSound);
  if (!audio || tracks.length === 0) return async () => [];
  const { start = 0, repeatEvery = Number.POSITIVE_INFINITY } = audio;
  const lead = await leadOf(audio.path, streams, signal);
  const mapFrom = (input: number): string[] =>
    tracks.flatMap(({ index }) => flags(`-map ${input}:${index}`));
  const encode = (mayCopy: boolean, ...filters: string[]): string[] =>
    tracks.flatMap(({ codec_name = '' }, i) =>
      mayCopy && codec.asItIs.includes(codec_name)
        ? flags(`-c:a:${i} copy`)
        : flags(
            `-c:a:${i} ${codec.encoder} -filter:a:${i} ${[...filters, codec.filter]}`,
            ...(codec.bitRate ? [`-b:a:${i} ${codec.bitRate}`] : []),
          ),
    );

  /** One round, cut or padded to the sample, so that no number of repeats drifts from the picture. */
  async function writeRound(source: string): Promise<string> {
    const round = staging.scratch(path);
    const fit = `aresample=async=1:first_pts=0,apad,atrim=end=${repeatEvery.toFixed(6)}`;
    await runToWrite(path, signal, [
      ...seek(lead),
      ...inputArgs(source),
      ...mapFrom(0),
      ...flags(`-map_chapters -1 -af ${fit} -c:a pcm_s24le -f mov`),
      fileUrl(round),
    ]);
    return round;
  }

  return async (seconds) => {
    const length = flags(`-t ${seconds.toFixed(6)} -map_chapters -1`);
    // A rate of the caller's own may round the length up by part of a frame, which is no repeat.
    if (start + seconds <= repeatEvery + 0.02) {
      // A copy loses nothing, but can only start on a packet.
      const from = lead + start;
      return [
        ...seek(from),
        ...inputArgs(audio.path),
        ...length,
        ...mapFrom(1),
        ...encode(from === 0),
      ];
    }
    const round = await writeRound(audio.path);
    return [
      ...flags('-stream_loop -1'),
      ...inputArgs(round),
      ...length,
      ...flags('-map 1:a'),
      // Seeking in an input that loops would upset its clock.
      ...encode(
        false,
        `asetpts=N/SR/TB,atrim=start=${(start % repeatEvery).toFixed(6)},asetpts=N/SR/TB`,
      ),
    ];
  };
}
