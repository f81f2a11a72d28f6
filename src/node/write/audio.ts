// Builds the ffmpeg arguments that add another file's audio tracks to a video.
import { fileUrl, inputArgs, runWriteStep, splitFlags } from '../ffmpeg.js';
import { isVideoStream, probeVideo, runFfprobe, type StreamInfo } from '../read/video-probe.js';
import type { WriteJob } from './format.js';

export interface AudioCodec {
  encoder: string;
  /** Absent for a codec that does not compress. */
  bitRate?: string;
  /** The filter that converts a track to a form that the encoder accepts. */
  filter: string;
  /** The codecs that the container accepts without re-encoding. */
  copyableCodecs: string[];
}

/** Returns the ffmpeg arguments that add `seconds` of audio as the second input. */
export type AudioArgsBuilder = (seconds: number) => Promise<string[]>;

/**
 * Whether a stream is audio that ffmpeg can decode. An iPhone's spatial track (apple_apac) is not,
 * but it only duplicates the stereo track.
 */
export function isDecodableAudio({ codec_type, codec_name = 'unknown' }: StreamInfo): boolean {
  return codec_type === 'audio' && !['unknown', 'apple_apac'].includes(codec_name);
}

function seekArgs(seconds: number): string[] {
  return seconds > 0 ? ['-ss', seconds.toFixed(6)] : [];
}

/**
 * Returns the seconds from the file's earliest stream to its first frame, or to its first audio if
 * it has no video. ffmpeg measures seeks from the former, and the caller from the latter.
 */
async function startOffsetOf(
  path: string,
  streams: StreamInfo[],
  signal?: AbortSignal,
): Promise<number> {
  const startOf = ({ start_time }: StreamInfo): number => Math.max(0, Number(start_time) || 0);
  const earliest = Math.min(...streams.filter(({ start_time }) => start_time).map(startOf));
  const first = streams.some(isVideoStream)
    ? (await probeVideo(path, signal)).start
    : startOf(streams.filter(isDecodableAudio)[0]);
  return first - earliest > 1e-5 ? first - earliest : 0;
}

export async function prepareAudio(
  { path, staging, settings }: WriteJob,
  codec: AudioCodec,
): Promise<AudioArgsBuilder> {
  const { audio, signal } = settings;
  const entries = 'stream=index,codec_type,codec_name,start_time:stream_disposition=attached_pic';
  const { streams } = audio ? await runFfprobe(audio.path, entries, signal) : { streams: [] };
  const tracks = streams.filter(isDecodableAudio);
  if (!audio || tracks.length === 0) return async () => [];
  const { start = 0, repeatEvery = Number.POSITIVE_INFINITY, skip = 0 } = audio;
  const startOffset = skip + (await startOffsetOf(audio.path, streams, signal));
  const mapArgs = (input: number): string[] =>
    tracks.flatMap(({ index }) => splitFlags(`-map ${input}:${index}`));
  const encoderArgs = (mayCopy: boolean, ...filters: string[]): string[] =>
    tracks.flatMap(({ codec_name = '' }, i) =>
      mayCopy && codec.copyableCodecs.includes(codec_name)
        ? splitFlags(`-c:a:${i} copy`)
        : splitFlags(
            `-c:a:${i} ${codec.encoder} -filter:a:${i} ${[...filters, codec.filter]}`,
            ...(codec.bitRate ? [`-b:a:${i} ${codec.bitRate}`] : []),
          ),
    );

  /**
   * Writes one period of the looping audio to a temporary file. It is cut or padded to the exact
   * sample, so that the repeats never drift from the picture.
   */
  async function writeLoopPeriod(source: string): Promise<string> {
    const loopFile = staging.temporaryPath(path);
    const fit = `aresample=async=1:first_pts=0,apad,atrim=end=${repeatEvery.toFixed(6)}`;
    await runWriteStep(path, signal, [
      ...seekArgs(startOffset),
      ...inputArgs(source),
      ...mapArgs(0),
      ...splitFlags(`-map_chapters -1 -af ${fit} -c:a pcm_s24le -f mov`),
      fileUrl(loopFile),
    ]);
    return loopFile;
  }

  return async (seconds) => {
    const length = splitFlags(`-t ${seconds.toFixed(6)} -map_chapters -1`);
    // A custom frame rate may round the length up by part of a frame, which should not start a
    // repeat.
    if (start + seconds <= repeatEvery + 0.02) {
      // Copying a track is lossless, but can only start on a packet, so it is used only with no
      // seek.
      const from = startOffset + start;
      return [
        ...seekArgs(from),
        ...inputArgs(audio.path),
        ...length,
        ...mapArgs(1),
        ...encoderArgs(from === 0),
      ];
    }
    const loopFile = await writeLoopPeriod(audio.path);
    return [
      ...splitFlags('-stream_loop -1'),
      ...inputArgs(loopFile),
      ...length,
      ...splitFlags('-map 1:a'),
      // Seeking in a looping input would break its timestamps, so a filter trims the start instead.
      ...encoderArgs(
        false,
        `asetpts=N/SR/TB,atrim=start=${(start % repeatEvery).toFixed(6)},asetpts=N/SR/TB`,
      ),
    ];
  };
}
