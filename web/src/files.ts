// A file that is opened or dropped, and its encoding.

import { byId } from "player/page.js";
import { notify } from "./toasts.ts";
import { say } from "./words.ts";

/** In any encoding, more than this is too long a program. */
const MOST_BYTES = 4 << 20;

export function acceptFiles(onText: (name: string, text: string) => void) {
  const picker = byId("file") as HTMLInputElement;

  async function open(file: File | undefined) {
    if (!file) return;
    const { name, size } = file;
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    if (size > MOST_BYTES) return notify(say("file-too-large", { name }));
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer) return notify(say("file-unreadable", { name }));
    const bytes = new Uint8Array(buffer);
    const text = decoded(bytes, markedEncoding(bytes) ?? "utf-8");
    if (text !== undefined) onText(name, text);
    else if (!bytes.includes(0) || decoded(bytes, "utf-16le"))
      askForEncoding(bytes, (it) => onText(name, it));
    else notify(say("file-not-text", { name }));
  }

  byId("open").onclick = () => picker.click();
  picker.onchange = () => open(picker.files?.[0]).then(() => (picker.value = ""));
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  document.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  });
}

function markedEncoding([first, second]: Uint8Array) {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : undefined;
}

/** Nothing if the bytes are not text in that encoding. */
function decoded(bytes: Uint8Array, encoding: string) {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

/** Shows the lines that depend on the choice, starting with the first encoding that fits. */
function askForEncoding(bytes: Uint8Array, onText: (text: string) => void) {
  const [dialog, menu] = [
    byId("decoding") as HTMLDialogElement,
    byId("encoding") as HTMLSelectElement,
  ];
  const text = () => new TextDecoder(menu.value).decode(bytes);
  const preview = () => {
    const lines = text().split(/\r\n?|\n/);
    const telling = lines.filter((line) => /[^ -~\t]/.test(line));
    byId("preview").textContent = (telling.length > 0 ? telling : lines)
      .slice(0, 12)
      .join("\n")
      .slice(0, 2000);
  };
  menu.selectedIndex = Math.max(
    0,
    [...menu.options].findIndex(({ value }) => decoded(bytes, value)),
  );
  menu.onchange = preview;
  byId("decode").onclick = () => {
    dialog.close();
    onText(text());
  };
  preview();
  dialog.showModal();
}
