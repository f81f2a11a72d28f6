// Breaks long text into lines of similar length. It counts columns instead of measuring glyphs, so
// that the breaks are the same at every size and on every machine.

/** These scripts take two columns a character, and may break between words that have no space. */
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/u;
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;

function segmentsOf(text: string, granularity: 'grapheme' | 'word'): string[] {
  return [...new Intl.Segmenter('en', { granularity }).segment(text)].map(({ segment }) => segment);
}

export function columnsOf(text: string): number {
  return segmentsOf(text, 'grapheme').reduce((sum, each) => sum + (WIDE.test(each) ? 2 : 1), 0);
}

/** Splits a line wherever it may break. A word that is longer than a line may break anywhere. */
function piecesOf(line: string, maxColumns: number): string[] {
  const pieces: string[] = [];
  for (const segment of segmentsOf(line, 'word')) {
    const mayBreak = UNSPACED.test(segment) || / $|\p{L}-$/u.test(pieces.at(-1) ?? ' ');
    pieces.push(mayBreak ? segment : pieces.pop() + segment);
  }
  return pieces.flatMap((piece) =>
    columnsOf(piece.trimEnd()) > maxColumns ? segmentsOf(piece, 'grapheme') : piece,
  );
}

function fillLines(pieces: readonly string[], maxColumns: number): string[] {
  const lines = [''];
  let used = 0;
  for (const piece of pieces) {
    if (used > 0 && piece.trim() && used + columnsOf(piece.trimEnd()) > maxColumns) {
      lines.push('');
      used = 0;
    }
    lines[lines.length - 1] += piece;
    used += columnsOf(piece);
  }
  return lines.map((line) => line.trimEnd());
}

/** Wraps each of the text's own lines to at most `maxColumns`, and returns all the lines. */
export function wrapText(text: string, maxColumns: number): string[] {
  return text.split(/\r?\n/).flatMap((line) => {
    if (columnsOf(line) <= maxColumns) return line;
    const pieces = piecesOf(line, maxColumns);
    const lineCount = fillLines(pieces, maxColumns).length;
    // The narrowest width that needs no more lines leaves no word stranded on the last line.
    for (let width = Math.floor(columnsOf(line) / lineCount) - 1; width < maxColumns; width++) {
      const lines = fillLines(pieces, width);
      if (lines.length <= lineCount) return lines;
    }
    return fillLines(pieces, maxColumns);
  });
}
