// Leaves each element as its CSS and SMIL animations leave it when they end. librsvg ignores
// animations, so a logo that fades or draws itself in would otherwise be blank. An animation that
// loops has no end, so its element is drawn without it, unless the element would then be hidden.
import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import type { AtRule, Declaration } from 'postcss';
import { list } from 'postcss';
import { cannotDrawError, hrefAttributeOf, indexById, localNameOf } from './markup.js';
import { propertyOf, setProperty } from './properties.js';

/** Matches the values with which a property hides its element until an animation changes it. */
const HIDING_VALUES: Record<string, RegExp> = {
  opacity: /^0*\.?0*%?$/,
  'fill-opacity': /^0*\.?0*%?$/,
  r: /^0*\.?0*(px)?$/,
  scale: /^0*\.?0*$/,
  visibility: /hidden/,
  display: /none/,
  transform: /scale[xy]?\(\s*0*\.?0*[\s,)]/i,
  'stroke-dashoffset': /[1-9]/,
};
const STILL_HINT = 'Export the finished picture without its animation.';

function checkShowsWithoutLoop(path: string, what: string, name: string, value?: string): void {
  if (value && Object.hasOwn(HIDING_VALUES, name) && HIDING_VALUES[name].test(value.trim()))
    throw cannotDrawError(path, `its ${what}, which loops and starts hidden,`, STILL_HINT);
}

interface CssAnimation {
  name: string;
  iterations: number;
  direction: string;
  fillMode: string;
}

/** The longhands that decide how an animation ends, with the words that set them in a shorthand. */
const LONGHANDS = {
  'animation-iteration-count': /^(infinite|[\d.]+)$/,
  'animation-direction': /^(normal|reverse|alternate|alternate-reverse)$/,
  'animation-fill-mode': /^(none|forwards|backwards|both)$/,
};

function animationsOf(declarations: Declaration[], names: Map<string, AtRule>): CssAnimation[] {
  const lists = new Map<string, string[]>();
  for (const { prop, value } of declarations) {
    const property = prop.replace(/^-webkit-/, '');
    if (!property.startsWith('animation')) continue;
    const items = list.comma(value.replace(/["']/g, ''));
    lists.set(property, items);
    if (property !== 'animation') continue;
    const pick = (test: (word: string) => boolean): string[] =>
      items.map((item) => list.space(item).find(test) ?? '');
    lists.set(
      'animation-name',
      pick((word) => names.has(word)),
    );
    for (const [longhand, pattern] of Object.entries(LONGHANDS))
      lists.set(
        longhand,
        pick((word) => pattern.test(word)),
      );
  }
  return (lists.get('animation-name') ?? []).map((name, i) => {
    const [count, direction, fillMode] = Object.keys(LONGHANDS).map((longhand) => {
      const items = lists.get(longhand) ?? [];
      return items[i % items.length] ?? '';
    });
    const iterations = count === 'infinite' ? Infinity : Number(count || 1);
    return { name, iterations, direction, fillMode };
  });
}

/** Returns the declarations of the keyframes whose selector matches. */
function keyframeDeclarations({ nodes = [] }: AtRule, offset: RegExp): Declaration[] {
  return nodes
    .flatMap((node) =>
      node.type === 'rule' && node.selectors.some((each) => offset.test(each)) ? node.nodes : [],
    )
    .filter((node) => node.type === 'decl');
}

/** Returns an element's declarations with those added that its CSS animations leave in force. */
export function finishCssAnimations(
  path: string,
  element: Element,
  declarations: Declaration[],
  keyframes: Map<string, AtRule>,
): Declaration[] {
  const final: Declaration[] = [];
  const loops: [string, AtRule][] = [];
  for (const { name, iterations, direction, fillMode } of animationsOf(declarations, keyframes)) {
    const rule = keyframes.get(name);
    if (rule && iterations === Infinity) loops.push([name, rule]);
    else if (rule && /forwards|both/.test(fillMode)) {
      if (!Number.isInteger(iterations))
        throw cannotDrawError(path, `its animation "${name}", which stops midway,`, STILL_HINT);
      const turnsBack = direction.startsWith('alternate') && iterations % 2 === 0;
      const endsAtStart = turnsBack !== direction.endsWith('reverse');
      final.push(...keyframeDeclarations(rule, endsAtStart ? /^(from|0%)$/i : /^(to|100%)$/i));
    }
  }
  // An animation overrides every declaration that is not `!important`.
  const result = [...declarations, ...final].sort((a, b) => +!!a.important - +!!b.important);
  for (const [name, rule] of loops) {
    for (const { prop } of keyframeDeclarations(rule, /./)) {
      const value = result.findLast((each) => each.prop === prop)?.value ?? element.attribs[prop];
      checkShowsWithoutLoop(path, `animation "${name}"`, prop, value);
    }
  }
  return result;
}

function finishSmilAnimation(path: string, animation: Element, target: Element): void {
  const tag = localNameOf(animation);
  const { attributeName: name = '', dur = 'indefinite', fill, to, values } = animation.attribs;
  const { repeatCount = '1', repeatDur, end, type = 'translate', additive } = animation.attribs;
  if (repeatCount === 'indefinite' || repeatDur === 'indefinite') {
    if (/^\w[\w-]*$/.test(name))
      checkShowsWithoutLoop(path, `<${tag}>`, name, propertyOf(target, name));
    return;
  }
  if (fill !== 'freeze' && !(tag === 'set' && dur === 'indefinite' && !end)) return;
  const last = values?.split(';').findLast((value) => value.trim()) ?? to;
  const isTransform = tag === 'animateTransform';
  const endsOnLastValue =
    Number.isInteger(Number(repeatCount)) && !repeatDur && (!end || tag === 'set');
  if (
    last === undefined ||
    !endsOnLastValue ||
    !/^\w[\w:-]*$/.test(name) ||
    (additive === 'sum' && !isTransform)
  )
    throw cannotDrawError(path, `the end of its <${tag}> animation`, STILL_HINT);
  const base = additive === 'sum' ? (target.attribs[name] ?? '') : '';
  setProperty(target, name, isTransform ? `${base} ${type}(${last})` : last.trim());
}

/** Applies the final values of `<animate>`, `<set>` and the like to their targets. */
export function finishSmilAnimations(path: string, elements: Element[]): void {
  // An animation that waits for an event, such as a click, never starts in a picture.
  const startsAlone = ({ attribs: { begin = '0' } }: Element): boolean =>
    /(^|;)\s*([+-]?[\d.]|[^;]*\.(begin|end)\b)/.test(begin);
  const startOf = ({ attribs: { begin = '0' } }: Element): number =>
    /^\s*[+-]?[\d.]/.test(begin)
      ? Number.parseFloat(begin) / (/^[^;]*ms/.test(begin) ? 1000 : 1)
      : Number.MAX_VALUE;
  const animations = elements
    .filter((element) => /^(set|animate(Transform|Motion)?)$/.test(localNameOf(element)))
    .filter(startsAlone)
    .sort((a, b) => startOf(a) - startOf(b));
  if (animations.length === 0) return;
  const byId = indexById(elements);
  for (const animation of animations) {
    const link = animation.attribs[hrefAttributeOf(animation)];
    const target = link ? byId.get(link) : animation.parent;
    if (target && DomUtils.isTag(target)) finishSmilAnimation(path, animation, target);
  }
}
