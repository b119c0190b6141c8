import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  MAX_CONFIG_BYTES,
  foreignParent,
  parentName,
  parseDocument,
  parseParent
} from "./chunk-4MHOAVV7.mjs";
import {
  isDenied,
  stringAt
} from "./chunk-VFH26TMX.mjs";

// src/app/shared-file.ts
function parentOf(overlay, repo) {
  return parseParent(overlay && stringAt(parseDocument(overlay).value, "extends"), repo);
}
async function readShared(overlay, repo, read) {
  const parent = parentOf(overlay, repo);
  return parent && (foreignParent(parent, repo) ?? read(parent));
}
function parentReader(github) {
  return async (parent) => {
    const { repo, path } = parent;
    try {
      const { defaultBranch, files } = await github.readFiles(repo, [path]);
      return toConfigFile(parentName(parent), files[0]) ?? {
        message: `The overlay extends ${repo}, which has no ${path} on ${defaultBranch}.`,
        fix: 'Add the file there, or correct "extends".'
      };
    } catch (error) {
      if (!isDenied(error)) throw error;
      return {
        message: `The overlay extends ${repo}, which does not exist, or which this token cannot read.`,
        fix: 'Correct "extends", or use a token that can. If that repo is private, install the App there and run `loop-router init`, or pass the input `shared-token`.'
      };
    }
  };
}
function toConfigFile(path, file) {
  const isTooLarge = file && file.size > MAX_CONFIG_BYTES;
  return file && { path, bytes: isTooLarge ? new Uint8Array(MAX_CONFIG_BYTES + 1) : file.bytes };
}

export {
  parentOf,
  readShared,
  parentReader,
  toConfigFile
};
