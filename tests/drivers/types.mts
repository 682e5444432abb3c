// Compiles only if the package's declarations and the comments of the file alone say the same.
import * as installed from "lgame";
import * as alone from "./alone.mjs";

export const declared: typeof installed = alone;
export const commented: typeof alone = installed;
export const entry: installed.Entry = installed.load(new ArrayBuffer(0)).probe(installed.OPENING);

// @ts-expect-error A board is a string.
installed.probe(1);
// @ts-expect-error A board is a string.
alone.probe(1);
