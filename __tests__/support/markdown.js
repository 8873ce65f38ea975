import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';

export function markdownToHtml(markdown) {
  return micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
}

const OWN_TAGS =
  /<!--.*?-->|<\/\w+>|<(h3|p|ul|li|strong|table|thead|tbody|tr|details|summary|sub|pre|t[hd]( align="\w+")?)>/g;

/** What GitHub would act on outside code: tags that we do not write, mentions, references, emoji and math. */
export function liveParts(markdown) {
  const outsideCode = markdownToHtml(markdown).replace(/<code[^>]*>.*?<\/code>/gs, '');
  return outsideCode.replace(OWN_TAGS, ' ').match(/<[^>]*>|@\w+|(?<!&)#\d+|GH-\d+|:\w+:|\$/g) ?? [];
}
