import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type * as GraphQL from 'graphql'
import type { Json } from '../render/memo.ts'

const require = createRequire(import.meta.url)

/** An error that GitHub marks with a `type`, such as `NOT_FOUND`. */
export class TypedError extends Error {
  readonly type: string

  constructor(type: string, message: string) {
    super(message)
    this.type = type
  }
}

type Prepared = { document: GraphQL.DocumentNode } | { errors: readonly GraphQL.GraphQLError[] }
type Options = Pick<GraphQL.ExecutionArgs, 'rootValue' | 'variableValues' | 'operationName'>

let engine: { graphql: typeof GraphQL; schema: GraphQL.GraphQLSchema } | undefined
const preparedQueries = new Map<string, Prepared>()

/** Runs a query against GitHub's published schema. Resolvers are synchronous. */
export function execute(query: string, options: Options): Json {
  const { graphql, schema } = (engine ??= load())
  const prepared = preparedQueries.get(query) ?? prepare(query, engine)
  preparedQueries.set(query, prepared)
  if ('errors' in prepared) return { errors: prepared.errors.map(renderError) }

  const { data, errors } = graphql.executeSync({ schema, document: prepared.document, ...options })
  return errors ? { data, errors: errors.map(renderError) } : { data }
}

// Loaded at the first query, so that tests which send none do not pay for it.
function load(): NonNullable<typeof engine> {
  const graphql: typeof GraphQL = require('graphql')
  // The package exports only an ES module, which cannot be loaded in the middle of a request.
  const file = new URL(
    '../../../../node_modules/@octokit/graphql-schema/schema.json',
    import.meta.url,
  )
  const schema = graphql.buildClientSchema(JSON.parse(readFileSync(file, 'utf8')), {
    assumeValid: true,
  })
  return { graphql, schema }
}

function prepare(query: string, { graphql, schema }: NonNullable<typeof engine>): Prepared {
  try {
    const document = graphql.parse(query)
    const errors = graphql.validate(schema, document)
    return errors.length > 0 ? { errors } : { document }
  } catch (error) {
    if (error instanceof graphql.GraphQLError) return { errors: [error] }
    throw error
  }
}

function renderError(error: GraphQL.GraphQLError): Json {
  const { originalError } = error
  return {
    ...error.toJSON(),
    ...(originalError instanceof TypedError && { type: originalError.type }),
  }
}
