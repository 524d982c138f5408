// The Worker. Its first message is the compiled module, and each later one a request.

import start, { Machine } from "../dist/machine/framestep.js";
import type { Letter, Message } from "./protocol.ts";

const post = (message: Message, transfer: Transferable[] = []) =>
  postMessage(message, { transfer });

Object.assign(globalThis, { tellProgress: (row?: string) => post({ is: "progress", row }) });

onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const started = start({ module_or_path: module }).then(() => new Machine());
  onmessage = async ({ data: request }: MessageEvent<Letter>) => {
    try {
      const machine = await started;
      const json = machine.answer(
        request.json,
        request.template && new Uint8Array(request.template),
      );
      const file = machine.takeFile() as Uint8Array<ArrayBuffer>;
      post({ is: "answer", json, file }, [file.buffer]);
    } catch (error) {
      post({ is: "crash", isOverflow: /call stack|recursion/i.test(String(error)) });
    }
  };
};
