import { type AudioCodec, Conversion, getFirstEncodableAudioCodec, type Output } from 'mediabunny';
import type { Footage } from '../pictures/footage.js';
import { openInput } from '../pictures/read-video.js';

/**
 * Adds the footage's sound to an output that has not started. The sound is copied if it has one of
 * the `codecs`, and is otherwise encoded again. Returns `undefined` if the browser can do neither.
 */
export async function addSound(
  output: Output,
  { file, soundStart = 0 }: Footage,
  seconds: number,
  codecs: AudioCodec[],
): Promise<Conversion | undefined> {
  const input = openInput(file);
  const own = await (await input.getPrimaryAudioTrack())?.getCodec();
  const encodable = await getFirstEncodableAudioCodec(codecs);
  // The first codec is the one that every player takes, so it is worth encoding to it.
  const isCopied = own && (own === codecs[0] || (codecs.includes(own) && encodable !== codecs[0]));
  const codec = isCopied ? own : encodable;
  if (!codec) return undefined;
  const conversion = await Conversion.init({
    input,
    output,
    composable: true,
    showWarnings: false,
    tracks: 'primary',
    video: { discard: true },
    audio: { codec },
    trim: { start: soundStart, end: soundStart + seconds },
  });
  return conversion.utilizedTracks.length > 0 ? conversion : undefined;
}
