/** `worker.ts`, bundled. */
declare const WORKER_SCRIPT: string;

declare module "*.ftl" {
  const text: string;
  export default text;
}
