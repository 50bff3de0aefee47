export const PUBLIC_URL_FORM =
  'an address such as https://quiz.example.org, with nothing after the name and port';

/** The origin that is meant. Pages ask for their parts from the top of the site, so it can have no path. */
export function readPublicUrl(text: string): string | undefined {
  const [, scheme = 'https', host, port] =
    /^(?:(https?):\/\/)?([a-z\d](?:[a-z\d.-]*[a-z\d])?)(?::(\d{1,5}))?\/?$/.exec(text.trim().toLowerCase()) ??
    [];
  if (host === undefined || Number(port) > 65_535) return undefined;
  const isUsual = port === undefined || Number(port) === (scheme === 'https' ? 443 : 80);
  return `${scheme}://${host}${isUsual ? '' : `:${Number(port)}`}`;
}
