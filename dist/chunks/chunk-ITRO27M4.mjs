import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  iso_exports
} from "./chunk-QM252NXP.mjs";
import {
  ZodArray,
  ZodNullable,
  ZodObject,
  ZodOptional,
  ZodPipe,
  ZodUnion,
  array,
  boolean,
  object,
  preprocess,
  string
} from "./chunk-7GCGSIQF.mjs";
import {
  isObject,
  valueAt
} from "./chunk-VFH26TMX.mjs";

// src/core/selections.ts
var SOURCES = /* @__PURE__ */ new WeakMap();
var SELECTED = /* @__PURE__ */ new WeakMap();
function selectionOf(schema) {
  const fields = fieldsIn(schema);
  return fields && `{ ${fields} }`;
}
function fieldsIn(schema) {
  const selected = SELECTED.get(schema);
  if (selected !== void 0) return selected;
  if (schema instanceof ZodPipe) return fieldsIn(schema.in);
  if (schema instanceof ZodArray) return fieldsIn(schema.element);
  if (schema instanceof ZodNullable) return fieldsIn(schema.unwrap());
  if (schema instanceof ZodOptional) return fieldsIn(schema.unwrap());
  if (schema instanceof ZodUnion) return schema.options.map(fieldsIn).join(" ");
  const fields = schema instanceof ZodObject ? Object.entries(schema.shape) : [];
  return fields.map(([name, one]) => {
    const source = SOURCES.has(one) ? `${name}: ${SOURCES.get(one)}` : name;
    return `${source} ${selectionOf(one)}`.trim();
  }).join(" ");
}
function field(source, schema) {
  const own = selecting(fieldsIn(schema), schema);
  SOURCES.set(own, source);
  return own;
}
function on(type, schema) {
  return selecting(`... on ${type} ${selectionOf(schema)}`, schema);
}
function selecting(fields, schema) {
  const own = schema.clone();
  SELECTED.set(own, fields);
  return own;
}

// src/core/replies.ts
var timestamp = iso_exports.datetime({ offset: true }).transform(Date.parse);
function partOf(path, part) {
  const keys = path.split(".");
  const fields = keys.reduceRight(
    (inner, key) => inner ? `${key} { ${inner} }` : key,
    fieldsIn(part)
  );
  const schema = preprocess((reply) => valueAt(reply, ...keys), part);
  return selecting(fields, schema);
}
var PATHS = /* @__PURE__ */ new WeakMap();
function from(path, field2) {
  const own = field2.clone();
  PATHS.set(own, path);
  return own;
}
function fieldsOf(shape) {
  const paths = Object.entries(shape).map(
    ([name, field2]) => [name, (PATHS.get(field2) ?? name).split(".")]
  );
  const pick = (reply) => Object.fromEntries(paths.map(([name, path]) => [name, valueAt(reply, ...path)]));
  return preprocess((reply) => isObject(reply) ? pick(reply) : reply, object(shape));
}
function orNone(value) {
  return value.nullable().transform((found) => found ?? void 0);
}
var textOrEmpty = string().nullish().transform((text) => text ?? "");
var nameField = partOf("name", string());
function nodesOf(node) {
  return object({ nodes: array(node) }).transform(({ nodes }) => nodes);
}
function pageOf(node) {
  const pageInfo = object({ hasNextPage: boolean(), endCursor: string().nullable() });
  return object({ nodes: array(node), pageInfo }).transform(({ nodes, pageInfo: info }) => ({
    nodes,
    next: info.hasNextPage && info.endCursor || void 0
  }));
}
async function readAll(readPage, first) {
  const pages = [first ?? await readPage(void 0)];
  for (let after = pages[0]?.next; after !== void 0; after = pages.at(-1)?.next) {
    pages.push(await readPage(after));
  }
  return pages.flatMap(({ nodes }) => nodes);
}
function inBatches(items, size) {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
async function readEach(batches, readBatch, complete) {
  const asError = (error) => error instanceof Error ? error : new Error(String(error));
  const results = /* @__PURE__ */ new Map();
  for (const ids of batches) {
    const batch = await readBatch(ids).catch(asError);
    if (batch instanceof Error) for (const id of ids) results.set(id, batch);
    else for (const [id, raw] of batch) results.set(id, await complete(raw).catch(asError));
  }
  return results;
}
async function askTwice(find) {
  return await find() ?? find();
}

export {
  selectionOf,
  fieldsIn,
  field,
  on,
  selecting,
  timestamp,
  partOf,
  from,
  fieldsOf,
  orNone,
  textOrEmpty,
  nameField,
  nodesOf,
  pageOf,
  readAll,
  inBatches,
  readEach,
  askTwice
};
