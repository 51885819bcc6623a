// What `src/lib.rs` exports, as wasm-bindgen's classic script presents it.

declare function wasm_bindgen(options: { module_or_path: Uint8Array }): Promise<unknown>;

declare namespace wasm_bindgen {
  interface Request {
    rules: string;
    task: { Move?: { level: number } };
  }

  function hello(): unknown;
  function weightsFile(rules: string): string;

  class Importer {
    static mostBytes(): number;
    constructor(bytes: Uint8Array);
    answer(request: unknown): unknown;
  }

  class Player {
    constructor(rules: string, weights: Uint8Array);
    answer(request: Request, hasEnded: () => boolean): unknown;
    missingTables(): string[];
    buildTables(milliseconds: number): string | undefined;
    exportTable(name: string): Uint8Array<ArrayBuffer> | undefined;
    importTable(name: string, bytes: Uint8Array): void;
  }
}
