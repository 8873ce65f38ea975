export const reply = (status, body = {}, headers = {}) => ({ status, body, headers });

/** The page of `items` that `url` asks for. */
export function page(items, url, wrap = (slice) => slice) {
  const [size, number] = [Number(url.searchParams.get('per_page') ?? 30), Number(url.searchParams.get('page') ?? 1)];
  const next = new URL(url);
  next.searchParams.set('page', number + 1);
  const link = number * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return reply(200, wrap(items.slice((number - 1) * size, number * size)), link);
}
