// The page's address: what follows its `#`. It is stored data, and `docs/playground.md` defines it.

export type Fields = Map<string, string>;

/** `z=1.…` is a plain link, compressed. */
const [PACKED, VERSION] = ["z", "1"];
/** No program is longer than a megabyte, which percent signs make three. */
const MOST_UNPACKED = 4 << 20;

/** The message is a key in `view/wording`. */
export class BadLink extends Error {}

export function plainLink(fields: Fields): string {
  const field = ([name, value]: [string, string]) =>
    value ? `${name}=${encodeURIComponent(value.toWellFormed())}` : name;
  return [...fields].map(field).join("&");
}

/** As in a link that is written by hand, `+` is a plus sign. */
export function readPlainLink(link: string): Fields {
  const field = (text: string) => {
    const [name, ...value] = text.split("=");
    return [decodeURIComponent(name), decodeURIComponent(value.join("="))] as const;
  };
  try {
    return new Map(link.split("&").filter(Boolean).map(field));
  } catch {
    throw new BadLink("link-damaged");
  }
}

/** A program is compressed, which also gives it a checksum. An example stays easy to read. */
export async function shortLink(fields: Fields): Promise<string> {
  const plain = plainLink(fields);
  if (!fields.has("code")) return plain;
  const stream = new Blob([plain]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${PACKED}=${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Fields beside a compressed one overrule those in it. */
export async function readLink(link: string): Promise<Fields> {
  const fields = readPlainLink(link);
  const packed = fields.get(PACKED);
  if (packed === undefined) return fields;
  fields.delete(PACKED);
  const [, version, data] = /^(\d+)\.(.*)$/s.exec(packed) ?? [];
  if (version !== VERSION) throw new BadLink(version ? "link-newer" : "link-damaged");
  const plain = await unpacked(data).catch(() => Promise.reject(new BadLink("link-damaged")));
  return new Map([...readPlainLink(plain), ...fields]);
}

async function unpacked(data: string): Promise<string> {
  const text = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Blob([Uint8Array.from(text, (byte) => byte.charCodeAt(0))]).stream();
  let length = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((length += chunk.length) > MOST_UNPACKED) controller.error(new RangeError());
      else controller.enqueue(chunk);
    },
  });
  const plain = bytes.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded);
  return new Response(plain).text();
}
