import { isRecord } from '../../loopback.ts'
import { field, optionalText, text } from '../api/fields.ts'
import { ok } from '../api/replies.ts'
import { route, type Route } from '../api/route.ts'
import { execute } from '../graphql/execute.ts'
import { rootResolvers } from '../graphql/resolvers.ts'

export const graphqlRoutes: Route[] = [
  route('POST /graphql', (call) => {
    const variables = field(call.body, 'variables')
    return ok(
      execute(text(call.body, 'query'), {
        rootValue: rootResolvers(call),
        variableValues: isRecord(variables) ? variables : undefined,
        operationName: optionalText(call.body, 'operationName'),
      }),
    )
  }),
]
