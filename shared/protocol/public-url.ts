export const PUBLIC_URL_FORM =
  'an address such as https://quiz.example.org, with nothing after the name and port';

/** Parses a public URL into its origin. It can't have a path, because pages load their files from the root of the site. */
export function readPublicUrl(text: string): string | undefined {
  const [, scheme = 'https', host, port] =
    /^(?:(https?):\/\/)?([a-z\d](?:[a-z\d.-]*[a-z\d])?)(?::(\d{1,5}))?\/?$/.exec(text.trim().toLowerCase()) ??
    [];
  if (host === undefined || Number(port) > 65_535) return undefined;
  const isUsual = port === undefined || Number(port) === (scheme === 'https' ? 443 : 80);
  return `${scheme}://${host}${isUsual ? '' : `:${Number(port)}`}`;
}
